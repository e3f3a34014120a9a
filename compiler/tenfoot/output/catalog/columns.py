"""Which columns a listing shows."""

from tenfoot.output.catalog.facts import facts
from tenfoot.output.catalog.tables import Grid
from tenfoot.output.text import notation
from tenfoot.srd.catalog.files import Plain

# What a terminal has room for. A kind that is not here shows all its facts.
_COLUMNS = {
    "attributes": "id name",
    "classes": "name hd levels prime_requisites requirements languages",
    "conditions": "id name mechanics",
    "encounter-tables": "name from_level size",
    "equipment": "name kind cost lot weight damage ac qualities",
    "magic-items": "name category support",
    "magic-tables": "id name weights size",
    "monsters": "name ac hd hp attacks thac0 morale xp",
    "npc-parties": "name members magic_per_level mounted",
    "random-tables": "name dice size",
    "spells": "name class level duration range reversed support",
    "sword-powers": "name kind weight support",
    "terrains": "name size",
    "turning": "name 1 2 2* 3 4 5 6 7-9",
    "vessels": "name seaworthy cost cargo ac hull mercenaries",
    "weighted-tables": "id name size",
    "wilderness-tables": "name size",
}


def listing(
    kind: str, entries: list[Plain], name: str | None, sort: str | None, idle: tuple[str, ...], *, in_full: bool
) -> Grid:
    if name is not None and len(entries) == 1 and (rolled := odds(entries[0])):
        return rolled
    rows = [facts(kind, entry) for entry in entries]
    every = list(dict.fromkeys(field for row in rows for field in row)) or ["id", "name"]
    if in_full:
        return Grid.of(rows, every)
    if kind in _COLUMNS:
        usual = [each for each in _COLUMNS[kind].split() if each not in idle]
    else:
        usual = [each for each in every if each not in ("id", "page", "overrides")]
    if "source" in every and "source" not in usual:
        usual.append("source")
    sorted_by = [field.strip(" -") for field in (sort or "").split(",")]
    return Grid.of(rows, usual + [field for field in sorted_by if field in every and field not in usual])


def odds(table: Plain) -> Grid | None:
    """The rows of a random table, once their shares have been worked out."""
    if "rows" not in table:
        return None
    return Grid.of(
        [
            {
                "roll": row.get("roll"),
                "result": notation.result(row),
                "levels": notation.depths(row),
                "weight": notation.weight(row),
            }
            | {name: f"{share:.1%}" for name, share in (row.get("shares") or {"share": row["share"]}).items()}
            for row in table["rows"]
        ]
    )
