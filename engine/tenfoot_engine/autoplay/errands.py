"""What is worth doing on a square, and doing it."""

from tenfoot_engine.autoplay.chart import Chart, Survey
from tenfoot_engine.autoplay.player import Observer, Player
from tenfoot_engine.autoplay.searching import Searcher
from tenfoot_engine.autoplay.walking import Walker, best_at
from tenfoot_engine.content.players import Tactic
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import PILE, InspectTreasure, RemoveTreasureTrap, TakeTreasure, UseFeature
from tenfoot_engine.crawl.skills import TREASURE_TRAPS
from tenfoot_engine.rules.events import Event


class Errands(Observer):
    def __init__(self, player: Player, chart: Chart, walker: Walker, tactic: Tactic) -> None:
        self._player = player
        self._view = player.view
        self._chart = chart
        self._walker = walker
        self._used: set[int] = set()  # squares whose features have been tried
        self._idle: set[int] = set()  # squares known to need nothing, which saves asking again
        self._searcher = Searcher(player, tactic)
        self.done = 0
        self.packs_full = False
        player.minds.append(self)

    def notice(self, event: Event) -> None:
        if event.message is messages.ITEMS_LEFT_BEHIND:
            self.packs_full = True

    def plan(self, start: int) -> bool:
        """Set out for the nearest errand. Links come last, as there may be no way back."""
        survey = Survey(self._chart, start)
        untaken_link = None
        while (square := survey.next_square()) is not None:
            if self.beckons(square):
                self._walker.route = survey.route_to(square)
                return True
            if untaken_link is None and self._untaken_link(square):
                untaken_link = square
        if untaken_link is not None:
            self._walker.route = survey.route_to(untaken_link)
        return untaken_link is not None

    def beckons(self, square: int) -> bool:
        view = self._view
        if not view.seen(square) or view.treasure(square):
            return True
        if square in self._idle:
            return False
        room = view.room(square)
        if room is not None and room not in self._chart.entered:
            return True
        if self._untried(square) or self._searcher.wanted(square):
            return True
        if self._searcher.sure:
            self._idle.add(square)
        return False

    def run(self) -> None:
        """Do one thing that is wanted where the party stands."""
        view = self._view
        square = view.here()
        if treasure := view.treasure(square):
            self._take(treasure[0])
            return
        self.done += 1
        if self._untried(square):
            self._used.add(square)
            self._player.send(UseFeature(view.features(square)[0]))
        elif self._searcher.wanted(square):
            self._searcher.search(square)
        else:
            self._walker.take_link()

    def try_harder(self) -> bool:
        """Put one more member to searching the walls, and work every lever again. False once all have searched."""
        self._searcher.thoroughness += 1
        self._used, self._idle = set(), set()
        return self._searcher.thoroughness <= len(self._view.party.living())

    def _untaken_link(self, square: int) -> bool:
        chart = self._chart
        return self._view.link(square) is not None and square not in chart.links and square not in chart.barred_links

    def _untried(self, square: int) -> bool:
        return square not in self._used and bool(self._view.features(square))

    def _take(self, feature_id: str) -> None:
        if feature_id != PILE:
            if self._make_safe(feature_id):
                return
            self.done += 1
        self._player.send(TakeTreasure(feature_id))

    def _make_safe(self, feature_id: str) -> bool:
        """Spend a turn on a cache's trap, but only if fumbling it is less likely than springing it by just opening."""
        risk = self._view.book.rules.exploring.trap_springs.odds
        for expert in best_at(TREASURE_TRAPS, self._view.party.members)[:1]:
            if 1 - expert.figures.skills[TREASURE_TRAPS].odds < risk:
                send = self._player.send
                if send(InspectTreasure(expert.id, feature_id)).accepted:
                    return True
                return send(RemoveTreasureTrap(expert.id, feature_id)).accepted
        return False
