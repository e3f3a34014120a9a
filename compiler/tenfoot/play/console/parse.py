"""Splits a typed command into its verb and arguments."""

import re
import unicodedata

from tenfoot.play.console.help import SYNONYMS, VERB_HELP
from tenfoot.prose import capitalised
from tenfoot.syntax.names import did_you_mean

_WORD = re.compile(r"(?:\+|(?<!\w)-)?\d+|[^\W\d_]+")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
# Alternative phrasings, as (pattern, replacement).
_REWRITES = (
    (r"(?<=\d),(?=\d{3}\b)", ""),  # 1,000
    (
        r"\b(\d+) (?:(g)old|(s)ilver|(c)opper|(e)lectrum|(p)latinum)(?: pieces| coins)?(?=$|,| to\b| by\b)",
        r"\1 \2\3\4\5\6p",  # 10 gold pieces is 10 gp
    ),
    (r"^pick up\b", "take"),
    (r"^turn(?= (?:north|east|south|west)$)", "face"),
    (r"^check for\b", "search"),
    (r"^x(?= \S)", "look"),
    *(
        (rf"(^(?:buy|give|drop|prepare|rest|ref give|ref spawn)|,) {word}(?= )", rf"\1 {number}")
        for number, word in enumerate(_NUMBERS, 1)
    ),
)


class InputError(Exception):
    """A typed line is unrecognised or ambiguous."""


def split_words(text: str) -> list[str]:
    """Split text in any script into words, ignoring case and accents."""
    plain = "".join(each for each in unicodedata.normalize("NFKD", text) if not unicodedata.combining(each))
    return _WORD.findall(re.sub("[’']", "", plain).casefold()) or text.split()


def has_free_text(line: str) -> bool:
    """Whether the line ends in free text, which must not be split or rewritten."""
    words = line.lower().split()
    return words[:1] == ["say"] or words[:2] in (["ref", "journal"], ["ref", "note"])


def split_verb(command: str) -> tuple[str, str]:
    """Return the verb and the rest. `Thief: listen` becomes `listen by Thief`."""
    actor, colon, order = command.strip().partition(":")
    if colon and actor.split() and actor.split()[0].lower() not in (*VERB_HELP, *SYNONYMS):
        command = f"{order} by {actor}"
    if not (has_free_text(command) or command.lower().split()[:1] in (["save"], ["load"])):
        for idiom, meaning in _REWRITES:
            command = re.sub(idiom, meaning, " ".join(command.split()), flags=re.IGNORECASE)
    word, rest = [*command.split(None, 1), "", ""][:2]
    verb, _, implied = SYNONYMS.get(word.lower(), word.lower()).partition(" ")
    return verb, f"{implied} {rest}".strip()


def not_found_error(noun: str, text: str, suggestion: str) -> InputError:
    return InputError(f"There is no {noun} `{text}`. {capitalised(suggestion)}".strip())


def require_verb(verb: str) -> None:
    if verb not in VERB_HELP:
        raise not_found_error("command", verb, did_you_mean(verb, VERB_HELP) or "`help` lists them.")
