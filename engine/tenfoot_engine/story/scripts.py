"""Triggers and quests, which together are scripts, and the events that each of them listens for."""

from typing import Literal

from tenfoot_engine.model.story import (
    ActionKind,
    Consequence,
    EventKind,
    EventPattern,
    Objective,
    Quest,
    Requirement,
    Trigger,
    flatten,
)

Script = Trigger | Quest
Role = Literal["trigger", "start", "reveal", "count", "fail", "timer"]


class Listener:
    """A trigger, the start or failure of a quest, the revealing or counting of an objective, or a timer's start."""

    def __init__(
        self,
        role: Role,
        script: Script,
        when: EventPattern,
        provided: Requirement | None,
        stage: int = 0,
        objective: Objective | None = None,
    ) -> None:
        self.role = role
        self.script = script
        self.when = when
        self.provided = provided
        self.stage = stage
        self.objective = objective
        self.starts: EventPattern | None = None  # the timer, in that role

    def acts_once(self) -> bool:
        if self.role == "timer":
            return False
        if isinstance(self.script, Trigger):
            return not self.script.repeat
        return self.role != "count" or (self.objective is not None and self.objective.count == 1)


class ListenerIndex:
    """Listeners in the order in which they act: triggers and then quests, each as written."""

    def __init__(self, listeners: list[Listener]) -> None:
        self.by_event: dict[tuple[EventKind, str], list[Listener]] = {}
        self.by_stage: dict[tuple[str, int], list[Listener]] = {}  # those of objectives
        self.by_action: dict[ActionKind, list[Trigger]] = {}
        self.timers: dict[str, EventPattern] = {}
        for listener in listeners:
            if listener.when.timer is not None:
                self.timers[listener.when.subjects[0]] = listener.when
            if isinstance(trigger := listener.script, Trigger) and trigger.before is not None:
                self.by_action.setdefault(trigger.before.action, []).append(trigger)
            for subject in dict.fromkeys(listener.when.subjects):
                self.by_event.setdefault((listener.when.kind, subject), []).append(listener)
            if listener.objective is not None:
                self.by_stage.setdefault((listener.script.id, listener.stage), []).append(listener)


def listeners_of(script: Script) -> list[Listener]:
    listeners = _own_listeners(script)
    for listener in listeners:  # also visits the listeners appended below
        if listener.when.timer is not None and listener.when.timer.since is not None:
            starter = Listener("timer", script, listener.when.timer.since, None)
            starter.starts = listener.when
            listeners.append(starter)
    return listeners


def _own_listeners(script: Script) -> list[Listener]:
    if isinstance(script, Trigger):
        return [Listener("trigger", script, script.when, script.provided)]
    listeners = [] if script.starts is None else [Listener("start", script, script.starts, script.provided)]
    for index, stage in enumerate(script.stages):
        for each in stage.objectives:
            if each.reveal is not None:
                listeners.append(Listener("reveal", script, each.reveal, each.reveal_provided, index, each))
            listeners.append(Listener("count", script, each.when, each.provided, index, each))
    if script.fails is not None:
        listeners.append(Listener("fail", script, script.fails, script.fails_provided))
    return listeners


def consequences_of(script: Script) -> list[Consequence]:
    """With those in its branches."""
    if isinstance(script, Trigger):
        return list(flatten(script.do))
    return list(flatten([each for stage in script.stages for each in stage.rewards] + list(script.rewards)))


def source_of(script: Script) -> str:
    """How commands and events name the script that caused them."""
    return f"trigger:{script.id}" if isinstance(script, Trigger) else f"quest:{script.id}"
