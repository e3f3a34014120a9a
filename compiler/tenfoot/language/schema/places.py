"""Dungeons, their levels, and the levels' contents."""

from typing import Annotated, Literal

from tenfoot.language.schema.conduct import LineEntry, conduct_field
from tenfoot.language.schema.content import WanderingRow
from tenfoot.language.schema.coordinates import Area, Column, ListedMap, Point, Position, Side
from tenfoot.language.schema.fields import Described, Feet, NumberOrText, Phrases
from tenfoot.language.schema.people import Speaker
from tenfoot.language.schema.story import Condition, Consequence
from tenfoot.language.schema.traps import Trap
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot_engine.model.dungeon import DoorKind, LinkKind, RoomShape
from tenfoot_engine.model.mechanics import Stance

Placement = int | str | Point | list[Point]
_PLACEMENT_HELP = "Where it is: its letter on the map, a room's number or id, or a square such as `{x: 3, y: 0}`."

HIDDEN_HELP = (
    "Whether the party must first find this place, through lore or a day's search. Instead of `true`, you can "
    "give the chance that a search finds it, such as `1-in-6`."
)

FeatureKind = Literal[
    "altar", "bed", "brazier", "chest", "fountain", "lever", "mirror", "pillar", "plant", "pool", "shelves", "statue",
    "table", "throne", "tomb", "well", "wheel",
]  # fmt: skip


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: Placement = required_field(_PLACEMENT_HELP)


class Alarm(Model):
    """A call for help. If any of the room's monsters can still act after the time in `after`, others set out to join
    the battle.
    """

    calls: Phrases = required_field("The rooms whose monsters come to help.")
    after: str = optional_field("How long after the battle starts the alarm is raised, such as `2 rounds`.", "1 round")


class Patrol(Model):
    """A circuit of rooms that a room's monsters walk together."""

    through: list[str] = required_field("The rooms that the patrol visits, in order.", min_length=1)
    every: str = optional_field("How long the patrol stays in each room, such as `2 turns`.", "1 turn")


class Restock(Model):
    """How a room fills up again while the party is somewhere else."""

    after: str = required_field("How long after it was cleared the room fills again, such as `2 days`.")
    chance: str | None = optional_field(
        "The chance that the room fills, such as `2-in-6`. If the roll fails, it is made again after the same wait."
    )
    monsters: Phrases = optional_field(
        "The monsters that move in, such as `1d4 giant rats`. If you give neither this nor `treasure`, the room's own "
        "monsters come back.",
        [],
    )
    treasure: Phrases = optional_field("The new treasure that appears in the room, such as `2d6 gp`.", [])


class Riddle(Model):
    """A riddle on a door or a feature. Players answer it by typing `say` and their answer."""

    asks: str = required_field("The riddle, as it is put to the players.")
    answers: Phrases = optional_field(
        'The right answers. Capitals, punctuation and words such as "a" and "the" make no difference.', []
    )
    lore: str | None = optional_field(
        "The id of some lore that gives away the answer. A party that has learned it answers correctly."
    )
    guess: str = optional_field(
        "The chance that a simulated party guesses the answer. It gets one guess on each trip from town.", "3-in-6"
    )
    wrong: list[Consequence] = optional_field("What happens after a wrong answer, such as `[damage: 1d4]`.", [])


class TerrainKind(Described):
    """A kind of dungeon terrain of your own. Any field that you give overrides the `kind` that it is based on."""

    kind: str = optional_field(
        "The kind of terrain that this is based on: `floor`, `rock`, `water`, `deep water`, `rubble`, `chasm`, `web`, "
        "`ice`, `fire`, `cliff` or one of your own.",
        "floor",
    )
    cost: Annotated[int, Limits(minimum=1, maximum=12)] | None = optional_field(
        "How many squares of movement it takes to cross one square of this terrain."
    )
    requires: Condition | None = optional_field(
        "A test that must be true for the party to step into this terrain, such as `{has: rope}`."
    )
    refusal: str = optional_field("What the players are told when `requires` stops them.", "")
    blocks_sight: bool | None = optional_field("Whether this terrain hides what is beyond it.")
    on_enter: list[Consequence] = optional_field(
        "What happens when the party steps into this terrain. Effects such as `damage` apply to every member.", []
    )
    each_turn: list[Consequence] = optional_field(
        "What happens when the party ends a turn in this terrain. Effects such as `damage` apply to every member.", []
    )
    each_round: list[Consequence] = optional_field(
        "What happens in each round of a battle in this terrain. You can use only effects, dice checks and `journal` "
        "here.",
        [],
    )


