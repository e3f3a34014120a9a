"""Names for rooms and things, drawn from tables without repeats."""

from collections.abc import Mapping

from tenfoot.generate.random_choices import Luck
from tenfoot_engine.model.tables import TableRow, WeightedTable

DUNGEONS, RELICS, ROOMS, HALLS, CAVES = "dungeon_names", "relics", "room_names", "hall_names", "cave_names"


class Namer:
    def __init__(self, luck: Luck) -> None:
        self._luck = luck
        self._drawn: set[tuple[str, str]] = set()

    def draw(self, tables: Mapping[str, WeightedTable], table: str, plain: str) -> tuple[str, str]:
        """A name and its description. A table that has run out starts again, and without one the name is `plain`."""
        every = tables[table].rows if table in tables else (TableRow(1, name=plain),)
        row = self._luck.stream.row(tuple(row for row in every if (row.name, row.text) not in self._drawn) or every)
        self._drawn.add((row.name, row.text))
        return (row.name, row.text) if row.name else (row.text or plain, "")
