"""The catalogs to search: the SRD's files, with any changes made by packs."""

from functools import cached_property
from typing import Any

from tenfoot.prose import id_as_words
from tenfoot.srd.catalog.files import JsonObject, catalog_kinds, read_catalog, read_ratings
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.names import NameIndex, slug

WEIGHTED, ENCOUNTERS = "weighted-tables", "encounter-tables"
_SRD = "SRD"
_NAMED_KINDS = ("npc-parties", "equipment", "magic-items", "spells", "monsters")  # the later kind wins a shared id
_PREFIXES = {"rules": "", "tables": "rule_tables."}  # of the setting paths that packs use


class CatalogSource:
    def __init__(
        self, changed: dict[str, Any] | None = None, settings: dict[str, str] | None = None, *, has_ac: bool = True
    ) -> None:
        """With packs, `changed` holds the World's catalogs, and `settings` maps each rule to the pack that set it."""
        self._changed, self._settings = changed, settings or {}
        self.unused_stats = () if has_ac else ("ac", "thac0")  # stats that this ruleset does not use

    def counts(self) -> dict[str, int]:
        return {kind: len(part) for kind in catalog_kinds() if isinstance(part := self._catalog(kind), list)}

    def entries(self, kind: str) -> list[JsonObject]:
        part = self._catalog(kind)
        if isinstance(part, dict):  # `rules` and `tables` are one record each
            part = [{"id": field, "name": field, "value": value} for field, value in part.items()]
        if kind == "monsters":
            part = self._with_ratings(part)
        if self._changed is None:
            return list(part)
        return [
            entry | {"source": entry.get("source") or self._packs_that_set(kind, entry["id"]) or _SRD} for entry in part
        ]

    def find(self, asked: str, name: str | None) -> tuple[str, str | None]:
        """Resolves a request to a kind and an entry name. A weighted table's id is also accepted as a kind."""
        names = NameIndex[tuple[str, str | None]]()
        for kind in catalog_kinds():
            names.add((kind, name), kind)
        if name is None and not names.find(asked):
            for table in self._catalog(WEIGHTED):
                names.add((WEIGHTED, table["id"]), table["id"])
        found = names.find(asked) or ((ENCOUNTERS, name) if slug(asked) == "bestiary" else None)
        if found is None:
            raise UsageError(
                f"there is no catalog of `{asked}`: {names.suggest(asked) or '`tenfoot catalog` lists them'}"
            )
        return found

    def name(self, entry_id: str) -> str:
        """The name of a monster, an NPC party, a spell or an item."""
        return self._names.get(entry_id) or id_as_words(entry_id)

    def condition_name(self, condition_id: str) -> str:
        return next((each["name"] for each in self._catalog("conditions") if each["id"] == condition_id), condition_id)

    @cached_property
    def _names(self) -> dict[str, str]:
        return {entry["id"]: entry["name"] for kind in _NAMED_KINDS for entry in self._catalog(kind)}

    def _with_ratings(self, monsters: list[JsonObject]) -> list[JsonObject]:
        """A stored rating holds only for the SRD's monster, against the SRD's characters and under its rules."""
        kinds = ("rules", "tables", "classes", "attributes", "conditions") if self._changed else ()
        stored = read_ratings() if all(self._catalog(each) == read_catalog(each) for each in kinds) else {}
        ratings = {key: {name: each[name] for name in ("level", "low", "high")} for key, each in stored.items()}
        return [each | {"rating": None if each.get("source") else ratings.get(each["id"])} for each in monsters]

    def _catalog(self, kind: str) -> Any:
        return self._changed[kind] if self._changed and kind in self._changed else read_catalog(kind)

    def _packs_that_set(self, kind: str, field: str) -> str:
        """The packs that set a rule, or any part of it."""
        if kind not in _PREFIXES:
            return ""
        within = f"{_PREFIXES[kind]}{field}."
        return ", ".join(dict.fromkeys(pack for path, pack in self._settings.items() if f"{path}.".startswith(within)))
