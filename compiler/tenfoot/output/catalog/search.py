"""Finds entries in a catalog."""

from tenfoot.output.catalog import queries
from tenfoot.output.catalog.facts import flatten_entry
from tenfoot.srd.catalog.files import JsonObject
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.names import NameIndex, slug


def find_by_name(kind: str, entries: list[JsonObject], asked: str) -> list[JsonObject]:
    """A name can match several entries: a stat block's variants, a page's monsters, or a spell on two lists."""
    fields = ["id", "name", "block", "aliases", "reversed"] + (["page"] if kind == "monsters" else [])
    names = NameIndex[list[JsonObject]]()
    for field in fields:
        groups: dict[str, list[JsonObject]] = {}
        for entry in entries:
            for name in _names_in(entry, field):
                groups.setdefault(name, []).append(entry)
        for name, group in groups.items():
            names.add(group, name)
    found = names.find(asked) or [entry for entry in entries if entry["id"] == slug(f"level {asked}")]
    if not found:
        remedy = names.suggest(asked) or f"`tenfoot catalog {kind}` lists them"
        raise UsageError(f"`{asked}` is not among the {kind}: {remedy}")
    return found


def _names_in(entry: JsonObject, field: str) -> list[str]:
    value = entry.get(field, [])
    if isinstance(value, list):
        return value
    return [value["name"] if field == "reversed" else value]


def select(
    kind: str, catalog: list[JsonObject], name: str | None, filters: list[str], sort: str | None
) -> list[JsonObject]:
    rows = {entry["id"]: flatten_entry(kind, entry) for entry in catalog}
    tests = [queries.parse_filter(expression, list(rows.values())) for expression in filters]
    entries = catalog if name is None else find_by_name(kind, catalog, name)
    entries = [entry for entry in entries if all(test(rows[entry["id"]]) for test in tests)]
    for field in reversed(sort.split(",") if sort else ()):
        key = queries.sort_key(field.strip().lstrip("-"), list(rows.values()))
        entries.sort(key=lambda entry: key(rows[entry["id"]]), reverse=field.strip().startswith("-"))
    return entries
