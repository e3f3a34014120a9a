"""Parsers for the cells of a stat block. A returned list has one value for all variants, or one for each."""

import re

from tenfoot.srd.parse.cell_values import ARMOUR_PAIR, SAVE_LETTERS, parse_dice_or_range, parse_number, require_match
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import HitDice, Movement
from tenfoot_engine.model.record import record

HIT_DIE = 8
MAX_VARIANTS = 40

_FEET = r"(?:'|\"| ?ft\b\.?| feet)"
_MODE = re.compile(
    rf"(?P<mark>[ ,;/]*(?:or )?)(?P<open>\((?=[a-z]))?(?P<before>[a-z]+(?=:? ))?:? ?"
    rf"(?:(?P<base>\d+)(?P<unit>{_FEET})?)?(?: ?\((?P<round>\d+){_FEET}?\))?"
    r"(?(before)|(?P<after>(?: [a-z]+)+(?=$| ?[,;/]))?)(?(open)\))"
)
_MODES = {"fly": "flying", "swim": "swimming", "burrow": "burrowing", "climb": "climbing", "walk": "", "walking": ""}
_MARKS = {"/": "flying", "//": "swimming"}  # before a rate in inches
_MAX_INCHES = 24  # with no unit, a rate above this is in feet
_ALIGNMENTS = {"lawful": "l|law|lawful", "neutral": "n|neutral|neutrality", "chaotic": "c|chaos|chaotic"}
_NONE = ("none", "nil", "-", "n/a", "no", "0")
# Labyrinth Lord's hoard classes, and the treasure types that they renumber.
_NUMERALS = "I II III IV V VI VII VIII IX X XI XII XIII XIV XV XVI XVII XVIII XIX XX XXI XXII"
_HOARD_CLASSES = dict(zip(_NUMERALS.split(), "PQRSTUVONMLKJIHGFEDCBA", strict=True))


@record
class HitDiceVariant:
    """One variant's Hit Dice, hit point dice and printed average hit points."""

    hit_dice: HitDice
    hp: Dice
    printed_hp: int


