"""How an automatic party decides: for each moment of play, a list of guarded actions, read from the top."""

from typing import Generic, Literal, TypeVar

from tenfoot_engine.model.record import record

TownAction = Literal["visit_temple", "shop", "give_up"]
ExploringAction = Literal[
    "cure",
    "heal",
    "drink",
    "equip",
    "regroup",
    "go_home",
    "listen",
    "check_chests",
    "search_for_traps",
    "search_dead_ends",
    "search_rooms",
]
MeetingAction = Literal["attack", "parley", "wait", "leave"]
BattleAction = Literal[
    "retreat",
    "turn_undead",
    "cure",
    "heal",
    "drink",
    "ward",
    "cast",
    "use_item",
    "burn",
    "back_stab",
    "strike",
    "shoot",
    "close",
]

# What a guard can ask. A share is 1 for the whole, and a sign is 1 for yes and 0 for no.
Share = Literal["party_hp", "worst_hp", "own_hp", "alive", "spells_left", "threat"]
Count = Literal["deaths", "trips", "traps", "foes", "distance", "round"]
Sign = Literal[
    "afflicted",
    "stuck",
    "hostile",
    "peaceful",
    "wandering",
    "at_home",
    "wanted",
    "foes_surprised",
    "foes_undead",
    "foes_regenerate",
    "cannot_hurt",
    "faster",
    "caught",
    "in_front",
]
Gauge = Share | Count | Sign
PERSONAL = frozenset[Gauge](("own_hp", "in_front"))  # these are asked of each member in turn

Action = TypeVar("Action")


@record
class Guard:
    """It holds when its gauge reads from `least` to `most`."""

    gauge: Gauge
    least: float
    most: float


@record
class Line(Generic[Action]):
    action: Action
    guards: tuple[Guard, ...] = ()  # that must all hold


@record
class Tactic:
    name: str
    town: tuple[Line[TownAction], ...] = ()
    exploring: tuple[Line[ExploringAction], ...] = ()
    meeting: tuple[Line[MeetingAction], ...] = ()
    battle: tuple[Line[BattleAction], ...] = ()
