"""Summarises a tally as the dataclasses of the JSON report."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from tenfoot.analysis.budget.expected_value import ValueEstimator
from tenfoot.simulate.report.journey import JourneyStats, journey_stats, open_country
from tenfoot.simulate.report.people import (
    DeedStats,
    FactionStats,
    PersonStats,
    RetainerStats,
    deed_stats,
    faction_stats,
    people_stats,
    retainer_stats,
)
from tenfoot.simulate.report.unmodelled import Unmodelled, find_unmodelled, unmodelled_traps
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.tally import WORST_FIRST, Tally
from tenfoot.simulate.statistics import Distribution, Rate, ranked
from tenfoot_engine.bot.run_result import Outcome
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.module import Module, OutcomeLimit
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.character_creation import assign_classes


@dataclass(frozen=True)
class PlaceStats:
    """A room, a level's corridors, a route, a kind of hex or the town. The counts are totals over all runs."""

    id: str
    label: str  # a room's number; empty for a level's corridors
    name: str
    reached: int | None
    hp_lost: int
    deaths: int
    wipes: int
    first_wipe: int | None  # the number of that run

    @property
    def title(self) -> str:
        return f"{self.label} {self.name}".strip()


@dataclass(frozen=True)
class GiveUpReason:
    reason: str
    place: str | None
    runs: int


@dataclass(frozen=True)
class DeathCause:
    id: str
    name: str
    deaths: int


@dataclass(frozen=True)
class ClassStats:
    id: str
    name: str
    characters: int  # over all runs, with recruits
    survived: int
    levelled: int


@dataclass(frozen=True)
class HoardStats:
    """Treasure in a room or on a feature."""

    place: str
    gold: float  # expected value
    magic: float  # expected number of magic items
    found: int  # runs


@dataclass(frozen=True)
class TreasureStats:
    gold: float  # expected value of all hoards
    unfound: float  # the part of it not found, averaged over runs
    left_lying: float  # found but not carried off, averaged over runs
    hoards: tuple[HoardStats, ...]


@dataclass(frozen=True)
class ObjectiveStats:
    quest: str
    id: str
    name: str
    optional: bool
    met: int  # runs


@dataclass(frozen=True)
class EndingStats:
    id: str
    name: str
    outcome: str
    reached: Rate


@dataclass(frozen=True)
class FailureStats:
    """Of a quest that can fail."""

    quest: str
    name: str
    failed: int  # runs


@dataclass(frozen=True)
class AlarmStats:
    place: str
    raised: int  # runs
    deaths: int  # in its room after it was raised, over all runs
    wipes: int


@dataclass(frozen=True)
class ExampleRun:
    """A run worth reading with `--trace`."""

    kind: str  # `typical`, `worst` or `stalled`
    run: int
    outcome: str
    deaths: int


@dataclass(frozen=True)
class LimitCheck:
    outcome: str
    min: float | None
    max: float | None
    met: bool
    certain: bool  # false if the interval straddles the limit


@dataclass(frozen=True)
class Report:
    name: str
    coin: str  # the unit of every sum of money
    party: str
    tactic: str
    without: tuple[str, ...]
    runs: int
    seed: int
    outcomes: dict[str, Rate]
    gave_up_because: tuple[GiveUpReason, ...]
    deaths: Distribution
    raised: int  # deaths undone, over all runs
    recruits: int  # over all runs
    gold: Distribution
    xp: Distribution
    days: Distribution
    trips: Distribution
    commands: int
    battle_rounds: int
    places: tuple[PlaceStats, ...]
    causes: tuple[DeathCause, ...]
    classes: tuple[ClassStats, ...]
    treasure: TreasureStats
    objectives: tuple[ObjectiveStats, ...]
    endings: tuple[EndingStats, ...]
    failures: tuple[FailureStats, ...]
    alarms: tuple[AlarmStats, ...]
    people: tuple[PersonStats, ...]
    factions: tuple[FactionStats, ...]
    deeds: tuple[DeedStats, ...]
    retainers: RetainerStats
    journey: JourneyStats | None
    examples: tuple[ExampleRun, ...]
    unmodelled: tuple[Unmodelled, ...]
    limits: tuple[LimitCheck, ...]

    def title_of(self, place_id: str) -> str:
        return next((place.title for place in self.places if place.id == place_id), place_id)


