"""Respells a pasted stat block's cells as the SRD prints them, so that the SRD's parsers can read them."""

import re
from collections.abc import Callable

from tenfoot_engine.content.dice import Dice

_PUNCTUATION = str.maketrans("–−—’‘′", "---'''")


def with_damage(attacks: str, damage: str) -> str:
    """`2 claws/1 bite` and `1-3/1-3/1-6` as one Attacks cell."""
    groups = [re.fullmatch(r"(\d{0,2}) ?[x×]? ?\b(.*)|(.*)", part.strip()) for part in re.split("[/,]", attacks)]
    counted = [(int(group[1] or 1), group[2] or "attack") for group in groups if group]
    harms = [harm.strip() for harm in damage.split("/")]
    if len(harms) == 1:
        harms *= len(counted)
    elif len(harms) != len(counted):
        counted = [(1, name) for count, name in counted for _ in range(count)]
    if len(harms) != len(counted):
        raise ValueError(f"there are {len(counted)} attacks, and {len(harms)} figures of damage")
    return ", ".join(f"{count} × {name} ({harm})" for (count, name), harm in zip(counted, harms, strict=True))


def unmarked(text: str) -> str:
    """Without Markdown's links and escapes, or a hyphen at a line's end."""
    return re.sub(r"\[([^][]*)\]\((?:[^()]|\([^()]*\))*\)|(?<=[a-z])-\n *(?=[a-z])", r"\1", text.replace("\\", ""))


def _as_dice(found: re.Match[str]) -> str:
    """`2-8` is 2d4."""
    low, high = int(found[1]), int(found[2])
    for count in range(low, 0, -1):
        sides, odd = divmod(high - low + count, count)
        if not odd and sides in (3, 4, 6, 8, 10, 12, 20, 100):
            return str(Dice(count, sides, low - count))
    return str(Dice(1, high - low + 1, low - 1)) if high > low else found[0]


def respelt(field: str, text: str) -> str:
    """A cell in the SRD's own spelling, as far as that needs no tables."""
    text = re.sub(r"\*\*([A-Za-z ]+)\*\*", r"\1", unmarked(text))
    text = " ".join(text.translate(_PUNCTUATION).replace("(", " (").replace("[", " [").split())
    text = re.sub(r"(?<=\d)D(?=\d)", "d", text)
    if field in ("Attacks", "Number Appearing"):
        text = re.sub(r"(?<![\dd])(\d{1,3})-(\d{1,3})(?![\dd])", _as_dice, text)
    return _BY_FIELD.get(field, str)(text)


def _rewriting(*rules: tuple[str, str]) -> Callable[[str], str]:
    def rewrite(text: str) -> str:
        for pattern, replacement in rules:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        return text

    return rewrite


# Each rule's comment shows what it mends.
_attacks = _rewriting(
    (r"(?<=\)) ?(?:and |/ ?)", ", "),  # claw (1d4)/bite (1d6)
    (r"(\d) ?[x×] ?(?=[a-z])", r"\1 × "),  # 2xclaw
    (r"(^|, |or |\[)(\d+) (?!or |to )(?=[a-z])(?![^(]*\))", r"\1\2 × "),  # 2 claws
    (r"(?<=\d) ?\+ ?(?=[a-z]{2})| plus ", " + "),  # 1d6+poison
    (r"(?<=\d) - (?=\d)", "-"),  # 1d6 - 1
    (r"(?<=[( ])d(?=\d)", "1d"),  # (d6)
    (r"^(\d+) \(", r"\1 × attack ("),  # 1 (1d6)
    (r"(?<=\d) or (?:by )?weapon", " or by weapon"),  # 1d6 or weapon
    (r"(?<=\d) each\b", ""),  # 1d4 each
    (r"\(by weapon\)", "(1d6 or by weapon)"),
    (r"^(\d+ × )?(?:by )?weapon$", r"\1weapon (1d6 or by weapon)"),
    ("^none$", "None"),
)
_BY_FIELD: dict[str, Callable[[str], str]] = {
    "Armour Class": _rewriting(
        ("^no hit roll required$", "No hit roll required"),
        (r"^(-?\d+) \([a-z][^()]*\)$", r"\1"),  # 4 (chain + shield)
    ),
    "Hit Dice": _rewriting(
        (r" ?([-+]) ?", r"\1"),  # 3 + 1
        (r"d8\b", ""),  # 2d8
        (r" (\*)", r"\1"),  # 2 *
        (r"\((\d+)(?: ?hp)?\)", r"(\1hp)"),  # (9 hp)
    ),
    "Attacks": lambda text: _attacks(text.removeprefix("Att ").lower()),
    "Movement": _rewriting(
        (r"(\d+)(?:'| ?ft\b\.?| feet)?", r"\1'"),  # 120 ft
        (", ", " / "),
        (r"([a-z]+) (\d+'(?: \(\d+'\))?)", r"\2 \1"),  # fly 180'
    ),
    "Saving Throws": _rewriting(
        (r"\b([DWPBS]) ?(\d+),? ?(?=[WPBS(] ?\w)", r"\1\2 "),  # D 12, W 13
        (r"\bS (\d)", r"S\1"),
        ("^as |^see main entry |:", ""),  # as Fighter: 2
        (r"normal (?:hu)?man|\bnh\b", "NH"),
        ("^by hd$", "By HD"),
    ),
    "Morale": _rewriting(("^varies$", "Varies")),
    "Alignment": _rewriting(
        (r"\b(?:l|law)\b", "Lawful"),
        (r"\b(?:n|neutrality)\b", "Neutral"),
        (r"\b(?:c|chaos)\b", "Chaotic"),
        (" ?/ ?", " or "),
    ),
    "XP": _rewriting((r" ?(?:xp|each)$", "")),
    "Number Appearing": _rewriting((r"^([^()]+)$", r"\1 (\1)")),
    "Treasure Type": lambda text: re.sub("(?i)^(none|nil|-)$", "None", text.upper() if len(text) == 1 else text),
}
