"""`fight` builds an adventure of one room, so that it uses exactly the same rules as `simulate`."""

from dataclasses import replace

from tenfoot.language.draft import Draft
from tenfoot.language.phrases.monsters import parse_encounter
from tenfoot.language.scope import Scope
from tenfoot.syntax.findings import Findings, Source, UsageError
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Dungeon, Level, Room, RoomMonsters
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.options import Options
from tenfoot_engine.model.world import World

_ROOM_WIDTH = 3  # squares, on a grid
_SPACE_BEHIND = 14  # squares, for each side to form up and to run away in
_OF_THE_FIGHT = ("adventurers", "tables", "aware", "distance", "lair", "conduct")
_CONTENT = ("monsters", "conditions", "items", "magic_items", "tables", "overlay")


def read_monsters(world: World, content: Module, monsters: str) -> tuple[MonsterGroupSpec, ...]:
    known = replace(world, monsters={each.id: each for each in content.monsters} | world.monsters)
    findings, node = Findings(), Node(monsters, Source("", [monsters]).span())
    found = parse_encounter(Scope(Draft(known, findings=findings), node), monsters, node)
    if found.parties:
        raise UsageError("this takes monsters: to fight an NPC party, put it in a room and run `simulate`")
    if not (found or findings.failed):
        raise UsageError('name some monsters, such as "3 goblins"')
    if findings.failed:
        raise UsageError(
            "\n".join(f"{fault.message}: {fault.help.partition(', or define')[0]}" for fault in findings.in_order())
        )
    return tuple(found.bands)


def build_arena(
    world: World,
    content: Module,
    monsters: str,
    *,
    corridor: bool,
    distance: int | None,
    surprise: bool,
    grid: bool = False,
) -> Module:
    """`content` has the monsters, items and packs that the fight may need, and `world` has had those packs applied."""
    residents = RoomMonsters(
        read_monsters(world, content, monsters),
        "attacks",
        aware=not surprise,
        expected=not surprise,
        distance=distance,
        usual=True,
    )
    options = replace(content.options, battle="grid" if grid else "ranks")
    return _module(monsters, _arena(world, residents, corridor=corridor, grid=grid), content, options)


def arena_for_room(world: World, module: Module, room: Room) -> Module:
    """The room's own monsters, under the adventure's rules, with nothing else that it holds or calls."""
    assert room.residents is not None
    kept = {name: getattr(room.residents, name) for name in _OF_THE_FIGHT}
    residents = RoomMonsters(room.residents.bands, "attacks", **kept)
    arena = _arena(world, residents, corridor=room.narrow, grid=module.options.battle == "grid")
    return _module(room.name, arena, module, module.options)


def arena_for_groups(world: World, content: Module, groups: tuple[MonsterGroupSpec, ...]) -> Module:
    """As `fight` has it with no options."""
    arena = _arena(world, RoomMonsters(groups, "attacks", usual=True), corridor=False, grid=False)
    return _module("", arena, content, replace(content.options, battle="ranks"))


def _module(name: str, arena: Dungeon, content: Module, options: Options) -> Module:
    kept = {each: getattr(content, each) for each in _CONTENT}
    return Module(name, (arena,), options=replace(options, distance_from_map=False), **kept)


def _arena(world: World, residents: RoomMonsters, *, corridor: bool, grid: bool) -> Dungeon:
    start, middle, floor = (0, 0), (0, 0), [(0, 0)]  # in ranks, one square stands for a place of any size
    if grid:
        rules, width = world.rules, 1 if corridor else _ROOM_WIDTH
        gap = (
            rules.encounters.distance.highest if residents.distance is None else residents.distance
        ) // rules.exploring.square_feet + 1
        start, middle = (_SPACE_BEHIND, width // 2), (_SPACE_BEHIND + gap, width // 2)
        floor = [(x, y) for y in range(width) for x in range(2 * _SPACE_BEHIND + gap)]
    room = Room("arena", "Arena", "1", tuple(floor), middle, residents=residents, narrow=corridor)
    level = Level(1, tuple(floor), entrance=start, rooms=(room,), lit=True)
    return Dungeon("arena", "Arena", (level,))
