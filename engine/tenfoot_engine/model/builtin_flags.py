"""The flags that hold what the party knows, has done, and has with it.

Lore, standing and the rest are lowered to these, so that triggers, saves and the solver need nothing more for them.
"""

from typing import Final, Literal

BuiltinFlagKind = Literal[
    "lore",  # the party knows it
    "asked",  # a topic, by its key
    "deed",
    "standing",  # with a faction
    "with",  # a person is with the party
    "moved",  # a person has joined the party at some time, and so is in town if not with it
    "dead",
    "found",  # a hidden site or dungeon
]
_PREFIX: Final = "@"


def builtin_flag(kind: BuiltinFlagKind, subject: str) -> str:
    return f"{_PREFIX}{kind}:{subject}"


def is_builtin(flag: str) -> bool:
    return flag.startswith(_PREFIX) and ":" in flag


def split_builtin(flag: str) -> tuple[str, str]:
    """Its kind and its subject. An author's own flag has no kind."""
    kind, _, subject = flag[1:].partition(":")
    return (kind, subject) if is_builtin(flag) else ("", flag)
