"""The built World, as one JSON file for each kind. `tenfoot srd build` writes them; nobody edits them."""

import json
from dataclasses import fields
from functools import cache
from pathlib import Path
from typing import Any, get_args, get_origin

from tenfoot.reading.records import adapter, to_plain
from tenfoot_engine.content.world import World

FOLDER = Path(__file__).parent


def _file_name(field_name: str) -> str:
    return f"{field_name.replace('_', '-')}.json"


def render(world: World) -> dict[str, str]:
    """Each file's name and text. A catalog is a list with one entry to a line, so that a diff names what changed."""
    files = {}
    plain: dict[str, Any] = to_plain(World, world)
    for field in fields(World):
        if get_origin(field.type) is dict:
            entries = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in plain[field.name].values())
            files[_file_name(field.name)] = f"[\n{entries}\n]\n"
        else:
            files[_file_name(field.name)] = json.dumps(plain[field.name], ensure_ascii=False, indent=2) + "\n"
    return files


@cache
def load_world() -> World:
    parts = {}
    for field in fields(World):
        part = json.loads((FOLDER / _file_name(field.name)).read_bytes())
        parts[field.name] = {entry["id"]: entry for entry in part} if get_args(field.type) else part
    return adapter(World).validate_python(parts)
