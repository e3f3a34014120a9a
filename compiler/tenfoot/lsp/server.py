"""The server's requests and notifications."""

from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from anyio import to_process
from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.server import LanguageServer

from tenfoot.editor import completion, fights, hover, outline, rename
from tenfoot.editor.projects import Snapshot
from tenfoot.editor.symbols import Cursor, Mention, path_of
from tenfoot.lsp.checker import Checker
from tenfoot.lsp.conversions import Converter, path_from_uri
from tenfoot.project.fixes import compatible_fixes
from tenfoot.prose import sentences
from tenfoot.syntax.findings import Finding, UsageError

FIGHT_COMMAND = "tenfoot.fight"
FIX_ALL = "source.fixAll.tenfoot"

_AtPosition = types.HoverParams | types.CompletionParams | types.DefinitionParams | types.ReferenceParams
_AtName = types.PrepareRenameParams | types.RenameParams


class Server(LanguageServer):
    def __init__(self) -> None:
        # Whole texts are asked for, since pygls and editors disagree on which characters end a line.
        super().__init__("tenfoot", version("tenfoot"), text_document_sync_kind=types.TextDocumentSyncKind.Full)
        self.open_uris: dict[Path, str] = {}
        self.checker = Checker(self._publish, self._log)
        self.fight_results: dict[tuple[Path, str], tuple[object, str]] = {}  # with what was fought

    @property
    def convert(self) -> Converter:
        return Converter(self.workspace, self.open_uris)

    def snapshot(self, uri: str) -> tuple[Snapshot, Path] | None:
        path = path_from_uri(uri)
        snapshot = path and self.checker.snapshot(path)
        return (snapshot, path) if snapshot and path else None

    def locate(self, params: _AtPosition | _AtName) -> tuple[Snapshot, Cursor] | None:
        found = self.snapshot(params.text_document.uri)
        return found and (found[0], self.convert.cursor(found[1], params.position))

    def mention(self, params: _AtPosition) -> tuple[Snapshot, Mention] | None:
        found = self.locate(params)
        mention = found and found[0].symbols.at(found[1])
        return (found[0], mention) if found and mention else None

    def _publish(self, path: Path, findings: list[Finding]) -> None:
        convert = self.convert
        document = self.workspace.text_documents.get(convert.uri(path))
        diagnostics = [convert.diagnostic(each) for each in findings]
        self.text_document_publish_diagnostics(
            types.PublishDiagnosticsParams(convert.uri(path), diagnostics, document.version if document else None)
        )

    def _log(self, error: Exception) -> None:
        self.window_log_message(types.LogMessageParams(types.MessageType.Error, f"A fault in Tenfoot: {error!r}"))


server = Server()


@server.feature(types.TEXT_DOCUMENT_DID_OPEN)
@server.feature(types.TEXT_DOCUMENT_DID_CHANGE)
def _changed(params: types.DidOpenTextDocumentParams | types.DidChangeTextDocumentParams) -> None:
    if path := path_from_uri(uri := params.text_document.uri):
        server.open_uris[path] = uri
        server.checker.set_text(path, server.workspace.get_text_document(uri).source)


@server.feature(types.TEXT_DOCUMENT_DID_CLOSE)
def _closed(params: types.DidCloseTextDocumentParams) -> None:
    if path := path_from_uri(params.text_document.uri):
        server.checker.close(path)
        server.open_uris.pop(path, None)


@server.feature(types.INITIALIZED)
def _watch_files(_: types.InitializedParams) -> None:
    workspace = server.client_capabilities.workspace
    if workspace and workspace.did_change_watched_files and workspace.did_change_watched_files.dynamic_registration:
        watched = types.DidChangeWatchedFilesRegistrationOptions([types.FileSystemWatcher("**/*.{yaml,yml,md}")])
        registration = types.Registration("files", types.WORKSPACE_DID_CHANGE_WATCHED_FILES, watched)
        server.client_register_capability(types.RegistrationParams([registration]))


@server.feature(types.WORKSPACE_DID_CHANGE_WATCHED_FILES)
def _changed_on_disk(params: types.DidChangeWatchedFilesParams) -> None:
    for path in filter(None, (path_from_uri(change.uri) for change in params.changes)):
        if path not in server.open_uris:
            server.checker.recheck(path)


@server.feature(types.TEXT_DOCUMENT_COMPLETION, types.CompletionOptions(trigger_characters=[" ", "{", "["]))
def _complete(params: types.CompletionParams) -> list[types.CompletionItem]:
    if not (found := server.locate(params)):
        return []
    convert = server.convert
    line = convert.line_at(params.text_document.uri, params.position)
    return [convert.completion(each, found[1], line) for each in completion.suggestions(*found)]


