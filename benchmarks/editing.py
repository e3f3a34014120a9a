"""Times the language server's findings after an edit beside a cold `lint`, and reads its memory. Linux only.

python benchmarks/editing.py [RELEASED_PYTHON]
"""

import asyncio
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from lsprotocol import types
from megadungeon import megadungeon
from pygls.lsp.client import LanguageClient

SAMPLE = Path(__file__).parents[1] / "adventures" / "drowned-bell.yaml"
EDITS, ROUNDS = 1000, 15


def cold_lint(python: str, path: Path) -> float:
    started = perf_counter()
    subprocess.run([python, "-m", "tenfoot", "lint", path], capture_output=True, check=False)
    return perf_counter() - started


def megabytes(pid: int) -> float:
    return int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[0]) / 1024


async def edit(path: Path) -> list[float]:
    """Every other edit misspells a monster, in a new way."""
    client, published = LanguageClient("benchmark", "1"), asyncio.Queue[int | None]()
    client.feature(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: published.put_nowait(params.version))
    await client.start_io(sys.executable, "-m", "tenfoot", "lsp")
    await client.initialize_async(types.InitializeParams(types.ClientCapabilities()))
    text, uri, seconds = path.read_text("utf-8"), path.as_uri(), []
    client.text_document_did_open(types.DidOpenTextDocumentParams(types.TextDocumentItem(uri, "yaml", 0, text)))
    await published.get()
    for number in range(1, EDITS + 1):
        edited = text.replace(*(("goblins", f"goblinz{number}") if number % 2 else ("Mega", f"Mega {number}")), 1)
        document, started = types.VersionedTextDocumentIdentifier(number, uri), perf_counter()
        change = types.TextDocumentContentChangeWholeDocument(edited)
        client.text_document_did_change(types.DidChangeTextDocumentParams(document, [change]))
        while await published.get() != number:
            pass
        seconds.append(perf_counter() - started)
        if number in (100, 250, 500, EDITS):
            print(f"  memory after {number:,} edits: {megabytes(client._server.pid):.1f} MB")
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()
    return seconds


def main(scratch: Path, released: str = "") -> None:
    (path := scratch / "100.yaml").write_text(megadungeon(100), "utf-8")
    cold = median(cold_lint(sys.executable, path) for _ in range(ROUNDS))
    print(f"100 rooms: a cold lint takes {cold * 1000:.0f} ms")
    seconds = asyncio.run(edit(path))
    for name, taken in (("median", median(seconds)), ("95th percentile", quantiles(seconds, n=20)[-1])):
        print(f"  findings after an edit, {name}: {taken * 1000:.0f} ms, {taken / cold:.2f} of that")
    if released:
        rounds = [(cold_lint(sys.executable, SAMPLE), cold_lint(released, SAMPLE)) for _ in range(ROUNDS)]
        now, then = map(median, zip(*rounds, strict=True))
        print(f"The sample: lint takes {now * 1000:.0f} ms, {now / then:.2f} of the {then * 1000:.0f} ms of 1.0.0")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
