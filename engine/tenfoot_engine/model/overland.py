"""An adventure's routes and hexes. Its sites are the rooms of one dungeon, which is out of doors."""

from collections.abc import Iterable
from dataclasses import field
from typing import Final, Literal

from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.dungeon import Gate, WanderingMonsters
from tenfoot_engine.model.items import Item, is_boat_for
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import AnyOf, Has, Requirement
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.wilderness import Water

WILDERNESS: Final = "wilderness"  # the id of that dungeon

Amenity = Literal["inn", "shop", "temple"]
TrackKind = Literal["road", "trail", "river"]
HexPosition = tuple[int, int]  # column and row; an even column lies half a hex south of an odd one

COMPASS: Final = ("north", "north-east", "south-east", "south", "south-west", "north-west")
_FROM_ODD_COLUMN: Final = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 0), (-1, -1))
_FROM_EVEN_COLUMN: Final = ((0, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0))


@record
class OverlandTerrain:
    id: str
    name: str
    like: str  # the rules' kind that it is drawn as
    slower: int = 0  # as a percentage
    lost: Chance | None = None
    water: Water | None = None
    wandering: WanderingMonsters | None = None
    game: tuple[TableRow, ...] = ()  # what hunters may find


@record
class Route:
    id: str
    name: str
    start: str  # the town, a dungeon or a site
    end: str
    terrain: str
    turns: int = 0  # that it takes at any pace, if it has no `miles`
    miles: int = 0
    road: bool = False
    one_way: bool = False
    gate: Gate | None = None
    wandering: WanderingMonsters | None = None  # if not its terrain's
    quiet: bool = False  # it has no wandering monsters
    description: str = ""
    notes: str = ""  # for the referee


@record
class Hex:
    position: HexPosition
    terrain: str
    places: tuple[str, ...] = ()
    name: str = ""


@record
class Track:
    """A party that follows one does not get lost."""

    kind: TrackKind
    through: tuple[HexPosition, ...]  # each beside the last
    name: str = ""


@record
class Settlement:
    """What can be had at a site."""

    site: str
    services: tuple[Amenity, ...] = ()
    priest_level: int | None = None
    others: tuple[str, ...] = ()  # services in words, for the referee


@record
class Overland:
    terrains: tuple[OverlandTerrain, ...]  # all that it uses
    routes: tuple[Route, ...] = ()
    hexes: tuple[Hex, ...] = ()
    tracks: tuple[Track, ...] = ()
    scale: int = 0  # miles across a hex
    settlements: tuple[Settlement, ...] = ()
    sells: dict[str, tuple[str, ...]] = field(default_factory=dict)  # by place: items besides its shop's
    hidden: dict[str, Chance] = field(default_factory=dict)  # by place: the chance that a day's search finds it

    def terrain(self, terrain_id: str) -> OverlandTerrain:
        return next(each for each in self.terrains if each.id == terrain_id)

    def wandering_on(self, route: Route) -> WanderingMonsters | None:
        return None if route.quiet else route.wandering or self.terrain(route.terrain).wandering


def hex_label(position: HexPosition) -> str:
    """As Text Mapper writes it."""
    column, row = position
    return f"{column:02}{row:02}" if max(position) < 100 else f"{column:02}.{row:02}"


def hexes_around(position: HexPosition) -> list[HexPosition]:
    """In the order of COMPASS."""
    column, row = position
    return [(column + across, row + down) for across, down in (_FROM_ODD_COLUMN if column % 2 else _FROM_EVEN_COLUMN)]


def boat_requirement(items: Iterable[Item], water: Water) -> Requirement:
    """A requirement to own any boat that suits this water, listing the cheapest first."""
    boats = sorted([each for each in items if is_boat_for(each, water)], key=lambda each: each.cost or 0)
    return AnyOf(tuple([Has(each.id) for each in boats]))
