"""Tenfoot's positions and findings in the protocol's terms. Its columns count the client's units, and from 0."""

from collections.abc import Iterable
from itertools import accumulate
from pathlib import Path

from lsprotocol import types
from pygls.uris import from_fs_path, to_fs_path
from pygls.workspace import Workspace

from tenfoot.editor.completion import Suggestion
from tenfoot.editor.outline import Heading
from tenfoot.editor.symbols import Cursor, path_of
from tenfoot.language.includes import real_path
from tenfoot.syntax.files import source_from_bytes
from tenfoot.syntax.findings import Edit, Finding, Span

_SEVERITIES = {
    "error": types.DiagnosticSeverity.Error,
    "warning": types.DiagnosticSeverity.Warning,
    "advice": types.DiagnosticSeverity.Information,
}
_SYMBOL_KINDS = {
    "": types.SymbolKind.Namespace,
    "dungeon": types.SymbolKind.Module,
    "level": types.SymbolKind.Package,
    "room": types.SymbolKind.Class,
    "trigger": types.SymbolKind.Event,
    "flag": types.SymbolKind.Variable,
}
_COMPLETION_KINDS = {"field": types.CompletionItemKind.Field, "value": types.CompletionItemKind.EnumMember}


def path_from_uri(uri: str) -> Path | None:
    """None for a document that is no file, such as an untitled one."""
    name = to_fs_path(uri) if uri.startswith("file:") else None
    return real_path(Path(name)) if name else None


class Converter:
    def __init__(self, workspace: Workspace, open_uris: dict[Path, str]) -> None:
        self._workspace, self._open_uris = workspace, open_uris
        self._units = workspace.position_codec.client_num_units

    def uri(self, path: Path) -> str:
        """As the client spells it, if it has the file open."""
        return self._open_uris.get(path) or from_fs_path(str(path)) or ""

    def line_at(self, uri: str, position: types.Position) -> str:
        text = self._workspace.get_text_document(uri).source
        lines = source_from_bytes(uri, text.encode(errors="replace"), limit=4 * len(text)).lines
        return lines[position.line] if position.line < len(lines) else ""

    def cursor(self, path: Path, position: types.Position) -> Cursor:
        ends = accumulate(map(self._units, self.line_at(self.uri(path), position)))
        return Cursor(path, position.line + 1, 1 + sum(end <= position.character for end in ends))

    def range(self, span: Span) -> types.Range:
        start, end = (self._units(span.text[: span.column - 1 + more]) for more in (0, span.width))
        return types.Range(types.Position(span.line - 1, start), types.Position(span.line - 1, end))

    def location(self, span: Span) -> types.Location:
        return types.Location(self.uri(path_of(span.source)), self.range(span))

    def diagnostic(self, finding: Finding) -> types.Diagnostic:
        notes = [
            types.DiagnosticRelatedInformation(self.location(note.span or finding.span), note.message)
            for note in finding.notes
        ]
        return types.Diagnostic(
            self.range(finding.span),
            "\n".join(filter(None, (finding.message, finding.help and f"help: {finding.help}"))),
            severity=_SEVERITIES[finding.severity],
            code=finding.rule,
            source="tenfoot",
            related_information=notes or None,
        )

    def workspace_edit(self, edits: Iterable[Edit]) -> types.WorkspaceEdit:
        changes: dict[str, list[types.TextEdit]] = {}
        for edit in edits:
            place = self.location(edit.span)
            changes.setdefault(place.uri, []).append(types.TextEdit(place.range, edit.text))
        return types.WorkspaceEdit(changes=changes)

    def symbol(self, heading: Heading) -> types.DocumentSymbol:
        key = self.range(heading.key)
        return types.DocumentSymbol(
            name=heading.title,
            kind=_SYMBOL_KINDS.get(heading.kind, types.SymbolKind.Object),
            range=types.Range(key.start, self.range(heading.end).end),
            selection_range=key,
            detail=heading.detail or None,
            children=[self.symbol(each) for each in heading.children],
        )

    def completion(self, suggestion: Suggestion, cursor: Cursor, line: str) -> types.CompletionItem:
        before, after = line[: cursor.column - 1], line[cursor.column - 1 :]
        start, end = (self._units(text) for text in (before[: len(before) - suggestion.typed], before))
        replaced = types.Range(types.Position(cursor.line - 1, start), types.Position(cursor.line - 1, end))
        needs_colon = suggestion.kind == "field" and not after.startswith(":")
        return types.CompletionItem(
            label=suggestion.text,
            kind=_COMPLETION_KINDS.get(suggestion.kind, types.CompletionItemKind.Reference),
            detail=suggestion.description or suggestion.kind,
            text_edit=types.TextEdit(replaced, suggestion.text + ": " * needs_colon),
        )
