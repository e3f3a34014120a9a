"""Lowers events, conditions and consequences."""

from collections.abc import Mapping
from typing import get_args

from tenfoot.language.lower.geography import Geography
from tenfoot.language.lower.layout import Layout
from tenfoot.language.phrases import monsters, treasure
from tenfoot.language.schema import story as source
from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Model
from tenfoot.language.scope import Scope
from tenfoot.syntax.names import listed
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model import story
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import Consequence, Cue, DoorAction, QuestState, Requirement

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
_NO_CUE, _NO_REQUIREMENT, _NO_CONSEQUENCE = Cue("used", ()), story.AllOf(()), story.Journal("")


def _form(scope: Scope, written: Model, at: Node, forms: _Forms) -> str | None:
    given = sorted((name.rstrip("_") for name in written.model_fields_set), key=list(at.keys).index)
    chosen = [name for name in given if name in forms]
    if len(chosen) > 1:
        remedy = "put them under `all:` or `any:`" if forms is _CONDITIONS else "give each its own"
        scope.error("bad-value", at, f"{listed(chosen, 'and')} cannot go in one entry", remedy)
    elif chosen:
        for stray in (name for name in given if name not in (chosen[0], *forms[chosen[0]])):
            remedy = f"use {listed(forms[chosen[0]], 'or')}, or remove it" if forms[chosen[0]] else "remove it"
            scope.findings.error("unknown-field", at.key(stray), f"`{stray}` does not go with `{chosen[0]}`", remedy)
        return chosen[0]
    elif not at.dropped:
        scope.error("missing-field", at, "this does not say what it is about", f"add {listed(forms, 'or')}")
    return None


class Wiring:
    def __init__(self, scope: Scope, geography: Geography) -> None:
        self._scope = scope
        self.geography = geography

    def place(self, written: str | Position, at: Node, here: Layout | None, *kinds: str) -> str | Location | None:
        if isinstance(written, Position):
            return self.geography.position(written, at, here)
        return written if self._scope.kind_of(written, at, *kinds) else None

    def cue(self, event: source.Event, at: Node) -> Cue:
        form = _form(self._scope, event, at, _EVENTS)
        return _NO_CUE if form is None else self._scope.note(self._cue(form, event, at), at / form)

    def requirement(self, condition: source.Condition, at: Node) -> Requirement:
        form = _form(self._scope, condition, at, _CONDITIONS)
        return _NO_REQUIREMENT if form is None else self._scope.note(self._requirement(condition, at), at / form)

    def guard(self, condition: source.Condition | None, at: Node) -> Requirement | None:
        return None if condition is None else self.requirement(condition, at)

    def consequences(self, written: list[source.Consequence], at: Node) -> tuple[Consequence, ...]:
        forms = [(index, _form(self._scope, each, at / index, _CONSEQUENCES)) for index, each in enumerate(written)]
        return tuple(
            self._scope.note(each, at / index / form)
            for index, form in forms
            if form is not None
            for each in self._consequences(form, written[index], at / index / form)
        )

    def _cue(self, form: str, event: source.Event, at: Node) -> Cue:
        scope, name, node = self._scope, getattr(event, form), at / form
        match form:
            case "entered" if event.level is not None:
                if scope.kind_of(name, node, "dungeon"):
                    self.geography.layout(name, event.level, at / "level")
                return Cue("entered_level", (name,), event.level)
            case "entered":
                scope.kind_of(name, node, "room", "dungeon", "town")
                return Cue("entered", (name,))
            case "acquired":
                return Cue("acquired", (scope.item(name, node),))
            case "defeated":
                return Cue("defeated", scope.monster(name, node))
            case "used":
                if scope.kind_of(name, node, "feature") and self.geography.is_trick(name):
                    scope.error("bad-value", node, f"`{name}` is a trick, which cannot be used", "remove its `trick`")
                return Cue("used", (name,))
            case _:
                return Cue("flag", (name,), event.is_)

    def _requirement(self, condition: source.Condition, at: Node) -> Requirement:
        scope = self._scope
        if condition.has is not None:
            item_id, count = treasure.holding(scope, condition.has, at / "has")
            return story.Has(item_id, count * condition.count, condition.consume)
        if condition.flag is not None:
            return story.FlagIs(condition.flag, True if condition.is_ is None else condition.is_)
        if condition.effect is not None:
            return story.UnderEffect(scope.condition(condition.effect, at / "effect"))
        if condition.quest is not None:
            scope.kind_of(condition.quest, at / "quest", "quest")
            states: dict[str, QuestState] = {state: state for state in get_args(QuestState)}
            state = scope.choice(
                "quest state", "completed" if condition.is_ is None else str(condition.is_), at / "is", states
            )
            return story.QuestIs(condition.quest, states.get(state, "completed"))
        if condition.not_ is not None:
            return story.Unless(self.requirement(condition.not_, at / "not"))
        if condition.all is not None:
            return story.AllOf(tuple(self.requirement(part, at / "all" / n) for n, part in enumerate(condition.all)))
        return story.AnyOf(tuple(self.requirement(part, at / "any" / n) for n, part in enumerate(condition.any or ())))

    def _consequences(self, form: str, written: source.Consequence, at: Node) -> list[Consequence]:
        """A phrase may give several things."""
        who = written.who or "party"
        if written.give is not None:
            gifts = treasure.gifts(self._scope, written.give, at)
            return [story.Give(lot.item, lot.count, who, lot.charges) for lot in gifts]
        if written.coins is not None:
            return [story.Pay(lot.coins, lot.count, who) for lot in treasure.coins(self._scope, written.coins, at)]
        return [self._consequence(form, written, at)]

    def _spawn(self, text: str, distance: int | None, at: Node) -> Consequence:
        errors = len(self._scope.findings)
        found = monsters.encounter(self._scope, text, at)
        if len(found) > 1 or (not found and len(self._scope.findings) == errors):
            remedy = "write it like `3 goblins`; those of a second `spawn` come when the first are dealt with"
            self._scope.error("bad-value", at, "`spawn` brings one kind of monster", remedy)
        if found.parties:
            return story.Muster(found.parties[0].party, found.parties[0].count, distance)
        return story.Spawn(found.bands[0], distance) if found.bands else _NO_CONSEQUENCE

    def _consequence(self, form: str, written: source.Consequence, at: Node) -> Consequence:
        scope, value = self._scope, getattr(written, form)
        match form:
            case "set":
                return story.Set(value, written.to)
            case "xp":
                return story.Award(value, written.who or "each")
            case "spawn":
                return self._spawn(value, written.distance, at)
            case "open" | "close" | "unlock" | "lock" | "reveal" | "hide":
                scope.kind_of(value, at, "door")
                return story.WorkDoor(value, form)
            case "move_to":
                place = self.place(value, at, None, "room", "town")
                return story.MoveTo(place) if place else _NO_CONSEQUENCE
            case "wait":
                duration = scope.duration(value, at)
                return story.Delay(duration) if duration else _NO_CONSEQUENCE
            case _:
                return story.Journal(value.strip())
