"""Routes, hexes and sites."""

from typing import Annotated, Literal

from tenfoot.language.schema.content import WanderingRow
from tenfoot.language.schema.fields import Count, Described, NumberOrText, Phrases
from tenfoot.language.schema.places import HIDDEN_HELP, Gated, Keyed, SiteFeature
from tenfoot.syntax.models import Limits, Model, optional_field, required_field

SELLS_HELP = (
    "The mounts, pack animals, boats or items that are sold here, such as `riding horse` or `canoe`. This works "
    "only in an adventure with routes or a hex map."
)
PRIEST_HELP = (
    "The level of the temple's priest, which decides what spells the temple can cast. The default is 9, and 0 "
    "means that there is no temple."
)


class OutdoorWandering(Model):
    """Wandering monsters out of doors. The check for them is made once a day."""

    chance: str | None = optional_field(
        "The chance of an encounter, such as `2-in-6`. If you leave it out, the standard chance for the terrain is "
        "used."
    )
    table: Annotated[list[str | WanderingRow], Limits(minItems=1)] | str | None = optional_field(
        "The encounters, as a list of rows or the id of one of your `tables`. If you leave it out, the standard table "
        "for the terrain is used."
    )


class Route(Gated):
    """A fixed way between two places. The party cannot get lost on it."""

    from_: str = required_field("Where the route starts: `town`, or the id of a dungeon or site.", alias="from")
    to: str = required_field("Where the route ends: `town`, or the id of a dungeon or site.")
    takes: str | None = optional_field(
        "How long the journey takes, whatever the party's speed, such as `1 day` or `4 hours`."
    )
    miles: Count | None = optional_field(
        "The route's length in miles. Use this instead of `takes` to make the time depend on the party's pace."
    )
    terrain: str | None = optional_field(
        "The terrain that the route crosses, such as `forest` or `swamp`. The default is `clear`."
    )
    road: bool = optional_field("With `miles`: whether the route is a good road, which makes it quicker.", False)
    one_way: bool = optional_field(
        "Whether the party can travel the route in only one direction, from `from` to `to`.", False
    )
    wandering: OutdoorWandering | Literal["none"] | None = optional_field(
        "The wandering monsters on this route. Write `none` to turn them off."
    )
    notes: str = optional_field("Notes that only the referee sees.", "")


class HexTerrain(Model):
    """A kind of terrain for the hex map. Any field that you give overrides the kind that it is based on."""

    name: str | None = optional_field("The terrain's name.")
    like: str | None = optional_field(
        "The standard terrain that this is based on, such as `swamp`. You do not need it if the id is itself a "
        "standard terrain."
    )
    slower: str | None = optional_field("How much slower travel is here than on clear ground, such as `50%`.")
    lost: str | None = optional_field("The chance of getting lost each day, such as `2-in-6`, or `none`.")
    wandering: OutdoorWandering | Literal["none"] | None = optional_field(
        "The wandering monsters in this terrain. Write `none` to turn them off."
    )


class Wilderness(Described):
    """A hex map of the country that the party can travel through."""

    scale: NumberOrText = optional_field("The distance across one hex, such as `6 miles`.", "6 miles")
    map: str = required_field(
        "One line for each hex, giving its column and row, its terrain and any places there, such as `0201 swamp "
        "well`. A line such as `0101-0304 road` draws a road, trail or river."
    )
    terrain: dict[str, HexTerrain] = optional_field(
        "Your own kinds of terrain for the hex map, and your changes to the standard kinds.", {}
    )
    wandering: OutdoorWandering | Literal["none"] | None = optional_field(
        "The wandering monsters for every terrain that you have not given its own. Write `none` to turn them off."
    )
    notes: str = optional_field("Notes that only the referee sees.", "")


class Site(Keyed):
    """A place out of doors, such as a village or a ring of stones. It works much like a room."""

    hidden: bool | str = optional_field(HIDDEN_HELP, False)
    features: dict[str, SiteFeature] = optional_field(
        "Things at the site that the party can use, such as a well or an altar.", {}
    )
    services: list[str] = optional_field(
        "What the site offers. `inn`, `shop` and `temple` work in play, and anything else is printed for the referee.",
        [],
    )
    priest_level: Annotated[int, Limits(minimum=0, maximum=36)] | None = optional_field(PRIEST_HELP)
    sells: Phrases = optional_field(SELLS_HELP, [])
