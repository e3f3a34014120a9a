"""`# tenfoot: keep` comments."""

import re

from tenfoot.syntax.findings import Source
from tenfoot.syntax.remedies import end_of_block

_KEEP = re.compile(r"#\s*tenfoot\s*:\s*(?:allow [\w, -]{1,200}[;,] *)?keep\b", re.IGNORECASE)


def kept_lines(source: Source) -> set[int]:
    """A comment covers its own line or, if it stands alone, the next; and all that is indented under that line."""
    kept, is_marked = set[int](), False
    for number, line in enumerate(source.lines, 1):
        is_marked = is_marked or bool(_KEEP.search(line))
        if is_marked and (text := line.lstrip()) and not text.startswith("#"):
            is_marked, column = False, len(line) - len(text) + 1
            if number not in kept:
                last = end_of_block(source.span(number, column + text.startswith("- "))).line
                kept.update(range(number, last + 1))
    return kept
