"""Reads the price lists: mercenaries, specialists, structures and others."""

import re
from collections.abc import Iterator

from tenfoot.srd.catalog.reference_tables import Mercenary, Priced
from tenfoot.srd.edition import Edition
from tenfoot.srd.extract.tables import read_pair
from tenfoot.srd.parse.figures import DASHES, matched, number
from tenfoot.srd.parse.pages import Page, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.items import Item


def read_prices(edition: Edition, caption: str) -> Iterator[tuple[Priced, Text]]:
    """Read a table that has names in its first column and prices in its last."""
    page, table = edition.page_with(caption)
    described = _descriptions(page)
    for heading, *others in table.rows[1:]:
        name = str(heading)
        with edition.entry(name):
            cost, remark = edition.read(name, "its price", (others or [heading])[-1], _price)
            note = "; ".join(each for each in (*map(str, others[:-1]), remark) if each and each not in DASHES)
            yield Priced(slug(name), name, cost, note, described.get(slug(name), "")), heading


def _price(text: str) -> tuple[int | None, str]:
    found = matched(r"([\d,]+)(?:gp)?(?: \((.+)\))?|\d+ × \w+", text, "1,000gp")
    return (number(found[1]), found[2] or "") if found[1] else (None, text)


def _descriptions(page: Page) -> dict[str, str]:
    labelled = dict(text.labelled() for text in page.texts())
    headed = {str(section.heading): section.prose() for section in page.sections}
    return {slug(name): text for name, text in (labelled | headed).items()}


def read_mercenaries(
    edition: Edition, coins: dict[str, float], equipment: dict[str, Item], unarmoured: int
) -> Iterator[tuple[Mercenary, Text]]:
    def wage(text: str) -> float:
        count, coin = matched(rf"([\d,]+)({'|'.join(coins)})", text, "5gp").groups()
        return round(number(count) * coins[coin.lower()], 2)

    page, table = edition.page_with("Mercenaries")
    described = _descriptions(page)
    for row in table.records():
        name = edition.value(table, row, "Type", str)
        with edition.entry(name):
            ac, kit = read_pair(edition, name, "AC", edition.cell(table, row, "AC")), described.get(slug(name), "")
            worn = [
                item.armour for item in equipment.values() if item.armour and re.search(item.name, kit, re.IGNORECASE)
            ]
            suit = min((each.ac or unarmoured for each in worn), default=unarmoured)
            derived = suit - sum(each.bonus for each in worn)
            edition.check(name, "AC", row["AC"], ac, derived, "the kit described below")
            wages = {
                slug(people): edition.value(table, row, people, wage)
                for people in list(row)[3:]
                if str(row[people]) not in DASHES
            }
            yield Mercenary(slug(name), name, ac, edition.value(table, row, "Morale", number), wages, kit), row["Type"]
