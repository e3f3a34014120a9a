"""The country as text: the hexes that have been seen, and the ways on."""

from tenfoot.play.console.map_panel import window
from tenfoot.prose import id_as_words, journey_time, mid_sentence
from tenfoot.syntax.names import slug
from tenfoot_engine.game.view.records import CountryView, HexView
from tenfoot_engine.model.overland import hex_label
from tenfoot_engine.model.rules import TimeRules

LEGEND = "Each hex shows the first letters of its terrain.  [ ] party  * place  ? not yet seen"
_CELL = 6  # columns


def draw(country: CountryView, width: int, height: int = 1000) -> list[str]:
    """Each hex takes every other line, so that even columns can lie half a hex lower. It is cropped round the party."""
    if not country.hexes:
        return []
    cells = {(each.column, 2 * each.row - each.column % 2): each for each in country.hexes}
    centre = next((at for at, each in cells.items() if each.here), next(iter(cells)))
    columns = window([x for x, _ in cells], centre[0], max(1, (width - 3) // _CELL))
    lines = window([y for _, y in cells], centre[1], height - 1)
    heading = "   " + "".join(f"{column:02}".center(_CELL) for column in columns)
    rows = [
        (f"{(line + 1) // 2:02}" if line % 2 else "").ljust(3) + "".join(_cell(cells.get((x, line))) for x in columns)
        for line in lines
    ]
    return [each.rstrip() for each in (heading, *rows)]


def _cell(seen: HexView | None) -> str:
    if seen is None:
        return " " * _CELL
    text = (slug(seen.terrain)[:3] if seen.terrain else "?") + "*" * bool(seen.places)
    return (f"[{text}]" if seen.here else text).center(_CELL)


def place_lines(country: CountryView) -> list[str]:
    names = {each.id: each.name or each.id.capitalize() for each in country.places}
    return [
        f"{hex_label((e.column, e.row))} {', '.join(map(names.__getitem__, e.places))}"
        for e in country.hexes
        if e.places
    ]


def way_lines(country: CountryView, time: TimeRules) -> list[str]:
    names = {each.id: each.name or each.id.capitalize() for each in country.places}
    terrains = {hex_label((each.column, each.row)): each.terrain for each in country.hexes}
    lines = []
    for way in country.ways:
        takes = "needs a boat" if way.turns is None else journey_time(way.turns, time.turns_in_day)
        if way.bearing:
            lines.append(f"{way.bearing.capitalize()}: {id_as_words(terrains[way.to] or '')} ({way.to}), {takes}")
        elif way.route:
            lines.append(f"{names[way.to]}: by {mid_sentence(way.route.name)}, {takes}")
        else:
            lines.append(f"{names[way.to]}: in this hex")
    return lines
