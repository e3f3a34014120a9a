"""The short form of a party: `6@2` is six characters of level 2."""

import re

LARGEST_PARTY = 50
HIGHEST_LEVEL = 36


def size_and_level(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*@\s*([0-9]{1,9})\s*", text)
    if not found:
        raise ValueError("a party is written as its size and level, like 6@2")
    size, level = int(found[1]), int(found[2])
    if not (1 <= size <= LARGEST_PARTY and 1 <= level <= HIGHEST_LEVEL):
        raise ValueError(f"a party has 1 to {LARGEST_PARTY} members, of levels 1 to {HIGHEST_LEVEL}")
    return size, level
