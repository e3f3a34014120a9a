"""What a tally says, in the shape of the JSON report."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import get_args

from tenfoot.balance.batches import Experiment
from tenfoot.balance.statistics import Rate, Spread
from tenfoot.balance.tally import Tally
from tenfoot_engine.autoplay.runs import Outcome
from tenfoot_engine.content.bestiary import bestiary
from tenfoot_engine.content.mechanics import Ability
from tenfoot_engine.content.module import Limit
from tenfoot_engine.rules.creation import class_ids
from tenfoot_engine.rules.rulebook import Rulebook


@dataclass(frozen=True)
class Place:
    id: str
    label: str  # a room's number; empty for a level's corridors
    name: str
    reached: int | None  # runs
    deaths: int
    wipes: int


@dataclass(frozen=True)
class Cause:
    id: str
    name: str
    deaths: int


@dataclass(frozen=True)
class Unmodelled:
    """Something that the runs met, and played as if it were not there."""

    kind: str
    name: str
    abilities: tuple[str, ...]
    runs: int


@dataclass(frozen=True)
class Verdict:
    outcome: str
    min: float | None
    max: float | None
    met: bool
    certain: bool  # false if the interval straddles the limit


@dataclass(frozen=True)
class Report:
    name: str
    party: str
    tactic: str
    runs: int
    seed: int
    outcomes: dict[str, Rate]
    gave_up_because: dict[str, int]
    deaths: Spread
    gold: Spread
    xp: Spread
    trips: int
    commands: int
    battle_rounds: int
    places: tuple[Place, ...]
    causes: tuple[Cause, ...]
    unmodelled: tuple[Unmodelled, ...]
    limits: tuple[Verdict, ...]


def report(experiment: Experiment, party: str, tally: Tally, limits: tuple[Limit, ...] = ()) -> Report:
    outcomes = {outcome: Rate.of(tally.outcomes[outcome], tally.runs) for outcome in get_args(Outcome)}
    book = Rulebook(experiment.world, experiment.module)
    return Report(
        name=experiment.module.name,
        party=party,
        tactic=experiment.tactic.name,
        runs=tally.runs,
        seed=experiment.seed,
        outcomes=outcomes,
        gave_up_because=dict(_ranked(tally.reasons)),
        deaths=Spread.of(tally.deaths),
        gold=Spread.of(tally.gold),
        xp=Spread.of(tally.xp),
        trips=tally.trips,
        commands=tally.commands,
        battle_rounds=tally.battle_rounds,
        places=tuple(_places(experiment, tally)),
        causes=tuple(Cause(cause, book.name(cause), deaths) for cause, deaths in _ranked(tally.causes)),
        unmodelled=tuple(each for each in _unmodelled(experiment, tally) if each.abilities or each.kind in _WHOLE),
        limits=tuple(_verdict(limit, outcomes[limit.outcome]) for limit in limits),
    )


# These are left out whole, and not ability by ability. No tactic uses a magic item, whatever its support.
_WHOLE = ("magic_item", "spell")


def _ranked(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda entry: (-entry[1], entry[0]))


def _places(experiment: Experiment, tally: Tally) -> Iterator[Place]:
    dungeons = experiment.module.dungeons
    for dungeon in dungeons:
        for level in dungeon.levels:
            for room in level.rooms:
                deaths, wipes = tally.deaths_at[room.id], tally.wipes_at[room.id]
                yield Place(room.id, room.label, room.name, tally.rooms[room.id], deaths, wipes)
            scene = f"{dungeon.id}/{level.number}"
            name = f"Corridors of level {level.number}" + (f", {dungeon.name}" if len(dungeons) > 1 else "")
            if len(level.floor) > sum(len(room.squares) for room in level.rooms):
                yield Place(scene, "", name, None, tally.deaths_at[scene], tally.wipes_at[scene])


def _unmodelled(experiment: Experiment, tally: Tally) -> Iterator[Unmodelled]:
    world = experiment.world
    magic_items = world.magic_items | {item.id: item for item in experiment.module.magic_items}
    monsters = bestiary(world) | {monster.id: monster for monster in experiment.module.monsters}
    for monster_id, runs in _ranked(tally.monsters):
        yield Unmodelled("monster", monsters[monster_id].name, _for_the_referee(monsters[monster_id].abilities), runs)
    for spell_id, runs in _ranked(tally.spells):
        if world.spells[spell_id].support == "referee":
            yield Unmodelled("spell", world.spells[spell_id].name, (), runs)
    for item_id, runs in _ranked(tally.items):
        if item_id in magic_items:
            yield Unmodelled("magic_item", magic_items[item_id].name, (), runs)
    for class_id in dict.fromkeys(class_ids(world.rules.creation, experiment.members)):
        played = world.classes[class_id]
        yield Unmodelled(
            "class", played.name, tuple(each.name for each in played.abilities if _unused(each)), tally.runs
        )


def _for_the_referee(abilities: tuple[Ability, ...]) -> tuple[str, ...]:
    return tuple(ability.name for ability in abilities if ability.support == "referee")


def _unused(ability: Ability) -> bool:
    """The engine plays casting and turning, and no tactic calls on them."""
    does = ability.mechanics
    return ability.support == "referee" or bool(does and (does.casts or does.scrolls or "turns_undead" in does.traits))


def _verdict(limit: Limit, rate: Rate) -> Verdict:
    bounds = [bound for bound in (limit.least, limit.most) if bound is not None]
    met = (limit.least is None or rate.rate >= limit.least) and (limit.most is None or rate.rate <= limit.most)
    return Verdict(limit.outcome, limit.least, limit.most, met, not any(rate.low < b < rate.high for b in bounds))
