"""The JSON Schemas of the files that Tenfoot reads."""

import json

from tenfoot.adventure.module_file import ModuleFile
from tenfoot.adventure.source import Adventure
from tenfoot.balance.parties import PartyFile
from tenfoot.reading.records import schema_of
from tenfoot.rulebook.overrides import OverrideFile

DIALECT = "https://json-schema.org/draft/2020-12/schema"
MODELS = {"adventure": Adventure, "module": ModuleFile, "overrides": OverrideFile, "party": PartyFile}


def render() -> dict[str, str]:
    """Each file's name and text."""
    return {
        f"{name}.schema.json": json.dumps({"$schema": DIALECT} | schema_of(model), indent=2, ensure_ascii=False) + "\n"
        for name, model in MODELS.items()
    }
