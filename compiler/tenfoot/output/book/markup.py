"""The Markdown allowed in authors' prose: emphasis and lists. Everything else, including raw HTML, is escaped."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

from tenfoot.output.book.parts import LIST_ITEM
from tenfoot.output.text.quotes import curly
from tenfoot.syntax.findings_text import printable

_PARSER = MarkdownIt("zero").enable(["emphasis", "list"])
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$]|^[-+=]")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")  # as in `1d6*100`


def _clean_text(text: str) -> str:
    return "\n".join(map(printable, _TIMES.sub("×", text).split("\n")))


def as_html(text: str, *, block: bool = False) -> Markup:
    """With `block`, the text is rendered as a paragraph. A list is always rendered as a block."""
    render = _PARSER.render if block or "\n" in text else _PARSER.renderInline
    return Markup(render(curly(_clean_text(text))).strip())


def as_markdown(text: str, indent: int = 0) -> Markup:
    """`indent` nests a list under its parent bullet."""
    lines = []
    for line in _clean_text(text).rstrip("\n").split("\n"):
        item = LIST_ITEM.match(line) if "\n" in text else None
        marker = item[0] if item else ""
        tokens = _PARSER.parseInline(line.removeprefix(marker))[0].children or []
        lines.append(marker + "".join(each.markup or escape_markdown(each.content) for each in tokens))
    start = "\n" + " " * indent
    return Markup((start if indent and "\n" in text else "") + start.join(lines))


def escape_markdown(text: str) -> str:
    """Escapes text so that Markdown shows it literally."""
    text = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))
