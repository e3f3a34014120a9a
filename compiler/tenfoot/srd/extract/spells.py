"""Reads spell pages: any page that opens with a level line."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.encounters import MonsterNameResolver
from tenfoot.srd.extract.monsters import MonsterReferenceData, StatBlockReader
from tenfoot.srd.overrides import SpellNotes
from tenfoot.srd.parse.cell_values import require_match
from tenfoot.srd.parse.one_line_block import is_one_line_block, split_one_line_block
from tenfoot.srd.parse.pages import Page, Text, sections_text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.mechanics import SupportLevel
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.spells import DEFAULT_USES, ReversedSpell, Spell
from tenfoot_engine.model.targeting import Use

_LEVEL_LINE = re.compile(r"(\d)(?:st|nd|rd|th) Level ([\w -]+) Spell")
_TITLE = r"([^()]+?)(?: \((?![A-Z]{1,2}\))([^()]+)\))?(?: \([A-Z]{1,2}\))?"
_OPEN_ENDED = r"(?:Instant|Permanent|Concentration|Special|Until|One|Indefinite)\b.*"
_UNIT = "(?:round|turn|day)"
_DURATION = rf"(\S+ {_UNIT})s?(?: \+ ?(\d+)(?: {_UNIT}s?)? per level|( per level)| or turns| / .+)?"
_RANGE = r"(?:(\d+)([’']| ?ft\.?| feet| yards)(?: around the caster)?)?(?: ?\+?(\d+)[’'] per level)?"


def spell_list_initials(spell_list: str) -> str:
    """`C` or `MU`."""
    return "".join(word[0] for word in spell_list.split("_")).upper()


def census_name(spell: Spell) -> str:
    """The spell's name, with the list's initials added if it is on two lists."""
    return spell.name if spell.id == slug(spell.name) else f"{spell.name} ({spell_list_initials(spell.spell_list)})"


def split_title(title: str) -> tuple[str, str]:
    """The spell's name, and its reversed form's."""
    found = require_match(_TITLE, title, "Light (Darkness)")
    return found[1], found[2] or ""


def read_spells(
    edition: SrdEdition, references: MonsterReferenceData, monsters: dict[str, Monster]
) -> Iterator[tuple[Spell, Text]]:
    lines = {page: found for page in edition.pages if (found := _level_line(page))}
    names = MonsterNameResolver(edition, monsters)
    named = Counter(page.title.partition(" (")[0] for page in lines)
    for page, line in lines.items():
        edition.claim(page.heading)
        name, spell_list = page.title.partition(" (")[0], slug(line[2])
        # Keep the initials even if the other list's page is missing, so that only the missing page is reported.
        dual = named[name] > 1 or (
            page.title.endswith(f"({spell_list_initials(spell_list)})") and slug(name) not in monsters
        )
        spell_id = slug(f"{name} {spell_list_initials(spell_list)}" if dual else name)
        with edition.reading_entry(name):
            spell = _read_spell(edition, page, spell_id, spell_list, int(line[1]))
            yield replace(spell, creatures=tuple(_read_creatures(edition, page, references, names))), page.heading


def _read_creatures(
    edition: SrdEdition, page: Page, references: MonsterReferenceData, names: MonsterNameResolver
) -> Iterator[Monster]:
    """Creatures from the page's one-line stat blocks, other than existing monsters."""
    for section in page.sections:
        for text in filter(is_one_line_block, section.texts()):
            if not names.find(str(section.heading)):
                yield from StatBlockReader(
                    edition, references, page, section, split_one_line_block(text), whole=False
                ).read_variants()


def _level_line(page: Page) -> re.Match[str] | None:
    opening = page.sections[0].paragraphs[:1]
    return _LEVEL_LINE.fullmatch(str(opening[0])) if opening and opening[0].markdown.startswith(("*", "_")) else None


