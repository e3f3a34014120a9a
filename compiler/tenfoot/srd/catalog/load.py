"""Loads the World from the catalog files."""

from dataclasses import fields
from functools import cache

from tenfoot.srd.catalog.files import SINGLE_RECORD_KINDS, read_catalog
from tenfoot.syntax.build_records import build
from tenfoot_engine.model.world import World


@cache
def load_world() -> World:
    parts = {field.name: read_catalog(field.name.replace("_", "-")) for field in fields(World)}
    return build(
        World,
        {
            name: part if name in SINGLE_RECORD_KINDS else {each["id"]: each for each in part}
            for name, part in parts.items()
        },
        problems=[],  # `srd build` has checked them
    )