class Terrain(TerrainKind):
    """Squares that are not plain floor, such as water or rubble."""

    at: int | str | Area | list[Area] = required_field(
        "Where the terrain is: its letter on the map, a room that it fills, or one or more areas."
    )


class Keyed(Speaker, Described):
    monsters: Phrases = optional_field(
        "The monsters here, such as `2d4 goblins` or `roll on TABLE`. You can list several.", []
    )
    stance: Stance | None = optional_field(
        "How the monsters here react to the party. If you leave it out, their reaction is rolled."
    )
    peaceful_if: Condition | None = optional_field(
        "The monsters here are indifferent to the party for as long as this test is true, such as `{has: orc_banner}`."
    )
    distance: Feet | None = optional_field(
        "How far away the monsters are when the party meets them, in feet. If you leave it out, it is rolled."
    )
    aware: bool = optional_field("Whether the monsters here are on their guard, and so cannot be surprised.", False)
    asleep: bool = optional_field(
        "Whether the monsters here are asleep until a noise, a theft or an attack wakes them.", False
    )
    lair: bool = optional_field(
        "Whether to add the leaders and companions that the rules describe for these monsters.", False
    )
    alignment: Literal["lawful", "neutral", "chaotic"] | None = optional_field(
        "The alignment of the monsters here, if their kind can have more than one."
    )
    conduct: list[str | LineEntry] = conduct_field("the monsters here fight, in place of their own `conduct`")
    restock: Restock | None = optional_field(
        "How this place fills with monsters or treasure again after it is cleared, such as `{after: 2 days}`."
    )
    read_aloud: str = optional_field(
        "What the players are told when they enter. If you leave it out, they are told the `description`.", ""
    )
    treasure: Phrases = optional_field(
        "The treasure here, such as `400 sp`, `2 gems worth 50 gp`, `sword +1` or `type C`. Write `hoard` for the "
        "monsters' lair treasure.",
        [],
    )
    trap: Trap | None = optional_field("A trap on this place or on its treasure.")
    notes: str = optional_field("Notes that only the referee sees.", "")


class Room(Keyed):
    """A numbered place on a level's map."""

    at: int | str | Area | list[Area] = required_field(
        "Where the room is: its number on a drawn map, or its areas on a map given by coordinates."
    )
    label: NumberOrText | None = optional_field(
        "The number to print for the room on maps and in the book, such as `12a`."
    )
    alarm: Alarm | None = optional_field(
        "Lets the monsters here call other rooms' monsters to a battle, such as `{calls: [barracks]}`."
    )
    listens: bool = optional_field(
        "Whether the monsters here can notice the party from a distance, and may come to find it.", False
    )
    patrol: Patrol | None = optional_field(
        "A circuit of rooms that the monsters here walk, such as `{through: [yard, gate]}`."
    )
    flees_to: str | None = optional_field(
        "The room that the monsters here run to when their morale breaks. They warn any monsters there."
    )
    shape: RoomShape | None = optional_field("How the room's walls are drawn on the map.")


class Gated(Described):
    requires: Condition | None = optional_field(
        "A test that must be true for the party to pass, such as `{has: brass_key}`. No thief or spell can get round "
        "it."
    )
    each_time: bool = optional_field(
        "Whether the party must pay what `requires` consumes every time that it passes, instead of only once.", False
    )
    refusal: str = optional_field("What the players are told when `requires` stops them.", "")
    success: str = optional_field("What the players are told when they meet `requires` and get through.", "")


class Door(Gated):
    """A door with details of its own, such as a lock or a trap. A plain door needs only `+` on the map, or `$` if it is
    secret.
    """

    at: str | Side | list[Side] = required_field("Where the door is: its letter on the map, or the side of a square.")
    kind: DoorKind = optional_field(
        "What the door is called and how it is drawn. A portcullis opens in the same way as any other door.", "door"
    )
    locked: bool = optional_field(
        "Whether the door is locked, as it always is if it has a `key`. Once the key or a thief opens it, it stays "
        "unlocked.",
        False,
    )
    key: str | None = optional_field("The item that unlocks the door.")
    stuck: bool = optional_field("Whether the door must be forced each time that it is opened.", False)
    secret: bool = optional_field("Whether the door is hidden until the party finds it by searching.", False)
    sealed: bool = optional_field(
        "Whether only an `open` in your story can open the door, for example when someone pulls a lever.", False
    )
    open: bool = optional_field("Whether the door is open at the start of the game.", False)
    trap: Trap | None = optional_field("A trap that may spring when the door is opened.")
    riddle: Riddle | None = optional_field("A riddle that the door asks. A right answer opens it for good.")


