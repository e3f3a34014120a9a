"""Writes the manual's reference tables from `schemas/`. Run it after `tenfoot schema`; a test checks that it was.

python tools/reference.py
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[1]
Schema = dict[str, Any]

ADVENTURE_INTRO = """\
# Adventure fields

Every field that an adventure can have. To learn by example, start with [rooms and maps](../how-to/rooms.md).
A field in **bold** must be given. This page is made from the schemas, so your editor shows the same help as you type.
"""
OTHER_INTRO = """\
# Pack, party and tactic fields

Every field of a [pack](../how-to/homebrew.md), and of the [party and tactic](../how-to/balance.md) files that
`simulate` reads. A field in **bold** must be given. This page is made from the schemas.
"""
# The records that authors write most, in the order in which they meet them. The rest follow by name.
CHAPTERS = {
    "Places": "Dungeon Level Room Door Link Feature Riddle Trap FloorTrap Terrain TerrainKind",
    "Monsters in their rooms": "Wandering WanderingRow Alarm Patrol Restock LineEntry",
    "The story": "Trigger Event Before Condition Consequence Effect Quest Stage Objective Ending Flag",
    "People": "Person Topic Hire Lore Faction Deed",
    "Journeys": "Town Route Site SiteFeature Wilderness HexTerrain OutdoorWandering",
    "Your own monsters and items": "Monster OwnAbility Item Use Enchantment OwnCondition Row Mechanics Power",
    "Parties, limits and optional rules": "Party Balance Bounds Rules",
    "Maps by coordinates": "ListedMap Area Side Point Position Column",
}
HEADINGS = {
    "Event": "Events",
    "Condition": "Conditions",
    "Consequence": "Consequences",
    "Effect": "Effects",
    "LineEntry": "Line of conduct",
    "MemberEntry": "Member",
    "RetainerEntry": "Retainer",
    "Row": "Table row",
}
TYPE_WORDS = {"string": "text", "integer": "a whole number", "number": "a number", "boolean": "`true` or `false`"}


def load(name: str) -> Schema:
    return json.loads((ROOT / "schemas" / f"{name}.schema.json").read_text("utf-8"))


def heading(name: str) -> str:
    return HEADINGS.get(name) or re.sub(r"(?<=.)(?=[A-Z])", " ", name).capitalize()


def anchor(name: str) -> str:
    return "#" + heading(name).lower().replace(" ", "-")


def value_words(field: Schema, links: dict[str, str]) -> list[str]:
    """The kinds of value that it takes."""
    if "$ref" in field:
        name = field["$ref"].rpartition("/")[2]
        names = re.split("Or(?=[A-Z])", name) if name not in links else [name]
        return [f"[{'effects' if links[e].endswith('#effects') else heading(e).lower()}]({links[e]})" for e in names]
    if "anyOf" in field:
        return list(dict.fromkeys(words for each in field["anyOf"] for words in value_words(each, links)))
    if "enum" in field or "const" in field:
        return [f"`{each}`" for each in field.get("enum") or [field["const"]]]
    kind = field.get("type")
    if kind == "array":
        inner = [words for each in field.get("prefixItems") or [field["items"]] for words in value_words(each, links)]
        return [f"a list of: {' or '.join(dict.fromkeys(inner))}"]
    if kind == "object":
        inner = field.get("additionalProperties")
        return [f"entries by id: {' or '.join(value_words(inner, links))}" if isinstance(inner, dict) else "fields"]
    return [] if kind == "null" else [TYPE_WORDS.get(kind[0] if isinstance(kind, list) else kind, "anything")]


def table(record: Schema, links: dict[str, str], nested: bool = False) -> Iterator[str]:
    required = {*record.get("required", ()), *record.get("x-required-when-merged", ())}
    if not nested:
        yield from (" ".join(record.get("description", "").split()), "", "| Field | Meaning | Value |", "|---|---|---|")
    for name, field in sorted(record["properties"].items(), key=lambda each: each[0] not in required):
        if not (nested and name == "who"):
            default = field.get("default")
            shown = default if isinstance(default, str) else json.dumps(default)
            usually = f" Default: `{shown}`." if default and not isinstance(default, dict) else ""
            label = f"**`{name}`**" if name in required else f"… `{name}`" if nested else f"`{name}`"
            cells = label, field["description"] + usually, "; ".join(value_words(field, links)).replace("`; `", "`, `")
            yield "| " + " | ".join(each.replace("|", "\\|") for each in cells) + " |"


def section(name: str, record: Schema, links: dict[str, str]) -> Iterator[str]:
    yield from ("", f"### {heading(name)}", "")
    if name == "Effect":
        yield "Each effect starts with one of the fields in bold, and may have the fields under it. In an adventure,"
        yield "any of them also takes `who`: `user`, `first`, `each` or `random`."
        yield from ("", "| Field | Meaning | Value |", "|---|---|---|")
        yield from (row for effect in record["anyOf"] for row in table(effect, links, nested=True))
    else:
        yield from table(record, links)


def adventure_page(adventure: Schema) -> Iterator[str]:
    records = {name: each for name, each in adventure["$defs"].items() if "properties" in each or name == "Effect"}
    chapters = {title: names.split() for title, names in CHAPTERS.items()}
    chapters["Details of abilities and effects"] = sorted(records.keys() - set(" ".join(CHAPTERS.values()).split()))
    links = {name: anchor(name) for name in records}
    yield from (ADVENTURE_INTRO, "## The top of the file", "", *table(adventure, links))
    for title, names in chapters.items():
        yield from ("", f"## {title}", *(line for name in names for line in section(name, records[name], links)))


def other_page(adventure: Schema) -> Iterator[str]:
    """A record that an adventure has too is only linked to."""
    shared = {name: each.get("properties", {}).keys() for name, each in adventure["$defs"].items()}
    effects = {each["title"] for each in adventure["$defs"]["Effect"]["anyOf"]}
    yield OTHER_INTRO.rstrip()
    for kind in ("party", "tactic", "pack"):
        schema = load(kind)
        own = {
            name: each
            for name, each in schema["$defs"].items()
            if name not in effects and each["properties"].keys() != shared.get(name)
        }
        links = {name: "adventure.md" + anchor("Effect" if name in effects else name) for name in schema["$defs"]}
        links |= {name: anchor(name) for name in own}
        yield from ("", f"## {kind.capitalize()}", "", *table(schema, links))
        yield from (line for name, each in own.items() for line in section(name, each, links))


def pages() -> dict[Path, str]:
    adventure, folder = load("adventure"), ROOT / "docs" / "reference"
    lines = {"adventure.md": adventure_page(adventure), "other-files.md": other_page(adventure)}
    return {folder / name: re.sub(r"\n{3,}", "\n\n", "\n".join(each)) + "\n" for name, each in lines.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, "utf-8", newline="\n")
