"""Turns schema violations into messages for authors."""

import re

from tenfoot.syntax.findings import Findings
from tenfoot.syntax.names import did_you_mean, quoted_list, respell_remedy
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.remedies import quote_remedy, rest_of_line, value_in_braces
from tenfoot.syntax.schema import DataPath, Schema, Violation

_TYPE_NAMES = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of fields",
}
_REMEDIES = {
    "a list": "start each entry on its own line with `- `, or put them all in [brackets]",
    "a set of fields": "write it like `{field: value}`, or put each `field: value` on an indented line",
    "text": "if it is text that starts with a bracket, put it in quotes",
    "a whole number": "write it in digits alone, with no unit",
    "true or false": "write `true` or `false`",
}
_NOT_A_LIST = dict.fromkeys(("if", "requires", "reveal_if", "not"), "put the list under `all:` or `any:`")
_NOT_A_LIST["wandering"] = "put the list under `table:`"


def node_at(node: Node, steps: DataPath) -> Node:
    for step in steps:
        node = node / step
    return node


def report_violation(violation: Violation, root: Node, schema: Schema, findings: Findings) -> None:
    steps = violation.steps
    node, owner = node_at(root, steps), node_at(root, steps[:-1])
    name = next((f"`{step}`" for step in reversed(steps) if isinstance(step, str)), "this file")
    name = f"an entry of {name}" if steps and isinstance(steps[-1], int) else name
    name = f"level {steps[-1]}" if steps[-2:-1] == ("levels",) else name
    if violation.keyword == "additionalProperties":
        for unknown in violation.unknown:
            remedy = _field_remedy(unknown, violation, root, schema)
            findings.error("unknown-field", node.key_span(unknown), f"`{unknown}` is not a field of {name}", remedy)
    elif violation.keyword == "required":
        span = owner.key_span(steps[-1]) if steps and isinstance(steps[-1], str) else node.span
        for missing in violation.missing:
            if missing in node.keys:
                remedy = "fill it in; text that runs over several lines starts with `|`"
                findings.error("missing-field", node.key_span(missing), f"`{missing}` is empty", remedy)
            elif not any(did_you_mean(unknown.partition(":")[0], [missing]) for unknown in violation.unknown):
                findings.error("missing-field", span, f"{name} has no `{missing}`", f"add `{missing}:` to it")
    else:
        findings.error("bad-value", node.span, *_bad_value(violation, node, name, owner))


def _field_remedy(unknown: str, violation: Violation, root: Node, schema: Schema) -> str:
    node = node_at(root, violation.steps)
    child = node / unknown
    remedy = did_you_mean(unknown, violation.fields, closed=True, taken=node.keys)
    remedy = remedy or f"the fields here are {quoted_list(violation.fields, 'and')}"
    if node.style == "{" and child.value == "":
        words = "if this is part of the text before the comma, put that text in quotes"
        remedy = quote_remedy(
            words, value_in_braces(node.key_span(unknown)), safe=" " in unknown and ":" not in unknown
        )
        if unknown.partition(":")[0] in violation.fields:
            remedy = respell_remedy(
                "put a space after the colon",
                unknown,
                unknown.replace(":", ": ", 1),
                safe=bool(re.search(r":\w", unknown)),
            )
    elif child.keys and not node.style and not remedy.startswith("did"):
        places = _other_indents(unknown, node, violation.steps)
        if any(schema.could_hold(root, steps, unknown, child) for steps in places):
            remedy = f"check its indent; {remedy}"
    return remedy


def _other_indents(key: str, node: Node, steps: DataPath) -> list[DataPath]:
    """The mappings that a field would be in if it were indented one or two levels less or more."""
    places = [steps[:-back] for back in (1, 2) if len(steps) >= back]
    for above in list(node.keys)[: list(node.keys).index(key)][-1:]:
        places += [(*steps, above), *((*steps, above, last) for last in list((node / above).keys)[-1:])]
    return places


def _bad_value(violation: Violation, node: Node, name: str, owner: Node) -> tuple[str, str]:
    wanted = violation.wanted
    match violation.keyword:
        case "type":
            return _wrong_type(violation, node, name, owner)
        case "enum" | "const":
            choices = [str(choice) for choice in (wanted if violation.keyword == "enum" else [wanted])]
            shown = f"`{node.value}`" if isinstance(node.value, str) else "a list or a set of fields"
            remedy = did_you_mean(str(violation.found), choices, closed=True) or f"use {quoted_list(choices, 'or')}"
            return f"{name} cannot be {shown}", remedy
        case "minimum":
            return f"{name} should be at least {wanted:,}", "raise it"
        case "maximum":
            return f"{name} should be at most {wanted:,}", "lower it"
        case "minItems" | "minProperties" | "minLength":
            return f"{name} is empty", "fill it in"
        case "maxItems":
            return f"{name} has more than {wanted:,} entries", "remove some"
        case _:
            return f"{name} cannot be `{violation.found}`", "the schema's description of this field has an example"


def _wrong_type(violation: Violation, node: Node, name: str, owner: Node) -> tuple[str, str]:
    if violation.found is None:
        return f"{name} is empty", "fill it in, or remove it; text that starts with # needs quotes"
    types = [violation.wanted] if isinstance(violation.wanted, str) else violation.wanted
    type_names = list(dict.fromkeys(_TYPE_NAMES[each] for each in types if each in _TYPE_NAMES))
    remedy = _REMEDIES.get(type_names[0], "") if type_names else ""
    field = violation.steps[-1] if violation.steps else ""
    if "text" in type_names and isinstance(violation.found, dict) and not node.style:
        words = "a colon has made a field of it: put text that has a colon in quotes"
        remedy = quote_remedy(words, rest_of_line(node.span), safe=False)
    elif "object" in types and isinstance(violation.found, list):
        by_id = "give each entry an id, as in `hall: {...}`, in place of its dash"
        remedy = _NOT_A_LIST.get(str(field), by_id if str(field).endswith("s") else "give one, with no dash")
    elif "object" in types and owner.style == "[" and field:
        remedy = "if this is part of the text before the comma, put that text in quotes"
    elif "object" in types and (pair := re.fullmatch(r"(\w+) (\w+)", str(violation.found))):
        remedy = f"did you mean `{{{pair[1]}: {pair[2]}}}`?"
    return f"{name} should be {' or '.join(type_names)}", remedy
