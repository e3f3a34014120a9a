"""An adventure's own files under edits, to be saved in place or as a copy."""

import os
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from tenfoot.formats.document import inline_yaml, relative_path
from tenfoot.language.draft import Draft
from tenfoot.language.includes import real_path, resolve_path_node
from tenfoot.language.prose_links import PICTURE_TYPES
from tenfoot.project.open import ENTRY_FILE
from tenfoot.syntax.edited_file import EditedFile
from tenfoot.syntax.files import is_folder, read_bytes, require_overwritable, resolve_ignoring_case, write_atomically
from tenfoot.syntax.findings import Edit, Source
from tenfoot.syntax.nodes import Node


class EditedAdventure:
    def __init__(self, draft: Draft, imported_yaml: str | None = None) -> None:
        self._draft, self._main = draft, Path(draft.own_sources[0].name)
        raw = None if imported_yaml is None else imported_yaml.encode()
        self._files = {source: EditedFile(Path(source.name), raw) for source in draft.own_sources}

    def diff(self, edits: Sequence[Edit]) -> Iterator[str]:
        return (line for file in self._edited(edits).values() for line in file.diff())

    def save(self, edits: Sequence[Edit]) -> list[Path]:
        changed = [file for file in self._edited(edits).values() if file.changed]
        for file in changed:
            file.require_unchanged_on_disk()
        for file in changed:
            file.save()
        return [file.path for file in changed]

    def copy_paths(self, out: Path) -> dict[Source, Path]:
        """Included files keep their places beside the main one. `out` may be a folder."""
        out = out / ENTRY_FILE if is_folder(out) or not out.suffix else out
        main, *included = self._files
        return {main: out} | {source: self._beside(out, Path(source.name)) for source in included}

    def save_copy(self, edits: Sequence[Edit], out: Path, packs: Sequence[Path], *, force: bool) -> list[Path]:
        """The copy has the pictures too, and names `packs`. Returns the YAML files written, the main one first."""
        targets = self.copy_paths(out)
        main = next(iter(targets.values()))
        edited = self._edited([*edits, *self._pack_edits(targets, packs)])
        contents = {
            targets[source]: file.as_bytes()
            for source, file in edited.items()
            if file.changed or targets[source] == main or real_path(targets[source]) != real_path(file.path)
        }
        pictures = {
            target: content
            for path in self._draft.watched_paths
            if path.suffix.lower() in PICTURE_TYPES and path.is_file()
            for target, content in [(self._beside(main, path), read_bytes(path))]
            if not target.is_file() or read_bytes(target) != content
        }
        for target in contents | pictures:
            require_overwritable(target, force)
        for target, content in (contents | pictures).items():
            write_atomically(target, content)
        return list(contents)

    def unlisted(self, packs: Sequence[Path]) -> list[Path]:
        """Those of `packs` that a copy will not name, since the adventure has a list of its own."""
        named = [real_path(resolve_path_node(node)) for node in self._pack_nodes()]
        return [each for each in packs if real_path(each) not in named] if named else []

    def _edited(self, edits: Iterable[Edit]) -> dict[Source, EditedFile]:
        by_source: dict[Source, list[Edit]] = {}
        for edit in edits:
            by_source.setdefault(edit.span.source, []).append(edit)
        return {source: file.with_edits(by_source.get(source, ())) for source, file in self._files.items()}

    def _beside(self, out: Path, path: Path) -> Path:
        return out.parent / os.path.relpath(path, self._main.parent)

    def _pack_nodes(self) -> list[Node]:
        roots = [root for root in self._draft.names.file_trees if root.span.source in self._files]
        return [
            node
            for root in roots
            if "packs" in root.keys
            for node in (root / "packs").walk()
            if isinstance(node.value, str) and node.value
        ]

    def _pack_edits(self, targets: dict[Source, Path], packs: Sequence[Path]) -> Iterator[Edit]:
        """Rewrites the paths that would break in the copy."""
        nodes = self._pack_nodes()
        for node in nodes:
            pack, target = real_path(resolve_path_node(node)), targets[node.span.source]
            if real_path(resolve_ignoring_case(target.parent, str(node.value).replace("\\", "/"))) != pack:
                yield Edit(node.span, inline_yaml({"_": relative_path(target, pack)}).removeprefix("_: "))
        root = self._draft.names.file_trees[0]
        if packs and not nodes:
            listed = inline_yaml({"packs": [relative_path(targets[root.span.source], each) for each in packs]})
            yield from filter(None, [root.edit_to_append_fields(listed)])
