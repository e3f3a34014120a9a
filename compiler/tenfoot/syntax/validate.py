"""Holding YAML to its emitted schema. Each fault of shape is told once and pruned, so that the rest can be checked."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, TypeVar

import pydantic

from tenfoot.syntax.files import read_source
from tenfoot.syntax.findings import UNWRITTEN, ContentError, Findings
from tenfoot.syntax.json_records import adapter
from tenfoot.syntax.names import closest
from tenfoot.syntax.nodes import Node, parse
from tenfoot.syntax.schema import Fault, Schema, Steps, emitted
from tenfoot.syntax.schema_messages import complain, follow

T = TypeVar("T")

_GONE = object()
_PLAINLY = 0.8  # how like a field a misspelling must be


def load(path: Path, kind: type[T], schema: str, findings: Findings) -> tuple[T, Node]:
    """Read a file that is of no use unless all of it is right. Raises ContentError."""
    loaded = conform(parse(read_source(path), findings), kind, schema, findings)
    findings.stop_if_failed()
    return loaded


def conform(root: Node, kind: type[T], schema_name: str, findings: Findings) -> tuple[T, Node]:
    """What is sound in a tree, as `kind`, and the tree to match it. Raises ContentError if too little is."""
    if not root.value:
        raise findings.fatal("missing-field", root.span, "this file is empty", "check that it was saved")
    schema = emitted(schema_name)
    while True:
        data = schema.typed(root)
        faults = list(schema.faults(data))
        for fault in faults:
            complain(fault, root, schema, findings)
        # A field that is plainly misspelt is read as meant, so that what it holds is known and checked.
        misspelt = {fault.steps: meant for fault in faults if (meant := _meant(fault))}
        if not misspelt:
            break
        root = _respelt(root, misspelt)
    # A mend may cause further faults, which are no news to the author.
    while faults:
        mends = dict(mend for fault in faults for mend in _mends(schema, fault))
        if () in mends:
            raise ContentError(findings.in_order())
        data, root = _mended(data, root, mends, findings)
        faults = list(schema.faults(data))
    try:
        return adapter(kind).validate_python(data), root
    except pydantic.ValidationError as failure:
        # All that a schema cannot see is the notation inside a string, and a rule that a pack has emptied.
        for error in (error for error in failure.errors() if error["type"] == "value_error"):
            findings.error("bad-dice", follow(root, error["loc"]).span, str(error["ctx"]["error"]))
        for error in [error for error in failure.errors() if error["type"] == "missing" and not findings.failed]:
            message = f"`{error['loc'][-1]}` needs a value"
            findings.error("missing-field", follow(root, error["loc"]).span, message, "give it one")
        if not findings.failed:
            raise
        raise ContentError(findings.in_order()) from None


def _meant(fault: Fault) -> dict[str, str]:
    if fault.keyword != "additionalProperties":
        return {}
    spare = [name for name in fault.fields if name not in fault.found]
    guesses = {closest(unknown, spare, _PLAINLY): unknown for unknown in fault.unknown}
    return {unknown: meant for meant, unknown in guesses.items() if meant}


def _respelt(node: Node, misspelt: dict[Steps, dict[str, str]]) -> Node:
    names, below = misspelt.get((), {}), _by_first_step(misspelt)
    if isinstance(node.value, list):
        return replace(
            node, value=[_respelt(child, below[n]) if n in below else child for n, child in enumerate(node.value)]
        )
    assert isinstance(node.value, dict)
    value = {
        names.get(key, key): _respelt(child, below[key]) if key in below else child for key, child in node.value.items()
    }
    return replace(node, value=value, keys={names.get(key, key): span for key, span in node.keys.items()})


def _by_first_step(changes: dict[Steps, T]) -> dict[Any, dict[Steps, T]]:
    below: dict[Any, dict[Steps, T]] = {}
    for steps, change in changes.items():
        if steps:
            below.setdefault(steps[0], {})[steps[1:]] = change
    return below


def _mends(schema: Schema, fault: Fault) -> Iterator[tuple[Steps, Any]]:
    """What to remove, and what to stand in for a required field so that its neighbours are still checked."""
    if fault.keyword == "additionalProperties":
        yield from (((*fault.steps, name), _GONE) for name in fault.unknown)
    elif fault.keyword == "required":
        for name in fault.missing:
            blank = schema.blank(fault.fields[name])
            yield (fault.steps, _GONE) if blank is None else ((*fault.steps, name), blank)
    else:
        yield fault.steps, _GONE


def _mended(data: Any, node: Node, mends: dict[Steps, Any], findings: Findings) -> tuple[Any, Node]:
    """Copies, since an alias may share a node. A pruned entry of a mapping stays in the tree, and keeps its id."""
    kept = dict(enumerate(data)) if isinstance(data, list) else dict(data)
    # A null stands for an empty set of fields, and has no children.
    written = {} if isinstance(node.value, str) else node.value
    children: dict[Any, Node] = dict(enumerate(written)) if isinstance(written, list) else dict(written)
    dropped = node.dropped
    for step, inner in _by_first_step(mends).items():
        if () not in inner:
            kept[step], children[step] = _mended(kept[step], children[step], inner, findings)
            continue
        dropped = True
        if inner[()] is _GONE:
            del kept[step]
            findings.unread += [str(step), *children[step].texts()]
        else:
            kept[step], children[step] = inner[()], Node("", UNWRITTEN)
    if isinstance(data, list):
        return list(kept.values()), replace(node, value=[children[index] for index in kept], dropped=dropped)
    return kept, replace(node, value=children, dropped=dropped)
