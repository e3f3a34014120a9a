"""Which columns a listing shows."""

from tenfoot.output.catalog.facts import flatten_entry
from tenfoot.output.catalog.tables import Grid
from tenfoot.output.text import notation
from tenfoot.srd.catalog.files import JsonObject

# The columns that fit in a terminal. A kind that is not listed shows all its fields.
_COLUMNS = {
    "attributes": "id name",
    "classes": "name hd levels prime_requisites requirements languages",
    "conditions": "id name mechanics",
    "encounter-tables": "name from_level size",
    "equipment": "name kind cost lot weight damage ac qualities",
    "magic-items": "name category support",
    "magic-tables": "id name weights size",
    "monsters": "name ac hd hp attacks thac0 morale xp rating",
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


def build_listing(
    kind: str,
    entries: list[JsonObject],
    name: str | None,
    sort: str | None,
    unused_stats: tuple[str, ...],
    *,
    in_full: bool,
) -> Grid:
    if name is not None and len(entries) == 1 and (rolled := odds_grid(entries[0])):
        return rolled
    rows = [flatten_entry(kind, entry) for entry in entries]
    all_columns = list(dict.fromkeys(field for row in rows for field in row)) or ["id", "name"]
    if in_full:
        return Grid.of(rows, all_columns)
    if kind in _COLUMNS:
        default_columns = [each for each in _COLUMNS[kind].split() if each not in unused_stats]
    else:
        default_columns = [each for each in all_columns if each not in ("id", "page", "overrides")]
    if "source" in all_columns and "source" not in default_columns:
        default_columns.append("source")
    sorted_by = [field.strip(" -") for field in (sort or "").split(",")]
    return Grid.of(
        rows, default_columns + [field for field in sorted_by if field in all_columns and field not in default_columns]
    )


def odds_grid(table: JsonObject) -> Grid | None:
    """The rows of a random table with their probabilities, which `with_probabilities` must have added."""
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
