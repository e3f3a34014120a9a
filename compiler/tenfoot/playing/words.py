"""The wording file, held to the engine's events and refusals."""

import re
from functools import cache
from pathlib import Path

from tenfoot.adventure.source.fields import Model, needed
from tenfoot.diagnostics.findings import Findings
from tenfoot.reading.names import did_you_mean, listed
from tenfoot.reading.nodes import Node
from tenfoot.reading.shapes import load
from tenfoot_engine.crawl.catalogue import EVENTS, REFUSALS
from tenfoot_engine.rules.events import Message

BUNDLED = Path(__file__).with_name("words.yaml")
PLACEHOLDER = re.compile(r"\{(\w+)(:description)?\}")
BY, OTHER = "by", "other"

Line = str | dict[str, str]


class Terms(Model):
    """The words that lines are put together with."""

    and_: str = needed("Before the last of a list.", alias="and")
    nothing: str = needed("An empty list.")
    trap: str = needed("A trap, before any name that it has.")
    unarmed: str = needed("An attack with no weapon.")
    or_more: str = needed("What a roll `{needed}`, if high is good.")
    or_less: str = needed("The same, if low is good.")


class Words(Model):
    """Every sentence that a game says."""

    terms: Terms = needed("Small words.")
    events: dict[str, Line] = needed("By code: a line, or `by` a fact and a line for each of its values.")
    refusals: dict[str, Line] = needed("Likewise.")


@cache
def read_words(path: Path = BUNDLED) -> Words:
    """Raises ContentError unless every code has a line that can be filled in. There is no fallback."""
    findings = Findings()
    words, root = load(path, Words, "words", findings)
    for section, lines, messages in (("events", words.events, EVENTS), ("refusals", words.refusals, REFUSALS)):
        for code in (code for code in messages if code not in lines):
            facts = f"it can name {listed(messages[code].facts, 'and')}" if messages[code].facts else "add one"
            findings.error("missing-field", root.key(section), f"`{code}` has no line", facts)
        for code, line in lines.items():
            if code in messages:
                _check(messages[code], line, root / section / code, findings)
            else:
                remedy = did_you_mean(code, messages) or "remove it"
                findings.error("unknown-field", (root / section).key(code), f"the engine has no `{code}`", remedy)
    findings.stop_if_failed()
    return words


def _check(message: Message, line: Line, at: Node, findings: Findings) -> None:
    texts = [line] if isinstance(line, str) else [text for key, text in line.items() if key != BY]
    named = [found[1] for text in texts for found in PLACEHOLDER.finditer(text)]
    if isinstance(line, dict):
        named.append(line.get(BY, ""))
        choices = message.facts.get(named[-1])
        wanted = choices if isinstance(choices, tuple) else ("true", "false") if choices is bool else (OTHER,)
        if OTHER not in line and (missing := [choice for choice in wanted if choice not in line]):
            findings.error(
                "missing-field", at.span, f"`{message.code}` has no line for {listed(missing, 'or')}", "add one"
            )
    for name in (name for name in named if name not in message.facts):
        remedy = f"use {listed(message.facts, 'or')}" if message.facts else "it has none"
        findings.error("unknown-reference", at.span, f"`{message.code}` has no fact `{name}`", remedy)
