"""Which columns a listing shows."""

from tenfoot.catalogs.plain import Plain
from tenfoot.lookup import cards
from tenfoot.lookup.facts import COLUMNS, facts
from tenfoot.lookup.grids import Grid


def listing(kind: str, entries: list[Plain], name: str | None, sort: str | None, *, in_full: bool) -> Grid:
    if name is not None and len(entries) == 1 and (odds := cards.odds(entries[0])):
        return odds
    rows = [facts(kind, entry) for entry in entries]
    every = list(dict.fromkeys(field for row in rows for field in row)) or ["id", "name"]
    if in_full:
        return Grid.of(rows, every)
    usual = (
        COLUMNS[kind].split()
        if kind in COLUMNS
        else [each for each in every if each not in ("id", "page", "overrides")]
    )
    usual += ["source"] if "source" in every and "source" not in usual else []
    sorted_by = [field.strip(" -") for field in (sort or "").split(",")]
    return Grid.of(rows, usual + [field for field in sorted_by if field in every and field not in usual])
