"""Numbers as modules print them: `1,200`, `2d4`, `1d6x100`, `2-8`, `fourteen`, `half a dozen`."""

import re

from tenfoot.syntax.dice_ranges import dice_for_range
from tenfoot_engine.model.dice import Dice

_BELOW_TWENTY = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ADDED = {word: n for n, word in enumerate(_BELOW_TWENTY.split(), 1)} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
_MULTIPLIED = {"dozen": 12, "score": 20, "hundred": 100}

_SMALL = rf"(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_ADDED)})"
_LARGE = r"(?:dozen|score|hundred|thousand)"
_WORDS = (
    rf"(?:half[- ]a[- ]dozen|a half[- ]dozen|(?:(?:{_SMALL}|a) )?{_LARGE}(?: (?:and )?{_SMALL}| {_LARGE})*|{_SMALL})"
)
# Loose on purpose: anything resembling dice goes to the dice parser, which gives better error messages.
_FIGURE = r"\d(?:\d|[,.](?=\d{3})|\.(?=\d))*"
_ROLL = rf"(?:{_FIGURE}(?:d[\d%]*(?![a-wyz]))?|d[\d%]+)"
_FIGURES = rf"(?:\(\s*{_ROLL}\s*[-+−–]\s*\d+\s*\)|{_ROLL})(?:(?:\s*[-+−–x×*]\s*| to ){_ROLL})*"

NUMBER = rf"(?:{_FIGURES}|{_WORDS}(?![\w-]))"

_RANGE = re.compile(r"(\d[\d,]*) ?(?:[-−–]|to) ?(\d[\d,]*)(?: ?[x×*] ?(\d[\d,]*))?")


def amount(text: str) -> Dice:
    """Parse what `NUMBER` matched. Raises ValueError, with a suggested fix."""
    text = text.lower()
    if bounds := _RANGE.fullmatch(text):
        low, high, times = (int((each or "1").replace(",", "")) for each in bounds.groups())
        return dice_for_range(low * times, high * times)
    if re.fullmatch(_WORDS, text):
        return Dice.fixed(_in_words(re.split("[- ]", text)))
    return Dice.parse(text)


def is_exactly(text: str, number: int) -> bool:
    try:
        return amount(text) == Dice.fixed(number)
    except ValueError:
        return False


def _in_words(words: list[str]) -> int:
    thousands = rest = 0
    for word in words:
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word in _MULTIPLIED:
            rest = (rest or 1) * _MULTIPLIED[word]
        else:
            rest += _ADDED.get(word, 0)
    return (thousands + rest) // (2 if "half" in words else 1)
