"""Lowers events, conditions and consequences."""

from collections.abc import Mapping, Sequence
from typing import Any, get_args

from tenfoot.language.lower.adventure_map import AdventureMap
from tenfoot.language.lower.layout import LevelLayout
from tenfoot.language.phrases import monsters, treasure
from tenfoot.language.schema import story as source
from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Model
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model import story
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import Consequence, EventPattern, QuestState, Requirement

_Forms = Mapping[str, tuple[str, ...]]
_CONSEQUENCES: _Forms = {name: form.options for name, form in source.CONSEQUENCE_FORMS.items()}
# Placeholders for what has been reported, so that the rest can still be checked.
_NO_EVENT, _NO_REQUIREMENT = EventPattern("used", ()), story.AllOf(())


def _form(scope: Scope, written: Model, at: Node, forms: _Forms) -> str | None:
    given = sorted((name.rstrip("_") for name in written.model_fields_set), key=list(at.keys).index)
    chosen = [name for name in given if name in forms]
    if len(chosen) > 1:
        remedy = "put them under `all:` or `any:`" if forms is source.CONDITION_FORMS else "give each its own"
        scope.error("bad-value", at, f"{quoted_list(chosen, 'and')} cannot go in one entry", remedy)
    elif chosen:
        for stray in (name for name in given if name not in (chosen[0], *forms[chosen[0]])):
            remedy = f"use {quoted_list(forms[chosen[0]], 'or')}, or remove it" if forms[chosen[0]] else "remove it"
            scope.findings.error(
                "unknown-field", at.key_span(stray), f"`{stray}` does not go with `{chosen[0]}`", remedy
            )
        return chosen[0]
    elif not at.dropped:
        scope.error("missing-field", at, "this does not say what it is about", f"add {quoted_list(forms, 'or')}")
    return None


class StoryLowerer:
    def __init__(self, scope: Scope, adventure_map: AdventureMap) -> None:
        self._scope = scope
        self.adventure_map = adventure_map

    def place(self, written: str | Position, at: Node, here: LevelLayout | None, *kinds: str) -> str | Location | None:
        if isinstance(written, Position):
            return self.adventure_map.resolve_position(written, at, here)
        return written if self._scope.resolve_kind(written, at, *kinds) else None

    def event_pattern(self, event: source.Event, at: Node) -> EventPattern:
        form = _form(self._scope, event, at, source.EVENT_FORMS)
        return _NO_EVENT if form is None else self._scope.record_origin(self._event_pattern(form, event, at), at / form)

    def requirement(self, condition: source.Condition, at: Node) -> Requirement:
        form = _form(self._scope, condition, at, source.CONDITION_FORMS)
        return (
            _NO_REQUIREMENT if form is None else self._scope.record_origin(self._requirement(condition, at), at / form)
        )

    def optional_requirement(self, condition: source.Condition | None, at: Node) -> Requirement | None:
        return None if condition is None else self.requirement(condition, at)

    def consequences(self, written: list[source.Consequence], at: Node) -> tuple[Consequence, ...]:
        forms = [(index, _form(self._scope, each, at / index, _CONSEQUENCES)) for index, each in enumerate(written)]
        return tuple(
            self._scope.record_origin(each, at / index / form)
            for index, form in forms
            if form is not None
            for each in self._consequences(form, written[index], at / index / form)
        )

    def _event_pattern(self, form: str, event: source.Event, at: Node) -> EventPattern:
        scope, name, node = self._scope, getattr(event, form), at / form
        match form:
            case "entered" if event.level is not None:
                if scope.resolve_kind(name, node, "dungeon"):
                    self.adventure_map.resolve_level(name, event.level, at / "level")
                return EventPattern("entered_level", (name,), event.level)
            case "entered":
                scope.resolve_kind(name, node, "room", "dungeon", "town")
                return EventPattern("entered", (name,))
            case "acquired":
                return EventPattern("acquired", (scope.resolve_item(name, node),))
            case "defeated":
                return EventPattern("defeated", scope.resolve_monster(name, node))
            case "used":
                if scope.resolve_kind(name, node, "feature") and self.adventure_map.is_trick(name):
                    scope.error("bad-value", node, f"`{name}` is a trick, which cannot be used", "remove its `trick`")
                return EventPattern("used", (name,))
            case _:
                return EventPattern("flag", (name,), event.is_)

    def _requirement(self, condition: source.Condition, at: Node) -> Requirement:
        scope = self._scope
        if condition.has is not None:
            item_id, count = treasure.parse_has_condition(scope, condition.has, at / "has")
            return story.Has(item_id, count * condition.count, condition.consume)
        if condition.flag is not None:
            return story.FlagIs(condition.flag, True if condition.is_ is None else condition.is_)
        if condition.effect is not None:
            return story.UnderEffect(scope.resolve_condition(condition.effect, at / "effect"))
        if condition.quest is not None:
            scope.resolve_kind(condition.quest, at / "quest", "quest")
            states: dict[str, QuestState] = {state: state for state in get_args(QuestState)}
            state = scope.resolve_choice(
                "quest state", "completed" if condition.is_ is None else str(condition.is_), at / "is", states
            )
            return story.QuestIs(condition.quest, states.get(state, "completed"))
        if condition.not_ is not None:
            return story.Not(self.requirement(condition.not_, at / "not"))
        if condition.all is not None:
            return story.AllOf(tuple(self.requirement(part, at / "all" / n) for n, part in enumerate(condition.all)))
        return story.AnyOf(tuple(self.requirement(part, at / "any" / n) for n, part in enumerate(condition.any or ())))

    def _consequences(self, name: str, written: source.Consequence, at: Node) -> list[Consequence]:
        form = source.CONSEQUENCE_FORMS[name]
        options = {option: getattr(written, option) for option in form.options}
        return [
            form.build(value, **options)
            for value in self._values(form.value, getattr(written, name), at)
            if value is not None
        ]

    def _values(self, kind: source.ValueKind, written: Any, at: Node) -> Sequence[object]:
        """A phrase may list several. None stands for one that has been reported."""
        scope = self._scope
        match kind:
            case "plain":
                return [written]
            case "text":
                return [written.strip()]
            case "items":
                return treasure.parse_gifts(scope, written, at)
            case "coins":
                return treasure.parse_coins(scope, written, at)
            case "monsters":
                return self._one_group(written, at)
            case "door":
                scope.resolve_kind(written, at, "door")
                return [written]
            case "place":
                return [self.place(written, at, None, "room", "town")]
            case "duration":
                return [scope.parse_duration(written, at)]

    def _one_group(self, text: str, at: Node) -> Sequence[object]:
        errors = len(self._scope.findings)
        found = monsters.parse_encounter(self._scope, text, at)
        if len(found) > 1 or (not found and len(self._scope.findings) == errors):
            remedy = "write it like `3 goblins`; those of a second `spawn` come when the first are dealt with"
            self._scope.error("bad-value", at, "`spawn` brings one kind of monster", remedy)
        return [*found.parties, *found.bands][:1]