@server.feature(types.TEXT_DOCUMENT_HOVER)
def _hover(params: types.HoverParams) -> types.Hover | None:
    found = server.locate(params)
    text = found and hover.hover(*found, server.checker.findings(found[1].path))
    return types.Hover(types.MarkupContent(types.MarkupKind.Markdown, text)) if text else None


@server.feature(types.TEXT_DOCUMENT_DEFINITION)
def _definition(params: types.DefinitionParams) -> list[types.Location]:
    found = server.mention(params)
    return list(map(server.convert.location, found[0].symbols.definitions(found[1]))) if found else []


@server.feature(types.TEXT_DOCUMENT_REFERENCES)
def _references(params: types.ReferenceParams) -> list[types.Location]:
    found = server.mention(params)
    mentions = found[0].symbols.of(found[1].symbol) if found else []
    wanted = [each for each in mentions if params.context.include_declaration or each.role != "declaration"]
    return [server.convert.location(each.span) for each in wanted]


@server.feature(types.TEXT_DOCUMENT_PREPARE_RENAME)
def _prepare_rename(params: types.PrepareRenameParams) -> types.PrepareRenamePlaceholder | None:
    if not (found := server.locate(params)):
        return None
    with _refusing():
        mention = rename.renamable(*found)
    name = mention.span.covered if mention.role == "glyph" else mention.symbol[1]
    return types.PrepareRenamePlaceholder(server.convert.range(mention.span), name)


@server.feature(types.TEXT_DOCUMENT_RENAME)
def _rename(params: types.RenameParams) -> types.WorkspaceEdit | None:
    found = server.locate(params)
    with _refusing():
        return server.convert.workspace_edit(rename.rename(*found, params.new_name.strip())) if found else None


@server.feature(types.TEXT_DOCUMENT_DOCUMENT_SYMBOL)
def _outline(params: types.DocumentSymbolParams) -> list[types.DocumentSymbol] | None:
    found = server.snapshot(params.text_document.uri)
    source = found and found[0].sources.get(found[1])
    headings = outline.outline(source) if source else None
    return None if headings is None else list(map(server.convert.symbol, headings))


@server.feature(types.TEXT_DOCUMENT_CODE_ACTION, types.CodeActionOptions([types.CodeActionKind.QuickFix, FIX_ALL]))
def _code_actions(params: types.CodeActionParams) -> list[types.CodeAction]:
    found, convert, lines = server.snapshot(params.text_document.uri), server.convert, params.range
    findings = server.checker.findings(found[1]) if found else []
    actions = [
        types.CodeAction(
            each.fix.title,
            types.CodeActionKind.QuickFix,
            [convert.diagnostic(each)],
            is_preferred=each.fix.safe,
            edit=convert.workspace_edit(each.fix.edits),
        )
        for each in findings
        if each.fix and lines.start.line <= each.span.line - 1 <= lines.end.line
    ]
    if edits := [edit for fix in compatible_fixes(findings, unsafe=False) for edit in fix.edits]:
        actions.append(types.CodeAction("Apply every safe fix", FIX_ALL, edit=convert.workspace_edit(edits)))
    only = tuple(params.context.only or ("",))
    return [each for each in actions if each.kind and each.kind.startswith(only)]


@server.feature(types.TEXT_DOCUMENT_CODE_LENS)
def _code_lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
    if not (found := server.snapshot(uri := params.text_document.uri)):
        return []
    (snapshot, path), lenses = found, []
    for mention, room in fights.rooms_with_fights(snapshot):
        if path_of(mention.span.source) == path:
            fought, result = server.fight_results.get((snapshot.entry, room.id), (None, ""))
            title = result if fought == fights.what_is_fought(snapshot, room) else "Run this fight"
            command = types.Command(title, FIGHT_COMMAND, arguments=[uri, room.id])
            lenses.append(types.CodeLens(server.convert.range(mention.span), command))
    return lenses


@server.command(FIGHT_COMMAND)
async def _fight(uri: str, room_id: str) -> str | None:
    found = server.snapshot(uri)
    room = next((room for _, room in fights.rooms_with_fights(found[0]) if room.id == room_id), None) if found else None
    if found is None or room is None:
        return None
    snapshot = found[0]
    with _refusing():
        result = await to_process.run_sync(
            fights.play_fight, snapshot.entry, snapshot.unsaved, room_id, cancellable=True
        )
    server.fight_results[snapshot.entry, room_id] = fights.what_is_fought(snapshot, room), result
    server.window_show_message(types.ShowMessageParams(types.MessageType.Info, f"{room_id}, {result}."))
    workspace = server.client_capabilities.workspace
    if workspace and workspace.code_lens and workspace.code_lens.refresh_support:
        server.workspace_code_lens_refresh(None)
    return result


@contextmanager
def _refusing() -> Iterator[None]:
    """The editor shows the author why."""
    try:
        yield
    except UsageError as error:
        raise JsonRpcException(sentences(str(error)), types.LSPErrorCodes.RequestFailed) from None
