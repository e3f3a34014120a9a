"""`fight` builds a one-square adventure, so that it uses exactly the same rules as `simulate`."""

from tenfoot.language.draft import Draft
from tenfoot.language.packs.apply import PackStack
from tenfoot.language.phrases.monsters import parse_encounter
from tenfoot.language.scope import Scope
from tenfoot.syntax.findings import Findings, Source, UsageError
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Dungeon, Level, Room, RoomMonsters
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.options import Options

_OPEN_GROUND = Options(distance_from_map=False)  # the arena's one square stands for a place of any size


def build_arena(stack: PackStack, monsters: str, *, corridor: bool, distance: int | None, surprise: bool) -> Module:
    findings, node = Findings(), Node(monsters, Source("", [monsters]).span())
    found = parse_encounter(Scope(Draft(stack.world, findings=findings), node), monsters, node)
    if found.parties:
        raise UsageError("`fight` takes monsters: to fight an NPC party, put it in a room and run `simulate`")
    if findings.failed:
        raise UsageError(
            "\n".join(f"{fault.message}: {fault.help.partition(', or define')[0]}" for fault in findings.in_order())
        )
    residents = RoomMonsters(
        tuple(found.bands), "attacks", aware=not surprise, expected=not surprise, distance=distance, usual=True
    )
    square = (0, 0)
    room = Room("arena", "Arena", "1", (square,), square, residents=residents, narrow=corridor)
    level = Level(1, (square,), entrance=square, rooms=(room,), lit=True)
    return Module(monsters, (Dungeon("arena", "Arena", (level,)),), options=_OPEN_GROUND, overlay=stack.overlay)
