"""Compiles the engine with mypyc when TENFOOT_NATIVE=1. Any other build is pure Python."""

import ast
import copy
import os
import shutil
import subprocess
import sys
import tempfile
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

NATIVE = os.environ.get("TENFOOT_NATIVE") == "1"
OPTIMISATION = os.environ.get("MYPYC_OPT_LEVEL", "2")
LAYERS = ("rules", "story", "game", "bot")
# A compiled dataclass loses its annotations, which pydantic needs. So `model` and the commands stay plain.
# Saves and views are made of such records too, and are not on the hot path. mypyc miscompiles the story's named tuples.
PLAIN = (
    "__init__.py",
    "commands/*",
    "story/variables.py",
    "story/world.py",
    "save/*",
    "view/level_map.py",
    "view/battle_map.py",
    "view/country_map.py",
    "view/possible_actions.py",
    "view/records.py",
    "view/views.py",
)
SETUP = """
import sys
from mypyc.build import mypycify
from setuptools import setup
extensions = mypycify({modules!r}, opt_level={level!r}, debug_level="0", group_name="tenfoot_engine.native")
for extension in extensions if sys.platform == "linux" else []:
    extension.extra_compile_args += ["-fno-plt", "-fno-semantic-interposition"]  # most of its time goes on calls
setup(name="engine", packages=[], ext_modules=extensions)
"""


def expand_structs(paths: list[Path]) -> None:
    """Write out what `@struct` would make. mypyc leaves a dataclass's constructor interpreted, and erases its types."""
    trees = {path: ast.parse(path.read_bytes()) for path in paths}
    structs = {node.name: copy.deepcopy(node) for tree in trees.values() for node in tree.body if _is_struct(node)}
    for path, tree in trees.items():
        if any(map(_is_struct, tree.body)):
            tree.body = [
                each for node in tree.body for each in (_expand(node, structs) if _is_struct(node) else [node])
            ]
            path.write_text(ast.unparse(tree), "utf-8")


def _is_struct(node: ast.stmt) -> bool:
    decorators = node.decorator_list if isinstance(node, ast.ClassDef) else []
    return any(ast.unparse(each).partition("(")[0] in ("struct", "event") for each in decorators)


def _fields(node: ast.ClassDef) -> list[ast.AnnAssign]:
    return [each for each in node.body if isinstance(each, ast.AnnAssign) and "ClassVar" not in ast.unparse(each)]


def _initial_value(field: ast.AnnAssign) -> str | None:
    """A parameter's is its own name. None if `__post_init__` gives it one."""
    if field.value is None or not ast.unparse(field.value).startswith("field("):
        return ast.unparse(field.value or field.target)
    options = {each.arg: ast.unparse(each.value) for each in field.value.keywords}
    if "default_factory" in options:
        return f"{options['default_factory']}()"
    return options.get("default", None if "init" in options else ast.unparse(field.target))


def _parameters(node: ast.ClassDef | None, structs: dict[str, ast.ClassDef]) -> dict[str, str]:
    if node is None:
        return {}
    own = [each for each in _fields(node) if _initial_value(each) == ast.unparse(each.target)]
    inherited = _parameters(structs.get(ast.unparse(node.bases[0])) if node.bases else None, structs)
    return inherited | {ast.unparse(each.target): ast.unparse(each.annotation) for each in own}


def _expand(node: ast.ClassDef, structs: dict[str, ast.ClassDef]) -> list[ast.stmt]:
    """The class with a constructor, and then the statements that give it what its decorator would."""
    base, parameters = structs.get(ast.unparse(node.bases[0])) if node.bases else None, _parameters(node, structs)
    lines = [f"super().__init__({', '.join(_parameters(base, structs))})"] if base else []
    lines += [f"self.{ast.unparse(each.target)} = {value}" for each in _fields(node) if (value := _initial_value(each))]
    lines += ["self.__post_init__()" for each in node.body if getattr(each, "name", "") == "__post_init__"]
    types = {ast.unparse(each.target): ast.unparse(each.annotation) for each in _fields(node)}
    for each in _fields(node):
        each.value = None
    signature = "".join(f", {name}: {kind}" for name, kind in parameters.items())
    node.body += ast.parse(f"def __init__(self{signature}) -> None: {'; '.join(lines) or 'pass'}").body
    after = [
        f"setattr({node.name}, '__annotations__', {types!r})",
        f"setattr({node.name}, 'PARAMETERS', {tuple(parameters)!r})",
        f"{ast.unparse(node.decorator_list.pop())}({node.name})",
    ]
    return [node, *ast.parse("\n".join(after)).body]


class NativeEngine(BuildHookInterface):
    def dependencies(self) -> list[str]:
        return ["mypy~=2.5.0", "setuptools"] if NATIVE else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if not NATIVE or version == "editable":
            return
        # Built in a copy: a stray extension in the checkout would shadow its source.
        self.scratch = tempfile.TemporaryDirectory()
        folder = Path(self.scratch.name)
        engine = shutil.copytree(Path(self.root, "engine", "tenfoot_engine"), folder / "tenfoot_engine")
        sources = sorted(
            path for layer in LAYERS for path in (engine / layer).rglob("*.py") if not any(map(path.match, PLAIN))
        )
        expand_structs(sources)
        modules = [path.relative_to(folder).as_posix() for path in sources]
        (folder / "setup.py").write_text(SETUP.format(modules=modules, level=OPTIMISATION))
        subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=folder, check=True)
        for extension in engine.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(extension)] = extension.relative_to(folder).as_posix()
        build_data.update(infer_tag=True, pure_python=False)
