"""Makes authors' text safe to show in a terminal, or to paste into a shell."""

import os
import re
import shlex
import subprocess
import unicodedata

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    """Replace control characters, so that an author's text cannot send escape sequences to the terminal."""
    return _CONTROL.sub(" ", text)


def shell_quote(text: str) -> str:
    """Quoted for this system's shell, if it needs to be."""
    return subprocess.list2cmdline([text]) if os.name == "nt" else shlex.quote(text)


def display_width(text: str) -> int:
    """The text's width in terminal columns."""
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text if not unicodedata.combining(each))