def parse_hit_dice(text: str) -> list[HitDiceVariant]:
    """`printed_hp` is 0 if no average is printed."""
    example = "6+1** (28hp)"
    if points := re.fullmatch(r"(\d+(?:[-d]\d+)?) ?(?:hp|hit points?)(\**)|(1d[2-6])(\**)", text, re.IGNORECASE):
        rolled = parse_dice_or_range(points[1] or points[3])
        return [
            HitDiceVariant(
                HitDice(0, 0, len(points[2] or points[4] or "")), rolled, 0 if rolled.count else rolled.lowest
            )
        ]
    pattern = r"([^(]+?) ?(\**)(?: \((?:hp:? )?([\d /]+?)(?: ?hp)?( per HD)?\))?"
    dice, stars, hp, each = require_match(pattern, text, example).groups("")
    dice, hp = re.sub(r"d8\b| (?=[-+])|(?<=[-+]) ", "", dice), hp or "0"
    printed = [parse_number(figure) for figure in hp.split("/")]
    if dice in ("½", "1/2"):
        return [HitDiceVariant(HitDice(0, 0, len(stars)), Dice(1, HIT_DIE // 2), printed[0])]
    found = require_match(r"(\d{1,3})([-+]\d+)?|(\d{1,3}) to (\d{1,3})|\d{1,3}(?: / \d{1,3})+", dice, example)
    if found[3]:
        counts = list(range(int(found[3]), int(found[4]) + 1))
    else:
        counts = [int(found[1])] if found[1] else [parse_number(figure) for figure in dice.split("/")]
    modifier = int(found[2] or 0)
    if each:
        return [HitDiceVariant(HitDice(n, 0, len(stars)), Dice.fixed(n * printed[0]), n * printed[0]) for n in counts]
    if len(printed) != len(counts) or not 0 < len(counts) <= MAX_VARIANTS or 0 in counts:
        raise ValueError("give average hit points for each number of Hit Dice")
    return [
        HitDiceVariant(HitDice(count, modifier, len(stars)), Dice(count, HIT_DIE, modifier), average)
        for count, average in zip(counts, printed, strict=True)
    ]


def average_hp(build: HitDiceVariant) -> int:
    count = build.hit_dice.count
    return int(Dice(count, HIT_DIE, build.hit_dice.modifier).mean if count else build.hp.mean)


def format_hit_dice(dice: HitDice, *, under_one: str) -> str:
    """Such as `HD 6+1**`."""
    modifier = f"{dice.modifier:+}" if dice.modifier else ""
    return f"HD {dice.count or under_one}{modifier}{'*' * dice.specials}"


def parse_bracketed_pairs(text: str) -> list[tuple[int, int]]:
    found = [(int(descending), int(ascending)) for descending, ascending in re.findall(ARMOUR_PAIR, text)]
    if not found:
        raise ValueError("write it like `6 [13]`")
    return found


def parse_armour_classes(text: str) -> list[tuple[int, int]]:
    return [] if text.lower() == "no hit roll required" else parse_bracketed_pairs(text)


def parse_movement(text: str, paces: int = 3, *, by_round: bool = False) -> tuple[Movement, ...]:
    """`paces` is the ratio of the base rate to the encounter rate.

    With `by_round`, each number is feet per round, as in Basic Fantasy. One inch is ten feet.
    """
    text, modes, position = text.lower().replace("’", "'"), [], 0
    while position < len(text):
        found = _MODE.match(text, position)
        if not found or not (found["base"] or found["round"]):
            raise ValueError("write it like `120’ (40’) flying`")
        position, mode = found.end(), (found["before"] or found["after"] or "").strip()
        base, in_round = int(found["base"] or 0), int(found["round"] or 0)
        inches = found["unit"] == '"' or (not found["unit"] and not in_round and base <= _MAX_INCHES)
        if inches:
            base, in_round = base * 10, in_round * 10
            mode = mode or _MARKS.get(found["mark"].strip(), "")
        elif by_round and base:  # the bracketed number is the turning distance
            base, in_round = base * paces, base
        modes.append(Movement(base or in_round * paces, in_round or base // paces, _MODES.get(mode, mode)))
    if not modes:
        raise ValueError("write it like `120’ (40’)`")
    return tuple(modes)


@record
class ParsedSaves:
    printed: list[int]  # empty if the block only refers to a table
    save_as: list[str]  # `NH`, `6` or `Cleric 1`; empty means each variant's own Hit Dice


def parse_saves(text: str) -> ParsedSaves:
    if text.lower() == "by hd":
        return ParsedSaves([], [])
    figures = ",? ?".join(rf"{letter} ?(\d+)" for letter in SAVE_LETTERS)
    pattern = rf"(?:{figures}|See main entry)?,? ?(?:\((.+)\)|(?:as )?([^()]+))?"
    *printed, bracketed, bare = require_match(pattern, text, "D12 W13 P14 B15 S16 (2)").groups()
    save_as = re.sub(r"\bF(?=\d)", "Fighter ", (bracketed or bare or "").replace(":", ""))
    if levels := re.fullmatch(r"(\D*)(\d{1,2}) to \D*(\d{1,2})", save_as):
        each = [f"{levels[1]}{level}" for level in range(int(levels[2]), int(levels[3]) + 1)]
    else:
        each = [_parse_save_as(part) for part in save_as.split("/") if part]
    return ParsedSaves([int(figure) for figure in printed if figure], each)


def _parse_save_as(text: str) -> str:
    if re.fullmatch(r"n[hm]|normal (?:hu)?man|(?:f|fighter)? ?0(?:[- ]level)?(?: (?:hu)?man)?", text.strip(), re.I):
        return "NH"
    found = require_match(r"(?:([a-z-]+) ?)?(\d+)", text, "(Fighter 2)")
    return f"{found[1]} {found[2]}" if found[1] else found[2]


def parse_morale(text: str) -> tuple[int | None, dict[str, int]]:
    if text.lower() in ("varies", "n/a", "-"):
        return None, {}
    if text.isdecimal() and not 2 <= int(text) <= 12:
        raise ValueError("morale runs from 2 to 12")
    found = require_match(r"([2-9]|1[0-2])(?: \((\d+) (.+)\))?", text, "7 (9 with king)")
    return int(found[1]), {found[3]: int(found[2])} if found[2] else {}


def parse_alignments(text: str) -> tuple[str, ...]:
    """The usual one first."""
    one = f"(?:{'|'.join(_ALIGNMENTS.values())})"
    found = require_match(
        rf"(any|varies|variable)(?:,? \(?usually {one}\)?)?|{one}(?:(?:,? or | ?[/,] ?){one})*",
        text,
        "Lawful or Neutral",
    )
    words = re.findall(r"[a-z]+", text.lower())
    named = [name for word in words for name, spellings in _ALIGNMENTS.items() if re.fullmatch(spellings, word)]
    return tuple(dict.fromkeys([*named, *_ALIGNMENTS] if found[1] else named))


def parse_xp(text: str) -> tuple[list[int], dict[str, tuple[int, ...]]]:
    """The monster's XP, and its leaders' XP by role."""
    found = require_match(
        r"([\d, /]+?)(?: ?xp)?(?: each| ea)?,?(?: \((?:\d+ if [a-z ]+|(.+))\),?)?", text, "5 (bodyguard: 20, king: 35)"
    )
    leaders = (
        require_match(r"([a-z ]+?):? ([\d,/]+)", note, "(king: 35)") for note in (found[2] or "").split(", ") if note
    )
    return (
        [parse_number(figure) for figure in found[1].split("/")],
        {leader[1]: tuple(parse_number(figure) for figure in leader[2].split("/")) for leader in leaders},
    )


def parse_number_appearing(text: str) -> tuple[Dice | None, Dice | None]:
    """The number appearing in a dungeon, and in a lair."""
    if re.search("wild|lair", text, re.IGNORECASE):  # Basic Fantasy: `1d2, Wild 1d4, Lair 1d6`
        places = (require_match(r"(wild|lair)? ?(\S+)", part, "1d2, Wild 1d4, Lair 1d6") for part in text.split(","))
        numbers = {(place[1] or "").lower(): parse_dice_or_range(place[2]) for place in places}
        return numbers.get(""), numbers.get("lair", numbers.get("wild", numbers.get("")))
    first, second = require_match(r"([^()]+?)(?: \((.+)\))?", text, "2d4 (6d10)").groups()
    in_dungeon, in_lair = (
        None if part in ("0", "see below") else parse_dice_or_range(part) for part in (first, second or first)
    )
    return in_dungeon, in_lair


@record
class ParsedTreasure:
    letters: list[str]
    lair_letters: list[str]  # those in brackets
    extra: int
    other: str


def parse_treasure(text: str, *, hoard_class: bool = False) -> ParsedTreasure:
    if text.lower() in _NONE:
        return ParsedTreasure([], [], 0, "")
    if hoard_class:
        text = re.sub(r"\b[IVX]+\b", lambda found: _HOARD_CLASSES.get(found[0], found[0]), text)
    text = re.sub(r"[,;] ([A-Z]) in lair$", r" (\1)", text.upper() if len(text) == 1 else text)
    own, bracketed = require_match(r"([^()]+?)(?: \((.+)\))?", text, "R (C)").groups()
    letters, extra, other = [], 0, ""
    for term in re.split(r" ?\+ ?|, ", own):
        if found := re.fullmatch(r"([A-Z])(?: ?[×x] ?(\d{1,2}))?(?: each)?", term):
            letters += [found[1].lower()] * int(found[2] or 1)
        elif found := re.fullmatch(r"([\d,]+) ?gp", term):
            extra = parse_number(found[1])
        elif term.lower() not in _NONE:
            other = require_match(r"(?![ivx]+$)[a-z]{2,}", term, "E + 5,000gp")[0]
    if bracketed and len(bracketed) > 1:
        return ParsedTreasure(letters, [], extra, bracketed)
    return ParsedTreasure(letters, [bracketed.lower()] if bracketed else [], extra, other)
