"""Reads the magic item tables: which items there are, and how often each turns up."""

import re
from dataclasses import dataclass

from tenfoot.reading.names import slug
from tenfoot.rulebook.edition import Edition
from tenfoot.rulebook.figures import faces
from tenfoot.rulebook.pages import Table, Text
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.items import MagicItem
from tenfoot_engine.content.treasure import MagicRow, MagicTable


@dataclass(frozen=True)
class Category:
    id: str
    keyword: str  # by which other tables speak of it
    caption: str
    prefix: str = ""  # that its table leaves off each name


CATEGORIES = (
    Category("armour_and_shields", "armour", "Magic Armour and Shields"),
    Category("miscellaneous", "miscellaneous", "Miscellaneous Magic Items"),
    Category("potions", "potion", "Magic Potions", "Potion of "),
    Category("rings", "ring", "Magic Rings", "Ring of "),
    Category("rods_staves_wands", "wand", "Magic Rods, Staves, and Wands"),
    Category("scrolls", "scroll", "Magic Scrolls and Maps", "Scroll of "),
    Category("swords", "sword", "Magic Swords"),
    Category("weapons", "weapon", "Magic Weapons"),
)


def read_magic_items(
    edition: Edition, weights: dict[str, int]
) -> tuple[list[tuple[MagicItem, Text]], dict[str, MagicTable]]:
    master = edition.table("Magic Item Type")
    for table in (master, *(edition.table(category.caption) for category in CATEGORIES)):
        for heading in table.rows[0][:2]:  # such as `B: d8`
            dice = edition.read(table.caption, "its die", heading, lambda text: Dice.parse(text.partition(":")[2]))
            edition.check_covers(table, str(heading), dice)
    items: dict[str, tuple[MagicItem, Text]] = {}
    tables = {}
    for category in CATEGORIES:
        table, rows = edition.table(category.caption), []
        for row in table.records():
            cell = list(row.values())[-1]
            names = _names(category, str(cell))
            rows.append(MagicRow(_odds(edition, table, row), tuple(map(slug, names))))
            for name in names:
                kind = "scroll" if category.keyword == "scroll" else name.split()[0].lower()
                item = MagicItem(slug(name), name, category.id, weights.get(kind, 0), "referee")
                items.setdefault(item.id, (item, cell))
        listed = [row for row in master.records() if category.keyword in str(list(row.values())[-1]).lower()]
        if not listed:
            raise edition.lacks(f"a row of *{master.caption}* for {category.id}")
        tables[category.id] = MagicTable(category.id, category.caption, _odds(edition, master, listed[0]), tuple(rows))
    return list(items.values()), tables


def _odds(edition: Edition, table: Table, row: dict[str, Text]) -> tuple[int, ...]:
    """In the Basic column and in the Expert one."""
    return tuple(edition.row(table, row, column, faces) for column in list(row)[:2])


def _names(category: Category, printed: str) -> list[str]:
    """The items in one row, with quantities left off."""
    printed = re.sub(r" \(.*\)$|, \d–\d$| \[10\]", "", printed).replace("Prot.", "Protection")
    if re.search("Scroll|Map", printed):
        return [printed]
    return [category.prefix + name for name in re.split(r"(?:,| with) (?=Shield)", printed)]
