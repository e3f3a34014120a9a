"""On a grid: the cells that a ball, a cone or a line covers, and where a caster would best aim it."""

import math
from typing import Final

from tenfoot_engine.game.battlefield.base import Area
from tenfoot_engine.game.battlefield.obstacles import NO_SQUARES
from tenfoot_engine.game.battlefield.steps import ground_of, opponents_of, side_of, step_feet
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.ground import BLOCKED, FAR, Cell, Ground
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.targeting import Power, Shape, Use
from tenfoot_engine.rules.creatures import Creature

_MAX_AIMS: Final = 12  # foes that are tried as the centre
_MAX_RADIUS: Final = 100  # in steps, for what an area sets off


class Template:
    """An area in its place. Distances are in steps, and nothing behind a wall is covered."""

    def __init__(
        self, ground: Ground, shape: Shape, origin: Cell, towards: tuple[int, int], size: tuple[float, float]
    ) -> None:
        self._ground = ground
        self._shape = shape
        self._origin = origin
        self._across, self._down = towards
        self._length, self._width = size

    def covers(self, cell: Cell) -> bool:
        x, y = cell.x - self._origin.x, cell.y - self._origin.y
        if self._shape == "round":
            inside = x * x + y * y <= self._length * (self._length + 1)
        else:
            scale = math.sqrt(self._across * self._across + self._down * self._down) or 1.0
            along, aside = (x * self._across + y * self._down) / scale, abs(x * self._down - y * self._across) / scale
            width = self._width * along / self._length if self._shape == "cone" else self._width
            inside = 0 <= along <= self._length and aside <= max(width, 1.0) / 2
        return inside and self._ground.line(self._origin, cell).sight != BLOCKED

    def squares(self) -> list[Square]:
        if self._ground.field is not None:
            return []
        origin, radius = self._origin, min(_MAX_RADIUS, int(max(self._length, self._width)))
        near = self._ground.distances(origin, NO_SQUARES).cells_within(radius)
        return list(dict.fromkeys([each.square for each in near if each.square is not None and self.covers(each)]))


def ball(state: State, centre: Cell, feet: int) -> Template:
    return Template(ground_of(state), "round", centre, (0, 0), (feet / step_feet(state), 0.0))


def aim_area(state: State, caster: Creature, use: Use, foes: list[Creature], cell: tuple[int, int] | None) -> Area:
    """With no cell given, it is aimed where it takes the most foes, counting each friend as two against."""
    ground = ground_of(state)
    start, enemies = ground.cell_of(caster), opponents_of(state, caster)
    spares_friends = isinstance(use, Power) or not state.book.options.aoe_friendly_fire
    present = [each for each in (enemies if spares_friends else enemies + side_of(state, caster)) if each.alive]
    if use.cone:
        present = [each for each in present if each is not caster]
    aims = _aims(state, use, start, foes) if cell is None else [ground.cell(cell[0], cell[1])]
    best, most, caught = None, -FAR, list[Creature]()
    for aim in aims:
        template = _template(state, use, start, aim)
        covered = [each for each in present if template.covers(ground.cell_of(each))]
        worth = sum([(2 if each.can_act else 1) if each in enemies else -4 for each in covered])
        if worth > most and (cell is not None or any(each in enemies for each in covered)):
            best, most, caught = template, worth, covered
    can_chain = bool(ground.trap_squares or state.dungeons.piles or state.dungeons.zones)
    return Area(caught, best.squares() if best is not None and can_chain else [])


def _aims(state: State, use: Use, start: Cell, foes: list[Creature]) -> list[Cell]:
    """Each foe in sight; and for a ball, the cells beyond the nearest, from which it still takes them."""
    ground = ground_of(state)
    cells = [ground.cell_of(each) for each in foes if each.alive]
    cells = sorted([each for each in cells if ground.line(start, each).sight != BLOCKED], key=start.squared_distance)
    aims = cells[:_MAX_AIMS]
    if aims and _shape_of(use) == "round" and not use.cone and (steps := start.steps_to(aims[0])):
        near = aims[0]
        for extra in range(1, min(_MAX_RADIUS, use.span // (2 * step_feet(state))) + 1):
            across, down = round((near.x - start.x) * extra / steps), round((near.y - start.y) * extra / steps)
            beyond = ground.cell(near.x + across, near.y + down)
            if ground.line(start, beyond).sight != BLOCKED:
                aims.append(beyond)
    return aims


def _shape_of(use: Use) -> Shape:
    return use.shape or ("cone" if use.cone else "round")


def _template(state: State, use: Use, start: Cell, aim: Cell) -> Template:
    shape, step = _shape_of(use), step_feet(state)
    if shape == "round":
        return ball(state, start, use.span) if use.cone else ball(state, aim, use.span // 2)
    width = use.across or (use.span // 2 if shape == "cone" else step)
    towards = aim.x - start.x, aim.y - start.y
    return Template(ground_of(state), shape, start if use.cone else aim, towards, (use.span / step, width / step))
