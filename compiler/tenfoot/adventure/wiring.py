"""Lowers events, conditions and consequences, and the triggers and quests that are made of them."""

from collections.abc import Mapping
from typing import get_args

from pydantic import BaseModel

from tenfoot.adventure import phrases, source
from tenfoot.adventure.scope import Scope
from tenfoot.reading.names import listed
from tenfoot.reading.nodes import Node
from tenfoot_engine.content import story
from tenfoot_engine.content.dice import Duration
from tenfoot_engine.content.story import Consequence, Cue, Objective, Quest, QuestState, Requirement, Trigger

# Each form, with the fields that may go with it.
_EVENTS = {"entered": ("level",), "acquired": (), "defeated": (), "used": (), "flag": ("is",)}
_CONDITIONS = {"has": ("count", "consume"), "flag": ("is",), "effect": (), "quest": ("is",)}
_CONDITIONS |= dict.fromkeys(("all", "any", "not"), ())
_CONSEQUENCES = {name: ("to",) if name == "set" else () for name in source.Consequence.model_fields if name != "to"}
# Stand-ins for what has been reported, so that the rest can still be checked.
_NO_CUE, _NO_REQUIREMENT, _NO_CONSEQUENCE = Cue("flag", ()), story.AllOf(()), story.Journal("")


def _form(scope: Scope, written: BaseModel, at: Node, forms: Mapping[str, tuple[str, ...]]) -> str | None:
    given = [name.rstrip("_") for name in type(written).model_fields if name in written.model_fields_set]
    chosen = [name for name in given if name in forms]
    if len(chosen) > 1:
        scope.error("bad-value", at, f"{listed(chosen, 'and')} cannot go in one entry", "give each its own")
    elif not chosen:
        known = {name for form, extras in forms.items() for name in (form, *extras)}
        if at.keys.keys() <= known and not any((at / name).value for name in forms if name in at.keys):
            scope.error("missing-field", at, "this does not say what it is about", f"add {listed(forms, 'or')}")
    else:
        for stray in (name for name in given if name not in (chosen[0], *forms[chosen[0]])):
            scope.findings.error(
                "unknown-field", at.key(stray), f"`{stray}` does not go with `{chosen[0]}`", "remove it"
            )
        return chosen[0]
    return None


class Wiring:
    def __init__(self, scope: Scope, levels: dict[str, list[int]]) -> None:
        self._scope = scope
        self._levels = levels

    def cue(self, event: source.Event, at: Node) -> Cue:
        scope = self._scope
        form = _form(scope, event, at, _EVENTS)
        if form is None:
            return _NO_CUE
        name, node = getattr(event, form), at / form
        match form:
            case "entered" if event.level is not None:
                if scope.kind_of(name, node, "dungeon") and event.level not in self._levels.get(name, [event.level]):
                    scope.error("unknown-reference", at / "level", f"`{name}` has no level {event.level}")
                return Cue("entered_level", (name,), event.level)
            case "entered":
                scope.kind_of(name, node, "room", "dungeon", "town")
                return Cue("entered", (name,))
            case "acquired":
                return Cue("acquired", (scope.item(name, node),))
            case "defeated":
                return Cue("defeated", scope.monster(name, node))
            case "used":
                scope.kind_of(name, node, "feature")
                return Cue("used", (name,))
            case _:
                return Cue("flag", (name,), event.is_)

    def requirement(self, condition: source.Condition, at: Node) -> Requirement:
        scope = self._scope
        if _form(scope, condition, at, _CONDITIONS) is None:
            return _NO_REQUIREMENT
        if condition.has is not None:
            return story.Has(scope.item(condition.has, at / "has"), condition.count, condition.consume)
        if condition.flag is not None:
            return story.FlagIs(condition.flag, True if condition.is_ is None else condition.is_)
        if condition.effect is not None:
            conditions = {key: key for key in scope.world.conditions}
            return story.UnderEffect(scope.choice("condition", condition.effect, at / "effect", conditions))
        if condition.quest is not None:
            scope.kind_of(condition.quest, at / "quest", "quest")
            states: dict[str, QuestState] = {state: state for state in get_args(QuestState)}
            state = scope.choice("quest state", str(condition.is_ or "completed"), at / "is", dict(states))
            return story.QuestIs(condition.quest, states.get(state, "completed"))
        if condition.not_ is not None:
            return story.Unless(self.requirement(condition.not_, at / "not"))
        if condition.all is not None:
            return story.AllOf(tuple(self.requirement(part, at / "all" / n) for n, part in enumerate(condition.all)))
        return story.AnyOf(tuple(self.requirement(part, at / "any" / n) for n, part in enumerate(condition.any or ())))

    def consequence(self, written: source.Consequence, at: Node) -> Consequence:
        scope = self._scope
        form = _form(scope, written, at, _CONSEQUENCES)
        if form is None:
            return _NO_CONSEQUENCE
        value, node = getattr(written, form), at / form
        match form:
            case "set":
                return story.Set(value, written.to)
            case "give":
                return story.Give(scope.item(value, node))
            case "coins":
                lot = phrases.coins(scope, value, node)
                return story.Pay(lot.coins, lot.count)
            case "xp":
                return story.Award(value)
            case "spawn":
                return story.Spawn(phrases.band(scope, value, node))
            case "open" | "close" | "unlock" | "reveal":
                scope.kind_of(value, node, "door")
                return story.WorkDoor(value, form)
            case "move_to":
                scope.kind_of(value, node, "room", "town")
                return story.MoveTo(value)
            case "wait":
                duration = scope.parsed(Duration.parse, value, node)
                return story.Delay(duration) if duration else _NO_CONSEQUENCE
            case _:
                return story.Journal(value)

    def trigger(self, trigger_id: str, trigger: source.Trigger, at: Node) -> Trigger:
        return Trigger(
            id=trigger_id,
            when=self.cue(trigger.when, at / "when"),
            do=tuple(self.consequence(each, at / "do" / index) for index, each in enumerate(trigger.do)),
            provided=self.requirement(trigger.if_, at / "if") if trigger.if_ else None,
            repeat=trigger.repeat,
        )

    def quest(self, quest_id: str, quest: source.Quest, at: Node) -> Quest:
        if all(each.optional for each in quest.objectives.values()) and len(quest.objectives) == len(
            at.entries("objectives")
        ):
            message = f"every objective of `{quest_id}` is optional, so nothing finishes it"
            self._scope.findings.error(
                "bad-value",
                at.key("objectives"),
                message,
                "leave out `optional`; with `completion: any`, one objective is enough",
            )
        return Quest(
            id=quest_id,
            name=quest.name or title(quest_id),
            objectives=tuple(
                self._objective(key, each, at / "objectives" / key) for key, each in quest.objectives.items()
            ),
            starts=self.cue(quest.starts, at / "starts") if quest.starts else None,
            completion=quest.completion,
            rewards=tuple(self.consequence(each, at / "rewards" / index) for index, each in enumerate(quest.rewards)),
            wins=quest.wins,
        )

    def _objective(self, objective_id: str, objective: source.Objective, at: Node) -> Objective:
        return Objective(
            id=objective_id,
            name=objective.name or title(objective_id),
            when=self.cue(objective.when, at / "when"),
            provided=self.requirement(objective.if_, at / "if") if objective.if_ else None,
            count=objective.count,
            optional=objective.optional,
        )


def title(entry_id: str) -> str:
    """A name for something that was given only an id."""
    return entry_id.replace("_", " ").capitalize()
