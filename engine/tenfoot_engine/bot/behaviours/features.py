"""Tries each feature once, and again only for a reason."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.bot.riddles import guessed_wrong, use_or_guess
from tenfoot_engine.game.events.encounters import EncounterStarted
from tenfoot_engine.game.events.exploring import DoorRevealed, TollPaid, TrapSprung
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.game.events.people import DeedDone, FollowerJoined, LoreLearned, StandingChanged
from tenfoot_engine.game.events.story import JournalAdded, TriggerRefused
from tenfoot_engine.game.refusals.exploring import FeatureUsedUp
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageDealt, Died, Healed, SaveFailed, XpAwarded

_MAX_RETRIES: Final = 3
_MAX_REPEATS: Final = 30  # of a feature that counts its uses, or rolls


class FeatureHistory:
    """How a feature's last use went."""

    def __init__(self, square: int) -> None:
        self.square = square
        self.retries = 0
        self.obvious = False  # it harmed, paid or charged the party, so it is no lever
        self.lever = False  # it did something else that players could see
        self.asked_for: list[Requirement] = []  # what it refused the party for want of
        self.changes = 0  # discoveries and uses, just after
        self.special_items = 0
        self.persist_after: int | None = None  # another use may help, after more waits than this
        self.repeats = 0


class Features(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._trials: dict[str, FeatureHistory] = {}  # the least recently used first
        self._refused: list[str] = []
        self._unanswered: list[str] = []  # riddles, for the next trip
        self._put_off: dict[str, int] = {}  # postponed: they cost money, lore warns of them, or an objective names them
        self._stale = False
        self.player.subscribe(self, (ItemsAcquired, LoreLearned, DeedDone, StandingChanged, FollowerJoined))

    def on_square_seen(self, square: int) -> None:
        for feature_id in self.view.features(square):
            self.map.feature_squares.setdefault(feature_id, square)
            if feature_id not in self._trials:
                self.propose(square, TASK + 1, feature_id)

    def on_event(self, event: Event) -> None:
        self._stale = bool(self._refused)
        if isinstance(event, LoreLearned):  # it may be the answer
            self._retry_riddles()

    def update(self) -> bool:
        if self._stale:
            self._stale = False
            for feature_id in list(self._refused):
                trial = self._trials[feature_id]
                if any(self._can_meet(each) for each in trial.asked_for):
                    self._refused.remove(feature_id)
                    self.propose(trial.square, TASK, feature_id)
        return False

    def in_town(self) -> None:
        self._retry_riddles()
        self.update()

    def _retry_riddles(self) -> None:
        for feature_id in self._unanswered:
            self.propose(self._trials[feature_id].square, TASK, feature_id)
        self._unanswered = []

    def still_wants(self, goal: Goal) -> bool:
        if goal.score == TASK:  # it is back for a reason
            return True
        story, feature_id = self.context.story, goal.subject
        wary = story.has_price(feature_id) or self.view.people.is_warned_of(feature_id)
        if feature_id not in self._trials and (wary or story.is_objective("used", feature_id)):
            self._put_off[feature_id] = goal.square
            return False
        return feature_id not in self._trials

    def on_arrival(self, goal: Goal) -> None:
        context, feature_id = self.context, goal.subject
        trial = self._trials.pop(feature_id, None) or FeatureHistory(goal.square)
        if any(context.requirements.give_effect(each) for each in trial.asked_for) and self.view.mode() != "exploring":
            self._trials[feature_id] = trial
            return
        self._trials[feature_id] = trial
        self._put_off.pop(feature_id, None)
        context.tasks_done += 1
        result = use_or_guess(self.player, feature_id)
        events = result.events
        if guessed_wrong(result):
            context.tasks_done -= 1
            self._unanswered.append(feature_id)
        elif result.took_effect() and self._is_worth_sharing(goal, events):
            self.propose(goal.square, TASK, feature_id)
        if result.took_effect() and context.story.may_vary_on_reuse(feature_id):
            trial.persist_after = context.discoveries.waits - 1
        elif any(isinstance(each, FeatureUsedUp) and each.limit == "for_now" for each in result.rejections):
            trial.persist_after = context.discoveries.waits
        else:
            trial.persist_after = None
        trial.changes, trial.special_items = self._changes(), context.discoveries.special_items
        trial.obvious = _is_obvious(events) or self.view.square() != goal.square
        trial.lever = not trial.obvious and any(isinstance(event, (JournalAdded, DoorRevealed)) for event in events)
        trial.asked_for = []
        if not result.took_effect() or any(isinstance(event, TriggerRefused) for event in events):
            wanted = context.story.feature_requirements(feature_id)
            trial.asked_for = [each for each in wanted if context.story.believes(each) is False]
        if trial.asked_for and trial.retries < _MAX_RETRIES and feature_id not in self._refused:
            trial.retries += 1
            self._refused.append(feature_id)
            self._stale = True

    def try_harder(self, effort: Effort) -> bool:
        """One at a time, so that the gates are tried after each."""
        if effort == "retry" or effort == "search_again":
            levers = effort == "search_again" or self._something_hidden_is_in_the_way()
            for feature_id, trial in self._trials.items():
                new_item = not trial.lever and self.context.discoveries.special_items > trial.special_items
                changed = levers and not trial.obvious and self._changes() > trial.changes
                if trial.retries < _MAX_RETRIES and (new_item or changed):
                    trial.retries += 1
                    trial.changes, trial.special_items = self._changes(), self.context.discoveries.special_items
                    self.propose(trial.square, TASK, feature_id)
                    return True
        elif effort == "pay":
            if self._persist():
                return True
            for feature_id in self._refused:
                if any(self._buy(each) for each in self._trials[feature_id].asked_for):
                    self.update()
                    return True
            if self._put_off:
                feature_id, square = self._put_off.popitem()
                self.propose(square, TASK, feature_id)
                return True
        return False

    def _persist(self) -> bool:
        context = self.context
        for feature_id, trial in self._trials.items():
            ready = trial.persist_after is not None and context.discoveries.waits > trial.persist_after
            if ready and trial.repeats < _MAX_REPEATS and (context.story.has_goal() or self.map.barriers):
                trial.repeats += 1
                self.propose(trial.square, TASK, feature_id)
                return True
        return False

    def _is_worth_sharing(self, goal: Goal, events: list[Event]) -> bool:
        """Each member takes a turn at a feature that allows it, until it harms one of them."""
        harmed = any(isinstance(each, (DamageDealt, Died, SaveFailed, EncounterStarted, TollPaid)) for each in events)
        there = self.view.mode() == "exploring" and self.view.here() == goal.square
        return there and not harmed and self.view.has_user_left(goal.subject)

    def _something_hidden_is_in_the_way(self) -> bool:
        story = self.context.story
        conditions = [barrier.wants for barrier in self.map.barriers.values() if barrier.gated]
        conditions += [each.objective.provided for each in story.objectives() if each.required]
        return any(story.believes(each) is None for each in conditions)

    def _buy(self, condition: Requirement) -> bool:
        return self.view.mode() == "town" and self.context.requirements.buy(condition)

    def _can_meet(self, condition: Requirement) -> bool:
        context = self.context
        return context.story.believes(condition) is not False or context.requirements.can_give_effect(condition)

    def _changes(self) -> int:
        return self.context.discoveries.count + self.context.discoveries.uses


def _is_obvious(events: list[Event]) -> bool:
    """A trap is spent once it has sprung, so the harm that it did says nothing of the feature."""
    if any(isinstance(event, (EncounterStarted, TollPaid, ItemsAcquired, XpAwarded, Healed)) for event in events):
        return True
    kinds = [type(event) for event in events]
    return DamageDealt in kinds and TrapSprung not in kinds
