"""Uses a generated JSON Schema to give YAML scalars their types, and to find violations."""

import json
import re
from collections.abc import Callable, Iterator
from functools import cache, reduce
from operator import getitem
from typing import Any

from jsonschema_rs import Draft202012Validator, ValidationError, ValidationErrorKind

from tenfoot.syntax.files import bundled_folder
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.record import record

Subschema = dict[str, Any]
DataPath = tuple[str | int, ...]

# Is given the name of the definition, the mapping, the titles of the options whose fields it has, and its path.
Rewriter = Callable[[str, Any, list[str], DataPath], Any]
REQUIRED_WHEN_MERGED = "x-required-when-merged"  # required fields that may come from an included file
YES_OR_NO = "^([Yy]es|YES|[Nn]o|NO|[Oo]n|ON|[Oo]ff|OFF)$"

_NULLS = ("", "~", "null")
_BOOLEANS = {"true": True, "false": False}
_LOOSE_BOOLEANS = _BOOLEANS | {"yes": True, "no": False, "on": True, "off": False}
_TYPES = {dict: "object", list: "array", str: "string", bool: "boolean", int: "integer"}


@record
class Violation:
    steps: DataPath
    keyword: str
    wanted: Any  # the keyword's value in the schema
    found: Any
    fields: Subschema  # the fields allowed here

    @property
    def unknown(self) -> list[str]:
        return [name for name in self.found if name not in self.fields]

    @property
    def missing(self) -> list[str]:
        return [name for name in self.wanted if name not in self.found]


@cache
def load_schema(name: str) -> "Schema":
    return Schema(
        json.loads(
            (bundled_folder("schemas") / f"{name}.schema.json").read_bytes(), object_hook=_without_editor_relaxations
        )
    )


class Schema:
    def __init__(self, whole: Subschema) -> None:
        self._whole = whole
        self._validator = Draft202012Validator(whole)

    def typed_data(self, node: Node, part: Subschema | None = None) -> Any:
        """Plain data, with each scalar read as the schema expects and not as YAML 1.1 would guess."""
        options = self._options(self._whole if part is None else part)
        if isinstance(node.value, str):
            return _scalar(node.value, bool(node.style), options)
        chosen = _best_option(options, node.value) or {}
        if isinstance(node.value, list):
            return [self.typed_data(child, chosen.get("items", {})) for child in node.value]
        rest = chosen.get("additionalProperties")
        fields, rest = chosen.get("properties", {}), rest if isinstance(rest, dict) else {}
        data = {name: self.typed_data(child, fields.get(name, rest)) for name, child in node.value.items()}
        return {name: value for name, value in data.items() if value is not None or name not in fields}

    def rewrite(self, data: Any, change: Rewriter, part: Subschema | None = None, path: DataPath = ()) -> Any:
        """A copy of valid data, in which `change` has replaced each mapping in a list, the innermost first."""
        if not isinstance(data, dict | list):
            return data
        part = self._whole if part is None else part
        options = self._options(part)
        if isinstance(data, list):
            items = (_best_option(options, data) or {}).get("items", {})
            return [self.rewrite(each, change, items, (*path, n)) for n, each in enumerate(data)]
        fitting = [e for e in options if {*e.get("required", ())} <= data.keys() <= {*e.get("properties", ())}]
        chosen = _best_option(fitting or options, data) or {}
        fields, rest = chosen.get("properties", {}), chosen.get("additionalProperties")
        rest = rest if isinstance(rest, dict) else {}
        made = {name: self.rewrite(each, change, fields.get(name, rest), (*path, name)) for name, each in data.items()}
        if not (path and isinstance(path[-1], int)):
            return made
        return change(part.get("$ref", "").rpartition("/")[2], made, [each.get("title", "") for each in fitting], path)

    def part_at(self, root: Node, steps: DataPath) -> Subschema:
        part, node = self._whole, root
        for step in steps:
            chosen = _best_option(self._options(part), node.value) or {}
            field = chosen.get("properties", {}).get(step)
            part, node = chosen.get("items") or field or chosen.get("additionalProperties") or {}, node / step
        return part

    def options_at(self, root: Node, steps: DataPath) -> list[Subschema]:
        return self._options(self.part_at(root, steps))

    def could_hold(self, root: Node, steps: DataPath, key: str, child: Node) -> bool:
        """Whether the mapping at `steps` could hold `child`, either as a field or as an entry keyed by id."""
        chosen = _best_option(self._options(self.part_at(root, steps)), {}) or {}
        entry = _best_option(self._options(chosen.get("additionalProperties") or {}), child.value) or {}
        return key in chosen.get("properties", {}) or child.keys.keys() <= entry.get("properties", {}).keys()

    def violations(self, data: Any) -> Iterator[Violation]:
        for error in self._validator.iter_errors(data):
            yield from self._root_causes(error, data)

    def placeholder(self, part: Subschema) -> Any:
        """An empty placeholder that fits the schema. None if every valid value has a meaning."""
        for option in self._options(part):
            if "const" in option:
                return option["const"]
            if not option.keys() & {"enum", "pattern", "required", "minLength", "minItems", "minProperties"}:
                blank = {"string": "", "array": [], "object": {}}.get(option.get("type", ""))
                if blank is not None:
                    return blank
        return None

    def _options(self, part: Subschema) -> list[Subschema]:
        if "$ref" in part:
            return self._options(self._whole["$defs"][part["$ref"].rpartition("/")[2]])
        if "anyOf" in part:
            return [option for branch in part["anyOf"] for option in self._options(branch)]
        return [part]

    def _root_causes(self, error: ValidationError, data: Any) -> Iterator[Violation]:
        """When every `anyOf` branch fails, report only the errors of the branch that the author most likely meant."""
        steps, (*within, keyword) = tuple(error.instance_path), error.schema_path
        part: Any = reduce(getitem, within, self._whole)  # type: ignore[arg-type]
        found, wanted = reduce(getitem, steps, data), part[keyword]
        if not isinstance(error.kind, ValidationErrorKind.AnyOf):
            if keyword != "type" or not part.keys() & {"enum", "const"}:  # those give better messages
                yield Violation(steps, str(keyword), wanted, found, part.get("properties", {}))
            return
        branches = [self._options(branch) for branch in wanted]
        meant = _best_option([option for options in branches for option in options], found)
        if meant is None:
            yield Violation(steps, "type", [option["type"] for options in branches for option in options], found, {})
        elif isinstance(found, dict) and found and not found.keys() & meant.get("properties", found).keys():
            first_fields: Subschema = {
                name: {}
                for options in branches
                for each in options
                for name in each.get("required", [])[:1] or each.get("properties", ())
            }
            if (
                sum("required" in each for options in branches for each in options) > 1
            ):  # records distinguished by their first field, such as effect verbs
                yield Violation(steps, "additionalProperties", False, found, first_fields)
                return
        for options, errors in zip(branches, error.kind.context, strict=True):
            for inner in errors if any(option is meant for option in options) else ():
                yield from self._root_causes(inner, data)


