"""What the players can see of a battle on a grid."""

from typing import Final

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.battlefield.formations import party_in_order
from tenfoot_engine.game.battlefield.steps import can_target, ground_of, opponents_of, step_feet
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.ground import Cell, Ground
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view import records
from tenfoot_engine.model.dungeon import FLOOR
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.rulebook import UNLIMITED

_MARGIN: Final = 6  # cells around those who are in it
_MAX_STEPS: Final = 40  # from the first of the party


def grid_view(state: State, reveal_all: bool) -> records.GridView | None:
    ground, party = ground_of(state), party_in_order(state)
    if not party:
        return None
    foes = opponents_of(state, party[0])
    shown = party + [foe for foe in foes if foe.alive and (reveal_all or _is_seen(state, foe, party))]
    eyes = [ground.cell_of(each) for each in party]
    cells = [
        ground.cell(x, y)
        for y in _span([each.y for each in shown], party[0].y)
        for x in _span([each.x for each in shown], party[0].x)
    ]
    known = [
        _cell_view(state, ground, cell, cell.square)
        for cell in cells
        if cell.square is not None
        and (reveal_all or state.dungeons.seen[cell.square.index] or any(ground.line(e, cell).sight for e in eyes))
    ]
    tokens = tuple(records.TokenView(each.id, each.x, each.y) for each in shown)
    return records.GridView(step_feet(state), tuple(known), tokens)


def _is_seen(state: State, foe: Creature, party: list[Creature]) -> bool:
    return any(can_target(each, foe) for each in battlefield_of(state).in_sight(state, foe, party, UNLIMITED))


def _span(places: list[int], centre: int) -> range:
    return range(max(min(places) - _MARGIN, centre - _MAX_STEPS), min(max(places) + _MARGIN, centre + _MAX_STEPS) + 1)


def _cell_view(state: State, ground: Ground, cell: Cell, square: Square) -> records.CellView:
    near, dungeons = ground.neighbours(cell), state.dungeons
    walls = [side for side, (x, y) in DIRECTION_OFFSETS.items() if ground.cell(cell.x + x, cell.y + y) not in near]
    trap = square.trap is not None and square.trap.id in dungeons.traps_found - dungeons.traps_spent
    terrain = None if cell.terrain is None or cell.terrain.id == FLOOR else cell.terrain.like or cell.terrain.id
    return records.CellView(cell.x, cell.y, tuple(walls), terrain, trap or square.index in dungeons.zones)
