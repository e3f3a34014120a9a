"""The installed server, driven as an editor would."""

import asyncio
import sys
from pathlib import Path

import pytest
import pytest_asyncio
import pytest_lsp
from lsprotocol import types
from pygls.exceptions import JsonRpcException

pytestmark = pytest.mark.asyncio(loop_scope="module")

MAIN = """\
format: 1
name: Test
include: parts/story.yaml
party: {levels: 1, size: 4}
monsters:
  bog_hag: {like: ghoul}
items:
  key: {name: Brass key}
dungeons:
  crypt:
    levels:
      1:
        map: |
          @.1.A.2.
        wandering: none
        rooms:
          hall: {at: 1, name: 😀 Café, monsters: 1d4 giant rats, treasure: [300 gp, Brass key]}
          vault:
            at: 2
            monsters: 2 bog hags
        doors:
          grate: {at: A, requires: {has: key}}
"""
STORY = """\
triggers:
  creak: {when: {entered: hall}, do: [set: warned]}
  wail: {when: {defeated: bog_hag}, do: [journal: Silence.]}
quests:
  theft:
    objectives:
      enter: {when: {entered: vault}, if: {flag: warned}}
    wins: true
"""


def units(text):
    return len(text.encode("utf-16-le")) // 2


class File:
    def __init__(self, client, path):
        self.client, self.path, self.uri, self.version = client, path, path.as_uri(), 0
        self.id, self.text = types.TextDocumentIdentifier(self.uri), path.read_text("utf-8")

    def open(self):
        self.client.text_document_did_open(
            types.DidOpenTextDocumentParams(types.TextDocumentItem(self.uri, "yaml", 0, self.text))
        )
        return self

    def close(self):
        self.client.text_document_did_close(types.DidCloseTextDocumentParams(self.id))

    def type(self, old, new):
        assert old in self.text
        self.text, self.version = self.text.replace(old, new, 1), self.version + 1
        change = types.TextDocumentContentChangeWholeDocument(self.text)
        self.client.text_document_did_change(
            types.DidChangeTextDocumentParams(types.VersionedTextDocumentIdentifier(self.version, self.uri), [change])
        )

    def at(self, marked):
        """The position of the ‸ in a piece of the text."""
        before = self.text[: self.text.index(marked.replace("‸", "")) + marked.index("‸")].split("\n")
        return {"text_document": self.id, "position": types.Position(len(before) - 1, units(before[-1]))}

    def offset(self, position):
        lines = self.text.split("\n")
        start = lines[position.line].encode("utf-16-le")[: 2 * position.character].decode("utf-16-le")
        return sum(len(line) + 1 for line in lines[: position.line]) + len(start)

    def covered(self, span):
        return self.text[self.offset(span.start) : self.offset(span.end)]

    def edited(self, edits):
        text = self.text
        for edit in sorted(edits, key=lambda each: -self.offset(each.range.start)):
            text = text[: self.offset(edit.range.start)] + edit.new_text + text[self.offset(edit.range.end) :]
        return text

    async def findings(self, *rules):
        """Waits until the file has just these."""
        async with asyncio.timeout(40):
            while (found := self.client.diagnostics.get(self.uri)) is None or [e.code for e in found] != list(rules):
                await asyncio.sleep(0.01)
        return found

    async def hover(self, marked):
        return (await self.client.text_document_hover_async(types.HoverParams(**self.at(marked)))).contents.value

    async def rename(self, marked, new):
        return (
            await self.client.text_document_rename_async(types.RenameParams(new_name=new, **self.at(marked)))
        ).changes


@pytest_lsp.fixture(
    scope="module",
    config=pytest_lsp.ClientServerConfig(server_command=[str(Path(sys.executable).with_name("tenfoot")), "lsp"]),
)
async def client(lsp_client: pytest_lsp.LanguageClient):
    lsp_client.feature(types.CLIENT_REGISTER_CAPABILITY)(lambda _: None)
    lsp_client.feature(types.WORKSPACE_CODE_LENS_REFRESH)(lambda _: None)
    await lsp_client.initialize_session(types.InitializeParams(pytest_lsp.client_capabilities("visual-studio-code")))
    yield
    await lsp_client.shutdown_session()


@pytest_asyncio.fixture(loop_scope="module")
async def files(client, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "adventure.yaml").write_text(MAIN, "utf-8")
    (tmp_path / "parts/story.yaml").write_text(STORY, "utf-8")
    main, story = (File(client, tmp_path / name) for name in ("adventure.yaml", "parts/story.yaml"))
    yield main.open(), story
    main.close()
    assert [each.message for each in client.log_messages] == []


