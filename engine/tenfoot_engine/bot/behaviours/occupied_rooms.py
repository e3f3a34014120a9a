"""Rooms whose monsters the party has fled from or left in peace, and when to go back to them."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import CLOSED, ERRAND, RISKY, TASK, Goal
from tenfoot_engine.bot.metrics import threat_of
from tenfoot_engine.bot.needs import known_needs
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.events.story import ObjectiveRevealed, QuestActivated, StageReached
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import LevelledUp

_MAX_ESCAPES: Final = 3  # times the party flees a room before avoiding it
_MAX_VICTORIES: Final = 10  # in one room, that count as progress
_BETTER_ODDS: Final = 0.9  # a third try needs the threat to have fallen to this share of what it was
_DANGEROUS: Final = TASK - RISKY
_WARY: Final = 15  # steps: each new meeting is a new reaction roll


class RoomHistory:
    def __init__(self, square: int, foes: list[Creature]) -> None:
        self.square = square
        self.foes = foes
        self.escapes = 0
        self.victories = 0
        self.threat = 0.0  # when the party last fled
        self.short_of_spells = False  # when the party last fled
        self.marked = False  # the party has resolved to attack, though they are peaceful


class OccupiedRooms(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._lairs: dict[str, RoomHistory] = {}
        self._fighting_in: str | None = None
        self._levels_gained = 0
        self._gains = 0
        self._avoid_again: list[str] = []  # avoided rooms opened up to get home
        self.player.subscribe(self, (EncounterEnded, LevelledUp, QuestActivated, StageReached, ObjectiveRevealed))

    def on_encounter(self) -> None:
        view, context = self.view, self.context
        room = self._fighting_in = view.room(view.here()) if view.monsters_live_here() else None
        lair = None
        if room is not None:
            lair = self._lairs.get(room)
            if lair is None:
                lair = self._lairs[room] = RoomHistory(view.here(), [])
            lair.foes = view.foes_standing()
        context.metrics.stuck = lair is not None and lair.marked
        context.combat.cornered = lair is not None and lair.escapes > 0 and context.going_home

    def on_event(self, event: Event) -> None:
        if isinstance(event, EncounterEnded):
            room, self._fighting_in = self._fighting_in, None
            if room is not None:
                self._record_outcome(room, self._lairs[room], event.outcome)
        elif isinstance(event, LevelledUp):
            self._levels_gained += 1
        else:
            for room in sorted(self.map.spared):
                self._mark_if_wanted(room)

    def in_town(self) -> None:
        """Avoided rooms get another try once the party has gained levels or weapons, or has its spells back."""
        costs, gains = self.map.room_costs, self._levels_gained + self.context.equipment.upgrades
        for room in self._avoid_again:
            if room in costs:
                costs[room] = CLOSED
        for room in self.map.avoided_rooms():
            lair = self._lairs[room]
            if gains > self._gains or (lair.short_of_spells and lair.escapes < _MAX_ESCAPES):
                costs[room] = _DANGEROUS
        self._avoid_again, self._gains = [], gains

    def start_trip(self, dungeon_id: str) -> None:
        for room, cost in self.map.room_costs.items():
            if cost == _DANGEROUS and threat_of(self.view, self._lairs[room].foes) <= 1:
                self.map.room_costs[room] = _WARY

    def still_wants(self, goal: Goal) -> bool:
        return goal.subject in self.map.room_costs

    def try_harder(self, effort: Effort) -> bool:
        known_map, context = self.map, self.context
        if effort == "escape" and not self._avoid_again:
            self._avoid_again = known_map.avoided_rooms()
            for room in self._avoid_again:
                known_map.room_costs[room] = _DANGEROUS
            context.going_home = context.going_home or bool(self._avoid_again)
            return bool(self._avoid_again)
        for room in self._victims(effort)[:1]:
            self._mark(room, TASK)
            return True
        return False

    def _victims(self, effort: Effort) -> list[str]:
        """Spared rooms to attack at this effort. Friendly ones are attacked only as a last resort."""
        if effort not in ("rob", "attack", "wait_long"):
            return []
        people, rooms = self.view.people, [each for each in sorted(self.map.spared) if not self._lairs[each].marked]
        rooms = [each for each in rooms if people.is_friend(each) == (effort == "wait_long")]
        if effort != "rob" or not rooms:
            return rooms
        needs, lacking = known_needs(self.context), self._lacks_an_item()
        useful = [each for each in rooms if not needs.isdisjoint(people.gains_by_clearing(each))]
        return useful + [each for each in rooms if lacking and self.view.may_hold_treasure(each)]

    def _lacks_an_item(self) -> bool:
        story, missing = self.context.story, self.context.requirements.missing_items
        needed = [each.objective for each in story.objectives() if each.required]
        if any(each.when.kind == "acquired" or missing(each.provided) for each in needed):
            return True
        return any(missing(barrier.wants) for barrier in self.map.barriers.values())

    def _record_outcome(self, room: str, lair: RoomHistory, outcome: object) -> None:
        known_map, context = self.map, self.context
        if outcome == "parted":
            known_map.spared.add(room)
            known_map.room_costs[room] = _WARY
            self.withdraw(lair.square, room)
            self._mark_if_wanted(room)
        elif outcome == "escaped":
            known_map.spared.discard(room)
            context.walker.forget_last_step()
            threat, lair.escapes = threat_of(self.view, lair.foes), lair.escapes + 1
            lair.short_of_spells = context.combat.could_not_hurt and context.metrics.read("spells_left") < 1
            no_better = lair.escapes > 1 and threat > 1 and threat > lair.threat * _BETTER_ODDS
            hopeless = context.combat.could_not_hurt or no_better or lair.escapes >= _MAX_ESCAPES
            known_map.room_costs[room], lair.threat = CLOSED if hopeless else _DANGEROUS, threat
            self.propose(lair.square, TASK, room).by_entering = True
        else:
            known_map.spared.discard(room)
            known_map.room_costs.pop(room, None)
            lair.victories += 1
            context.discoveries.count += lair.victories <= _MAX_VICTORIES

    def _mark_if_wanted(self, room: str) -> None:
        lair = self._lairs[room]
        story = self.context.story
        if not lair.marked and (
            story.is_objective("cleared", room) or any(story.is_kill_objective(foe) for foe in lair.foes)
        ):
            self._mark(room, ERRAND)

    def _mark(self, room: str, score: int) -> None:
        lair = self._lairs[room]
        lair.marked = True
        self.propose(lair.square, score, room).by_entering = True