class Link(Gated):
    """A way to somewhere else, such as a ladder or a chute. It leads one way only, and the party chooses whether to
    take it.
    """

    at: Placement = required_field(_PLACEMENT_HELP)
    kind: LinkKind = optional_field("What sort of link this is.", "stairs")
    to: str | Position = required_field("Where the link leads: the id of a room or another link, or a square.")


class SiteFeature(Described):
    """Something at a site that the party can use."""

    treasure: Phrases = optional_field("The treasure that the feature holds, such as `400 sp`.", [])
    trap: Trap | None = optional_field("A trap that may spring when someone uses the feature or takes its treasure.")
    kind: FeatureKind | None = optional_field("What sort of feature this is, which decides its symbol on the map.")
    does: list[Consequence] = optional_field("What happens when someone uses the feature, such as `[heal: 1d6]`.", [])
    requires: Condition | None = optional_field(
        "A test that must be true to use the feature, such as `{has: candle}`. Anything that it consumes is paid at "
        "every use."
    )
    refusal: str = optional_field("What the players are told when `requires` stops them using the feature.", "")
    limit: NumberOrText | None = optional_field(
        "How often the feature can be used, such as `once`, `8 times`, `1 day` or `once a day`. Add `each`, as in "
        "`once each`, to give every character their own limit."
    )
    riddle: Riddle | None = optional_field("A riddle that the feature asks. A right answer is the only way to use it.")
    trick: bool = optional_field(
        "Whether this is a trick of construction, such as a sloping floor, that a dwarf can find by searching.", False
    )


class Feature(SiteFeature):
    """Something that the party can use, such as a lever or a chest."""

    at: Placement = required_field(_PLACEMENT_HELP)


class Wandering(Model):
    """The wandering monsters on a dungeon level."""

    chance: str | None = optional_field("The chance of an encounter at each check, such as `1-in-6`.")
    every: str | None = optional_field("How often to check for wandering monsters, such as `2 turns`.")
    table: Annotated[list[str | WanderingRow], Limits(minItems=1)] | str | None = optional_field(
        "The encounters, as a list of rows or the id of one of your `tables`. If you leave it out, the standard table "
        "for the level is used."
    )


class Level(Described):
    """One floor of a dungeon."""

    map: str | ListedMap = required_field(
        "The level's map. Draw it in text, with one character for each 10-foot square, or list its parts by "
        "coordinates."
    )
    lit: bool = optional_field("Whether the level is lit, so that the party can see without a light of its own.", False)
    wandering: Wandering | Literal["none"] | None = optional_field(
        "The wandering monsters on this level. Leave this out for the standard ones, or write `none` to turn them off."
    )
    rooms: dict[str, Room] = optional_field("The rooms on this level.", {})
    doors: dict[str, Door] = optional_field(
        "The doors that need details of their own, such as a lock. A plain `+` or `$` on the map needs no entry.", {}
    )
    links: dict[str, Link] = optional_field(
        "Ways to other places, such as ladders, chutes and portals. Stairs drawn as `>` and `<` need no entry.", {}
    )
    traps: dict[str, FloorTrap] = optional_field(
        "The traps that lie on a square, such as pits. To trap a room, door or feature, give it a `trap` instead.", {}
    )
    features: dict[str, Feature] = optional_field(
        "Things on this level that the party can use, such as levers, altars and chests.", {}
    )
    terrain: dict[str, Terrain] = optional_field(
        "Ground that is not plain floor, such as rubble or a chasm. A `~` on the map is shallow water, and needs no "
        "entry.",
        {},
    )
    columns: list[Column] = optional_field("Columns to draw on the map. They make no difference to play.", [])
    restock: Restock | None = optional_field(
        "How cleared rooms fill up again. It applies to each room that has monsters and no `restock` of its own."
    )
    notes: str = optional_field("Notes that only the referee sees.", "")


class Dungeon(Described):
    """A place for the party to explore, with one or more levels."""

    travel: str = optional_field(
        "How long it takes to get here from town, such as `6 turns`. There are no wandering monsters on the way.",
        "0 turns",
    )
    hidden: bool | str = optional_field(HIDDEN_HELP, False)
    notes: str = optional_field("Notes that only the referee sees.", "")
    levels: dict[str, Level] = required_field("The dungeon's levels, each under its number, such as `1`.", min_length=1)
