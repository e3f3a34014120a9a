"""Dungeons, their levels, and the levels' contents."""

from typing import Annotated, Literal

from pydantic import Field

from tenfoot.language.schema.content import WanderingRow
from tenfoot.language.schema.coordinates import Area, ListedMap, Point, Position, Side
from tenfoot.language.schema.fields import Described, Feet, Model, NumberOrText, Phrases, optional_field, required_field
from tenfoot.language.schema.story import Condition
from tenfoot.language.schema.traps import Trap
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.mechanics import Stance

Placement = int | str | Point | list[Point]
_PLACEMENT_HELP = "Its letter on the map, a room's number or id, or coordinates."


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: Placement = required_field(_PLACEMENT_HELP)


class Room(Described):
    """A numbered place."""

    at: int | str | Area | list[Area] = required_field("Its number on a drawn map, or its areas on a listed one.")
    label: NumberOrText | None = optional_field("Its number in print, such as `12a`.")
    monsters: Phrases = optional_field("Such as `2d4 goblins` or `roll on TABLE`, or a list of those.", [])
    stance: Stance | None = optional_field("How its monsters react. Rolled if left out.")
    peaceful_if: Condition | None = optional_field("While this is so, its monsters are indifferent.")
    distance: Feet | None = optional_field("How far off its monsters are met, in feet. Rolled if left out.")
    aware: bool = optional_field("Whether its monsters cannot be surprised.", False)
    lair: bool = optional_field("Whether its monsters' leaders and companions are there too.", False)
    alignment: Literal["lawful", "neutral", "chaotic"] | None = optional_field(
        "Of its monsters, if they may have several."
    )
    treasure: Phrases = optional_field("Such as `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C` or `hoard`.", [])
    trap: Trap | None = optional_field("A trap on the room or its treasure.")
    notes: str = optional_field("For the referee's eyes.", "")


class Gated(Described):
    requires: Condition | None = optional_field("A gate, which yields to nothing else.")
    each_time: bool = optional_field("Whether what the gate consumes is due at every passing.", False)
    refusal: str = optional_field("What the players are told when the gate stops them.", "")
    success: str = optional_field("What they are told when it lets them by.", "")


class Door(Gated):
    """A door that needs more than `+` or `$` can say."""

    at: str | Side | list[Side] = required_field("Its letter on the map, or the side of a square.")
    locked: bool = optional_field(
        "A lock yields for good to its key or to a thief. A door with a key is locked.", False
    )
    key: str | None = optional_field("The item that unlocks it.")
    stuck: bool = optional_field("Whether it must be forced each time.", False)
    secret: bool = optional_field("Whether it must be searched for.", False)
    sealed: bool = optional_field("Whether only a trigger's `open` can open it.", False)
    open: bool = optional_field("Whether it stands open at the outset.", False)
    trap: Trap | None = optional_field("A trap that opening it may spring.")


class Link(Gated):
    """A way to somewhere else. The party takes it by choice, and it leads one way."""

    at: Placement = required_field(_PLACEMENT_HELP)
    kind: LinkKind = optional_field("What it is.", "stairs")
    to: str | Position = required_field("A room, another link, or a square.")


class Feature(Described):
    """Something that the party can use, such as a lever or a chest."""

    at: Placement = required_field(_PLACEMENT_HELP)
    treasure: Phrases = optional_field("What it holds.", [])
    trap: Trap | None = optional_field("A trap that using it, or taking what it holds, may spring.")
    trick: bool = optional_field(
        "Whether it is a trick of construction, such as a slope, for a dwarf to find by searching.", False
    )


class Wandering(Model):
    """Monsters that come upon the party."""

    chance: str | None = optional_field("Such as `1-in-6`.")
    every: str | None = optional_field("How often to check, such as `2 turns`.")
    table: Annotated[list[str | WanderingRow], Field(min_length=1)] | str | None = optional_field(
        "Rows, or the id of one of `tables`. The default is the SRD's table for the level."
    )


class Level(Described):
    """One floor of a dungeon."""

    map: str | ListedMap = required_field("Drawn, with one character to each 10-foot square, or listed by coordinates.")
    lit: bool = optional_field("Whether the party can see without a light.", False)
    wandering: Wandering | Literal["none"] | None = optional_field("Wandering monsters, or `none`.")
    rooms: dict[str, Room] = optional_field("By id.", {})
    doors: dict[str, Door] = optional_field("By id.", {})
    links: dict[str, Link] = optional_field("By id.", {})
    traps: dict[str, FloorTrap] = optional_field("By id.", {})
    features: dict[str, Feature] = optional_field("By id.", {})
    notes: str = optional_field("For the referee's eyes.", "")


class Dungeon(Described):
    """A place to delve."""

    travel: str = optional_field("How far it is from town, such as `6 turns`.", "0 turns")
    notes: str = optional_field("For the referee's eyes.", "")
    levels: dict[str, Level] = required_field("By number.", min_length=1)
