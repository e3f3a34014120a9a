"""Loads the files of an adventure or of a pack into one tree."""

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from tenfoot.language.merge import merge
from tenfoot.language.schema.adventure import FORMAT
from tenfoot.syntax.compose import compose
from tenfoot.syntax.files import MAX_SOURCE_BYTES, find_yaml_file, read_source, resolve_ignoring_case, source_from_bytes
from tenfoot.syntax.findings import ContentError, Findings, Source, Span, UsageError
from tenfoot.syntax.names import closest, did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.yaml_scan import scan

MAX_FILES = 500
_MIN_SIMILARITY = 0.85  # similarity at which a field counts as a misspelt `include` or `packs`
_NON_PACK_KEY = re.compile(r"(?:dungeons|members) *:")  # a pack's folder may also hold adventures and parties

Unsaved = Mapping[Path, str]  # by real path: text that stands in for what is on disk
NONE_UNSAVED: Unsaved = {}


class SourceLoader:
    def __init__(self, findings: Findings, unsaved: Unsaved) -> None:
        self._unsaved = unsaved
        self._findings = findings
        self._loaded_paths: set[Path] = set()
        self._values = self._bytes = 0
        self.packs: list[Node] = []  # the paths listed under `packs`
        self._complete = True
        self.sources: list[Source] = []
        self.trees: list[Node] = []  # each file's own
        self.paths: list[Path] = []  # every path named, even if it could not be read

    def load_adventure(self, source: Source) -> Node:
        """The tree of an adventure, with its includes merged in."""
        path = real_path(Path(source.name))
        self._loaded_paths.add(path)
        root = self._load_tree(source, real_path(Path(source.name).parent), (path,))
        self._reject_included_file(root, Path(source.name))
        return root

    def load_pack(self, folder: Path, paths: list[Path], at: Span) -> Node:
        """The tree of a pack's YAML files."""
        root, named = Node({}, at), len(self.packs)
        for path in paths:
            source = None if real_path(path) in self._loaded_paths else self._open(path, Node(path.name, at))
            if source and not any(map(_NON_PACK_KEY.match, source.lines)):
                root = self._merge_file(root, self._load_tree(source, real_path(folder), (real_path(path),)))
                root = _without(root, "format") if str((root / "format").value) == str(FORMAT) else root
        for node in self.packs[named:]:
            self.report_load_error(node.span, "a pack cannot name other packs", "list them all in the adventure")
        return root

    def read_text_file(self, path: Path, at: Span) -> Source | None:
        """Read a file that is not YAML."""
        source = self._open(path, Node(path.name, at))
        return source and self._add_source(source)

    def require_complete(self) -> None:
        """Stop if any file could not be read, since every name defined in it would be reported as unknown."""
        if not self._complete:
            raise ContentError(self._findings.in_order())

    def _reject_included_file(self, root: Node, path: Path) -> None:
        """Reject an included file given on its own, which would produce many false errors."""
        if not root.keys or "format" in root.keys or "name" in root.keys:
            return
        nearby = (find_yaml_file(folder, "adventure") for folder in real_path(path).parents[:3])
        main = next(filter(None, nearby), None)
        if main and main != real_path(path):
            remedy = f"if it is a part of an adventure, give its {main.name}"
            raise self._findings.fatal("missing-field", root.span, "this file has no `format` or `name`", remedy)

    def _load_tree(self, source: Source, folder: Path, chain: tuple[Path, ...]) -> Node:
        root = self._parse(source)
        if not isinstance(root.value, dict):
            return root
        self.packs += self._path_nodes(root, "packs")
        includes = list(self._path_nodes(root, "include"))
        root = _without(root, "include", "packs")
        root = _without(root, "format") if len(chain) > 1 else root
        for node in includes:
            if included := self._open_include(node, folder, chain):
                root = self._merge_file(
                    root, self._load_tree(included, folder, (*chain, real_path(Path(included.name))))
                )
        return root

    def _merge_file(self, root: Node, part: Node) -> Node:
        if isinstance(part.value, dict):
            return merge(root, part, self._findings) if root.value else part
        if part.value:
            remedy = "lay it out with fields such as `monsters:` or `items:`"
            self.report_load_error(part.span, "this file should be a set of fields", remedy)
        elif not any(map(str.strip, part.span.source.lines)):
            self._findings.warn("no-effect", part.span, "this file is empty", "check that it was saved")
        return root

    def _add_source(self, source: Source) -> Source:
        self.sources.append(source)
        self._bytes += len("\n".join(source.lines).encode(errors="replace"))
        if self._bytes > MAX_SOURCE_BYTES or len(self.sources) > MAX_FILES:
            limit = f"{MAX_FILES} files" if len(self.sources) > MAX_FILES else f"{MAX_SOURCE_BYTES // 2**20} MB"
            message = f"with this file, the adventure and its packs are over the limit of {limit}"
            raise self._findings.fatal("too-large", source.span(), message, "split it into several adventures")
        return source

    def _parse(self, source: Source) -> Node:
        self._add_source(source)
        try:
            scanned = scan(source, self._findings, self._values)
            root, self._values = compose(scanned, self._findings), scanned.values
        except ContentError as error:
            if any(finding.rule == "too-large" for finding in error.findings):
                raise
            self._complete = False
            return Node("", source.span())
        self.trees.append(root)
        version = root / "format"
        if "format" in root.keys and str(version.value).isdecimal() and float(str(version.value)) > FORMAT:
            message = f"this is in format {version.value}, and this Tenfoot reads format {FORMAT}"
            raise self._findings.fatal("bad-value", version.span, message, "upgrade Tenfoot")
        return root

    def _path_nodes(self, root: Node, field: str) -> Iterator[Node]:
        given = root / field
        if given is root:
            if typed := closest(field, root.keys, _MIN_SIMILARITY):
                remedy = did_you_mean(typed, [field], closed=True)
                self._findings.error(
                    "unknown-field", root.key_span(typed), f"`{typed}` is not a field of this file", remedy
                )
                self._complete = False
            return
        for node in given.value if isinstance(given.value, list) else [given]:
            if not isinstance(node.value, str) or "\0" in node.value:
                self.report_load_error(node.span, f"`{field}` takes paths", f"write it like `{field}: [one, another]`")
            elif node.value:
                yield node

    def _open_include(self, node: Node, folder: Path, chain: tuple[Path, ...]) -> Source | None:
        path = resolve_path_node(node)
        real = real_path(path)
        if not real.is_relative_to(folder):
            self.report_load_error(
                node.span, f"`{node.value}` is outside this folder", "move it in, or share it as a pack"
            )
        elif real in chain:
            cycle = " → ".join(each.name for each in (*chain[chain.index(real) :], real))
            self._findings.error("include", node.span, f"these files include each other: {cycle}", "remove this one")
        elif real not in self._loaded_paths:
            return self._open(path, node)
        return None

    def _open(self, path: Path, node: Node) -> Source | None:
        self.paths.append(path)
        try:
            if path.is_file() or real_path(path) in self._unsaved:
                self._loaded_paths.add(real_path(path))
                return current_source(path, self._unsaved)
            prefix = str(node.value).removesuffix(path.name)
            others = [prefix + other.name for other in sorted(path.parent.glob("*.y*ml"))]
            remedy = did_you_mean(str(node.value), others) or "paths start from the file that names them"
            remedy = "name each file" if "*" in path.name else remedy
            self.report_load_error(node.span, f"there is no file {path.as_posix()}", remedy)
        except (OSError, UsageError):
            self.report_load_error(
                node.span, f"cannot open {path.as_posix()}", "check its name, and that you may read it"
            )
        return None

    def report_load_error(self, span: Span, message: str, remedy: str) -> None:
        self._findings.error("include", span, message, remedy)
        self._complete = False


def current_source(path: Path, unsaved: Unsaved) -> Source:
    text = unsaved.get(real_path(path))
    return read_source(path) if text is None else source_from_bytes(str(path), text.encode(errors="replace"))


def resolve_path_node(node: Node) -> Path:
    """Resolve a path, with either kind of slash, relative to the file that names it."""
    return resolve_ignoring_case(Path(node.span.source.name).parent, str(node.value).replace("\\", "/"))


def real_path(path: Path) -> Path:
    """Resolve symlinks. Unlike `Path.resolve`, this never raises."""
    return Path(os.path.realpath(path))


def _without(root: Node, *names: str) -> Node:
    assert isinstance(root.value, dict)
    return replace(root, value={name: node for name, node in root.value.items() if name not in names})
