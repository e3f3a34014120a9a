"""Map symbols, keyed by their legend text. Each is centred on the origin and drawn as approached from the south."""

from tenfoot.output.maps.shapes import Circle, Lines, Polygons, Shape, TextShape, box

WALL_WIDTH = 0.14
_THIN = 0.07

_WALL_SEGMENT = Lines((((-0.5, 0), (0.5, 0)),), WALL_WIDTH)
_DOOR_PANEL = Polygons((box(-0.3, -0.16, 0.3, 0.16),), outline_width=_THIN)
_HATCH = Polygons((box(-0.33, -0.33, 0.33, 0.33),), outline_width=_THIN)
_RING = Circle((0, 0), 0.34, outline_width=_THIN)
_JAMBS = Lines((((-0.5, 0), (-0.3, 0)), ((0.3, 0), (0.5, 0))), WALL_WIDTH)


def _treads(*halves: float) -> Lines:
    rise = 0.72 / (len(halves) - 1)
    return Lines(tuple(((-half, 0.36 - n * rise), (half, 0.36 - n * rise)) for n, half in enumerate(halves)), _THIN)


def _letter(text: str) -> TextShape:
    return TextShape(text, (0, 0), 0.48)


SYMBOLS: dict[str, tuple[Shape, ...]] = {
    "Way in": (
        Polygons((((0, -0.36), (0.3, 0), (0.11, 0), (0.11, 0.34), (-0.11, 0.34), (-0.11, 0), (-0.3, 0)),), "line"),
    ),
    "Door": (_WALL_SEGMENT, _DOOR_PANEL),
    "Open door": (_JAMBS, Lines((((-0.3, 0), (0.14, -0.36)),), 0.1)),
    "Stuck door": (
        _WALL_SEGMENT,
        _DOOR_PANEL,
        Lines((((-0.3, 0.16), (0.3, -0.16)), ((-0.3, -0.16), (0.3, 0.16))), 0.05),
    ),
    "Locked door": (_WALL_SEGMENT, _DOOR_PANEL, Circle((0, 0), 0.085, "line")),
    "Gate": (_WALL_SEGMENT, Polygons(_DOOR_PANEL.outlines, "line", _THIN)),
    "Portcullis": tuple(Circle((x, 0), 0.075, "line") for x in (-0.33, -0.11, 0.11, 0.33)),
    "Secret door": (_JAMBS, Circle((0, 0), 0.3), TextShape("S", (0, 0), 0.68)),
    "Stairs down": (_treads(0.4, 0.32, 0.24, 0.16, 0.08),),
    "Stairs up": (_treads(0.5, 0.5, 0.5, 0.5, 0.5),),
    "Ladder": (_treads(0.18, 0.18, 0.18, 0.18), Lines(tuple(((x, -0.42), (x, 0.42)) for x in (-0.18, 0.18)), _THIN)),
    "Chute": (_RING, Circle((0, 0), 0.2, "line")),
    "Trapdoor": (_HATCH, Polygons((((-0.33, 0.33), (0.33, 0.33), (0.33, -0.33)),), "line")),
    "Portal": (_RING, Circle((0, 0), 0.17, outline_width=_THIN)),
    "Passage": (Lines(tuple(((-0.26, y), (0, y - 0.26), (0.26, y)) for y in (0.26, 0)), 0.09),),
    "Landing": (
        _RING,
        Lines((((-0.14, -0.14), (0.14, 0.14)), ((-0.14, 0.14), (0.14, -0.14))), 0.09),
    ),
    "Pit": (_HATCH, Lines((((-0.33, -0.33), (0.33, 0.33)), ((-0.33, 0.33), (0.33, -0.33))), _THIN)),
    "Trap": (_HATCH, _letter("T")),
    "Feature": (Polygons((((0, -0.24), (0.24, 0), (0, 0.24), (-0.24, 0)),), "line"),),
}
