"""The probability of each row of a random table."""

from tenfoot.srd.catalog.files import JsonObject
from tenfoot.syntax.findings import UsageError

_TIERS = ("basic", "expert")


def tables_for_depth(kind: str, entries: list[JsonObject], depth: int) -> list[JsonObject]:
    """Among tables with a `from_level`, picks the one for this depth. Other tables are returned whole."""
    if entries and not any("rows" in entry or "from_level" in entry for entry in entries):
        raise UsageError(
            f"--depth is for tables, and {kind} have no rows: try `tenfoot catalog bestiary --depth {depth}`"
        )
    begun = [entry for entry in entries if entry.get("from_level", depth + 1) <= depth]
    return [max(begun, key=lambda entry: entry["from_level"])] if begun else entries


def with_probabilities(entry: JsonObject, tables: dict[str, JsonObject], depth: int) -> JsonObject:
    """Adds each row's probability (0 to 1) at the given depth. `tables` are the tables that it may roll on."""
    rows = entry.get("rows")
    if not rows:
        return entry
    if "weights" not in rows[0]:
        weights = [row["weight"] if _can_be_rolled(row, tables, depth) else 0 for row in rows]
        shared = [row | {"share": weight / (sum(weights) or 1)} for row, weight in zip(rows, weights, strict=True)]
        return entry | {"rows": shared}
    totals = [sum(column) for column in zip(*(row["weights"] for row in rows), strict=True)]
    shares = ({tier: n / total for tier, n, total in zip(_TIERS, row["weights"], totals, strict=False)} for row in rows)
    return entry | {"rows": [row | {"shares": each} for row, each in zip(rows, shares, strict=True)]}


def _can_be_rolled(row: JsonObject, tables: dict[str, JsonObject], depth: int) -> bool:
    """The same rule as in `level_tables.rows_at_depth`, applied to plain data."""

    def is_empty(lot: JsonObject) -> bool:
        return lot.get("table") in tables and not any(
            _can_be_rolled(each, tables, depth) for each in tables[lot["table"]]["rows"]
        )

    lots = row.get("lots", ())
    return row.get("min_depth", 1) <= depth <= row.get("max_depth", depth) and not (lots and all(map(is_empty, lots)))
