"""Damages adventures at random, and puts each through the language server, `lint` and `lint --fix`.

    python tests/stress_files.py FILES [FIRST_SEED]

Most are the manual's examples, which are small and between them use the whole language. It prints each fault, and
keeps the file as `fault-SEED.yaml`.
"""

import asyncio
import random
import re
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

from lsprotocol import types
from pygls.exceptions import JsonRpcException
from pygls.lsp.client import LanguageClient

from damage import JUNK, damaged
from manual import PAGES, blocks_of
from support import FUNHOUSE, LIVING, OVERLAND, PEOPLE, SAMPLE, crypt
from tenfoot.analysis.lint.linter import lint
from tenfoot.project.fixes import fix_all
from tenfoot.project.open import read_draft
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings_text import as_text

EXAMPLES = [each.text for page in PAGES for each in blocks_of(page) if each.language == "yaml" and not each.mark]
SMALL = [text if re.search(r"(?m)^format:", text) else crypt(text) for text in EXAMPLES]
LARGE = [path.read_text("utf-8") for path in (SAMPLE, LIVING, PEOPLE, OVERLAND, FUNHOUSE)]
SHARE_LARGE = 0.04
HANG_SECONDS = 60
INTERNAL_ERROR = -32603


def damaged_text(dice):
    text = dice.choice(LARGE if dice.random() < SHARE_LARGE else SMALL)
    for _ in range(dice.choice([1, 1, 2, 3])):
        at = dice.randrange(len(text) - 1)
        how = dice.choice(["value", "character", "line", "twice", "swap", "swap"])
        junk = dice.choice([*JUNK, ": ", ", ", "😀", "\u200b", "\r"])
        text = text[:at] + text[at + 1] + text[at] + text[at + 2 :] if how == "swap" else damaged(text, at, how, junk)
    return text


class Editor:
    def __init__(self, path):
        self.client, self.uri, self.faults = LanguageClient("stress", "1"), path.as_uri(), []
        self.published = asyncio.Queue()
        self.client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda told: self.published.put_nowait(told))
        self.client.feature(types.WINDOW_LOG_MESSAGE)(lambda told: self.faults.append(told.message))

    async def start(self):
        await self.client.start_io(sys.executable, "-m", "tenfoot", "lsp")
        await self.client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
        opened = types.TextDocumentItem(self.uri, "yaml", 0, SMALL[0])
        self.client.text_document_did_open(types.DidOpenTextDocumentParams(opened))

    async def edit(self, text, version, dice):
        """Waits for the findings, and then makes one request at a random place."""
        client, document = self.client, types.TextDocumentIdentifier(self.uri)
        changed = types.VersionedTextDocumentIdentifier(version, self.uri)
        change = types.TextDocumentContentChangeWholeDocument(text)
        client.text_document_did_change(types.DidChangeTextDocumentParams(changed, [change]))
        while (await self.published.get()).version != version:
            pass
        lines = text.split("\n")
        line = dice.randrange(len(lines))
        at = {"text_document": document, "position": types.Position(line, dice.randint(0, len(lines[line])))}
        whole = types.Range(types.Position(0, 0), types.Position(len(lines), 0))
        requests = {
            types.TEXT_DOCUMENT_COMPLETION: types.CompletionParams(**at),
            types.TEXT_DOCUMENT_HOVER: types.HoverParams(**at),
            types.TEXT_DOCUMENT_DEFINITION: types.DefinitionParams(**at),
            types.TEXT_DOCUMENT_RENAME: types.RenameParams(new_name="Q", **at),
            types.TEXT_DOCUMENT_DOCUMENT_SYMBOL: types.DocumentSymbolParams(document),
            types.TEXT_DOCUMENT_CODE_LENS: types.CodeLensParams(document),
            types.TEXT_DOCUMENT_CODE_ACTION: types.CodeActionParams(document, whole, types.CodeActionContext([])),
        }
        try:
            await client.protocol.send_request_async(*dice.choice(list(requests.items())))
        except JsonRpcException as error:  # a rename may rightly be refused
            self.faults += [error] * (error.code == INTERNAL_ERROR)
        faults, self.faults = self.faults, []
        assert not faults, faults


def lint_and_fix(path, dice, counts):
    findings = lint(read_draft(path, load_world()))
    counts["with findings"] += bool(list(map(as_text, findings)))
    unsafe = dice.random() < 0.5
    for file in fix_all([path], (), unsafe=unsafe)[0]:
        file.save()
        counts["fixed"] += 1
        assert fix_all([path], (), unsafe=unsafe)[1] == 0, "a second --fix changed it again"


async def main(files, first=0):
    counts = Counter()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "adventure.yaml"
        path.write_text(SMALL[0], "utf-8")
        editor = Editor(path)
        await editor.start()
        for seed in range(first + 1, first + files + 1):
            dice = random.Random(seed)
            text = damaged_text(dice)
            counts["files"] += 1
            try:
                await asyncio.wait_for(editor.edit(text, seed, dice), HANG_SECONDS)
                path.write_bytes(text.encode())
                lint_and_fix(path, dice, counts)
            except Exception:
                counts["faults"] += 1
                Path(f"fault-{seed}.yaml").write_bytes(text.encode())
                print(f"seed {seed}:", traceback.format_exc(-3), flush=True)
        await editor.client.shutdown_async(None)
        editor.client.exit(None)
        await editor.client.stop()
    print(dict(counts))
    return bool(counts["faults"])


if __name__ == "__main__":
    sys.exit(asyncio.run(main(*map(int, sys.argv[1:]))))
