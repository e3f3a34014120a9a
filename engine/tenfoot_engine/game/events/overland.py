"""Events of travel out of doors."""

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll


@event("travel.route.entered")
class RouteEntered(Event):
    route: str
    place: str  # that it leads to


@event("travel.hex.entered")
class HexEntered(Event):
    hex: str
    title: str  # its terrain's


@event("travel.time.spent", secret=True)
class TimeSpentOutdoors(Event):
    turns: int


@event("travel.course.checked", secret=True)
class CourseChecked(Event):
    terrain: str
    roll: Roll


@event("travel.course.lost")
class PartyLost(Event): ...


@event("travel.encounter.checked", secret=True)
class EncounterChecked(Event):
    terrain: str
    roll: Roll


@event("travel.march.halted")
class MarchHalted(Event): ...


@event("travel.food.foraged")
class FoodForaged(Event):
    count: int  # days' food for one


@event("travel.hunt.ended")
class HuntEnded(Event):
    found: bool


@event("travel.place.found")
class PlaceFound(Event):
    place: str


@event("travel.search.nothing")
class CountrySearched(Event): ...


@event("travel.evasion.rolled", secret=True)
class EvasionRolled(Event):
    terrain: str
    percent: int
    roll: Roll


@event("travel.evasion.fled")
class FledAllDay(Event): ...
