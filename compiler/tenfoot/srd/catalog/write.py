"""Serializes records as catalog files."""

import json
from typing import Any

from tenfoot.srd.catalog.files import SINGLE_RECORD_KINDS
from tenfoot.srd.catalog.reference_tables import ReferenceTables
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.world import World


def catalogs_by_kind(*containers: World | ReferenceTables) -> dict[str, Any]:
    """The contents of each catalog file, by kind."""
    return {
        name.replace("_", "-"): part if name in SINGLE_RECORD_KINDS else list(part.values())
        for container in containers
        for name, part in to_plain(type(container), container).items()
    }


def render_catalogs(world: World, reference_tables: ReferenceTables) -> dict[str, str]:
    """Each file's name and text. Catalogs have one entry per line, to keep diffs readable."""
    files = {}
    for kind, part in catalogs_by_kind(world, reference_tables).items():
        if isinstance(part, list):
            entries = ",\n".join(json.dumps(entry, ensure_ascii=False) for entry in part)
            files[f"{kind}.json"] = f"[\n{entries}\n]\n"
        else:
            files[f"{kind}.json"] = json.dumps(part, ensure_ascii=False, indent=2) + "\n"
    return files
