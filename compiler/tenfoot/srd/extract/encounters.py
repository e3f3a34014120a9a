"""Reads the dungeon encounter tables, and finds the monsters that tables name."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from tenfoot.srd.catalog.names import monster_names
from tenfoot.srd.edition import SrdEdition, UnreadableError, file_and_line
from tenfoot.srd.parse.cell_values import count_faces, require_match
from tenfoot.srd.parse.pages import Table, Text
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import NpcParty
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.tables import EncounterTable, TableRow


class MonsterNameResolver:
    """Resolves a name in a table cell to monster ids, using the monsters' names and the `cell_names` overrides."""

    def __init__(self, edition: SrdEdition, monsters: dict[str, Monster]) -> None:
        self._edition = edition
        self._names = monster_names(list(monsters.values()))

    def find(self, name: str) -> tuple[str, ...] | None:
        override = self._edition.overrides.cell_names.get(name)
        if not override:
            return self._names.find(name)
        found = {block: self._names.find(block) or () for block in override.use().monsters}
        for block in (block for block in found if not found[block] and not self._edition.failed_entries):
            message = f"there is no monster `{block}`"
            self._edition.findings.error("unknown-reference", override.span, message, self._names.suggest(block))
        return tuple(each for ids in found.values() for each in ids)

    def resolve(self, name: str) -> tuple[str, ...]:
        """Raises ValueError for an unknown name, unless it may belong to an entry that already failed."""
        ids = self.find(name)
        words = set(slug(name).split("_"))
        if ids is None and all(words.isdisjoint(slug(each).split("_")) for each in self._edition.failed_entries):
            raise ValueError(self._names.suggest(name) or "no monster has that name")
        return ids or ()

    def override_reasons(self, name: str) -> list[str]:
        override = self._edition.overrides.cell_names.get(name)
        return [f"`{name}`: {override.value.reason}"] if override else []


def read_encounter_tables(
    edition: SrdEdition, monsters: dict[str, Monster], parties: dict[str, NpcParty]
) -> Iterator[tuple[EncounterTable, Text]]:
    reader = _EncounterRowReader(edition, monsters, parties)
    for table in (table for page in edition.pages for table in page.tables()):
        if table.caption.startswith("Dungeon Encounter By Level"):
            for heading in table.header[1:]:
                name = str(heading)
                level = edition.parse_cell(table.caption, "level", heading, parse_first_level)
                rows = tuple(reader.rows(table, name))
                applied = edition.applied_errata(table.caption, name)
                yield EncounterTable(slug(name), name, level, rows, overrides=applied), heading


def parse_first_level(text: str) -> int:
    return int(require_match(r"Level (\d+)\D?\d*", text, "Level 4–5")[1])


class _EncounterRowReader:
    def __init__(self, edition: SrdEdition, monsters: dict[str, Monster], parties: dict[str, NpcParty]) -> None:
        self._edition = edition
        self._monsters = monsters
        self._parties = parties
        self._names = MonsterNameResolver(edition, monsters)

    def rows(self, table: Table, column: str) -> Iterator[TableRow]:
        for record in table.records():
            with suppress(UnreadableError):
                weight = self._edition.parse_column(table, record, "d20", count_faces)
                row, count = self._edition.parse_column(table, record, column, partial(self._row, weight))
                self._check_count(table, column, record[column], row, count)
                yield row

    def _row(self, weight: int, text: str) -> tuple[TableRow, Dice]:
        name, hit_dice, printed = require_match(r"(.+?)(?: (\S+)HD)? \((.+)\)", text, "Goblin (2d4)").groups()
        count = Dice.parse(printed)
        if slug(name) in self._parties:
            return TableRow(weight, adventurers=slug(name)), count
        ids = self._names.resolve(name)
        if hit_dice:
            dice = Dice.parse(hit_dice)
            ids = tuple(each for each in ids if dice.lowest <= self._monsters[each].hit_dice.count <= dice.highest)
            if len(ids) != dice.highest - dice.lowest + 1 and not self._edition.failed_entries:
                raise ValueError(f"the {name} does not come with each of these Hit Dice")
        return TableRow(weight, (MonsterGroupSpec(ids, count),) if ids else ()), count

    def _check_count(self, table: Table, column: str, cell: Text, row: TableRow, count: Dice) -> None:
        usual: Dice | None
        if row.adventurers:
            usual, page = self._parties[row.adventurers].groups[0].count, self._parties[row.adventurers].page
        elif row.bands:
            monster = self._monsters[row.bands[0].monsters[0]]
            usual, page = monster.appearing, monster.page
        else:
            return
        basis = f"the number appearing ({file_and_line(self._edition.page_titled(page).heading)})"
        self._edition.check(table.caption, column, cell, count, usual or 0, basis)
