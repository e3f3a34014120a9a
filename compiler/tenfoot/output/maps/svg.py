"""Renders a Drawing as SVG."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape

from tenfoot.output.maps.hatching import hatch
from tenfoot.output.maps.shapes import Circle, Drawing, Hatching, Ink, Lines, Polygons, Shape, Style, TextShape
from tenfoot.syntax.safe_text import printable

_FONT = "Roboto, Helvetica, Arial, 'Liberation Sans', sans-serif"
_FONT_SIZE = 20  # browsers round the metrics of very small fonts, so text is drawn large and scaled down


def render(sheet: Drawing, style: Style, pixels: int) -> str:
    """`pixels` is the width of a square."""
    colours = {ink: "#{:02x}{:02x}{:02x}".format(*style.rgb(tone)) for ink, tone in style.tones.items()}
    view = _format_numbers(sheet.left, sheet.top, sheet.width, sheet.height)
    size = f'width="{round(sheet.width * pixels)}" height="{round(sheet.height * pixels)}"'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" {size} role="img">\n'
        f"<title>{_text(sheet.title)}</title>\n{group(sheet.shapes, colours)}\n</svg>\n"
    )


def group(shapes: Iterable[Shape], colours: Mapping[Ink, str]) -> str:
    elements = "\n".join(filter(None, (_element(shape, colours) for shape in shapes)))
    return f'<g stroke-linecap="round" stroke-linejoin="round" font-family="{_FONT}">\n{elements}\n</g>'


def path(runs: Iterable[Iterable[Sequence[float]]], *, closed: bool = True) -> str:
    end = "z" if closed else ""
    return "".join("M" + "L".join(_format_numbers(*point) for point in run) + end for run in runs)


def _element(shape: Shape, colours: Mapping[Ink, str]) -> str:
    def painted(fill: Ink | None, width: float, ink: Ink = "line") -> str:
        stroke = f' stroke="{colours[ink]}" stroke-width="{_format_numbers(width)}"' if width else ""
        return f'fill="{colours[fill] if fill else "none"}"{stroke}'

    match shape:
        case Hatching():
            return _element(Lines(hatch(shape.walls), 0.04, "hatching"), colours) if "hatching" in colours else ""
        case Lines(ink=ink) | Polygons(fill=ink) | Circle(fill=ink) if ink not in colours:
            return ""
        case Lines():
            lines = path(shape.polylines, closed=False)
            return f'<path d="{lines}" {painted(None, shape.width, shape.ink)}/>' if lines else ""
        case Polygons():
            outlines = path(shape.outlines)
            return f'<path d="{outlines}" {painted(shape.fill, shape.outline_width)}/>' if outlines else ""
        case Circle():
            x, y = map(_format_numbers, shape.centre)
            radius = _format_numbers(shape.radius)
            return f'<circle cx="{x}" cy="{y}" r="{radius}" {painted(shape.fill, shape.outline_width)}/>'
        case TextShape():
            attributes = [
                f'transform="translate({_format_numbers(*shape.at)}) scale({shape.size / _FONT_SIZE:.4g})"',
                f'y="7" font-size="{_FONT_SIZE}"',
                'text-anchor="middle"' if shape.centred else "",
                'font-weight="bold"' if shape.bold else "",
                'paint-order="stroke"' if shape.halo else "",
                painted("line", 4 if shape.halo else 0, "paper"),
            ]
            return f"<text {' '.join(filter(None, attributes))}>{_text(shape.text)}</text>"


def _format_numbers(*values: float) -> str:
    return " ".join(f"{round(value, 3) + 0:.10g}" for value in values)  # adding 0 turns -0.0 into 0.0


def _text(text: str) -> str:
    return escape(re.sub("[\ud800-\udfff\ufffe\uffff]", " ", printable(text)))
