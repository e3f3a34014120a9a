"""Completion. A marker is typed at the cursor, and the schema and the compiler say what they expected in its place."""

import re
from collections.abc import Iterator

from tenfoot.editor.projects import Snapshot
from tenfoot.editor.symbols import Cursor, path_of
from tenfoot.prose import natural_order
from tenfoot.syntax.compose import parse
from tenfoot.syntax.findings import ContentError, Findings, Source
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.schema import DataPath, Schema, Subschema, load_schema
from tenfoot.syntax.schema_messages import node_at
from tenfoot_engine.model.record import record

_MARKER = "qzxj"
_CLOSERS = {"{": "}", "[": "]"}
_PRINTED_KINDS = ("monster", "item")  # whose names are written in plain words


@record
class Suggestion:
    text: str
    kind: str  # `field`, `value`, or what it names
    typed: int  # how many characters before the cursor it takes the place of
    description: str = ""


def schema_of(snapshot: Snapshot, source: Source) -> Schema:
    is_adventure = source in snapshot.draft.own_sources or not snapshot.draft.names.trees
    return load_schema("adventure" if is_adventure and snapshot.entry.stem.lower() != "pack" else "pack")


def suggestions(snapshot: Snapshot, cursor: Cursor) -> list[Suggestion]:
    source = snapshot.sources.get(cursor.path)
    if source is None or cursor.line > len(source.lines):
        return []
    for marked in _marked_sources(source, cursor):
        try:
            root = parse(marked, findings := Findings())
        except ContentError:
            continue
        if any(each.severity == "error" and each.span.line == cursor.line for each in findings.in_order()):
            continue
        for steps, text, is_key in _marked_texts(root, ()):
            found = list(_from_schema(schema_of(snapshot, source), root, steps, text.partition(_MARKER)[0], is_key))
            if not is_key or not found:
                found += _from_compiler(snapshot.with_texts({path_of(source): "\n".join(marked.lines)}))
            return list({each.text: each for each in found}.values())
    return []


def _marked_sources(source: Source, cursor: Cursor) -> Iterator[Source]:
    """With the marker as a value, and as a field; and with any brackets that the line leaves open closed."""
    line = source.lines[cursor.line - 1]
    before, after = line[: cursor.column - 1], re.sub(r"^\w+", "", line[cursor.column - 1 :])
    opened: list[str] = []
    for mark in re.findall(r"[][{}]", re.sub(r"\"[^\"]*\"", "", line)):
        opened = [*opened, _CLOSERS[mark]] if mark in _CLOSERS else opened[:-1]
    for marked in (_MARKER + after, f"{_MARKER}: {after}"):
        for closing in dict.fromkeys(("".join(reversed(opened)), "", '"' + "".join(reversed(opened)))):
            lines = list(source.lines)
            lines[cursor.line - 1] = before + marked + closing
            yield Source(source.name, lines)


def _marked_texts(node: Node, steps: DataPath) -> Iterator[tuple[DataPath, str, bool]]:
    """With the path of the scalar, or of the mapping if the text is a key."""
    if isinstance(node.value, str):
        yield from [(steps, node.value, False)] if _MARKER in node.value else ()
        return
    for step, child in node.value.items() if isinstance(node.value, dict) else enumerate(node.value):
        if _MARKER in str(step):
            yield steps, str(step), True
        yield from _marked_texts(child, (*steps, step))


def _from_schema(schema: Schema, root: Node, steps: DataPath, typed: str, is_key: bool) -> Iterator[Suggestion]:
    node, options = node_at(root, steps), schema.options_at(root, steps)
    if not is_key:
        yield from (Suggestion(value, "value", len(typed)) for option in options for value in _values(option))
    if is_key or node.span.text[: node.span.column - 1].strip(" -") == "":  # alone on its line, it may become a key
        given = {key for key in node.keys if _MARKER not in key}
        records = [each for each in options if "properties" in each]
        fitting = [each for each in records if given <= each["properties"].keys()] or records
        for option in fitting:
            chosen = len(fitting) == 1 or given.intersection(option.get("required", ())[:1])
            for name in option["properties"] if chosen else option.get("required", ())[:1] or option["properties"]:
                if name not in given:
                    yield Suggestion(name, "field", len(typed), option["properties"][name].get("description", ""))


def _values(option: Subschema) -> list[str]:
    if option.get("type") == "boolean":
        return ["true", "false"]
    return [str(each) for each in option.get("enum", [option["const"]] if "const" in option else [])]


def _from_compiler(snapshot: Snapshot) -> Iterator[Suggestion]:
    names, world = snapshot.draft.names, snapshot.draft.world
    for written, choices in names.unknown.items():
        if _MARKER in written:
            typed = written.partition(_MARKER)[0]
            for name, kind in choices():
                if _MARKER not in name:
                    yield Suggestion(natural_order(name).lower() if kind in _PRINTED_KINDS else name, kind, len(typed))
            if typed.lower().startswith("scroll of"):
                scrolls = (f"scroll of {spell.name.lower()}" for spell in world.spells.values())
                yield from (Suggestion(scroll, "spell", len(typed)) for scroll in scrolls)
    for use in names.uses:
        if use.kind == "flag" and _MARKER in use.id:
            flags = {each.symbol[1] for each in snapshot.symbols.mentions if each.symbol[0] == "flag"} - {use.id}
            yield from (Suggestion(flag, "flag", use.id.index(_MARKER)) for flag in sorted(flags))
