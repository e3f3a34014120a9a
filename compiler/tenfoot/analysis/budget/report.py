"""An adventure's budget, in the shape of the JSON report."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tenfoot.analysis.budget.expected_value import ExpectedValue, ValueEstimator, sum_values
from tenfoot.analysis.budget.journeys import quickest_journeys
from tenfoot.analysis.budget.layout import Layout, layout_of
from tenfoot.analysis.solver.zones import Areas
from tenfoot.language.intended_party import intended_party
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.game.world.spawning import spawn_context_of
from tenfoot_engine.model.dungeon import Dungeon, Level, Room, RoomMonsters, WanderingMonsters
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.model.story import (
    TOWN,
    AwardXp,
    Consequence,
    EventPattern,
    GiveCoins,
    GiveItem,
    PlaceMonsters,
    SpawnMonsters,
    SpawnNpcParty,
)
from tenfoot_engine.model.treasure import CoinLot, ItemLot
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.character_creation import PartyRoller, assign_classes
from tenfoot_engine.rules.rulebook import Rulebook

ROOM_KINDS = ("empty", "monster", "trap", "special")


@dataclass(frozen=True)
class Totals:
    gold: float
    monster_xp: float
    magic: float  # number of magic items

    @staticmethod
    def from_value(worth: ExpectedValue) -> "Totals":
        return Totals(round(worth.gold, 2), round(worth.xp, 2), round(worth.magic, 4))


@dataclass(frozen=True)
class RoomBudget:
    id: str
    label: str  # empty for a level's corridors
    name: str
    kind: str | None
    expected: Totals


@dataclass(frozen=True)
class WanderingBudget:
    turns_apart: float
    each: Totals


@dataclass(frozen=True)
class LevelBudget:
    dungeon: str
    number: int
    name: str
    expected: Totals
    rooms: tuple[RoomBudget, ...]
    mix: dict[str, int]
    layout: Layout
    wanderers: WanderingBudget | None  # not included in any total


@dataclass(frozen=True)
class JourneyBudget:
    place: str
    name: str
    days: float
    days_lost: float  # expected, on top of those
    encounters: float  # expected
    monster_xp: float
    by_water: bool


@dataclass(frozen=True)
class XpNeeded:
    party: str
    xp: int  # for every member to gain a level
    share: float | None  # the fraction of `xp` that a full clear earns


@dataclass(frozen=True)
class Budget:
    name: str
    coin: str  # the unit of every sum of money
    levels: tuple[LevelBudget, ...]
    story: Totals  # from quests and triggers, each counted once
    awards: float  # XP awarded directly by quests and triggers
    expected: Totals
    xp: float
    treasure_share: float | None  # of the XP
    need: XpNeeded
    mix: dict[str, int]
    usual_mix: dict[str, float]  # expected from the random stocking table
    journeys: tuple[JourneyBudget, ...]  # from town, one way, on foot; in no total


def compute_budget(world: World, module: Module, label: str, members: tuple[MemberSpec, ...]) -> Budget:
    book, floor = Rulebook(world, module), Areas(world.rules, module)
    estimator = ValueEstimator(book, max(member.level for member in members))
    watched = {
        subject for trigger in module.triggers for subject in trigger.when.subjects if trigger.when.kind == "entered"
    }
    levels = [
        _level_budget(book, estimator, floor, dungeon, level, watched)
        for dungeon in module.dungeons
        for level in dungeon.levels
        if level.floor
    ]
    consequences = list(_consequences(module))
    story = sum_values(_consequence_value(estimator, each, len(members)) for each in consequences)
    awards = sum(
        each.xp * _recipient_count(each.who, len(members)) for each in consequences if isinstance(each, AwardXp)
    )
    worth = story + sum_values(
        ExpectedValue(each.expected.gold, each.expected.monster_xp, each.expected.magic) for each in levels
    )
    treasure_xp = (
        worth.gold
        - sum_values(_consequence_value(estimator, each, len(members)) for each in _paid_in_town(module)).gold
    )
    xp, need = treasure_xp + worth.xp + awards, _xp_needed(book, members)
    weights = {kind: world.stocking[kind].weight for kind in ROOM_KINDS if kind in world.stocking}
    return Budget(
        name=module.name,
        coin=world.rules.standard_coin,
        levels=tuple(levels),
        story=Totals.from_value(story),
        awards=awards,
        expected=Totals.from_value(worth),
        xp=round(xp, 2),
        treasure_share=round(treasure_xp / xp, 4) if xp else None,
        need=XpNeeded(label, need, round(xp / need, 4) if need else None),
        mix={kind: sum(level.mix[kind] for level in levels) for kind in ROOM_KINDS},
        usual_mix={kind: round(weight / sum(weights.values()), 4) for kind, weight in weights.items()},
        journeys=tuple(_journeys(book, estimator, floor.overland, members)) if floor.overland else (),
    )


def _journeys(
    book: Rulebook, estimator: ValueEstimator, overland: OverlandMap, members: tuple[MemberSpec, ...]
) -> Iterator[JourneyBudget]:
    """At the pace of one such party, in the armour that it would buy."""
    known: dict[int, float] = {}

    def xp_of(wandering: WanderingMonsters) -> float:
        if id(wandering) not in known:
            known[id(wandering)] = estimator.average_over_rows(wandering.rows, estimator.value_of_encounter).xp
        return known[id(wandering)]

    feet = min(each.stats.speed for each in PartyRoller(book, members).roll(0))
    for each in quickest_journeys(overland, feet, xp_of):
        days = round(each.turns / overland.turns_in_day, 2)
        yield JourneyBudget(
            each.place, each.name, days, each.days_lost, each.encounters, each.monster_xp, each.by_water
        )


def _level_budget(
    book: Rulebook, estimator: ValueEstimator, floor: Areas, dungeon: Dungeon, level: Level, watched: set[str]
) -> LevelBudget:
    grid, scene = floor.dungeon_map.levels[dungeon.id, level.number], f"{dungeon.id}/{level.number}"
    worths = {room.id: _occupants_value(book, estimator, room.residents) for room in level.rooms} | {
        scene: ExpectedValue()
    }
    for square in (each for each in grid.values() if each.caches):
        worths[square.scene] += sum_values(estimator.value_of_treasure(cache.lots) for cache in square.caches)
    trapped = {square.scene for square in grid.values() if square.trap or any(cache.trap for cache in square.caches)}
    special = watched | {grid[feature.square].scene for feature in level.features if not feature.treasure}
    rooms = [
        RoomBudget(
            room.id, room.label, room.name, _room_kind(room, trapped, special), Totals.from_value(worths[room.id])
        )
        for room in level.rooms
    ]
    if worths[scene] != ExpectedValue():
        rooms.append(RoomBudget(scene, "", "Corridors", None, Totals.from_value(worths[scene])))
    mix = Counter(room.kind for room in rooms)
    return LevelBudget(
        dungeon=dungeon.id,
        number=level.number,
        name="Sites" if dungeon.outdoors else f"{dungeon.name}, level {level.number}",
        expected=Totals.from_value(sum_values(worths.values())),
        rooms=tuple(rooms),
        mix={kind: 0 if dungeon.outdoors else mix[kind] for kind in ROOM_KINDS},
        layout=layout_of(floor, dungeon.id, level),
        wanderers=_wandering_budget(estimator, level.wandering),
    )


def _wandering_budget(estimator: ValueEstimator, wandering: WanderingMonsters | None) -> WanderingBudget | None:
    if wandering is None or not wandering.chance.probability:
        return None
    each = estimator.average_over_rows(wandering.rows, estimator.value_of_encounter)
    return WanderingBudget(round(wandering.every / wandering.chance.probability, 2), Totals.from_value(each))


def _room_kind(room: Room, trapped: set[str], special: set[str]) -> str:
    """A room with peaceful monsters counts as special, since it is not meant as a fight."""
    if room.residents is not None:
        return "special" if room.residents.stance in PEACEFUL else "monster"
    if room.trap or room.id in trapped:
        return "trap"
    return "special" if room.id in special else "empty"


def _occupants_value(book: Rulebook, estimator: ValueEstimator, residents: RoomMonsters | None) -> ExpectedValue:
    if residents is None:
        return ExpectedValue()
    setting = spawn_context_of(residents)
    rolled = [
        estimator.average_over_rows(book.tables[each].rows, lambda row: estimator.value_of_encounter(row, setting))
        for each in residents.tables
    ]
    parties = [estimator.value_of_npc_party(each.party, each.count) for each in residents.adventurers]
    people = [estimator.value_of_person(book.people[person_kind(each)]) for each in residents.people]
    return estimator.value_of_monsters(residents.bands, setting) + sum_values(rolled + parties + people)


def _consequences(module: Module) -> Iterator[Consequence]:
    for trigger in module.triggers:
        yield from trigger.do
    for quest in module.quests:
        for stage in quest.stages:
            yield from stage.rewards
        yield from quest.rewards


def _paid_in_town(module: Module) -> Iterator[Consequence]:
    """Rewards given in town. They were not brought out of a dungeon, so they earn no XP."""

    def enters_town(patterns: Iterable[EventPattern]) -> bool:
        return any(pattern.kind == "entered" and TOWN in pattern.subjects for pattern in patterns)

    for trigger in module.triggers:
        if enters_town([trigger.when]):
            yield from trigger.do
    for quest in module.quests:
        for stage in quest.stages:
            if enters_town(each.when for each in stage.objectives if not each.optional):
                yield from stage.rewards + (quest.rewards if stage is quest.stages[-1] else ())


def _consequence_value(estimator: ValueEstimator, consequence: Consequence, size: int) -> ExpectedValue:
    if isinstance(consequence, GiveCoins):
        return estimator.value_of_treasure([CoinLot(consequence.pay, consequence.count)]) * _recipient_count(
            consequence.who, size
        )
    if isinstance(consequence, GiveItem):
        return estimator.value_of_treasure([ItemLot(consequence.give, consequence.count)]) * _recipient_count(
            consequence.who, size
        )
    if isinstance(consequence, SpawnMonsters):
        return estimator.value_of_monsters([consequence.spawn], "spawned")
    if isinstance(consequence, PlaceMonsters):
        return estimator.value_of_monsters([consequence.place_monsters], "spawned")
    if isinstance(consequence, SpawnNpcParty):
        return estimator.value_of_npc_party(consequence.muster, consequence.count)
    return ExpectedValue()


def _recipient_count(who: str, size: int) -> int:
    return size if who == "each" else 1


def _xp_needed(book: Rulebook, members: tuple[MemberSpec, ...]) -> int:
    need = 0
    for member, class_id in zip(members, assign_classes(book.rules.creation, members), strict=True):
        levels = book.world.classes[class_id].levels
        if member.level < len(levels):
            need += levels[member.level].xp - levels[member.level - 1].xp
    return need


def room_budgets(world: World, module: Module) -> dict[str, RoomBudget]:
    """By id, for the party that the adventure is written for."""
    size, level = intended_party(module)
    budget = compute_budget(world, module, "", (MemberSpec(level=level),) * size)
    return {room.id: room for level in budget.levels for room in level.rooms}
