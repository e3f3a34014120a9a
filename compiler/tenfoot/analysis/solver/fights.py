"""The monsters whose defeat matters, and where each may be met."""

from dataclasses import dataclass

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot_engine.game.maps.dungeon_map import Square, places_of
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import AllOf, PlaceMonsters, Requirement, SendMonsters


@dataclass(frozen=True, eq=False)
class RoomFight:
    """Some of a room's own monsters: those that it is keyed with, or some that are added to it later."""

    room: Room
    key: str  # the room's id, for those that it is keyed with
    foes: tuple[str, ...]  # one id for each monster whose defeat is listened for
    matters: bool  # otherwise they are only a danger that needs the right weapons
    forced: bool  # there is no getting past them without a fight, unless by standing
    weapons: Requirement | None  # without which they cannot be harmed
    roams: bool = False  # they may be met elsewhere, or not be at home

    @property
    def faction(self) -> str:
        return self.room.residents.faction if self.room.residents else ""

    @property
    def keyed(self) -> bool:
        return self.key == self.room.id


class Fights:
    def __init__(
        self,
        context: SolverContext,
        story: StorySlice,
        weapons: dict[str, Requirement],
        piles: list[str],
        hoards: list[str],
    ) -> None:
        """`piles` are the rooms that are restocked with treasure that matters, and `hoards` those that hold some."""
        self._piles, self._hoards = piles, set(hoards)
        self._context, self._story, self._weapons = context, story, weapons
        self.own: dict[str, list[RoomFight]] = {}  # by room
        self.placed: dict[int, RoomFight] = {}  # by the identity of the consequence
        self.restocked: dict[str, RoomFight] = {}
        self.possible_rooms: dict[
            str, list[str]
        ] = {}  # for each room, itself and those that its monsters may be sent to
        self.visitors: dict[str, list[str]] = {}  # for each room, those whose monsters may be sent to it
        moves = [each.consequence for each in context.writers_of("room") if story.matters(each.consequence)]
        self._battles = {each.when.within for each in story.listeners if each.when.kind == "battle"}
        self._wandering = {row.home for each in context.module.wandering_monsters() for row in each.rows}
        for room in context.rooms.values():
            self._add_room(room)
        for room in context.rooms.values():
            alarm = room.residents and room.residents.alarm
            if alarm and any(each.matters for called in alarm.calls for each in self.own.get(called, ())):
                self.own.pop(room.id, None)
                self._add_room(room, matters=True)
        for number, does in enumerate(moves):
            if isinstance(does, PlaceMonsters):
                self.placed[id(does)] = self._add(
                    context.rooms[does.room], f"{does.room}/{number}", [does.place_monsters], True
                )
            elif isinstance(does, SendMonsters) and does.to not in self.possible_rooms.setdefault(
                does.send, [does.send]
            ):
                self.possible_rooms[does.send].append(does.to)
                self.visitors.setdefault(does.to, []).append(does.send)

    def keyed(self, room_id: str) -> RoomFight | None:
        return next((each for each in self.own.get(room_id, ()) if each.keyed), None)

    def encounter_squares(self, room: Room) -> list[Square]:
        """Where a room's monsters may come to the party: on their round, as wanderers, or drawn by a noise."""
        context, residents, rules = self._context, room.residents, self._context.world.rules
        rooms = list(residents.patrol.through) if residents and residents.patrol else []
        if self._listens(room) and rules.perception:
            noises = [each.value for each in context.writers_of("noise") if isinstance(each.value, int)]
            feet = max(rules.perception.sound.feet, *noises, 1) * (100 - rules.perception.comes_at) // 100
            reach = feet // rules.exploring.square_feet + context.dungeon_map.room(room.id).length
            rooms += context.routes.signals(context.dungeon_map.room_centres[room.id], reach + 1, 100, lambda _: True)
        return [square for each in rooms for square in context.squares_of(each)]

    def wanders_on(self, room: Room) -> list[Square]:
        squares = self._context.dungeon_map.squares if room.id in self._wandering else []
        return [each for each in squares if each.wandering and any(row.home == room.id for row in each.wandering.rows)]

    def _listens(self, room: Room) -> bool:
        residents = room.residents
        listens = residents is not None and (residents.listens or self._context.module.options.noise)
        return listens and residents is not None and residents.stance not in PEACEFUL

    def _add_room(self, room: Room, matters: bool = False) -> None:
        centre = self._context.dungeon_map.room_centres[room.id]
        watched = not self._battles.isdisjoint((None, *places_of(centre))) or ("room", room.id) in self._story.variables
        groups = self._context.best_case.groups(room.residents) if room.residents else []
        later = list(room.restock.bands) if room.restock else []
        matters = matters or watched or any(map(self._story.awaited, groups + later))
        matters = matters or room.id in self._piles or self._has_mortal_people(room)
        matters = matters or bool(room.residents and self._story.listens("slew", room.residents.faction))
        if room.residents:
            self._add(room, room.id, groups, matters)
        if later and matters:
            self.restocked[room.id] = self._add(room, f"{room.id}/restock", later, matters)

    def _has_mortal_people(self, room: Room) -> bool:
        """Whether a death there would make a difference, and the party might have to fight, or gain by it."""
        residents, story = room.residents, self._story
        if not residents or not (people := [each for each in residents.people if story.has_flag("dead", each)]):
            return False
        hostile = residents.stance in ("attacks", "hostile") or story.has_flag("standing", residents.faction)
        return hostile or room.id in self._hoards or any(story.may_want(builtin_flag("dead", e), True) for e in people)

    def _add(self, room: Room, key: str, groups: list[MonsterGroupSpec], matters: bool) -> RoomFight:
        residents, weapons = room.residents, self._weapons
        certain = [*residents.bands, *self._context.best_case.people(residents)] if residents else []
        named = [each for each in groups if key != room.id or each in certain]
        needed = tuple(weapons[each.monsters[0]] for each in named if all(kind in weapons for kind in each.monsters))
        roams = bool(residents and residents.patrol) or self._listens(room) or room.id in self._wandering
        hostile = residents is not None and residents.stance in ("attacks", "hostile") and residents.peaceful_if is None
        foes = tuple(foe for group in groups for foe in self._story.awaited(group))
        fight = RoomFight(room, key, foes, matters, hostile and not roams, AllOf(needed) if needed else None, roams)
        if matters or needed:
            self.own.setdefault(room.id, []).append(fight)
        return fight
