"""Reads `--tactic`: a built-in tactic, or an author's own file."""

import math
import re
from pathlib import Path
from typing import Any, Literal, get_args

from tenfoot.language.schema.fields import Model, optional_field, required_field
from tenfoot.syntax.findings import Findings, Span, UsageError
from tenfoot.syntax.names import did_you_mean, quoted_list
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import load
from tenfoot_engine.model import tactics
from tenfoot_engine.model.tactics import PER_MEMBER_METRICS, Guard, Tactic, TacticRule

BUILT_IN_FOLDER = Path(__file__).with_name("shipped")
BUILT_IN_TACTICS = ("cautious", "standard", "reckless", "diplomat", "melee")

ACTIONS = {
    "town": get_args(tactics.TownAction),
    "exploring": get_args(tactics.ExploringAction),
    "meeting": get_args(tactics.EncounterAction),
    "battle": get_args(tactics.BattleAction),
}
_PERCENT_METRICS, _COUNT_METRICS, _BOOLEAN_METRICS = (
    get_args(tactics.FractionMetric),
    get_args(tactics.CountMetric),
    get_args(tactics.BooleanMetric),
)
_PARTY_METRICS = ("party_hp", "worst_hp", "alive", "spells_left", "deaths", "trips", "traps", "retainers", "afflicted")
_GUARD = re.compile(
    r"(?P<not>not )?(?P<gauge>\w+) ?(?:(?P<sign>[<>]=?|==?) ?(?P<figure>\d{1,6}(?:\.\d+)?) ?(?P<percent>%)?)?"
)
_MAX_LINES = 100


class LineEntry(Model):
    """An action, and when to take it."""

    do: str = required_field("The action.")
    if_: str | None = optional_field("Guards joined by `and`, such as `threat > 150% and not foes_undead`.", alias="if")


class TacticFile(Model):
    """How an automatic party plays. In each list, the first line that holds and can be acted on is taken."""

    format: Literal[1] = optional_field("The version of this language.", 1)
    description: str = optional_field("For people.", "")
    like: Literal["cautious", "standard", "reckless", "diplomat", "melee"] | None = optional_field(
        "Gives each list that is left out."
    )
    town: list[str | LineEntry] | None = optional_field(
        f"Of {quoted_list(ACTIONS['town'], 'and')}.", max_length=_MAX_LINES
    )
    exploring: list[str | LineEntry] | None = optional_field(
        f"Of {quoted_list(ACTIONS['exploring'], 'and')}.", max_length=_MAX_LINES
    )
    meeting: list[str | LineEntry] | None = optional_field(
        f"Of {quoted_list(ACTIONS['meeting'], 'and')}.", max_length=_MAX_LINES
    )
    battle: list[str | LineEntry] | None = optional_field(
        f"Of {quoted_list(ACTIONS['battle'], 'and')}.", max_length=_MAX_LINES
    )


def read_tactic(option: str) -> Tactic:
    if option.lower() in BUILT_IN_TACTICS:
        return _read(BUILT_IN_FOLDER / f"{option.lower()}.yaml", option.lower())
    if not (option and Path(option).exists()):
        raise UsageError(
            f"there is no tactic `{option}`: use {quoted_list(BUILT_IN_TACTICS, 'or')}, or a YAML file of your own"
        )
    return _read(Path(option), option)


def _read(path: Path, name: str) -> Tactic:
    findings = Findings()
    file, root = load(path, TacticFile, "tactic", findings)
    base = read_tactic(file.like) if file.like else Tactic(name)
    lists: dict[str, Any] = {}
    for phase in ACTIONS:
        entries = getattr(file, phase)
        written = tuple(_parse_line(phase, entry, root / phase / n, findings) for n, entry in enumerate(entries or ()))
        lists[phase] = getattr(base, phase) if entries is None else written
    if not lists["battle"]:
        remedy = "give it a `battle:` list with `strike` and `close`, or leave that out and have `like: standard`"
        findings.error("missing-field", root.span, "this party would do nothing in a battle", remedy)
    findings.stop_if_failed()
    return Tactic(name, **lists)


def _parse_line(phase: str, entry: str | LineEntry, at: Node, findings: Findings) -> TacticRule[str]:
    if isinstance(entry, str):
        return TacticRule(_parse_action(phase, entry, at.span, findings))
    action, guards = _parse_action(phase, entry.do, (at / "do").span, findings), []
    for text in [] if entry.if_ is None else " ".join(entry.if_.lower().split()).split(" and "):
        try:
            guards.append(_parse_guard(text, phase, action))
        except ValueError as error:
            findings.error("bad-value", (at / "if").span, *error.args)
    return TacticRule(action, tuple(guards))


def _parse_action(phase: str, written: str, span: Span, findings: Findings) -> str:
    action, known = "_".join(written.lower().split()), ACTIONS[phase]
    if action not in known:
        remedy = did_you_mean(action, known) or f"use {quoted_list(known, 'or')}"
        if valid_phases := [other for other, actions in ACTIONS.items() if action in actions]:
            remedy = f"move it to {quoted_list(valid_phases, 'or')}"
        elif " if " in written:
            remedy = "write it as `{{do: {}, if: {}}}`".format(*written.split(" if ", 1))
        findings.error("unknown-reference", span, f"`{phase}` has no action `{written}`", remedy)
    return action


def _parse_guard(text: str, phase: str, action: str) -> Guard:
    """Raises ValueError(message, suggested fix)."""
    found = _GUARD.fullmatch(text)
    if not found:
        remedy = (
            "write `party_hp < 50%`, `foes > 3` or `not foes_undead`, joined by `and`; for `or`, write a second line"
        )
        raise ValueError(f"cannot read the guard `{text}`", remedy)
    metric: Any = found["gauge"]
    _check_metric_allowed(metric, phase, action)
    if metric in _BOOLEAN_METRICS:
        if found["sign"]:
            raise ValueError(f"`{metric}` is only ever so or not", f"write `{metric}` or `not {metric}`")
        wanted = 0 if found["not"] else 1
        return Guard(metric, wanted, wanted)
    if found["not"] or not found["sign"] or bool(found["percent"]) != (metric in _PERCENT_METRICS):
        kind, example = ("a percentage", "< 50%") if metric in _PERCENT_METRICS else ("a count", "> 2")
        raise ValueError(f"`{metric}` is {kind}", f"compare it, as in `{metric} {example}`")
    figure = float(found["figure"]) / (100 if found["percent"] else 1)
    least = {"<": -math.inf, "<=": -math.inf, ">": math.nextafter(figure, math.inf)}.get(found["sign"], figure)
    most = {">": math.inf, ">=": math.inf, "<": math.nextafter(figure, -math.inf)}.get(found["sign"], figure)
    return Guard(metric, least, most)


def _check_metric_allowed(metric: str, phase: str, action: str) -> None:
    known = (*_PERCENT_METRICS, *_COUNT_METRICS, *_BOOLEAN_METRICS)
    if metric not in known:
        raise ValueError(
            f"there is no gauge `{metric}`", did_you_mean(metric, known) or f"use {quoted_list(known, 'or')}"
        )
    if phase in ("town", "exploring") and metric not in _PARTY_METRICS:
        raise ValueError(f"`{metric}` means nothing without monsters", f"use {quoted_list(_PARTY_METRICS, 'or')} here")
    if metric in PER_MEMBER_METRICS and (phase != "battle" or action == "retreat"):
        raise ValueError(
            f"`{metric}` is about one member, and the party does this as one", "use `worst_hp` or `party_hp`"
        )
