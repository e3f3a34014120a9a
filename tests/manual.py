"""The code blocks of the manual, and a reader who follows them."""

import re
import shlex
from dataclasses import dataclass

from support import ROOT

PAGES = ["README.md", *sorted(path.relative_to(ROOT).as_posix() for path in (ROOT / "docs").rglob("*.md"))]

# These wait for a person or a cluster, or write to the home folder.
_NOT_RUN = re.compile(r"--watch|--scheduler|--install-completion")
_BLOCK = re.compile(r'^(?:<!-- ([\w ]+) -->\n)?```(\w+)(?: title="(.+)")?\n((?s:.*?))^```', re.MULTILINE)


@dataclass
class Block:
    language: str
    file: str  # its `title="PATH"`, which is written or patched
    mark: str  # a comment on the line above: `fails` for an exit code of 1, or what kind of file some YAML is
    text: str


def blocks_of(page):
    found = _BLOCK.findall((ROOT / page).read_text("utf-8"))
    return [Block(language, file, mark, text) for mark, language, file, text in found]


def blocks(page, language):
    return [block.text for block in blocks_of(page) if block.language == language]


def commands(text):
    """The arguments of each `tenfoot` command in some lines of shell."""
    for line in text.splitlines():
        found = re.search(r"(?:^\s*|\.venv/bin/|- run: )(tenfoot .*?)(?: < \S+)?(?: +#.*)?$", line)
        if found and not _NOT_RUN.search(found[1]):
            yield shlex.split(found[1])[1:]


def edit(folder, block):
    path = folder / block.file
    text = block.text
    if block.language == "diff":
        lines = [line if line.strip() else " \n" for line in text.splitlines(keepends=True)]
        old, new = ("".join(line[1:] for line in lines if line[0] in kept) for kept in (" -", " +"))
        before = path.read_text("utf-8")
        assert before.count(old) == 1, f"{path.name} does not have these lines once:\n{old}"
        text = before.replace(old, new)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def follow(page, folder, run):
    """Makes each edit and runs each command. Gives each quotation of output, with what was really printed."""
    printed = None
    for block in blocks_of(page):
        if block.language == "text" and printed is not None and not block.text.startswith("> "):  # which is typed
            yield block.text, printed
        printed = None
        if block.file:
            edit(folder, block)
        elif block.language == "sh":
            for arguments in commands(block.text):
                ran = run(*arguments)
                assert ran.code == (1 if block.mark == "fails" else 0), (arguments, ran.out, ran.err)
                assert ran.out or ran.err, arguments
                printed = ran.out
