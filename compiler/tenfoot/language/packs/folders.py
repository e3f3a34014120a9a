"""Reads a pack's folder into one tree, as if it had all been written in one YAML file."""

from dataclasses import replace
from pathlib import Path

from tenfoot.language.includes import MAX_FILES, SourceLoader, real_path
from tenfoot.language.packs.files import PAGES, pack_files, why_empty
from tenfoot.language.packs.markdown.transcribe import transcribe
from tenfoot.syntax.findings import Findings, Source, Span
from tenfoot.syntax.names import NameIndex, slug
from tenfoot.syntax.nodes import Node, as_node


def read_pack(path: Path, at: Span | None, loader: SourceLoader, findings: Findings) -> Node:
    """`at` is where an adventure names the pack, if one does."""
    files, at = pack_files(path), at or Source(str(path), []).span()
    loader.paths += [path, *dict.fromkeys(each.parent for each in files)]
    if len(files) > MAX_FILES:
        message = f"{path.as_posix()} has too many files for a pack: the limit is {MAX_FILES}"
        raise findings.fatal("too-large", at, message, "is it the right one?")
    if not files:
        loader.report_load_error(
            at, f"the pack {path.as_posix()} {why_empty(path)}", "paths start from the file that names them"
        )
    pages = [each for each in files if each.suffix.lower() in PAGES]
    folder = path if path.is_dir() else path.parent
    from_yaml = loader.load_pack(folder, [each for each in files if each not in pages], at)
    from_markdown = transcribe(
        [source for each in pages if (source := loader.read_text_file(each, at))], from_yaml, findings
    )
    assert isinstance(from_yaml.value, dict)
    kinds = {
        kind: _merge_entries(entries, from_yaml / kind if kind in from_yaml.keys else None)
        for kind, entries in from_markdown.items()
    }
    defaults = {"name": real_path(path).name if path.is_dir() else path.stem}
    written = {name: each for name, each in from_yaml.value.items() if name != "name" or each.value}
    return replace(from_yaml, value=as_node(defaults | written | kinds, from_yaml.span).value)


def _merge_entries(from_markdown: Node, from_yaml: Node | None) -> Node:
    """Merge the YAML entries of one kind into those from the Markdown pages."""
    assert isinstance(from_markdown.value, dict)
    if from_yaml is None or not isinstance(from_yaml.value, dict):
        return from_yaml if from_yaml and from_yaml.value else from_markdown
    names: NameIndex[str] = NameIndex()
    for key in from_markdown.value:
        names.add(key, key)
    entries, keys = dict(from_markdown.value), dict(from_markdown.keys)
    for key, fields in from_yaml.value.items():
        if found := names.find(key):
            entries[found] = _merge_fields(entries[found], fields)
        else:
            entries[key], keys[key] = fields, from_yaml.key_span(key)
    return replace(from_yaml, value=entries, keys=keys)


def _merge_fields(from_markdown: Node, from_yaml: Node) -> Node:
    """A YAML field overrides the Markdown one. An ability keeps its text from the Markdown."""
    if not isinstance(from_yaml.value, dict) or isinstance(from_markdown.value, list):
        return from_yaml if from_yaml.value else from_markdown
    if isinstance(from_markdown.value, str):
        from_markdown = as_node({"text": from_markdown}, from_markdown.span)
    assert isinstance(from_markdown.value, dict)
    fields, keys = dict(from_markdown.value), dict(from_markdown.keys)
    spellings = {slug(name): name for name in fields}
    for typed, node in from_yaml.value.items():
        name = spellings.get(slug(typed), typed)
        fields[name] = _merge_fields(fields[name], node) if name in fields else node
        keys[name] = from_yaml.key_span(typed)
    if "like" in from_yaml.keys:
        fields.pop("type", None)
    return replace(from_markdown, value=fields, keys=keys, dropped=from_yaml.dropped)
