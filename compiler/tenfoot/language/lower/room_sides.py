"""Decides which of a room's people join its monsters' encounter, and which are bystanders."""

from dataclasses import dataclass, field

from tenfoot.language.schema.adventure import Adventure
from tenfoot.language.schema.people import Person
from tenfoot.language.schema.places import Keyed
from tenfoot.language.scope import Scope
from tenfoot_engine.model.mechanics import PEACEFUL, Stance

_ROAMING = ("alarm", "listens", "patrol", "flees_to")


@dataclass
class RoomSide:
    """A room's occupants who would fight on the same side."""

    stance: Stance | None
    faction: str | None
    people: list[str] = field(default_factory=list)


def room_sides(scope: Scope, adventure: Adventure) -> dict[str, RoomSide]:
    """For each room that has people."""
    levels = [level for dungeon in adventure.dungeons.values() for level in dungeon.levels.values()]
    rooms = dict[str, Keyed](adventure.sites) | {key: room for level in levels for key, room in level.rooms.items()}
    sides, joining = dict[str, RoomSide](), set(scope.texts_under("join") if adventure.people else ())
    for key, person in adventure.people.items():
        if room := rooms.get(person.at):
            side = sides.setdefault(person.at, RoomSide(room.stance, room.faction))
            if _takes_side(person, room, side, may_join=person.hire is not None or key in joining):
                side.people.append(key)
                side.faction = side.faction or person.faction
                side.stance = side.stance or person.stance
    return sides


def _takes_side(person: Person, room: Keyed, side: RoomSide, *, may_join: bool) -> bool:
    if person.captive:
        return False
    if person.stance in ("attacks", "hostile"):
        return True
    if may_join:
        return False
    if not (room.monsters or side.people):
        roams = not room.written.keys().isdisjoint(_ROAMING)
        return roams or bool(person.faction or room.faction) or (person.stance or room.stance) not in PEACEFUL
    if person.faction and side.faction:
        return person.faction == side.faction
    return person.stance in (None, side.stance)
