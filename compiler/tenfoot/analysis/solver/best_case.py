"""Best-case treasure and monster rolls, and the weapons that it takes to harm a monster."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from typing import assert_never

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import all_monsters, possible_companions
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.story import AnyOf, Has, Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.treasure import (
    CoinLot,
    ItemLot,
    Lot,
    MagicLot,
    TableLot,
    TreasureLine,
    TypeLot,
    UnguardedLot,
    ValuableLot,
)
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.damage import immune_to_damage
from tenfoot_engine.rules.formulas import FormulaEvaluator
from tenfoot_engine.rules.monster_stats import derive_monster_stats

ROLLED_WEAPON = "a magic weapon"  # stands for any weapon from the magic item tables


class BestCase:
    def __init__(self, world: World, module: Module) -> None:
        self._world = world
        self._tables = world.weighted_tables | {table.id: table for table in module.tables}
        self.monsters = all_monsters(world) | {monster.id: monster for monster in module.monsters}
        self._stat_blocks = {each.id: each.monster.id for each in module.people if each.monster}
        self.monsters |= {each.monster.id: each.monster for each in module.people if each.monster}
        self.equipment = world.equipment | {item.id: item for item in module.items}
        self.magic = world.magic_items | {item.id: item for item in module.magic_items}
        self.coins = world.tables.coins
        self.standard_coin = self.coins[world.rules.standard_coin]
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

    def money(self, lots: Iterable[Lot]) -> int:
        """In the smallest coin, with all that can be sold counted at its worth."""
        return sum(map(self._money_in, lots))

    def worth(self, item_id: str) -> int:
        item = self.equipment.get(item_id)
        return (item.worth or 0) * self.standard_coin if item else 0

    def carried_money(self, groups: Iterable[MonsterGroupSpec], npc_parties: int) -> int:
        total = npc_parties * sum(map(self._money_of_type, self._world.rules.adventurers.treasure))
        for group in groups:
            total += max(self._carried_by(self.monsters[kind], group.count.highest) for kind in group.monsters)
        return total

    def rows(self, residents: RoomMonsters) -> list[TableRow]:
        return [row for table in residents.tables for row in self._tables[table].rows]

    def groups(self, residents: RoomMonsters) -> list[MonsterGroupSpec]:
        rolled = [band for row in self.rows(residents) for band in row.bands]
        bands = [*residents.bands, *rolled]
        return bands + (self.companions(bands, lair=True) if residents.lair else []) + self.people(residents)

    def people(self, residents: RoomMonsters) -> list[MonsterGroupSpec]:
        """Those who have a monster's stat block."""
        kinds = [self._stat_blocks[each] for each in residents.people if each in self._stat_blocks]
        return [MonsterGroupSpec((kind,), Dice.fixed(1)) for kind in kinds]

    def companions(self, bands: Iterable[MonsterGroupSpec], *, lair: bool) -> list[MonsterGroupSpec]:
        return [each for band in bands for each in possible_companions(self.monsters[band.monsters[0]], lair=lair)]

    def weapons_needed(self, monster_id: str) -> Requirement | None:
        """None if bare hands, or something that the town sells, can harm it."""
        if monster_id not in self._weapons_needed:
            battle = self._world.rules.battle
            stats = derive_monster_stats(self._evaluator, self.monsters[monster_id], [], self.equipment, battle)
            harmful = [
                item_id
                for item_id, (types, bane) in self._weapons.items()
                if (bane in stats.tags if bane else not immune_to_damage(stats, types))
            ]
            sold = any(each in self.equipment and self.equipment[each].cost is not None for each in harmful)
            easy = sold or not immune_to_damage(stats, (battle.weapon_type,))
            self._weapons_needed[monster_id] = None if easy else AnyOf(tuple(map(Has, harmful)))
        return self._weapons_needed[monster_id]

    def _money_in(self, lot: Lot) -> int:
        world = self._world
        match lot:
            case TypeLot():
                return self._money_of_type(lot.type)
            case UnguardedLot():
                return self._money_in_lines(world.unguarded_treasure[lot.unguarded].lines)
            case MagicLot():
                return 0
            case CoinLot():
                each = self.coins[lot.coins]
            case ItemLot():
                each = self.worth(lot.item)
            case ValuableLot():
                rows = world.valuables[lot.valuables].rows
                each = max((lot.worth or row.worth).highest for row in rows) * self.standard_coin
            case TableLot():
                each = max((self.money(row.lots) for row in self._tables[lot.table].rows), default=0)
            case _:
                assert_never(lot)
        return max(0, each * lot.count.highest)

    def _money_in_lines(self, lines: Iterable[TreasureLine]) -> int:
        return sum(self.money(line.lots) for line in lines)

    def _money_of_type(self, type_id: str) -> int:
        return self._money_in_lines(self._world.treasure_types[type_id].lines)

    def _carried_by(self, monster: Monster, count: int) -> int:
        types = self._world.treasure_types
        total = sum(
            self._money_of_type(each) * (count if types[each].kind == "individual" else 1)
            for each in monster.treasure.carried
        )
        for ability in monster.abilities:
            if ability.mechanics and (extra := ability.mechanics.spoils):
                total += extra.worth.highest * extra.count.highest * count * self.standard_coin
        return total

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
