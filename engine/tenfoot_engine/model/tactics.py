"""Tactics for a simulated party, and the conduct of monsters: lists of conditional actions, tried in order."""

from typing import Generic, Literal, TypeVar

from tenfoot_engine.model.record import record

TownAction = Literal["visit_temple", "recruit", "hire", "shop", "give_up"]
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
    "divine",
    "spike_doors",
]
EncounterAction = Literal["attack", "charm", "parley", "wait", "leave"]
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
    "throw_treat",
    "throw_food",
    "hold_doorway",
    "back_stab",
    "strike",
    "shoot",
    "close",
]

# The metrics that a guard can test. A fraction runs from 0 to 1, and a boolean is 1 for yes and 0 for no.
FractionMetric = Literal["party_hp", "worst_hp", "own_hp", "alive", "spells_left", "threat"]
CountMetric = Literal["deaths", "trips", "traps", "retainers", "foes", "distance", "round"]
BooleanMetric = Literal[
    "afflicted",
    "stuck",
    "hostile",
    "uncertain",
    "peaceful",
    "wandering",
    "at_home",
    "wanted",
    "can_talk",
    "friends",
    "foes_surprised",
    "foes_undead",
    "foes_regenerate",
    "cannot_hurt",
    "faster",
    "caught",
    "in_front",
]
TacticMetric = FractionMetric | CountMetric | BooleanMetric
PER_MEMBER_METRICS = frozenset[TacticMetric](("own_hp", "in_front"))  # evaluated separately for each party member

# A monster's conduct is written in the same way. Each monster reads it for itself.
MonsterAction = Literal["attack", "attack_weakest", "keep_at_range", "guard_chief", "hold", "ambush", "flee"]
MonsterFraction = Literal["own_hp", "alive"]
MonsterCount = Literal["friends_left", "foes", "distance", "round"]
MonsterBoolean = Literal["alone", "led", "in_melee"]
MonsterMetric = MonsterFraction | MonsterCount | MonsterBoolean
NO_LIMIT = 1e9  # the upper bound of a guard that has none

Action = TypeVar("Action")


@record
class Guard:
    """A condition that holds when the metric named by `gauge` is between `least` and `most`, inclusive."""

    gauge: TacticMetric
    least: float
    most: float


@record
class TacticRule(Generic[Action]):
    action: Action
    guards: tuple[Guard, ...] = ()  # conditions that must all hold


@record
class MonsterGuard:
    gauge: MonsterMetric
    least: float
    most: float


@record
class ConductRule:
    action: MonsterAction
    guards: tuple[MonsterGuard, ...] = ()  # conditions that must all hold


@record
class Tactic:
    name: str
    town: tuple[TacticRule[TownAction], ...] = ()
    exploring: tuple[TacticRule[ExploringAction], ...] = ()
    meeting: tuple[TacticRule[EncounterAction], ...] = ()
    battle: tuple[TacticRule[BattleAction], ...] = ()
