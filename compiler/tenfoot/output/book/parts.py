"""What a book is made of. All of it is plain text, which each template escapes in its own way."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

from tenfoot.output.maps.sheet_list import Leaf

_MARKER = r"(?:[-*+•]|\d{1,3}[.)]) "
_LIST = re.compile(rf"(?m)((?:^ *{_MARKER}.*\n(?:^ +(?!{_MARKER})\S.*\n)*)+)")
LIST_ITEM = re.compile(rf" *{_MARKER}")
_BREAK = re.compile(r"\n\s*\n|(?<=[.!?:”\"])\s*\n")


@dataclass(frozen=True)
class Point:
    """One bullet."""

    lead: str
    text: str = ""
    stats: Sequence[str] = ()
    under: Sequence["Point"] = ()
    run_in: bool = False  # those under it are short enough to share its line


@dataclass(frozen=True)
class Table:
    heads: Sequence[str]
    rows: Sequence[Sequence[str | Point]]
    figures: int = 0  # how many columns on the right are figures
    total: Sequence[str] = ()


@dataclass(frozen=True)
class Section:
    title: str
    label: str = ""  # a room's number
    prose: Sequence[str] = ()
    stats: str = ""
    points: Sequence[Point] = ()
    table: Table | None = None
    map: Leaf | None = None
    sections: Sequence["Section"] = ()
    kind: str = ""  # for the stylesheet


def paragraphs(*texts: str) -> list[str]:
    """A line's end parts two, unless it falls within a sentence. A list is one, and keeps a line for each item."""
    found = []
    for text in texts:
        for index, part in enumerate(_LIST.split(text + "\n")):
            if index % 2:
                found.append(dedent(re.sub(rf"\n +(?! |{_MARKER})", " ", part)).replace("•", "-"))
            else:
                found += [" ".join(each.split()) for each in _BREAK.split(part) if each.strip()]
    return found
