"""The starter adventure that `tenfoot new` writes."""

import json
import string
from pathlib import Path

from tenfoot.syntax.files import bundled_folder, find_yaml_file, write_atomically
from tenfoot.syntax.findings import UsageError

_SCHEMAS = ("adventure.schema.json", "adventure-part.schema.json")


def create_starter(folder: Path, *, force: bool) -> Path:
    existing = find_yaml_file(folder, "adventure")
    if existing and not force:
        raise UsageError(f"{existing} exists already: choose another folder, or pass --force")
    if folder.suffix.lower() in (".yaml", ".yml") and not folder.is_dir():
        raise UsageError(f"an adventure starts in a folder: try `tenfoot new {folder.with_suffix('')}`")
    words = folder.resolve().name.replace("-", " ").replace("_", " ").encode(errors="replace").decode()
    name = json.dumps(string.capwords(words) or "Untitled", ensure_ascii=False)
    path = existing or folder / "adventure.yaml"
    write_with_schemas(path, Path(__file__).with_name("starter.yaml").read_text("utf-8").replace("Untitled", name, 1))
    return path


def write_with_schemas(path: Path, text: str) -> None:
    """Write an adventure, with copies of the JSON schemas beside it so that editors find them on any machine."""
    write_atomically(path, f"# yaml-language-server: $schema=.tenfoot/{_SCHEMAS[0]}\n{text}")
    for schema in _SCHEMAS:
        write_atomically(path.parent / ".tenfoot" / schema, (bundled_folder("schemas") / schema).read_text("utf-8"))
