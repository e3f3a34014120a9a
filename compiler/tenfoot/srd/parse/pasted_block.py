"""Splits a pasted stat block, either a table or one line, into cells."""

import re

from tenfoot_engine.model.record import record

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
HIT_POINTS, DAMAGE = "Hit Points", "Damage"  # separate fields in older modules
HOARD_CLASSES = ("Hoard Class", "HC")  # Labyrinth Lord's treasure types
_OTHER_LABELS = {
    "Armour Class": ["Armor Class"],
    "Attacks": ["Attack", "Atk", "Atks", "#AT", "# AT", "#ATT", "#Atk", "#Attacks", "No. of Attacks", "No. Attacks"],
    "THAC0": ["THACO"],
    "Movement": ["Move", "Speed", "Movement Rate"],
    "Saving Throws": ["Save", "Saves", "Save As", "Saves As", "Saving Throw"],
    "Alignment": ["Align"],
    "XP": ["XP Value", "XPV", "CL/XP", "Challenge Level/XP"],
    "Number Appearing": ["No. Appearing", "No. App.", "#App", "No. Enc.", "No. Enc", "No. Encountered", "#Enc"],
    "Treasure Type": [*HOARD_CLASSES],
    HIT_POINTS: [HIT_POINTS, "hp"],
    DAMAGE: [DAMAGE, "Damage/Attack", "Dmg", "Dam", "DG", "D"],
}
# Non-numeric rows. These are common words, so they count as labels only at the start of a cell, and case matters.
ABILITY_LABELS = {"SA": "Special Attacks", "SD": "Special Defences", "MR": "Magic Resistance", "Special": "Special"}
ABILITY_LABELS |= {each: each for each in ABILITY_LABELS.values()} | {"Special Defenses": "Special Defences"}
REMARK_LABELS = {"Int": "Intelligence", "INT": "Intelligence", "SZ": "Size"}
REMARK_LABELS |= {each: each for each in ("Intelligence", "Size", "Frequency", "% in Lair", "% In Lair")}
_WORD_LABELS = ABILITY_LABELS | REMARK_LABELS | {"Treasure": "Treasure Type", "AT": "Attacks"}

_FIELDS = {name.lower(): field for short, field in LABELS.items() for name in (short, field)}
_FIELDS |= {name.lower(): field for field, names in _OTHER_LABELS.items() for name in names}


def _alternation(names: set[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=lambda name: (-len(name), name))))


_NAMES = _alternation(set(_FIELDS) - {"d"})
_NAMES += r"|D(?=:? (?!\d+,? ?W ?\d))"  # and not the D of a line of saves
_NAMES += rf"|(?:(?<=[,;|] )|(?<=[|\n*])|^)(?-i:{_alternation(set(_WORD_LABELS))})"
_LABEL = re.compile(rf"(?<![^\s|,;:(])(?:\*\*)?({_NAMES}):?(?:\*\*)?:?(?=[\s|\d\[])[\s|]*", re.IGNORECASE)
# Valid starts of a cell's value. The block's first label must be followed by one; otherwise it is ordinary text.
_CELL_START = re.compile(
    r"[-–−\d\[½]|No hit|(?:[LNC]|Law(?:ful)?|Neutral(?:ity)?|Chao(?:s|tic)|Any)\s*(?:[,;|/\n]|or )"
)
_CLASSES = "Fighter|Cleric|Magic-[Uu]ser|Thief|Elf|Dwarf|Halfling|M-?U|[FCMTEDH]"
_CLASS_AND_LEVEL = re.compile(rf"(?:(?<=[,;] )|(?<=\()|^)(?=(?:(?:{_CLASSES}) ?\d\d?|NM)[,;])()")
_BULLET = re.compile(r"^[ \t]*[-*•▶►][ \t]+", re.MULTILINE)
_PUNCTUATION = str.maketrans("–−—’‘′”″", "---'''\"\"")


@record
class Cell:
    text: str
    start: int  # offset in the block
    label: str = ""  # as it is printed


@record
class SplitBlock:
    before: str
    cells: dict[str, Cell]  # keyed by standard label
    after: str


def split_block(text: str) -> SplitBlock:
    labels = _find_labels(text)
    if not labels:
        return SplitBlock(text, {}, "")
    ending = re.compile(r"\.\s|\n(?!\s*[(\[])|\Z").search(text, list(labels.values())[-1].end())
    end = ending.start() if ending else len(text)
    stops = [label.start() for label in labels.values()] + [end]
    cells = {
        field: Cell(_trim_cell(text[label.end() : stop]), label.end(), label[1])
        for (field, label), stop in zip(labels.items(), stops[1:], strict=True)
    }
    return SplitBlock(text[: stops[0]], cells, text[end:].removeprefix("."))


