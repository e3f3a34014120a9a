"""Parsers for the cells of a stat block. A list holds one figure for all variants, or one for each."""

import re
from dataclasses import dataclass

from tenfoot.rulebook.figures import ARMOUR_PAIR, SAVE_LETTERS, matched, number
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import HitDice, Movement

HIT_DIE = 8
MOST_VARIANTS = 40


@dataclass(frozen=True)
class Build:
    """One variant's Hit Dice, the hit points that they roll, and the average that is printed."""

    hit_dice: HitDice
    hp: Dice
    printed_hp: int


def builds(text: str) -> list[Build]:
    example = "6+1** (28hp)"
    if fixed := re.fullmatch(r"(\d+) ?hp", text):
        return [Build(HitDice(0), Dice.fixed(int(fixed[1])), int(fixed[1]))]
    dice, stars, hp, each = matched(r"(.+?)(\**) \(([\d /]+)hp( per HD)?\)", text, example).groups()
    printed = [number(figure) for figure in hp.split("/")]
    if dice in ("½", "1/2"):
        return [Build(HitDice(0, 0, len(stars)), Dice(1, HIT_DIE // 2), printed[0])]
    found = matched(r"(\d{1,3})([-+]\d+)?|(\d{1,3}) to (\d{1,3})|\d{1,3}(?: / \d{1,3})+", dice, example)
    if found[3]:
        counts = list(range(int(found[3]), int(found[4]) + 1))
    else:
        counts = [int(found[1])] if found[1] else [number(figure) for figure in dice.split("/")]
    modifier = int(found[2] or 0)
    if each:
        return [Build(HitDice(n, 0, len(stars)), Dice.fixed(n * printed[0]), n * printed[0]) for n in counts]
    if len(printed) != len(counts) or not 0 < len(counts) <= MOST_VARIANTS or 0 in counts:
        raise ValueError("give average hit points for each number of Hit Dice")
    return [
        Build(HitDice(count, modifier, len(stars)), Dice(count, HIT_DIE, modifier), average)
        for count, average in zip(counts, printed, strict=True)
    ]


def average_hp(build: Build) -> int:
    count = build.hit_dice.count
    return int(Dice(count, HIT_DIE, build.hit_dice.modifier).mean if count else build.hp.mean)


def printed_dice(dice: HitDice, *, under_one: str) -> str:
    """Such as `HD 6+1**`."""
    modifier = f"{dice.modifier:+}" if dice.modifier else ""
    return f"HD {dice.count or under_one}{modifier}{'*' * dice.specials}"


def pairs(text: str) -> list[tuple[int, int]]:
    found = [(int(descending), int(ascending)) for descending, ascending in re.findall(ARMOUR_PAIR, text)]
    if not found:
        raise ValueError("write it like `6 [13]`")
    return found


def armour_classes(text: str) -> list[tuple[int, int]]:
    return [] if text == "No hit roll required" else pairs(text)


def movement(text: str) -> tuple[Movement, ...]:
    modes = (matched(r"(\d+)[’'] \((\d+)[’']\) ?([a-z ]*)", part, "120’ (40’) flying") for part in text.split("/"))
    return tuple(Movement(int(mode[1]), int(mode[2]), mode[3]) for mode in modes)


@dataclass(frozen=True)
class Saves:
    printed: list[int]  # empty where the block only points at a table
    save_as: list[str]  # `NH`, `6` or `Cleric 1`; empty for each variant's own Hit Dice


def saves(text: str) -> Saves:
    if text == "By HD":
        return Saves([], [])
    figures = " ".join(rf"{letter}(\d+)" for letter in SAVE_LETTERS)
    *printed, save_as = matched(rf"(?:{figures}|See main entry) \((.+)\)", text, "D12 W13 P14 B15 S16 (2)").groups()
    save_as = re.sub(r"\bF(?=\d)", "Fighter ", save_as)
    if levels := re.fullmatch(r"(\D*)(\d{1,2}) to \D*(\d{1,2})", save_as):
        each = [f"{levels[1]}{level}" for level in range(int(levels[2]), int(levels[3]) + 1)]
    else:
        each = [matched(r"NH|(?:[a-z-]+ )?\d+", part, "(Fighter 2)")[0] for part in save_as.split("/")]
    return Saves([int(figure) for figure in printed if figure], each)


def morale(text: str) -> tuple[int | None, dict[str, int]]:
    if text == "Varies":
        return None, {}
    if text.isdecimal() and not 2 <= int(text) <= 12:
        raise ValueError("morale runs from 2 to 12")
    found = matched(r"([2-9]|1[0-2])(?: \((\d+) (.+)\))?", text, "7 (9 with king)")
    return int(found[1]), {found[3]: int(found[2])} if found[2] else {}


def alignments(text: str) -> tuple[str, ...]:
    """The usual one first."""
    every = ("lawful", "neutral", "chaotic")
    one = f"(?:{'|'.join(every)})"
    matched(rf"any(, usually {one})?|{one}( or {one})*", text, "Lawful or Neutral")
    named = re.findall(one, text.lower())
    return tuple(dict.fromkeys([*named, *every] if text.lower().startswith("any") else named))


def xp(text: str) -> tuple[list[int], dict[str, tuple[int, ...]]]:
    """The monster's, and its leaders'."""
    found = matched(r"([\d, /]+?),?(?: \((?:\d+ if [a-z ]+|(.+))\),?)?", text, "5 (bodyguard: 20, king: 35)")
    leaders = (matched(r"([a-z ]+): ([\d,/]+)", note, "(king: 35)") for note in (found[2] or "").split(", ") if note)
    return (
        [number(figure) for figure in found[1].split("/")],
        {leader[1]: tuple(number(figure) for figure in leader[2].split("/")) for leader in leaders},
    )


def appearing(text: str) -> tuple[Dice | None, Dice | None]:
    """In a dungeon, and in a lair."""
    parts = matched(r"(.+) \((.+)\)", text, "2d4 (6d10)").groups()
    in_dungeon, in_lair = (None if part in ("0", "see below") else Dice.parse(part) for part in parts)
    return in_dungeon, in_lair


@dataclass(frozen=True)
class Treasure:
    letters: list[str]
    lair_letters: list[str]  # those in brackets
    extra: int
    other: str


def treasure(text: str) -> Treasure:
    own, bracketed = matched(r"([^()]+?)(?: \((.+)\))?", text, "R (C)").groups()
    letters, extra, other = [], 0, ""
    for term in own.split(" + "):
        if found := re.fullmatch(r"([A-Z])(?: [×x] (\d{1,2}))?", term):
            letters += [found[1].lower()] * int(found[2] or 1)
        elif found := re.fullmatch(r"([\d,]+)gp", term):
            extra = number(found[1])
        elif term != "None":
            other = matched(r"[a-z]{2,}", term, "E + 5,000gp")[0]
    if bracketed and len(bracketed) > 1:
        return Treasure(letters, [], extra, bracketed)
    return Treasure(letters, [bracketed.lower()] if bracketed else [], extra, other)