def _read_spell(edition: SrdEdition, page: Page, spell_id: str, spell_list: str, level: int) -> Spell:
    name, reverse = edition.parse_cell(page.title, "its title", page.heading, split_title)
    labelled = {text.split_label()[0]: text for text in reversed(page.sections[0].paragraphs)}
    for label in ("Duration", "Range"):
        if label not in labelled:
            raise edition.report_unreadable(
                page.heading, f"{name} has no {label}", f"add a line like `**{label}:** ...`"
            )
    duration, lasts, lasts_per_level = edition.parse_cell(name, "Duration", labelled["Duration"], parse_duration)
    reach, feet, feet_per_level = edition.parse_cell(name, "Range", labelled["Range"], parse_range)
    figures = [page.sections[0].paragraphs[0], labelled["Range"]]  # which are left out of the description
    if duration != "Indefinite":
        figures.append(labelled["Duration"])

    heads = [section for section in page.sections if str(section.heading).startswith("Reversed:")]
    edition.check(
        name,
        "its title",
        page.heading,
        _describe_reversible(bool(reverse)),
        _describe_reversible(bool(heads)),
        "the page",
    )
    reversed_sections = page.with_subsections(heads[0]) if heads else []
    description = sections_text([section for section in page.sections if section not in reversed_sections], figures)

    override = edition.overrides.spells.get(spell_id)
    notes = override.use() if override else SpellNotes()
    uses, reversal = notes.uses or DEFAULT_USES, None
    if heads:
        reversal = ReversedSpell(
            str(heads[0].heading).partition(": ")[2], sections_text(reversed_sections), notes.reversed or DEFAULT_USES
        )
    if override:
        checker = edition.override_checker(override)
        checker.check(uses, f"{description} {labelled['Duration']} {labelled['Range']}", page.heading, name)
        if reversal:
            # A reversed form with no numbers of its own is checked against the normal form's text.
            text = reversal.description if re.search(r"\d", reversal.description) else description
            checker.check(reversal.uses, text, heads[0].heading, reverse)
    return Spell(
        id=spell_id,
        name=name,
        spell_list=spell_list,
        level=level,
        duration=duration,
        range=reach,
        description=description,
        support="flavour" if notes.flavour else spell_support(uses, reversal),
        lasts=lasts,
        lasts_per_level=lasts_per_level,
        feet=feet,
        feet_per_level=feet_per_level,
        uses=uses,
        reversed=reversal,
        why_referee=notes.referee,
    )


def _describe_reversible(reversible: bool) -> str:
    return "having a reversed form" if reversible else "having no reversed form"


def spell_support(uses: tuple[Use, ...], reversal: ReversedSpell | None) -> SupportLevel:
    """A spell is left to the referee if any of its modes is, in either form."""
    modes = uses + reversal.uses if reversal else uses
    return "automated" if all(use.effects for use in modes) else "referee"


def parse_duration(line: str) -> tuple[str, Duration | None, int]:
    """The printed text, the parsed duration, and the extra duration per level."""
    text = line.partition(": ")[2]
    if text.endswith("."):  # a sentence, which stays in the description
        return "Indefinite", None, 0
    if re.fullmatch(_OPEN_ENDED, text):
        return text, None, 0
    found = require_match(_DURATION, text, "6 turns +1 per level")
    lasts = Duration.parse(found[1])
    if found[3]:
        return text, replace(lasts, amount=Dice.fixed(0)), lasts.amount.lowest
    return text, lasts, int(found[2] or 0)


def parse_range(line: str) -> tuple[str, int, int]:
    """The printed text, the range in feet, and the extra feet per level."""
    text = line.partition(": ")[2]
    if re.fullmatch(r"\D*(?:[Cc]aster|[Tt]ouch|Self)\D*", text):
        return "Touch" if "touch" in text.lower() else text, 0, 0
    found = require_match(_RANGE, text or "?", "120’")
    return text, int(found[1] or 0) * (3 if found[2] == " yards" else 1), int(found[3] or 0)
