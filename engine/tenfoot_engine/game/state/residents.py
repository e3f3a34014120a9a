"""The monsters that live in a room. They have a place and a state from the start of a game."""

from typing import Literal

from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.saved import RoomId, SquareIndex
from tenfoot_engine.model.struct import struct
from tenfoot_engine.story.schedule import Task

# Alerted monsters have heard the party. Provoked ones were peaceful until it robbed or attacked them.
ResidentState = Literal["unaware", "alerted", "provoked"]


@struct
class Residents:
    home: PlacedRoom | None  # the room whose key describes them, or None if they were spawned
    state: ResidentState = "unaware"
    heard: bool = False  # by the party, which they therefore cannot surprise
    groups: list[Group] | None = None  # rolled when first needed, as most runs never meet most rooms
    reaction: Stance | None = None  # a peaceful one that was rolled, which people and factions remember

    def alert(self) -> None:
        if self.state == "unaware":
            self.state = "alerted"


@struct
class MarchingMonsters(Task):
    groups: list[Group]
    destination: SquareIndex
    to_battle: bool = False  # they set out to join one, and so attack when they are met


@struct
class PatrolMove(Task):
    patrol: RoomId  # the room that the monsters belong to
    leg: int  # the place, in its list of rooms, of the next


@struct
class RoomRestock(Task):
    restock: RoomId
