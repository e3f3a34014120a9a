"""Splits a stat block that lists several Hit Dice values into one monster per value."""

import re
from dataclasses import replace

from tenfoot.language.packs.markdown.page import Fields
from tenfoot.srd.parse import pasted_block, stat_cells
from tenfoot.syntax.nodes import Node

_SLASH_LIST = re.compile(r"[^\s/(]+(?: \[[-+]?\d+\])?(?: ?/ ?[^\s/)]+(?: \[[-+]?\d+\])?)+")
_NUMBER_RANGE = re.compile(r"(\d+) to [A-Z]?\d+")


def split_by_hit_dice(fields: Fields, stats: Node) -> list[Fields]:
    cells = {
        label: pasted_block.normalize_cell(cell.text)
        for label, cell in pasted_block.split_block(str(stats.value)).cells.items()
    }
    try:
        builds = stat_cells.parse_hit_dice(cells.get("Hit Dice", ""))
    except ValueError:  # reported later, when the block is parsed
        return [fields]
    if len(builds) == 1:
        return [fields]
    variants = []
    for index, build in enumerate(builds):
        count = build.hit_dice.count
        own = {
            label: _variant_value(label, text, index, len(builds))
            for label, text in cells.items()
            if not text.startswith("By HD")
        }
        own["Hit Dice"] = f"{count}{'*' * build.hit_dice.specials} ({build.printed_hp}hp)"
        text = "\n".join(f"{label} | {figure}" for label, figure in own.items())
        name = replace(fields["name"], value=f"{fields['name'].value} ({count})")
        fixed = {} if build.hp.count else {"hp": build.printed_hp}
        variants.append(fields | {"name": name, "stats": replace(stats, value=text)} | fixed)
    return variants


def _variant_value(label: str, text: str, index: int, variants: int) -> str:
    """Pick one variant's value out of text such as `50 / 125 / 300` or `5 to 12`."""

    def pick(found: re.Match[str]) -> str:
        parts = found[0].split("/")
        return parts[index].strip() if len(parts) == variants else found[0]

    if label == "Movement":
        return text
    return _NUMBER_RANGE.sub(lambda found: str(int(found[1]) + index), _SLASH_LIST.sub(pick, text))
