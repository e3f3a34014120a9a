"""Reads `--tactic`: a built-in tactic, or an author's own file."""

import math
import re
from pathlib import Path
from typing import Any, Literal, get_args

from tenfoot.language.schema.fields import Model, about, needed
from tenfoot.syntax.findings import Findings, Span, UsageError
from tenfoot.syntax.names import did_you_mean, listed
from tenfoot.syntax.nodes import Node
from tenfoot.syntax.validate import load
from tenfoot_engine.model import tactics
from tenfoot_engine.model.tactics import PERSONAL, Guard, Line, Tactic

SHIPPED = Path(__file__).with_name("shipped")
NAMES = ("cautious", "standard", "reckless", "melee")

_ACTIONS = {
    "town": get_args(tactics.TownAction),
    "exploring": get_args(tactics.ExploringAction),
    "meeting": get_args(tactics.MeetingAction),
    "battle": get_args(tactics.BattleAction),
}
_SHARES, _COUNTS, _SIGNS = get_args(tactics.Share), get_args(tactics.Count), get_args(tactics.Sign)
_OF_THE_PARTY = ("party_hp", "worst_hp", "alive", "spells_left", "deaths", "trips", "traps", "afflicted")
_GUARD = re.compile(
    r"(?P<not>not )?(?P<gauge>\w+) ?(?:(?P<sign>[<>]=?|==?) ?(?P<figure>\d{1,6}(?:\.\d+)?) ?(?P<percent>%)?)?"
)
_MOST_LINES = 100


class LineEntry(Model):
    """An action, and when to take it."""

    do: str = needed("The action.")
    if_: str | None = about("Guards joined by `and`, such as `threat > 150% and not foes_undead`.", alias="if")


class TacticFile(Model):
    """How an automatic party plays. In each list, the first line that holds and can be acted on is taken."""

    format: Literal[1] = about("The version of this language.", 1)
    description: str = about("For people.", "")
    like: Literal["cautious", "standard", "reckless", "melee"] | None = about("Gives each list that is left out.")
    town: list[str | LineEntry] | None = about(f"Of {listed(_ACTIONS['town'], 'and')}.", max_length=_MOST_LINES)
    exploring: list[str | LineEntry] | None = about(
        f"Of {listed(_ACTIONS['exploring'], 'and')}.", max_length=_MOST_LINES
    )
    meeting: list[str | LineEntry] | None = about(f"Of {listed(_ACTIONS['meeting'], 'and')}.", max_length=_MOST_LINES)
    battle: list[str | LineEntry] | None = about(f"Of {listed(_ACTIONS['battle'], 'and')}.", max_length=_MOST_LINES)


def read_tactic(option: str) -> Tactic:
    if option.lower() in NAMES:
        return _read(SHIPPED / f"{option.lower()}.yaml", option.lower())
    if not (option and Path(option).exists()):
        raise UsageError(f"there is no tactic `{option}`: use {listed(NAMES, 'or')}, or a YAML file of your own")
    return _read(Path(option), option)


def _read(path: Path, name: str) -> Tactic:
    findings = Findings()
    file, root = load(path, TacticFile, "tactic", findings)
    base = read_tactic(file.like) if file.like else Tactic(name)
    lists: dict[str, Any] = {}
    for phase in _ACTIONS:
        entries = getattr(file, phase)
        written = tuple(_line(phase, entry, root / phase / n, findings) for n, entry in enumerate(entries or ()))
        lists[phase] = getattr(base, phase) if entries is None else written
    if not lists["battle"]:
        remedy = "give it a `battle:` list with `strike` and `close`, or leave that out and have `like: standard`"
        findings.error("missing-field", root.span, "this party would do nothing in a battle", remedy)
    findings.stop_if_failed()
    return Tactic(name, **lists)


def _line(phase: str, entry: str | LineEntry, at: Node, findings: Findings) -> Line[str]:
    if isinstance(entry, str):
        return Line(_action(phase, entry, at.span, findings))
    action, guards = _action(phase, entry.do, (at / "do").span, findings), []
    for text in [] if entry.if_ is None else " ".join(entry.if_.lower().split()).split(" and "):
        try:
            guards.append(_guard(text, phase, action))
        except ValueError as error:
            findings.error("bad-value", (at / "if").span, *error.args)
    return Line(action, tuple(guards))


def _action(phase: str, written: str, span: Span, findings: Findings) -> str:
    action, known = "_".join(written.lower().split()), _ACTIONS[phase]
    if action not in known:
        remedy = did_you_mean(action, known) or f"use {listed(known, 'or')}"
        if valid_phases := [other for other, actions in _ACTIONS.items() if action in actions]:
            remedy = f"move it to {listed(valid_phases, 'or')}"
        elif " if " in written:
            remedy = "write it as `{{do: {}, if: {}}}`".format(*written.split(" if ", 1))
        findings.error("unknown-reference", span, f"`{phase}` has no action `{written}`", remedy)
    return action


def _guard(text: str, phase: str, action: str) -> Guard:
    """Raises ValueError(message, suggested fix)."""
    found = _GUARD.fullmatch(text)
    if not found:
        remedy = (
            "write `party_hp < 50%`, `foes > 3` or `not foes_undead`, joined by `and`; for `or`, write a second line"
        )
        raise ValueError(f"cannot read the guard `{text}`", remedy)
    metric: Any = found["gauge"]
    _check_place(metric, phase, action)
    if metric in _SIGNS:
        if found["sign"]:
            raise ValueError(f"`{metric}` is only ever so or not", f"write `{metric}` or `not {metric}`")
        wanted = 0 if found["not"] else 1
        return Guard(metric, wanted, wanted)
    if found["not"] or not found["sign"] or bool(found["percent"]) != (metric in _SHARES):
        kind, example = ("a percentage", "< 50%") if metric in _SHARES else ("a count", "> 2")
        raise ValueError(f"`{metric}` is {kind}", f"compare it, as in `{metric} {example}`")
    figure = float(found["figure"]) / (100 if found["percent"] else 1)
    least = {"<": -math.inf, "<=": -math.inf, ">": math.nextafter(figure, math.inf)}.get(found["sign"], figure)
    most = {">": math.inf, ">=": math.inf, "<": math.nextafter(figure, -math.inf)}.get(found["sign"], figure)
    return Guard(metric, least, most)


def _check_place(metric: str, phase: str, action: str) -> None:
    known = (*_SHARES, *_COUNTS, *_SIGNS)
    if metric not in known:
        raise ValueError(f"there is no gauge `{metric}`", did_you_mean(metric, known) or f"use {listed(known, 'or')}")
    if phase in ("town", "exploring") and metric not in _OF_THE_PARTY:
        raise ValueError(f"`{metric}` means nothing without monsters", f"use {listed(_OF_THE_PARTY, 'or')} here")
    if metric in PERSONAL and (phase != "battle" or action == "retreat"):
        raise ValueError(
            f"`{metric}` is about one member, and the party does this as one", "use `worst_hp` or `party_hp`"
        )