def _without_editor_relaxations(part: Subschema) -> Subschema:
    """Undo the relaxations made for editors: Tenfoot merges included files first, and reads `yes` as true."""
    if part.get("pattern") == YES_OR_NO:
        return {name: each for name, each in part.items() if name != "pattern"} | {"type": "boolean"}
    if REQUIRED_WHEN_MERGED in part:
        return {name: each for name, each in part.items() if name not in ("if", "else")} | {
            "required": part[REQUIRED_WHEN_MERGED]
        }
    return part


def _scalar(text: str, quoted: bool, options: list[Subschema]) -> Any:
    types = {option.get("type") for option in options}
    if not quoted and text in _NULLS:
        return {} if "object" in types else None
    if any(text.lower() in option.get("enum", [option.get("const")]) for option in options):
        return text.lower()
    if "string" in types and quoted:
        return text
    # If a string is allowed too, only canonical spellings are read as booleans or integers.
    booleans = _BOOLEANS if "string" in types else _LOOSE_BOOLEANS
    if "boolean" in types and text.lower() in booleans:
        return booleans[text.lower()]
    whole = r"0|-?[1-9][0-9]{0,17}" if "string" in types else r"[-+]?([0-9]{1,18}|[0-9]{1,3}(,[0-9]{3}){1,5})"
    if types & {"integer", "number"} and re.fullmatch(whole, text):
        return int(text.replace(",", ""))
    if "number" in types and re.fullmatch(r"[-+]?[0-9]{0,18}\.[0-9]{1,18}", text):
        return float(text)
    return text


def _best_option(options: list[Subschema], value: object) -> Subschema | None:
    fitting = [option for option in options if option.get("type") == _TYPES.get(type(value), "")]
    if isinstance(value, dict) and fitting:
        return max(fitting, key=lambda option: len(value.keys() & option.get("properties", {}).keys()))
    return fitting[0] if fitting else None
