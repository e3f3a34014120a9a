"""Reads mounts, land vehicles and vessels."""

import re
from collections.abc import Callable, Iterator
from typing import TypeVar

from tenfoot.srd.catalog.reference_tables import Mount, Pace, Propulsion, Vehicle, Vessel
from tenfoot.srd.edition import Edition, UnreadableError, where
from tenfoot.srd.extract.encounters import CellNames
from tenfoot.srd.extract.tables import read_pair
from tenfoot.srd.parse import stat_cells
from tenfoot.srd.parse.figures import DASHES, DICE, first, matched, number, number_or_nothing, pace, span_of, yes_or_no
from tenfoot.srd.parse.pages import Row, Table, Text
from tenfoot.srd.parse.prose_figures import figures_in
from tenfoot.syntax.names import slug
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Monster

T = TypeVar("T")

_FEET_TO_MILES = 5  # divides feet per turn to give miles per day
_ENCOUNTER_PACE = 3
_REFIT = 4 / 3  # refitting a sailing ship as a warship or transport adds a third to its cost


class _Entry:
    """Reads one table row, or the merged rows that have the same name in several tables."""

    def __init__(self, edition: Edition, table: Table, row: Row) -> None:
        self.edition, self.table, self.row = edition, table, row
        self.heading = next(iter(row.values()))
        self.name = str(self.heading)

    def read(self, column: str, parser: Callable[[str], T]) -> T:
        return self.edition.read(self.name, column, self.edition.cell(self.table, self.row, column), parser)

    def check(self, column: str, printed: object, derived: object, basis: str) -> None:
        self.edition.check(self.name, column, self.row[column], printed, derived, basis)

    def pace(self, miles_column: str, rate_column: str) -> Pace:
        miles, (feet, encounter) = self.read(miles_column, number), self.read(rate_column, pace)
        self.check(miles_column, miles, feet // _FEET_TO_MILES, f"a rate of {feet}’")
        self.check(rate_column, f"{encounter}’", f"{feet // _ENCOUNTER_PACE}’", f"a base rate of {feet}’")
        return Pace(miles, feet, encounter)


def _entries(edition: Edition, caption: str) -> list[_Entry]:
    table = edition.table(caption)
    return [_Entry(edition, table, row) for row in table.records()]


def read_mounts(edition: Edition, names: CellNames, monsters: dict[str, Monster]) -> Iterator[tuple[Mount, Text]]:
    for entry in _entries(edition, "Animals of Burden"):
        with edition.entry(entry.name):
            ids = entry.read("Animal", names.resolve)
            if not ids:
                raise UnreadableError
            yield _mount(entry, monsters[ids[0]]), entry.heading


def _mount(entry: _Entry, monster: Monster) -> Mount:
    light, laden = entry.pace("Miles per Day", "Movement Rate"), entry.pace("Miles per Day 2", "Movement Rate 2")
    load, most = entry.read("Max Load (Coins)", number), entry.read("Max Load (Coins) 2", number)
    page = f"the {monster.name}'s page ({where(entry.edition.titled(monster.page).heading)})"
    entry.check("Movement Rate", light.feet, monster.movement[0].feet, page)
    entry.check("Movement Rate 2", laden.feet, light.feet // 2, "half of its unencumbered rate")
    entry.check("Max Load (Coins) 2", most, 2 * load, "twice its unencumbered load")
    for carried in (ability.text for ability in monster.abilities if ability.id == "carry_loads"):
        if not {str(load), str(most)} <= figures_in(carried):
            entry.check("Max Load (Coins)", f"{load:,} and {most:,}", "other loads", page)
    return Mount(slug(entry.name), entry.name, monster.id, entry.read("Cost (gp)", number), light, load, laden, most)


def read_vehicles(edition: Edition) -> Iterator[tuple[Vehicle, Text]]:
    notes = {text.labelled()[0]: text for text in edition.page_with("Land Vehicles")[0].texts()}
    for entry in _entries(edition, "Land Vehicles"):
        with edition.entry(entry.name):
            note = notes.get(entry.name, entry.heading)
            vehicle = Vehicle(
                id=slug(entry.name),
                name=entry.name,
                cost=entry.read("Cost (gp)", number),
                pace=entry.pace("Miles per Day", "Movement Rate"),
                animals=entry.read("Minimum Animals", str),
                load=entry.read("Max Load (Coins)", number),
                extra_animals=entry.read("Extra Animals", str),
                most_load=entry.read("Max Load (Coins) 2", number),
                ac=edition.read(entry.name, "AC", note, stat_cells.pairs)[0][0],
                hull=edition.read(entry.name, "hull points", note, lambda text: Dice.parse(first(DICE, text, "1d4"))),
            )
            yield vehicle, entry.heading


def read_vessels(edition: Edition) -> Iterator[tuple[Vessel, Text]]:
    listed = [each for caption in ("Seaworthy Vessels", "Unseaworthy Vessels") for each in _entries(edition, caption)]
    for caption in ("Vessel Movement and Crew", "Vessel Combat Stats"):
        rows = {other.name.replace("trans.", "transport"): other for other in _entries(edition, caption)}
        for entry in listed:
            if entry.name not in rows:
                raise edition.fault(entry.heading, f"{caption} has no row for the {entry.name}")
            entry.row = rows.pop(entry.name).row | entry.row
        for other in rows.values():
            edition.fault(other.heading, f"no list of vessels has the {other.name}")
    by_name = {entry.name: entry for entry in listed}
    for entry in listed:
        with edition.entry(entry.name):
            vessel = _vessel(entry)
            hull = by_name.get(re.sub("^(Warship|Troop transport)", "Sailing ship", entry.name), entry)
            if hull is not entry:
                derived = round(hull.read("Cost (gp)", number) * _REFIT)
                entry.check("Cost (gp)", vessel.cost, derived, f"a refitted {hull.name.lower()}")
            yield vessel, entry.heading


def _vessel(entry: _Entry) -> Vessel:
    def propulsion(suffix: str) -> Propulsion | None:
        if entry.read(f"Req. Crew{suffix}", str) in DASHES:
            return None
        return Propulsion(
            entry.read(f"Req. Crew{suffix}", _leading), entry.pace(f"Miles/Day{suffix}", f"Movement Rate{suffix}")
        )

    return Vessel(
        id=slug(entry.name),
        name=entry.name,
        seaworthy=entry.table.caption.startswith("Seaworthy"),
        cost=entry.read("Cost (gp)", _leading) or None,
        cargo=entry.read("Cargo Capacity (Coins)", _leading),
        by_area="per square" in entry.read("Cargo Capacity (Coins)", str),
        usage=entry.read("Usage", str),
        length=entry.read("Length", str),
        beam=entry.read("Beam", str),
        draft=entry.read("Draft", str),
        captain=entry.read("Requires Captain?", yes_or_no),
        rowed=propulsion(""),
        sailed=propulsion(" 2"),
        mercenaries=entry.read("Maximum Mercenaries", _leading),
        ac=read_pair(entry.edition, entry.name, "AC", entry.edition.cell(entry.table, entry.row, "Armour Class")),
        hull=entry.read("Hull Points", lambda text: span_of(text.partition(" per ")[0])),
        ram=entry.read("Ram?", lambda text: "No" if text in DASHES else text),
        catapults=entry.read("Catapults?", lambda text: number_or_nothing(text.removeprefix("Up to "))),
    )


def _leading(text: str) -> int:
    """Parse a number, ignoring footnote asterisks and a unit of area."""
    return number_or_nothing(matched(r"(.+?)(?:\*+|(?:gp)? per square foot)?", text, "1,000")[1])
