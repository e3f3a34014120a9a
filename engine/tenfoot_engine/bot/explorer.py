"""Plays a whole adventure: explores, fights, uses features, retries gates and returns to town."""

from typing import Final, Literal

from tenfoot_engine.bot.behaviours.combat import CombatPolicy
from tenfoot_engine.bot.behaviours.equipment import EquipmentPolicy
from tenfoot_engine.bot.behaviours.healing import HealingPolicy
from tenfoot_engine.bot.behaviours.loot import LootPolicy
from tenfoot_engine.bot.behaviours.room_tasks import TaskPlanner
from tenfoot_engine.bot.behaviours.supplies import SupplyPolicy
from tenfoot_engine.bot.behaviours.town import TownPolicy
from tenfoot_engine.bot.memory.known_map import KnownMap, RouteSearch
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.navigation.walking import Walker
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.game.commands import EnterDungeon, TravelToTown
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.events.exploring import TrapFound, TrapSprung
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageDealt, LevelledUp

GiveUpReason = Literal["losses", "by_choice", "outmatched", "gate", "locked", "no_way_on", "no_headway", "stranded"]

_TRAVEL_TO_TOWN: Final = TravelToTown()
_UNKNOWN: Final = -1  # below any count
_MAX_FAILED_RETURNS: Final = 3
_MAX_IDLE_TRIPS: Final = 8  # consecutive trips with no progress


