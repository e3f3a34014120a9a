"""Reads the magic item tables, and finds where each item is described."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.overrides import MagicItemNotes
from tenfoot.srd.parse.cell_values import DICE, count_faces
from tenfoot.srd.parse.pages import Page, Row, Section, Table, Text, sections_text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.mechanics import SupportLevel
from tenfoot_engine.model.treasure import MagicRow, MagicTable


@dataclass(frozen=True)
class Category:
    id: str
    keyword: str  # how other tables refer to it
    caption: str
    prefix: str = ""  # omitted from each name in its table
    default_heading: str = ""  # describes the items that have no heading of their own


CATEGORIES = (
    Category(
        "armour_and_shields", "armour", "Magic Armour and Shields", default_heading="Enchanted Armour and Shields"
    ),
    Category("miscellaneous", "miscellaneous", "Miscellaneous Magic Items"),
    Category("potions", "potion", "Magic Potions", "Potion of "),
    Category("rings", "ring", "Magic Rings", "Ring of "),
    Category("rods_staves_wands", "wand", "Magic Rods, Staves, and Wands"),
    Category("scrolls", "scroll", "Magic Scrolls and Maps", "Scroll of ", default_heading="Spell Scroll"),
    Category("swords", "sword", "Magic Swords", default_heading="Enchanted Swords"),
    Category("weapons", "weapon", "Magic Weapons", default_heading="Enchanted Weapons"),
)
_KINDS_WITH_WEIGHT = ("potion", "rod", "scroll", "staff", "wand")


def read_magic_tables(edition: SrdEdition) -> Iterator[tuple[MagicTable, Text]]:
    master = edition.table("Magic Item Type")
    for category in CATEGORIES:
        table = edition.table(category.caption)
        listed = [row for row in master.records() if category.keyword in str(_last_cell(row)).lower()]
        if not listed:
            raise edition.report_unreadable(master.header[0], f"{master.caption} has no row for {category.caption}")
        rows = tuple(_read_row(edition, category, table, row) for row in table.records())
        yield MagicTable(category.id, category.caption, _row_weights(edition, master, listed[0]), rows), table.header[0]


def read_magic_items(edition: SrdEdition, weights: dict[str, int]) -> Iterator[tuple[MagicItem, Text]]:
    """Call after spell and monster pages are claimed, as some share a name with an item."""
    if missing := [kind for kind in _KINDS_WITH_WEIGHT if kind not in weights]:
        raise edition.report_unreadable(
            edition.table("Treasure Encumbrance in Coins").header[0], f"no row weighs a {missing[0]}"
        )
    titles = {slug(page.title): page for page in edition.pages if page.heading.span.source not in edition.claimed}
    for category in CATEGORIES:
        page, table = edition.page_with_table(category.caption)
        cells = {
            name: _last_cell(row)
            for row in reversed(table.records())
            for name in _item_names(category, str(_last_cell(row)))
        }
        for name, cell in cells.items():
            override = edition.overrides.magic_items.get(slug(name))
            notes = override.use() if override else MagicItemNotes()
            with edition.reading_entry(name):
                own, description = _find_description(edition, titles, page, category, notes.see or name, cell)
                kind = name.split()[0].lower() if category.keyword == "wand" else category.keyword
                weight, title = notes.weight or weights.get(kind, 0), edition.claim(own.heading).title
                if override:
                    printed = (str(_last_cell(row)) for row in table.records())
                    rows = " ".join(each for each in printed if name in _item_names(category, each))
                    edition.override_checker(override).check(
                        (notes.does, notes.weight), f"{rows} {description}", own.heading, name
                    )
                item = MagicItem(slug(name), name, category.id, weight, description, _support(notes), notes.aliases)
                yield replace(item, page=title, kind=kind, enchantment=notes.does, why_referee=notes.referee), cell


def _support(notes: MagicItemNotes) -> SupportLevel:
    if notes.flavour:
        return "flavour"
    whole = notes.does and not notes.referee and all(use.effects or use.spell for use in notes.does.uses)
    return "automated" if whole else "referee"


def _find_description(
    edition: SrdEdition, titles: dict[str, Page], listed_on: Page, category: Category, name: str, cell: Text
) -> tuple[Page, str]:
    """Look on the item's own page, under a heading on a page whose title begins its name, or beside its table."""
    key, (stem, _, numeral) = slug(name), name.partition(": ")
    keys = (key, slug(name.removeprefix(category.prefix)), slug(stem))
    for page in [page for title, page in titles.items() if f"{key}_".startswith(f"{title}_")]:
        if slug(page.title) in keys:
            variants = [each for each in page.sections[1:] if slug(str(each.heading)).startswith(key)]
            return page, sections_text([section for section in page.sections if section not in variants])
        if section := _section_with_heading(page, keys):
            return page, f"{page.sections[0].plain_text()}\n{sections_text(page.with_subsections(section))}".strip()
    heading = category.default_heading.replace("Enchanted", "Cursed") if "Cursed" in name else category.default_heading
    if section := _section_with_heading(listed_on, keys) or _section_with_heading(listed_on, (slug(heading),)):
        own = [text.split_label()[1] for text in listed_on.texts() if numeral and text.split_label()[0] == numeral]
        return listed_on, "\n".join([*own, section.plain_text()])
    raise edition.report_unreadable(
        cell, f"no page describes the {name}", "restore its page, or give its heading in an override"
    )


def _section_with_heading(page: Page, keys: tuple[str, ...]) -> Section | None:
    return next((section for section in page.sections[1:] if slug(str(section.heading)) in keys), None)


def _read_row(edition: SrdEdition, category: Category, table: Table, row: Row) -> MagicRow:
    printed = str(_last_cell(row))
    count = edition.parse_cell(table.caption, "quantity", _last_cell(row), _parse_quantity)
    return MagicRow(printed, _row_weights(edition, table, row), tuple(map(slug, _item_names(category, printed))), count)


def _parse_quantity(text: str) -> tuple[Dice, ...]:
    """`(1d6 arrows)`, `(Basic: 10; Expert: 2d6 arrows)` or `Wishes, 2–4`."""
    if found := re.search(r", (\d)–(\d)$", text):
        low, high = int(found[1]), int(found[2])
        return (Dice.parse(f"1d{high - low + 1}+{low - 1}"),) * 2
    figures = [Dice.parse(figure) for figure in re.findall(rf"{DICE}|\d+", text.partition(" (")[2])]
    return (figures[0], figures[-1]) if figures else ()


def _last_cell(row: Row) -> Text:
    return list(row.values())[-1]


def _row_weights(edition: SrdEdition, table: Table, row: Row) -> tuple[int, ...]:
    """The row's weights in the Basic and Expert columns."""
    return tuple(edition.parse_column(table, row, column, count_faces) for column in list(row)[:2])


def _item_names(category: Category, printed: str) -> list[str]:
    """The items in one row, with quantities left off."""
    printed = re.sub(r" \(.*\)$|, \d–\d$| \[10\]", "", printed).replace("Prot.", "Protection")
    if re.search("Scroll|Map", printed):
        return [printed]
    return [category.prefix + name for name in re.split(r"(?:,| with) (?=Shield)", printed)]
