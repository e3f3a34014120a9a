"""On a grid: where each side stands when they meet, and where those who come later join."""

from typing import Final

from tenfoot_engine.game.battlefield.obstacles import impassable_squares
from tenfoot_engine.game.battlefield.steps import ground_of, step_feet
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.ground import BLOCKED, Cell
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.rules.creatures import OFF_GRID, Creature

_MAX_STEPS: Final = 24  # that a formation stretches back


def place_sides(state: State, encounter: Encounter, pursued: bool) -> None:
    """The party stands on its square and behind it, in marching order, facing the first group."""
    ground, here, first = ground_of(state), state.here(), encounter.groups[0]
    for creature in state.all_creatures():
        creature.x = OFF_GRID
    cells = ground.cells_in(here)
    # A room's monsters keep to the part of it that can be reached from its number.
    source = None if pursued or encounter.home is None else state.dungeon_map.room_centres[encounter.home.id]
    facing = _front_cell(state, cells[0], first.distance + step_feet(state), source)
    lead = min(cells, key=facing.squared_distance)
    _form_up(state, party_in_order(state), lead, facing)
    for group in encounter.groups:
        front = _front_cell(state, lead, group.distance, source)
        _form_up(state, [foe for foe in group.foes if foe.alive], front, lead)


def place_newcomers(state: State, encounter: Encounter, new: list[Creature]) -> None:
    ground, here = ground_of(state), state.here()
    standing = [each for each in party_in_order(state) if each not in new]
    lead = ground.cell_of(standing[0]) if standing else ground.cells_in(here)[0]
    foes = [foe for group in encounter.groups if not group.gone for foe in group.foes if foe.alive and foe not in new]
    facing = ground.cell_of(foes[0]) if foes else lead
    _form_up(state, [each for each in new if state.party.includes(each)], lead, facing)
    for group in encounter.groups:
        if joining := [foe for foe in group.foes if foe in new]:
            if group.comes_by is not None and ground.field is None:
                front = min(ground.cells_in(state.dungeon_map.squares[group.comes_by]), key=lead.squared_distance)
            else:
                front = _front_cell(state, lead, group.distance, facing.square if foes else None)
            group.comes_by = None
            _form_up(state, joining, front, lead)


def party_in_order(state: State) -> list[Creature]:
    return [each for each in [*state.party.members, *state.party.allies] if each.alive]


def doorway_cells(state: State) -> list[Cell]:
    """The places of a party that holds the doorway that it came in by, front first. Empty if there is none."""
    ground, here, back = ground_of(state), state.here(), state.came_from
    if back is None or here.room is None or back.room is here.room or ground.field is not None:
        return []
    inside = ground.cells_in(here)
    lead = min(ground.cells_in(back), key=inside[0].squared_distance)
    if not any(each in ground.neighbours(lead) for each in inside):
        return []
    facing = min(inside, key=lead.squared_distance)
    return [each for each in _formation(state, lead, facing, len(party_in_order(state))) if each.square is not here]


def _front_cell(state: State, lead: Cell, feet: int, source: Square | None) -> Cell:
    """A cell that can be walked to from the source, as nearly as may be at that distance from the party and in sight.

    With no source, it is ahead of the party.
    """
    ground, steps = ground_of(state), max(1, feet // step_feet(state))
    if ground.field is not None:
        return ground.cell(lead.x + steps, lead.y)
    key = (lead, steps, source, state.facing)
    if key not in ground.placements:
        across, down = DIRECTION_OFFSETS[state.facing]
        origin = lead if source is None else ground.cells_in(source)[0]
        towards = ground.cell(lead.x + across * steps, lead.y + down * steps) if source is None else origin
        way = ground.distances(origin, impassable_squares(state, ground, None))
        room = None if source is None else source.room
        cells = [
            each
            for each in way.cells_within(origin.steps_to(lead) + steps + 2)
            if each.square is not None
            and each.square not in way.barred
            and each is not lead
            and (room is None or each.square.room is room)
        ]
        cells.sort(key=lambda each: (abs(each.steps_to(lead) - steps), each.squared_distance(towards)))
        seen = (each for each in cells if ground.line(lead, each).sight != BLOCKED)
        ground.placements[key] = [next(seen, cells[0] if cells else origin)]
    return ground.placements[key][0]


def _form_up(state: State, side: list[Creature], lead: Cell, facing: Cell) -> None:
    """If there is not room for all, the last cell is shared."""
    if not side:
        return
    ground = ground_of(state)
    taken = {ground.cell_of(each) for each in state.all_creatures() if each.can_act and each not in side}
    cells = [each for each in _formation(state, lead, facing, len(side) + len(taken)) if each not in taken] or [lead]
    for place, creature in enumerate(side):
        cell = cells[min(place, len(cells) - 1)]
        creature.x, creature.y = cell.x, cell.y


def _formation(state: State, lead: Cell, facing: Cell, count: int) -> list[Cell]:
    """Cells beside and behind the lead, rank by rank. Those before it are used only if there are too few."""
    ground, key = ground_of(state), (lead, facing, count)
    if key not in ground.placements:
        barred = impassable_squares(state, ground, None)
        own = None if lead.square is None else lead.square.terrain
        way = ground.distances(lead, frozenset([each for each in barred if each.terrain is not own]))
        cells: list[Cell] = []
        for steps in range(1, _MAX_STEPS + 1):
            cells = [each for each in way.cells_within(steps) if each.square not in way.barred and each is not facing]
            if len([each for each in cells if _is_behind(each, lead, facing)]) >= count:
                break
        cells.sort(
            key=lambda each: (
                not _is_behind(each, lead, facing),
                way.steps_from(each),
                each.steps_to(facing),
                each.squared_distance(lead),
            )
        )
        ground.placements[key] = cells[:count]
    return ground.placements[key]


def _is_behind(cell: Cell, lead: Cell, facing: Cell) -> bool:
    """Or level with it, along the axis on which the two are furthest apart."""
    across, down = facing.x - lead.x, facing.y - lead.y
    return (cell.x - lead.x) * across <= 0 if abs(across) >= abs(down) else (cell.y - lead.y) * down <= 0