def build_report(simulation: Simulation, experiment: Experiment, tally: Tally) -> Report:
    adventure = Adventure(simulation.world, experiment.module)
    members = tuple(each for each in experiment.party.members if each.hire is None)
    book, outcomes = adventure.book, {name: Rate.of(tally.outcomes[name], tally.runs) for name in get_args(Outcome)}
    named = _authored_causes(experiment.module)
    return Report(
        name=experiment.module.name,
        coin=book.rules.standard_coin,
        party=experiment.party.label,
        tactic=experiment.tactic.name,
        without=experiment.forbidden.names,
        runs=tally.runs,
        seed=simulation.seed,
        outcomes=outcomes,
        gave_up_because=tuple(GiveUpReason(reason, at or None, runs) for (reason, at), runs in ranked(tally.reasons)),
        deaths=Distribution.of(tally.deaths),
        raised=tally.raised,
        recruits=tally.characters.total() - len(members) * tally.runs,
        gold=Distribution.of(tally.gold),
        xp=Distribution.of(tally.xp),
        days=Distribution.of(tally.days),
        trips=Distribution.of(tally.trips),
        commands=tally.commands,
        battle_rounds=tally.battle_rounds,
        places=tuple(_places(experiment.module, tally)),
        causes=tuple(
            DeathCause(cause, named.get(cause) or book.name(cause), deaths) for cause, deaths in ranked(tally.causes)
        ),
        classes=tuple(
            ClassStats(
                kind, book.world.classes[kind].name, tally.characters[kind], tally.survivors[kind], tally.levelled[kind]
            )
            for kind in dict.fromkeys(assign_classes(book.rules.creation, members))
        ),
        treasure=_treasure(adventure, max(member.level for member in members), tally),
        objectives=tuple(
            ObjectiveStats(quest.id, each.id, each.name, each.optional, tally.objectives[quest.id, each.id])
            for quest in experiment.module.quests
            for stage in quest.stages
            for each in stage.objectives
        ),
        endings=tuple(
            EndingStats(each.id, each.name, each.outcome, Rate.of(tally.story_endings[each.id], tally.runs))
            for each in experiment.module.endings
        ),
        failures=tuple(
            FailureStats(each.id, each.name, tally.failed[each.id]) for each in experiment.module.quests if each.fails
        ),
        alarms=tuple(
            AlarmStats(
                room.id, tally.alarms[room.id], tally.deaths_after_alarm[room.id], tally.wipes_after_alarm[room.id]
            )
            for room in adventure.dungeon_map.inhabited_rooms
            if room.has_alarm
        ),
        people=people_stats(experiment.module, tally),
        factions=tuple(faction_stats(experiment.module, book.rules.factions, tally)),
        deeds=deed_stats(experiment.module, tally),
        retainers=retainer_stats(tally),
        journey=journey_stats(experiment.module, tally),
        examples=tuple(_examples(tally)),
        unmodelled=(
            *find_unmodelled(book, members, experiment.tactic, tally, simulation.fights_only),
            *unmodelled_traps(experiment.module, tally),
        ),
        limits=tuple(_check_limit(limit, outcomes[limit.outcome]) for limit in experiment.limits),
    )


def _places(module: Module, tally: Tally) -> Iterator[PlaceStats]:
    def place(scene: str, label: str, name: str, reached: int | None) -> PlaceStats:
        losses = tally.hp_lost_at[scene], tally.deaths_at[scene], tally.wipes_at[scene]
        return PlaceStats(scene, label, name, reached, *losses, tally.first_wipe_at.get(scene))

    for dungeon in module.dungeons:
        for level in dungeon.levels:
            yield from (place(room.id, room.label, room.name, tally.rooms[room.id]) for room in level.rooms)
            name = f"Corridors of level {level.number}" + (f", {dungeon.name}" if len(module.underground) > 1 else "")
            if len(level.floor) > sum(len(room.squares) for room in level.rooms):
                yield place(f"{dungeon.id}/{level.number}", "", name, None)
    for scene, name in open_country(module.overland).items() if module.overland else ():
        yield place(scene, "", name, None)
    if tally.hp_lost_at[TOWN]:
        yield place(TOWN, "", module.town.name or "Town", None)


def _treasure(adventure: Adventure, level: int, tally: Tally) -> TreasureStats:
    estimator, hoards = ValueEstimator(adventure.book, level), []
    for square in adventure.dungeon_map.squares:
        for cache in square.caches:
            if cache.lots:
                worth = estimator.value_of_treasure(cache.lots)
                hoards.append(
                    HoardStats(square.scene, round(worth.gold, 2), round(worth.magic, 4), tally.caches[cache.key])
                )
    unfound = sum(hoard.gold * (1 - hoard.found / tally.runs) for hoard in hoards)
    gold = sum(hoard.gold for hoard in hoards)
    return TreasureStats(round(gold, 2), round(unfound, 2), round(tally.left_lying / tally.runs, 2), tuple(hoards))


def _examples(tally: Tally) -> Iterator[ExampleRun]:
    """The typical run has the most common outcome, and the median deaths among runs with that outcome."""
    outcome = ranked(tally.outcomes)[0][0]
    deaths = Distribution.of(
        Counter({dead: runs for (end, dead), runs in tally.endings.items() if end == outcome})
    ).median
    yield ExampleRun("typical", tally.first_ending[outcome, deaths], outcome, deaths)
    severity, lost, _, number = tally.worst
    if number != tally.first_ending[outcome, deaths]:
        yield ExampleRun("worst", number, WORST_FIRST[severity], -lost)
    if stalls := [(number, dead) for (end, dead), number in tally.first_ending.items() if end == "stalled"]:
        yield ExampleRun("stalled", min(stalls)[0], "stalled", min(stalls)[1])


def _check_limit(limit: OutcomeLimit, rate: Rate) -> LimitCheck:
    bounds = [bound for bound in (limit.least, limit.most) if bound is not None]
    met = (limit.least is None or rate.rate >= limit.least) and (limit.most is None or rate.rate <= limit.most)
    return LimitCheck(limit.outcome, limit.least, limit.most, met, not any(rate.low < b < rate.high for b in bounds))


def _authored_causes(module: Module) -> dict[str, str]:
    """The names of the features, terrain and triggers that can kill, by id."""
    features = [each for level in module.levels for each in level.features]
    named = {each.id: each.name for each in features} | {each.id: each.name for each in module.terrain_kinds}
    return {each.id: each.name for each in module.triggers} | named
