"""The expected value of treasure and monsters, as the engine would roll them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import assert_never

from tenfoot.syntax.dice_ranges import ways_to_roll
from tenfoot_engine.game.world.spawning import SpawnContext
from tenfoot_engine.model.classes import NpcParty
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.mechanics import Companions
from tenfoot_engine.model.monster_index import leader_id
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.people import Person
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
from tenfoot_engine.rules.rulebook import Rulebook

_MAX_EXACT_TOTALS = 1_000  # above this, a roll's distribution is approximated by its mean


@dataclass(frozen=True)
class ExpectedValue:
    gold: float = 0.0
    xp: float = 0.0  # from monsters or direct awards
    magic: float = 0.0  # number of magic items

    def __add__(self, other: "ExpectedValue") -> "ExpectedValue":
        return ExpectedValue(self.gold + other.gold, self.xp + other.xp, self.magic + other.magic)

    def __mul__(self, times: float) -> "ExpectedValue":
        return ExpectedValue(self.gold * times, self.xp * times, self.magic * times)


def sum_values(worths: Iterable[ExpectedValue]) -> ExpectedValue:
    return sum(worths, ExpectedValue())


def weighted_average(weighted: Iterable[tuple[float, ExpectedValue]]) -> ExpectedValue:
    rows = list(weighted)
    return sum_values(worth * weight for weight, worth in rows) * (1 / (sum(weight for weight, _ in rows) or 1))


@cache
def roll_distribution(dice: Dice, least: int = 0) -> dict[int, float]:
    """The probability of each total, raised to at least `least`. Very large rolls are approximated by their mean."""
    if dice.count * dice.sides > _MAX_EXACT_TOTALS:
        return {max(least, round(dice.mean)): 1.0}
    clamped = defaultdict[int, float](float)
    for subtotal, ways in ways_to_roll(dice).items():
        clamped[max(least, subtotal * dice.times)] += ways / dice.sides**dice.count
    return clamped


def mean_roll(dice: Dice, least: int = 0) -> float:
    return (
        dice.mean
        if dice.lowest >= least
        else sum(figure * odds for figure, odds in roll_distribution(dice, least).items())
    )


def _probability(chance: Chance | None) -> float:
    return 1.0 if chance is None else chance.probability


class ValueEstimator:
    """Computes expected values. The party's level selects the column of the magic item tables."""

    def __init__(self, book: Rulebook, party_level: int) -> None:
        self._book = book
        self._world = book.world
        self._tier = max(0, sum(party_level >= level for level in book.rules.treasure_tiers) - 1)

    def value_of_treasure(self, lots: Iterable[Lot]) -> ExpectedValue:
        return sum_values(self._lot(lot) * _probability(lot.chance) for lot in lots)

    def value_of_monsters(self, bands: Iterable[MonsterGroupSpec], setting: SpawnContext) -> ExpectedValue:
        """The monsters' XP and carried treasure."""
        return sum_values(
            weighted_average(
                (1, self._monster_group(self._book.monsters[kind], band.count, setting)) for kind in band.monsters
            )
            for band in bands
        )

    def average_over_rows(self, rows: Iterable[TableRow], worth: Callable[[TableRow], ExpectedValue]) -> ExpectedValue:
        return weighted_average((row.weight, worth(row)) for row in rows)

    def value_of_encounter(self, row: TableRow, setting: SpawnContext = "wandering") -> ExpectedValue:
        return (
            self.value_of_npc_party(row.adventurers) if row.adventurers else self.value_of_monsters(row.bands, setting)
        )

    def value_of_npc_party(self, party_id: str, count: Dice | None = None) -> ExpectedValue:
        """The party's XP and treasure, excluding its equipment."""
        party: NpcParty = self._world.npc_parties[party_id]
        sizes = [mean_roll(group.count, 1) for group in party.groups]
        each = [
            weighted_average((r.weight, self._npc(r.class_id, r.level)) for r in group.recruits)
            for group in party.groups
        ]
        one = weighted_average(zip(sizes, each, strict=True))
        size = sum(sizes) if count is None else mean_roll(count, 1)
        return one * size + self._treasure_types(self._book.rules.adventurers.treasure)

    def value_of_person(self, person: Person) -> ExpectedValue:
        if person.character is not None:
            return self._npc(person.character.class_id or "", Dice.fixed(person.character.level))
        return ExpectedValue(xp=person.monster.xp if person.monster else 0)

    def _lot(self, lot: Lot) -> ExpectedValue:
        book, world = self._book, self._world
        if isinstance(lot, TypeLot):
            return self._treasure_types([lot.type])
        if isinstance(lot, UnguardedLot):
            return self._lines(world.unguarded_treasure[lot.unguarded].lines)
        if isinstance(lot, CoinLot):
            one = ExpectedValue(gold=book.coins[lot.coins] / book.standard_coin_value)
        elif isinstance(lot, ItemLot):
            one = (
                ExpectedValue(gold=book.items[lot.item].worth or 0)
                if lot.item in book.items
                else ExpectedValue(magic=1)
            )
        elif isinstance(lot, ValuableLot):
            rows = world.valuables[lot.valuables].rows
            one = weighted_average((row.weight, ExpectedValue(gold=mean_roll(lot.worth or row.worth))) for row in rows)
        elif isinstance(lot, MagicLot):
            one = self._magic(lot)
        elif isinstance(lot, TableLot):
            one = self.average_over_rows(book.tables[lot.table].rows, lambda row: self.value_of_treasure(row.lots))
        else:
            assert_never(lot)
        return one * mean_roll(lot.count)

    def _magic(self, lot: MagicLot) -> ExpectedValue:
        weighted = []
        for table in (self._world.magic_tables[table_id] for table_id in lot.magic):
            one_roll = weighted_average(
                (row.weights[self._tier], ExpectedValue(magic=len(row.items))) for row in table.rows
            )
            weighted.append((1 if lot.evenly else table.weights[self._tier], one_roll))
        return weighted_average(weighted)

    def _treasure_types(self, type_ids: Iterable[str]) -> ExpectedValue:
        return sum_values(self._lines(self._world.treasure_types[each].lines) for each in type_ids)

    def _lines(self, lines: tuple[TreasureLine, ...]) -> ExpectedValue:
        return sum_values(self.value_of_treasure(line.lots) * _probability(line.chance) for line in lines)

    def _monster_group(self, monster: Monster, count: Dice, setting: SpawnContext) -> ExpectedValue:
        size = mean_roll(count, 1)
        worth = ExpectedValue(xp=monster.xp * size)
        if setting != "spawned":
            worth += self._carried(monster, size, setting)
        if setting in ("wandering", "lair"):
            lair = setting == "lair"
            worth += sum_values(
                self._leaders_and_escorts(monster, n, lair) * odds for n, odds in roll_distribution(count, 1).items()
            )
        return worth

    def _carried(self, monster: Monster, size: float, setting: SpawnContext) -> ExpectedValue:
        types = self._world.treasure_types
        worth = sum_values(
            self._treasure_types([t]) * (size if types[t].kind == "individual" else 1) for t in monster.treasure.carried
        )
        for mechanics in self._book.base_stats(monster).all_mechanics:
            if (extra := mechanics.spoils) is not None and extra.where in ("anywhere", setting):
                gold = mean_roll(extra.worth) * (1 if extra.valuables is None else mean_roll(extra.count))
                worth += ExpectedValue(gold) * _probability(extra.chance) * (1 if extra.where == "lair" else size)
        return worth

    def _leaders_and_escorts(self, monster: Monster, size: int, lair: bool) -> ExpectedValue:
        worth = ExpectedValue()
        for leader in monster.leaders:
            if not leader.summoned and (lair if leader.among is None else size >= leader.among):
                count = mean_roll(leader.count) * (size // leader.among if leader.repeats and leader.among else 1)
                worth += ExpectedValue(xp=self._book.monsters[leader_id(monster, leader)].xp * count)
        for mechanics in self._book.base_stats(monster).all_mechanics:
            for company in mechanics.company:
                if size >= company.among and (lair or not company.lair):
                    worth += self._escort(company) * (size // company.per if company.per else 1)
        return worth

    def _escort(self, company: Companions | None) -> ExpectedValue:
        if company is None:
            return ExpectedValue()
        kinds = [ExpectedValue(xp=self._book.monsters[kind].xp) for kind in company.monsters]
        kinds = kinds or [self._npc(class_id, company.level) for class_id in company.classes]
        odds = _probability(company.chance)
        one = weighted_average((1, each) for each in kinds)
        return one * (mean_roll(company.count) * odds) + self._escort(company.otherwise) * (1 - odds)

    def _npc(self, class_id: str, level: Dice) -> ExpectedValue:
        highest, rows = len(self._world.classes[class_id].levels), self._world.tables.xp
        return sum_values(
            ExpectedValue(xp=[row.base for row in rows if row.hit_dice + row.with_bonus <= min(n, highest)][-1]) * odds
            for n, odds in roll_distribution(level, 1).items()
        )
