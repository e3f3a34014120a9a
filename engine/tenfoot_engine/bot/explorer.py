"""Plays a whole adventure. The behaviours propose goals, and this takes the party to the best of them."""

from typing import Final, Literal

from tenfoot_engine.bot.behaviours.barriers import Barriers
from tenfoot_engine.bot.behaviours.base import EFFORTS, Behaviour, Effort
from tenfoot_engine.bot.behaviours.detection_magic import DetectionMagic
from tenfoot_engine.bot.behaviours.disabled_members import DisabledMembers
from tenfoot_engine.bot.behaviours.exploring import Exploring
from tenfoot_engine.bot.behaviours.features import Features
from tenfoot_engine.bot.behaviours.going_home import GoingHome
from tenfoot_engine.bot.behaviours.loot import Loot
from tenfoot_engine.bot.behaviours.objectives import Objectives
from tenfoot_engine.bot.behaviours.occupied_rooms import OccupiedRooms
from tenfoot_engine.bot.behaviours.revisiting import Revisiting
from tenfoot_engine.bot.behaviours.rumours import Rumours
from tenfoot_engine.bot.behaviours.searching import Searching
from tenfoot_engine.bot.behaviours.spell_tasks import SpellTasks
from tenfoot_engine.bot.behaviours.supplies import Supplies
from tenfoot_engine.bot.behaviours.tactic_lines import TacticLines
from tenfoot_engine.bot.behaviours.talking import Talking
from tenfoot_engine.bot.behaviours.travelling import Travelling
from tenfoot_engine.bot.behaviours.waiting_for_change import WaitingForChange
from tenfoot_engine.bot.behaviours.weight_plates import WeightPlates
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import CLOSED, IDLE, UNSEEN
from tenfoot_engine.bot.navigation.planning import Plan, best_plan
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.upkeep.town import MAX_REST_DAYS
from tenfoot_engine.game.commands import EnterDungeon, HireRetainer

GiveUpReason = Literal["losses", "by_choice", "outmatched", "gate", "locked", "no_way_on", "no_headway", "stranded"]

_MAX_IDLE_TRIPS: Final = 8  # consecutive trips with no progress
_EFFORTS_IN_PLACE: Final[tuple[Effort, ...]] = ("retry", "wait")  # the rest wait until a visit to town has not helped
_EFFORTS_WITHOUT_A_QUEST: Final[tuple[Effort, ...]] = ("retry", "wait", "pay")


def _behaviours(context: Context) -> list[Behaviour]:
    """In the order in which they are updated."""
    return [
        TacticLines(context),
        DisabledMembers(context),
        Supplies(context),
        *([Talking(context)] if context.player.view.people.has_people() else []),
        *([Rumours(context)] if context.player.view.people.has_lore() else []),
        *([WaitingForChange(context), Revisiting(context)] if context.story.changes_unattended() else []),
        *([SpellTasks(context)] if context.story.asks_for_spells() else []),
        Exploring(context),
        Loot(context),
        Features(context),
        Searching(context),
        *([DetectionMagic(context)] if "divine" in context.tactic.exploring_actions else []),
        OccupiedRooms(context),
        Barriers(context),
        *([WeightPlates(context)] if context.story.asks_for_weight() else []),
        Objectives(context),
        GoingHome(context),
        *([Travelling(context, context.traveller)] if context.traveller is not None else []),
    ]


def _overriding(behaviours: list[Behaviour], method: str) -> list[Behaviour]:
    """To save calling the empty default many times in each run."""
    return [each for each in behaviours if method in vars(type(each))]


