"""Records as catalog files."""

import json
from typing import Any

from tenfoot.srd.catalog.files import SINGLE
from tenfoot.srd.catalog.reference_tables import Almanac
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.world import World


def by_kind(*shelves: World | Almanac) -> dict[str, Any]:
    """What each catalog file holds."""
    return {
        name.replace("_", "-"): part if name in SINGLE else list(part.values())
        for shelf in shelves
        for name, part in to_plain(type(shelf), shelf).items()
    }


def render(world: World, almanac: Almanac) -> dict[str, str]:
    """Each file's name and text. A catalog has one entry to a line, so that a diff names what changed."""
    files = {}
    for kind, part in by_kind(world, almanac).items():
        if isinstance(part, list):
            entries = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in part)
            files[f"{kind}.json"] = f"[\n{entries}\n]\n"
        else:
            files[f"{kind}.json"] = json.dumps(part, ensure_ascii=False, indent=2) + "\n"
    return files
