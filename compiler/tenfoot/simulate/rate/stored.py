"""Keeps the catalog's ratings fresh. Measuring all takes minutes, so each has a checksum that takes a moment."""

import json
import multiprocessing
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from dataclasses import asdict
from functools import partial
from hashlib import sha256

from tenfoot.simulate.rate.rating import TACTIC, Rater
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.files import PROSE_FIELDS, JsonObject
from tenfoot.syntax.json_records import to_plain
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.tactics import Tactic
from tenfoot_engine.model.world import World

_CHECKED_FIGHTS = 6


def stale_ratings(world: World, stored: dict[str, JsonObject]) -> list[str]:
    """The ids of the monsters that have no rating, or whose checksum is no longer the same."""
    tactic = read_tactic(TACTIC)
    return [
        key
        for key in world.monsters
        if key not in stored or stored[key]["checksum"] != _checksum(world, tactic, key, stored[key]["level"])
    ]


def measure(world: World, keys: list[str], progress: Callable[[int], object]) -> dict[str, JsonObject]:
    measured = {}
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        for key, (rating, fights) in zip(keys, pool.map(partial(_measure, world), keys), strict=True):
            measured[key] = rating
            progress(fights)
    return measured


def as_json(world: World, ratings: dict[str, JsonObject]) -> str:
    """A line for each monster, so that a diff shows which have changed."""
    return "{\n" + ",\n".join(f"{json.dumps(key)}: {json.dumps(ratings[key])}" for key in world.monsters) + "\n}\n"


def _rater(world: World, tactic: Tactic, key: str) -> Rater:
    return Rater(world, Module("", ()), (MonsterGroupSpec((key,), Dice.fixed(1)),), tactic)


def _measure(world: World, key: str) -> tuple[JsonObject, int]:
    tactic = read_tactic(TACTIC)
    rating = (rater := _rater(world, tactic, key)).rate()
    fights = sum(each.runs for each in rater.tallies.values())
    return asdict(rating) | {"checksum": _checksum(world, tactic, key, rating.level)}, fights


def _checksum(world: World, tactic: Tactic, key: str, level: float) -> str:
    """Of the monster's figures, and of how its first few fights go at about that level."""
    rater = _rater(world, tactic, key)
    tally = rater.play(min(range(len(rater.levels)), key=lambda n: abs(rater.levels[n] - level)), _CHECKED_FIGHTS)
    played = [tally.commands, tally.battle_rounds, tally.hp_lost_at.total(), sorted(tally.endings.items())]
    figures = _without_prose(to_plain(Monster, world.monsters[key]))
    return sha256(json.dumps([figures, played], sort_keys=True).encode()).hexdigest()[:12]


def _without_prose(value: object) -> object:
    if isinstance(value, dict):
        return {name: _without_prose(each) for name, each in value.items() if name not in PROSE_FIELDS}
    return [_without_prose(each) for each in value] if isinstance(value, list | tuple) else value
