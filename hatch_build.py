"""Compiles the engine with mypyc when TENFOOT_NATIVE=1. Any other build is pure Python."""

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
# Saves and views are made of such records too, and are not on the hot path.
PLAIN = (
    "__init__.py",
    "commands.py",
    "save/*",
    "view/level_map.py",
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
        modules = [path.relative_to(folder).as_posix() for path in sources]
        (folder / "setup.py").write_text(SETUP.format(modules=modules, level=OPTIMISATION))
        subprocess.run([sys.executable, "setup.py", "-q", "build_ext", "--inplace"], cwd=folder, check=True)
        for extension in engine.rglob(f"*{EXTENSION_SUFFIXES[0]}"):
            build_data["force_include"][str(extension)] = extension.relative_to(folder).as_posix()
        build_data.update(infer_tag=True, pure_python=False)
