"""From a path to a Module."""

from pathlib import Path

from tenfoot.adventure import module_file, source
from tenfoot.adventure.lowering import lower
from tenfoot.adventure.scope import Scope
from tenfoot.diagnostics.findings import Findings, Source, UsageError
from tenfoot.reading.files import read_source
from tenfoot.reading.nodes import parse
from tenfoot.reading.shapes import conform
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.world import World

ENTRY_FILE = "adventure.yaml"


def entry_file(path: Path) -> Path:
    if not path.is_dir():
        return path
    for child in sorted(path.iterdir()):
        if child.name.lower() in (ENTRY_FILE, "adventure.yml"):
            return child
    raise UsageError(f"the folder {path} has no {ENTRY_FILE}")


def load_adventure(path: Path, world: World) -> Module:
    """Read YAML or a compiled module. Raises ContentError with every fault found."""
    path = entry_file(path)
    return module_file.read(path) if module_file.is_module(path) else compile_source(read_source(path), world)


def compile_source(text: Source, world: World) -> Module:
    findings = Findings()
    root = parse(text, findings)
    version = root / "format"
    if isinstance(version.value, str) and version.value.isdecimal() and float(version.value) > source.FORMAT:
        message = f"this adventure is in format {version.value}, and this Tenfoot reads format {source.FORMAT}"
        findings.error("bad-value", version.span, message, "upgrade Tenfoot")
        findings.stop_if_failed()
    adventure = conform(root, source.Adventure, findings)
    module = lower(Scope(world, root, findings), adventure, root) if adventure else None
    findings.stop_if_failed()
    assert module is not None
    return module
