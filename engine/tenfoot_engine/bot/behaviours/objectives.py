"""Goes where the known objectives say, once the party has what they ask for.

Finding things and slaying monsters are left to exploring. The act that wins is put off while side quests are open.
"""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import ERRAND, FINISH, LONG_SHOT, QUEST, RETREAT, TASK, Goal
from tenfoot_engine.bot.riddles import use_or_guess
from tenfoot_engine.game.events.exploring import DungeonEntered, FeatureUsed, RoomEntered, TollPaid, TownEntered
from tenfoot_engine.game.events.items import ItemConsumed, ItemsAcquired, ItemsDropped
from tenfoot_engine.game.events.people import (
    DeedDone,
    FollowerJoined,
    FollowerLeft,
    LoreLearned,
    StandingChanged,
    TopicAnswered,
)
from tenfoot_engine.game.events.story import (
    ObjectiveCompleted,
    ObjectiveRevealed,
    QuestActivated,
    QuestCompleted,
    StageReached,
)
from tenfoot_engine.game.view.story_view import KnownObjective
from tenfoot_engine.model.story import TOWN, Has, UnderEffect, leaves
from tenfoot_engine.rules.events import Event

_DETOUR: Final = 40  # steps that an objective is worth beyond other tasks, or beyond the way home
_MAX_RETRIES: Final = 8  # of an objective that depends on something hidden, when the party is stuck


class ObjectiveAttempts:
    """The party's attempts at one objective."""

    def __init__(self, known: KnownObjective) -> None:
        self.known = known
        self.objective = known.objective
        self.belief: bool | None = False  # whether its `if` holds; None if that depends on something hidden
        self.attempts = 0  # since the belief last changed
        self.attempts_when_proposed = 0
        self.retries = 0
        self.discoveries = 0  # these three are as they stood at the last attempt
        self.visible_changes = 0
        self.uses = 0
        self.score: int | None = None  # of its goals
        self.squares: list[int] = []