def _find_labels(text: str) -> dict[str, re.Match[str]]:
    """Each field's label, in text order."""
    printed = list(_LABEL.finditer(text))
    # An NPC's class and level replace Hit Dice, and have no label: `AC 2, F 3, hp 18`.
    person = None if any(_field_for_label(each) == "Hit Dice" for each in printed) else _CLASS_AND_LEVEL.search(text)
    if person and any(_field_for_label(each) == "Attacks" and each.start() < person.start() for each in printed):
        person = None
    labels: dict[str, re.Match[str]] = {}
    last = None
    for label in sorted([person, *printed] if person else printed, key=lambda each: each.start()):
        field, since = _field_for_label(label), text[last.end() : label.start()] if last else ""
        if _is_prose(since, repeated=field in labels):
            break
        bracketed = since.count("(") > since.count(")") and field != HIT_POINTS
        if last and not since and (field == DAMAGE or label[1] in _WORD_LABELS):  # `Save D 3`, `Damage Special`
            continue
        if field == DAMAGE and not _is_damage_label(since, text[label.end() :]):
            continue
        if field not in labels and not bracketed and (last or label is person or _CELL_START.match(text, label.end())):
            labels[field] = last = label
    return labels


def _field_for_label(label: re.Match[str]) -> str:
    return _FIELDS.get(label[1].lower()) or _WORD_LABELS.get(label[1], "Hit Dice")


def _is_damage_label(before: str, after: str) -> bool:
    """Whether `damage` is a label here, rather than a word in the Attacks cell."""
    return bool(re.search(r"[,;|\n]\s*$", before) or re.match(r"\d|by |special", after, re.IGNORECASE))


def standard_label(name: str) -> str:
    """The standard label for a field name or abbreviation, or "" if it is unknown."""
    return _FIELDS.get(name.strip(" :").lower(), "") if len(name) > 1 else ""


def leading_label(text: str) -> str:
    found = _LABEL.match(text)
    return _FIELDS.get(found[1].lower(), "") if found else ""


def _is_prose(since: str, *, repeated: bool) -> bool:
    """Whether a label is in the ability text below the block. The block's own rows may be bullets too."""
    bullet = _BULLET.search(since, 1)
    return bullet is not None and (repeated or bullet.end() < len(since))


def _trim_cell(text: str) -> str:
    text = re.sub(r"(?<=\S)\s*[-•]$", "", re.split(r"\.\s+[A-Z*]|\|", text)[0].rstrip()).rstrip(" \t\n,;.(")
    return text[:-1] if text.endswith(")") and text.count(")") > text.count("(") else text


def strip_markdown(text: str) -> str:
    """Remove Markdown links and escapes, and rejoin words hyphenated across lines."""
    return re.sub(r"\[([^][]*)\]\((?:[^()]|\([^()]*\))*\)|(?<=[a-z])-\n *(?=[a-z])", r"\1", text.replace("\\", ""))


def normalize_cell(text: str) -> str:
    """Remove markup, and normalize dashes, quotes and spaces."""
    text = re.sub(r"\*\*([A-Za-z ]+)\*\*", r"\1", strip_markdown(text)).translate(_PUNCTUATION)
    return " ".join(re.sub(r"(?<![\[(])([\[(])", r" \1", text).split())


def split_abilities(text: str) -> tuple[str, dict[str, str]]:
    """Split the text after a block into its leading prose and its labelled bullets."""
    prose, *bullets = (" ".join(strip_markdown(part).replace("**", "").split()) for part in _BULLET.split(text))
    labelled = [bullet.partition(": ") for bullet in bullets]
    return prose, {label: rest for label, _, rest in labelled if label}


def unread_labels(text: str) -> list[str]:
    """Labels that look like stat block fields but are not parsed: a second monster's, or unknown ones."""
    labels = [label[1] for label in _LABEL.finditer(text) if re.match(r"\d+ ?[\[,]", text[label.end() :])]
    again = [label for label in labels if standard_label(label) == LABELS["AC"]][1:2]
    rows = re.findall(r"(?m)^[| ]*([A-Za-z][A-Za-z ]{1,20}?) *[|\t] *\d", text)
    return again + [row for row in rows if row.lower() not in _FIELDS and row not in _WORD_LABELS]
