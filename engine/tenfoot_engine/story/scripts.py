"""Triggers and quests, which together are scripts, and the events that each of them listens for."""

from typing import Literal

from tenfoot_engine.model.story import Consequence, EventKind, EventPattern, Objective, Quest, Requirement, Trigger

Script = Trigger | Quest
Role = Literal["trigger", "start", "reveal", "count"]


class Listener:
    """A trigger, the start of a quest, or the revealing or counting of an objective."""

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

    def acts_once(self) -> bool:
        if isinstance(self.script, Trigger):
            return not self.script.repeat
        return self.role != "count" or (self.objective is not None and self.objective.count == 1)


class ListenerIndex:
    """Listeners in the order in which they act: triggers and then quests, each as written."""

    def __init__(self, listeners: list[Listener]) -> None:
        self.by_event: dict[tuple[EventKind, str], list[Listener]] = {}
        self.by_stage: dict[tuple[str, int], list[Listener]] = {}  # those of objectives
        for listener in listeners:
            for subject in dict.fromkeys(listener.when.subjects):
                self.by_event.setdefault((listener.when.kind, subject), []).append(listener)
            if listener.objective is not None:
                self.by_stage.setdefault((listener.script.id, listener.stage), []).append(listener)


def listeners_of(script: Script) -> list[Listener]:
    if isinstance(script, Trigger):
        return [Listener("trigger", script, script.when, script.provided)]
    listeners = [] if script.starts is None else [Listener("start", script, script.starts, script.provided)]
    for index, stage in enumerate(script.stages):
        for each in stage.objectives:
            if each.reveal is not None:
                listeners.append(Listener("reveal", script, each.reveal, each.reveal_provided, index, each))
            listeners.append(Listener("count", script, each.when, each.provided, index, each))
    return listeners


def consequences_of(script: Script) -> list[Consequence]:
    if isinstance(script, Trigger):
        return list(script.do)
    return [each for stage in script.stages for each in stage.rewards] + list(script.rewards)


def source_of(script: Script) -> str:
    """How commands and events name the script that caused them."""
    return f"trigger:{script.id}" if isinstance(script, Trigger) else f"quest:{script.id}"
