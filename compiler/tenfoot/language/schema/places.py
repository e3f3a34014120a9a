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
_PLACEMENT_HELP = "Its letter on the map, a room's number or id, or coordinates."

HIDDEN_HELP = "Whether it must be found, by lore or a day's search; or the chance that such a search finds it."

FeatureKind = Literal[
    "altar", "bed", "brazier", "chest", "fountain", "lever", "mirror", "pillar", "plant", "pool", "shelves", "statue",
    "table", "throne", "tomb", "well", "wheel",
]  # fmt: skip


class FloorTrap(Trap):
    """A trap on one square, such as a pit."""

    at: Placement = required_field(_PLACEMENT_HELP)


class Alarm(Model):
    """If any of the room's monsters can act that long after battle starts, others set out to join it."""

    calls: Phrases = required_field("The rooms whose monsters come.")
    after: str = optional_field("Such as `2 rounds`.", "1 round")


class Patrol(Model):
    """The room's monsters walk a round, together."""

    through: list[str] = required_field("The rooms of the round, in order.", min_length=1)
    every: str = optional_field("How long they stay in each, such as `2 turns`.", "1 turn")


class Restock(Model):
    """A room fills again, while the party is elsewhere."""

    after: str = required_field("How long after it was cleared, such as `2 days`.")
    chance: str | None = optional_field("Such as `2-in-6`. If it fails, it is rolled again as long afterwards.")
    monsters: Phrases = optional_field("What comes. With no `treasure` either, the room's own monsters.", [])
    treasure: Phrases = optional_field("What is left there.", [])


class Riddle(Model):
    """Players answer it with `say`."""

    asks: str = required_field("The question.")
    answers: Phrases = optional_field("The right answers. Letter case and articles make no difference.", [])
    lore: str | None = optional_field("Lore that gives the characters the answer.")
    guess: str = optional_field("The chance that a simulated party thinks of one, on each trip.", "3-in-6")
    wrong: list[Consequence] = optional_field("What a wrong answer does.", [])


class TerrainKind(Described):
    """A kind of terrain. A field given here replaces that of the kind that it is based on."""

    kind: str = optional_field(
        "`floor`, `rock`, `water`, `deep water`, `rubble`, `chasm`, `web`, `ice`, `fire`, `cliff`, or one of your own.",
        "floor",
    )
    cost: Annotated[int, Limits(minimum=1, maximum=12)] | None = optional_field(
        "How many squares of movement one square takes."
    )
    requires: Condition | None = optional_field("What must be so for the party to step into it.")
    refusal: str = optional_field("What the players are told when that stops them.", "")
    blocks_sight: bool | None = optional_field("Whether nothing can be seen beyond it.")
    on_enter: list[Consequence] = optional_field("What stepping into it does. Effects fall on each member.", [])
    each_turn: list[Consequence] = optional_field("What ending a turn in it does, likewise.", [])
    each_round: list[Consequence] = optional_field(
        "What each round of a battle in it does: only effects, checks and `journal`.", []
    )


class Terrain(TerrainKind):
    """Squares that are not plain floor."""

    at: int | str | Area | list[Area] = required_field("Its letter on the map, the room that it fills, or its areas.")


class Keyed(Speaker, Described):
    monsters: Phrases = optional_field("Such as `2d4 goblins` or `roll on TABLE`, or a list of those.", [])
    stance: Stance | None = optional_field("How its monsters react. Rolled if left out.")
    peaceful_if: Condition | None = optional_field("While this is so, its monsters are indifferent.")
    distance: Feet | None = optional_field("How far off its monsters are met, in feet. Rolled if left out.")
    aware: bool = optional_field("Whether its monsters cannot be surprised.", False)
    asleep: bool = optional_field("Whether its monsters sleep until a noise, a theft or an attack wakes them.", False)
    lair: bool = optional_field("Whether its monsters' leaders and companions are there too.", False)
    alignment: Literal["lawful", "neutral", "chaotic"] | None = optional_field(
        "Of its monsters, if they may have several."
    )
    conduct: list[str | LineEntry] = conduct_field("its monsters fight, in place of their own conduct")
    restock: Restock | None = optional_field("How it fills again.")
    read_aloud: str = optional_field("What the players are told on entering, in place of `description`.", "")
    treasure: Phrases = optional_field("Such as `400 sp`, `2 gems worth 50 gp`, `sword +1`, `type C` or `hoard`.", [])
    trap: Trap | None = optional_field("A trap on the room or its treasure.")
    notes: str = optional_field("For the referee's eyes.", "")


