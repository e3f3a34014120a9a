"""Rules about monsters that leave their room."""

from collections.abc import Callable, Iterator
from functools import cache

from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.rule import Violation, rule
from tenfoot_engine.game.maps.dungeon_map import DungeonMap, Square
from tenfoot_engine.game.maps.monster_routes import MonsterRoutes
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.story import ChangeDoor, ChangeTerrain, PlaceMonsters
from tenfoot_engine.model.tables import TableRow


def _has_monsters(context: LintContext, room: Room) -> bool:
    placed = any(each.room == room.id for each in context.records(PlaceMonsters))
    return bool(room.residents or placed or (room.restock and room.restock.bands))


def _route_finder(context: LintContext) -> Callable[[str, str], bool]:
    """Whether monsters could ever walk from one room to another, with every gate open that a trigger can open."""
    opened = {each.door for each in context.records(ChangeDoor) if each.action == "open"}
    kinds = {each.id: each for each in context.module.terrain_kinds}
    cleared = {each.terrain for each in context.records(ChangeTerrain) if kinds[each.becomes].gate is None}

    @cache
    def routes() -> tuple[MonsterRoutes, dict[str, Square]]:
        dungeon_map = DungeonMap(context.module.dungeons)
        return MonsterRoutes(dungeon_map), dungeon_map.room_centres

    def has_route(start: str, end: str) -> bool:
        finder, centres = routes()
        return bool(
            finder.route(
                centres[start],
                centres[end],
                lambda doorway: doorway.open or doorway.door.id in opened,
                lambda terrain: terrain.id in cleared or kinds[terrain.kind].gate is None,
            )
        )

    return has_route


_NO_WAY = "monsters pass any door but a shut gate, and no terrain or link that has one; give them a way"


@rule("warning")
def alarm_unanswered(context: LintContext) -> Iterator[Violation]:
    """An alarm calls a room that has no monsters, or whose monsters have no way to come.

    Bad:
        rooms:
          hall: {at: 1, monsters: 2 orcs, alarm: {calls: [vault]}}
          vault: {at: 2}

    Good:
        rooms:
          hall: {at: 1, monsters: 2 orcs, alarm: {calls: [vault]}}
          vault: {at: 2, monsters: 4 orcs}
    """
    if not context.error_free:
        return
    rooms, has_route = {room.id: room for room in context.records(Room)}, _route_finder(context)
    for room in rooms.values():
        alarm = room.residents.alarm if room.residents else None
        for called in alarm.calls if alarm else ():
            span = context.span(alarm, "calls")
            if called == room.id:
                yield span, f"`{room.id}` calls itself", "name another room"
            elif not _has_monsters(context, rooms[called]):
                yield span, f"`{called}` has no monsters to answer this alarm", "give it some, or call another room"
            elif not has_route(called, room.id):
                yield span, f"the monsters of `{called}` have no way to `{room.id}`", _NO_WAY


@rule("warning")
def monsters_cannot_move(context: LintContext) -> Iterator[Violation]:
    """Monsters are to patrol, flee or wander, and cannot.

    They have no way to the room, or a wandering row names monsters that its room does not have.

    Bad:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 4 orcs}
        wandering: {table: [{monsters: 2 goblins, from: vault}]}

    Good:
        rooms:
          hall: {at: 1}
          vault: {at: 2, monsters: 4 orcs}
        wandering: {table: [{monsters: 2 orcs, from: vault}]}
    """
    if not context.error_free:
        return
    rooms, has_route = {room.id: room for room in context.records(Room)}, _route_finder(context)
    for room in rooms.values():
        if residents := room.residents:
            places = [("patrol", each) for each in (residents.patrol.through if residents.patrol else ())]
            for field, place in places + ([("flees_to", residents.flees_to)] if residents.flees_to else []):
                if not has_route(room.id, place):
                    yield (
                        context.span(residents, field),
                        f"the monsters of `{room.id}` have no way to `{place}`",
                        _NO_WAY,
                    )
    for row in (each for each in context.records(TableRow) if each.home):
        home = rooms[row.home].residents
        kinds = {kind for band in home.bands for kind in band.monsters} if home else set()
        if not (home and (home.tables or home.lair)) and any(kinds.isdisjoint(band.monsters) for band in row.bands):
            yield context.span(row, "from"), f"`{row.home}` has no such monsters", "name those that it has"
