"""Dungeons, their levels, and all that is on them."""

from typing import Annotated, Literal

from pydantic import Field

from tenfoot.adventure.source.content import WanderingRow
from tenfoot.adventure.source.coordinates import Area, ListedMap, Point, Position, Side
from tenfoot.adventure.source.fields import Feet, Figure, Model, Phrases, about, needed
from tenfoot.adventure.source.story import Condition
from tenfoot_engine.content.dungeon import LinkKind
from tenfoot_engine.content.mechanics import Stance
from tenfoot_engine.content.verbs import Verb

Spots = int | str | Point | list[Point]
_SPOTS = "Its letter on the map, a room's number or id, or coordinates."


class Described(Model):
    name: str | None = about("What it is called.")
    description: str = about("What the party finds.", "")


class Trap(Described):
    """It may spring each time that it is disturbed, and does so only once."""

    springs: Literal["enter", "open"] | None = about(
        "On stepping in, or on opening. On a room, `open` is its treasure."
    )
    chance: str | None = about("Of springing, such as `100%`. The default is 2-in-6.")
    damage: Figure | None = about("Dice, such as `1d4`.")
    volley: Figure | None = about("How many times the damage is rolled, such as `1d6` for darts.")
    fall: Feet = about("Feet fallen. Each 10 do 1d6, on top of any `damage`.", 0)
    inflicts: str | None = about("A condition and its span, such as `paralysed for 2d4 turns`.")
    kills: bool = about("Whether it kills outright.", False)
    effects: list[Verb] = about("Anything else that it does, in the effect vocabulary.", [])
    save: str | None = about("A save against the harm: death, wands, paralysis, breath or spells.")
    save_bonus: Annotated[int, Field(ge=-20, le=20)] = about("Added to the save.", 0)
    on_save: Literal["negates", "half"] = about("Whether a save avoids all the damage, or half.", "negates")
    move_to: str | Position | None = about("A room or a square that it throws the whole party into.")
    affects: Literal["first", "party"] = about("Whoever sprang it, or everyone.", "first")


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: Spots = needed(_SPOTS)


class Room(Described):
    """A numbered place."""

    at: int | str | Area | list[Area] = needed("Its number on a drawn map, or its areas on a listed one.")
    label: Figure | None = about("Its number in print, such as `12a`.")
    monsters: Phrases = about("Such as `2d4 goblins` or `roll on TABLE`, or a list of those.", [])
    stance: Stance | None = about("How its monsters react. Rolled if left out.")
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
    levels: dict[str, Level] = needed("By number.", min_length=1)
