"""Out of doors: visits sites, buys what a journey needs, looks for hidden places, and otherwise goes on its way."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import ERRAND, IDLE, LAST_RESORT, LONG_SHOT, TASK, Goal
from tenfoot_engine.bot.navigation.journeys import Traveller
from tenfoot_engine.game.commands.player import PurchaseEquipment, SearchCountry
from tenfoot_engine.game.events.overland import PlaceFound
from tenfoot_engine.game.events.story import QuestActivated, StageReached
from tenfoot_engine.game.maps.overland_map import TOWN_INDEX
from tenfoot_engine.model.story import TOWN, Requirement
from tenfoot_engine.rules.events import Event

_ONWARD: Final = "onward"
_VISIT: Final = "visit"
_SHOP: Final = "shop"
_SEARCH: Final = "search"
_DAYS_SEARCHING: Final = 3  # in one place, each time that it tries
_MAX_SEARCH_ROUNDS: Final = 2
_MAX_HEXES_SEARCHED: Final = 40  # those nearest the town, when nothing says where to look


class Travelling(Behaviour):
    def __init__(self, context: Context, traveller: Traveller) -> None:
        super().__init__(context)
        self._traveller = traveller
        self._overland = traveller.overland
        self._onward: Goal | None = None
        self._stuck_at = (-1, -1)  # where, and at what count of discoveries, it found no way on
        self._served_at = -1  # the site where it has done its business
        self._day = -1
        self._signs = (0, 0)
        self._shopped: set[tuple[str, str]] = set()  # places and items
        self._searches: dict[int, int] = {}  # the days left, by square
        self._search_rounds = 0
        self._pointed_to: set[str] = set()
        for place in self._overland.map.places:
            self._add_site(place)
        traveller.navigator.note_places_over_water()
        self.player.subscribe(self, (PlaceFound, QuestActivated, StageReached))

    def on_event(self, event: Event) -> None:
        if isinstance(event, PlaceFound):
            self._add_site(event.place)
            self.context.discoveries.count += 1
            self._searches = {}
        self._traveller.chooser.reconsider()

    def update(self) -> bool:
        context, here = self.context, self.view.here()
        visible_changes = context.discoveries.visible_changes, context.discoveries.special_items
        if visible_changes != self._signs:
            self._signs = visible_changes
            self._traveller.chooser.reconsider()
            self._follow_rumours()
        if (day := self.view.clock() // self.view.book.rounds_in_day) != self._day:
            self._day = day
            context.going_home = context.going_home or self._traveller.is_short_of_food()
            context.town.prepare_spells()
        if self._onward is not None and self._onward.square != here:
            context.agenda.remove(self._onward)
            self._served_at = -1
        waiting = self._onward is not None and self._onward.open
        if self.view.is_outdoors(here) and not waiting and self._stuck_at != (here, context.discoveries.count):
            self._onward = self.propose(here, IDLE + 1, _ONWARD)
        return False

    def in_town(self) -> None:
        self._traveller.chooser.reconsider()
        self._follow_rumours()

    def start_trip(self, dungeon_id: str) -> None:
        if self._traveller.has_miles_to_go():
            self._buy_mounts()

    def still_wants(self, goal: Goal) -> bool:
        if goal.subject == _VISIT:
            return self._overland.name_of(goal.square) not in self.map.entered
        return goal.subject != _SEARCH or self._searches.get(goal.square, 0) > 0

    def on_arrival(self, goal: Goal) -> None:
        context, here = self.context, goal.square
        if goal.subject == _SEARCH:
            self._search(here)
            self.propose(here, goal.score, _SEARCH)
        elif goal.subject == _SHOP:
            self._buy_what_is_wanted()
        elif goal.subject == _ONWARD:
            place = self._overland.map.place_at.get(here, "")
            if self._served_at != here and (place in self._overland.map.settlements or self._overland.stock(place)):
                self._served_at, context.stopping_over = here, True
                self._buy_what_is_wanted()
            elif not context.leave():
                self._stuck_at = here, context.discoveries.count

    def try_harder(self, effort: Effort) -> bool:
        self._traveller.chooser.reconsider()
        if effort == "pay":
            return self._go_shopping()
        if effort not in ("search", "search_again") or self._search_rounds >= _MAX_SEARCH_ROUNDS:
            return False
        overland = self._overland
        if all(map(overland.knows, overland.map.definition.hidden)):
            return False
        self._search_rounds += 1
        search, hexes = self._traveller.navigator.search(TOWN_INDEX), 0
        while (index := search.next_nearest()) is not None:
            hexes += index in overland.map.hex_at
            on_a_route = index in overland.map.place_at and not overland.is_in_hex(index)
            if on_a_route or (index in overland.map.hex_at and hexes <= _MAX_HEXES_SEARCHED):
                self._plan_search(index, LAST_RESORT + 1)
        return True

    def _add_site(self, place: str) -> None:
        """A party with a quest goes out of its way for a site in a hex only when it has run out of other things."""
        index = self._overland.index_of(place)
        if self._overland.is_site(index) and self._overland.knows(place):
            self.map.room_squares[place] = index
            aside = self.context.story.has_goal() and self._overland.is_in_hex(index)
            self.propose(index, LONG_SHOT if aside else TASK, _VISIT)

    def _follow_rumours(self) -> None:
        overland = self._overland
        for place in self.view.people.rooms_to_search() if overland.map.definition.hidden else []:
            if place not in self._pointed_to and not overland.knows(place):
                self._pointed_to.add(place)
                for leg in overland.map.legs[overland.index_of(place)]:
                    self._plan_search(overland.index_of(leg.leads_to) if leg.leads_to else leg.to, TASK)

    def _plan_search(self, index: int, score: int) -> None:
        self._searches[index] = _DAYS_SEARCHING
        if index != TOWN_INDEX:
            self.propose(index, score, _SEARCH)
        while self._overland.here() == index == TOWN_INDEX and self._searches.get(index, 0) > 0:
            self._search(index)

    def _search(self, index: int) -> None:
        self._searches[index] -= 1
        self.context.tasks_done += 1
        self.player.send(SearchCountry())

    def _wanted(self) -> list[Requirement | None]:
        wanted = [barrier.wants for barrier in self.map.barriers.values() if barrier.gated]
        wanted += [each.objective.provided for each in self.context.story.objectives()]
        return [each for each in wanted if self.context.story.believes(each) is False]

    def _buy_what_is_wanted(self) -> bool:
        bought = [each for each in self._wanted() if self.context.requirements.buy(each)]
        self.context.tasks_done += len(bought)
        self._traveller.chooser.reconsider()
        return bool(bought)

    def _go_shopping(self) -> bool:
        if self._buy_what_is_wanted():
            return True
        for lack in [each for wants in self._wanted() for each in self.context.requirements.missing_items(wants)]:
            for place in self._overland.places_selling(lack.has) if lack.has in self.view.book.sold else []:
                if place != TOWN and (place, lack.has) not in self._shopped:
                    self._shopped.add((place, lack.has))
                    self.propose(self._overland.index_of(place), ERRAND, _SHOP)
                    return True
        return False

    def _buy_mounts(self) -> None:
        """The fastest that would take no more than half of its money, and only if there is one for each."""
        party, book = self.view.party, self.view.book
        stock = self._overland.stock(self._overland.name_of(self._overland.here()))
        mounts = [(e.transport.feet, e.id, e.cost or 0) for e in stock if e.transport and e.transport.kind == "mount"]
        for feet, mount, cost in sorted(mounts, reverse=True):
            short = len(party.living()) + len(party.followers()) - party.count_item(mount)
            affordable = 2 * short * cost * book.standard_coin_value <= party.money(book)
            if short > 0 and feet > self._overland.pace().land and affordable and party.able():
                self.player.send(PurchaseEquipment(party.able()[0].id, (mount,) * short))
