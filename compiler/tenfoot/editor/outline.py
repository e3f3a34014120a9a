"""The outline of one file: its sections, dungeons and levels, and the entries in them."""

from collections.abc import Iterator

from tenfoot.language.declarations import declaring_nodes, other_declaring_nodes
from tenfoot.syntax.compose import parse
from tenfoot.syntax.findings import ContentError, Findings, Source, Span
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.remedies import end_of_block
from tenfoot_engine.model.record import record


@record
class Heading:
    title: str
    kind: str  # of the entry; empty for a section
    detail: str
    key: Span
    end: Span
    children: tuple["Heading", ...]


def outline(source: Source) -> list[Heading] | None:
    """None if the file is not YAML at the moment."""
    try:
        root = parse(source, Findings())
    except ContentError:
        return None
    declaring = (*declaring_nodes(root), *other_declaring_nodes(root))
    kinds = {id(owner / field): kind.partition("/")[0] for kind, owner, field in declaring if field in owner.keys}
    kinds |= {id(each / "levels"): "level" for each in root.entries("dungeons").values() if "levels" in each.keys}
    return list(_headings(root, kinds, None))


def _headings(node: Node, kinds: dict[int, str], parent: Span | None) -> Iterator[Heading]:
    """`kinds` is by the identity of each mapping that has entries."""
    kind = kinds.get(id(node), "")
    for name, child in node.value.items() if isinstance(node.value, dict) else ():
        key = node.key_span(name)
        if parent and (key.line, key.column) < (parent.line, parent.column):  # it is written where an anchor is
            continue
        children = tuple(_headings(child, kinds, key))
        if name == "levels" and not kind:
            yield from children
        elif kind or children:
            printed = (child / "name").value if "name" in child.keys else ""
            title = f"Level {name}" if kind == "level" else name
            yield Heading(
                title.strip() or "?",
                kind,
                printed if isinstance(printed, str) else "",
                key,
                end_of_block(key),
                children,
            )
