"""Reads the dungeon encounter tables."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tenfoot.reading.names import Names, slug
from tenfoot.rulebook.edition import Edition, UnreadableError
from tenfoot.rulebook.figures import faces, matched
from tenfoot.rulebook.pages import Table, Text
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import Band, EncounterRow, EncounterTable, Monster

_ADVENTURERS = ("Basic Adventurers", "Expert Adventurers")


def monster_names(monsters: list[Monster], names: Names[tuple[str, ...]] | None = None) -> Names[tuple[str, ...]]:
    """A packed block's name stands for all of its variants."""
    names = names or Names()
    blocks: dict[str, list[str]] = {}
    for monster in monsters:
        names.add((monster.id,), monster.name, monster.id)
        for name in (monster.block, *monster.aliases):
            blocks.setdefault(name, []).append(monster.id)
    for name, ids in blocks.items():
        names.add(tuple(ids), name)
    return names


def read_encounter_tables(edition: Edition, monsters: dict[str, Monster]) -> Iterator[tuple[EncounterTable, Text]]:
    names = monster_names(list(monsters.values()))
    for table in (table for page in edition.pages for table in page.tables()):
        if table.caption.startswith("Dungeon Encounter By Level"):
            edition.check_covers(table, "d20", Dice(1, 20))
            for heading in table.rows[0][1:]:
                name = str(heading)
                level = edition.read(table.caption, "level", heading, _first_level)
                rows = tuple(_rows(edition, table, name, names, monsters))
                yield EncounterTable(slug(name), name, level, rows), heading


def _first_level(text: str) -> int:
    return int(matched(r"Level (\d+)\D?\d*", text, "Level 4–5")[1])


def _rows(
    edition: Edition, table: Table, column: str, names: Names[tuple[str, ...]], monsters: dict[str, Monster]
) -> Iterator[EncounterRow]:
    def row_of(weight: int, text: str) -> EncounterRow:
        name, hit_dice, count = matched(r"(.+?)(?: (\S+)HD)? \((.+)\)", text, "Goblin (2d4)").groups()
        if name in _ADVENTURERS:
            return EncounterRow(weight, adventurers=name)
        ids = names.find(name)
        if ids is None and edition.unread:
            return EncounterRow(weight)  # its page has a fault of its own
        if ids is None:
            raise ValueError(names.suggest(name) or "no monster has that name")
        if hit_dice:
            dice = Dice.parse(hit_dice)
            ids = tuple(each for each in ids if dice.lowest <= monsters[each].hit_dice.count <= dice.highest)
        return EncounterRow(weight, (Band(ids, Dice.parse(count)),))

    for record in table.records():
        with suppress(UnreadableError):
            weight = edition.row(table, record, "d20", faces)
            yield edition.row(table, record, column, partial(row_of, weight))
