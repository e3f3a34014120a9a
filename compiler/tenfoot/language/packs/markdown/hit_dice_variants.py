"""Splits a stat block that lists several Hit Dice values into one monster per value."""

import re
from dataclasses import replace

from tenfoot.language.packs.markdown.page import Fields
from tenfoot.srd.parse import pasted_block, stat_cells
from tenfoot.syntax.nodes import Node

_FOR_EACH = re.compile(r"[^\s/(]+(?: \[[-+]?\d+\])?(?: ?/ ?[^\s/)]+(?: \[[-+]?\d+\])?)+")
_RUN = re.compile(r"(\d+) to [A-Z]?\d+")


def unpacked(fields: Fields, stats: Node) -> list[Fields]:
    cells = {
        label: pasted_block.plain(cell.text) for label, cell in pasted_block.split_block(str(stats.value)).cells.items()
    }
    try:
        builds = stat_cells.builds(cells.get("Hit Dice", ""))
    except ValueError:  # reported later, when the block is parsed
        return [fields]
    if len(builds) == 1:
        return [fields]
    variants = []
    for index, build in enumerate(builds):
        count = build.hit_dice.count
        own = {
            label: _own(label, text, index, len(builds))
            for label, text in cells.items()
            if not text.startswith("By HD")
        }
        own["Hit Dice"] = f"{count}{'*' * build.hit_dice.specials} ({build.printed_hp}hp)"
        text = "\n".join(f"{label} | {figure}" for label, figure in own.items())
        name = replace(fields["name"], value=f"{fields['name'].value} ({count})")
        fixed = {} if build.hp.count else {"hp": build.printed_hp}
        variants.append(fields | {"name": name, "stats": replace(stats, value=text)} | fixed)
    return variants


def _own(label: str, text: str, index: int, variants: int) -> str:
    """Pick one variant's value out of text such as `50 / 125 / 300` or `5 to 12`."""

    def pick(found: re.Match[str]) -> str:
        parts = found[0].split("/")
        return parts[index].strip() if len(parts) == variants else found[0]

    if label == "Movement":
        return text
    return _RUN.sub(lambda found: str(int(found[1]) + index), _FOR_EACH.sub(pick, text))
