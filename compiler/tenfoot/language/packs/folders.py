"""Reads a pack's folder into one tree, as if it had all been written in one YAML file."""

import os
from dataclasses import replace
from pathlib import Path

from tenfoot.language.includes import MOST_FILES, Gatherer, real_path
from tenfoot.language.packs.markdown.transcribe import transcribe
from tenfoot.syntax.findings import Findings, Source, Span
from tenfoot.syntax.names import Names, slug
from tenfoot.syntax.nodes import Node, as_node

_PAGES, _YAML = (".md", ".markdown"), (".yaml", ".yml")
_ABOUT_THE_PACK = ("readme", "license", "licence", "changelog", "contributing", "notice", "credits")
_MOST_SEEN = 20 * MOST_FILES  # of any kind, so that naming a whole disk is soon refused


def pack_files(path: Path) -> list[Path]:
    """`pack.yaml` comes first. A pack may be a single file."""
    if not path.is_dir():
        return [path] if path.is_file() else []
    found: list[Path] = []
    seen = 0
    for folder, folders, names in os.walk(path):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        found += [Path(folder, name) for name in sorted(names) if _is_content(Path(name))]
        seen += len(folders) + len(names)
        if seen > _MOST_SEEN:
            return [path] * (MOST_FILES + 1)  # too many, whatever they are
    return sorted(found, key=lambda each: each.stem.lower() != "pack")


def why_empty(path: Path) -> str:
    """Of a pack with no files."""
    return "has no Markdown or YAML in it" if path.is_dir() else "is not there"


def _is_content(name: Path) -> bool:
    hidden = name.name.startswith((".", "~"))
    return not hidden and name.suffix.lower() in _PAGES + _YAML and name.stem.lower() not in _ABOUT_THE_PACK


def read_pack(path: Path, at: Span | None, gatherer: Gatherer, findings: Findings) -> Node:
    """`at` is where an adventure names it."""
    files, at = pack_files(path), at or Source(str(path), []).span()
    gatherer.paths += [path, *dict.fromkeys(each.parent for each in files)]
    if len(files) > MOST_FILES:
        message = f"{path.as_posix()} has too many files for a pack"
        raise findings.fatal("too-large", at, message, "is it the right one?")
    if not files:
        gatherer.refuse(
            at, f"the pack {path.as_posix()} {why_empty(path)}", "paths start from the file that names them"
        )
    pages = [each for each in files if each.suffix.lower() in _PAGES]
    folder = path if path.is_dir() else path.parent
    written = gatherer.gather_pack(folder, [each for each in files if each not in pages], at)
    printed = transcribe([source for each in pages if (source := gatherer.page(each, at))], written, findings)
    assert isinstance(written.value, dict)
    kinds = {
        kind: _annotated(entries, written / kind if kind in written.keys else None) for kind, entries in printed.items()
    }
    defaults = {"name": real_path(path).name if path.is_dir() else path.stem}
    return replace(written, value=as_node(defaults | written.value | kinds, written.span).value)


def _annotated(printed: Node, written: Node | None) -> Node:
    """The entries of one kind from the pages, with what the YAML adds to each."""
    assert isinstance(printed.value, dict)
    if written is None or not isinstance(written.value, dict):
        return written if written and written.value else printed
    names: Names[str] = Names()
    for key in printed.value:
        names.add(key, key)
    entries, keys = dict(printed.value), dict(printed.keys)
    for key, fields in written.value.items():
        if found := names.find(key):
            entries[found] = _over(entries[found], fields)
        else:
            entries[key], keys[key] = fields, written.key(key)
    return replace(written, value=entries, keys=keys)


def _over(printed: Node, written: Node) -> Node:
    """A field in the YAML outranks the page's. An ability keeps the page's text."""
    if not isinstance(written.value, dict) or isinstance(printed.value, list):
        return written if written.value else printed
    if isinstance(printed.value, str):
        printed = as_node({"text": printed}, printed.span)
    assert isinstance(printed.value, dict)
    fields, keys = dict(printed.value), dict(printed.keys)
    spellings = {slug(name): name for name in fields}
    for typed, node in written.value.items():
        name = spellings.get(slug(typed), typed)
        fields[name] = _over(fields[name], node) if name in fields else node
        keys[name] = written.key(typed)
    if "like" in written.keys:
        fields.pop("type", None)
    return replace(printed, value=fields, keys=keys, dropped=written.dropped)
