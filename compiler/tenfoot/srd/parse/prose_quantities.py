"""Extracts quantities and their units from prose, whatever the wording."""

import re
from collections.abc import Iterator

_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_NUMBER_WORDS = {word: str(number) for number, word in enumerate(_WORDS, 1)}
_NUMBER_WORDS |= {"once": "1", "single": "1", "twice": "2", "double": "2", "doubled": "2", "doubles": "2", "both": "2"}
_AMOUNT = r"\d*d\d+(?:[+-]\d+(?![d\d]))?(?:x\d+)?|\d+\+\d+|\d+"
_QUANTITY = re.compile(rf"(?<![\w-])\d+-in-\d+|\d+%|{_AMOUNT}")
_TIME = re.compile(
    rf"({_AMOUNT}|\b(?:an?|per|each|every|next|that))(?: (?:full|more|rounds or))? ?"
    r"(round|turn|hour|day|week|month|year)"
)
_IN_TURNS_OR_DAYS = {"hour": (6, "turn"), "week": (7, "day"), "month": (30, "day"), "year": (365, "day")}


def quantities_in(text: str) -> set[str]:
    """Such as `2d6`, `3 round`, `3 hp`, `60 feet`, `±2` and `2-in-6`. Each number is also included without a unit."""
    text = re.sub(
        r"[a-z]+", lambda word: _NUMBER_WORDS.get(word[0], word[0]), text.lower().replace("–", "-").replace("−", "-")
    )
    text = re.sub(r"(?<=\d),(?=\d{3})", "", text)
    text = re.sub(r"(\dd\d+) ?([+]) ?(?=\d)", r"\1\2", text)
    text = re.sub(r"(\dd\d+(?:\+\d+)?) ?[×x] ?(?=\d)", r"\1x", text)
    return {*_QUANTITY.findall(text), *_with_units(text), *_durations(text)}


def _with_units(text: str) -> Iterator[str]:
    yield from (
        f"{amount} hp" for amount in re.findall(r"(\d+)(?: or more| more| extra)? ?(?:hp|hit point|damage|point)", text)
    )
    yield from re.findall(r"(\d+)%", text)
    yield from (f"{feet} feet" for feet in re.findall(r"(\d+) ?(?:[’']|feet)", text))
    yield from (f"{int(yards) * 3} feet" for yards in re.findall(r"(\d+) yards", text))
    yield from (f"{int(feet) * 2} feet" for feet in re.findall(r"(\d+)[’'] radius", text))
    yield from (f"±{amount}" for amount in re.findall(r"(?<![\w’])[+-](\d+)", text))
    yield from (f"{high or 1}-in-6" for high in re.findall(r"on (?:a |a roll of )?1(?:-(\d))?\b", text))
    yield from (f"1d{high}" for high in re.findall(r"\b1-(\d)\b", text))


def _durations(text: str) -> Iterator[str]:
    for amount, unit in _TIME.findall(text):
        count = "1" if amount.isalpha() else amount
        yield f"{count} {unit}"
        if unit in _IN_TURNS_OR_DAYS and count.isdigit():
            times, smaller = _IN_TURNS_OR_DAYS[unit]
            yield "1 day" if (count, unit) == ("24", "hour") else f"{int(count) * times} {smaller}"
