"""What the tuner may change: each figure, with the values that it could have."""

import math
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from tenfoot.syntax.findings import Edit

SettingKind = Literal["number", "hit points", "wandering", "trap", "potion", "treasure"]


@dataclass(frozen=True)
class Place:
    title: str
    scenes: tuple[str, ...] = ()  # where its losses are counted
    room: str = ""
    prose: str = ""  # which may repeat its figures


@dataclass(frozen=True)
class Option:
    size: float  # in doublings: above 0 it is harder or, of treasure, richer
    text: str
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class Setting:
    kind: SettingKind
    place: Place
    written: str
    options: tuple[Option, ...]  # without what is written
    monsters: tuple[str, ...] = ()  # ids
    amount: float = 0  # the mean number of monsters, or the worth of treasure
    removal: Option | None = None  # of a room's monsters, for `generate` and `stock` alone


def for_rolled_contents(settings: Iterable[Setting]) -> list[Setting]:
    """Lets tuning remove randomly stocked monsters, since some are too deadly even alone."""
    return [
        replace(each, options=(*each.options, each.removal)) if each.removal else each
        for each in settings
        if each.kind != "potion"
    ]


def doublings(new: float, old: float) -> float:
    return math.log2(new / old)


def edits_of(options: Iterable[Option]) -> list[Edit]:
    return [edit for option in options for edit in option.edits]
