"""Names for rooms and things, drawn from tables without repeats."""

from collections.abc import Mapping

from tenfoot.generate.random_choices import Rng
from tenfoot_engine.model.tables import TableRow, WeightedTable

DUNGEONS, RELICS, ROOMS, HALLS, CAVES = "dungeon_names", "relics", "room_names", "hall_names", "cave_names"


class NamePicker:
    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self._drawn: set[tuple[str, str]] = set()

    def draw(self, tables: Mapping[str, WeightedTable], table: str, default: str) -> tuple[str, str]:
        """A name and its description. Repeats once the table is used up. If there is no such table, uses `default`."""
        rows = tables[table].rows if table in tables else (TableRow(1, name=default),)
        row = self._rng.stream.pick_row(tuple(row for row in rows if (row.name, row.text) not in self._drawn) or rows)
        self._drawn.add((row.name, row.text))
        return (row.name, row.text) if row.name else (row.text or default, "")
