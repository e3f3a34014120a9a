"""Matching names as authors write them, and suggesting what a misspelt one meant."""

import difflib
import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from tenfoot.prose import joined

T = TypeVar("T")

_LONGEST = 200  # characters that are worth comparing
_IRREGULAR = {"octopi": "octopus", "pegasi": "pegasus", "stegosauri": "stegosaurus", "armor": "armour", "gray": "grey"}
_IRREGULAR |= {"jewelry": "jewellery", "mold": "mould"}
_PUNCTUATION = str.maketrans("–−", "--", "’'′")
_WORD = re.compile(r"(?:\+|(?<![a-z0-9])-)?[0-9]+|[a-z]+")


def words_of(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name.translate(_PUNCTUATION)).encode("ascii", "ignore").decode()
    return _WORD.findall(plain.lower().replace("(monster)", ""))


def slug(name: str) -> str:
    """An id: `Sword +1` is `sword_plus_1`."""
    return "_".join(words_of(name)).replace("+", "plus_").replace("-", "minus_")


def stem(word: str) -> str:
    """Not a word, but the same for a singular and its plural: wolf and wolves, harpy and harpies."""
    word = _IRREGULAR.get(word, word)
    word = word[:-2] + "an" if word.endswith("men") else word[:2] + word[2:].rstrip("es")
    if word.endswith(("v", "ff")):
        return word[:-1].removesuffix("f") + "f"
    return word[:-1] + "y" if word.endswith("i") else word


@lru_cache(maxsize=8192)
def _keys(name: str) -> tuple[str, str]:
    """The words in any order, and the words run together."""
    words = words_of(name.replace("_plus_", " +").replace("_minus_", " -")) or [name.casefold()]
    return " ".join(sorted(map(stem, words))), stem("".join(words))


class Names(Generic[T]):
    """Finds things by id or printed name, in any case, singular or plural, and with the words in any order."""

    def __init__(self) -> None:
        self._exact: dict[str, T] = {}
        self._loose: dict[str, T] = {}
        self._spellings: dict[str, str] = {}

    def add(self, value: T, *names: str) -> None:
        """The first to be given a name keeps it."""
        for name in names:
            folded, (unordered, run_together) = name.casefold(), _keys(name)
            self._exact.setdefault(folded, value)
            self._spellings.setdefault(unordered, folded)
            self._loose.setdefault(unordered, value)
            self._loose.setdefault(run_together, value)

    def find(self, name: str) -> T | None:
        found = self._exact.get(name.strip().casefold())
        for key in _keys(name):
            found = self._loose.get(key) if found is None else found
        return found

    def suggest(self, name: str) -> str:
        key = _keys(name)[0]
        close = [other for other in self._spellings if key and set(key.split()) < set(other.split())][:4]
        close = close or difflib.get_close_matches(key, self._spellings, n=1, cutoff=0.7)
        return f"did you mean {listed([self._spellings[other] for other in close], 'or')}?" if close else ""


def closest(name: str, known: Iterable[str], likeness: float = 0.7) -> str | None:
    folded = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(name[:_LONGEST].casefold(), folded, n=1, cutoff=likeness)
    return folded[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str]) -> str:
    return f"did you mean `{meant}`?" if (meant := closest(name, known)) else ""


def listed(names: Iterable[str], conjunction: str) -> str:
    return joined((f"`{name}`" for name in names), conjunction)
