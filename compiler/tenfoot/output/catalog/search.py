"""Finds entries in a catalog."""

from tenfoot.output.catalog import queries
from tenfoot.output.catalog.facts import facts
from tenfoot.srd.catalog.files import Plain
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.names import Names, slug


def named(kind: str, entries: list[Plain], asked: str) -> list[Plain]:
    """A name can match several entries: a stat block's variants, a page's monsters, or a spell on two lists."""
    fields = ["id", "name", "block", "aliases", "reversed"] + (["page"] if kind == "monsters" else [])
    names = Names[list[Plain]]()
    for field in fields:
        groups: dict[str, list[Plain]] = {}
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


def _names_in(entry: Plain, field: str) -> list[str]:
    value = entry.get(field, [])
    if isinstance(value, list):
        return value
    return [value["name"] if field == "reversed" else value]


def select(kind: str, catalog: list[Plain], name: str | None, filters: list[str], sort: str | None) -> list[Plain]:
    rows = {entry["id"]: facts(kind, entry) for entry in catalog}
    tests = [queries.where(expression, list(rows.values())) for expression in filters]
    entries = catalog if name is None else named(kind, catalog, name)
    entries = [entry for entry in entries if all(test(rows[entry["id"]]) for test in tests)]
    for field in reversed(sort.split(",") if sort else ()):
        key = queries.sort_key(field.strip().lstrip("-"), list(rows.values()))
        entries.sort(key=lambda entry: key(rows[entry["id"]]), reverse=field.strip().startswith("-"))
    return entries
