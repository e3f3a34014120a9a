"""Stepping into terrain, staying in it, and changing it."""

from tenfoot_engine.game.commands.referee import SetTerrain
from tenfoot_engine.game.events.exploring import TerrainChanged, TerrainEntered, TerrainSeenToChange
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.refusals.exploring import TerrainRefused
from tenfoot_engine.game.refusals.general import UnknownTerrain
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import holds
from tenfoot_engine.game.world.sight import mark_visible_squares, sight_radius, squares_in_sight
from tenfoot_engine.model.dungeon import FLOOR, Terrain, TerrainKind
from tenfoot_engine.model.story import ApplyEffect, Trigger
from tenfoot_engine.model.verbs import Verb
from tenfoot_engine.rules.events import RefusalError


def require_passable(state: State, start: Square, end: Square) -> None:
    """A party that terrain has closed around can still walk out of it."""
    if end.terrain is not None and end.terrain is not start.terrain:
        kind = state.terrain_kind(end.terrain)
        if kind.gate is not None and not holds(state, kind.gate.requires):
            raise RefusalError(TerrainRefused(terrain_name(state, end.terrain), kind.gate.refusal))


def enter_terrain(state: State, terrain: Terrain) -> None:
    kind = state.terrain_kind(terrain)
    if kind.id != FLOOR:
        state.referee.emit(
            TerrainEntered(terrain_name(state, terrain), terrain.description if kind.id == terrain.kind else "")
        )
    state.signal("stepped_into", kind.id)


def terrain_name(state: State, terrain: Terrain) -> str:
    """Its own name holds only while it is of its first kind."""
    kind = state.terrain_kind(terrain)
    return terrain.name if terrain.name and kind.id == terrain.kind else kind.name


def set_terrain(state: State, command: SetTerrain) -> None:
    terrain, kind = state.dungeon_map.terrain.get(command.terrain_id), state.adventure.terrain_kinds.get(command.kind)
    if terrain is None or kind is None:
        raise RefusalError(UnknownTerrain(command.terrain_id if terrain is None else command.kind))
    if state.terrain_kind(terrain) is kind:
        return
    state.dungeons.terrain[terrain.id] = kind.id
    state.referee.emit(TerrainChanged(terrain.id, kind.name))
    state.dungeons.looked = [-1] * len(state.dungeons.looked)
    here = state.square
    if here is None:
        return
    mark_visible_squares(state)
    if any(
        state.dungeon_map.squares[each].terrain is terrain
        for each in squares_in_sight(state, here, sight_radius(state))
    ):
        state.referee.emit(TerrainSeenToChange(kind.name))
    if here.terrain is terrain:
        state.signal("stepped_into", kind.id)


def entry_effects(state: State, kind: TerrainKind) -> tuple[Verb, ...]:
    """What it does to a creature that steps into it, without the rest of its story."""
    listeners = state.adventure.listeners.by_event.get(("stepped_into", kind.id), [])
    does = [each for listener in listeners if isinstance(listener.script, Trigger) for each in listener.script.do]
    return tuple([each.apply for each in does if isinstance(each, ApplyEffect)])