class Explorer:
    def __init__(self, player: Player, tactic: PreparedTactic) -> None:
        self._context = Context(player, tactic)
        self._view = player.view
        self._map = self._context.map
        self._behaviours = _behaviours(self._context)
        self._updaters = _overriding(self._behaviours, "update")
        self._map_readers = _overriding(self._behaviours, "on_square_seen")
        self._area_readers = _overriding(self._behaviours, "on_area_seen")
        self._plan: Plan | None = None
        self._progress = -1  # the highest at any return to town
        self._idle_trips = 0
        self._efforts = _EFFORTS_IN_PLACE  # what it will try without going home first
        self.finished = False
        self.gave_up: GiveUpReason | None = None
        self.gave_up_at = ""  # the room or level where it gave up, if any

    @property
    def trips(self) -> int:
        return self._context.metrics.trips

    def close(self) -> None:
        """Break the cycle between the behaviours and their goals."""
        self._context.agenda.clear()

    def act(self) -> None:
        """Make one decision."""
        mode = self._view.mode()
        if mode == "exploring":
            self._explore()
        elif mode == "battle" or mode == "encounter":
            if not self._context.combat.under_way:
                self._context.combat.under_way = True
                for behaviour in self._behaviours:
                    behaviour.on_encounter()
            if mode == "battle":
                self._context.combat.act_in_battle()
            else:
                self._context.combat.act_in_encounter()
        elif mode == "town":
            self._in_town()
        else:
            self.finished = True

    def _explore(self) -> None:
        context, here = self._context, self._view.here()
        walker = context.walker
        self._update_map(here)
        if context.stopping_over:
            self._stop_over(here)
            return
        for behaviour in self._updaters:
            if behaviour.update():
                if context.stranded:
                    self._give_up("stranded", self._view.scene(here))
                return
        plan = self._plan
        if plan is not None and here == walker.expected and not walker.route:
            self._arrive(plan)
            return
        if plan is None or here != walker.expected or not plan.goal.open or self._has_better_goal(plan):
            plan = self._plan = self._choose_plan(here)
            if plan is None:
                return
            walker.follow(plan.route(self._map), here)
            if not walker.route and plan.square != here:  # it stands on a teleport, which has not moved it
                self._map.teleports.get(self._map.areas.area_of[here], {}).pop(here, None)
            if plan.goal.square == UNSEEN:
                walker.go_through_doorway()
        if walker.route:
            walker.advance()
            if plan.goal.square == UNSEEN and not walker.route:
                self._plan = None
        else:
            self._arrive(plan)

    def _has_better_goal(self, plan: Plan) -> bool:
        return self._context.agenda.best_new_score > plan.goal.score

    def _arrive(self, plan: Plan) -> None:
        goal, self._plan = plan.goal, None
        here = self._view.here()
        there = self._view.room(here) == self._view.room(goal.square) if goal.by_entering else here == goal.square
        if there and goal.open and (goal.by_entering or not self._has_better_goal(plan)):
            wanted = goal.owner.still_wants(goal)
            self._context.agenda.remove(goal)
            if wanted:
                goal.owner.on_arrival(goal)

    def _update_map(self, here: int | None) -> None:
        known_map = self._map
        if self._context.walker.update_position(here):
            self._context.agenda.reconsider()
        news = self._view.pop_newly_seen()
        if not news:
            return
        squares, whole = known_map.record_seen(news)
        if known_map.found_door:
            known_map.found_door = False
            self._context.agenda.reconsider()
        for square in squares:
            for behaviour in self._map_readers:
                behaviour.on_square_seen(square)
        for area in whole:
            if self._view.overland is not None and self._view.is_outdoors(known_map.areas.squares[area][0]):
                continue
            for behaviour in self._area_readers:
                behaviour.on_area_seen(area)

    def _choose_plan(self, here: int) -> Plan | None:
        """None if the party has something new to try, or has given up."""
        agenda = self._context.agenda
        plan = best_plan(self._map, agenda, here, self._view.room(here))
        agenda.best_new_score = IDLE
        if plan is None:
            if not self._try_harder(EFFORTS):
                avoided = self._map.avoided_rooms()
                self._give_up(
                    "outmatched" if avoided else "stranded", avoided[0] if avoided else self._view.scene(here)
                )
        elif plan.goal.score == IDLE and self._has_unfinished_business() and self._try_harder(self._efforts_here()):
            return None
        return plan

    def _efforts_here(self) -> tuple[Effort, ...]:
        traveller = self._context.traveller
        if traveller is not None and self._efforts != _EFFORTS_IN_PLACE and traveller.has_business_elsewhere():
            self._efforts = _EFFORTS_IN_PLACE
        return self._efforts

    def _has_unfinished_business(self) -> bool:
        return self._context.story.has_goal() or bool(self._map.barriers)

    def _try_harder(self, efforts: tuple[Effort, ...]) -> bool:
        for effort in efforts:
            if any([behaviour.try_harder(effort) for behaviour in self._behaviours]):  # noqa: C419 - all are asked
                self._context.agenda.reconsider()
                return True
        return False

    def _in_town(self) -> None:
        context = self._context
        self._update_map(None)
        giving_up = self._do_town_business()
        progress = context.progress()
        self._idle_trips = self._idle_trips + 1 if progress <= self._progress else 0
        self._progress = max(progress, self._progress)
        dungeon_id = self._next_dungeon()
        if self._view.mode() != "town":  # something happened while it waited
            return
        if dungeon_id is None and not (context.story.has_goal() or self._map.avoided_rooms()):
            self.finished = True
        elif giving_up is not None:
            self._give_up(giving_up, "")
        elif dungeon_id is None or self._idle_trips >= _MAX_IDLE_TRIPS:
            self._give_up_as_blocked(more_to_try=dungeon_id is not None)
        else:
            self._start_trip(dungeon_id)

    def _do_town_business(self) -> GiveUpReason | None:
        context = self._context
        self._plan, context.going_home = None, False
        context.town.sell_and_bank()
        giving_up = self._run_town_lines()
        for behaviour in self._behaviours:
            behaviour.in_town()
        context.agenda.reconsider()
        return giving_up

    def _stop_over(self, site: int) -> None:
        """An inn serves as the town does. Anywhere else, the party only buys and sells."""
        context, traveller = self._context, self._context.traveller
        assert traveller is not None
        context.stopping_over, has_inn = False, traveller.overland.has_inn(site)
        if not has_inn:
            context.town.sell_and_bank()
            context.healing.visit_temple()
        elif (giving_up := self._do_town_business()) is not None:
            self._give_up(giving_up, "")
        elif not traveller.must_reach_town and (destination := traveller.choose_destination()) is not None:
            self._get_ready(destination)

    def _run_town_lines(self) -> GiveUpReason | None:
        """Run the tactic's town lines. Returns the reason if one says to give up."""
        context = self._context
        for line in context.tactic.town:
            if not context.metrics.guards_pass(line.party_guards):
                continue
            if line.action == "give_up":
                return "losses" if any(each.gauge in ("alive", "deaths") for each in line.party_guards) else "by_choice"
            if line.action == "visit_temple":
                context.healing.visit_temple()
            elif line.action == "recruit":
                context.town.wants_recruits = True
            elif line.action == "hire":
                for person_id in self._view.people.for_hire():
                    if context.metrics.guards_pass(line.party_guards):
                        context.player.send(HireRetainer(person_id))
            elif self.trips:  # keep the author's starting equipment for the first trip
                context.equipment.shop()
        return None

    def _next_dungeon(self) -> str | None:
        efforts = EFFORTS[1:] if self._context.story.has_goal() else _EFFORTS_WITHOUT_A_QUEST
        dungeon_id = self._best_dungeon()
        self._efforts = efforts if dungeon_id is None else _EFFORTS_IN_PLACE
        while dungeon_id is None and self._has_unfinished_business() and self._try_harder(efforts):
            dungeon_id = self._best_dungeon()
        return dungeon_id

    def _best_dungeon(self) -> str | None:
        if self._context.traveller is not None:
            return self._context.traveller.choose_destination()
        best, most = None, IDLE
        for dungeon_id, entrance in self._view.entrances().items():
            if self._map.room_costs.get(self._view.room(entrance) or "") != CLOSED:
                plan = best_plan(self._map, self._context.agenda, entrance, None)
                self._context.agenda.reconsider()
                if plan is not None and plan.value > most:
                    best, most = dungeon_id, plan.value
        return best

    def _start_trip(self, dungeon_id: str) -> None:
        self._get_ready(dungeon_id)
        if self._context.traveller is None:
            self._context.player.send(EnterDungeon(dungeon_id))
        else:
            self._context.leave()

    def _get_ready(self, dungeon_id: str) -> None:
        context = self._context
        context.town.replace_the_dead()
        context.town.recover("heal" in context.tactic.exploring_actions, self._days_to_spare(dungeon_id))
        for behaviour in self._behaviours:
            behaviour.start_trip(dungeon_id)
        context.metrics.start_trip()
        if context.traveller is not None:
            context.traveller.leave_base(context.tasks_done + context.discoveries.count)

    def _days_to_spare(self, dungeon_id: str) -> int:
        """For rest, if the party is to get there and back, with a day in the dungeon, before a deadline."""
        deadline, view = self._context.story.deadline(), self._view
        if deadline is None:
            return MAX_REST_DAYS
        left = deadline - view.clock() - 2 * self._context.rounds_each_way(dungeon_id)
        return min(MAX_REST_DAYS, left // view.book.rounds_in_day - 1)

    def _give_up_as_blocked(self, more_to_try: bool) -> None:
        avoided, barriers = self._map.avoided_rooms(), list(self._map.barriers.values())
        if avoided:
            self._give_up("outmatched", avoided[0])
        elif barriers:
            self._give_up("gate" if barriers[-1].gated else "locked", self._view.scene(barriers[-1].square))
        else:
            self._give_up("no_headway" if more_to_try else "no_way_on", "")

    def _give_up(self, reason: GiveUpReason, at: str) -> None:
        self.finished, self.gave_up, self.gave_up_at = True, reason, at
