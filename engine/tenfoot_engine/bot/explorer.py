"""Plays a whole adventure: explores, fights, uses features, retries gates and returns to town."""

from typing import Final, Literal

from tenfoot_engine.bot.behaviours.combat import Captain
from tenfoot_engine.bot.behaviours.equipment import Armourer
from tenfoot_engine.bot.behaviours.healing import Healer
from tenfoot_engine.bot.behaviours.loot import Porter
from tenfoot_engine.bot.behaviours.room_tasks import Errands
from tenfoot_engine.bot.behaviours.supplies import Quartermaster
from tenfoot_engine.bot.behaviours.town import Steward
from tenfoot_engine.bot.memory.known_map import Chart, Survey
from tenfoot_engine.bot.metrics import Gauges
from tenfoot_engine.bot.navigation.walking import Walker
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.bot.prepared_tactic import Playbook
from tenfoot_engine.game import messages
from tenfoot_engine.game.commands import EnterDungeon, TravelToTown
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.messages import DAMAGE_DEALT, LEVELLED_UP

Reason = Literal["losses", "by_choice", "outmatched", "gate", "locked", "no_way_on", "no_headway", "stranded"]

_TRAVEL_TO_TOWN: Final = TravelToTown()
_UNKNOWN: Final = -1  # below any count
_MOST_SENDINGS_BACK: Final = 3
_MOST_IDLE_TRIPS: Final = 8  # consecutive trips with no progress


