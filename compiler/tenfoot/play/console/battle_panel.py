"""Draws a battle on a grid as text, two characters to a cell, and reads an order to move on it."""

import re

from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.map_panel import terrain_glyph, window
from tenfoot.play.console.matching import require_match
from tenfoot.play.console.parse import InputError
from tenfoot.play.console.routes import adjacent_square
from tenfoot_engine.game.battlefield.steps import step_feet
from tenfoot_engine.game.commands import BattleDeclaration
from tenfoot_engine.game.view.records import CellView, FoeView, GridView, MemberView, PlayerView

LEGEND = "Letters are the party, and numbers its foes.  ^ trap or hazard  ~ : terrain  | _ thin wall"
_STEP = re.compile(r"(?P<way>[a-z -]+?) ?(?P<feet>\d{1,4})? ?(?:feet|ft|')?(?: by (?P<who>.+))?")
_POINTS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}


def draw(view: PlayerView, grid: GridView, width: int, height: int = 1000) -> list[str]:
    cells = {(each.x, each.y): each for each in grid.cells}
    canvas: dict[tuple[int, int], str] = {}
    for at, cell in cells.items():
        canvas |= {adjacent_square(at, side): "##" for side in cell.walls}
    canvas |= {at: _floor(cell, cells) for at, cell in cells.items()}
    marks = token_marks(view)
    canvas |= {(each.x, each.y): marks.get(each.id, "?").ljust(2) for each in grid.tokens[::-1]}
    middle = [sum(axis) // len(grid.tokens) for axis in zip(*((each.x, each.y) for each in grid.tokens), strict=True)]
    columns = window([x for x, _ in canvas], middle[0], width // 2)
    rows = window([y for _, y in canvas], middle[1], height)
    return ["".join(canvas.get((x, y), "  ") for x in columns).rstrip() for y in rows]


def token_marks(view: PlayerView) -> dict[str, str]:
    """A friend's first two letters, or a foe's number. One that has no number is `!`."""
    friends: list[MemberView | FoeView] = [*view.party, *view.allies]
    marks = {each.id: "".join(filter(str.isascii, each.name))[:2] or "@" for each in friends}
    for foe in (foe for group in (view.encounter.groups if view.encounter else ()) for foe in group.foes):
        number = foe.name.rpartition(" ")[2]
        marks[foe.id] = number[-2:] if number.isdigit() else "!"
    return marks


def _floor(cell: CellView, cells: dict[tuple[int, int], CellView]) -> str:
    glyph = "^" if cell.hazard else terrain_glyph(cell.terrain) if cell.terrain else "."
    thin = [side for side in cell.walls if adjacent_square((cell.x, cell.y), side) in cells]
    return glyph + ("|" if "east" in thin else "_" if "south" in thin else "#" if glyph == "#" else " ")


def step_order(session: ConsoleSession, text: str) -> BattleDeclaration:
    """Such as `northeast 15 by Thief`. With no distance it is one step, and with no name it is the first member's."""
    state, found = session.state, _STEP.fullmatch(text.lower().strip())
    way = "" if found is None else re.sub(r"orth|ast|outh|est|[ -]", "", found["way"])
    if found is None or way not in ("n", "e", "s", "w", "ne", "nw", "se", "sw"):
        raise InputError("In battle, say which way, how many feet, and who: `go northeast 15 by Thief`.")
    able = {each.id: each.name for each in state.party.able()}
    member = state.party.member(require_match(found["who"] or next(iter(able), ""), "member who can act", able))
    steps = max(1, int(found["feet"] or 0) // step_feet(state))
    x, y = (sum(_POINTS[point][axis] for point in way) * steps for axis in (0, 1))
    return BattleDeclaration(member.id, "move", move="to", cell=(member.x + x, member.y + y))
