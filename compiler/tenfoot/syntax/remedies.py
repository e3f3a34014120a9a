"""The remedies that fix YAML's punctuation, or add to a mapping."""

import re
from collections.abc import Iterable

from tenfoot.syntax.findings import Edit, Fix, Remedy, Span

_FLOW_FIELD = re.compile(r"[{,] *[\w-]+: +")
_NEXT_FLOW_FIELD = re.compile(r", *[a-z_]+:(?: |$)")
_MORE_THAN_TEXT = re.compile(r"^[,:]|[{,] *\S+: ")
_OPENS_BLOCK = re.compile(r"(?::|: +[|>][-+]?|^ *-) *(?: #.*)?$")
_TAB_WIDTHS = (2, 4, 8)
_STEP = 2  # spaces, for a new level


def indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def in_quotes(text: str) -> str:
    return "'" + text.replace("'", "''") + "'" if '"' in text or "\\" in text else f'"{text}"'


def quote_remedy(words: str, text: Span | None, *, safe: bool) -> str:
    if text is None or not text.covered:
        return words
    written = text.covered
    balanced = all(written.count(opens) == written.count(closes) for opens, closes in ("[]", "{}"))
    safe = safe and balanced and not _MORE_THAN_TEXT.search(written)
    return Remedy(words, lambda _: Fix("Put the text in quotes", (Edit(text, in_quotes(written)),), safe))


def rest_of_line(start: Span) -> Span | None:
    """As far as any comment. None if the value goes on below."""
    below = next((line for line in start.source.lines[start.line :] if line.strip()), "")
    field_indent = len(start.text) - len(start.text[: start.column - 1].lstrip(" -") + start.text[start.column - 1 :])
    if indent(below) > field_indent and not below.lstrip().startswith("#"):
        return None
    text = re.split(r"\s#(?:\s|$)", start.text[start.column - 1 :])[0].rstrip()
    return start.source.span(start.line, start.column, len(text))


def value_in_braces(within: Span) -> Span | None:
    """The whole unquoted value around this span, in a one-line `{field: value}`."""
    line, column = within.text, within.column - 1
    start = max((found.end() for found in _FLOW_FIELD.finditer(line, 0, column)), default=None)
    if start is None or re.search(r"[\[{]|^[\"']", line[start:column]):
        return None
    depth = 0
    for end in range(column, len(line)):
        depth += (line[end] in "[{") - (line[end] in "]}")
        if depth < 0 or (not depth and _NEXT_FLOW_FIELD.match(line, end)):
            return within.source.span(within.line, start + 1, len(line[start:end].rstrip(" ,")))
    return None


def untab_remedy(words: str) -> Remedy:
    def fix_at(tab: Span) -> Fix:
        source = tab.source
        if any(line.startswith(" ") and line.strip() for line in source.lines):
            edit, safe = _indent_like_neighbours(tab)
            return Fix("Indent with spaces", (edit,), safe)
        tabs = (len(line) - len(line.lstrip("\t")) for line in source.lines)
        edits = [Edit(source.span(n, 1, count), " " * _STEP * count) for n, count in enumerate(tabs, 1) if count]
        return Fix("Indent with spaces", tuple(edits) or (_indent_like_neighbours(tab)[0],), safe=True)

    return Remedy(words, fix_at)


def _indent_like_neighbours(tab: Span) -> tuple[Edit, bool]:
    """The edit that replaces the tab, and whether that indent is the only plausible one."""
    source, written = tab.source, tab.text[: indent(tab.text)]
    if "\t" not in written:  # it follows a list's dash
        return Edit(source.span(tab.line, tab.text.index("\t") + 1), " "), True
    above = _content(source.lines[: tab.line - 1][::-1])
    below = [line for line in _content(source.lines[tab.line :]) if "\t" not in line[: indent(line)]]
    before, after = (indent(lines[0]) if lines else 0 for lines in (above, below))
    if above and _OPENS_BLOCK.search(above[0]):
        opens = _OPENS_BLOCK.search(tab.text)
        choices = [after if after > before and not opens else before + _STEP]
    else:
        if above and not tab.text.lstrip().startswith("-"):  # the fields of a list's entry line up after its dash
            before = len(above[0]) - len(above[0].lstrip(" -"))
        open_levels = [before]
        for line in above:
            open_levels += [indent(line)] if indent(line) < open_levels[-1] else []
        widths = {len(written.expandtabs(width)) for width in _TAB_WIDTHS}
        if _OPENS_BLOCK.search(tab.text):
            choices = [each for each in open_levels if each < after][:1]
        elif after == before:
            choices = [before]
        else:
            choices = sorted((each for each in open_levels if each >= after), key=lambda each: each not in widths)
        if not choices:
            return Edit(source.span(tab.line, 1, len(written)), " " * before), False
    return Edit(source.span(tab.line, 1, len(written)), " " * choices[0]), len(choices) == 1


def _content(lines: Iterable[str]) -> list[str]:
    return [line for line in lines if line.strip() and not line.lstrip().startswith("# ")]


def end_of_block(key: Span) -> Span:
    """The end of a field's last line. Blank lines, and comments further left, belong to what follows."""
    source, last = key.source, key.line
    for number, line in enumerate(source.lines[key.line :], key.line + 1):
        is_item = indent(line) == key.column - 1 and line.lstrip().startswith("- ")  # a list need not be indented
        if is_item or (indent(line) >= key.column and line.strip()):
            last = number
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    return source.span(last, len(source.lines[last - 1]) + 1, 0)
