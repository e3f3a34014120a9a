"""Matching names as authors write them, and suggesting what a misspelt one meant."""

import difflib
import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from tenfoot.prose import joined, plural
from tenfoot.syntax.findings import Edit, Fix, Remedy, Span

T = TypeVar("T")

_MAX_COMPARED_LENGTH = 200  # only this many characters are compared
_SLIP = 0.8  # the similarity at which a name from a closed set must be a typo
_CLEAR_LEAD = 0.05  # in similarity, of the one near match over the next
_IRREGULAR = {"octopi": "octopus", "pegasi": "pegasus", "stegosauri": "stegosaurus", "armor": "armour", "gray": "grey"}
_IRREGULAR |= {"jewelry": "jewellery", "mold": "mould", "traveling": "travelling", "saber": "sabre"}
_IRREGULAR |= {"against": "vs", "versus": "vs", "specter": "spectre", "specters": "spectre", "staves": "staff"}
_STOP_WORDS = ("of", "the")
_PUNCTUATION = str.maketrans("–−", "--", "’'′")
_WORD = re.compile(r"(?:\+|(?<![a-z0-9])-)?[0-9]+|[a-z]+")


def words_of(name: str) -> list[str]:
    plain = unicodedata.normalize("NFKD", name.translate(_PUNCTUATION)).encode("ascii", "ignore").decode()
    return _WORD.findall(plain.lower().replace("(monster)", ""))


def slug(name: str) -> str:
    """An id: `Sword +1` is `sword_plus_1`."""
    return "_".join(words_of(name)).replace("+", "plus_").replace("-", "minus_")


def stem(word: str) -> str:
    """A key shared by a singular and its plural (wolf and wolves, harpy and harpies). It may not be a real word."""
    word = _IRREGULAR.get(word, word)
    word = word[:-2] + "an" if word.endswith("men") else word[:2] + word[2:].rstrip("es")
    if word.endswith(("v", "ff")):
        return word[:-1].removesuffix("f") + "f"
    return word[:-1] + "y" if word.endswith("i") else word


@lru_cache(maxsize=8192)
def _keys(name: str) -> tuple[str, str]:
    """Two lookup keys: the words sorted, and the words concatenated."""
    words = words_of(name.replace("_plus_", " +").replace("_minus_", " -")) or [name.casefold()]
    significant = [word for word in words if word not in _STOP_WORDS] or words
    # A leading number stays first, so that `5 hellhounds` does not match `Hellhound (5)`.
    first = [f"#{significant.pop(0)}"] if significant[0].isdigit() else []
    return " ".join(first + sorted(map(stem, significant))), stem("".join(words))


class NameIndex(Generic[T]):
    """Finds things by id or printed name, in any case, singular or plural, and with the words in any order."""

    def __init__(self) -> None:
        self._exact: dict[str, T] = {}
        self._loose: dict[str, T] = {}
        self._spellings: dict[str, str] = {}

    def add(self, value: T, *names: str) -> None:
        """If two values share a name, the first one added keeps it."""
        for name in names:
            folded, (unordered, run_together) = name.casefold(), _keys(name)
            self._exact.setdefault(folded, value)
            self._spellings.setdefault(unordered, folded)
            self._loose.setdefault(unordered, value)
            self._loose.setdefault(run_together, value)

    @property
    def spellings(self) -> Iterable[str]:
        """One for each name, in lower case."""
        return self._spellings.values()

    def find(self, name: str) -> T | None:
        found = self._exact.get(name.strip().casefold())
        for key in _keys(name):
            found = self._loose.get(key) if found is None else found
        return found

    def suggest(self, name: str) -> str:
        key = _keys(name)[0]
        words = set(key.split())
        close = [other for other in self._spellings if key and words < set(other.split())][:4]
        if not close and (misspelt := self._misspelt(key)):
            return self._respelling(name, misspelt)
        close = close or [other for other in self._spellings if set(other.split()) < words][:2]
        return f"did you mean {quoted_list([self._spellings[other] for other in close], 'or')}?" if close else ""

    def _respelling(self, name: str, misspelt: list[str]) -> str:
        best, *others = misspelt
        words = f"did you mean `{self._spellings[best]}`?"
        rivals = [other for other in others if self._loose[other] != self._loose[best]]
        if not _stands_out(_keys(name)[0], best, rivals):
            return words
        corrected = _word_by_word(name, self._spellings[best])
        meant = corrected if self.find(corrected) == self._loose[best] else slug(self._spellings[best])
        return respell_remedy(words, name, meant, safe=_has_same_letters(name, meant))

    def has_close_match(self, name: str) -> bool:
        """Whether it looks like a misspelling."""
        return bool(self._misspelt(_keys(name)[0]))

    def _misspelt(self, key: str) -> list[str]:
        """The closest names in which every word has a similar word. One shared word is not enough."""

        def alike(other: str) -> bool:
            each_word = all(difflib.get_close_matches(word, other.split(), cutoff=0.6) for word in key.split())
            return each_word or len(key.split()) != len(other.split())

        return [other for other in difflib.get_close_matches(key, self._spellings, cutoff=0.7) if alike(other)]


