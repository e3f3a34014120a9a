"""Reads class pages: any page with a table that gives a prime requisite."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.extract.tables import read_bracketed_pair, read_xp_tiers
from tenfoot.srd.overrides import ClassNotes
from tenfoot.srd.parse.cell_values import (
    SAVE_LETTERS,
    parse_number,
    parse_number_or_zero,
    parse_number_range,
    require_match,
)
from tenfoot.srd.parse.pages import Page, Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass, ClassLevel
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Ability, Mechanics
from tenfoot_engine.model.rules import Rules

T = TypeVar("T")

SKILLS = {
    "CS": "climb",
    "TR": "treasure_traps",
    "HN": "listen",
    "HS": "hide_in_shadows",
    "MS": "move_silently",
    "OL": "open_locks",
    "PP": "pick_pockets",
}


def read_classes(
    edition: SrdEdition, rules: Rules, equipment: dict[str, Item]
) -> Iterator[tuple[CharacterClass, Text]]:
    for page in edition.pages:
        for table in page.sections[0].tables:
            if "Prime requisite" in (cells := table.by_label()):
                edition.claim(page.heading)
                with edition.reading_entry(page.title):
                    yield _read_class(edition, rules, equipment, page, cells), page.sections[0].heading


def _read_class(
    edition: SrdEdition, rules: Rules, equipment: dict[str, Item], page: Page, cells: dict[str, Text]
) -> CharacterClass:
    name = page.title

    def read(field: str, parser: Callable[[str], T]) -> T:
        if field not in cells:
            raise edition.report_missing(f"the {field} of the {name} class")
        return edition.parse_cell(name, field, cells[field], parser)

    override = edition.overrides.classes.get(slug(name))
    notes = override.use() if override else ClassNotes()
    levels = _read_levels(edition, rules, page, read("Hit Dice", Dice.parse))
    most = read("Maximum level", parse_number)
    edition.check(name, "Maximum level", cells["Maximum level"], most, len(levels), "the progression table")
    primes = tuple(read("Prime requisite", str).lower().split(" and "))
    usable = read("Armour", lambda text: parse_armour(text, equipment))
    usable += read("Weapons", lambda text: parse_weapons(text, equipment))
    return CharacterClass(
        id=slug(name),
        name=name,
        description=" ".join(map(str, page.sections[0].paragraphs[:1])),
        requirements=read("Requirements", parse_requirements),
        prime_requisites=primes,
        xp_tiers=notes.xp_tiers or read_xp_tiers(edition, primes[0]),
        usable=tuple(item_id for item_id in usable if item_id not in notes.cannot_use),
        kit=notes.kit,
        languages=tuple(read("Languages", str).split(", ")),
        levels=levels,
        abilities=_read_abilities(edition, page),
        barred=notes.cannot_use,
        tags=notes.tags,
    )


def parse_requirements(text: str) -> dict[str, int]:
    minimums = (
        require_match(r"minimum (\w+) (\d+)", part, "Minimum CON 9") for part in text.split(",") if part != "None"
    )
    return {minimum[1].lower(): int(minimum[2]) for minimum in minimums}


def parse_armour(text: str, equipment: dict[str, Item]) -> list[str]:
    def allowed(item: Item) -> bool:
        if item.armour and item.armour.ac is None:
            return "including shields" in text
        return text.startswith("Any") or item.name.lower() in text.lower()

    return [item.id for item in equipment.values() if item.armour and allowed(item)]


def parse_weapons(text: str, equipment: dict[str, Item]) -> list[str]:
    """A class is limited to the weapons that the cell names, or to those with a quality that it names."""
    words = slug(text).split("_")
    weapons = [item for item in equipment.values() if item.kind == "weapon"]
    named = [item for item in weapons if item.weapon and {item.id.split("_")[-1], *item.weapon.qualities} & set(words)]
    return [item.id for item in named or weapons]


def _read_levels(edition: SrdEdition, rules: Rules, page: Page, hit_die: Dice) -> tuple[ClassLevel, ...]:
    table = edition.table(f"{page.title} Level Progression")
    skill_tables = [table for table in page.tables() if table.caption.endswith("Skills Chance of Success")]
    skills = {str(row["Level"]): _read_skills(edition, table, row) for table in skill_tables for row in table.records()}
    levels: list[ClassLevel] = []
    for level, row in enumerate(table.records(), 1):
        printed = edition.parse_column(table, row, "Level", parse_number)
        edition.check(table.caption, "Level", row["Level"], printed, level, "its place")
        hp = edition.parse_column(table, row, "HD", lambda text: Dice.parse(text.rstrip("*")))
        edition.check(table.caption, "HD", row["HD"], f"d{hp.sides}", f"d{hit_die.sides}", "the class's Hit Dice")
        xp = edition.parse_column(table, row, "XP", parse_number)
        if levels and xp <= levels[-1].xp:
            edition.check(table.caption, "XP", row["XP"], f"{xp:,}", f"more than {levels[-1].xp:,}", "the level before")
        saves = zip(rules.saves, SAVE_LETTERS, strict=True)
        levels.append(
            ClassLevel(
                level=level,
                xp=xp,
                hp=hp,
                thac0=read_bracketed_pair(edition, table.caption, "THAC0", row["THAC0"]),
                saves={save.id: edition.parse_column(table, row, letter, parse_number) for save, letter in saves},
                mechanics=Mechanics(skills=skills.get(str(level), {})),
                spell_slots=tuple(
                    edition.parse_column(table, row, key, parse_number_or_zero) for key in row if key.isdigit()
                ),
            )
        )
    return tuple(levels)


def _read_skills(edition: SrdEdition, table: Table, row: dict[str, Text]) -> dict[str, Chance]:
    return {skill: edition.parse_column(table, row, column, parse_skill_chance) for column, skill in SKILLS.items()}


def parse_skill_chance(text: str) -> Chance:
    """A percentage, or the faces of a d6 that succeed."""
    return Chance(int(text), 100) if text.isdigit() else Chance(parse_number_range(text)[1], 6)


def _read_abilities(edition: SrdEdition, page: Page) -> tuple[Ability, ...]:
    sections = [section for section in page.sections if section.level == 2]
    return tuple(
        edition.build_ability(
            (page.title,),
            str(section.heading),
            " ".join(map(str, section.paragraphs + section.bullets)),
            section.heading,
        )
        for section in sections
        if not str(section.heading).endswith("Level Progression")
    )
