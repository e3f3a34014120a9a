"""A file's text under edits. All else stays as it was: its encoding, byte-order mark and line endings."""

import difflib
import re
from collections.abc import Iterable, Iterator
from copy import copy
from pathlib import Path
from typing import Self

from tenfoot.syntax.files import encoding_of, read_bytes, write_atomically
from tenfoot.syntax.findings import Edit, UsageError

_LINE = re.compile(r"([^\r\n]*)(\r\n|\r|\n|\Z)")


class EditedFile:
    def __init__(self, path: Path, raw: bytes | None = None) -> None:
        """`raw` stands in for what is on disk."""
        self.path, self._raw = path, read_bytes(path) if raw is None else raw
        self._mark, self._encoding = encoding_of(self._raw)
        # Either handler gives back the very bytes that could not be decoded.
        self._errors = "surrogatepass" if self._encoding.endswith("e") else "surrogateescape"
        try:
            self._original = self.text = self._raw[len(self._mark) :].decode(self._encoding, self._errors)
        except UnicodeDecodeError:
            raise UsageError(f"cannot edit {path}, since it is not whole {self._encoding}: save it again") from None

    @property
    def changed(self) -> bool:
        return self.text != self._original

    def with_edits(self, edits: Iterable[Edit]) -> Self:
        edited = copy(self)
        edited.text = with_edits(self.text, edits)
        return edited

    def diff(self) -> Iterator[str]:
        """Unified, with no line endings."""
        before, after = (re.split(r"\r\n|\r|\n", text.rstrip("\r\n")) for text in (self._original, self.text))
        return difflib.unified_diff(before, after, self.path.as_posix(), self.path.as_posix(), lineterm="")

    def as_bytes(self) -> bytes:
        try:
            return self._mark + self.text.encode(self._encoding, self._errors)
        except UnicodeEncodeError:
            raise UsageError(f"the changes cannot be written in {self._encoding}: save {self.path} as UTF-8") from None

    def require_unchanged_on_disk(self) -> None:
        if read_bytes(self.path) != self._raw:
            raise UsageError(f"{self.path} was saved by something else meanwhile, and is left as it is: try again")

    def save(self) -> None:
        self.require_unchanged_on_disk()
        write_atomically(self.path.resolve(), self.as_bytes())


def with_edits(text: str, edits: Iterable[Edit]) -> str:
    """The edits must not overlap. Those at one place keep their order."""
    lines = [list(line) for line in _LINE.findall(text)]
    for edit in sorted(edits, key=lambda each: (each.span.line, each.span.column))[::-1]:
        line, start = lines[edit.span.line - 1], edit.span.column - 1
        added = edit.text.replace("\n", line[1] or lines[0][1] or "\n")
        line[0] = line[0][:start] + added + line[0][start + edit.span.width :]
    return "".join(content + ending for content, ending in lines)
