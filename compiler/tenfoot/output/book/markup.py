"""Reads the Markdown in a book's text into a tree, for each format to write in its own way. HTML stays text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from tenfoot.language.prose_links import CROSS_REFERENCE, PICTURE
from tenfoot.output.book.mentions import split_mentions, unmarked
from tenfoot.output.text.quotes import curly
from tenfoot.syntax.safe_text import printable

_RULES = "backticks blockquote emphasis escape fence heading hr link list newline strikethrough table"
_TIMES = re.compile(r"(?<=\d)\*(?=\d)")  # as in `1d6*100`
_SLOT = re.compile("\ufdd2([0-9]+)\ufdd3")  # holds the place of what Markdown is not to read
_UNPRINTABLE = re.compile("[\ud800-\udfff\ufdd0-\ufdef\ufffe\uffff]")
_STRAIGHT = str.maketrans("“”‘’", "\"\"''")
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$]|^[-+=](?=\s|[-=]|$)")
_SKIPPED = ("inline", "thead", "tbody")


class _Parser(MarkdownIt):
    def validateLink(self, url: str) -> bool:  # noqa: N802
        return url.lower().startswith(("http://", "https://", "mailto:"))


_PARSER = _Parser("zero", {"maxNesting": 8}).enable(_RULES.split())


@dataclass(frozen=True)
class Element:
    """`tag` is HTML's, or `mention` for a name that has an entry in the book."""

    tag: str
    children: tuple["Element | str", ...] = ()
    target: str = ""  # a link's address, a picture's path, a mention's anchor or a list's first number

    @property
    def text(self) -> str:
        return "".join(each if isinstance(each, str) else each.text for each in self.children)

    @property
    def elements(self) -> list["Element"]:
        return [each for each in self.children if isinstance(each, Element)]


def clean(text: str) -> str:
    """One line, with nothing that a page cannot show."""
    return _UNPRINTABLE.sub("", printable(unmarked(text)))


def escape_markdown(text: str) -> str:
    """Escapes text so that Markdown shows it literally."""
    text = clean(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", text))


def parse_names(text: str) -> tuple[Element | str, ...]:
    """For a label, which may mention things and has no Markdown."""
    parts = [(curly(clean(words)), anchor) for words, anchor in split_mentions(text)]
    return tuple(Element("mention", (words,), anchor) if anchor else words for words, anchor in parts)


def parse(text: str, *, block: bool = False, curl: bool = True) -> tuple[Element | str, ...]:
    """Text of several lines is always read as blocks."""
    held: list[Element] = []

    def typeset(words: str) -> str:
        return curly(words) if curl else words

    def hold(tag: str, words: str, target: str) -> str:
        held.append(Element(tag, (typeset(clean(_SLOT.sub("", words))),), target))
        return f"\ufdd2{len(held) - 1}\ufdd3"

    def pieces(words: str) -> Iterator[Element | str]:
        for index, part in enumerate(_SLOT.split(words)):
            if part:
                yield held[int(part)] if index % 2 else _UNPRINTABLE.sub("", part)

    def convert(node: SyntaxTreeNode) -> Iterator[Element | str]:
        children = (each for child in node.children for each in convert(child))
        if node.type in ("text", "softbreak"):
            yield from pieces(node.content or " " * (node.type == "softbreak"))
        elif node.type in ("code_inline", "fence"):
            code = Element("code", tuple(pieces(node.content.rstrip("\n").translate(_STRAIGHT)))).text
            yield Element("pre" if node.type == "fence" else "code", (code,))
        elif node.type in _SKIPPED or node.hidden:
            yield from children
        else:
            tag = "h4" if node.type == "heading" else node.tag
            yield Element(tag, tuple(children), str(node.attrs.get("href") or node.attrs.get("start") or ""))

    parts = split_mentions(re.sub("[\ufdd2\ufdd3]", " ", text))
    text = "".join(hold("mention", words, anchor) if anchor else words for words, anchor in parts)
    text = PICTURE.sub(lambda found: hold("img", found["caption"], found["path"]), text)
    text = CROSS_REFERENCE.sub(lambda found: hold("mention", found["words"], f"link-{found['id']}"), text)
    text = typeset("\n".join(map(printable, _TIMES.sub("×", text).split("\n"))))
    tokens = _PARSER.parse(text) if block or "\n" in text else _PARSER.parseInline(text)
    return tuple(each for node in SyntaxTreeNode(tokens).children for each in convert(node))
