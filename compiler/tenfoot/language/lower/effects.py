"""Lowers what an author writes in the effect vocabulary: conditions, and what monsters, items and traps do."""

from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from tenfoot.language.schema import content as source
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.srd.catalog.names import spell_names
from tenfoot.srd.record_fields import free_name_key, is_record, non_default_fields
from tenfoot.srd.verify.record_checks import resolve_references
from tenfoot.syntax.findings import NO_SPAN
from tenfoot.syntax.names import slug
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.items import Enchantment
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Inflict, RollOnTable, SceneVerb, SealDoor, UnbarDoor

T = TypeVar("T")


def lower_effects(scope: Scope, written: T, at: Node, *, timed: bool = False) -> T:
    """Resolve names as elsewhere in an adventure. `timed` means that the context supplies a duration."""
    _warn_likely_mistakes(scope, written, at, timed)
    return resolve_effect_names(scope, written, at)


def resolve_effect_names(scope: Scope, written: T, at: Node) -> T:
    return _with_open_names(scope, resolve_references(written, at, partial(_resolve_name, scope), scope.findings), at)


def _with_open_names(scope: Scope, value: T, at: Node, field: str = "") -> T:
    """`field` is the open field that holds the value, if one does."""
    made: Any = value
    if is_record(value):
        made = replace(
            made,
            **{
                name: _with_open_names(scope, part, at / name, free_name_key(value, name))
                for name, part in non_default_fields(value)
            },
        )
    elif isinstance(value, tuple):
        made = tuple(_with_open_names(scope, part, at / index, field) for index, part in enumerate(value))
    elif isinstance(value, dict):
        made = {
            _with_open_names(scope, key, at / key, field): _with_open_names(scope, part, at / key)
            for key, part in value.items()
        }
    elif isinstance(value, str) and value and field:
        made = scope.check_open_name(field, value, at)
    return made  # type: ignore[no-any-return]


def lower_condition(scope: Scope, condition_id: str, written: source.OwnCondition, owner: Node) -> Condition:
    mechanics = lower_effects(scope, written.does, owner / condition_id / "does")
    name = written.name or title_from_id(condition_id)
    return Condition(condition_id, name, mechanics, written.stacks, written.ends_with, written.fleeting, written.curse)


def _warn_likely_mistakes(scope: Scope, value: object, at: Node, timed: bool) -> None:
    """Warn about effects that are valid but almost certainly mistakes."""
    if isinstance(value, tuple):
        for index, part in enumerate(value):
            _warn_likely_mistakes(scope, part, at / index, timed)
    elif is_record(value):
        if doubt := _likely_mistake(scope, value, timed):
            scope.findings.warn("doubtful-effect", at.span, *doubt)
        timed = timed or isinstance(value, Enchantment) or (isinstance(value, Use) and value.lasts is not None)
        for name, part in non_default_fields(value):
            _warn_likely_mistakes(scope, part, at / name, timed)


def _likely_mistake(scope: Scope, record: object, timed: bool) -> tuple[str, str] | None:
    match record:
        case Inflict(inflict=name, lasts=None) if not timed and (known := scope.world.conditions.get(slug(name))):
            mechanics = known.mechanics
            if {"acting", "moving"} & set(mechanics.prevents) and not (known.ends_with or mechanics.after_battle):
                return f"`{name}` has no end, and the party cannot go on with it", "add `lasts`, such as `2d4 turns`"
        case RollOnTable(roll=dice, results=results) if max((each.up_to for each in results), default=0) < dice.highest:
            return f"no result is given for a roll of {dice.highest}", f"add `{{up_to: {dice.highest}}}` to `results`"
        case Use(effects=(), spell=None):
            return f"`{record.id}` does nothing", "give it `effects`, or a `spell`"
        case Use(aim="door" | "square" | "wall", effects=verbs) if not any(
            isinstance(each, SceneVerb) for each in verbs
        ):
            return f"these effects act on a creature, and so fall on whoever uses `{record.id}`", "change its `aim`"
        case UnbarDoor() | SealDoor() if not timed:
            return "only an item can be aimed at a door", "move this to one of an item's `uses`"
    return None


def _resolve_name(scope: Scope, noun: str, name: str, at: Node) -> str:
    if at.span is NO_SPAN or not scope.check_length(name, at):
        return name
    if noun == "monster":
        return next(iter(scope.resolve_monster(name, at)), name)
    if noun == "save":
        return scope.resolve_save(name, at)
    if noun == "condition":
        return scope.resolve_condition(name, at)
    if noun == "item":
        found = scope.resolve_item(name, at)
        if found and found not in scope.world.equipment and found in scope.world.magic_items:
            scope.error("bad-value", at, f"`{name}` is a magic item", "name a plain one")
        return found
    if noun == "damage type":
        return scope.resolve_choice(noun, name, at, scope.ids_by_kind[noun]) if scope.ids_by_kind[noun] else name
    known = scope.ids_by_kind[noun]
    found = slug((noun == "spell" and spell_names(scope.world.spells.values()).find(name)) or name)
    if found not in known:
        return scope.resolve_choice(noun, name, at, known)
    return scope.note_use("monster" if noun == "tag" and scope.is_declared(found, "monster") else noun, found, at, name)
