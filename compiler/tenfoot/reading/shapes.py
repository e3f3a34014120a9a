"""Holding YAML to a schema. Each fault of shape is told once and pruned, so that later stages can check the rest."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import pydantic
from jsonschema import Draft202012Validator, ValidationError

from tenfoot.diagnostics.findings import Findings, Span
from tenfoot.reading.files import read_source
from tenfoot.reading.names import did_you_mean, listed
from tenfoot.reading.nodes import Node, parse
from tenfoot.reading.records import adapter, schema_of

T = TypeVar("T")
Schema = dict[str, Any]
Steps = tuple[str | int, ...]

_NOTHING = ("", "~", "null")
_TRUTHS = {"true": True, "false": False}
_LOOSE_TRUTHS = _TRUTHS | {"yes": True, "no": False, "on": True, "off": False}
_SHAPES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
}
_EXAMPLES = {
    "a list": "start each entry on its own line with `- `, or put them all in [brackets]",
    "a set of fields": "write it like `{field: value}`, or put each `field: value` on an indented line",
    "text": "if it is text that starts with a bracket, put it in quotes",
}


def load(path: Path, kind: type[T], findings: Findings) -> tuple[T, Node]:
    """Read a file that is of no use unless all of it is right. Raises ContentError."""
    root = parse(read_source(path), findings)
    value = conform(root, kind, findings)
    findings.stop_if_failed()
    assert value is not None
    return value, root


def conform(root: Node, kind: type[T], findings: Findings) -> T | None:
    """What is sound in a tree, as `kind`. None if too little is."""
    shape = _shape(kind)  # type: ignore[arg-type]
    data = shape.typed(root, shape.schema)
    if not root.value:
        findings.error("missing-field", root.span, "this file is empty", "check that it was saved")
        return None
    faults = list(shape.faults(data))
    for fault in faults:
        _report(fault, root, findings)
    while faults:
        doomed = {steps for fault in faults for steps in _culprits(fault)}
        if () in doomed:
            return None
        data = _pruned(data, doomed, ())
        # Pruning may leave a parent without a field that it needs. That is no news to the author.
        faults = list(shape.faults(data))
    try:
        return adapter(kind).validate_python(data)
    except pydantic.ValidationError as failure:
        for error in failure.errors():
            if error["type"] == "value_error":
                findings.error("bad-dice", _follow(root, error["loc"]).span, str(error["ctx"]["error"]))
        if not findings.failed:
            findings.error("bad-value", _follow(root, failure.errors()[0]["loc"]).span, failure.errors()[0]["msg"])
        return None


class _Shape:
    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self._validator = Draft202012Validator(schema)

    def options(self, schema: Schema) -> list[Schema]:
        if "$ref" in schema:
            return self.options(self.schema["$defs"][schema["$ref"].rpartition("/")[2]])
        if "anyOf" in schema:
            return [option for branch in schema["anyOf"] for option in self.options(branch)]
        return [schema]

    def typed(self, node: Node, schema: Schema) -> Any:
        """Plain data, with each scalar read as the schema expects and not as YAML 1.1 would guess."""
        options = self.options(schema)
        if isinstance(node.value, str):
            return _scalar(node.value, bool(node.style), {option.get("type") for option in options})
        chosen = _closest(options, node.value) or {}
        if isinstance(node.value, list):
            return [self.typed(child, chosen.get("items", {})) for child in node.value]
        rest = chosen.get("additionalProperties")
        fields, rest = chosen.get("properties", {}), rest if isinstance(rest, dict) else {}
        data = {name: self.typed(child, fields.get(name, rest)) for name, child in node.value.items()}
        return {name: value for name, value in data.items() if value is not None or name not in fields}

    def faults(self, data: Any) -> Iterator[ValidationError]:
        for error in self._validator.iter_errors(data):
            yield from self._root_causes(error)

    def _root_causes(self, error: ValidationError) -> Iterator[ValidationError]:
        """Of the alternatives that all failed, hear only the one that the author was plainly writing."""
        if error.validator != "anyOf":
            yield error
            return
        branches = [self.options(branch) for branch in _rule(error)]
        meant = _closest([option for options in branches for option in options], error.instance)
        if meant is None:
            error.validator_value = [option["type"] for options in branches for option in options]
            error.validator = "type"
            yield error
        for inner in error.context or ():
            if any(option is meant for option in branches[int(inner.relative_schema_path[0])]):
                yield from self._root_causes(inner)


@cache
def _shape(kind: type[Any]) -> _Shape:
    return _Shape(schema_of(kind))


def _scalar(text: str, quoted: bool, types: set[Any]) -> Any:
    if not quoted and text in _NOTHING:
        return {} if "object" in types else None
    if "string" in types and quoted:
        return text
    # Where text would do too, only the plainest spellings are anything else.
    truths = _TRUTHS if "string" in types else _LOOSE_TRUTHS
    if "boolean" in types and text.lower() in truths:
        return truths[text.lower()]
    whole = r"0|-?[1-9][0-9]{0,17}" if "string" in types else r"[-+]?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})"
    if types & {"integer", "number"} and re.fullmatch(whole, text):
        return int(text.replace(",", ""))
    if "number" in types and re.fullmatch(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}", text):
        return float(text)
    return text


def _closest(options: list[Schema], value: object) -> Schema | None:
    json_type = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer"}.get(type(value))
    fitting = [option for option in options if option.get("type") == json_type]
    if isinstance(value, dict) and fitting:
        return max(fitting, key=lambda option: len(value.keys() & option.get("properties", {}).keys()))
    return fitting[0] if fitting else None


def _rule(fault: ValidationError) -> Any:
    return fault.validator_value


def _known_fields(fault: ValidationError) -> list[str]:
    schema: Any = fault.schema
    return list(schema.get("properties", ()))


def _unknown_fields(fault: ValidationError) -> list[str]:
    fields: Any = fault.instance
    return [name for name in fields if name not in _known_fields(fault)]


def _culprits(fault: ValidationError) -> list[Steps]:
    steps = tuple(fault.absolute_path)
    if fault.validator == "additionalProperties":
        return [(*steps, name) for name in _unknown_fields(fault)]
    # Removing one entry of a list would shift the places of the rest, so the list goes whole.
    while steps and isinstance(steps[-1], int):
        steps = steps[:-1]
    return [steps]


def _pruned(data: Any, doomed: set[Steps], steps: Steps) -> Any:
    if isinstance(data, dict):
        kept = [name for name in data if (*steps, name) not in doomed]
        return {name: _pruned(data[name], doomed, (*steps, name)) for name in kept}
    if isinstance(data, list):
        return [_pruned(value, doomed, (*steps, index)) for index, value in enumerate(data)]
    return data


def _follow(node: Node, steps: Steps) -> Node:
    for step in steps:
        node = node / step
    return node


def _report(fault: ValidationError, root: Node, findings: Findings) -> None:
    steps = tuple(fault.absolute_path)
    node = _follow(root, steps)
    name = next((f"`{step}`" for step in reversed(steps) if isinstance(step, str)), "this file")
    name = f"an entry of {name}" if steps and isinstance(steps[-1], int) else name
    if fault.validator == "additionalProperties":
        known = _known_fields(fault)
        for unknown in _unknown_fields(fault):
            remedy = did_you_mean(unknown, known) or f"the fields here are {listed(known, 'and')}"
            if node.style == "{" and (node / unknown).value == "":
                remedy = "if this is part of the text before the comma, put that text in quotes"
            findings.error("unknown-field", node.key(unknown), f"`{unknown}` is not a field of {name}", remedy)
    elif fault.validator == "required":
        owner: Span = _follow(root, steps[:-1]).key(steps[-1]) if steps and isinstance(steps[-1], str) else node.span
        fields: Any = fault.instance
        for missing in _rule(fault):
            misspelt = any(did_you_mean(unknown, [missing]) for unknown in _unknown_fields(fault))
            if missing not in fields and missing in node.keys:
                remedy = "fill it in; text that runs over several lines starts with `|`"
                findings.error("missing-field", node.key(missing), f"`{missing}` is empty", remedy)
            elif missing not in fields and not misspelt:
                findings.error("missing-field", owner, f"{name} has no `{missing}`", f"add `{missing}:` to it")
    else:
        findings.error("bad-value", node.span, *_bad_value(fault, name))


def _bad_value(fault: ValidationError, name: str) -> tuple[str, str]:
    rule = _rule(fault)
    match fault.validator:
        case "type":
            shapes = [_SHAPES[shape] for shape in ([rule] if isinstance(rule, str) else rule) if shape in _SHAPES]
            remedy = _EXAMPLES.get(shapes[0], "") if shapes else ""
            return f"{name} should be {' or '.join(dict.fromkeys(shapes))}", remedy
        case "enum" | "const":
            choices = [str(choice) for choice in (rule if fault.validator == "enum" else [rule])]
            message = f"{name} cannot be `{fault.instance}`"
            return message, did_you_mean(str(fault.instance), choices) or f"use {listed(choices, 'or')}"
        case "minimum":
            return f"{name} should be at least {rule:,}", ""
        case "maximum":
            return f"{name} should be at most {rule:,}", ""
        case "minItems" | "minProperties" | "minLength":
            return f"{name} is empty", "fill it in"
        case "maxItems":
            return f"{name} has more than {rule:,} entries", ""
        case _:
            return f"{name} is not valid: {fault.message}", ""
