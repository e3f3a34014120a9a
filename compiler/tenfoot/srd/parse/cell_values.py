"""Parsers for single table cells. On bad input, each raises ValueError with an example of the expected format."""

import re
from collections.abc import Iterable

from tenfoot.syntax.dice_ranges import dice_for_range
from tenfoot_engine.model.dice import Dice

DASHES = ("-", "–", "—")
SAVE_LETTERS = "DWPBS"
ARMOUR_PAIR = r"(-?\d+) \[([-+]?\d+)\]"
DICE = r"\d+d\d+(?: ?[-+] ?\d+)?"
PAIR_SUM = 19  # descending and ascending AC (or THAC0 and attack bonus) always add up to this


def require_match(pattern: str, text: str, example: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text.strip(), re.IGNORECASE)
    if not found:
        raise ValueError(f"write it like `{example}`")
    return found


def parse_number(text: str) -> int:
    return int(require_match(r"[-+]?\d[\d,]{0,12}", text, "1,200")[0].replace(",", ""))


def parse_dice_or_range(text: str) -> Dice:
    """Dice, or the range that older books print for them."""
    bounds = re.fullmatch(r"(\d+) ?- ?(\d+)", text)
    return dice_for_range(int(bounds[1]), int(bounds[2])) if bounds else Dice.parse(text)


def parse_number_or_zero(text: str) -> int:
    return 0 if text in (*DASHES, "None", "Free", "") else parse_number(text.removesuffix("%"))


def parse_number_range(text: str) -> tuple[int, int]:
    """`3`, or `4–5`. On percentile dice, 00 is 100."""
    found = require_match(r"(\d+)(?:\s*[-–]\s*(\d+))?", text, "4–5")
    low, high = (100 if part == "00" else int(part) for part in (found[1], found[2] or found[1]))
    return low, high


def count_faces(text: str) -> int:
    """How many die results a row of a random table covers."""
    if not text:
        return 0
    low, high = parse_number_range(text)
    return high - low + 1


def parse_movement_rates(text: str) -> tuple[int, int]:
    """The base movement rate and the encounter rate."""
    found = require_match(r"(\d+)[’'] \((\d+)[’']\)", text, "120’ (40’)")
    return int(found[1]), int(found[2])


def parse_yes_no(text: str) -> bool:
    return require_match("yes|no", text, "Yes")[0].lower() == "yes"


def require_search(pattern: str, text: str, example: str) -> str:
    """The first match of `pattern` anywhere in `text`."""
    found = re.search(pattern, text)
    if not found:
        raise ValueError(f"it should give a figure like `{example}`")
    return found[0]


def parse_upper_bound(text: str) -> int | None:
    """The upper bound of a range: `NH`, `Up to 1`, `1+ to 2`, `3–5`, `2 or less` or `22 or more` (None)."""
    if text == "NH":
        return 0
    found = require_match(r"(?:.*\D)?(\d+)\+?(?: or (more|less))?", text, "3–5")
    return None if found[2] == "more" else int(found[1])


def parse_bracketed_pair(text: str) -> tuple[int, int]:
    """A descending value and its ascending equivalent, as in `17 [+2]`."""
    found = require_match(ARMOUR_PAIR, text, "17 [+2]")
    return int(found[1]), int(found[2])


def format_saves(figures: Iterable[int]) -> str:
    return " ".join(f"{letter}{figure}" for letter, figure in zip(SAVE_LETTERS, figures, strict=False))
