"""Draws a story's graph. Graphviz only places the boxes and routes the lines, so no author's text reaches it."""

from collections.abc import Iterator
from textwrap import wrap

from pygraphviz import AGraph

from tenfoot.output.maps.shapes import Drawing, Lines, Point, Polygons, Shape, TextShape, box
from tenfoot.output.maps.story_graph import StoryGraph, StoryNode
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.prose import capitalised
from tenfoot.syntax.findings import UsageError
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

MAX_BOXES = 600
_POINTS = 36  # Graphviz's units in one of a drawing's
_WIDTH, _LINE, _PADDING = 5.2, 0.46, 0.22
_TEXT_SIZE, _CHARACTERS, _MAX_LINES = 0.36, 26, 3
_CURVE_STEPS = 12
_GOALS = ("quest", "ending")
_KEY = "An arrow leads to what it helps to bring about. A bar marks what it hinders."


def draw_story(world: World, module: Module) -> Drawing:
    graph = StoryGraph(EnglishRenderer(world, module))
    nodes = list(
        dict.fromkeys([*(n for edge in graph.edges for n in edge), *(StoryNode("quest", e.id) for e in module.quests)])
    )
    if len(nodes) > MAX_BOXES:
        raise UsageError(f"--story can draw {MAX_BOXES} parts, and this story has {len(nodes):,}")
    titles = {
        node: wrap(capitalised(graph.title(node)), _CHARACTERS, max_lines=_MAX_LINES, placeholder="…") for node in nodes
    }
    names = {node: str(number) for number, node in enumerate(nodes)}
    layout = AGraph(directed=True, rankdir="LR", nodesep=0.2, ranksep=0.45, nslimit=5, mclimit=1)
    for node in nodes:
        inches = _WIDTH * _POINTS / 72, _height(titles[node]) * _POINTS / 72
        layout.add_node(names[node], label="", shape="box", fixedsize=True, width=inches[0], height=inches[1])
    layout.add_edges_from((names[start], names[end]) for start, end in graph.edges)
    layout.layout("dot")
    shapes: list[Shape] = []
    for (start, end), helps in graph.edges.items():
        shapes += _edge(layout.get_edge(names[start], names[end]).attr["pos"], helps)
    for node in nodes:
        shapes += _box(node, titles[node], _point(layout.get_node(names[node]).attr["pos"]))
    right, top = _point(",".join(layout.graph_attr["bb"].split(",")[2:]))
    shapes.append(TextShape(module.name, (0, top - 1.1), 0.7, centred=False))
    shapes.append(
        TextShape(_KEY if graph.edges else "Nothing here depends on anything else.", (0, 0.9), 0.36, False, False)
    )
    frame = -1, top - 2.2, max(right, 15, 0.42 * len(module.name)) + 2, 3.9 - top
    paper = Polygons((box(frame[0], frame[1], frame[0] + frame[2], frame[1] + frame[3]),))
    return Drawing(f"{module.name}: the story", *frame, (paper, *shapes))


def _height(title: list[str]) -> float:
    return (len(title) + 1) * _LINE + 2 * _PADDING - 0.1


def _point(text: str) -> Point:
    """Graphviz's y runs upwards."""
    x, y = map(float, text.split(","))
    return x / _POINTS, -y / _POINTS


def _box(node: StoryNode, title: list[str], centre: Point) -> Iterator[Shape]:
    (x, y), half = centre, _height(title) / 2
    outline = box(x - _WIDTH / 2, y - half, x + _WIDTH / 2, y + half)
    yield Polygons((outline,), outline_width=0.12 if node.kind in _GOALS else 0.04)
    yield TextShape(node.kind.upper(), (x, y - half + _PADDING + 0.14), 0.24, bold=False)
    for number, line in enumerate(title, 1):
        yield TextShape(line, (x, y - half + _PADDING + 0.12 + number * _LINE), _TEXT_SIZE, bold=node.kind != "lore")


def _edge(spline: str, helps: bool) -> Iterator[Shape]:
    """`spline` is `e,` and the arrow's tip, and then the control points of a run of cubic Bézier curves."""
    tip, *controls = (_point(each.removeprefix("e,")) for each in spline.split())
    curve = [controls[0]]
    for start in range(0, len(controls) - 1, 3):
        curve += [_bezier(controls[start : start + 4], step / _CURVE_STEPS) for step in range(1, _CURVE_STEPS + 1)]
    end = curve[-1]
    across = (tip[1] - end[1]) * 0.45, (end[0] - tip[0]) * 0.45
    sides = (end[0] + across[0], end[1] + across[1]), (end[0] - across[0], end[1] - across[1])
    yield Lines((tuple(curve),), 0.04)
    yield Polygons(((tip, *sides),), "line") if helps else Lines((sides,), 0.12)


def _bezier(controls: list[Point], t: float) -> Point:
    weights = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t**2 * (1 - t), t**3
    x, y = (sum(weight * point[axis] for weight, point in zip(weights, controls, strict=True)) for axis in (0, 1))
    return x, y
