"""Finds items: the rows of a price list, and sections whose headings look like magic items."""

import re
from collections import Counter

from tenfoot.language.packs.markdown.page import Fields, PageEntries, column_names, rows_of, text_node, title_of
from tenfoot.srd.parse.cell_values import DASHES
from tenfoot.srd.parse.pages import Page, Section, Table, Text, sections_text
from tenfoot.syntax.names import slug

_PRICES = ("cost", "price")
_KIND = re.compile(r"(potion|ring|rod|scroll|staff|wand)\b", re.IGNORECASE)
_MISCELLANEOUS_ITEM = re.compile(
    r"\b(?:amulet|bag|ball|belt|boots|bottle|bracers|broom|carpet|cloak|crown|device|drums|gauntlets|girdle|gloves|helm|"
    r"horn|medallion|mirror|necklace|orb|robe|rope|scarab|talisman)\b",
    re.IGNORECASE,
)
_ENCHANTED = re.compile(r"(?P<form>[^,]+?),? (?P<plus>[-+–]\d)\b.*|(?P<first>[-+–]\d) (?P<last>[^,]+).*")
_MAGIC_ITEMS = re.compile(r"magic(?:al)? items?\b", re.IGNORECASE)


def is_price_list(table: Table) -> bool:
    return any(name in _PRICES for name in column_names(table)[1:])


def read_equipment(page: Page, table: Table) -> PageEntries:
    described = {slug(label): text for text in page.texts() if (label := text.split_label()[0])}
    rows = rows_of(table)
    names = Counter(str(next(iter(row.values()))).partition(" (")[0] for row in rows)
    for row in rows:
        title = next(iter(row.values()))
        cells = {name: cell for name, cell in row.items() if str(cell) not in (*DASHES, "")}
        name, _, note = str(title).partition(" (")
        name = name if names[name] == 1 else str(title)
        fields: Fields = {"name": text_node(title, name), "type": "ammunition" if "ammunition" in row else "gear"}
        if lot := re.search(r"^(\d+)\)|of (\d+)\)", note):
            fields["lot"] = lot[1] or lot[2]
        if price := cells.get("cost") or cells.get("price"):
            fields["cost"] = _cost(price)
        if "weight" in cells:
            fields["weight"] = text_node(cells["weight"])
        if text := cells.get("description") or described.get(slug(name)):
            fields["description"] = text_node(text, text.split_label()[1])
        if "damage" in cells:
            fields |= _weapon(cells)
        elif "ac" in cells:
            fields |= _armour(cells["ac"])
        if name:
            yield "items", slug(name), title, fields


def _cost(cell: Text) -> object:
    price = str(cell).partition(" (")[0].replace(",", "")
    found = text_node(cell, 0 if price.lower() == "free" else price)
    found.style = ""  # so that a bare number is in the standard coin
    return found


def _weapon(cells: dict[str, Text]) -> Fields:
    fields: Fields = {"type": "weapon", "damage": text_node(cells["damage"])}
    if printed := cells.get("qualities"):
        qualities = re.sub(r" ?\(.*?\)", "", str(printed)).split(",")
        fields["qualities"] = [text_node(printed, slug(each)) for each in qualities]
        if ranges := re.findall(r"(\d+)[’']? ?[/)]", str(printed)):
            fields["ranges"] = [text_node(printed, feet) for feet in ranges]
    return fields


def _armour(cell: Text) -> Fields:
    figure = text_node(cell, re.split(r"[ \[]", str(cell))[0])
    return {"type": "shield", "ac_bonus": figure} if str(cell).startswith("+") else {"type": "armour", "ac": figure}


def is_magic_item(page: Page, section: Section) -> bool:
    name = str(title_of(section))
    if not section.texts() or _MAGIC_ITEMS.search(name):
        return False
    listed = (
        any(_MAGIC_ITEMS.search(str(title_of(each))) for each in page.ancestors(section))
        and len(page.with_subsections(section)) == 1
    )
    named = re.match(
        rf"(?:{_KIND.pattern}|{_MISCELLANEOUS_ITEM.pattern}) of ", name, re.IGNORECASE
    ) or _ENCHANTED.fullmatch(name)
    alone = (
        section.level == 1
        and len(page.with_subsections(section)) == len(page.sections) - 1
        and _MISCELLANEOUS_ITEM.search(name)
    )
    return bool(listed or named or alone)


def read_magic_item(page: Page, section: Section) -> PageEntries:
    """Only the bonus is automated. Other powers are left to the referee unless the pack's YAML defines them."""
    title = title_of(section)
    fields: Fields = {
        "name": text_node(title),
        "description": text_node(title, sections_text(page.with_subsections(section))),
    }
    if arms := _ENCHANTED.fullmatch(str(title)):
        plus = (arms["plus"] or arms["first"]).replace("–", "-")
        fields |= {"like": text_node(title, arms["form"] or arms["last"]), "partly": True}
        fields["does"] = {"plus": text_node(title, plus), "cursed": "cursed" in str(title).lower()}
    else:
        kind = _KIND.search(str(title))
        fields["kind"] = kind[1].lower() if kind else "miscellaneous"
    yield "items", slug(str(title)), title, fields
