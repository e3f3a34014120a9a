"""A book's building blocks. They hold plain text, which each template escapes for its own format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

_MARKER = r"(?:[-*+•]|\d{1,3}[.)]) "
_LIST = re.compile(rf"(?m)((?:^ *{_MARKER}.*\n(?:^ +(?!{_MARKER})\S.*\n)*)+)")
LIST_ITEM = re.compile(rf" *{_MARKER}")
_BREAK = re.compile(r"\n\s*\n|(?<=[.!?:”\"])\s*\n")


@dataclass(frozen=True)
class Bullet:
    """One item of a bulleted list."""

    label: str
    text: str = ""
    stats: Sequence[str] = ()
    children: Sequence["Bullet"] = ()
    inline: bool = False  # the children are short enough to share this bullet's line


@dataclass(frozen=True)
class Table:
    headers: Sequence[str]
    rows: Sequence[Sequence[str | Bullet]]
    numeric_columns: int = 0  # counted from the right
    total: Sequence[str] = ()


@dataclass(frozen=True)
class Section:
    title: str
    label: str = ""  # a room's number
    prose: Sequence[str] = ()
    stats: str = ""
    bullets: Sequence[Bullet] = ()
    table: Table | None = None
    map: str = ""  # the stem of its file
    sections: Sequence["Section"] = ()
    kind: str = ""  # a CSS class
    read_aloud: Sequence[str] = ()
    anchor: str = ""  # what links to it name


def paragraphs(*texts: str) -> list[str]:
    """Splits at line breaks, except within a sentence. A list is one paragraph, with a line for each item."""
    found = []
    for text in texts:
        for index, part in enumerate(_LIST.split(text + "\n")):
            if index % 2:
                found.append(dedent(re.sub(rf"\n +(?! |{_MARKER})", " ", part)).replace("•", "-"))
            else:
                found += [" ".join(each.split()) for each in _BREAK.split(part) if each.strip()]
    return found
