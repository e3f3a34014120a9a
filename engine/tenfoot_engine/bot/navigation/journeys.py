"""Takes the party across country, one leg at a time, and turns it back while its food will last."""

from typing import Final

from tenfoot_engine.bot.goals import Agenda
from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.navigation.destinations import DestinationChooser
from tenfoot_engine.bot.navigation.overland import Navigator
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.requirements import Requirements
from tenfoot_engine.game.commands.player import Rest, Travel
from tenfoot_engine.game.maps.overland_map import TOWN_INDEX, Leg
from tenfoot_engine.game.view.overland_view import OverlandView
from tenfoot_engine.game.view.story_view import StoryView

_MAX_FRUITLESS_STOPS: Final = 3  # places in a row with no progress, before it goes back to town
_MORE_DAYS: Final = 4
_MAX_SPARE_DAYS: Final = 60


class Traveller:
    def __init__(
        self,
        player: Player,
        overland: OverlandView,
        story: StoryView,
        known_map: KnownMap,
        agenda: Agenda,
        requirements: Requirements,
    ) -> None:
        self._player = player
        self._view = player.view
        self._story = story
        self._agenda = agenda
        self._areas = known_map.areas
        self.overland = overland
        self.navigator = Navigator(player, overland, story, known_map, requirements)
        self._requirements = requirements
        self.chooser = DestinationChooser(self.navigator, overland, known_map, agenda)
        self._legs: list[Leg] = []  # in reverse order
        self._homeward = False
        self._last_outside = TOWN_INDEX  # the square by which it went underground, or where it is
        self._provisioned = False  # it set out with food enough, and so has reason to turn back for more
        self._food_at_base = 0  # in turns
        self._too_little_food = 0  # as it proved on the last journey; with no more, turning back would not help
        self._progress_at_base = -1
        self._progress = -1
        self._fruitless_stops = 0
        self.spare_days = 0  # of food; more after each journey that hunger cuts short
        self.must_reach_town = False

    def choose_destination(self) -> str | None:
        self._legs, self._homeward = (self.chooser.best_way(self.overland.here()) or [])[::-1], False
        return self.overland.name_of(self._legs[0].to) if self._legs else None

    def has_business_elsewhere(self) -> bool:
        return self.chooser.best_way(self._last_outside) is not None

    def round_trip(self) -> int:
        """In turns: to the destination, and from there to town."""
        end = self._legs[0].to if self._legs else self.overland.here()
        return self.navigator.turns_along(self._legs) + self.navigator.turns_from_town(end)

    def has_miles_to_go(self) -> bool:
        """Whether a quicker pace would shorten the way."""
        return any(leg.miles and leg.water() is None for leg in self._legs)

    def leave_base(self, progress: int) -> None:
        self._progress_at_base, self._fruitless_stops, self._last_outside = progress, 0, self.overland.here()
        self._food_at_base = self._turns_of_food()
        self._provisioned = self._food_at_base > max(self.round_trip(), self._too_little_food)
        self._too_little_food = 0
        self.must_reach_town = self.must_reach_town and self._last_outside != TOWN_INDEX

    def is_short_of_food(self) -> bool:
        """True once on a journey, when there is only enough left for the way home."""
        if not self._provisioned or self._turns_of_food() > self.navigator.turns_from_town(self._last_outside):
            return False
        self._run_short()
        self._too_little_food = self._food_at_base
        return True

    def proceed(self, going_home: bool, progress: int) -> bool:
        """Take one leg. Returns False if there is no way to anywhere."""
        here, homeward = self.overland.here(), going_home or self.must_reach_town
        if not self._legs or (homeward and not self._homeward):
            self._plan(homeward, progress)
        elif self._legs[-1].origin != here:
            self._rejoin(here, progress)
        if not (self._homeward or self._story.deadline()) and here in self.overland.map.hex_at:
            self._visit_in_passing(here)
        if not self._legs:
            return False
        if not (self._rest_if_due() or self._requirements.give_effect(self.overland.requirement(self._legs[-1]))):
            self._take(self._legs[-1])
        return True

    def _plan(self, homeward: bool, progress: int) -> None:
        self._fruitless_stops = 0 if progress > self._progress else self._fruitless_stops + 1
        self._progress = progress
        if not homeward and self._fruitless_stops < _MAX_FRUITLESS_STOPS and self.choose_destination() is not None:
            if not self._provisioned or self._turns_of_food() > self.round_trip():
                return
            self._run_short()
            homeward = True
        self._legs, self._homeward = self._way_home(homeward and progress > self._progress_at_base)[::-1], True
        if not self._legs and self._fruitless_stops < _MAX_FRUITLESS_STOPS:  # the way back may lie further on
            self.choose_destination()
            self._homeward = True

    def _way_home(self, any_inn: bool) -> list[Leg]:
        here = self.overland.here()
        search = self.navigator.search(here)
        any_inn = any_inn and not self.must_reach_town and self._story.deadline() is None
        while (index := search.next_nearest()) is not None:
            if index == TOWN_INDEX or (any_inn and index != here and self.overland.has_inn(index)):
                return search.legs_to(index)
        return []

    def _rejoin(self, here: int, progress: int) -> None:
        """After getting lost, fleeing, or being moved."""
        search, ahead = self.navigator.search(here), {leg.to: place for place, leg in enumerate(self._legs)}
        while (index := search.next_nearest()) is not None:
            if index in ahead and (index != here or ahead[index]):
                self._legs = self._legs[: ahead[index]] + search.legs_to(index)[::-1]
                return
        self._plan(self._homeward, progress)

    def _visit_in_passing(self, here: int) -> None:
        for leg in self.overland.map.legs[here]:
            known = leg.kind == "step" and self.overland.is_site(leg.to) and self.overland.knows(leg.leads_to)
            goal = self.chooser.best_goal_here(leg.to) if known else None
            if goal is not None and not goal.by_entering and leg is not self._legs[-1]:
                self._legs = [leg]

    def _rest_if_due(self) -> bool:
        if not (self.overland.is_due_a_rest() and self._view.in_open_country()) or self._story.deadline() is not None:
            return False
        return self._turns_of_food() > 0 and self._player.try_send(Rest("day"))

    def _take(self, leg: Leg) -> None:
        overland = self.overland
        onward = leg.leads_to or overland.name_of(leg.to)
        command = Travel(onward, None if leg.route is None else leg.route.id)
        result = self._player.send(command)
        here = overland.here()
        if not result.took_effect():
            self.navigator.note_refusal(leg)
            self._legs = []
            return
        self.navigator.note_passing(leg)
        self._last_outside = here if here in overland.map.legs else self._last_outside
        for _ in range(2):  # a route's two legs are one command
            if self._legs and self._legs[-1].origin != here and (self._legs[-1].to == here or leg.kind == "set_out"):
                self._legs.pop()
        if here not in overland.map.legs:
            self._legs = []
        elif overland.is_site(here):
            self._settle_entering_goals(here)
        elif here in overland.map.place_at:
            self._agenda.reconsider()

    def _settle_entering_goals(self, site: int) -> None:
        for goal in [each for each in self._agenda.by_area.get(self._areas.area_of[site], []) if each.by_entering]:
            self._agenda.remove(goal)
            goal.owner.on_arrival(goal)

    def _run_short(self) -> None:
        self._provisioned, self.spare_days = False, min(_MAX_SPARE_DAYS, 2 * self.spare_days + _MORE_DAYS)

    def _turns_of_food(self) -> int:
        party, book = self._view.party, self._view.book
        packs = [member.pack for member in party.members]
        days = sum([pack.items[item.id] for pack in packs for item in book.items_with_role(pack, "food")])
        return days * self.overland.map.turns_in_day // max(1, len(party.living()) + len(party.followers()))
