"""The saved form of a game's state. It holds no derived values, and uses ids that survive edits to the adventure."""

from dataclasses import field

from tenfoot_engine.game.commands import MemorizedSpell, Mode
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Consequence, FlagValue, QuestState
from tenfoot_engine.rules.creatures import EffectOrigin


@record
class SavedEffect:
    condition: str
    until: int | None = None  # the round in which it ends, if it does
    origin: EffectOrigin = "other"
    cause: str | None = None  # omitted if it is the condition itself
    level: int = 1
    source: str | None = None  # the id of the creature that caused it
    kept: bool = False


@record
class SavedMind:
    intelligence: int
    ego: int
    alignment: str
    powers: tuple[str, ...]
    purpose: str = ""


@record
class SavedPiece:
    id: str
    kind: str
    weight: int
    worth: int | None = None
    name: str = ""
    form: str | None = None
    charges: int | None = None
    spells: tuple[str, ...] = ()
    identified: bool = True
    worn: bool = False
    stuck: bool = False
    weakened: int = 0
    mind: SavedMind | None = None
    used: dict[str, tuple[int, int]] = field(default_factory=dict)


@record
class SavedGoods:
    coins: dict[str, int] = field(default_factory=dict)
    items: dict[str, int] = field(default_factory=dict)
    pieces: tuple[SavedPiece, ...] = ()


@record
class SavedDeath:
    cause: str
    manner: str
    scene: str
    when: int
    hp: int = 0


@record
class SavedSheet:
    class_id: str
    level: int
    scores: dict[str, int]
    xp: int
    equipped: tuple[str, ...] = ()
    spell_book: tuple[str, ...] = ()
    slept: bool = False
    days_unfed: int = 0
    days_dry: int = 0


@record
class SavedCreature:
    id: str
    kind: str
    name: str
    hp: int
    max_hp: int
    number: int = 0
    effects: tuple[SavedEffect, ...] = ()
    died: SavedDeath | None = None
    memorised: tuple[MemorizedSpell, ...] = ()
    goods: SavedGoods | None = None
    sheet: SavedSheet | None = None  # only characters have one
    alignment: str = ""
    leads: bool = False
    focused: bool = False
    bouts: int = 0
    scars: int = 0
    drained: int = 0
    hurt_at: int | None = None
    rises_at: int | None = None
    used: dict[str, tuple[int, int]] = field(default_factory=dict)


@record
class SavedParty:
    members: tuple[SavedCreature, ...]
    strongbox: int = 0
    set_out_with: int = 0
    laid_by: int = 0
    monster_xp: int = 0
    odometer: int = 0
    turns_unrested: int = 0
    turns_rested: int = 0
    allies: tuple[SavedCreature, ...] = ()


@record
class SavedGroup:
    id: str
    name: str
    foes: tuple[SavedCreature, ...]
    morale: int
    adventurers: str | None = None
    loot: SavedGoods | None = None
    distance: int = 0
    broke_in: int = 0
    gone: bool = False
    at_lair: bool = False


@record
class SavedArrival:
    monster: str
    count: int
    due: int
    summoned: bool


@record
class SavedEncounter:
    groups: tuple[SavedGroup, ...]
    home: str | None
    abreast: int
    began: int
    wandering: bool
    stance: Stance
    patient: bool
    monsters_surprised: bool
    pursuit: int | None
    round: int
    initiative: int
    first_death_checked: bool
    half_down_checked: bool
    intricate: bool
    reloading: dict[str, int]
    usual: bool = False
    hp_at_last_look: int = 0
    unleashed: tuple[str, ...] = ()
    stance_fixed: bool = False


@record
class SavedDoor:
    open: bool
    known: bool
    locked: bool
    wedged: bool
    sealed_until: int = 0
    passable: bool = True


@record
class SavedDungeons:
    """Squares are named `cell:DUNGEON:LEVEL:X,Y`."""

    walked: tuple[str, ...] = ()
    seen: tuple[str, ...] = ()  # squares seen but not walked
    doors: dict[str, SavedDoor] = field(default_factory=dict)  # only doors whose state has changed
    ajar: tuple[str, ...] = ()
    paid: tuple[str, ...] = ()
    traps_found: tuple[str, ...] = ()
    traps_spent: tuple[str, ...] = ()
    tricks_found: tuple[str, ...] = ()
    emptied: tuple[str, ...] = ()
    attempts: tuple[tuple[str, str, str], ...] = ()
    piles: dict[str, SavedGoods] = field(default_factory=dict)
    earned: dict[str, int] = field(default_factory=dict)
    zones: dict[str, tuple[SavedEffect, ...]] = field(default_factory=dict)
    residents: dict[str, tuple[SavedGroup, ...]] = field(default_factory=dict)  # excludes the current encounter
    alerted: tuple[str, ...] = ()
    overheard: tuple[str, ...] = ()
    bodies: dict[str, int] = field(default_factory=dict)
    sensed: tuple[str, ...] = ()
    spawned_in: tuple[str, ...] = ()
    provoked: tuple[str, ...] = ()


@record
class SavedQuest:
    state: QuestState
    stage: str
    known: tuple[str, ...] = ()  # ids of the objectives that the players know
    met: tuple[str, ...] = ()
    counts: dict[str, int] = field(default_factory=dict)


@record
class SavedStory:
    flags: dict[str, FlagValue] = field(default_factory=dict)
    fired: tuple[str, ...] = ()
    journal: tuple[tuple[int, str], ...] = ()
    quests: dict[str, SavedQuest] = field(default_factory=dict)
    dropped: dict[str, int] = field(default_factory=dict)
    deferred: tuple[tuple[str, Consequence], ...] = ()
    history: dict[str, int] = field(default_factory=dict)


@record
class SavedGame:
    seed: int
    dice: dict[str, int]  # the number of bytes drawn from each dice stream
    serials: dict[str, int]
    round: int
    mode: Mode
    scene: str
    square: str | None
    facing: Direction
    came_from: str | None
    turns_unchecked: int
    noisy: bool
    party: SavedParty
    dungeons: SavedDungeons
    story: SavedStory
    encounter: SavedEncounter | None = None
    cornered: bool = False
    arrivals: tuple[SavedArrival, ...] = ()
    residents_waiting: bool = False