async def test_findings_follow_unsaved_text_at_the_right_columns(files):
    main, _ = files
    main.type("giant rats", "giant rtas")
    (found,) = await main.findings("unknown-monster")
    assert (main.covered(found.range), "did you mean" in found.message) == ("giant rtas", True)
    main.type("giant rtas", "giant rats")
    await main.findings()


async def test_an_edit_in_one_file_shows_in_another(files):
    main, story = files
    main.type("vault:", "cellar:")
    (found,) = await story.findings("unknown-reference")
    assert story.covered(found.range) == "vault"
    story.open().type("vault", "cellar")
    await story.findings()
    story.close()
    await story.findings("unknown-reference")
    story.path.write_text(story.text, "utf-8")
    saved = types.FileEvent(story.uri, types.FileChangeType.Changed)
    main.client.workspace_did_change_watched_files(types.DidChangeWatchedFilesParams([saved]))
    await story.findings()


async def test_a_part_is_checked_with_its_adventure_and_other_yaml_is_left_alone(files):
    main, story = files
    main.close()
    (other := main.path.with_name("compose.yaml")).write_text("services: {}\nname: web\n")
    other = File(main.client, other).open()
    story.open().type("hall", "hlal")
    await story.findings("unknown-reference")
    assert other.uri not in main.client.diagnostics
    story.close()
    main.open()


async def test_the_solver_reports_after_a_pause_and_only_on_the_last_edit(files):
    main, story = files
    main.type(", Brass key]", "]")
    main.type("2 bog hags", "2 bog hags\n            treasure: key")
    (found,) = await story.findings("unwinnable")
    assert any("grate" in each.message.lower() for each in found.related_information)
    main.type("name: Test", "name: Tests")
    await asyncio.sleep(0.41)
    main.type("[300 gp]", "[key]")
    await story.findings()
    await asyncio.sleep(1)
    assert not main.client.diagnostics[story.uri]


@pytest.mark.parametrize(
    ("old", "new", "label", "result"),
    [
        ("at: 2\n", "at: 2\n            desc‸\n", "description", "  description: \n"),
        ("at: 2\n", "at: 2\n            ‸\n", "trap", "  trap: \n"),
        ("{at: A, ", "{at: A, lo‸, ", "locked", "{at: A, locked: , "),
        ("{at: A, requires: {has: key}}", "{at: A, requires: {kn‸", "knows", "{knows: \n"),
        ("at: 2\n", "at: 2\n            stance: ‸\n", "friendly", "stance: friendly\n"),
        ("giant rats", "orcs and 2 giant sc‸", "giant scorpion", "orcs and 2 giant scorpion,"),
        ("2 bog hags", "2 ‸", "bog_hag", "2 bog_hag\n"),
        ("300 gp", "2 potion of h‸", "potion of healing", "[2 potion of healing,"),
        ("300 gp", "scroll of sl‸", "scroll of sleep", "[scroll of sleep,"),
        ("at: 2\n", "at: 2\n            flees_to: h‸\n", "hall", "flees_to: hall\n"),
        ("{has: key}", "{flag: w‸}", "warned", "{flag: warned}"),
        ("items:", "deeds: {bold: {when: {cast: fi‸}}}\nitems:", "fire_ball", "{cast: fire_ball}"),
    ],
)
async def test_completion(files, old, new, label, result):
    main, _ = files
    main.type(old, new.replace("‸", ""))
    items = await main.client.text_document_completion_async(types.CompletionParams(**main.at(new)))
    assert result in main.edited([{each.label: each for each in items}[label].text_edit])


async def test_hover(files):
    main, _ = files
    assert "AC 7" in await main.hover("giant r‸ats")
    assert "paralysis" in (await main.hover("2 b‸og hags")).lower()
    assert "Expected: 300 gp, and 12 XP" in await main.hover("h‸all: {")
    assert "its number on a drawn map" in await main.hover("a‸t: 2")
    main.type("giant rats", "giant rtas")
    assert "**unknown-monster**" in await main.hover("giant r‸tas")