class Explorer(Observer):
    def __init__(self, player: Player, tactic: Playbook) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._gauges = Gauges(player.view)
        self._chart = Chart(player.view)
        self._captain = Captain(player, tactic, self._gauges)
        self._habits: set[ExploringAction] = set()  # enabled tactic actions that apply when the chance arises
        self._walker = Walker(player, self._chart, self._habits)
        self._porter = Porter(player, self._habits)
        self._errands = Errands(player, self._chart, self._walker, self._porter, self._habits)
        self._quartermaster = Quartermaster(player)
        self._healer = Healer(player)
        self._armourer = Armourer(player, self._gauges.knowledge)
        self._steward = Steward(player, self._healer)
        player.observers += [self._chart, self]
        self._must_take_stock = True  # something has happened since the tactic was last evaluated
        self._sent_back = 0  # consecutive times that travelling to town led straight back into a dungeon
        self._homeward = False
        self._fighting_in: str | None = None
        self._braved: set[str] = set()  # avoided rooms entered to get home; avoided again once in town
        self._news_when_not_called = _UNKNOWN  # discovery count when the quest last needed no return to town
        self._progress = _UNKNOWN  # the highest progress score at any return to town
        self._idle_trips = 0
        self._levels_gained = 0
        self.finished = False
        self.gave_up: Reason | None = None
        self.gave_up_at = ""  # the room or level where it gave up, if any

    @property
    def trips(self) -> int:
        return self._gauges.trips

    def notice(self, event: Event) -> None:
        message = event.message
        if message is DAMAGE_DEALT:
            self._must_take_stock = True
        elif message is messages.ENCOUNTER_ENDED:
            self._walker.route, self._must_take_stock = [], True
            room, self._fighting_in = self._fighting_in, None
            if room is not None:
                self._remember(room, event.values[0])
        elif message is messages.TRAP_SPRUNG or message is messages.TRAP_FOUND:
            self._walker.route, self._must_take_stock = [], True
            self._gauges.traps += 1
        elif message is messages.ITEMS_ACQUIRED and isinstance(goods := event.values[0], Goods):
            self._must_take_stock = True
            if event.values[2] != "purchase":
                self._armourer.finds += [each for each in goods.items if self._view.book.items[each].kind != "gear"]
        elif message is LEVELLED_UP:
            self._levels_gained += 1

    def _remember(self, room: str, outcome: object) -> None:
        known_map = self._chart
        if outcome == "parted":
            known_map.spared.add(room)
        elif outcome == "escaped":
            known_map.fled_from(room, self._captain.hopeless)
            self._walker.fell_back()
        else:
            known_map.spared.discard(room)
            self._braved.discard(room)
            known_map.news += 1

    def act(self) -> None:
        """Make one decision."""
        view = self._view
        mode = view.mode()
        if mode == "exploring":
            self._explore()
        elif mode == "battle" or mode == "encounter":
            self._fighting_in = view.room(view.here()) if view.at_home() else None
            self._gauges.stuck = self._chart.ruthless
            if mode == "battle":
                self._captain.fight()
            else:
                self._captain.meet()
        elif mode == "town":
            self._in_town()
        else:
            self.finished = True

    def _explore(self) -> None:
        view = self._view
        self._walker.take_bearings(view.here())
        if self._must_take_stock and self._take_stock():
            return
        if view.party.immobile(view.book) is not None or not (self._walker.route or view.party.able()):
            if self._quartermaster.held_for_good():
                self._give_up("stranded", view.scene(view.here()))
            elif not self._porter.lighten():
                self._quartermaster.wait()
        elif self._quartermaster.tend():
            return
        elif self._walker.route:
            self._walker.advance()
        else:
            self._decide()

    def _take_stock(self) -> bool:
        """Evaluate the tactic from the top. Returns True if it sent a command, and must then be evaluated again."""
        habits: set[ExploringAction] = set()
        for line in self._tactic.exploring:
            if self._gauges.hold(line.of_party):
                if self._carry_out(line.action):
                    return True
                habits.add(line.action)
        if habits != self._habits:
            self._habits.clear()
            self._habits.update(habits)
            self._errands.reconsider()
        self._must_take_stock = False
        return False

    def _carry_out(self, action: ExploringAction) -> bool:
        if action == "cure":
            return self._healer.cure()
        if action == "heal":
            return self._healer.heal()
        if action == "drink":
            return self._healer.drink()
        if action == "regroup":
            return self._healer.regroup()
        if action == "equip":
            return self._armourer.equip()
        return False  # the rest are habits

    def _decide(self) -> None:
        self._homeward = self._homeward or self._should_go_home()
        if self._homeward and (self._head_home() or self._errands.climb()):
            return
        if self._plan(self._view.here()):
            if not self._walker.route:
                self._errands.run()
        elif not self._homeward:
            self._homeward = True
        elif not (self._fight_way_out() or self._try_harder()):
            if self._captain.cornered and self._chart.shunned:
                self._give_up("outmatched", min(self._chart.shunned))
            else:
                self._give_up("stranded", self._view.scene(self._view.here()))

    def _fight_way_out(self) -> bool:
        """Route home through avoided rooms. Returns False unless they are all that blocks the way."""
        known_map = self._chart
        if self._captain.cornered or not known_map.shunned:
            return False
        avoided, known_map.shunned = known_map.shunned, set()
        self._captain.cornered = self._head_home()
        if self._captain.cornered:
            self._braved = avoided
        else:
            known_map.shunned = avoided
        return self._captain.cornered

    def _plan(self, start: int) -> bool:
        return self._errands.plan(start) or (self._chart.unbar() and self._errands.plan(start))

    def _try_harder(self) -> bool:
        self._chart.unbar(force=True)
        return self._errands.try_harder()

    def _should_go_home(self) -> bool:
        if "go_home" in self._habits or self._porter.packs_full or self._quartermaster.short_of_supplies():
            return True
        for member in self._view.party.members:
            if member.alive and not (member.able and member.figures.can_attack):
                return True
        return self._called_home() and not self._errands.loot_in_this_room()

    def _called_home(self) -> bool:
        """Whether the quest needs a return to town. Rechecked only after a discovery."""
        if self._chart.news == self._news_when_not_called:
            return False
        called = self._view.called_home()
        self._news_when_not_called = _UNKNOWN if called else self._chart.news
        return called

    def _head_home(self) -> bool:
        """Route to an entrance, or travel to town from one. Returns False if no route is known."""
        view = self._view
        if self._sent_back == _MOST_SENDINGS_BACK:
            return False
        if view.is_entrance(view.here()):
            self._player.send(_TRAVEL_TO_TOWN)
            self._sent_back = 0 if view.mode() == "town" else self._sent_back + 1
            self._homeward = False
            return True
        search = Survey(self._chart, view.here())
        while (square := search.next_square()) is not None:
            if view.is_entrance(square):
                self._walker.route = search.route_to(square)
                return True
        return self._chart.unbar() and self._head_home()

    def _in_town(self) -> None:
        self._walker.take_bearings(None)
        self._chart.shunned |= self._braved
        self._braved, self._captain.cornered = set(), False
        self._porter.unload()
        self._steward.settle_accounts()
        giving_up = self._do_business()
        self._chart.take_heart(self._levels_gained + self._armourer.rearmings)
        progress = self._errands.done + self._porter.hauls + self._chart.news + self._view.squares_seen()
        self._idle_trips = self._idle_trips + 1 if progress <= self._progress else 0
        self._progress = max(progress, self._progress)
        dungeon_id = self._next_dungeon()
        if dungeon_id is None and not (self._view.has_goal() or self._chart.shunned):
            self.finished = True
        elif giving_up is not None:
            self._give_up(giving_up, "")
        elif dungeon_id is None or self._idle_trips >= _MOST_IDLE_TRIPS:
            self._admit_defeat(more_to_try=dungeon_id is not None)
        else:
            self._set_out(dungeon_id)

    def _do_business(self) -> Reason | None:
        """Run the tactic's town lines. Returns the reason if one says to give up."""
        for line in self._tactic.town:
            if not self._gauges.hold(line.of_party):
                continue
            if line.action == "give_up":
                return "losses" if any(each.gauge in ("alive", "deaths") for each in line.of_party) else "by_choice"
            if line.action == "visit_temple":
                self._healer.visit_temple()
            elif self.trips:  # keep the author's starting equipment for the first trip
                self._armourer.shop()
        return None

    def _next_dungeon(self) -> str | None:
        dungeon_id, goal = self._unfinished_dungeon(), self._view.has_goal()
        if dungeon_id is None and goal and self._steward.buy(self._chart.wanted_at_gates()):
            self._chart.news += 1
            dungeon_id = self._unfinished_dungeon()
        while dungeon_id is None and goal and self._try_harder():
            dungeon_id = self._unfinished_dungeon()
        return dungeon_id

    def _unfinished_dungeon(self) -> str | None:
        for dungeon_id, entrance in self._view.entrances().items():
            if self._plan(entrance):
                return dungeon_id
        return None

    def _set_out(self, dungeon_id: str) -> None:
        self._steward.recover(casting=self._tactic.heals)
        days = self._view.days_from_town(dungeon_id)
        self._steward.provision(days)
        self._quartermaster.count_supplies(days)
        self._gauges.set_out()
        self._walker.route = []
        self._homeward = False
        self._must_take_stock = True
        self._news_when_not_called = _UNKNOWN
        self._player.send(EnterDungeon(dungeon_id))

    def _admit_defeat(self, more_to_try: bool) -> None:
        known_map = self._chart
        if known_map.shunned:
            self._give_up("outmatched", min(known_map.shunned))
        elif known_map.obstacles:
            square, gated = list(known_map.obstacles.items())[-1]
            self._give_up("gate" if gated else "locked", self._view.scene(square))
        else:
            self._give_up("no_headway" if more_to_try else "no_way_on", "")

    def _give_up(self, reason: Reason, at: str) -> None:
        self.finished, self.gave_up, self.gave_up_at = True, reason, at
