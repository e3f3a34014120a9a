"""Reads treasure types, gems and jewellery."""

import re
from collections.abc import Iterator
from typing import Literal

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.magic_items import CATEGORIES
from tenfoot.srd.parse.cell_values import count_faces, parse_number, require_match
from tenfoot.srd.parse.pages import Section, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.tables import StockingTableRow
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
_RELATIVE_TOLERANCE, _ABSOLUTE_TOLERANCE = 0.05, 0.5
_GEMSTONES = (
    "gemstone jewel agate alexandrite amber amethyst aquamarine beryl bloodstone carnelian citrine diamond emerald "
    "garnet jacinth jade jasper moonstone onyx opal pearl peridot quartz ruby sapphire spinel topaz tourmaline "
    "turquoise zircon"
)


def read_weights(edition: SrdEdition) -> dict[str, int]:
    """Weights in coins, keyed by the first word of each kind of treasure."""
    table = edition.table("Treasure Encumbrance in Coins")
    return {
        edition.parse_column(table, row, "Treasure", str).split()[0].lower(): edition.parse_column(
            table, row, "Weight in Coins", parse_number
        )
        for row in table.records()
    }


def read_valuables(edition: SrdEdition, weights: dict[str, int]) -> dict[str, Valuable]:
    page, table = edition.page_with_table("Gem Values")
    gems = tuple(
        WorthRow(
            edition.parse_column(table, row, "d20", count_faces),
            edition.parse_column(table, row, "Gem Value", lambda text: Dice.parse(text.removesuffix("gp"))),
        )
        for row in table.records()
    )
    paragraph_texts = (
        str(text) for section in page.sections if str(section.heading) == "Jewellery" for text in section.paragraphs
    )
    jewellery = re.search(r"(\d+d\d+ × \d+) ?gp", " ".join(paragraph_texts))
    if not jewellery or not {"gem", "jewellery"} <= weights.keys():
        raise edition.report_missing("the worth and weight of gems and jewellery")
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
    edition: SrdEdition, coins: dict[str, float], valuables: dict[str, Valuable]
) -> Iterator[tuple[TreasureType, Text]]:
    """`coins` gives each denomination's value in the standard coin."""
    for page in edition.pages:
        kind: Kind = "hoard"
        for section in page.sections:
            kind = _KINDS.get(section.heading.markdown.partition(":")[0], kind)
            if found := _HEADING.fullmatch(section.heading.markdown):
                edition.claim(section.heading)
                with edition.reading_entry(found[1]):
                    average = float(found[2].replace(",", ""))
                    yield (
                        _read_treasure_type(edition, section, found[1], kind, average, coins, valuables),
                        section.heading,
                    )


def read_unguarded_treasure(edition: SrdEdition, coins: dict[str, float]) -> Iterator[tuple[UnguardedTreasure, Text]]:
    def lines(text: str) -> tuple[TreasureLine, ...]:
        return tuple(_parse_line(part, coins) for part in text.partition(": ")[2].split("; "))

    for text in edition.page_with_table(_STOCKING)[0].texts():
        if found := re.fullmatch(r"Level (\d+)\D?\d*", name := text.split_label()[0]):
            with edition.reading_entry(name):
                treasure = edition.parse_cell(name, "treasure", text, lines)
                yield UnguardedTreasure(slug(name), name, int(found[1]), treasure), text


def read_stocking(edition: SrdEdition) -> Iterator[tuple[StockingTableRow, Text]]:
    table = edition.table(_STOCKING)
    for row in table.records():
        name = edition.parse_column(table, row, "Contents", str)
        chance = edition.parse_column(
            table, row, "Chance of Treasure", lambda text: None if text == "None" else Chance.parse(text)
        )
        yield (
            StockingTableRow(slug(name), name, edition.parse_column(table, row, "d6", count_faces), chance),
            row["Contents"],
        )


def _read_treasure_type(
    edition: SrdEdition,
    section: Section,
    name: str,
    kind: Kind,
    average: float,
    coins: dict[str, float],
    valuables: dict[str, Valuable],
) -> TreasureType:
    lines = tuple(
        edition.parse_cell(name, "line", bullet, lambda text: _parse_line(text, coins)) for bullet in section.bullets
    )
    expected = sum(
        (line.chance.probability if line.chance else 1) * _expected_value(lot, coins, valuables)
        for line in lines
        for lot in line.lots
    )
    if abs(expected - average) > max(_RELATIVE_TOLERANCE * expected, _ABSOLUTE_TOLERANCE):
        printed, derived = f"{average:,g}gp", f"{expected:,.2f}gp"
        edition.check(name, "the average", section.heading, printed, derived, "the sum of its lines")
    return TreasureType(name[-1].lower(), name, kind, average, lines)


def _expected_value(lot: Lot, coins: dict[str, float], valuables: dict[str, Valuable]) -> float:
    if isinstance(lot, CoinLot):
        return lot.count.mean * coins[lot.coins]
    if isinstance(lot, ValuableLot):
        rows = valuables[lot.valuables].rows
        return lot.count.mean * sum(row.weight * row.worth.mean for row in rows) / sum(row.weight for row in rows)
    return 0


def _parse_line(text: str, coins: dict[str, float]) -> TreasureLine:
    chance, lots = require_match(r"(?:(\d+%): )?(.+?)\.?", text, _EXAMPLE).groups()
    return TreasureLine(
        tuple(_parse_lot(lot, coins) for lot in re.split(r",? plus ", lots)), Chance.parse(chance) if chance else None
    )


def _parse_lot(text: str, coins: dict[str, float]) -> Lot:
    amount, what = require_match(rf"({_AMOUNT}) ?(\D+)", text, _EXAMPLE).groups()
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
