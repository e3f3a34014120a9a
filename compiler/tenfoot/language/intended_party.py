"""The party that an adventure is written for."""

import re

from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot_engine.model.module import IntendedParty, Module


def parse_size_and_level(text: str) -> tuple[int, int]:
    """`6@2` is six characters of level 2."""
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*@\s*([0-9]{1,9})\s*", text)
    if not found:
        raise ValueError("a party is written as its size and level, like 6@2")
    size, level = int(found[1]), int(found[2])
    if not (1 <= size <= MAX_PARTY_SIZE and 1 <= level <= HIGHEST_LEVEL):
        raise ValueError(f"a party has 1 to {MAX_PARTY_SIZE} members, of levels 1 to {HIGHEST_LEVEL}")
    return size, level


def intended_party(module: Module) -> tuple[int, int]:
    """The size and level of the party that an adventure is chiefly for."""
    if module.balance:
        return module.balance[0].size, module.balance[0].level
    intended = module.audience or IntendedParty(levels=(1, 1), size=(6, 6))
    return sum(intended.size) // 2, sum(intended.levels) // 2


MAX_PARTY_SIZE = 50
