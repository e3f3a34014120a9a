"""Rooms that fill again."""

from tenfoot_engine.game.events.exploring import RoomRestocked
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import RoomRestock
from tenfoot_engine.game.world.groups import is_cleared, put_groups, schedule_restock
from tenfoot_engine.game.world.spawning import spawn_groups
from tenfoot_engine.model.dungeon import Restock
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.treasure import TreasureRoller


def restock_rooms(state: State) -> None:
    now = state.referee.round
    for task in state.schedule.take_due(RoomRestock, now):
        room = state.dungeon_map.room(task.restock)
        if state.square is not None and state.square.room is room:
            state.schedule.add(RoomRestock(now + state.book.rounds_in_turn, room.id))
        elif room.restock is not None and is_cleared(state, room.id):
            stream = state.referee.stream(f"restock:{room.id}")
            if room.restock.chance is None or roll_chance(room.restock.chance, stream).passed:
                _refill(state, room, room.restock, stream)
            else:
                schedule_restock(state, room)


def _refill(state: State, room: PlacedRoom, restock: Restock, stream: DiceStream) -> None:
    groups = spawn_groups(state, restock.bands, stream, "room")
    for group in groups:
        group.home = room.id
    if groups:
        put_groups(state, room, groups)
    goods = TreasureRoller(state.referee, stream, state.party.level()).roll(restock.treasure)
    state.dungeons.add_to_pile(state.dungeon_map.room_centres[room.id], goods)
    state.referee.emit(RoomRestocked(room.id))
