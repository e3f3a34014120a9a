"""Stat blocks written on one line: `AC 6 [13], HD 1 (4hp), Att 1 × weapon (1d6), ...`."""

import re
from dataclasses import replace

from tenfoot.rulebook.pages import Row, Text

LABELS = {
    "AC": "Armour Class",
    "HD": "Hit Dice",
    "Att": "Attacks",
    "THAC0": "THAC0",
    "MV": "Movement",
    "SV": "Saving Throws",
    "ML": "Morale",
    "AL": "Alignment",
    "XP": "XP",
    "NA": "Number Appearing",
    "TT": "Treasure Type",
}
_LABEL = re.compile(rf"(?:^|(?<=[,;:] )|(?<=\*\* ))(?:\*\*)?({'|'.join(LABELS)})(?:\*\*)? ")


def is_one_line(text: Text) -> bool:
    return "**AC** " in text.markdown and "**HD** " in text.markdown


def split_line(text: Text) -> Row:
    """The cells, under the labels that a table would give them."""
    labels = list(_LABEL.finditer(text.markdown))
    cells = {}
    for label, end in zip(labels, [*(label.start() for label in labels[1:]), None], strict=True):
        figure = text.markdown[label.end() : end].partition(". ")[0].rstrip(" ,;.")
        span = replace(text.span, column=text.span.column + label.end(), width=len(figure))
        cells[LABELS[label[1]]] = Text(figure, span)
    return cells
