"""The expected value of treasure and monsters, as the engine would roll them."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from typing import assert_never

from tenfoot_engine.game.world.spawning import Setting
from tenfoot_engine.model.classes import NpcParty
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.mechanics import Company
from tenfoot_engine.model.monster_index import leader_id
from tenfoot_engine.model.monsters import Band, Monster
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

_MOST_TOTALS = 1_000  # above this, a roll's distribution is approximated by its mean


@dataclass(frozen=True)
class Worth:
    gold: float = 0.0
    xp: float = 0.0  # from monsters or direct awards
    magic: float = 0.0  # number of magic items

    def __add__(self, other: "Worth") -> "Worth":
        return Worth(self.gold + other.gold, self.xp + other.xp, self.magic + other.magic)

    def __mul__(self, times: float) -> "Worth":
        return Worth(self.gold * times, self.xp * times, self.magic * times)


def total(worths: Iterable[Worth]) -> Worth:
    return sum(worths, Worth())


def average(weighted: Iterable[tuple[float, Worth]]) -> Worth:
    rows = list(weighted)
    return total(worth * weight for weight, worth in rows) * (1 / (sum(weight for weight, _ in rows) or 1))


@cache
def totals(dice: Dice, least: int = 0) -> dict[int, float]:
    """The probability of each total, raised to at least `least`. Very large rolls are approximated by their mean."""
    if dice.count * dice.sides > _MOST_TOTALS:
        return {max(least, round(dice.mean)): 1.0}
    odds = {dice.bonus: 1.0}
    for _ in range(dice.count):
        before, odds = odds, defaultdict(float)
        for subtotal, chance in before.items():
            for face in range(1, dice.sides + 1):
                odds[subtotal + face] += chance / dice.sides
    clamped = defaultdict[int, float](float)
    for subtotal, chance in odds.items():
        clamped[max(least, subtotal * dice.times)] += chance
    return clamped


def mean(dice: Dice, least: int = 0) -> float:
    return dice.mean if dice.lowest >= least else sum(figure * odds for figure, odds in totals(dice, least).items())


def _odds(chance: Chance | None) -> float:
    return 1.0 if chance is None else chance.odds


class Valuer:
    """Computes expected values. The party's level selects the column of the magic item tables."""

    def __init__(self, book: Rulebook, party_level: int) -> None:
        self._book = book
        self._world = book.world
        self._tier = max(0, sum(party_level >= level for level in book.rules.treasure_tiers) - 1)

    def lots(self, lots: Iterable[Lot]) -> Worth:
        return total(self._lot(lot) * _odds(lot.chance) for lot in lots)

    def bands(self, bands: Iterable[Band], setting: Setting) -> Worth:
        """The monsters' XP and carried treasure."""
        return total(
            average((1, self._band(self._book.monsters[kind], band.count, setting)) for kind in band.monsters)
            for band in bands
        )

    def rows(self, rows: Iterable[TableRow], worth: Callable[[TableRow], Worth]) -> Worth:
        return average((row.weight, worth(row)) for row in rows)

    def wanderers(self, row: TableRow, setting: Setting = "wandering") -> Worth:
        return self.adventurers(row.adventurers) if row.adventurers else self.bands(row.bands, setting)

    def adventurers(self, party_id: str, count: Dice | None = None) -> Worth:
        """The party's XP and treasure, excluding its equipment."""
        party: NpcParty = self._world.npc_parties[party_id]
        sizes = [mean(group.count, 1) for group in party.groups]
        each = [average((r.weight, self._npc(r.class_id, r.level)) for r in group.recruits) for group in party.groups]
        one = average(zip(sizes, each, strict=True))
        size = sum(sizes) if count is None else mean(count, 1)
        return one * size + self._types(self._book.rules.adventurers.treasure)

    def _lot(self, lot: Lot) -> Worth:
        book, world = self._book, self._world
        if isinstance(lot, TypeLot):
            return self._types([lot.type])
        if isinstance(lot, UnguardedLot):
            return self._lines(world.unguarded_treasure[lot.unguarded].lines)
        if isinstance(lot, CoinLot):
            one = Worth(gold=book.coins[lot.coins] / book.standard_value)
        elif isinstance(lot, ItemLot):
            one = Worth(gold=book.items[lot.item].worth or 0) if lot.item in book.items else Worth(magic=1)
        elif isinstance(lot, ValuableLot):
            rows = world.valuables[lot.valuables].rows
            one = average((row.weight, Worth(gold=mean(lot.worth or row.worth))) for row in rows)
        elif isinstance(lot, MagicLot):
            one = self._magic(lot)
        elif isinstance(lot, TableLot):
            one = self.rows(book.tables[lot.table].rows, lambda row: self.lots(row.lots))
        else:
            assert_never(lot)
        return one * mean(lot.count)

    def _magic(self, lot: MagicLot) -> Worth:
        weighted = []
        for table in (self._world.magic_tables[table_id] for table_id in lot.magic):
            one_roll = average((row.weights[self._tier], Worth(magic=len(row.items))) for row in table.rows)
            weighted.append((1 if lot.evenly else table.weights[self._tier], one_roll))
        return average(weighted)

    def _types(self, type_ids: Iterable[str]) -> Worth:
        return total(self._lines(self._world.treasure_types[each].lines) for each in type_ids)

    def _lines(self, lines: tuple[TreasureLine, ...]) -> Worth:
        return total(self.lots(line.lots) * _odds(line.chance) for line in lines)

    def _band(self, monster: Monster, count: Dice, setting: Setting) -> Worth:
        size = mean(count, 1)
        worth = Worth(xp=monster.xp * size)
        if setting != "spawned":
            worth += self._carried(monster, size, setting)
        if setting in ("wandering", "lair"):
            lair = setting == "lair"
            worth += total(self._retinue(monster, n, lair) * odds for n, odds in totals(count, 1).items())
        return worth

    def _carried(self, monster: Monster, size: float, setting: Setting) -> Worth:
        types = self._world.treasure_types
        worth = total(
            self._types([t]) * (size if types[t].kind == "individual" else 1) for t in monster.treasure.carried
        )
        for mechanics in self._book.figures(monster).borne:
            if (extra := mechanics.spoils) is not None and extra.where in ("anywhere", setting):
                gold = mean(extra.worth) * (1 if extra.valuables is None else mean(extra.count))
                worth += Worth(gold) * _odds(extra.chance) * (1 if extra.where == "lair" else size)
        return worth

    def _retinue(self, monster: Monster, size: int, lair: bool) -> Worth:
        worth = Worth()
        for leader in monster.leaders:
            if not leader.summoned and (lair if leader.among is None else size >= leader.among):
                count = mean(leader.count) * (size // leader.among if leader.repeats and leader.among else 1)
                worth += Worth(xp=self._book.monsters[leader_id(monster, leader)].xp * count)
        for mechanics in self._book.figures(monster).borne:
            for company in mechanics.company:
                if size >= company.among and (lair or not company.lair):
                    worth += self._company(company) * (size // company.per if company.per else 1)
        return worth

    def _company(self, company: Company | None) -> Worth:
        if company is None:
            return Worth()
        kinds = [Worth(xp=self._book.monsters[kind].xp) for kind in company.monsters]
        kinds = kinds or [self._npc(class_id, company.level) for class_id in company.classes]
        odds = _odds(company.chance)
        one = average((1, each) for each in kinds)
        return one * (mean(company.count) * odds) + self._company(company.otherwise) * (1 - odds)

    def _npc(self, class_id: str, level: Dice) -> Worth:
        highest, rows = len(self._world.classes[class_id].levels), self._world.tables.xp
        return total(
            Worth(xp=[row.base for row in rows if row.hit_dice + row.with_bonus <= min(n, highest)][-1]) * odds
            for n, odds in totals(level, 1).items()
        )
