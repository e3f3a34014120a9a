"""Reads treasure types, gems and jewellery."""

import re
from collections.abc import Iterator
from typing import Literal

from tenfoot.srd.edition import Edition
from tenfoot.srd.extract.magic_items import CATEGORIES
from tenfoot.srd.parse.figures import faces, matched, number
from tenfoot.srd.parse.pages import Section, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.tables import Stocking
from tenfoot_engine.model.treasure import (
    CoinLot,
    Lot,
    MagicLot,
    TreasureLine,
    TreasureType,
    UnguardedTreasure,
    Valuable,
    ValuableLot,
    WorthRow,
)

Kind = Literal["hoard", "individual", "group"]

_KINDS: dict[str, Kind] = {"Hoards": "hoard", "Individual Treasure": "individual", "Group Treasure": "group"}
_HEADING = re.compile(r"(Type [A-Z]) \(([\d,.]+)gp average\)")
_AMOUNT = r"[\dd,]+(?: × [\d,]+)?"
_STOCKING = "Random Dungeon Room Contents"
_EXAMPLE = "25%: 1d6 × 1,000cp."
# Printed averages are rounded to two significant figures, or to a whole coin.
_ROUNDING, _SMALL_CHANGE = 0.05, 0.5
_GEMSTONES = (
    "gemstone jewel agate alexandrite amber amethyst aquamarine beryl bloodstone carnelian citrine diamond emerald "
    "garnet jacinth jade jasper moonstone onyx opal pearl peridot quartz ruby sapphire spinel topaz tourmaline "
    "turquoise zircon"
)


def read_weights(edition: Edition) -> dict[str, int]:
    """Weights in coins, keyed by the first word of each kind of treasure."""
    table = edition.table("Treasure Encumbrance in Coins")
    return {
        edition.value(table, row, "Treasure", str).split()[0].lower(): edition.value(
            table, row, "Weight in Coins", number
        )
        for row in table.records()
    }


def read_valuables(edition: Edition, weights: dict[str, int]) -> dict[str, Valuable]:
    page, table = edition.page_with("Gem Values")
    gems = tuple(
        WorthRow(
            edition.value(table, row, "d20", faces),
            edition.value(table, row, "Gem Value", lambda text: Dice.parse(text.removesuffix("gp"))),
        )
        for row in table.records()
    )
    paragraph_texts = (
        str(text) for section in page.sections if str(section.heading) == "Jewellery" for text in section.paragraphs
    )
    jewellery = re.search(r"(\d+d\d+ × \d+) ?gp", " ".join(paragraph_texts))
    if not jewellery or not {"gem", "jewellery"} <= weights.keys():
        raise edition.lacks("the worth and weight of gems and jewellery")
    rows = (WorthRow(1, Dice.parse(jewellery[1])),)
    return {
        "gem": Valuable("gem", "Gem", weights["gem"], gems, tuple(_GEMSTONES.split()), page=page.title),
        "jewellery": Valuable(
            "jewellery",
            "Jewellery",
            weights["jewellery"],
            rows,
            ("piece of jewellery", "item of jewellery"),
            page=page.title,
        ),
    }


def read_treasure_types(
    edition: Edition, coins: dict[str, float], valuables: dict[str, Valuable]
) -> Iterator[tuple[TreasureType, Text]]:
    """`coins` gives each denomination's value in the standard coin."""
    for page in edition.pages:
        kind: Kind = "hoard"
        for section in page.sections:
            kind = _KINDS.get(section.heading.markdown.partition(":")[0], kind)
            if found := _HEADING.fullmatch(section.heading.markdown):
                edition.claim(section.heading)
                with edition.entry(found[1]):
                    average = float(found[2].replace(",", ""))
                    yield _type(edition, section, found[1], kind, average, coins, valuables), section.heading


def read_unguarded_treasure(edition: Edition, coins: dict[str, float]) -> Iterator[tuple[UnguardedTreasure, Text]]:
    def lines(text: str) -> tuple[TreasureLine, ...]:
        return tuple(_line(part, coins) for part in text.partition(": ")[2].split("; "))

    for text in edition.page_with(_STOCKING)[0].texts():
        if found := re.fullmatch(r"Level (\d+)\D?\d*", name := text.labelled()[0]):
            with edition.entry(name):
                treasure = edition.read(name, "treasure", text, lines)
                yield UnguardedTreasure(slug(name), name, int(found[1]), treasure), text


def read_stocking(edition: Edition) -> Iterator[tuple[Stocking, Text]]:
    table = edition.table(_STOCKING)
    for row in table.records():
        name = edition.value(table, row, "Contents", str)
        chance = edition.value(
            table, row, "Chance of Treasure", lambda text: None if text == "None" else Chance.parse(text)
        )
        yield Stocking(slug(name), name, edition.value(table, row, "d6", faces), chance), row["Contents"]


def _type(
    edition: Edition,
    section: Section,
    name: str,
    kind: Kind,
    average: float,
    coins: dict[str, float],
    valuables: dict[str, Valuable],
) -> TreasureType:
    lines = tuple(edition.read(name, "line", bullet, lambda text: _line(text, coins)) for bullet in section.bullets)
    expected = sum(
        (line.chance.odds if line.chance else 1) * _expectation(lot, coins, valuables)
        for line in lines
        for lot in line.lots
    )
    if abs(expected - average) > max(_ROUNDING * expected, _SMALL_CHANGE):
        printed, derived = f"{average:,g}gp", f"{expected:,.2f}gp"
        edition.check(name, "the average", section.heading, printed, derived, "the sum of its lines")
    return TreasureType(name[-1].lower(), name, kind, average, lines)


def _expectation(lot: Lot, coins: dict[str, float], valuables: dict[str, Valuable]) -> float:
    if isinstance(lot, CoinLot):
        return lot.count.mean * coins[lot.coins]
    if isinstance(lot, ValuableLot):
        rows = valuables[lot.valuables].rows
        return lot.count.mean * sum(row.weight * row.worth.mean for row in rows) / sum(row.weight for row in rows)
    return 0


def _line(text: str, coins: dict[str, float]) -> TreasureLine:
    chance, lots = matched(r"(?:(\d+%): )?(.+?)\.?", text, _EXAMPLE).groups()
    return TreasureLine(
        tuple(_lot(lot, coins) for lot in re.split(r",? plus ", lots)), Chance.parse(chance) if chance else None
    )


def _lot(text: str, coins: dict[str, float]) -> Lot:
    amount, what = matched(rf"({_AMOUNT}) ?(\D+)", text, _EXAMPLE).groups()
    count = Dice.parse(amount)
    if what in coins:
        return CoinLot(what, count)
    if valuable := re.fullmatch(r"(gem)s?|pieces? of (jewellery)", what):
        return ValuableLot(valuable[1] or valuable[2], count)
    named = tuple(category.id for category in CATEGORIES if category.keyword in what)
    if what.startswith("magic item"):  # any, or `(not weapons)`
        return MagicLot(tuple(category.id for category in CATEGORIES if category.id not in named), count)
    if not named:
        raise ValueError(f"write it like `{_EXAMPLE}`")
    return MagicLot(named, count, evenly=True)
