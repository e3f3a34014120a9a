"""Reads `--tactic`: a built-in tactic, or an author's own file."""

from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from tenfoot.language.phrases.guarded_lines import LineWords, parse_line
from tenfoot.language.schema.conduct import MAX_LINES, LineEntry
from tenfoot.syntax.findings import Findings, UsageError
from tenfoot.syntax.models import Model, optional_field
from tenfoot.syntax.names import quoted_list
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
_ALL_ACTIONS = {action for actions in ACTIONS.values() for action in actions}
_PERCENT_METRICS, _COUNT_METRICS, _BOOLEAN_METRICS = (
    get_args(tactics.FractionMetric),
    get_args(tactics.CountMetric),
    get_args(tactics.BooleanMetric),
)
_PARTY_METRICS = ("party_hp", "worst_hp", "alive", "spells_left", "deaths", "trips", "traps", "retainers", "afflicted")


class TacticFile(Model):
    """How an automatic party plays. In each list, the first line that holds and can be acted on is taken."""

    format: Literal[1] = optional_field("The version of this language.", 1)
    description: str = optional_field("For people.", "")
    like: Literal["cautious", "standard", "reckless", "diplomat", "melee"] | None = optional_field(
        "A tactic to start from. Any list that you leave out is taken from it."
    )
    town: list[str | LineEntry] | None = optional_field(
        f"Its actions are {quoted_list(ACTIONS['town'], 'and')}.", max_length=MAX_LINES
    )
    exploring: list[str | LineEntry] | None = optional_field(
        f"Its actions are {quoted_list(ACTIONS['exploring'], 'and')}.", max_length=MAX_LINES
    )
    meeting: list[str | LineEntry] | None = optional_field(
        f"Its actions are {quoted_list(ACTIONS['meeting'], 'and')}.", max_length=MAX_LINES
    )
    battle: list[str | LineEntry] | None = optional_field(
        f"Its actions are {quoted_list(ACTIONS['battle'], 'and')}.", max_length=MAX_LINES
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
    elsewhere = {action: [other for other in ACTIONS if action in ACTIONS[other]] for action in _ALL_ACTIONS}
    words = LineWords(f"`{phase}`", ACTIONS[phase], _PERCENT_METRICS, _COUNT_METRICS, _BOOLEAN_METRICS, elsewhere)
    action, guards = parse_line(words, entry, at, findings, partial(_check_metric_allowed, phase))
    return TacticRule(action, tuple(Guard(*each) for each in guards))


def _check_metric_allowed(phase: str, metric: str, action: str) -> None:
    if phase in ("town", "exploring") and metric not in _PARTY_METRICS:
        raise ValueError(f"`{metric}` means nothing without monsters", f"use {quoted_list(_PARTY_METRICS, 'or')} here")
    if metric in PER_MEMBER_METRICS and (phase != "battle" or action == "retreat"):
        raise ValueError(
            f"`{metric}` is about one member, and the party does this as one", "use `worst_hp` or `party_hp`"
        )
