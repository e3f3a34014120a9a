"""Updates or drops earlier entries that refer to something a pack has removed."""

from dataclasses import replace
from typing import Any

from tenfoot.srd.record_fields import is_record, non_default_fields, reference_kind, value_reference_kind
from tenfoot.srd.verify.record_checks import known_ids
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.mechanics import Ability
from tenfoot_engine.model.overlay import CATALOGS
from tenfoot_engine.model.record import CatalogEntry
from tenfoot_engine.model.rules import SaveCategory
from tenfoot_engine.model.treasure import MagicTable
from tenfoot_engine.model.world import World

# Lists that may lose all their items, then lists that must keep one. Any other dangling reference drops its owner.
_MAY_BECOME_EMPTY = {
    *("usable", "barred", "kit", "requirements", "prime_requisites", "xp_tiers", "recruits", "marching_order"),
    *("arms", "treasure", "carried", "lair", "lines", "temple", "traditions", "usual", "users", "will", "mixing"),
    *("save_bonuses", "adds", "SwordAlignment.on_hit"),
    *("TerrainRule.on_enter", "TerrainRule.each_turn", "TerrainRule.crossed_under"),
}
_MUST_KEEP_ONE = {"rows", "fires", "forms", "magic", "MonsterGroupSpec.monsters", "NpcGroup.recruits"}
_MAY_BECOME_NONE = {"Item.use", "Item.pool", "Rules.overland"}  # records that can become None
_UNCHECKED_NOUNS = ("tag", "damage type", "alignment")  # an unknown one just never matches
_OVERLAND = ("mounts", "terrains", "vessels", "wilderness_tables")  # lowering ignores dangling references in these


class DanglingError(Exception):
    """A record needs something that has been removed."""


def saves_for_categories(categories: tuple[SaveCategory, ...], saves: dict[str, int]) -> dict[str, int]:
    """Saving throw values for these categories. A category inherits the value of an earlier one in its aliases."""
    figures = {}
    for category in categories:
        figure = next((saves[name] for name in (category.id, *category.aliases) if name in saves), category.usual)
        if figure is not None:
            figures[category.id] = figure
    return figures


class ReferencePruner:
    def __init__(self, successors: dict[tuple[str, str], str]) -> None:
        self._successors = successors
        self._known: dict[str, set[str]] = {}
        self.dropped: list[tuple[str, CatalogEntry, str]] = []  # (catalog, entry, reason) for each entry dropped
        self.left_to_referee: dict[str, None] = {}  # names of abilities that are no longer automated

    def prune(self, world: World) -> World:
        """Repeats, as one removal may cause others. Raises DanglingError if the rules need something removed."""
        self._successors |= {("save", alias): save.id for save in world.rules.saves for alias in save.aliases}
        while True:
            self._world, self._known = world, {noun: set(ids) for noun, ids in known_ids(world).items()}
            catalogs: dict[str, Any] = {kind: self._prune_catalog(kind) for kind in CATALOGS if kind not in _OVERLAND}
            after = replace(
                world, rules=self._prune_value(world.rules), tables=self._prune_value(world.tables), **catalogs
            )
            if after == world:
                return after
            world = after

    def _prune_catalog(self, kind: str) -> dict[str, Any]:
        kept = {}
        for key, entry in getattr(self._world, kind).items():
            try:
                kept[key] = self._check_implicit_needs(self._prune_value(entry))
            except DanglingError as error:
                self.dropped.append((kind, entry, str(error)))
        return kept

    def _check_implicit_needs(self, entry: object) -> object:
        """Check dependencies that are not references by id."""
        match entry:
            case MagicTable(rows=rows) if not all(map(sum, zip(*(row.weights for row in rows), strict=True))):
                raise DanglingError("one of its columns has no rows left")
            case MagicItem(enchantment=does) if does and does.spells and not self._has_scrolls():
                raise DanglingError("no tradition has scrolls")
            case Item(like=like) | MagicItem(like=like) if like and like not in self._known["item or magic item"]:
                return replace(entry, like="")
        return entry

    def _has_scrolls(self) -> bool:
        lists = {spell.spell_list for spell in self._world.spells.values()}
        return any(each.scroll_weight and each.spell_list in lists for each in self._world.rules.magic.traditions)

    def _prune_value(self, value: Any, noun: str = "", field: str = "") -> Any:
        """The value without dangling references. Returns the same object if nothing changed."""
        if is_record(value):
            try:
                return self._prune_record(value)
            except DanglingError:
                if field not in _MAY_BECOME_NONE:
                    raise
                return None
        kept: Any
        if isinstance(value, dict) and field.endswith(".saves"):
            kept = saves_for_categories(self._world.rules.saves, value)
        elif isinstance(value, tuple | dict):
            kept = self._prune_collection(value, noun, field)
        elif isinstance(value, str) and noun and noun not in _UNCHECKED_NOUNS and value not in self._known[noun]:
            kept = self._successors.get((noun, value))
            if kept not in self._known[noun]:
                raise DanglingError(f"there is no {noun} `{value}`")
        else:
            return value
        return value if kept == value else kept

    def _prune_record(self, record: Any) -> Any:
        kind = type(record).__name__
        try:
            parts = {
                name: (part, self._prune_value(part, reference_kind(record, name), f"{kind}.{name}"))
                for name, part in non_default_fields(record)
            }
        except DanglingError:
            if not isinstance(record, Ability):
                raise
            self.left_to_referee[record.name] = None
            return replace(record, support="referee", mechanics=None)
        changed = {name: kept for name, (part, kept) in parts.items() if kept is not part}
        return replace(record, **changed) if changed else record

    def _prune_collection(self, whole: tuple[Any, ...] | dict[Any, Any], noun: str, field: str) -> Any:
        name = field.partition(".")[2]
        must_keep_one = not _MUST_KEEP_ONE.isdisjoint((field, name))
        kept: list[Any] = []
        for part in whole:
            try:
                each = self._prune_value(part, noun, field)
                if isinstance(whole, dict):
                    each = each, self._prune_value(whole[part], value_reference_kind(name), field)
                kept.append(each)
            except DanglingError:
                if not must_keep_one and _MAY_BECOME_EMPTY.isdisjoint((field, name)):
                    raise
        if whole and must_keep_one and not kept:
            raise DanglingError(f"none of its {name} are left")
        return dict(kept) if isinstance(whole, dict) else tuple(kept)
