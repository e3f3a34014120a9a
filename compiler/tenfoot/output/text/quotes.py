"""Converts straight quotes to curly quotes."""

import re

_MARK = re.compile("[\"'“”]")
_BEFORE_OPENING = " \t\n([{—–-/“‘"
_ELIDED = re.compile(r"(?:em|tis|twas|til|n|\d\ds?)\b", re.IGNORECASE)
_SINGLE_ENDS = re.compile(r"\S'(?!\w)")
_DOUBLE, _SINGLE = "“”", "‘’"


def curly(text: str) -> str:
    """Nested quotations alternate double and single marks. An unpaired mark is an apostrophe, or feet or inches."""
    printed = list(text)
    within: list[tuple[str, str]] = []  # for each open quotation: its closing mark, and the pair to print
    for found in _MARK.finditer(text):
        mark, at = found[0], found.start()
        pair = _SINGLE if mark == "'" else _DOUBLE
        ends = [end for end, _ in within]
        if _opens(text, at, printed[at - 1] if at else " "):
            if within:
                pair = _SINGLE if within[-1][1] == _DOUBLE else _DOUBLE
            within.append(("”" if mark == "“" else mark, pair))
            printed[at] = pair[0]
            continue
        if mark in ends and not (mark == "'" and _is_apostrophe(text, at)):
            depth = len(ends) - 1 - ends[::-1].index(mark)
            pair = within[depth][1]
            del within[depth:]
        printed[at] = pair[1]
    return "".join(printed)


def _opens(text: str, at: int, before: str) -> bool:
    mark, after = text[at], text[at + 1 : at + 2]
    if mark in _DOUBLE:
        return mark == "“"
    if before not in _BEFORE_OPENING or not after.strip():
        return False
    return mark == '"' or (not _ELIDED.match(text, at + 1) and bool(_SINGLE_ENDS.search(text, at + 1)))


def _is_apostrophe(text: str, at: int) -> bool:
    return text[at + 1 : at + 2].isalnum()