async def test_definitions_and_references_cross_files_and_reach_the_map(files):
    main, story = files
    story.open()

    async def definition(file, marked):
        (found,) = await main.client.text_document_definition_async(types.DefinitionParams(**file.at(marked)))
        assert found.uri == main.uri
        return main.covered(found.range), found.range.start.line

    assert await definition(story, "v‸ault") == ("vault", 17)
    assert await definition(main, "Brass k‸ey]") == ("key", 7)
    assert await definition(main, ".‸A.") == ("grate", 21)
    assert await definition(main, "at: ‸A") == await definition(main, "g‸rate") == ("A", 13)
    asked = types.ReferenceParams(types.ReferenceContext(include_declaration=False), **main.at("b‸og_hag"))
    found = await main.client.text_document_references_async(asked)
    assert {(main if e.uri == main.uri else story).covered(e.range) for e in found} == {"bog hags", "bog_hag"}
    story.close()


async def test_rename(files):
    main, story = files
    changes = await main.rename("b‸og_hag", "fen_witch")
    assert main.edited(changes[main.uri]) == MAIN.replace("bog_hag", "fen_witch").replace("bog hags", "fen witches")
    assert story.edited(changes[story.uri]) == STORY.replace("bog_hag", "fen_witch")
    by_id = MAIN.replace("key:", "brass:").replace("has: key", "has: brass")
    assert main.edited((await main.rename("has: k‸ey", "brass"))[main.uri]) == by_id
    assert main.edited((await main.rename(".‸A.", "G"))[main.uri]) == MAIN.replace("A", "G")
    prepared = await main.client.text_document_prepare_rename_async(types.PrepareRenameParams(**main.at("b‸og hags")))
    assert prepared.placeholder == "bog_hag"


@pytest.mark.parametrize(
    ("marked", "new", "why"),
    [
        ("v‸ault", "hall", "already in use"),
        ("v‸ault", "crypt", "already the id of the dungeon"),
        ("v‸ault", "a: b", "letters, digits"),
        ("g‸iant rats", "rat", "belongs to the rules"),
        (".‸1.", "10", "out of line"),
    ],
)
async def test_a_rename_that_would_break_something_is_refused(files, marked, new, why):
    with pytest.raises(JsonRpcException, match=why):
        await files[0].rename(marked, new)


async def test_the_outline(files):
    main, _ = files

    def names(symbols):
        return {each.name: names(each.children) for each in symbols}

    assert names(await main.client.text_document_document_symbol_async(types.DocumentSymbolParams(main.id))) == {
        "monsters": {"bog_hag": {}},
        "items": {"key": {}},
        "dungeons": {"crypt": {"Level 1": {"rooms": {"hall": {}, "vault": {}}, "doors": {"grate": {}}}}},
    }


async def test_code_actions_mend_one_fault_or_all(files):
    main, _ = files
    main.type("monsters: 1d4 giant rats", "monstres: 1d4 giant rtas")
    found = await main.findings("unknown-field", "unknown-monster")
    asked = types.CodeActionParams(main.id, found[0].range, types.CodeActionContext(found))
    field, _, everything = await main.client.text_document_code_action_async(asked)
    assert main.edited(field.edit.changes[main.uri]) == MAIN.replace("rats", "rtas")
    assert main.edited(everything.edit.changes[main.uri]) == MAIN


async def test_a_lens_runs_its_rooms_fight_and_shows_the_deaths_until_the_fight_changes(files):
    main, _ = files

    async def lenses():
        return [each.command for each in await main.client.text_document_code_lens_async(types.CodeLensParams(main.id))]

    results = [
        await main.client.workspace_execute_command_async(types.ExecuteCommandParams(each.command, each.arguments))
        for each in await lenses()
    ]
    rats, hags = (float(each.split()[1]) for each in results)
    assert rats < 1 < hags
    main.type("2 bog hags", "1 bog hag")
    assert [each.title for each in await lenses()] == [results[0], "Run this fight"]


async def test_a_half_typed_file_never_stops_the_server(files):
    main, _ = files
    client = main.client
    for length in range(0, len(MAIN), 13):
        main.type(main.text, MAIN[:length])
        end = {"text_document": main.id, "position": types.Position(main.text.count("\n"), 500)}
        await client.text_document_completion_async(types.CompletionParams(**end))
        await client.text_document_hover_async(types.HoverParams(**end))
        await client.text_document_definition_async(types.DefinitionParams(**end))
        await client.text_document_document_symbol_async(types.DocumentSymbolParams(main.id))
        await client.text_document_code_lens_async(types.CodeLensParams(main.id))
    main.type(main.text, MAIN.replace("ghoul", "ghuol"))
    assert (await main.findings("unknown-monster"))[0].range.start.line == 5