class Objectives(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._pursuits: dict[str, ObjectiveAttempts] = {}  # of objectives that are met by going somewhere
        self._subjects: set[str] = set()
        self._items: set[str] = set()  # that their conditions test
        self._needs_anything = False  # a condition tests money or an effect, which any find may bring
        self._side_quests_open = False
        self._beliefs_stale = True
        self._list_stale = True
        self._stale = True
        self._discoveries = 0
        self._going_home = False
        self._looking = False  # for the place where one can be met
        self._hidden = False  # whether one depends on something hidden
        self._attempted: list[ObjectiveAttempts] = []
        quest_events = (QuestActivated, StageReached, ObjectiveRevealed, ObjectiveCompleted, QuestCompleted)
        self.player.subscribe(
            self,
            (
                *quest_events,
                ItemConsumed,
                ItemsDropped,
                TollPaid,
                ItemsAcquired,
                FeatureUsed,
                RoomEntered,
                DungeonEntered,
                TownEntered,
                *(LoreLearned, DeedDone, StandingChanged, FollowerJoined, FollowerLeft, TopicAnswered),
            ),
        )

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoomEntered):
            self._note_attempt("entered", event.room)
        elif isinstance(event, ItemsAcquired):
            goods = event.goods
            things = [*goods.items, *[piece.kind for piece in goods.pieces], *goods.coins]
            if self._needs_anything or not self._items.isdisjoint(things):
                self._stale = self._beliefs_stale = True
        elif isinstance(event, FeatureUsed):
            self._note_attempt("used", event.feature)
        elif isinstance(event, DungeonEntered):
            self._note_attempt("entered", event.dungeon)
        elif isinstance(event, TownEntered):
            self._note_attempt("entered", TOWN)
        elif isinstance(event, (ItemConsumed, ItemsDropped, TollPaid)):
            self._stale = self._beliefs_stale = True
        else:
            self._list_stale = self._beliefs_stale = self._stale = True

    def on_square_seen(self, square: int) -> None:
        self._stale = self._stale or self._looking

    def update(self) -> bool:
        context = self.context
        if (
            self._stale
            or self._going_home != context.going_home
            or (self._hidden and self._discoveries != context.discoveries.count)
        ):
            self._refresh()
        return False

    def in_town(self) -> None:
        self._refresh()
        for pursuit in self._pursuits.values():
            if pursuit.belief is False:
                self.context.requirements.buy(pursuit.objective.provided)
        self.update()

    def start_trip(self, dungeon_id: str) -> None:
        self._stale = True

    def on_arrival(self, goal: Goal) -> None:
        pursuit, self._stale = self._pursuits[goal.subject], True
        pursuit.score = None
        when = pursuit.objective.when
        if self.context.requirements.give_effect(pursuit.objective.provided):
            pursuit.attempts = 0
        elif when.kind == "used":
            here = [each for each in self.view.features(goal.square) if each in when.subjects]
            if not use_or_guess(self.player, here[0]).took_effect():
                self._note_attempt("used", here[0])
        elif goal.by_entering:
            if pursuit.attempts == pursuit.attempts_when_proposed:  # a walk does not tell of a familiar room
                self._note_attempt("entered", when.subjects[0])
        elif not self.context.go_to_town():
            pursuit.attempts += 1
            self._attempted.append(pursuit)

    def try_harder(self, effort: Effort) -> bool:
        """A lever that has been pulled again may have set what an objective is waiting for."""
        uses = self.context.discoveries.uses
        for pursuit in self._pursuits.values() if effort == "retry" else []:
            if pursuit.belief is None and pursuit.attempts and pursuit.uses != uses and pursuit.retries < _MAX_RETRIES:
                pursuit.retries, pursuit.attempts = pursuit.retries + 1, 0
                self._refresh()
                return True
        return False

    def _note_attempt(self, kind: str, subject: str) -> None:
        if subject in self._subjects:
            for pursuit in self._pursuits.values():
                if pursuit.objective.when.kind == kind and subject in pursuit.objective.when.subjects:
                    pursuit.attempts += 1
                    self._attempted.append(pursuit)
                    self._stale = True

    def _refresh(self) -> None:
        context, discoveries = self.context, self.context.discoveries
        self._stale, self._going_home, self._discoveries = False, context.going_home, discoveries.count
        for pursuit in self._attempted:
            pursuit.discoveries, pursuit.visible_changes, pursuit.uses = (
                discoveries.count,
                discoveries.visible_changes,
                discoveries.uses,
            )
        self._attempted = []
        if self._list_stale:
            self._read_objectives()
        if self._beliefs_stale or self._needs_anything:
            self._update_beliefs()
        self._looking = self._hidden = False
        for key, pursuit in self._pursuits.items():
            self._set_goals(key, pursuit, self._score(pursuit))
            self._looking = self._looking or (pursuit.score is not None and not pursuit.squares)
            self._hidden = self._hidden or pursuit.belief is None

    def _update_beliefs(self) -> None:
        context, self._beliefs_stale = self.context, False
        for pursuit in self._pursuits.values():
            condition = pursuit.objective.provided
            belief = True if condition is None else context.story.believes(condition)
            if belief is False and self._needs_anything and context.requirements.can_give_effect(condition):
                belief = True
            if belief != pursuit.belief:
                pursuit.belief, pursuit.attempts = belief, 0

    def _read_objectives(self) -> None:
        known, earlier = self.context.story.objectives(), self._pursuits
        self._list_stale, self._pursuits = False, {}
        for each in known:
            if each.objective.when.kind in ("entered", "used"):
                pursuit = self._pursuits[each.key] = (
                    earlier.pop(each.key) if each.key in earlier else ObjectiveAttempts(each)
                )
                pursuit.known = each
        for key, pursuit in earlier.items():
            self._set_goals(key, pursuit, None)
        self._subjects = {subject for each in self._pursuits.values() for subject in each.objective.when.subjects}
        tests = [test for each in self._pursuits.values() for test, _ in leaves(each.objective.provided)]
        self._items = {test.has for test in tests if isinstance(test, Has)}
        effects = any(isinstance(test, UnderEffect) for test in tests)
        self._needs_anything = effects or not self._items.isdisjoint(self.view.book.coins)
        self._side_quests_open = any(not each.required and each.key not in self._pursuits for each in known)

    def _score(self, pursuit: ObjectiveAttempts) -> int | None:
        """None if there is no reason to go."""
        discoveries, known = self.context.discoveries, pursuit.known
        if pursuit.belief is False:
            return None
        if pursuit.attempts >= pursuit.objective.count and not (
            pursuit.belief is None and discoveries.visible_changes > pursuit.visible_changes
        ):
            return LONG_SHOT if pursuit.belief is None and discoveries.count > pursuit.discoveries else None
        if self._is_in_town(pursuit):
            if not known.required or pursuit.belief is None or not self._only_town_is_left(known):
                return ERRAND if pursuit.belief and not known.final else LONG_SHOT
        elif self.context.going_home and pursuit.belief:
            return RETREAT + _DETOUR
        if not known.required:
            return TASK + _DETOUR
        if known.final and self._has_side_quests() and self.context.story.deadline() is None:
            return FINISH
        if self._room_has_tasks():
            self._stale = True
            return FINISH
        return QUEST if pursuit.belief else TASK + _DETOUR

    def _is_in_town(self, pursuit: ObjectiveAttempts) -> bool:
        return pursuit.objective.when.kind == "entered" and TOWN in pursuit.objective.when.subjects

    def _only_town_is_left(self, known: KnownObjective) -> bool:
        ready = [each for each in self._pursuits.values() if each.belief and self._is_in_town(each)]
        return known.needed <= len([each for each in ready if each.known.required and each.known.quest == known.quest])

    def _has_side_quests(self) -> bool:
        """One that going home would finish does not count."""
        sides = [each for each in self._pursuits.values() if not each.known.required]
        return self._side_quests_open or any(not (each.belief and self._is_in_town(each)) for each in sides)

    def _room_has_tasks(self) -> bool:
        here = self.view.square()
        if here is None or self.view.room(here) is None or self.view.room(here) in self.map.room_costs:
            return False
        goals = self.context.agenda.by_area.get(self.map.areas.area_of[here], [])
        return any(each.score >= TASK and each.owner is not self and not each.out_of_reach for each in goals)

    def _set_goals(self, key: str, pursuit: ObjectiveAttempts, score: int | None) -> None:
        if score == QUEST and self._is_in_town(pursuit) and self.view.square() is not None:
            self.context.going_home = True
            if self.context.traveller is not None:
                self.context.traveller.must_reach_town = True
        if score == pursuit.score and (pursuit.squares or score is None):
            return
        for square in pursuit.squares:
            self.withdraw(square, key)
        pursuit.score, pursuit.squares, pursuit.attempts_when_proposed = score, [], pursuit.attempts
        if score is None:
            return
        known_map, when = self.map, pursuit.objective.when
        places = known_map.feature_squares if when.kind == "used" else known_map.room_squares
        for subject in when.subjects:
            if subject in places:
                pursuit.squares.append(places[subject])
                self.propose(places[subject], score, key).by_entering = when.kind == "entered"
            elif when.kind == "entered":  # a dungeon is entered again by way of the town
                for square in known_map.entrances:
                    if subject == TOWN or self.view.entrances().get(subject) == square:
                        pursuit.squares.append(square)
                        self.propose(square, score, key).in_town = subject == TOWN
