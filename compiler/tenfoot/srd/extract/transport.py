"""Reads mounts, land vehicles and vessels."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from tenfoot.srd.catalog.reference_tables import Vehicle
from tenfoot.srd.edition import SrdEdition, UnreadableError, file_and_line
from tenfoot.srd.extract.encounters import MonsterNameResolver
from tenfoot.srd.extract.tables import read_bracketed_pair
from tenfoot.srd.parse import stat_cells
from tenfoot.srd.parse.cell_values import (
    DASHES,
    DICE,
    parse_movement_rates,
    parse_number,
    parse_number_or_zero,
    parse_number_range,
    parse_yes_no,
    require_match,
    require_search,
)
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot.srd.parse.prose_quantities import quantities_in
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.wilderness import Mount, Propulsion, TravelSpeed, Vessel

T = TypeVar("T")

_MILES_PER_DAY_DIVISOR = 5  # divides feet per turn to give miles per day
_ENCOUNTER_RATE_DIVISOR = 3
_REFIT_COST_FACTOR = 4 / 3  # refitting a sailing ship as a warship or transport adds a third to its cost


class _RowReader:
    """Reads one table row, or the merged rows that have the same name in several tables."""

    def __init__(self, edition: SrdEdition, table: Table, row: Row) -> None:
        self.edition, self.table, self.row = edition, table, row
        self.heading = next(iter(row.values()))
        self.name = str(self.heading)

    def read(self, column: str, parser: Callable[[str], T]) -> T:
        return self.edition.parse_cell(self.name, column, self.edition.cell(self.table, self.row, column), parser)

    def check(self, column: str, printed: object, derived: object, basis: str) -> None:
        self.edition.check(self.name, column, self.row[column], printed, derived, basis)

    def read_speed(self, miles_column: str, rate_column: str) -> TravelSpeed:
        miles, (feet, encounter) = self.read(miles_column, parse_number), self.read(rate_column, parse_movement_rates)
        self.check(miles_column, miles, feet // _MILES_PER_DAY_DIVISOR, f"a rate of {feet}’")
        self.check(rate_column, f"{encounter}’", f"{feet // _ENCOUNTER_RATE_DIVISOR}’", f"a base rate of {feet}’")
        return TravelSpeed(miles, feet, encounter)


def _row_readers(edition: SrdEdition, caption: str) -> list[_RowReader]:
    table = edition.table(caption)
    return [_RowReader(edition, table, row) for row in table.records()]


def read_mounts(
    edition: SrdEdition, names: MonsterNameResolver, monsters: dict[str, Monster]
) -> Iterator[tuple[Mount, Text]]:
    for entry in _row_readers(edition, "Animals of Burden"):
        with edition.reading_entry(entry.name):
            ids = entry.read("Animal", names.resolve)
            if not ids:
                raise UnreadableError
            yield _read_mount(entry, monsters[ids[0]]), entry.heading


def _read_mount(entry: _RowReader, monster: Monster) -> Mount:
    light, laden = (
        entry.read_speed("Miles per Day", "Movement Rate"),
        entry.read_speed("Miles per Day 2", "Movement Rate 2"),
    )
    load, most = entry.read("Max Load (Coins)", parse_number), entry.read("Max Load (Coins) 2", parse_number)
    page = f"the {monster.name}'s page ({file_and_line(entry.edition.page_titled(monster.page).heading)})"
    entry.check("Movement Rate", light.feet, monster.movement[0].feet, page)
    entry.check("Movement Rate 2", laden.feet, light.feet // 2, "half of its unencumbered rate")
    entry.check("Max Load (Coins) 2", most, 2 * load, "twice its unencumbered load")
    for carried in (ability.text for ability in monster.abilities if ability.id == "carry_loads"):
        if not {str(load), str(most)} <= quantities_in(carried):
            entry.check("Max Load (Coins)", f"{load:,} and {most:,}", "other loads", page)
    return Mount(
        slug(entry.name), entry.name, monster.id, entry.read("Cost (gp)", parse_number), light, load, laden, most
    )


def read_vehicles(edition: SrdEdition) -> Iterator[tuple[Vehicle, Text]]:
    notes = {text.split_label()[0]: text for text in edition.page_with_table("Land Vehicles")[0].texts()}
    for entry in _row_readers(edition, "Land Vehicles"):
        with edition.reading_entry(entry.name):
            note = notes.get(entry.name, entry.heading)
            vehicle = Vehicle(
                id=slug(entry.name),
                name=entry.name,
                cost=entry.read("Cost (gp)", parse_number),
                pace=entry.read_speed("Miles per Day", "Movement Rate"),
                animals=entry.read("Minimum Animals", str),
                load=entry.read("Max Load (Coins)", parse_number),
                extra_animals=entry.read("Extra Animals", str),
                most_load=entry.read("Max Load (Coins) 2", parse_number),
                ac=edition.parse_cell(entry.name, "AC", note, stat_cells.parse_bracketed_pairs)[0][0],
                hull=edition.parse_cell(
                    entry.name, "hull points", note, lambda text: Dice.parse(require_search(DICE, text, "1d4"))
                ),
            )
            yield vehicle, entry.heading


def read_vessels(edition: SrdEdition) -> Iterator[tuple[Vessel, Text]]:
    listed = [
        each for caption in ("Seaworthy Vessels", "Unseaworthy Vessels") for each in _row_readers(edition, caption)
    ]
    for caption in ("Vessel Movement and Crew", "Vessel Combat Stats"):
        rows = {other.name.replace("trans.", "transport"): other for other in _row_readers(edition, caption)}
        for entry in listed:
            if entry.name not in rows:
                raise edition.report_unreadable(entry.heading, f"{caption} has no row for the {entry.name}")
            entry.row = rows.pop(entry.name).row | entry.row
        for other in rows.values():
            edition.report_unreadable(other.heading, f"no list of vessels has the {other.name}")
    by_name = {entry.name: entry for entry in listed}
    for entry in listed:
        with edition.reading_entry(entry.name):
            vessel = _read_vessel(entry)
            hull = by_name.get(re.sub("^(Warship|Troop transport)", "Sailing ship", entry.name), entry)
            if hull is not entry:
                derived = round(hull.read("Cost (gp)", parse_number) * _REFIT_COST_FACTOR)
                entry.check("Cost (gp)", vessel.cost, derived, f"a refitted {hull.name.lower()}")
            yield vessel, entry.heading


def _read_vessel(entry: _RowReader) -> Vessel:
    def propulsion(suffix: str) -> Propulsion | None:
        if entry.read(f"Req. Crew{suffix}", str) in DASHES:
            return None
        return Propulsion(
            entry.read(f"Req. Crew{suffix}", _parse_leading_number),
            entry.read_speed(f"Miles/Day{suffix}", f"Movement Rate{suffix}"),
        )

    return Vessel(
        id=slug(entry.name),
        name=entry.name,
        seaworthy=entry.table.caption.startswith("Seaworthy"),
        cost=entry.read("Cost (gp)", _parse_leading_number) or None,
        cargo=entry.read("Cargo Capacity (Coins)", _parse_leading_number),
        by_area="per square" in entry.read("Cargo Capacity (Coins)", str),
        usage=entry.read("Usage", str),
        length=entry.read("Length", str),
        beam=entry.read("Beam", str),
        draft=entry.read("Draft", str),
        captain=entry.read("Requires Captain?", parse_yes_no),
        rowed=propulsion(""),
        sailed=propulsion(" 2"),
        mercenaries=entry.read("Maximum Mercenaries", _parse_leading_number),
        ac=read_bracketed_pair(
            entry.edition, entry.name, "AC", entry.edition.cell(entry.table, entry.row, "Armour Class")
        ),
        hull=entry.read("Hull Points", lambda text: parse_number_range(text.partition(" per ")[0])),
        ram=entry.read("Ram?", lambda text: "No" if text in DASHES else text),
        catapults=entry.read("Catapults?", lambda text: parse_number_or_zero(text.removeprefix("Up to "))),
    )


def _parse_leading_number(text: str) -> int:
    """Parse a number, ignoring footnote asterisks and a unit of area."""
    return parse_number_or_zero(require_match(r"(.+?)(?:\*+|(?:gp)? per square foot)?", text, "1,000")[1])
