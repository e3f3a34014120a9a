"""English for messages, reports and books: counting, listing and making sentences."""

import re
from collections.abc import Callable, Iterable

from tenfoot_engine.model.dice import Dice

_PLURAL_ENDINGS = (
    (r"(?<![Hh]u)(?<![Ss]ha)(?<![Tt]alis)([Mm])an$", r"\1en"),
    (r"(?i)(el|ol|ar|thie|loa|lea|shea|cal|hal)f$", r"\1ves"),
    (r"(?i)(kni|wi)fe$", r"\1ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=ss|us|ch|sh|.x)$", "es"),
    (r"(?<!s)$", "s"),
)
_SAME_IN_PLURAL = re.compile(
    r"(?:fish|swine|bass|jewellery|mail|armour|leather|water|oil|garlic|wine|[nt]i)$", re.IGNORECASE
)
_DEFINITE = re.compile(r"(?:the|an?) |\w+['’]s ", re.IGNORECASE)
_QUALIFIED = re.compile(r"(.+?)((?: of | \(|, | [+-]\d).*)?", re.DOTALL)


Mention = Callable[[str, str], str]  # takes some words and the anchor of what they name, which a book may link them to


def unlinked(words: str, _anchor: str) -> str:
    return words


def natural_order(name: str) -> str:
    """Turn an index-style name into natural order: `Centipede, Giant` becomes `Giant Centipede`."""
    return re.sub(r"^(\w+), (\w+)$", lambda found: f"{found[2].capitalize()} {found[1]}", name)


def plural(name: str) -> str:
    head, tail = found.groups("") if (found := _QUALIFIED.fullmatch(name)) else ("", "")
    if _SAME_IN_PLURAL.search(head) or not head[-1:].isalpha():
        return name
    return next((re.sub(old, new, head) for old, new in _PLURAL_ENDINGS if re.search(old, head)), head) + tail


def is_definite(name: str) -> bool:
    """Whether the name starts with an article or a possessive."""
    return bool(_DEFINITE.match(name))


def is_proper(name: str) -> bool:
    """Such as `Jocelyn Crake`. Use only on an author's own names: the catalogs capitalise common nouns too."""
    words = name.split()
    return len(words) > 1 and all(re.fullmatch(r"[^\W\d][\w'’.-]*", word) and word[0].isupper() for word in words)


def mid_sentence(name: str) -> str:
    """Lower-case a leading article: `The Gaffer` becomes `the Gaffer`."""
    return re.sub(r"^(?:The|An?) ", lambda found: found[0].lower(), name)


def with_article(name: str) -> str:
    return mid_sentence(name) if is_definite(name) else f"the {name}"


def quantity_of(count: Dice | int, name: str) -> str:
    count = Dice.fixed(count) if isinstance(count, int) else count
    if re.match(r"(?i)(?:the|an?) ", name):
        return mid_sentence(name) if count == Dice.fixed(1) else f"{format_amount(count)} × {name}"
    return f"{format_amount(count)} {name if count.highest == 1 else plural(name)}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun if count == 1 else plural(noun)}" if count else f"no {plural(noun)}"


def format_amount(dice: Dice) -> str:
    return f"{dice.lowest:,}" if not dice.count else str(dice)


def joined(words: Iterable[str], conjunction: str = "and") -> str:
    *others, last = list(words) or [""]
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def first_few(names: list[str], most: int = 8) -> str:
    more = f"; and {len(names) - most:,} more" if len(names) > most else ""
    return "; ".join(names[:most]) + more


def capitalised(phrase: str) -> str:
    """Unlike `str.capitalize`, it leaves the names in the phrase alone."""
    return phrase[:1].upper() + phrase[1:]


def sentences(*parts: str | None) -> str:
    """Join the parts as sentences, each with a capital and a full stop."""
    said = [capitalised(part.strip()) for part in parts if part and part.strip()]
    return " ".join(part if part.rstrip("\"'’”)")[-1:] in ".!?…:" else f"{part}." for part in said)


def id_as_words(identifier: str) -> str:
    return re.sub(r"[_.-]+", " ", identifier).strip() or identifier


def title_from_id(entry_id: str) -> str:
    """A name for something that was given only an id."""
    return entry_id.replace("_", " ").capitalize()


def time_span(rounds: int, rounds_in_turn: int, turns_in_day: int) -> str:
    """Such as `1 day and 12 hours`. A few hours are given in turns, and less than a turn in rounds."""
    days, turns = divmod(rounds // rounds_in_turn, turns_in_day)
    in_hours = turns_in_day % 24 == 0 and (days or turns * 24 >= 3 * turns_in_day)
    hours, turns = divmod(turns, turns_in_day // 24) if in_hours else (0, turns)
    parts = [(days, "day"), (hours, "hour"), (turns, "turn")]
    return joined(counted(count, unit) for count, unit in parts if count) or counted(rounds, "round")


_VOWEL_SOUND = re.compile(r"(?!uni[cfoqt]|use|eu|one\b)[aeiou]|8|1[18](?!\d)", re.IGNORECASE)


def a_or_an(noun: str) -> str:
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def number_range(least: int | None, most: int | None) -> str:
    return f"{least} or more" if most is None else f"{most} or less" if least is None else f"{least} to {most}"


def journey_time(turns: int, turns_in_day: int) -> str:
    """To the nearest hour."""
    days, hours = divmod(round(turns * 24 / turns_in_day), 24)
    parts = [counted(count, unit) for count, unit in ((days, "day"), (hours, "hour")) if count]
    return " ".join(parts) or ("under an hour" if turns else "no time")
