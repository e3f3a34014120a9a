"""Routes, hexes and sites."""

from typing import Annotated, Literal

from tenfoot.language.schema.content import WanderingRow
from tenfoot.language.schema.fields import Count, Described, NumberOrText, Phrases
from tenfoot.language.schema.places import HIDDEN_HELP, Gated, Keyed, SiteFeature
from tenfoot.syntax.models import Limits, Model, optional_field, required_field

SELLS_HELP = "Mounts, pack animals, boats or items that are sold here, such as `riding horse` or `canoe`."
PRIEST_HELP = "Of the temple's priest, which decides what the temple can cast. The default is 9, and 0 is no temple."


class OutdoorWandering(Model):
    """Monsters that come upon the party out of doors. They are checked for once a day."""

    chance: str | None = optional_field("Such as `2-in-6`. The default is the SRD's for the terrain.")
    table: Annotated[list[str | WanderingRow], Limits(minItems=1)] | str | None = optional_field(
        "Rows, or the id of one of `tables`. The default is the SRD's table for the terrain."
    )


class Route(Gated):
    """A way between two places, on which the party cannot get lost."""

    from_: str = required_field("`town`, a dungeon or a site.", alias="from")
    to: str = required_field("`town`, a dungeon or a site.")
    takes: str | None = optional_field("How long it takes any party, such as `1 day` or `4 hours`.")
    miles: Count | None = optional_field("In place of `takes`: its length. The time then goes by the party's pace.")
    terrain: str | None = optional_field("Such as `forest` or `swamp`. The default is `clear`.")
    road: bool = optional_field("With `miles`: whether it is a good road, which is quicker.", False)
    one_way: bool = optional_field("Whether it leads only from `from` to `to`.", False)
    wandering: OutdoorWandering | Literal["none"] | None = optional_field("Wandering monsters, or `none`.")
    notes: str = optional_field("For the referee's eyes.", "")


class HexTerrain(Model):
    """A kind of overland terrain. A field given here replaces that of the kind that it is based on."""

    name: str | None = optional_field("What it is called.")
    like: str | None = optional_field("One of the SRD's kinds, if its own id is not one.")
    slower: str | None = optional_field("How much slower than clear ground, such as `50%`.")
    lost: str | None = optional_field("The chance of getting lost each day, such as `2-in-6`, or `none`.")
    wandering: OutdoorWandering | Literal["none"] | None = optional_field("Wandering monsters, or `none`.")


class Wilderness(Described):
    """A map of hexes."""

    scale: NumberOrText = optional_field("Across one hex, such as `6 miles`.", "6 miles")
    map: str = required_field(
        "A line for each hex: column and row, terrain, then what is there, such as `0201 swamp well`. "
        "A line such as `0101-0304 road` is a road, trail or river."
    )
    terrain: dict[str, HexTerrain] = optional_field("By id: your own kinds, and changes to the SRD's.", {})
    wandering: OutdoorWandering | Literal["none"] | None = optional_field("For each terrain that does not say.")
    notes: str = optional_field("For the referee's eyes.", "")


class Site(Keyed):
    """A place out of doors."""

    hidden: bool | str = optional_field(HIDDEN_HELP, False)
    features: dict[str, SiteFeature] = optional_field("By id.", {})
    services: list[str] = optional_field("`inn`, `shop` and `temple` are played. Any other is for the referee.", [])
    priest_level: Annotated[int, Limits(minimum=0, maximum=36)] | None = optional_field(PRIEST_HELP)
    sells: Phrases = optional_field(SELLS_HELP, [])
