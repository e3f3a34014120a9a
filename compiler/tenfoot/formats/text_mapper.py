"""Imports a Text Mapper file as a wilderness, with a site for each settlement, building and label."""

import re
from dataclasses import replace
from pathlib import Path
from typing import get_args

from tenfoot.formats.document import Fields
from tenfoot.formats.id_allocator import IdAllocator
from tenfoot.formats.json_source import import_error
from tenfoot.formats.losses import ConversionLosses
from tenfoot.language.phrases.hex_lines import HexLine, read_hex_line
from tenfoot.prose import title_from_id
from tenfoot.syntax.findings import Source
from tenfoot.syntax.names import slug
from tenfoot_engine.model.overland import WILDERNESS, HexPosition, TrackKind, hex_label
from tenfoot_engine.model.story import TOWN

_SUFFIXES = (".txt", ".map", ".md", "")
_STYLE = re.compile(
    r"#|<|```|(?:include|text|glow|label|license|other|url|option)\b|\S+ +(?:attributes|lib|xml|path)\b"
)
# Words of its tile sets, or their beginnings. Of several in one hex, the first listed here counts.
_TERRAINS = {
    "sea": ("sea", "ocean"),
    "lake": ("water", "lake"),
    "mountains": ("mountain", "volcano", "peak"),
    "swamp": ("swamp", "marsh", "wetland", "bog"),
    "jungle": ("jungle",),
    "forest": ("forest", "fir", "tree", "wood"),
    "hills": ("hill",),
    "desert": ("desert", "sand", "dune"),
    "barren": ("tundra", "barren", "badland", "rock", "dust"),
    "settled": ("field", "farm", "soil"),
    "grasslands": ("grass", "bush", "steppe"),
    "clear": ("plain", "clear", "empty", "coast"),
}
_SETTLEMENTS = ("city", "large-town", "town", "village", "thorp")  # the largest first
_BUILDINGS = ("castle", "keep", "tower", "house", "shrine", "temple", "ruin", "pyramid", "cave", "mine")
_COLOUR = re.compile(r"(?:light-|dark-|blue-)?(?:green|grey|gray|blue|white|black|brown|yellow|red|soil)")


def recognises(source: Source) -> bool:
    lines = [line for line in source.lines if line.strip() and not _STYLE.match(line.strip())]
    hexes = sum(read_hex_line(line) is not None for line in lines)
    return Path(source.name).suffix.lower() in _SUFFIXES and hexes > len(lines) / 2


def convert(source: Source, losses: ConversionLosses) -> Fields:
    hexes, paths = _read(source, losses)
    if not hexes:
        raise import_error(source.span(), "this map has no hexes", "add lines such as `0101 forest`")
    points = [*hexes, *(point for each in paths for point in each.points)]
    # An even shift keeps each column on its own side of the stagger.
    across, down = (-min(0, *axis) for axis in zip(*points, strict=True))
    across += across % 2
    if across or down:
        losses.note(f"every hex is moved {across} columns east and {down} rows south, as none may be below 00")

    def label(point: HexPosition) -> str:
        return hex_label((point[0] + across, point[1] + down))

    town = min(hexes.values(), key=_size)
    if _size(town) == len(_SETTLEMENTS):
        losses.note("it has no settlement, so the town is put in its first hex")
    ids, lines, sites = IdAllocator(TOWN, WILDERNESS), list[str](), dict[str, Fields]()
    for point, each in hexes.items():
        words = [label(point), _terrain(each, losses)]
        kind = next((word for word in each.words if word in _SETTLEMENTS or word.startswith(_BUILDINGS)), "")
        if each is town:
            words.append(TOWN)
        elif kind:
            words.append(site := ids.claim(slug(each.label), slug(f"{kind} {label(point)}")))
            services = ["inn", "shop", "temple"][: len(_SETTLEMENTS) - _size(each)]
            sites[site] = Fields(None, name=each.label or title_from_id(kind.replace("-", "_")), services=services)
        elif each.label:
            words.append(f'"{each.label}"')
        lines.append(" ".join(words))
    lines += [f"{'-'.join(map(label, each.points))} {each.words[0]}" for each in paths]
    losses.note("Text Mapper has no scale, so a hex is taken to be 6 miles")
    return Fields(
        source.span(),
        format=1,
        name=title_from_id(slug(Path(source.name).stem)) or "Wilderness",
        town=Fields(None, name=town.label),
        wilderness=Fields(None, scale="6 miles", map="".join(f"{line}\n" for line in lines)),
        sites=sites,
    )


def _read(source: Source, losses: ConversionLosses) -> tuple[dict[HexPosition, HexLine], list[HexLine]]:
    """A hex may be given on several lines, which are drawn over each other."""
    hexes, paths = dict[HexPosition, HexLine](), list[HexLine]()
    for number, text in enumerate(source.lines, 1):
        line, place = read_hex_line(text), f"line {number}"
        if line is None:
            if text.strip() and not _STYLE.match(text.strip()):
                losses.note("these are neither hexes nor paths, and are left out", place, source.span(number))
            continue
        line = replace(line, words=[word.lower() for word in line.words])
        if line.depth:
            losses.note("only the top layer of the map is carried", place, source.span(number))
        elif len(line.points) == 1:
            earlier = hexes.get(line.points[0], replace(line, words=[]))
            hexes[line.points[0]] = replace(line, words=earlier.words + line.words, label=earlier.label or line.label)
        elif line.words and line.words[0] in get_args(TrackKind):
            paths.append(line)
        else:
            losses.note("only roads, trails and rivers are carried among paths", place, source.span(number))
    return hexes, paths


def _size(line: HexLine) -> int:
    """0 is the largest."""
    return next((size for size, kind in enumerate(_SETTLEMENTS) if kind in line.words), len(_SETTLEMENTS))


def _terrain(line: HexLine, losses: ConversionLosses) -> str:
    for terrain, starts in _TERRAINS.items():
        if any(part.startswith(starts) for word in line.words for part in word.split("-")):
            return terrain
    for word in line.words:
        if not (word in _SETTLEMENTS or word.startswith(_BUILDINGS) or _COLOUR.fullmatch(word)):
            losses.note("these are no kind of terrain that Tenfoot knows, so their hexes are clear", word)
    return "clear"
