"""Runs triggers and quests until nothing more follows."""

from typing import Final

from tenfoot_engine.model.story import Quest, Trigger
from tenfoot_engine.story.consequences import run_consequences
from tenfoot_engine.story.endings import every_way_has_failed
from tenfoot_engine.story.events import LASTING, StoryEvent, matches
from tenfoot_engine.story.quests import advance_quest, end_finished_stages, pay_if_met
from tenfoot_engine.story.scripts import Listener, ListenerIndex, Script, source_of
from tenfoot_engine.story.world import FAILED, StoryWorld

MAX_CASCADE_DEPTH: Final = 4  # of triggers that set each other off
MAX_CASCADE_REPEATS: Final = 2_000  # times that other triggers may set off repeating ones, for one command
_UNLIMITED: Final = ("ending", "deed", "lore", "faction", "captive")  # these cannot set themselves off again


class Cascade:
    """All that follows from one command."""

    def __init__(
        self, index: ListenerIndex, world: StoryWorld, goals: list[Script], refereed: tuple[Quest, ...] = ()
    ) -> None:
        self._goals = goals  # the ways to win
        self._refereed = refereed  # the quests whose objectives a referee may have met, with no event
        self._index = index
        self._world = world
        self._depth = 0
        self._repeats = 0
        self._stopped = False
        self._failure = False  # a quest has failed; a trigger on that may yet give the game its ending

    def settle(self, events: list[StoryEvent]) -> None:
        """Answer the command's events, then the events that those answers cause, and so on.

        Deferred consequences follow each round, if there is no encounter. A room's monsters come when all is quiet.
        """
        world = self._world
        while True:
            for event in events:
                self._answer(event)
            if not world.in_encounter():
                for source, consequence in world.take_deferred():
                    run_consequences((consequence,), source, world)
            events = world.take_events()
            if not events:
                if self._failure and every_way_has_failed(self._goals, world):
                    self._failure = False
                    world.end_game(None)
                if not world.meet_residents():
                    return
                events = world.take_events()
            self._depth += 1

    def _answer(self, event: StoryEvent) -> None:
        world = self._world
        quests: dict[str, Quest] = {}
        world.set_actor(event.actor)
        for subject in event.subjects:
            listeners = [each for each in self._index.by_event[event.kind, subject] if _hears(each, event)]
            self._fire_triggers(listeners)
            for listener in listeners:
                if listener.starts is not None:
                    world.start_timer(listener.starts)
                elif isinstance(quest := listener.script, Quest):
                    quests[quest.id] = quest
                    advance_quest(quest, listener, self._index, world)
            if event.kind in LASTING:
                world.record(event.kind, subject)
        # End stages last, so that one event cannot complete two consecutive stages.
        for quest in [*quests.values(), *self._refereed]:
            end_finished_stages(quest, self._index, world)
            if quest.fails is not None and world.stage(quest) == FAILED:
                self._failure = True

    def _fire_triggers(self, listeners: list[Listener]) -> None:
        """Every `if` is tested before any trigger acts, so that a pair of triggers can make a switch."""
        due: list[Trigger] = []
        for listener in listeners:
            trigger = listener.script
            if listener.role == "trigger" and isinstance(trigger, Trigger) and self._is_due(trigger, listener):
                due.append(trigger)
        for trigger in due:
            self._world.set_source(source_of(trigger))
            self._world.mark_fired(trigger)
            run_consequences(trigger.do, source_of(trigger), self._world)

    def _is_due(self, trigger: Trigger, listener: Listener) -> bool:
        world = self._world
        if not trigger.repeat and world.has_fired(trigger):
            return False
        if trigger.origin in _UNLIMITED:
            return pay_if_met(listener, world)
        if self._stopped:
            return False
        if self._depth >= MAX_CASCADE_DEPTH or self._repeats >= MAX_CASCADE_REPEATS:
            self._stopped = True
            world.report_cascade_stopped(trigger)
            return False
        met = pay_if_met(listener, world)
        if met and trigger.repeat and self._depth:
            self._repeats += 1
        if not met and trigger.refusal:
            world.report_refusal(trigger)
        return met


def _hears(listener: Listener, event: StoryEvent) -> bool:
    when = listener.when
    return matches(when, event.detail) and (when.within is None or when.within in event.places)
