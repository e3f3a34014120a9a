"""Mounts and vessels, as items that a party can own."""

import re

from tenfoot.syntax.names import slug
from tenfoot_engine.model.items import Item, Transport
from tenfoot_engine.model.wilderness import Mount, Vessel
from tenfoot_engine.model.world import World


def transport_items(world: World) -> dict[str, Item]:
    items = [*(_animal(world, each) for each in world.mounts.values()), *map(_vessel, world.vessels.values())]
    return {each.id: each for each in items}


def _animal(world: World, mount: Mount) -> Item:
    rules = world.rules.overland
    ridden = rules is not None and mount.id not in rules.led_only
    transport = Transport("mount" if ridden else "pack_animal", mount.pace.feet, mount.load, mount.most_load)
    name = _natural_name(mount.name)
    return Item(slug(name), name, "gear", mount.cost, aliases=(mount.name,), transport=transport)


def _vessel(vessel: Vessel) -> Item:
    feet = max(each.pace.feet for each in (vessel.rowed, vessel.sailed) if each)
    transport = Transport("ship" if vessel.seaworthy else "boat", feet)
    name, cost = _natural_name(vessel.name), None if vessel.by_area else vessel.cost
    return Item(slug(name), name, "gear", cost, aliases=(vessel.name,), transport=transport)


def _natural_name(printed: str) -> str:
    """`Horse (riding)` gives `Riding horse`."""
    return re.sub(r"(.+?)(?: \(|, )(.+?)\)?$", r"\2 \1", printed).capitalize()
