"""Reads the price lists: mercenaries, specialists, structures and others."""

import re
from collections.abc import Iterator

from tenfoot.srd.catalog.reference_tables import Mercenary, PriceEntry
from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.tables import read_bracketed_pair
from tenfoot.srd.parse.cell_values import DASHES, parse_number, require_match
from tenfoot.srd.parse.pages import Page, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.items import Item


def read_prices(edition: SrdEdition, caption: str) -> Iterator[tuple[PriceEntry, Text]]:
    """Read a table that has names in its first column and prices in its last."""
    page, table = edition.page_with_table(caption)
    described = _descriptions(page)
    for heading, *others in table.rows[1:]:
        name = str(heading)
        with edition.reading_entry(name):
            cost, remark = edition.parse_cell(name, "its price", (others or [heading])[-1], _parse_price)
            note = "; ".join(each for each in (*map(str, others[:-1]), remark) if each and each not in DASHES)
            yield PriceEntry(slug(name), name, cost, note, described.get(slug(name), "")), heading


def _parse_price(text: str) -> tuple[int | None, str]:
    found = require_match(r"([\d,]+)(?:gp)?(?: \((.+)\))?|\d+ × \w+", text, "1,000gp")
    return (parse_number(found[1]), found[2] or "") if found[1] else (None, text)


def _descriptions(page: Page) -> dict[str, str]:
    labelled = dict(text.split_label() for text in page.texts())
    headed = {str(section.heading): section.plain_text() for section in page.sections}
    return {slug(name): text for name, text in (labelled | headed).items()}


def read_mercenaries(
    edition: SrdEdition, coins: dict[str, float], equipment: dict[str, Item], unarmoured: int
) -> Iterator[tuple[Mercenary, Text]]:
    def wage(text: str) -> float:
        count, coin = require_match(rf"([\d,]+)({'|'.join(coins)})", text, "5gp").groups()
        return round(parse_number(count) * coins[coin.lower()], 2)

    page, table = edition.page_with_table("Mercenaries")
    described = _descriptions(page)
    for row in table.records():
        name = edition.parse_column(table, row, "Type", str)
        with edition.reading_entry(name):
            ac, kit = (
                read_bracketed_pair(edition, name, "AC", edition.cell(table, row, "AC")),
                described.get(slug(name), ""),
            )
            worn = [
                item.armour for item in equipment.values() if item.armour and re.search(item.name, kit, re.IGNORECASE)
            ]
            suit = min((each.ac or unarmoured for each in worn), default=unarmoured)
            derived = suit - sum(each.bonus for each in worn)
            edition.check(name, "AC", row["AC"], ac, derived, "the kit described below")
            wages = {
                slug(people): edition.parse_column(table, row, people, wage)
                for people in list(row)[3:]
                if str(row[people]) not in DASHES
            }
            yield (
                Mercenary(slug(name), name, ac, edition.parse_column(table, row, "Morale", parse_number), wages, kit),
                row["Type"],
            )
