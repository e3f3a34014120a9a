"""A Sheet as PNG."""

import unicodedata
from contextlib import suppress
from functools import cache
from io import BytesIO
from itertools import chain
from math import sqrt

from PIL import Image, ImageDraw, ImageFont

from tenfoot.output.maps.shapes import Circle, Drawing, Ink, Lines, Point, Polygons, Shape, Style, TextShape
from tenfoot.syntax.findings import UsageError
from tenfoot.syntax.findings_text import printable

_MOST_PIXELS = 36_000_000
_WIDEST = 16_000
_SMALLEST_SQUARE = 4  # pixels
_FINENESS = 2  # it is drawn this many times as large and then shrunk, since Pillow smooths no lines
_WIDER_FONTS = ("DejaVuSans.ttf", "arial.ttf", "Arial Unicode.ttf")  # Pillow's own has little more than ASCII
_ITS_OWN = frozenset("©«°±·»‘’“”…")


def fitted(sheet: Drawing, pixels: int) -> int:
    """The width of a square: as asked, unless the picture would be too large to open."""
    most = int(min(sqrt(_MOST_PIXELS / (sheet.width * sheet.height)), _WIDEST / max(sheet.width, sheet.height)))
    if most < _SMALLEST_SQUARE:
        raise UsageError(f"the map of {sheet.title} is too wide for a picture: split the level, or ask for SVG")
    return min(pixels, most)


def render(sheet: Drawing, style: Style, pixels: int) -> bytes:
    canvas = _Canvas(sheet, style, pixels)
    for shape in sheet.shapes:
        canvas.draw(shape)
    image = canvas.image.reduce(_FINENESS)
    image.putpalette([part for tone in range(256) for part in style.rgb(tone / 255)])
    file = BytesIO()
    image.convert("RGB").save(file, "PNG")
    return file.getvalue()


class _Canvas:
    """Each pixel is how much colour it has."""

    def __init__(self, sheet: Drawing, style: Style, pixels: int) -> None:
        self._sheet, self._style, self._scale = sheet, style, pixels * _FINENESS
        self.image = Image.new("L", (round(sheet.width * pixels) * _FINENESS, round(sheet.height * pixels) * _FINENESS))
        self._pen = ImageDraw.Draw(self.image)

    def draw(self, shape: Shape) -> None:
        match shape:
            case Lines():
                for run in shape.polylines:
                    self._line(run, shape.width, shape.ink)
            case Polygons():
                for outline in shape.outlines:
                    self._pen.polygon(list(map(self._pixel, outline)), self._tone(shape.fill))
                    if shape.outline_width:
                        self._line((*outline, outline[0]), shape.outline_width, "line")
            case Circle():
                self._disc(
                    shape.centre, shape.radius + shape.outline_width / 2, "line" if shape.outline_width else shape.fill
                )
                self._disc(shape.centre, shape.radius - shape.outline_width / 2, shape.fill)
            case TextShape():
                self._words(shape)

    def _pixel(self, point: Point) -> Point:
        return round((point[0] - self._sheet.left) * self._scale), round((point[1] - self._sheet.top) * self._scale)

    def _tone(self, ink: Ink) -> int:
        return round(self._style.tones[ink] * 255)

    def _line(self, run: tuple[Point, ...], width: float, ink: Ink) -> None:
        half = int(width * self._scale / 2)
        points = list(map(self._pixel, run))
        self._pen.line(points, self._tone(ink), 2 * half + 1)
        for x, y in points:
            self._pen.ellipse((x - half, y - half, x + half, y + half), self._tone(ink))

    def _disc(self, middle: Point, radius: float, ink: Ink) -> None:
        corners = [self._pixel((middle[0] + each, middle[1] + each)) for each in (-radius, radius)]
        self._pen.ellipse(list(chain(*corners)), self._tone(ink))

    def _words(self, words: TextShape) -> None:
        size = max(1, round(words.size * self._scale))
        text, font = _lettering(printable(words.text), size)
        at, anchor = self._pixel((words.at[0], words.at[1] + words.size * 0.35)), "ms" if words.centred else "ls"
        if words.halo:
            self._pen.text(at, text, self._tone("paper"), font, anchor, stroke_width=size // 8)
        weight = round(size / 36) if words.bold else 0
        self._pen.text(at, text, self._tone("line"), font, anchor, stroke_width=weight)


def _lettering(text: str, size: int) -> tuple[str, ImageFont.FreeTypeFont | ImageFont.ImageFont]:
    if all(each.isascii() or each in _ITS_OWN for each in text):
        return text, _usual_font(size)
    for name in _WIDER_FONTS:
        with suppress(OSError):
            return text, ImageFont.truetype(name, size * 0.9)
    unaccented = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return unaccented, _usual_font(size)


@cache
def _usual_font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)
