"""Dungeons, their levels, and the levels' contents."""

from typing import Annotated, Literal

from pydantic import Field

from tenfoot.language.schema.content import WanderingRow
from tenfoot.language.schema.coordinates import Area, ListedMap, Point, Position, Side
from tenfoot.language.schema.fields import Described, Feet, Figure, Model, Phrases, about, needed
from tenfoot.language.schema.story import Condition
from tenfoot.language.schema.traps import Trap
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.mechanics import Stance

Spots = int | str | Point | list[Point]
_SPOTS = "Its letter on the map, a room's number or id, or coordinates."


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: Spots = needed(_SPOTS)


class Room(Described):
    """A numbered place."""

    at: int | str | Area | list[Area] = needed("Its number on a drawn map, or its areas on a listed one.")
    label: Figure | None = about("Its number in print, such as `12a`.")
    monsters: Phrases = about("Such as `2d4 goblins` or `roll on TABLE`, or a list of those.", [])
    stance: Stance | None = about("How its monsters react. Rolled if left out.")
    peaceful_if: Condition | None = about("While this is so, its monsters are indifferent.")
    distance: Feet | None = about("How far off its monsters are met, in feet. Rolled if left out.")
    aware: bool = about("Whether its monsters cannot be surprised.", False)
    lair: bool = about("Whether its monsters' leaders and companions are there too.", False)
    alignment: Literal["lawful", "neutral", "chaotic"] | None = about("Of its monsters, if they may have several.")
    treasure: Phrases = about("Such as `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C` or `hoard`.", [])
    trap: Trap | None = about("A trap on the room or its treasure.")
    notes: str = about("For the referee's eyes.", "")


class Gated(Described):
    requires: Condition | None = about("A gate, which yields to nothing else.")
    each_time: bool = about("Whether what the gate consumes is due at every passing.", False)
    refusal: str = about("What the players are told when the gate stops them.", "")
    success: str = about("What they are told when it lets them by.", "")


class Door(Gated):
    """A door that needs more than `+` or `$` can say."""

    at: str | Side | list[Side] = needed("Its letter on the map, or the side of a square.")
    locked: bool = about("A lock yields for good to its key or to a thief. A door with a key is locked.", False)
    key: str | None = about("The item that unlocks it.")
    stuck: bool = about("Whether it must be forced each time.", False)
    secret: bool = about("Whether it must be searched for.", False)
    sealed: bool = about("Whether only a trigger's `open` can open it.", False)
    open: bool = about("Whether it stands open at the outset.", False)
    trap: Trap | None = about("A trap that opening it may spring.")


class Link(Gated):
    """A way to somewhere else. The party takes it by choice, and it leads one way."""

    at: Spots = needed(_SPOTS)
    kind: LinkKind = about("What it is.", "stairs")
    to: str | Position = needed("A room, another link, or a square.")


class Feature(Described):
    """Something that the party can use, such as a lever or a chest."""

    at: Spots = needed(_SPOTS)
    treasure: Phrases = about("What it holds.", [])
    trap: Trap | None = about("A trap that using it, or taking what it holds, may spring.")
    trick: bool = about(
        "Whether it is a trick of construction, such as a slope, for a dwarf to find by searching.", False
    )


class Wandering(Model):
    """Monsters that come upon the party."""

    chance: str | None = about("Such as `1-in-6`.")
    every: str | None = about("How often to check, such as `2 turns`.")
    table: Annotated[list[str | WanderingRow], Field(min_length=1)] | str | None = about(
        "Rows, or the id of one of `tables`. The default is the SRD's table for the level."
    )


class Level(Described):
    """One floor of a dungeon."""

    map: str | ListedMap = needed("Drawn, with one character to each 10-foot square, or listed by coordinates.")
    lit: bool = about("Whether the party can see without a light.", False)
    wandering: Wandering | Literal["none"] | None = about("Wandering monsters, or `none`.")
    rooms: dict[str, Room] = about("By id.", {})
    doors: dict[str, Door] = about("By id.", {})
    links: dict[str, Link] = about("By id.", {})
    traps: dict[str, FloorTrap] = about("By id.", {})
    features: dict[str, Feature] = about("By id.", {})
    notes: str = about("For the referee's eyes.", "")


class Dungeon(Described):
    """A place to delve."""

    travel: str = about("How far it is from town, such as `6 turns`.", "0 turns")
    notes: str = about("For the referee's eyes.", "")
    levels: dict[str, Level] = needed("By number.", min_length=1)
