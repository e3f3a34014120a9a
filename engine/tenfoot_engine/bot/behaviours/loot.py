"""Taking treasure, and deciding what is worth its weight."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import LEFTOVERS, RETREAT, TASK, Goal
from tenfoot_engine.game.commands import PILE, InspectTreasure, RemoveTreasureTrap, TakeTreasure
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.events.items import ItemsDropped, ItemsLeftBehind
from tenfoot_engine.game.refusals.general import ActionBlocked
from tenfoot_engine.model.skills import MOVE_SILENTLY, TREASURE_TRAPS
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.skills import best_at

TREASURE: Final = TASK + 2
_ON_THE_WAY_OUT: Final = RETREAT + 20
_take_command: Final = lru_cache(TakeTreasure)  # a frozen command is slow to make
_MIN_COIN_VALUE_DIVISOR: Final = 10  # do not return for coins worth less than 1/this of the standard coin
_MAX_FULL_LOADS: Final = 40  # stop after this many, even if the treasure source is endless


class Loot(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._book = self.view.book
        self._fought_on: int | None = None
        self._left_behind: Goods | None = None  # the part of the last haul that could not be carried
        self._picked_over: set[int] = set()  # squares whose piles are what the party left
        self._next_trip: dict[int, int] = {}  # such piles that are worth coming back for, with their scores
        self._owned: dict[str, list[int]] = {}  # by room: squares with treasure whose owners have been spared
        self._disarmed: set[tuple[int, str]] = set()
        self._denied: dict[tuple[int, str], int] = {}  # by a trigger; each with the count of discoveries by then
        self._leaving = False
        self._full_loads = 0
        self._packs_full = False
        self.player.subscribe(self, (ItemsLeftBehind, ItemsDropped, EncounterEnded))

    def on_square_seen(self, square: int) -> None:
        if self.view.may_have_treasure(square):
            for feature_id in self.view.treasure(square):
                if feature_id != PILE or square not in self._picked_over:
                    self.propose(square, TREASURE, feature_id)

    def update(self) -> bool:
        """A party that must go home first takes what it can see in a room that it holds."""
        if self.context.going_home and not self._leaving:
            self._leaving, here = True, self.view.here()
            room = self.view.room(here)
            if room is not None and room not in self.map.room_costs:
                for goal in list(self.context.agenda.by_area.get(self.map.areas.area_of[here], [])):
                    if goal.owner is self and goal.score == TREASURE:
                        self.propose(goal.square, _ON_THE_WAY_OUT, goal.subject)
        return False

    def on_encounter(self) -> None:
        self._fought_on = self.view.here()

    def on_event(self, event: Event) -> None:
        if isinstance(event, ItemsLeftBehind):
            self._left_behind = event.goods
            return
        for square in (self._fought_on, self.view.square()):
            if square is not None:
                self.on_square_seen(square)
                if isinstance(event, EncounterEnded) and event.outcome == "victory":
                    for owned in self._owned.pop(self.view.room(square) or "", []):
                        self.on_square_seen(owned)

    def in_town(self) -> None:
        if self._packs_full:
            self._full_loads += 1
            self.context.tasks_done += 1
        for square, score in self._next_trip.items():
            self.propose(square, score, PILE)
        self._packs_full, self._next_trip, self._leaving = False, {}, False

    def still_wants(self, goal: Goal) -> bool:
        view, room = self.view, self.view.room(goal.square)
        if goal.subject == PILE and goal.square in self.context.weighted_squares:
            return False
        is_spared = room is not None and room in self.map.spared and not self._can_sneak(goal.square)
        if room is not None and is_spared and view.treasure_has_owners(goal.square):
            self._owned.setdefault(room, []).append(goal.square)
            return False
        if goal.score == _ON_THE_WAY_OUT and (self._packs_full or not self._leaving):
            self.propose(goal.square, TREASURE, goal.subject)
            return False
        return goal.subject in view.treasure(goal.square) and (goal.square, goal.subject) not in self._denied

    def _can_sneak(self, square: int) -> bool:
        return self.view.has_sleepers(square) and bool(best_at(MOVE_SILENTLY, self.view.party.members))

    def try_harder(self, effort: Effort) -> bool:
        again = [
            key for key, count in self._denied.items() if effort == "retry" and count != self.context.discoveries.count
        ]
        for square, feature_id in again:
            del self._denied[square, feature_id]
            self.propose(square, TREASURE, feature_id)
        return bool(again)

    def on_arrival(self, goal: Goal) -> None:
        square, feature_id, self._left_behind = goal.square, goal.subject, None
        hurried = goal.score == _ON_THE_WAY_OUT
        if feature_id == PILE or not (
            "check_chests" in self.context.active_actions and self._handle_trap(square, feature_id)
        ):
            result = self.player.send(_take_command(feature_id))
            if result.was_intercepted() or any(isinstance(each, ActionBlocked) for each in result.rejections):
                self._denied[square, feature_id] = self.context.discoveries.count
        if feature_id != PILE and feature_id not in self.view.treasure(square):
            self.context.tasks_done += 1
        self._note_leftovers(square)
        self.on_square_seen(square)
        if hurried and feature_id != PILE and feature_id in self.view.treasure(square):
            self.propose(square, goal.score, feature_id)

    def _note_leftovers(self, square: int) -> None:
        """Decide whether to come back for what has just been left."""
        book, left = self._book, self._left_behind
        if left is None:
            if not self.view.has_pile(square):
                self._picked_over.discard(square)
            return
        self._picked_over.add(square)
        self.withdraw(square, PILE)
        if self._full_loads >= _MAX_FULL_LOADS:
            return
        weights = [piece.weight for piece in left.pieces] + [book.item_weight(item_id) for item_id in left.items]
        liftable = any(weight <= book.max_load for weight in weights)
        best_coin = max([book.coins[name] for name in left.coins], default=0)
        if liftable:
            self._next_trip[square] = TREASURE
        elif best_coin * _MIN_COIN_VALUE_DIVISOR >= book.standard_coin_value:
            self._next_trip[square] = LEFTOVERS
        if liftable or best_coin:
            self._packs_full = self.context.going_home = True

    def _handle_trap(self, square: int, feature_id: str) -> bool:
        """Check for a trap. Disarm it if that is safer than opening; otherwise the toughest member opens it."""
        player, experts = self.player, best_at(TREASURE_TRAPS, self.view.party.members)
        if not self.view.known_trapped(feature_id):
            checked = (square, feature_id) in self._disarmed
            return bool(experts) and not checked and player.try_send(InspectTreasure(experts[0].id, feature_id))
        springs = self._book.rules.exploring.trap_springs.probability
        safer = experts and 1 - experts[0].stats.skills[TREASURE_TRAPS].probability < springs
        if safer and player.try_send(RemoveTreasureTrap(experts[0].id, feature_id)):
            self._disarmed.add((square, feature_id))
            return True
        toughest = max(self.view.party.able(), key=lambda member: member.hp)
        return player.try_send(TakeTreasure(feature_id, toughest.id))
