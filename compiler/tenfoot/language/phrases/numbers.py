"""Numbers as modules print them: `1,200`, `2d4`, `1d6x100`, `2-8`, `fourteen`, `half a dozen`."""

import re
from functools import lru_cache

from tenfoot.syntax.dice_ranges import dice_for_range
from tenfoot_engine.model.dice import Dice

_BELOW_TWENTY = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMBER_WORDS = {word: n for n, word in enumerate(_BELOW_TWENTY.split(), 1)} | {
    word: n * 10 for n, word in enumerate(_TENS.split(), 2)
}
_MULTIPLIER_WORDS = {"dozen": 12, "score": 20, "hundred": 100}

_SMALL = rf"(?:(?:{_TENS.replace(' ', '|')})[- ])?(?:{'|'.join(_NUMBER_WORDS)})"
_LARGE = r"(?:dozen|score|hundred|thousand)"
_WORDS = (
    rf"(?:half[- ]a[- ]dozen|a half[- ]dozen|(?:(?:{_SMALL}|a) )?{_LARGE}(?: (?:and )?{_SMALL}| {_LARGE})*|{_SMALL})"
)
# Loose on purpose: anything resembling dice goes to the dice parser, which gives better error messages.
_DIGITS = r"\d(?:\d|[,.](?=\d{3})|\.(?=\d))*"
_ROLL = rf"(?:{_DIGITS}(?:d[\d%]*(?![a-wyz]))?|d[\d%]+)"
_NUMERIC_EXPRESSION = rf"(?:\(\s*{_ROLL}\s*[-+−–]\s*\d+\s*\)|{_ROLL})(?:(?:\s*[-+−–x×*]\s*| to ){_ROLL})*"

_OR_IN_WORDS = rf"|{_WORDS}(?![\w-])"

NUMBER = rf"(?:{_NUMERIC_EXPRESSION}{_OR_IN_WORDS})"

_NUMBER_WORD = re.compile(rf"(?:{'|'.join(_NUMBER_WORDS)}|{_LARGE})\b", re.IGNORECASE)
_RANGE = re.compile(r"(\d[\d,]*) ?(?:[-−–]|to) ?(\d[\d,]*)(?: ?[x×*] ?(\d[\d,]*))?")


class NumberPattern:
    """A pattern that has `NUMBER` in it, and ignores case. Numbers in words are slow to compile, and seldom needed."""

    def __init__(self, pattern: str) -> None:
        self._whole, self._without_words = pattern, pattern.replace(_OR_IN_WORDS, "")

    def fitted_to(self, text: str) -> re.Pattern[str]:
        return re.compile(self._whole if _has_number_word(text) else self._without_words, re.IGNORECASE)

    def match(self, text: str) -> re.Match[str] | None:
        return self.fitted_to(text).match(text)


@lru_cache(maxsize=256)
def _has_number_word(text: str) -> bool:
    return _NUMBER_WORD.search(text) is not None


def parse_amount(text: str) -> Dice:
    """Parse what `NUMBER` matched. Raises ValueError, with a suggested fix."""
    text = text.lower()
    if bounds := _RANGE.fullmatch(text):
        low, high, times = (int((each or "1").replace(",", "")) for each in bounds.groups())
        return dice_for_range(low * times, high * times)
    if _has_number_word(text) and re.fullmatch(_WORDS, text):
        return Dice.fixed(_parse_number_words(re.split("[- ]", text)))
    return Dice.parse(text)


def is_exactly(text: str, number: int) -> bool:
    try:
        return parse_amount(text) == Dice.fixed(number)
    except ValueError:
        return False


def _parse_number_words(words: list[str]) -> int:
    thousands = rest = 0
    for word in words:
        if word == "thousand":
            thousands, rest = (rest or 1) * 1000, 0
        elif word in _MULTIPLIER_WORDS:
            rest = (rest or 1) * _MULTIPLIER_WORDS[word]
        else:
            rest += _NUMBER_WORDS.get(word, 0)
    return (thousands + rest) // (2 if "half" in words else 1)
