"""An imported or generated adventure, as a tree for the compiler's front end or as YAML for its author."""

import json
import os
import re
import textwrap
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

import yaml

from tenfoot.syntax.findings import Span
from tenfoot.syntax.safe_text import printable

_WIDTH = 116
_MAX_INLINE_LENGTH = 84  # characters; a longer list or mapping is written in block style
_INTEGER = re.compile(r"0|[1-9][0-9]{0,8}")


class Fields(dict[str, Any]):
    """A dict whose constructor drops empty values, but keeps 0.

    `span` is its source position in the imported file.
    """

    def __init__(self, span: Span | None, given: Mapping[str, Any] | None = None, **more: Any) -> None:
        every = {**(given or {}), **more}
        super().__init__({name: value for name, value in every.items() if value or type(value) is int})
        self.span = span


def one_or_list(entries: list[Any]) -> Any:
    return entries[0] if len(entries) == 1 else entries


def relative_path(file: Path, target: Path) -> str:
    """The portable path by which `file` should refer to `target`: relative if possible, with forward slashes."""
    try:
        return Path(os.path.relpath(os.path.realpath(target), os.path.realpath(file.parent))).as_posix()
    except ValueError:  # on another drive
        return target.resolve().as_posix()


def with_packs(document: Fields, packs: list[Path], file: Path) -> Fields:
    """Add a `packs` field, so that the file can be opened without `--pack`."""
    head = {name: document[name] for name in ("format", "name") if name in document}
    return Fields(document.span, head | {"packs": [relative_path(file, each) for each in packs]} | document)


def as_yaml(document: Mapping[str, Any], remarks: Iterable[str] = (), indent: int = 0) -> str:
    """`remarks` become header comments. `indent` is how far the caller will indent the text, for line wrapping."""
    lines = [line for each in remarks for line in textwrap.wrap(printable(each), _WIDTH, subsequent_indent="  ")]
    text = "".join(f"# {line}\n" for line in lines)
    for name, value in document.items():
        if text and (name == "format" or isinstance(value, dict)):
            text += "\n"
        node = _mapping_node({name: value}, in_line=False)
        text += yaml.serialize(node, Dumper=_IndentedDumper, allow_unicode=True, width=_WIDTH - indent)
    return text


def inline_yaml(fields: Mapping[str, Any]) -> str:
    """The fields as flow-style YAML, without the outer braces."""
    plain = json.loads(json.dumps(fields))  # PyYAML will not dump a subclass of dict
    return yaml.safe_dump(plain, default_flow_style=True, sort_keys=False, allow_unicode=True, width=10**9).strip()[
        1:-1
    ]


class _IndentedDumper(yaml.SafeDumper):
    """Indents a list's dashes under its key."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)


def _yaml_node(value: Any, holds_entries: bool = False) -> yaml.Node:
    in_line = not holds_entries and len(repr(value)) <= _MAX_INLINE_LENGTH and "\\n" not in repr(value)
    if isinstance(value, dict):
        return _mapping_node(value, in_line)
    if isinstance(value, list):
        return yaml.SequenceNode("tag:yaml.org,2002:seq", [_yaml_node(each) for each in value], flow_style=in_line)
    if isinstance(value, str):
        return yaml.ScalarNode("tag:yaml.org,2002:str", value, style="|" if "\n" in value else None)
    return yaml.ScalarNode(f"tag:yaml.org,2002:{type(value).__name__}", str(value).lower())


def _mapping_node(entries: Mapping[Any, Any], in_line: bool) -> yaml.Node:
    pairs = [
        (_yaml_node(int(name) if _INTEGER.fullmatch(str(name)) else name), _yaml_node(value, _is_keyed_by_id(value)))
        for name, value in entries.items()
    ]
    return yaml.MappingNode("tag:yaml.org,2002:map", pairs, flow_style=in_line)


def _is_keyed_by_id(value: Any) -> bool:
    return isinstance(value, dict) and bool(value) and all(isinstance(each, Fields) for each in value.values())
