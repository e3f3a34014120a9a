"""Validates YAML against its JSON Schema. Each invalid part is reported once and pruned, so the rest can be checked."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Protocol, TypeVar

from tenfoot.syntax.build_records import BuildProblem, build
from tenfoot.syntax.compose import parse
from tenfoot.syntax.files import read_source
from tenfoot.syntax.findings import NO_SPAN, ContentError, Findings
from tenfoot.syntax.names import closest
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.schema import DataPath, Schema, Violation, load_schema
from tenfoot.syntax.schema_messages import node_at, report_violation

T = TypeVar("T")

_REMOVE = object()
_MISSPELLING_CUTOFF = 0.8  # the similarity at which an unknown field is treated as a misspelling


def load(path: Path, kind: type[T], schema: str, findings: Findings) -> tuple[T, Node]:
    """Read a file that must be entirely valid. Raises ContentError."""
    loaded = validate_tree(parse(read_source(path), findings), kind, schema, findings)
    findings.stop_if_failed()
    return loaded


class DataRewriter(Protocol):
    """Changes data that fits the schema into what the models read."""

    def rewrite(self, schema: Schema, data: Any) -> Any: ...
    def original_path(self, path: DataPath) -> DataPath: ...


def validate_tree(
    root: Node, kind: type[T], schema_name: str, findings: Findings, rewriter: DataRewriter | None = None
) -> tuple[T, Node]:
    """The valid parts of a tree as `kind`, with the matching pruned tree. Raises ContentError if too little is left."""
    if not root.value:
        raise findings.fatal("missing-field", root.span, "this file is empty", "check that it was saved")
    schema = load_schema(schema_name)
    while True:
        data = schema.typed_data(root)
        violations = list(schema.violations(data))
        for violation in violations:
            report_violation(violation, root, schema, findings)
        # Correct obvious misspellings of field names, so that their values are still read and checked.
        misspelt = {violation.steps: meant for violation in violations if (meant := _spelling_corrections(violation))}
        if not misspelt:
            break
        root = _rename_fields(root, misspelt)
    # A repair may cause further violations. Those are repaired too, but not reported.
    while violations:
        repairs = dict(repair for violation in violations for repair in _repairs_for(schema, violation))
        if () in repairs:
            raise ContentError(findings.in_order())
        data, root = _apply_repairs(data, root, repairs, findings)
        violations = list(schema.violations(data))
    problems: list[BuildProblem] = []
    built = build(kind, rewriter.rewrite(schema, data) if rewriter else data, problems)
    for problem in sorted(problems, key=lambda each: not each.bad_notation):
        span = node_at(root, rewriter.original_path(problem.path) if rewriter else problem.path).span
        if problem.bad_notation:
            findings.error("bad-dice", span, problem.bad_notation)
        elif not findings.failed:
            findings.error("missing-field", span, f"`{problem.path[-1]}` needs a value", "give it one")
    if problems:
        raise ContentError(findings.in_order())
    return built, root


def _spelling_corrections(violation: Violation) -> dict[str, str]:
    if violation.keyword != "additionalProperties":
        return {}
    unused = [name for name in violation.fields if name not in violation.found]
    guesses = {closest(unknown, unused, _MISSPELLING_CUTOFF): unknown for unknown in violation.unknown}
    return {unknown: meant for meant, unknown in guesses.items() if meant}


def _rename_fields(node: Node, misspelt: dict[DataPath, dict[str, str]]) -> Node:
    names, below = misspelt.get((), {}), _by_first_step(misspelt)
    if isinstance(node.value, list):
        return replace(
            node, value=[_rename_fields(child, below[n]) if n in below else child for n, child in enumerate(node.value)]
        )
    assert isinstance(node.value, dict)
    value = {
        names.get(key, key): _rename_fields(child, below[key]) if key in below else child
        for key, child in node.value.items()
    }
    return replace(node, value=value, keys={names.get(key, key): span for key, span in node.keys.items()})


def _by_first_step(changes: dict[DataPath, T]) -> dict[Any, dict[DataPath, T]]:
    below: dict[Any, dict[DataPath, T]] = {}
    for steps, change in changes.items():
        if steps:
            below.setdefault(steps[0], {})[steps[1:]] = change
    return below


def _repairs_for(schema: Schema, violation: Violation) -> Iterator[tuple[DataPath, Any]]:
    """Values to remove, and placeholders for missing required fields so that their siblings are still checked."""
    if violation.keyword == "additionalProperties":
        yield from (((*violation.steps, name), _REMOVE) for name in violation.unknown)
    elif violation.keyword == "required":
        for name in violation.missing:
            blank = schema.placeholder(violation.fields[name])
            yield (violation.steps, _REMOVE) if blank is None else ((*violation.steps, name), blank)
    else:
        yield violation.steps, _REMOVE


def _apply_repairs(data: Any, node: Node, repairs: dict[DataPath, Any], findings: Findings) -> tuple[Any, Node]:
    """Returns copies, since YAML aliases share nodes. A pruned mapping entry stays in the tree and keeps its id."""
    kept = dict(enumerate(data)) if isinstance(data, list) else dict(data)
    # A null means an empty mapping, and has no children.
    written = {} if isinstance(node.value, str) else node.value
    children: dict[Any, Node] = dict(enumerate(written)) if isinstance(written, list) else dict(written)
    dropped = node.dropped
    for step, inner in _by_first_step(repairs).items():
        if () not in inner:
            kept[step], children[step] = _apply_repairs(kept[step], children[step], inner, findings)
            continue
        dropped = True
        if inner[()] is _REMOVE:
            del kept[step]
            findings.skipped_text += [str(step), *children[step].texts()]
        else:
            kept[step], children[step] = inner[()], Node("", NO_SPAN)
    if isinstance(data, list):
        return list(kept.values()), replace(node, value=[children[index] for index in kept], dropped=dropped)
    return kept, replace(node, value=children, dropped=dropped)
