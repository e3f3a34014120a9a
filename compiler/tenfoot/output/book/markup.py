"""The Markdown that authors may write in their prose: emphasis and lists. All else, raw HTML included, stays text."""

import re

from markdown_it import MarkdownIt
from markupsafe import Markup

from tenfoot.output.book.parts import LIST_ITEM
from tenfoot.output.text.quotes import curly
from tenfoot.syntax.findings_text import printable

_PARSER = MarkdownIt("zero").enable(["emphasis", "list"])
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$]|^[-+=]")
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")  # as in `1d6*100`


def _source(text: str) -> str:
    return "\n".join(map(printable, _TIMES.sub("×", text).split("\n")))


def as_html(text: str, *, block: bool = False) -> Markup:
    """A `block` is a paragraph of its own. A list always is."""
    render = _PARSER.render if block or "\n" in text else _PARSER.renderInline
    return Markup(render(curly(_source(text))).strip())


def as_markdown(text: str, indent: int = 0) -> Markup:
    """`indent` sets a list in under the bullet that holds it."""
    lines = []
    for line in _source(text).rstrip("\n").split("\n"):
        item = LIST_ITEM.match(line) if "\n" in text else None
        marker = item[0] if item else ""
        tokens = _PARSER.parseInline(line.removeprefix(marker))[0].children or []
        lines.append(marker + "".join(each.markup or escaped(each.content) for each in tokens))
    start = "\n" + " " * indent
    return Markup((start if indent and "\n" in text else "") + start.join(lines))


def escaped(text: str) -> str:
    """Text that Markdown shows as it is."""
    text = printable(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))
