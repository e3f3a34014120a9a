"""Works out which entries a pack replaces. It must declare them, so that packs never override each other by chance."""

from dataclasses import replace
from typing import NamedTuple

from tenfoot.language.scope import MAX_PHRASE_LENGTH
from tenfoot.srd.catalog.names import monster_names, spell_names
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.names import NameIndex, slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.record import CatalogEntry
from tenfoot_engine.model.world import World

ALL, ANY = "all", "any"


class EntryKind(NamedTuple):
    noun: str  # for one entry
    catalogs: tuple[str, ...]  # the World's catalogs that hold this kind


# Keyed by the field name in a pack.
KINDS = {
    "attributes": EntryKind("attribute", ("attributes",)),
    "classes": EntryKind("class", ("classes",)),
    "conditions": EntryKind("condition", ("conditions",)),
    "items": EntryKind("item", ("equipment", "magic_items")),
    "monsters": EntryKind("monster", ("monsters",)),
    "spells": EntryKind("spell", ("spells",)),
    "tables": EntryKind("table", ("weighted_tables", "encounter_tables")),
}


def declared_names(tree: Node, field: str, kind: str) -> list[Node]:
    """The names of one kind under `replaces` or `removes`. A bare word, such as `all`, applies to every kind."""
    if field not in tree.keys:
        return []
    given = tree / field
    if isinstance(given.value, dict):
        given = given / kind if kind in given.keys else Node([], given.span)
    names = given.value if isinstance(given.value, list) else [given]
    return [node for node in names if isinstance(node.value, str) and 0 < len(node.value) <= MAX_PHRASE_LENGTH]


def entries_of(world: World, kind: str) -> dict[str, CatalogEntry]:
    return {key: entry for catalog in KINDS[kind].catalogs for key, entry in getattr(world, catalog).items()}


class Replacements:
    def __init__(self, world: World, tree: Node, findings: Findings) -> None:
        self._world, self._findings = world, findings
        self.tree = tree  # rekeyed, so that each replacement has the id of the entry it replaces
        self.removed: dict[str, set[str]] = {}  # the ids that the pack removes, by kind
        self.successors: dict[tuple[str, str], str] = {}  # (noun, removed id) to the id that replaces it
        for kind in KINDS:
            self._resolve_kind(kind)

    def _resolve_kind(self, kind: str) -> None:
        earlier, own = entries_of(self._world, kind), self.tree.entries(kind)
        replacing, removing = declared_names(self.tree, "replaces", kind), declared_names(self.tree, "removes", kind)
        words = {str(node.value).lower() for node in replacing}
        if ALL in words | {str(node.value).lower() for node in removing}:
            self.removed[kind] = set(earlier)
            return
        self.removed[kind] = set()
        if not (own or replacing or removing):
            return
        names = _name_index(self._world, kind)
        conflicts = {key: self._conflicting_ids(kind, names, key, node) for key, node in own.items()}
        claimed = {
            node.span: self._ids_named(kind, names, node) for node in replacing if str(node.value).lower() != ANY
        }
        for span, ids in claimed.items():
            if ids and not any(set(ids) & set(each) for each in conflicts.values()):
                message = f"this pack has no {KINDS[kind].noun} to take the place of `{ids[0]}`"
                self._findings.error("clash", span, message, "give it one, or move the name to `removes`")
        allowed = {each for ids in claimed.values() for each in ids}
        for key, ids in conflicts.items():
            if ANY not in words and not allowed.issuperset(ids):
                self._report_clash(kind, key, earlier.get(ids[0]))
        self._rekey(kind, conflicts, earlier)
        self.removed[kind] = allowed.union(
            *conflicts.values(), *(self._ids_named(kind, names, node) for node in removing)
        )
        self.removed[kind] -= self.tree.entries(kind).keys()

    def _conflicting_ids(self, kind: str, names: NameIndex[tuple[str, ...]], key: str, entry: Node) -> tuple[str, ...]:
        """The ids of earlier entries that match the same name."""
        if kind in ("attributes", "conditions", "tables"):
            return (key,) if key in entries_of(self._world, kind) else ()
        name = (entry / "name").value if "name" in entry.keys else ""
        spellings = [each[:MAX_PHRASE_LENGTH] for each in (key, name) if each and isinstance(each, str)]
        if kind == "spells" and "class" in entry.keys:
            on_its_list = slug(str((entry / "class").value)[:MAX_PHRASE_LENGTH])
            listed = spell_names(each for each in self._world.spells.values() if each.spell_list == on_its_list)
            return next(((found,) for found in map(listed.find, spellings) if found), ())
        return next(filter(None, map(names.find, spellings)), ())

    def _ids_named(self, kind: str, names: NameIndex[tuple[str, ...]], node: Node) -> tuple[str, ...]:
        name = str(node.value)
        if (ids := names.find(name)) is None:
            remedy = names.suggest(name) or "only what the SRD or an earlier pack has need be named here"
            message = f"no earlier {KINDS[kind].noun} is called `{name}`"
            self._findings.error("unknown-reference", node.span, message, remedy)
        return ids or ()

    def _report_clash(self, kind: str, key: str, existing: CatalogEntry | None) -> None:
        owner = f"the pack {existing.source}" if existing and existing.source else "the SRD"
        taken = existing.id if existing else key
        message = f"{owner} already has the {KINDS[kind].noun} `{taken}`"
        remedy = f"rename this one, or write `replaces: {{{kind}: [{taken}]}}` in pack.yaml"
        self._findings.error("clash", (self.tree / kind).key_span(key), message, remedy)

    def _rekey(self, kind: str, conflicts: dict[str, tuple[str, ...]], earlier: dict[str, CatalogEntry]) -> None:
        """Give each replacement the earlier entry's id, so that existing references find it."""
        ids: dict[str, str] = {}
        for key, others in conflicts.items():
            if len(others) == 1 and others[0] not in conflicts and others[0] not in ids.values():
                ids[key] = others[0]
            elif (
                kind == "spells" and key in earlier and not others
            ):  # same name as an earlier spell, but on another list
                ids[key] = slug(f"{key} {(self.tree / kind / key / 'class').value}")
            else:
                self.successors |= {(KINDS[kind].noun, other): key for other in others if other != key}
        if ids:
            owner, fields = self.tree / kind, self.tree.value
            assert isinstance(fields, dict)
            entries = {ids.get(key, key): node for key, node in self.tree.entries(kind).items()}
            keys = {ids.get(key, key): span for key, span in owner.keys.items()}
            self.tree = replace(self.tree, value=fields | {kind: replace(owner, value=entries, keys=keys)})


def _name_index(world: World, kind: str) -> NameIndex[tuple[str, ...]]:
    if kind == "monsters":
        return monster_names(list(all_monsters(world).values()))
    names: NameIndex[tuple[str, ...]] = NameIndex()
    entries = entries_of(world, kind)
    for key in entries:
        names.add((key,), key)
    for entry in entries.values():
        same_name = tuple(key for key, other in entries.items() if other.name == entry.name)
        names.add(same_name, entry.name, *getattr(entry, "aliases", ()))
    return names
