"""The parts of osrlib's format that Tenfoot reads and writes. Names follow osrlib's published schema."""

import re
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BeforeValidator, Field, StrictBool, StrictInt

from tenfoot.formats.json_source import SPAN_KEY, Record
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import Stance

SCHEMA_VERSION, ENGINE_VERSION = 4, "2.0.0"
EDGE_KEY = re.compile(r"(-?[0-9]{1,4}),(-?[0-9]{1,4}):(north|east|south|west)")


def _without_span(entries: Any) -> Any:
    return {key: value for key, value in entries.items() if key != SPAN_KEY} if isinstance(entries, dict) else entries


T = TypeVar("T")
Keyed = Annotated[dict[str, T], BeforeValidator(_without_span)]
Id = Annotated[str, Field(min_length=1, max_length=100)]
Amount = Annotated[int, Field(ge=0, le=1_000_000_000)]
Coordinate = Annotated[int, Field(ge=0, le=999)]
Cell = tuple[Coordinate, Coordinate]
FlagValue = StrictBool | StrictInt | str
Unit = Literal["round", "turn", "day"]
Coins = Annotated[dict[Literal["pp", "gp", "ep", "sp", "cp"], Amount], BeforeValidator(_without_span)]


class Narrative(Record):
    refusal: str = ""
    success: str = ""
    fired: str = ""
    offer: str = ""
    progress: str = ""
    completion: str = ""
    journal: str = ""
    guidance: str = ""
    speaker: str = ""


class Narrated(Record):
    narrative: Narrative | None = None

    @property
    def narrative_or_empty(self) -> Narrative:
        return self.narrative or Narrative()


class Condition(Record):
    condition_type: Literal["has_item", "flag_equals", "effect_active"]
    item_id: str = ""
    consumes: bool = False
    key: str = ""
    value: FlagValue = True
    kind: str = ""


class Pattern(Record):
    pattern_type: Literal[
        "area_entered",
        "level_entered",
        "dungeon_entered",
        "town_entered",
        "item_acquired",
        "monster_defeated",
        "flag_set",
    ]
    dungeon_id: str = ""
    level_number: int = 1
    area_id: str = ""
    item_id: str = ""
    template_id: str = ""
    key: str = ""
    value: FlagValue | None = None


class Counted(Record):
    count_dice: str | None = None
    count_fixed: Amount | None = None


class Location(Record):
    kind: Literal["town", "dungeon"]
    dungeon_id: str | None = None
    level_number: int | None = None
    position: Cell | None = None
    facing: Direction | None = None


class Command(Counted):
    command_type: Literal[
        "grant_item",
        "grant_coins",
        "award_xp",
        "set_flag",
        "spawn_monsters",
        "spawn_npc_party",
        "set_door_state",
        "place_party",
        "advance_time",
    ]
    source: str | None = None
    character_id: str = ""
    item_id: str = ""
    quantity: int = 1
    coins: Coins = {}
    amount: Amount = 0
    key: str = ""
    value: FlagValue = True
    template_id: str = ""
    party_kind: Literal["basic", "expert"] = "basic"
    distance_feet: Amount = 0
    dungeon_id: str = ""
    level_number: int = 1
    x: int = 0
    y: int = 0
    direction: Direction = "north"
    open: bool | None = None
    wedged: bool | None = None
    discovered: bool | None = None
    unlocked: bool | None = None
    location: Location | None = None
    n: Amount = 0
    unit: Unit = "turn"


class Trigger(Narrated):
    id: Id
    when: Pattern
    conditions: list[Condition] = []
    repeatable: bool = False
    consequences: list[Command] = []


class Clause(Record):
    pattern: Pattern
    conditions: list[Condition] = []


class Objective(Narrated):
    id: Id
    name: str = ""
    when: Clause
    hidden: bool = False
    reveal_when: Clause | None = None


class Quest(Narrated):
    id: Id
    name: str
    activation: Clause | None = None
    objectives: list[Objective] = Field(min_length=1)
    rewards: list[Command] = []
    completion: Literal["all", "any"] = "all"
    concludes_adventure: bool = False


class Gate(Narrated):
    condition: Condition


class Door(Record):
    kind: Literal["normal", "secret"] = "normal"
    stuck: bool = False
    locked: bool = False
    starts_open: bool = False
    requires: Gate | None = None


class Edge(Record):
    kind: Literal["open", "wall", "door"]
    door: Door | None = None


class Transition(Record):
    kind: Literal["stairs_up", "stairs_down", "trapdoor", "chute", "passage"]
    position: Cell
    side: Direction | None = None
    to_dungeon_id: str
    to_level_number: int
    to_position: Cell
    to_facing: Direction = "north"
    requires: Gate | None = None


class Save(Record):
    category: Literal["death", "wands", "paralysis", "breath", "spells"]
    modifier: int = 0
    on_save: Literal["negates", "half"] = "negates"


class TrapEffect(Record):
    damage_dice: str | None = None
    volley_dice: str | None = None
    save: Save | None = None
    kills: bool = False
    condition: str | None = None
    condition_duration_dice: str | None = None
    condition_duration_amount: int | None = None
    condition_duration_unit: Unit | None = None
    fall_feet: int | None = None
    transition: Transition | None = None
    manual: str | None = None


class Trap(Record):
    kind: Literal["room", "treasure"]
    trigger: Literal["enter", "open"]
    effect: TrapEffect
    affects: Literal["triggerer", "party"] = "triggerer"


class Valuable(Record):
    kind: Literal["gem", "jewellery"]
    name: str = ""
    value_gp: Amount
    weight_coins: Amount = 0


