"""Checks message templates against the engine's events and refusals."""

import re
from collections.abc import Mapping
from typing import Literal, get_args, get_origin

from tenfoot.language.schema.words import Line, Terms
from tenfoot.syntax.findings import Findings
from tenfoot.syntax.models import fields_by_key
from tenfoot.syntax.names import did_you_mean, quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot_engine.game.codes import EVENTS, REFUSALS
from tenfoot_engine.model.struct import parameters
from tenfoot_engine.rules.events import Event, fact_types

PLACEHOLDER = re.compile(r"\{(\w+)(:description)?\}")
BY, OTHER = "by", "other"
MESSAGES = {"events": EVENTS, "refusals": REFUSALS}


def check_lines(section: str, lines: Mapping[str, Line], at: Node, findings: Findings) -> None:
    known = MESSAGES.get(section) or list(fields_by_key(Terms))
    for code, line in lines.items():
        if code not in known:
            remedy = did_you_mean(code, known) or "remove it"
            findings.error("unknown-field", at.key_span(code), f"the engine has no `{code}`", remedy)
        elif section in MESSAGES:
            _check(MESSAGES[section][code], line, at / code, findings)
        elif not isinstance(line, str):
            findings.error("bad-value", (at / code).span, f"`{code}` should be text", "write it on one line")


def _choices(message: type[Event], fact: str) -> tuple[str, ...]:
    """The variants that a template needs if it is selected `by` this fact."""
    kind = fact_types(message).get(fact)
    if get_origin(kind) is Literal:
        return get_args(kind)
    return ("true", "false") if kind is bool else (OTHER,)


def _check(message: type[Event], line: Line, at: Node, findings: Findings) -> None:
    if line == {}:
        findings.error("missing-field", at.span, f"`{message.code}` is blank", 'to say nothing, write `""`')
        return
    texts = [line] if isinstance(line, str) else [text for key, text in line.items() if key != BY]
    named = [found[1] for text in texts for found in PLACEHOLDER.finditer(text)]
    if isinstance(line, dict):
        named.append(line.get(BY, ""))
        missing = [choice for choice in _choices(message, named[-1]) if choice not in line]
        if missing and OTHER not in line:
            fault = f"`{message.code}` has no line for {quoted_list(missing, 'or')}"
            findings.error("missing-field", at.span, fault, "add one")
    facts = parameters(message)
    for name in (name for name in named if name not in facts):
        remedy = f"use {quoted_list(facts, 'or')}" if facts else "it has none"
        findings.error("unknown-reference", at.span, f"`{message.code}` has no fact `{name}`", remedy)
