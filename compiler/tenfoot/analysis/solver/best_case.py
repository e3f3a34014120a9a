"""What kind dice could put in a hoard or a room, and what it takes to harm that."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property

from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import all_monsters, possible_companions
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import AnyOf, Has, Requirement
from tenfoot_engine.model.treasure import ItemLot, Lot, MagicLot, TableLot
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.damage import immune_to_damage
from tenfoot_engine.rules.formulas import FormulaEvaluator
from tenfoot_engine.rules.monster_stats import derive_monster_stats

ROLLED_WEAPON = "a magic weapon"  # stands for whichever one a roll on the magic tables gives


class BestCase:
    def __init__(self, world: World, module: Module) -> None:
        self._world = world
        self._tables = world.weighted_tables | {table.id: table for table in module.tables}
        self.monsters = all_monsters(world) | {monster.id: monster for monster in module.monsters}
        self.equipment = world.equipment | {item.id: item for item in module.items}
        self.magic = world.magic_items | {item.id: item for item in module.magic_items}
        self._evaluator = FormulaEvaluator(world)
        self._weapons_needed: dict[str, Requirement | None] = {}

    def items(self, lots: Iterable[Lot]) -> Counter[str]:
        """The most of each. What a treasure type may roll does not count."""
        found = Counter[str]()
        for lot in lots:
            if isinstance(lot, ItemLot):
                found[lot.item] += lot.count.highest
            elif isinstance(lot, TableLot):
                best = Counter[str]()
                for row in self._tables[lot.table].rows:
                    best |= self.items(row.lots)
                found.update({item: count * lot.count.highest for item, count in best.items()})
            elif isinstance(lot, MagicLot):
                rows = (row for table in lot.magic for row in self._world.magic_tables[table].rows)
                found[ROLLED_WEAPON] += any(item in self._weapons for row in rows for item in row.items)
        return +found

    def groups(self, residents: RoomMonsters) -> list[MonsterGroupSpec]:
        rolled = [band for table in residents.tables for row in self._tables[table].rows for band in row.bands]
        bands = [*residents.bands, *rolled]
        return bands + self.companions(bands, lair=True) if residents.lair else bands

    def companions(self, bands: Iterable[MonsterGroupSpec], *, lair: bool) -> list[MonsterGroupSpec]:
        return [each for band in bands for each in possible_companions(self.monsters[band.monsters[0]], lair=lair)]

    def weapons_needed(self, monster_id: str) -> Requirement | None:
        """None if bare hands, or something that the town sells, can harm it."""
        if monster_id not in self._weapons_needed:
            battle = self._world.rules.battle
            figures = derive_monster_stats(
                self._evaluator, self.monsters[monster_id], [], self.equipment, battle.missile_type
            )
            harmful = [
                item_id
                for item_id, (types, bane) in self._weapons.items()
                if (bane in figures.tags if bane else not immune_to_damage(figures, types))
            ]
            sold = any(each in self.equipment and self.equipment[each].cost is not None for each in harmful)
            easy = sold or not immune_to_damage(figures, (battle.weapon_type,))
            self._weapons_needed[monster_id] = None if easy else AnyOf(tuple(map(Has, harmful)))
        return self._weapons_needed[monster_id]

    @cached_property
    def _weapons(self) -> dict[str, tuple[tuple[str, ...], str | None]]:
        """The types of each one's damage, and the only kind of creature that it harms, if there is one."""
        battle, magical = self._world.rules.battle, self._world.rules.magic.damage_type

        def types(item: Item) -> tuple[str, ...]:
            own = item.weapon.types if item.weapon else item.types
            edged = item.weapon is not None and item.kind == "weapon" and "blunt" not in item.weapon.qualities
            return (battle.weapon_type, *own, battle.edged_type) if edged else (battle.weapon_type, *own)

        def forms(item: MagicItem) -> list[str]:
            return [form for form in (item.enchantment.forms if item.enchantment else ()) if form in plain]

        plain = {
            item.id: (types(item), item.weapon.bane if item.weapon else None)
            for item in self.equipment.values()
            if item.weapon or item.kind == "ammunition"
        }
        enchanted = {
            item.id: ((*plain[forms(item)[0]][0], magical, *item.enchantment.types), None)
            for item in self.magic.values()
            if item.enchantment and forms(item)
        }
        return plain | enchanted | {ROLLED_WEAPON: ((battle.weapon_type, battle.edged_type, magical), None)}
