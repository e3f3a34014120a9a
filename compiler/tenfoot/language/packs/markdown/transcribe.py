"""Reads a pack's Markdown pages, and recognises each kind of entry by its layout."""

from tenfoot.language.packs.markdown import classes, items, monsters, spells, tables
from tenfoot.language.packs.markdown.page import PageEntries, read_page, title_of
from tenfoot.srd.parse.pages import Page, Section
from tenfoot.syntax.findings import Finding, Findings, Source
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node, as_node, report_duplicate_key

_MAX_PAGE_LINES = 20_000


def transcribe(sources: list[Source], written: Node, findings: Findings) -> dict[str, Node]:
    """The entries of all the pages, grouped by kind. `written` is the pack's YAML."""
    kinds: dict[str, Node] = {}
    for source in sources:
        if len(source.lines) - (not source.lines[-1]) > _MAX_PAGE_LINES:
            raise findings.fatal(
                "too-large", source.span(), f"this page has over {_MAX_PAGE_LINES:,} lines", "split it"
            )
        entries = list(_entries(read_page(source), set(map(slug, written.entries("items"))), findings))
        if not entries:
            message = "nothing on this page is read as a monster, a spell, an item, a class or a table"
            findings.warn("unread-page", source.span(), message, "lay it out as the SRD's pages are, or move it out")
        for kind, key, title, fields in entries:
            owner, entry = kinds.setdefault(kind, Node({}, title.span)), as_node(fields, title.span)
            assert isinstance(owner.value, dict)
            if kind == "spells" and key in owner.value and (owner / key / "class").value != (entry / "class").value:
                key = f"{key}_{(entry / 'class').value}"
            if key in owner.value:
                report_duplicate_key(owner, key, title.span, entry, findings)
            else:
                owner.value[key or "unnamed"], owner.keys[key or "unnamed"] = entry, title.span
    return kinds


def _entries(page: Page, known_items: set[str], findings: Findings) -> PageEntries:
    taken: set[Section] = set()  # already read as part of a class, a spell or an item
    for section in page.sections:
        if section in taken:
            continue
        if line := spells.level_line(section):
            yield from spells.read_spell(page, section, line)
        elif fields := classes.summary_fields(section):
            yield from classes.read_class(page, section, fields)
        elif monsters.has_monsters(section):
            yield from monsters.read_monsters(page, section)
            continue
        elif items.is_magic_item(page, section):
            yield from items.read_magic_item(page, section)
        else:
            yield from _table_entries(page, section, findings)
            if slug(name := str(title_of(section))) in known_items and section.texts():
                yield "items", slug(name), title_of(section), {"name": name, "description": section.plain_text()}
            continue
        taken.update(page.with_subsections(section))


def _table_entries(page: Page, section: Section, findings: Findings) -> PageEntries:
    for table in section.tables:
        if dice := tables.die_of(table):
            yield from tables.read_tables(section, table, dice, findings)
        elif items.is_price_list(table):
            yield from items.read_equipment(page, table)
        else:
            message = "this table is not read: it is no stat block or price list, and its first column is not a die"
            remedy = "if it is only for the referee, leave it"
            findings.add(Finding("unread-page", message, table.header[0].span, remedy, "advice"))
