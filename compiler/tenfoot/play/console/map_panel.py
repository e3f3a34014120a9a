"""Draws the explored part of a level as text."""

from tenfoot.play.console.routes import adjacent_square
from tenfoot_engine.game.view.records import PlaceView, SquareView
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction, Square

LEGEND = (
    "@ party  E way out  < > stairs  + door  / open door  * treasure  & feature  ^ trap  $ secret door  ~ : terrain"
)
_CORNERS: list[tuple[Direction, Direction]] = [
    ("north", "east"),
    ("north", "west"),
    ("south", "east"),
    ("south", "west"),
]
_TERRAIN = {"rock": "#", "water": "~", "deep_water": "~"}
_DOORS = {"door": "+", "open_door": "/", "secret_door": "$"}


def draw(place: PlaceView, width: int, height: int = 1000) -> list[str]:
    """Draw in the style of an adventure's map, cropped around the party. Thin walls double the scale."""
    scale = 2 if place.thin_walls else 1
    squares = {(each.x * scale, each.y * scale): each for each in place.squares}
    canvas: dict[Square, str] = {}
    for (x, y), square in squares.items():
        for across, along in _CORNERS:
            corner = x + DIRECTION_OFFSETS[along][0], y + DIRECTION_OFFSETS[across][1]
            if across not in square.ways or along not in square.ways:
                canvas[corner] = "#"
            elif scale == 2:
                canvas.setdefault(corner, ".")
        canvas |= {
            adjacent_square((x, y), direction): "#" for direction in DIRECTION_OFFSETS if direction not in square.ways
        }
    for at, square in squares.items():
        canvas |= {
            adjacent_square(at, direction): _DOORS.get(way, "." if scale == 2 else " ")
            for direction, way in square.ways.items()
        }
    canvas |= {at: _glyph(square, filled=scale == 1) for at, square in squares.items()}
    canvas[place.x * scale, place.y * scale] = "@"
    columns = window([x for x, _ in canvas], place.x * scale, width)
    rows = window([y for _, y in canvas], place.y * scale, height)
    return ["".join(canvas.get((x, y), " ") for x in columns).rstrip() for y in rows]


def terrain_glyph(kind: str) -> str:
    return _TERRAIN.get(kind, ":")


def _glyph(square: SquareView, filled: bool) -> str:
    door = next((_DOORS[way] for way in square.ways.values() if way in _DOORS), "+")
    marks = (
        (square.trap, "^"),
        (square.treasure, "*"),
        (square.features, "&"),
        (square.link, "<" if square.link_rises else ">"),
        (square.entrance, "E"),
        (filled and square.doorway, door),
        (square.terrain, terrain_glyph(square.terrain.id if square.terrain else "")),
    )
    return next((glyph for shown, glyph in marks if shown), ".")


def window(drawn: list[int], centre: int, size: int) -> range:
    """At most `size` of the drawn rows or columns, as nearly centred on `centre` as possible."""
    first = max(min(drawn), min(centre - size // 2, max(drawn) + 1 - size))
    return range(first, min(max(drawn) + 1, first + size))