class Room(Keyed):
    """A numbered place."""

    at: int | str | Area | list[Area] = required_field("Its number on a drawn map, or its areas on a listed one.")
    label: NumberOrText | None = optional_field("Its number in print, such as `12a`.")
    alarm: Alarm | None = optional_field("Other rooms' monsters that its own can call to a battle.")
    listens: bool = optional_field("Whether its monsters notice the party from afar, and may come to it.", False)
    patrol: Patrol | None = optional_field("A round that its monsters walk.")
    flees_to: str | None = optional_field("The room that its monsters run to when they break, and warn.")
    shape: RoomShape | None = optional_field("How its walls are drawn.")


class Gated(Described):
    requires: Condition | None = optional_field("A gate, which yields to nothing else.")
    each_time: bool = optional_field("Whether what the gate consumes is due at every passing.", False)
    refusal: str = optional_field("What the players are told when the gate stops them.", "")
    success: str = optional_field("What they are told when it lets them by.", "")


class Door(Gated):
    """A door that needs more than `+` or `$` can say."""

    at: str | Side | list[Side] = required_field("Its letter on the map, or the side of a square.")
    kind: DoorKind = optional_field("How it is drawn and named. A portcullis is opened as any door is.", "door")
    locked: bool = optional_field(
        "A lock yields for good to its key or to a thief. A door with a key is locked.", False
    )
    key: str | None = optional_field("The item that unlocks it.")
    stuck: bool = optional_field("Whether it must be forced each time.", False)
    secret: bool = optional_field("Whether it must be searched for.", False)
    sealed: bool = optional_field("Whether only a trigger's `open` can open it.", False)
    open: bool = optional_field("Whether it stands open at the outset.", False)
    trap: Trap | None = optional_field("A trap that opening it may spring.")
    riddle: Riddle | None = optional_field("A right answer opens it for good.")


class Link(Gated):
    """A way to somewhere else. The party takes it by choice, and it leads one way."""

    at: Placement = required_field(_PLACEMENT_HELP)
    kind: LinkKind = optional_field("What it is.", "stairs")
    to: str | Position = required_field("A room, another link, or a square.")


class SiteFeature(Described):
    """Something at a site that the party can use."""

    treasure: Phrases = optional_field("What it holds.", [])
    trap: Trap | None = optional_field("A trap that using it, or taking what it holds, may spring.")
    kind: FeatureKind | None = optional_field("Picks its symbol on the map.")
    does: list[Consequence] = optional_field("What using it does.", [])
    requires: Condition | None = optional_field("What must be so to use it. What this consumes is due each time.")
    refusal: str = optional_field("What the players are told when that is not so.", "")
    limit: NumberOrText | None = optional_field("Such as `once`, `once each`, `8 times`, `1 day` or `once a day each`.")
    riddle: Riddle | None = optional_field("A right answer is the only way to use it.")
    trick: bool = optional_field(
        "Whether it is a trick of construction, such as a slope, for a dwarf to find by searching.", False
    )


class Feature(SiteFeature):
    """Something that the party can use, such as a lever or a chest."""

    at: Placement = required_field(_PLACEMENT_HELP)


class Wandering(Model):
    """Monsters that come upon the party."""

    chance: str | None = optional_field("Such as `1-in-6`.")
    every: str | None = optional_field("How often to check, such as `2 turns`.")
    table: Annotated[list[str | WanderingRow], Limits(minItems=1)] | str | None = optional_field(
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
    terrain: dict[str, Terrain] = optional_field("By id. A `~` on the map is shallow water, and needs no entry.", {})
    columns: list[Column] = optional_field("Columns to draw. They make no difference to play.", [])
    restock: Restock | None = optional_field("For each room that has monsters, and no `restock` of its own.")
    notes: str = optional_field("For the referee's eyes.", "")


class Dungeon(Described):
    """A place to delve."""

    travel: str = optional_field("How far it is from town, such as `6 turns`, by a quiet way.", "0 turns")
    hidden: bool | str = optional_field(HIDDEN_HELP, False)
    notes: str = optional_field("For the referee's eyes.", "")
    levels: dict[str, Level] = required_field("By number.", min_length=1)