class Explorer(Observer):
    def __init__(self, player: Player, tactic: PreparedTactic) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._metrics = Metrics(player.view)
        self._map = KnownMap(player.view)
        self._combat = CombatPolicy(player, tactic, self._metrics)
        self._habits: set[ExploringAction] = set()  # enabled tactic actions that apply when the chance arises
        self._walker = Walker(player, self._map, self._habits)
        self._loot = LootPolicy(player, self._habits)
        self._tasks = TaskPlanner(player, self._map, self._walker, self._loot, self._habits)
        self._supplies = SupplyPolicy(player)
        self._healing = HealingPolicy(player)
        self._equipment = EquipmentPolicy(player, self._metrics.knowledge)
        self._town = TownPolicy(player, self._healing)
        player.observers += [self._map, self]
        self._tactic_stale = True  # something has happened since the tactic was last evaluated
        self._failed_returns = 0  # consecutive times that travelling to town led straight back into a dungeon
        self._going_home = False
        self._fighting_in: str | None = None
        self._avoid_again: set[str] = set()  # avoided rooms entered to get home; avoided again once in town
        self._quest_checked_at = _UNKNOWN  # discovery count when the quest last needed no return to town
        self._progress = _UNKNOWN  # the highest progress score at any return to town
        self._idle_trips = 0
        self._levels_gained = 0
        self.finished = False
        self.gave_up: GiveUpReason | None = None
        self.gave_up_at = ""  # the room or level where it gave up, if any

    @property
    def trips(self) -> int:
        return self._metrics.trips

    def on_event(self, event: Event) -> None:
        if isinstance(event, DamageDealt):
            self._tactic_stale = True
        elif isinstance(event, EncounterEnded):
            self._walker.route, self._tactic_stale = [], True
            room, self._fighting_in = self._fighting_in, None
            if room is not None:
                self._record_outcome(room, event.outcome)
        elif isinstance(event, (TrapSprung, TrapFound)):
            self._walker.route, self._tactic_stale = [], True
            self._metrics.traps += 1
        elif isinstance(event, ItemsAcquired):
            self._tactic_stale = True
            if event.origin != "purchase":
                self._equipment.found_items += [
                    each for each in event.goods.items if self._view.book.items[each].kind != "gear"
                ]
        elif isinstance(event, LevelledUp):
            self._levels_gained += 1

    def _record_outcome(self, room: str, outcome: object) -> None:
        known_map = self._map
        if outcome == "parted":
            known_map.spared.add(room)
        elif outcome == "escaped":
            known_map.record_escape(room, self._combat.could_not_hurt)
            self._walker.forget_last_step()
        else:
            known_map.spared.discard(room)
            self._avoid_again.discard(room)
            known_map.discoveries += 1

    def act(self) -> None:
        """Make one decision."""
        view = self._view
        mode = view.mode()
        if mode == "exploring":
            self._explore()
        elif mode == "battle" or mode == "encounter":
            self._fighting_in = view.room(view.here()) if view.monsters_live_here() else None
            self._metrics.stuck = self._map.attacks_peaceful
            if mode == "battle":
                self._combat.act_in_battle()
            else:
                self._combat.act_in_encounter()
        elif mode == "town":
            self._in_town()
        else:
            self.finished = True

    def _explore(self) -> None:
        view = self._view
        self._walker.update_position(view.here())
        if self._tactic_stale and self._evaluate_tactic():
            return
        if not self._walker.route and (view.party.immobile_member(view.book) is not None or not view.party.able()):
            if self._supplies.waited_too_long():
                self._give_up("stranded", view.scene(view.here()))
            elif not self._loot.drop_excess():
                self._supplies.wait()
        elif self._supplies.rest_or_light():
            return
        elif self._walker.route:
            self._walker.advance()
        else:
            self._decide()

    def _evaluate_tactic(self) -> bool:
        """Evaluate the tactic from the top. Returns True if it sent a command, and must then be evaluated again."""
        habits: set[ExploringAction] = set()
        for line in self._tactic.exploring:
            if self._metrics.guards_pass(line.party_guards):
                if self._carry_out(line.action):
                    return True
                habits.add(line.action)
        if habits != self._habits:
            self._habits.clear()
            self._habits.update(habits)
            self._tasks.clear_idle_cache()
        self._tactic_stale = False
        return False

    def _carry_out(self, action: ExploringAction) -> bool:
        if action == "cure":
            return self._healing.cure()
        if action == "heal":
            return self._healing.heal()
        if action == "drink":
            return self._healing.drink()
        if action == "regroup":
            return self._healing.regroup()
        if action == "equip":
            return self._equipment.equip()
        return False  # the rest are habits

    def _decide(self) -> None:
        self._going_home = self._going_home or self._should_go_home()
        if self._going_home and (self._head_home() or self._tasks.head_upwards()):
            return
        if self._plan(self._view.here()):
            if not self._walker.route:
                self._tasks.do_task()
        elif not self._going_home:
            self._going_home = True
        elif not (self._fight_way_out() or self._try_harder()):
            if self._combat.cornered and self._map.avoided:
                self._give_up("outmatched", min(self._map.avoided))
            else:
                self._give_up("stranded", self._view.scene(self._view.here()))

    def _fight_way_out(self) -> bool:
        """Route home through avoided rooms. Returns False unless they are all that blocks the way."""
        known_map = self._map
        if self._combat.cornered or not known_map.avoided:
            return False
        avoided, known_map.avoided = known_map.avoided, set()
        self._combat.cornered = self._head_home()
        if self._combat.cornered:
            self._avoid_again = avoided
        else:
            known_map.avoided = avoided
        return self._combat.cornered

    def _plan(self, start: int) -> bool:
        return self._tasks.plan(start) or (self._map.retry_blocked_ways() and self._tasks.plan(start))

    def _try_harder(self) -> bool:
        self._map.retry_blocked_ways(force=True)
        return self._tasks.try_harder()

    def _should_go_home(self) -> bool:
        if "go_home" in self._habits or self._loot.packs_full or self._supplies.short_of_supplies():
            return True
        for member in self._view.party.members:
            if member.alive and not (member.can_act and member.stats.can_attack):
                return True
        return self._quest_needs_town() and not self._tasks.loot_in_this_room()

    def _quest_needs_town(self) -> bool:
        """Whether the quest needs a return to town. Rechecked only after a discovery."""
        if self._map.discoveries == self._quest_checked_at:
            return False
        called = self._view.should_return_to_town()
        self._quest_checked_at = _UNKNOWN if called else self._map.discoveries
        return called

    def _head_home(self) -> bool:
        """Route to an entrance, or travel to town from one. Returns False if no route is known."""
        view = self._view
        if self._failed_returns == _MAX_FAILED_RETURNS:
            return False
        if view.is_entrance(view.here()):
            self._player.send(_TRAVEL_TO_TOWN)
            self._failed_returns = 0 if view.mode() == "town" else self._failed_returns + 1
            self._going_home = False
            return True
        search = RouteSearch(self._map, view.here())
        while (square := search.next_square()) is not None:
            if view.is_entrance(square):
                self._walker.route = search.route_to(square)
                return True
        return self._map.retry_blocked_ways() and self._head_home()

    def _in_town(self) -> None:
        self._walker.update_position(None)
        self._map.avoided |= self._avoid_again
        self._avoid_again, self._combat.cornered = set(), False
        self._loot.unload()
        self._town.sell_and_bank()
        giving_up = self._run_town_lines()
        self._map.retry_avoided_rooms(self._levels_gained + self._equipment.upgrades)
        progress = self._tasks.tasks_done + self._loot.hauls + self._map.discoveries + self._view.squares_seen()
        self._idle_trips = self._idle_trips + 1 if progress <= self._progress else 0
        self._progress = max(progress, self._progress)
        dungeon_id = self._next_dungeon()
        if dungeon_id is None and not (self._view.has_goal() or self._map.avoided):
            self.finished = True
        elif giving_up is not None:
            self._give_up(giving_up, "")
        elif dungeon_id is None or self._idle_trips >= _MAX_IDLE_TRIPS:
            self._give_up_as_blocked(more_to_try=dungeon_id is not None)
        else:
            self._start_trip(dungeon_id)

    def _run_town_lines(self) -> GiveUpReason | None:
        """Run the tactic's town lines. Returns the reason if one says to give up."""
        for line in self._tactic.town:
            if not self._metrics.guards_pass(line.party_guards):
                continue
            if line.action == "give_up":
                return "losses" if any(each.gauge in ("alive", "deaths") for each in line.party_guards) else "by_choice"
            if line.action == "visit_temple":
                self._healing.visit_temple()
            elif self.trips:  # keep the author's starting equipment for the first trip
                self._equipment.shop()
        return None

    def _next_dungeon(self) -> str | None:
        dungeon_id, goal = self._unfinished_dungeon(), self._view.has_goal()
        if dungeon_id is None and goal and self._town.buy(self._map.wanted_at_gates()):
            self._map.discoveries += 1
            dungeon_id = self._unfinished_dungeon()
        while dungeon_id is None and goal and self._try_harder():
            dungeon_id = self._unfinished_dungeon()
        return dungeon_id

    def _unfinished_dungeon(self) -> str | None:
        for dungeon_id, entrance in self._view.entrances().items():
            if self._plan(entrance):
                return dungeon_id
        return None

    def _start_trip(self, dungeon_id: str) -> None:
        self._town.recover(casting=self._tactic.heals)
        days = self._view.days_from_town(dungeon_id)
        self._town.buy_provisions(days)
        self._supplies.count_supplies(days)
        self._metrics.start_trip()
        self._walker.route = []
        self._going_home = False
        self._tactic_stale = True
        self._quest_checked_at = _UNKNOWN
        self._player.send(EnterDungeon(dungeon_id))

    def _give_up_as_blocked(self, more_to_try: bool) -> None:
        known_map = self._map
        if known_map.avoided:
            self._give_up("outmatched", min(known_map.avoided))
        elif known_map.obstacles:
            square, gated = list(known_map.obstacles.items())[-1]
            self._give_up("gate" if gated else "locked", self._view.scene(square))
        else:
            self._give_up("no_headway" if more_to_try else "no_way_on", "")

    def _give_up(self, reason: GiveUpReason, at: str) -> None:
        self.finished, self.gave_up, self.gave_up_at = True, reason, at
