"""Stat blocks as they are pasted, from a table or from one line, tidied into the cells that the SRD prints."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from tenfoot_engine.content.dice import Dice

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
HIT_POINTS, DAMAGE = "Hit Points", "Damage"  # which older modules print apart
_OTHERS = {
    "Armor Class": "AC",
    "Atk": "Att",
    "#AT": "Att",
    "Attack": "Att",
    "THACO": "THAC0",
    "Move": "MV",
    "Speed": "MV",
}
_OTHERS |= {"Save": "SV", "Saves": "SV", "Save As": "SV", "No. Appearing": "NA"}
_FIELDS = {name.lower(): field for short, field in LABELS.items() for name in (short, field)}
_FIELDS |= {name.lower(): LABELS[short] for name, short in _OTHERS.items()} | {
    "hp": HIT_POINTS,
    "hit points": HIT_POINTS,
}
_FIELDS |= dict.fromkeys(("damage", "dmg", "dam", "dg", "d"), DAMAGE)
_NAMES = (
    "|".join(re.escape(name) for name in sorted(_FIELDS, key=len, reverse=True) if name != "d") + r"|D(?= \d+[-–d]\d)"
)
_LABEL = re.compile(rf"(?<![^\s|,;:(])(?:\*\*)?({_NAMES}):?(?:\*\*)?:?(?=[\s|\d\[])[\s|]*", re.IGNORECASE)
_BULLET = re.compile(r"^[ \t]*[-*•▶►][ \t]+", re.MULTILINE)


@dataclass(frozen=True)
class Cell:
    text: str
    start: int  # in the block


@dataclass(frozen=True)
class Block:
    before: str
    cells: dict[str, Cell]  # under the labels that a table would give them
    after: str


def split_block(text: str) -> Block:
    labels: dict[str, re.Match[str]] = {}
    last = None
    for label in _LABEL.finditer(text):
        field, since = _FIELDS[label[1].lower()], text[last.end() : label.start()] if last else ""
        if _is_prose(since, field in labels):
            break
        bracketed = since.count("(") > since.count(")") and field != HIT_POINTS
        # Until the block has begun, a label is only a word unless a figure follows it.
        if field == DAMAGE and not re.match(r"\d|by |special", text[label.end() :], re.IGNORECASE):
            continue
        if field not in labels and not bracketed and (last or re.match(r"[-–−\d\[½]|No hit", text[label.end() :])):
            labels[field] = last = label
    if last is None:
        return Block(text, {}, "")
    ending = re.compile(r"\.\s|\n(?!\s*[(\[])|\Z").search(text, last.end())
    end = ending.start() if ending else len(text)
    stops = [label.start() for label in labels.values()] + [end]
    cells = {
        field: Cell(_figure(text[label.end() : stop]), label.end())
        for (field, label), stop in zip(labels.items(), stops[1:], strict=True)
    }
    return Block(text[: stops[0]], cells, text[end:].removeprefix("."))


def _is_prose(since: str, repeated: bool) -> bool:
    """Whether a label stands in the abilities below the block. The block's own rows may be bullets too."""
    bullet = _BULLET.search(since, 1)
    return bullet is not None and (repeated or bullet.end() < len(since))


def _figure(text: str) -> str:
    text = re.split(r"\.\s+[A-Z*]|\|", text)[0].rstrip(" \t\n,;.(-•")
    return text[:-1] if text.endswith(")") and text.count(")") > text.count("(") else text


def abilities(text: str) -> tuple[str, dict[str, str]]:
    """What follows a block: any plain prose, and each labelled bullet."""
    prose, *bullets = (" ".join(_plain(part).replace("**", "").split()) for part in _BULLET.split(text))
    labelled = [bullet.partition(": ") for bullet in bullets]
    return prose, {label: rest for label, _, rest in labelled if label}


def strays(text: str) -> list[str]:
    """Labels that look like figures of the block, and are not read: a second monster's, or unknown ones."""
    labels = [label[1] for label in _LABEL.finditer(text) if re.match(r"\d+ ?[\[,]", text[label.end() :])]
    again = [label for label in labels if _FIELDS[label.lower()] == LABELS["AC"]][1:2]
    rows = re.findall(r"(?m)^[| ]*([A-Za-z][A-Za-z ]{1,20}?) *[|\t] *\d", text)
    return again + [row for row in rows if row.lower() not in _FIELDS]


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


def _plain(text: str) -> str:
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


def tidy(field: str, text: str) -> str:
    """A cell in the SRD's own spelling, as far as that needs no tables."""
    text = re.sub(r"\*\*([A-Za-z ]+)\*\*", r"\1", _plain(text))
    text = " ".join(text.translate(_PUNCTUATION).replace("(", " (").replace("[", " [").split())
    text = re.sub(r"(?<=\d)D(?=\d)", "d", text)
    if field in ("Attacks", "Number Appearing"):
        text = re.sub(r"(?<![\dd])(\d{1,3})-(\d{1,3})(?![\dd])", _as_dice, text)
    return _TIDIERS.get(field, str)(text)


def _rewriting(*rules: tuple[str, str]) -> Callable[[str], str]:
    def rewrite(text: str) -> str:
        for pattern, replacement in rules:
            text = re.sub(pattern, replacement, text, flags=re.IGNORECASE)
        return text

    return rewrite


_PUNCTUATION = str.maketrans("–−—’‘′", "---'''")
_attacks = _rewriting(
    (r"(?<=\)) ?(?:and |/ ?)", ", "),
    (r"(\d) ?[x×] ?(?=[a-z])", r"\1 × "),
    (r"(^|, |or |\[)(\d+) (?!or |to )(?=[a-z])(?![^(]*\))", r"\1\2 × "),
    (r"(?<=\d) ?\+ ?(?=[a-z]{2})| plus ", " + "),
    (r"(?<=\d) - (?=\d)", "-"),
    (r"(?<=[( ])d(?=\d)", "1d"),
    (r"^(\d+) \(", r"\1 × attack ("),
    (r"(?<=\d) or (?:by )?weapon", " or by weapon"),
    (r"(?<=\d) each\b", ""),
    (r"\(by weapon\)", "(1d6 or by weapon)"),
    (r"^(\d+ × )?(?:by )?weapon$", r"\1weapon (1d6 or by weapon)"),
    ("^none$", "None"),
)
_TIDIERS: dict[str, Callable[[str], str]] = {
    "Armour Class": _rewriting(
        ("^no hit roll required$", "No hit roll required"), (r"^(-?\d+) \([a-z][^()]*\)$", r"\1")
    ),
    "Hit Dice": _rewriting(
        (r" ?([-+]) ?", r"\1"), (r"d8\b", ""), (r" (\*)", r"\1"), (r"\((\d+)(?: ?hp)?\)", r"(\1hp)")
    ),
    "Attacks": lambda text: _attacks(text.removeprefix("Att ").lower()),
    "Movement": _rewriting(
        (r"(\d+)(?:'| ?ft\b\.?| feet)?", r"\1'"), (r", ", " / "), (r"([a-z]+) (\d+'(?: \(\d+'\))?)", r"\2 \1")
    ),
    "Saving Throws": _rewriting(
        (r"\b([DWPBS]) ?(\d+),? ?(?=[WPBS(] ?\w)", r"\1\2 "),
        (r"\bS (\d)", r"S\1"),
        ("^as |:", ""),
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
    "Treasure Type": lambda text: (
        "None" if text.lower() in ("none", "nil", "-") else text.upper() if len(text) == 1 else text
    ),
}
