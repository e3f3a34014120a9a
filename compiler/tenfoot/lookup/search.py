"""Finds entries in a catalog."""

from tenfoot.catalogs.plain import Plain
from tenfoot.diagnostics.findings import UsageError
from tenfoot.lookup import queries
from tenfoot.lookup.facts import facts
from tenfoot.reading.names import Names, slug


def named(kind: str, entries: list[Plain], asked: str) -> list[Plain]:
    """A name can stand for several: a packed block's variants, a page's monsters, or a spell on two lists."""
    groups: dict[str, list[Plain]] = {}
    for field in ("id", "name", "block", "aliases", "reversed", *["page"] * (kind == "monsters")):
        for entry in entries:
            value = entry.get(field, [])
            for name in value if isinstance(value, list) else [value["name"] if field == "reversed" else value]:
                group = groups.setdefault(f"{field}:{name}", [])
                group.append(entry)
    names = Names[list[Plain]]()
    for key, group in groups.items():
        names.add(group, key.partition(":")[2])
    found = names.find(asked) or [entry for entry in entries if entry["id"] == slug(f"level {asked}")]
    if not found:
        remedy = names.suggest(asked) or f"`tenfoot catalog {kind}` lists them"
        raise UsageError(f"`{asked}` is not among the {kind}: {remedy}")
    return found


def select(kind: str, catalog: list[Plain], name: str | None, filters: list[str], sort: str | None) -> list[Plain]:
    rows = {entry["id"]: facts(kind, entry) for entry in catalog}
    tests = [queries.where(expression, list(rows.values())) for expression in filters]
    entries = catalog if name is None else named(kind, catalog, name)
    entries = [entry for entry in entries if all(test(rows[entry["id"]]) for test in tests)]
    for field in reversed(sort.split(",") if sort else ()):
        key = queries.sort_key(field.strip().lstrip("-"), list(rows.values()))
        entries.sort(key=lambda entry: key(rows[entry["id"]]), reverse=field.strip().startswith("-"))
    return entries
