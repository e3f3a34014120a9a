"""Reads a line such as `{do: flee, if: own_hp < 50% and not led}`, of a tactic or of a monster's conduct."""

import math
import re
from collections.abc import Callable
from dataclasses import field
from typing import Any, get_args

from tenfoot.language.schema.conduct import LineEntry
from tenfoot.syntax.findings import Findings, Span
from tenfoot.syntax.names import did_you_mean, quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.record import record
from tenfoot_engine.model.tactics import (
    NO_LIMIT,
    ConductRule,
    MonsterAction,
    MonsterBoolean,
    MonsterCount,
    MonsterFraction,
    MonsterGuard,
)

_GUARD = re.compile(
    r"(?P<not>not )?(?P<gauge>\w+) ?(?:(?P<sign>[<>]=?|==?) ?(?P<figure>\d{1,6}(?:\.\d+)?) ?(?P<percent>%)?)?"
)
Bounds = tuple[Any, float, float]  # a gauge, and the least and the most that it may read


@record
class LineWords:
    """The actions and gauges that one kind of list may use."""

    name: str
    actions: tuple[str, ...]
    percentages: tuple[str, ...]
    counts: tuple[str, ...]
    booleans: tuple[str, ...]
    elsewhere: dict[str, list[str]] = field(default_factory=dict)  # the lists that have each action


_CONDUCT = LineWords(
    "`conduct`",
    get_args(MonsterAction),
    get_args(MonsterFraction),
    get_args(MonsterCount),
    get_args(MonsterBoolean),
)


def parse_conduct(written: list[str | LineEntry], at: Node, findings: Findings) -> tuple[ConductRule, ...]:
    lines = [parse_line(_CONDUCT, entry, at / index, findings) for index, entry in enumerate(written)]
    for index, (action, guards) in enumerate(lines[:-1]):
        if action in ("attack", "attack_weakest", "hold") and isinstance(written[index], str) and not guards:
            message = f"`{action}` always applies, so this line is never reached"
            findings.warn("no-effect", (at / (index + 1)).span, message, f"put it before `{action}`")
    known = [(action, guards) for action, guards in lines if action in _CONDUCT.actions]
    return tuple(ConductRule(action, tuple(MonsterGuard(*each) for each in guards)) for action, guards in known)


def parse_line(
    words: LineWords,
    entry: str | LineEntry,
    at: Node,
    findings: Findings,
    check_gauge: Callable[[str, str], None] = lambda _gauge, _action: None,
) -> tuple[Any, list[Bounds]]:
    """`check_gauge` may raise ValueError(message, remedy)."""
    if isinstance(entry, str):
        return _parse_action(words, entry, at.span, findings), []
    action, guards = _parse_action(words, entry.do, (at / "do").span, findings), []
    for text in [] if entry.if_ is None else " ".join(entry.if_.lower().split()).split(" and "):
        try:
            guards.append(_parse_guard(words, text, lambda gauge: check_gauge(gauge, action)))
        except ValueError as error:
            findings.error("bad-value", (at / "if").span, *error.args)
    return action, guards


def _parse_action(words: LineWords, written: str, span: Span, findings: Findings) -> str:
    action = "_".join(written.lower().split())
    if action not in words.actions:
        remedy = did_you_mean(action, words.actions) or f"use {quoted_list(words.actions, 'or')}"
        if action in words.elsewhere:
            remedy = f"move it to {quoted_list(words.elsewhere[action], 'or')}"
        elif " if " in written:
            remedy = "write it as `{{do: {}, if: {}}}`".format(*written.split(" if ", 1))
        findings.error("unknown-reference", span, f"{words.name} has no action `{written}`", remedy)
    return action


def _parse_guard(words: LineWords, text: str, check_gauge: Callable[[str], None]) -> Bounds:
    found = _GUARD.fullmatch(text)
    if not found:
        examples = f"`{words.percentages[0]} < 50%`, `foes > 3` or `not {words.booleans[0]}`"
        raise ValueError(
            f"cannot read the guard `{text}`", f"write {examples}, joined by `and`; for `or`, write a second line"
        )
    gauge, known = found["gauge"], (*words.percentages, *words.counts, *words.booleans)
    if gauge not in known:
        raise ValueError(
            f"there is no gauge `{gauge}`", did_you_mean(gauge, known) or f"use {quoted_list(known, 'or')}"
        )
    check_gauge(gauge)
    if gauge in words.booleans:
        if found["sign"]:
            raise ValueError(f"`{gauge}` is true or false, not a number", f"write `{gauge}` or `not {gauge}`")
        wanted = 0 if found["not"] else 1
        return gauge, wanted, wanted
    if found["not"] or not found["sign"] or bool(found["percent"]) != (gauge in words.percentages):
        kind, example = ("a percentage", "< 50%") if gauge in words.percentages else ("a count", "> 2")
        raise ValueError(f"`{gauge}` is {kind}", f"compare it, as in `{gauge} {example}`")
    figure = float(found["figure"]) / (100 if found["percent"] else 1)
    least = {"<": 0.0, "<=": 0.0, ">": math.nextafter(figure, math.inf)}.get(found["sign"], figure)
    most = {">": NO_LIMIT, ">=": NO_LIMIT, "<": math.nextafter(figure, -math.inf)}.get(found["sign"], figure)
    return gauge, least, most
