"""Writing to consoles that cannot show every character, and to files that must lose none."""

import codecs
import io
import os
import sys
import unicodedata

_LOOKALIKES = str.maketrans(
    {"“": '"', "”": '"', "‘": "'", "’": "'", "′": "'", "–": "-", "—": "-", "−": "-", "×": "x", "±": "+/-", "½": "1/2"}
)


def prepare_streams() -> None:
    """A pipe or a file gets UTF-8, unless PYTHONIOENCODING says otherwise. A console gets the nearest that it has."""
    codecs.register_error("lookalike", _lookalike)
    if sys.stdin is None:  # it was closed
        sys.stdin = io.TextIOWrapper(io.BytesIO())
    if sys.stdout is None:
        sys.stdout = io.TextIOWrapper(io.BytesIO())
    if isinstance(getattr(sys.stdout, "buffer", None), io.RawIOBase):
        # Unbuffered, Python drops whatever a full disk does not take, with no error.
        sys.stdout = open(sys.stdout.fileno(), "w", encoding=sys.stdout.encoding, closefd=False)  # noqa: SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            keeps_its_own = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if keeps_its_own else "utf-8", errors="lookalike")


def _lookalike(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    unaccented = unicodedata.normalize("NFKD", error.object[error.start].translate(_LOOKALIKES))
    return unaccented.encode("ascii", "ignore").decode() or "?", error.start + 1
