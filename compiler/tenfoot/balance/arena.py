"""`fight` is an adventure of one square, so that it runs the very rules that a delve does."""

import re

from tenfoot.adventure import phrases
from tenfoot.adventure.draft import Draft
from tenfoot.adventure.packs.laying import Stack
from tenfoot.adventure.scope import Scope
from tenfoot.diagnostics.findings import Findings, Source, UsageError
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dungeon import Dungeon, Level, Residents, Room
from tenfoot_engine.content.module import Module
from tenfoot_engine.content.options import Options

_OPEN_GROUND = Options(distance_from_map=False)  # the arena's one square stands for a place of any size

# A comma starts a new band only before a count: `1 ogre, 3 goblins`, but `2 Scorpion, Giant`.
_NEXT_BAND = re.compile(
    r"\s*(?:,\s+and\b|,(?=\s*\d*d\d|\s+\d|\d{1,2}\s)|,(?=\s+an?\s)|\band\b|;|(?<=[a-z)]) \+)\s*", re.IGNORECASE
)


def arena(stack: Stack, monsters: str, *, corridor: bool, distance: int | None, surprise: bool) -> Module:
    findings, node = Findings(), Node(monsters, Source("", [monsters]).span())
    bands = phrases.bands(Scope(Draft(stack.world, findings=findings), node), _NEXT_BAND.split(monsters.strip()), node)
    if findings.failed:
        raise UsageError(
            "\n".join(f"{fault.message}: {fault.help.partition(', or define')[0]}" for fault in findings.in_order())
        )
    residents = Residents(bands, "attacks", aware=not surprise, expected=not surprise, distance=distance, usual=True)
    square = (0, 0)
    room = Room("arena", "Arena", "1", (square,), square, residents=residents, narrow=corridor)
    level = Level(1, (square,), entrance=square, rooms=(room,), lit=True)
    return Module(monsters, (Dungeon("arena", "Arena", (level,)),), options=_OPEN_GROUND, overlay=stack.overlay)
