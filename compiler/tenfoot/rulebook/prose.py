"""Ties the figures in an override to the page that it encodes, however that page is worded."""

import re
from collections.abc import Iterable

from tenfoot.diagnostics.findings import Span
from tenfoot.rulebook.edition import Edition
from tenfoot.rulebook.pages import Text

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_SPELT = {word: str(number) for number, word in enumerate(_WORDS, 1)}
_SPELT |= {"once": "1", "single": "1", "twice": "2", "double": "2", "doubled": "2", "doubles": "2", "both": "2"}
_FIGURE = re.compile(r"\d*d\d+(?: ?[+-] ?\d+(?![d\d]))?|\d+-in-\d+|\d+\+\d+|\d+(?:,\d{3})*%?|[a-z]+")


def figures_in(text: str) -> set[str]:
    """Dice, chances and numbers, without signs, spaces or commas."""
    found = (re.sub("[ ,]", "", figure) for figure in _FIGURE.findall(text.lower().replace("–", "-")))
    return {_SPELT.get(figure, figure) for figure in found if not figure.isalpha() or figure in _SPELT}


def check_stand_in(edition: Edition, figures: Iterable[str], text: str, override: Span, heading: Text) -> None:
    printed = figures_in(text)
    for figure in dict.fromkeys(figures):
        if not figures_in(figure) <= printed:
            message = f"{heading} does not say {figure}, as {override.source.name}:{override.line} has it"
            edition.findings.error("stale-override", heading.span, message, "make the override and the page agree")
