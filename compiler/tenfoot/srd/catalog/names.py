"""Name lookups for catalog entries."""

from collections.abc import Iterable

from tenfoot.syntax.names import NameIndex
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.world import World


def monster_names(
    monsters: list[Monster], names: NameIndex[tuple[str, ...]] | None = None
) -> NameIndex[tuple[str, ...]]:
    """The name of a stat block with several variants maps to all of them."""
    names = names or NameIndex()
    blocks: dict[str, list[str]] = {}
    for monster in monsters:
        names.add((monster.id,), monster.name, monster.id)
        for name in (monster.block, *monster.aliases):
            blocks.setdefault(name, []).append(monster.id)
    for name, ids in blocks.items():
        names.add(tuple(ids), name)
    return names


def equipment_names(world: World, names: NameIndex[str] | None = None) -> NameIndex[str]:
    names = names or NameIndex()
    for item in world.equipment.values():
        names.add(item.id, item.name, item.id, *item.aliases)
    return names


def item_names(world: World, names: NameIndex[str] | None = None) -> NameIndex[str]:
    """Equipment and magic items."""
    names = equipment_names(world, names)
    for item in world.magic_items.values():
        names.add(item.id, item.name, item.id, *item.aliases)
    return names


def spell_names(spells: Iterable[Spell]) -> NameIndex[str]:
    names: NameIndex[str] = NameIndex()
    for spell in spells:
        names.add(spell.id, spell.name, spell.id)
    return names
