"""Finds classes: any section that gives a prime requisite."""

from tenfoot.language.packs.markdown.page import Fields, PageEntries, column_names, rows_of, text_node, title_of
from tenfoot.srd.extract.classes import SKILLS, parse_skill_chance
from tenfoot.srd.parse.cell_values import DASHES
from tenfoot.srd.parse.pages import Page, Section, Table, Text
from tenfoot.syntax.names import slug

_FIELDS = {
    "requirements": "requirements",
    "requirement": "requirements",
    "prime_requisite": "prime_requisites",
    "prime_requisites": "prime_requisites",
    "hit_dice": "hit_die",
    "hit_die": "hit_die",
    "maximum_level": "levels",
    "max_level": "levels",
    "armour": "armour",
    "armor": "armour",
    "weapons": "weapons",
    "languages": "languages",
}
_COLUMNS = {"xp": "xp", "hd": "hit_dice", "hit dice": "hit_dice", "thac0": "thac0"}
_SAVES = {"d": "death", "w": "wands", "p": "paralysis", "b": "breath", "s": "spells"}


def summary_fields(section: Section) -> Fields:
    """The fields of a class's summary block. Empty if the section is not a class."""
    cells: list[tuple[str, Text]] = []
    for text in section.texts():
        lines = (Text(line, text.span).split_label() for line in text.markdown.split("\n"))
        cells += [(label, Text(rest, text.span)) for label, rest in lines]
    cells += [cell for table in section.tables for cell in table.by_label().items()]
    fields = {_FIELDS[slug(label)]: text_node(cell) for label, cell in cells if slug(label) in _FIELDS}
    return fields if "prime_requisites" in fields and len(fields) > 1 else {}


def read_class(page: Page, section: Section, fields: Fields) -> PageEntries:
    title, under = title_of(section), page.with_subsections(section)
    prose = [text for text in section.paragraphs if not text.split_label()[0]]
    fields["name"] = text_node(title)
    if prose:
        fields["description"] = text_node(prose[0])
    tables = [table for each in under for table in each.tables if "level" in column_names(table)]
    for table in tables:
        fields |= _progression(table) if "xp" in column_names(table) else _skills(table)
    level = min((each.level for each in under[1:]), default=0)
    fields["abilities"] = {
        str(each.heading): text_node(each.heading, " ".join(map(str, each.texts())))
        for each in under[1:]
        if each.level == level and each.texts() and not any("xp" in column_names(table) for table in each.tables)
    }
    yield "classes", slug(str(title)), title, fields


def _progression(table: Table) -> Fields:
    rows, columns = rows_of(table), column_names(table)

    def column(name: str) -> object:
        cells = text_node(table.header[columns.index(name)])
        cells.value, cells.style = [text_node(row[name]) for row in rows], ""
        return cells

    fields: Fields = {field: column(name) for name, field in _COLUMNS.items() if name in columns}
    fields["saves"] = {_SAVES.get(name, name): column(name) for name in columns if name in (*_SAVES, *_SAVES.values())}
    if spell_levels := [name for name in columns if name.isdecimal()]:
        fields["spell_slots"] = [
            [text_node(row[name], 0 if str(row[name]) in (*DASHES, "") else None) for name in spell_levels]
            for row in rows
        ]
    return fields


def _skills(table: Table) -> Fields:
    known = {column.lower(): skill for column, skill in SKILLS.items() if column.lower() in column_names(table)}
    gains = [
        {"skills": {skill: text_node(row[column], _chance(row[column])) for column, skill in known.items()}}
        for row in rows_of(table)
    ]
    return {"gains": gains} if known else {}


def _chance(cell: Text) -> str:
    try:
        chance = parse_skill_chance(str(cell))
    except ValueError:  # it may be written as a chance already
        return str(cell)
    return str(chance) if chance.needed <= chance.sides else "100%"