def closest(name: str, known: Iterable[str], cutoff: float = 0.7) -> str | None:
    folded = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(name[:_MAX_COMPARED_LENGTH].casefold(), folded, n=1, cutoff=cutoff)
    return folded[close[0]] if close else None


def did_you_mean(name: str, known: Iterable[str], *, closed: bool = False, taken: Container[str] = ()) -> str:
    """`closed` means that no other name could be defined. A name that is `taken` is suggested, but not as a fix."""
    known = list(known)
    if not (meant := closest(name, known)):
        return ""
    words = f"did you mean `{meant}`?"
    rival = closest(name, [each for each in known if each.casefold() != meant.casefold() and each not in taken])
    if meant in taken or not _stands_out(name.casefold(), meant.casefold(), [rival.casefold()] if rival else []):
        return words
    slip = _similarity(name.casefold(), meant.casefold()) >= _SLIP and abs(len(name) - len(meant)) <= 1
    return respell_remedy(words, name, meant, safe=closed and (slip or _has_same_letters(name, meant)))


def respell_remedy(words: str, written: str, meant: str, *, safe: bool) -> Remedy:
    def fix_at(span: Span) -> Fix | None:
        found = re.search(rf"(?<!\w){re.escape(written)}(?!\w)", span.covered)
        if found is None or written == meant:
            return None
        place = span.source.span(span.line, span.column + found.start(), len(written))
        return Fix(f"Change to `{meant}`", (Edit(place, meant),), safe)

    return Remedy(words, fix_at)


def _similarity(one: str, other: str) -> float:
    return difflib.SequenceMatcher(None, other, one[:_MAX_COMPARED_LENGTH]).ratio()


def _stands_out(name: str, best: str, rivals: list[str]) -> bool:
    return all(_similarity(name, best) - _similarity(name, rival) >= _CLEAR_LEAD for rival in rivals)


def _has_same_letters(written: str, meant: str) -> bool:
    """Any other difference may be the name of something that is yet to be written, and so may one of digits."""
    same_digits = re.findall(r"\d+", written) == re.findall(r"\d+", meant)
    return same_digits and sorted(written.casefold()) == sorted(meant.casefold())


def _word_by_word(written: str, name: str) -> str:
    """Corrects just the misspelt words, and so keeps the author's order, capitals and plural."""
    right = words_of(name)

    def correct(found: re.Match[str]) -> str:
        word = found[0]
        if stem(word.lower()) in map(stem, right) or word.lower() in _STOP_WORDS:
            return word
        meant = closest(word, [*right, *map(plural, right)], cutoff=0) or word
        return meant.upper() if word.isupper() else meant.capitalize() if word[0].isupper() else meant

    return re.sub(r"[^\W\d_]+", correct, written)


def quoted_list(names: Iterable[str], conjunction: str) -> str:
    return joined((f"`{name}`" for name in names), conjunction)
