"""Lowers events, conditions and consequences."""

from collections.abc import Mapping
from typing import get_args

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
from tenfoot_engine.model.story import Consequence, DoorAction, EventPattern, QuestState, Requirement

# Each form, with the fields that may go with it.
_Forms = Mapping[str, tuple[str, ...]]
_EVENTS: _Forms = {"entered": ("level",), "acquired": (), "defeated": (), "used": (), "flag": ("is",)}
_CONDITIONS: _Forms = {
    "has": ("count", "consume"),
    "flag": ("is",),
    "effect": (),
    "quest": ("is",),
    "all": (),
    "any": (),
    "not": (),
}
_CONSEQUENCES: _Forms = {
    "set": ("to",),
    **dict.fromkeys(("give", "coins", "xp"), ("who",)),
    "spawn": ("distance",),
    **dict.fromkeys((*get_args(DoorAction), "move_to", "wait", "journal"), ()),
}
# Stand-ins for what has been reported, so that the rest can still be checked.
_NO_EVENT, _NO_REQUIREMENT, _NO_CONSEQUENCE = EventPattern("used", ()), story.AllOf(()), story.Journal("")


def _form(scope: Scope, written: Model, at: Node, forms: _Forms) -> str | None:
    given = sorted((name.rstrip("_") for name in written.model_fields_set), key=list(at.keys).index)
    chosen = [name for name in given if name in forms]
    if len(chosen) > 1:
        remedy = "put them under `all:` or `any:`" if forms is _CONDITIONS else "give each its own"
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
    def __init__(self, scope: Scope, geography: AdventureMap) -> None:
        self._scope = scope
        self.adventure_map = geography

    def place(self, written: str | Position, at: Node, here: LevelLayout | None, *kinds: str) -> str | Location | None:
        if isinstance(written, Position):
            return self.adventure_map.resolve_position(written, at, here)
        return written if self._scope.resolve_kind(written, at, *kinds) else None

    def event_pattern(self, event: source.Event, at: Node) -> EventPattern:
        form = _form(self._scope, event, at, _EVENTS)
        return _NO_EVENT if form is None else self._scope.record_origin(self._event_pattern(form, event, at), at / form)

    def requirement(self, condition: source.Condition, at: Node) -> Requirement:
        form = _form(self._scope, condition, at, _CONDITIONS)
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

    def _consequences(self, form: str, written: source.Consequence, at: Node) -> list[Consequence]:
        """A phrase may give several things."""
        who = written.who or "party"
        if written.give is not None:
            gifts = treasure.parse_gifts(self._scope, written.give, at)
            return [story.GiveItem(lot.item, lot.count, who, lot.charges) for lot in gifts]
        if written.coins is not None:
            return [
                story.GiveCoins(lot.coins, lot.count, who)
                for lot in treasure.parse_coins(self._scope, written.coins, at)
            ]
        return [self._consequence(form, written, at)]

    def _spawn(self, text: str, distance: int | None, at: Node) -> Consequence:
        errors = len(self._scope.findings)
        found = monsters.parse_encounter(self._scope, text, at)
        if len(found) > 1 or (not found and len(self._scope.findings) == errors):
            remedy = "write it like `3 goblins`; those of a second `spawn` come when the first are dealt with"
            self._scope.error("bad-value", at, "`spawn` brings one kind of monster", remedy)
        if found.parties:
            return story.SpawnNpcParty(found.parties[0].party, found.parties[0].count, distance)
        return story.SpawnMonsters(found.bands[0], distance) if found.bands else _NO_CONSEQUENCE

    def _consequence(self, form: str, written: source.Consequence, at: Node) -> Consequence:
        scope, value = self._scope, getattr(written, form)
        match form:
            case "set":
                return story.SetFlag(value, written.to)
            case "xp":
                return story.AwardXp(value, written.who or "each")
            case "spawn":
                return self._spawn(value, written.distance, at)
            case "open" | "close" | "unlock" | "lock" | "reveal" | "hide":
                scope.resolve_kind(value, at, "door")
                return story.ChangeDoor(value, form)
            case "move_to":
                place = self.place(value, at, None, "room", "town")
                return story.MoveTo(place) if place else _NO_CONSEQUENCE
            case "wait":
                duration = scope.parse_duration(value, at)
                return story.PassTime(duration) if duration else _NO_CONSEQUENCE
            case _:
                return story.Journal(value.strip())
