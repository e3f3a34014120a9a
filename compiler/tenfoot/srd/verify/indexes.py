"""Checks the spell lists and indexes against the pages that they link to."""

import re
from collections.abc import Iterable
from urllib.parse import unquote

from tenfoot.srd.edition import SrdEdition, file_and_line
from tenfoot.srd.extract.spells import split_title
from tenfoot.srd.parse.pages import Page
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.record import CatalogEntry
from tenfoot_engine.model.spells import Spell

_REMEDY = "correct the list, or the page"


def check_index(edition: SrdEdition, title: str, entries: Iterable[CatalogEntry]) -> None:
    """The index must link to the page of every entry, and to no other page."""
    index = edition.page_titled(title)
    pages = {slug(entry.page): entry.page for entry in entries}
    linked = set()
    for text in (text for text in index.texts() if text.markdown.lstrip("*").startswith("[")):
        for label, target in text.links()[:1]:
            known = [key for key in (slug(unquote(target).replace("_", " ")), slug(label)) if key in pages]
            linked.update(known[:1])
            if not known and not edition.failed_entries:
                edition.findings.error("mismatch", text.span, f"{title} lists {label}, which no page gives", _REMEDY)
    for key in pages.keys() - linked:
        edition.findings.error("mismatch", index.heading.span, f"{title} does not list {pages[key]}", _REMEDY)


def check_spell_lists(edition: SrdEdition, spells: dict[str, Spell], classes: dict[str, CharacterClass]) -> None:
    for spell_list in dict.fromkeys(spell.spell_list for spell in spells.values()):
        own = {spell.name.casefold(): spell for spell in spells.values() if spell.spell_list == spell_list}
        if spell_list in classes:
            _check_list(edition, edition.page_titled(f"{classes[spell_list].name} Spells"), own)
        elif not edition.failed_entries:
            for spell in own.values():
                heading = edition.page_titled(spell.page).heading
                message = f"no class casts {spell.name}"
                edition.findings.error("mismatch", heading.span, message, "correct its level line")


def _check_list(edition: SrdEdition, index: Page, unlisted: dict[str, Spell]) -> None:
    for section in index.sections:
        level = re.fullmatch(r"(\d)\w\w Level", str(section.heading))
        if not level:
            continue
        for bullet in section.bullets:
            name, reverse = edition.parse_cell(index.title, "spell", bullet, split_title)
            if spell := unlisted.pop(name.casefold(), None):
                page = f"its page ({file_and_line(edition.page_titled(spell.page).heading)})"
                edition.check(name, "its level", bullet, int(level[1]), spell.level, page)
                _, its_reverse = split_title(spell.page)
                edition.check(name, "its reverse", bullet, reverse or "none", its_reverse or "none", page)
            elif not any(unread.partition(" (")[0] == name for unread in edition.failed_entries):
                message = f"{index.title} lists {name}, which no page gives for this list"
                edition.findings.error("mismatch", bullet.span, message, _REMEDY)
    for spell in unlisted.values():
        message = f"{index.title} does not list {spell.name} ({file_and_line(edition.page_titled(spell.page).heading)})"
        edition.findings.error("mismatch", index.heading.span, message, _REMEDY)
