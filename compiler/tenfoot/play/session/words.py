"""Loads the game's message templates, one per code, and applies the overrides from an adventure's packs."""

from functools import cache
from pathlib import Path

from tenfoot.language.packs.wording import MESSAGES, check_lines
from tenfoot.language.schema.words import Terms, Words
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.models import fields_by_key
from tenfoot.syntax.names import quoted_list
from tenfoot.syntax.validate import load
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.struct import parameters

DEFAULT_WORDS_FILE = Path(__file__).with_name("words.yaml")


@cache
def read_words(path: Path = DEFAULT_WORDS_FILE) -> Words:
    """Raises ContentError unless every code has a valid template. There is no fallback."""
    findings = Findings()
    words, root = load(path, Words, "words", findings)
    for section, messages in MESSAGES.items():
        lines = getattr(words, section)
        for code in (code for code in messages if code not in lines):
            facts = parameters(messages[code])
            remedy = f"it can name {quoted_list(facts, 'and')}" if facts else "add one"
            findings.error("missing-field", root.key_span(section), f"`{code}` has no line", remedy)
        check_lines(section, lines, root / section, findings)
    findings.stop_if_failed()
    return words


def apply_word_overrides(module: Module, words: Words) -> Words:
    if not (own := module.overlay.words if module.overlay else None):
        return words
    names = fields_by_key(Terms)
    return Words(
        terms=words.terms.changed(**{names[key].name: term for key, term in own.get("terms", {}).items()}),
        events=words.events | own.get("events", {}),
        refusals=words.refusals | own.get("refusals", {}),
    )
