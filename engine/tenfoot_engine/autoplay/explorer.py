"""Plays a whole adventure: explores, fights, pulls levers, comes back to gates, and goes home."""

from typing import Final

from tenfoot_engine.autoplay.chart import Chart, Survey
from tenfoot_engine.autoplay.errands import Errands
from tenfoot_engine.autoplay.fighting import Captain
from tenfoot_engine.autoplay.hauling import Porter
from tenfoot_engine.autoplay.player import Observer, Player
from tenfoot_engine.autoplay.upkeep import Quartermaster
from tenfoot_engine.autoplay.walking import Walker
from tenfoot_engine.content.players import Tactic
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import EnterDungeon, TravelToTown
from tenfoot_engine.rules.events import Event

_TRAVEL_TO_TOWN: Final = TravelToTown()
_MOST_SENDINGS_BACK: Final = 3
_MOST_IDLE_TRIPS: Final = 8  # in a row, with nothing to show for them


class Explorer(Observer):
    def __init__(self, player: Player, tactic: Tactic) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._chart = Chart(player.view)
        self._captain = Captain(player, tactic)
        self._walker = Walker(player, self._chart)
        self._porter = Porter(player)
        self._errands = Errands(player, self._chart, self._walker, self._porter, tactic)
        self._quartermaster = Quartermaster(player)
        player.minds += [self._chart, self]
        self._sent_back = 0  # times that going home has led straight back into a dungeon
        self._homeward = False
        self._fighting_in: str | None = None
        self._set_out_hp = 0
        self._progress = -1
        self._idle_trips = 0
        self.trips = 0
        self.finished = False
        self.gave_up = ""  # the reason, if it did

    def notice(self, event: Event) -> None:
        if event.message is messages.ENCOUNTER_ENDED:
            self._walker.route = []
            room, self._fighting_in = self._fighting_in, None
            if room is not None:
                self._remember(room, event.values[0])

    def _remember(self, room: str, outcome: object) -> None:
        chart = self._chart
        if outcome == "parted":
            chart.spared.add(room)
        elif outcome == "escaped":
            chart.fled_from(room)
            self._walker.fell_back()
        else:
            chart.spared.discard(room)
            chart.news += 1

    def act(self) -> None:
        """Take one decision."""
        view = self._view
        mode = view.mode()
        if mode == "exploring":
            self._explore()
        elif mode == "battle" or mode == "encounter":
            self._fighting_in = view.room(view.here()) if view.at_home() else None
            if mode == "battle":
                self._captain.fight()
            else:
                self._captain.meet(self._chart.ruthless)
        elif mode == "town":
            self._in_town()
        else:
            self.finished = True

    def _explore(self) -> None:
        view = self._view
        self._walker.take_bearings(view.here())
        if self._quartermaster.held_for_good():
            self._give_up("stranded")
            return
        if (view.party.immobile(view.book) is not None and self._porter.lighten()) or self._quartermaster.tend():
            return
        if self._walker.route:
            self._walker.advance()
        else:
            self._decide()

    def _decide(self) -> None:
        self._homeward = self._homeward or self._should_go_home()
        if self._homeward and self._head_home():
            return
        if self._plan(self._view.here()):
            if not self._walker.route:
                self._errands.run()
        elif not self._homeward:
            self._homeward = True
        elif not self._try_harder():
            self._give_up("stranded")

    def _plan(self, start: int) -> bool:
        return self._errands.plan(start) or (self._chart.unbar() and self._errands.plan(start))

    def _try_harder(self) -> bool:
        self._chart.unbar(even_without_news=True)
        return self._errands.try_harder()

    def _should_go_home(self) -> bool:
        hurt = self._party_hp() < self._tactic.go_home_below * self._set_out_hp
        hurt = hurt or any(not (member.able and member.figures.can_attack) for member in self._view.party.living())
        spent = hurt or self._too_few() or self._porter.packs_full or self._quartermaster.short_of_light()
        return spent or self._view.called_home()

    def _head_home(self) -> bool:
        """False if the party knows of no way."""
        view = self._view
        if self._sent_back == _MOST_SENDINGS_BACK:
            return False
        if view.is_entrance(view.here()):
            self._player.send(_TRAVEL_TO_TOWN)
            self._sent_back = 0 if view.mode() == "town" else self._sent_back + 1
            self._homeward = False
            return True
        survey = Survey(self._chart, view.here())
        while (square := survey.next_square()) is not None:
            if view.is_entrance(square):
                self._walker.route = survey.route_to(square)
                return True
        return self._chart.unbar() and self._head_home()

    def _in_town(self) -> None:
        self._walker.take_bearings(None)
        self._porter.unload()
        progress = self._errands.done + self._porter.hauls + self._chart.news + self._view.squares_seen()
        self._idle_trips = self._idle_trips + 1 if progress <= self._progress else 0
        self._progress = max(progress, self._progress)
        dungeon_id = self._unfinished_dungeon()
        while dungeon_id is None and self._view.has_goal() and self._try_harder():
            dungeon_id = self._unfinished_dungeon()
        if dungeon_id is None and not (self._view.has_goal() or self._chart.shunned):
            self.finished = True
        elif self._too_few():
            self._give_up("losses")
        elif dungeon_id is None or self._idle_trips >= _MOST_IDLE_TRIPS:
            self._give_up("outmatched" if self._chart.shunned else "no_way_on")
        else:
            self._set_out(dungeon_id)

    def _unfinished_dungeon(self) -> str | None:
        for dungeon_id, entrance in self._view.entrances().items():
            if self._plan(entrance):
                return dungeon_id
        return None

    def _set_out(self, dungeon_id: str) -> None:
        self._quartermaster.visit_town()
        self._homeward = False
        self._set_out_hp = self._party_hp()
        self._walker.route = []
        self.trips += 1
        self._player.send(EnterDungeon(dungeon_id))

    def _party_hp(self) -> int:
        return sum([member.hp for member in self._view.party.members])

    def _too_few(self) -> bool:
        party = self._view.party
        return len(party.living()) < self._tactic.give_up_below * len(party.members)

    def _give_up(self, reason: str) -> None:
        self.finished, self.gave_up = True, reason
