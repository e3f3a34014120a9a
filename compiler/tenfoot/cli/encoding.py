"""Output encoding: ASCII substitutes for consoles that lack a character, and lossless UTF-8 for files."""

import codecs
import io
import os
import sys
import unicodedata

_LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "′": "'", "–": "-", "—": "-", "−": "-", "×": "x", "±": "+/-", "½": "1/2"}
)


def prepare_streams() -> None:
    """Pipes and files get UTF-8, unless PYTHONIOENCODING is set. A console keeps its encoding, with substitutes."""
    codecs.register_error("lookalike", _lookalike)
    if sys.stdin is None:  # it was closed
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(io.BytesIO())
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # On a full disk, an unbuffered stream silently drops the bytes that were not written.
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keep_encoding = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keep_encoding else "utf-8", errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    unaccented = unicodedata.normalize("NFKD", error.object[error.start].translate(_LOOKALIKES))
    return unaccented.encode("ascii", "ignore").decode() or "?", error.start + 1
