"""Gives a generated level a faction, with a guard post that raises the alarm, and a feature or two."""

from functools import cache
from itertools import combinations
from pathlib import Path
from typing import Any

import yaml

from tenfoot.formats.document import Fields
from tenfoot.generate.layout import chebyshev_distance
from tenfoot.generate.random_choices import Rng
from tenfoot.generate.stocking import TALKING_TAG, RoomStocker
from tenfoot.prose import natural_order, plural
from tenfoot_engine.model.geometry import Square
from tenfoot_engine.model.world import World

_TRIBUTE = 20  # for each level of depth, in the standard coin


def add_faction(
    world: World, stocker: RoomStocker, rooms: dict[str, Fields], centres: dict[str, Square], depth: int, rng: Rng
) -> dict[str, Fields]:
    """It takes over two rooms that are near each other. Those with monsters are preferred, to keep the SRD's odds."""

    def cost(pair: tuple[str, str]) -> tuple[int, int]:
        return sum("monsters" not in rooms[each] for each in pair), chebyshev_distance(*map(centres.__getitem__, pair))

    garrison = stocker.roll_garrison(rng, 2)
    if garrison is None:
        return {}
    (kind, (guards, rest)), key = garrison, f"faction_{depth}"
    post, home = min(combinations(centres, 2), key=cost)
    tribute = {
        "ask": "What would it take to pass?",
        "if": {"has": f"{_TRIBUTE * depth} {world.rules.standard_coin}", "consume": True},
        "refusal": f"{_TRIBUTE * depth} {world.rules.standard_coin}, and we never saw you.",
        "says": "Then go where you like, and touch nothing of ours.",
        "do": [{"standing": key, "by": 2}],
    }
    rooms[post] |= {"monsters": guards, "faction": key, "alarm": {"calls": [home], "after": "2 rounds"}}
    if TALKING_TAG in kind.tags:
        rooms[post]["topics"] = {"passage": tribute}
    rooms[home] |= {"monsters": rest, "faction": key}
    name = f"The {plural(natural_order(kind.name)).lower()} of the {rooms[home]['name'].lower()}"
    return {key: Fields(None, name=name, wants=rng.pick(_unsupported_fields()["wants"]))}


def pick_features(rooms: dict[str, Fields], depth: int, rng: Rng) -> dict[str, Fields]:
    """They go in the rooms that hold least."""
    emptiest = sorted(rng.shuffled(list(rooms)), key=lambda key: len(rooms[key]))
    features = rng.shuffled(list(_unsupported_fields()["features"].items()))[: rng.between(1, 2)]
    return {
        f"{key}_{depth}": Fields(None, {"at": room} | fields)
        for room, (key, fields) in zip(emptiest, features, strict=False)
    }


@cache
def _unsupported_fields() -> Any:
    return yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
