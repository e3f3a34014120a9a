"""Cuts a pasted stat block into its cells, whether it is a table or one line."""

import re
from dataclasses import dataclass

from tenfoot.rulebook.respelling import unmarked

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
_OTHER_LABELS = {
    "Armour Class": ["Armor Class"],
    "Attacks": ["Attack", "Atk", "#AT"],
    "THAC0": ["THACO"],
    "Movement": ["Move", "Speed"],
    "Saving Throws": ["Save", "Saves", "Save As"],
    "Number Appearing": ["No. Appearing"],
    HIT_POINTS: [HIT_POINTS, "hp"],
    DAMAGE: [DAMAGE, "Dmg", "Dam", "DG", "D"],
}
_FIELDS = {name.lower(): field for short, field in LABELS.items() for name in (short, field)}
_FIELDS |= {name.lower(): field for field, names in _OTHER_LABELS.items() for name in names}
_NAMES = "|".join(re.escape(name) for name in sorted(_FIELDS, key=len, reverse=True) if name != "d")
_NAMES += r"|D(?= \d+[-–d]\d)"  # and not the D of a line of saves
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
        if _is_prose(since, repeated=field in labels):
            break
        bracketed = since.count("(") > since.count(")") and field != HIT_POINTS
        if field == DAMAGE and not re.match(r"\d|by |special", text[label.end() :], re.IGNORECASE):
            continue
        # Until the block has begun, a label is only a word unless a figure follows it.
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


def label_of(name: str) -> str:
    """The one that a table would give a figure of this name, if it is one."""
    return _FIELDS.get(name.strip(" :").lower(), "") if len(name) > 1 else ""


def opening_label(text: str) -> str:
    found = _LABEL.match(text)
    return _FIELDS[found[1].lower()] if found else ""


def _is_prose(since: str, *, repeated: bool) -> bool:
    """Whether a label stands in the abilities below the block. The block's own rows may be bullets too."""
    bullet = _BULLET.search(since, 1)
    return bullet is not None and (repeated or bullet.end() < len(since))


def _figure(text: str) -> str:
    text = re.split(r"\.\s+[A-Z*]|\|", text)[0].rstrip(" \t\n,;.(-•")
    return text[:-1] if text.endswith(")") and text.count(")") > text.count("(") else text


def abilities(text: str) -> tuple[str, dict[str, str]]:
    """What follows a block: any plain prose, and each labelled bullet."""
    prose, *bullets = (" ".join(unmarked(part).replace("**", "").split()) for part in _BULLET.split(text))
    labelled = [bullet.partition(": ") for bullet in bullets]
    return prose, {label: rest for label, _, rest in labelled if label}


def strays(text: str) -> list[str]:
    """Labels that look like figures of the block, and are not read: a second monster's, or unknown ones."""
    labels = [label[1] for label in _LABEL.finditer(text) if re.match(r"\d+ ?[\[,]", text[label.end() :])]
    again = [label for label in labels if _FIELDS[label.lower()] == LABELS["AC"]][1:2]
    rows = re.findall(r"(?m)^[| ]*([A-Za-z][A-Za-z ]{1,20}?) *[|\t] *\d", text)
    return again + [row for row in rows if row.lower() not in _FIELDS]
