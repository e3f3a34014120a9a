"""The party's own map: what it has seen, where links lead, and what each way is known to cost."""

from typing import Final

from tenfoot_engine.bot.goals import CLOSED
from tenfoot_engine.game.view.party_view import PartyView, Paths
from tenfoot_engine.model.story import Requirement

_FIRST_BORDER: Final = 1 << 30  # more than any door's index


class Barrier:
    """A door, link or border that has refused the party, or that asks a toll."""

    def __init__(self, square: int, gated: bool, wants: Requirement | None, belief: bool | None) -> None:
        self.square = square
        self.gated = gated  # otherwise it is locked
        self.wants = wants
        self.belief = belief  # whether the party thought that it met that, when it was refused
        self.spell_prepared = False
        self.cost = CLOSED  # less, once there is a reason to try it again
        self.least_cost = 0
        self.riddle = False  # it can be guessed at again on the next trip


def is_door_key(key: int) -> bool:
    return 0 <= key < _FIRST_BORDER


def link_key(square: int) -> int:
    """A link's key among the barriers. A door's is its index."""
    return -2 - square  # -1 is NO_DOOR


def entry_key(area: int) -> int:
    """The key of terrain that cannot be stepped into."""
    return _FIRST_BORDER + 2 * area


def exit_key(area: int) -> int:
    """The key of a place that the party is not allowed to leave."""
    return _FIRST_BORDER + 2 * area + 1


class KnownMap:
    def __init__(self, view: PartyView) -> None:
        self.view = view
        self.areas = view.areas()
        self.seen = [0] * len(self.areas.whole)  # a mask for each area
        self.squares_seen = 0
        self.found_door = False  # beside a square that had been seen; cleared by whoever acts on it
        self.entered: set[str] = set()
        self.entrances: list[int] = []
        self.links: dict[int, dict[int, int]] = {}  # by area and square: the known or assumed destination
        self.teleports: dict[int, dict[int, int | None]] = {}  # likewise; None for the town
        self.barriers: dict[int, Barrier] = {}  # the latest last
        self.has_borders = view.has_terrain()  # whether going from one area to the next may cost anything
        self.terrain_costs: dict[str, int] = {}  # in steps, by kind
        self.room_costs: dict[str, int] = {}  # in steps, for rooms with monsters in them
        self.spared: set[str] = set()  # rooms whose monsters were left in peace
        self.feature_squares: dict[str, int] = {}
        self.room_squares: dict[str, int] = {}  # the first square of each that was seen

    def paths(self, start: int) -> Paths:
        area, barred = self.areas.area_of[start], 0
        if self.teleports and area in self.teleports:
            barred = sum([self.areas.bit_of[square] for square in self.teleports[area]])
        return self.areas.paths(start, self.seen[area], barred)

    def record_seen(self, news: list[int]) -> tuple[list[int], list[int]]:
        """Returns those of the squares that are more than plain floor, and the areas that are now seen whole."""
        areas, seen, notable, whole = self.areas, self.seen, list[int](), list[int]()
        area_of, bit_of, plain = areas.area_of, areas.bit_of, areas.plain
        for square in news:
            area = area_of[square]
            before = seen[area]
            seen[area] = after = before | bit_of[square]
            if after == before:
                self.found_door = True
                self.squares_seen -= 1
            elif after == areas.whole[area]:
                whole.append(area)
            if not plain[square]:
                notable.append(square)
        self.squares_seen += len(news)
        return notable, whole

    def is_whole(self, area: int) -> bool:
        return self.seen[area] == self.areas.whole[area]

    def knows_link(self, square: int) -> bool:
        return square in self.links.get(self.areas.area_of[square], {})

    def add_link(self, square: int, to: int) -> None:
        self.links.setdefault(self.areas.area_of[square], {})[square] = to

    def add_teleport(self, square: int, to: int | None) -> None:
        self.teleports.setdefault(self.areas.area_of[square], {})[square] = to

    def add_barrier(self, key: int, barrier: Barrier) -> None:
        earlier = self.barriers.pop(key, None)
        barrier.spell_prepared = earlier is not None and earlier.spell_prepared
        self.barriers[key] = barrier

    def border_cost(self, area: int, square: int) -> int:
        """Of stepping from an area to a square of another."""
        kind, cost = self.view.terrain(square), 0
        for key in (exit_key(area), entry_key(self.areas.area_of[square])):
            cost += self.barriers[key].cost if key in self.barriers else 0
        return cost if kind is None else cost + self.terrain_costs.get(kind.id, 0)

    def avoided_rooms(self) -> list[str]:
        return sorted([room for room, cost in self.room_costs.items() if cost == CLOSED])