class Feature(Record):
    id: Id
    kind: Literal["treasure_cache", "construction_trick", "custom"]
    description: str = ""
    cell: Cell | None = None
    item_ids: list[str] = []
    magic_item_ids: list[str] = []
    coins: Coins = {}
    valuables: list[Valuable] = []
    trap: Trap | None = None


class KeyedMonster(Counted):
    template_id: str


class Encounter(Record):
    monsters: list[KeyedMonster] = Field(min_length=1)
    alignment: Literal["lawful", "neutral", "chaotic"] | None = None
    aware: bool = False
    stance: Stance | None = None
    hoard: bool = True


class AreaTreasure(Record):
    letters: list[str] = []
    unguarded: bool = False


class Area(Record):
    id: Id
    name: str = ""
    description: str = ""
    cells: list[Cell] = Field(min_length=1)
    encounter: Encounter | None = None
    features: list[Feature] = []
    trap: Trap | None = None
    treasure: AreaTreasure | None = None


class RowEntry(Record):
    kind: Literal["monster", "npc_party"] = "monster"
    monster_ids: list[str] = []
    variant_dice: str | None = None
    party_kind: Literal["basic", "expert"] = "basic"


class Row(Counted):
    roll: int
    name: str = ""
    entry: RowEntry


class Table(Record):
    id: str = ""
    label: str = ""
    min_level: int = 1
    max_level: int | None = None
    rows: list[Row] = Field(min_length=1)
    overrides_applied: list[str] = []


class Wandering(Record):
    chance_in_six: int = Field(1, ge=0, le=6)
    interval_turns: int = Field(2, ge=1)
    table: Table | None = None


class Level(Record):
    number: int = Field(ge=0, le=999)
    width: int = Field(ge=1, le=1000)
    height: int = Field(ge=1, le=1000)
    edges: Keyed[Edge] = {}
    areas: list[Area] = []
    features: list[Feature] = []
    transitions: list[Transition] = []
    wandering: Wandering | None = None
    entrance: Cell | None = None
    guidance: str = ""


class Dungeon(Record):
    id: Id
    name: str = ""
    levels: list[Level] = Field(min_length=1)


class Attack(Record):
    count: int = 1
    name: str
    damage: str | None = None
    fixed_damage: int | None = None
    fixed_damage_options: list[int] = []
    by_weapon: bool = False
    by_weapon_modifier: int = 0
    effects: list[str] = []


class Routine(Record):
    attacks: list[Attack]


class HitDice(Record):
    count: int = 0
    die: int = 8
    modifier: int = 0
    asterisks: int = Field(0, ge=0, le=20)
    average_hp: int | None = None
    fixed_hp: int | None = None


class Movement(Record):
    rate_feet: int
    encounter_rate_feet: int
    descriptor: str | None = None


class Saves(Record):
    values: Keyed[int]
    save_as: str


class Alignments(Record):
    options: list[str]
    usual: str | None = None


class Number(Record):
    dice: str | None = None
    fixed: int | None = None
    see_below: bool = False


class Appearing(Record):
    dungeon: Number
    lair: Number


class Holdings(Record):
    letters: list[str] = []
    parenthetical: list[str] = []
    extra_gp: Amount = 0
    multiplier: int = 1
    special: list[str] = []
    see_below: bool = False


class Ability(Record):
    tag: str
    name: str
    prose: str
    manual: bool = False
    params: Keyed[Any] = {}


class Energy(Record):
    immunity: Literal["all", "nonmagical"]
    auto_save_magical: bool = False


class Defenses(Record):
    harmed_only_by: list[str] = []
    reductions: list[Any] = []
    energy: Keyed[Energy] = {}
    condition_immunities: list[str] = []


class Monster(Record):
    id: Id
    name: str
    page: str = ""
    intro: str = ""
    ac: int | None = None
    ac_ascending: int | None = None
    ac_alternates: list[Any] = []
    attack_roll_required: bool = True
    hit_dice: HitDice
    attacks: list[Routine] = []
    thac0: int
    attack_bonus: int = 0
    movement: list[Movement] = Field(min_length=1)
    saves: Saves
    morale: int | None = None
    morale_alternates: list[Any] = []
    alignment: Alignments
    xp: Amount
    xp_notes: list[Any] = []
    number_appearing: Appearing
    treasure: Holdings | None = None
    abilities: list[Ability] = []
    defenses: Defenses | None = None
    categories: list[str] = []
    overrides_applied: list[str] = []


class Band(Record):
    min_feet: int
    max_feet: int


class Ranges(Record):
    short: Band
    medium: Band
    long: Band


class Item(Record):
    item_type: Literal["weapon", "armour", "gear", "ammunition"]
    id: Id
    name: str
    cost_gp: Amount = 0
    weight_coins: Amount = 0
    lot_size: int = 1
    damage: str = ""
    qualities: list[str] = []
    missile_ranges: Ranges | None = None
    material: str = "standard"
    ac: int | None = None
    ac_ascending: int | None = None
    ac_bonus: int | None = None
    category: str | None = None
    capacity_coins: int | None = None
    combat: Any = None
    params: Keyed[Any] = {}
    overrides_applied: list[str] = []


class Party(Record):
    min_level: int
    max_level: int
    min_size: int | None = None
    max_size: int | None = None


class Town(Record):
    name: str
    description: str = ""
    services: list[str] = []
    travel_turns: Keyed[Amount] = {}


class Adventure(Record):
    name: str
    description: str = ""
    hooks: list[str] = []
    party: Party | None = None
    town: Town
    dungeons: list[Dungeon] = Field(min_length=1)
    monsters: list[Monster] = []
    items: list[Item] = []
    triggers: list[Trigger] = []
    quests: list[Quest] = []
