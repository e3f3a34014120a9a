"""Loads the World from the catalog files."""

from dataclasses import fields
from functools import cache

from tenfoot.srd.catalog.files import SINGLE, read_kind
from tenfoot.syntax.deserialize import thaw
from tenfoot_engine.model.world import World


@cache
def load_world() -> World:
    parts = {field.name: read_kind(field.name.replace("_", "-")) for field in fields(World)}
    return thaw(
        World, {name: part if name in SINGLE else {each["id"]: each for each in part} for name, part in parts.items()}
    )
