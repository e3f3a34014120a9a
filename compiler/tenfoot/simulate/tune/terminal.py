"""A tuning report, for the terminal."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.table import Table

from tenfoot.prose import counted, joined
from tenfoot.simulate.report import wording
from tenfoot.simulate.statistics import Difference
from tenfoot.simulate.tune.result import Estimate, LimitResult, TuningReport
from tenfoot.simulate.tune.targets import GOLD, is_met
from tenfoot.syntax.terminal_text import safe_text, table, titled_report
from tenfoot_engine.model.module import OutcomeLimit


def tuning_report(name: str, report: TuningReport) -> RenderableType:
    edits = counted(len(report.edits), "edit")
    if report.met:
        verdict = f"on target with {edits}" if report.edits else "on target already"
    else:
        verdict = f"the target was not met. The nearest result has {edits}"
    parts: list[RenderableType] = [_limits(report), *([_edits(report)] if report.edits else [])]
    return titled_report(name, verdict, [*parts, safe_text(*_notes(report))])


def summary(report: TuningReport) -> str:
    """In a line, for a file that was tuned as it was made."""
    results = joined(
        f"{_measure(each, report)} {_amount(each, each.after.value)}"
        + ("" if each.met else f" (the target is {target_words(each)})")
        for each in report.limits
    )
    changed = f"Changed {counted(len(report.edits), 'figure')}" if report.edits else "Changed nothing"
    parties = joined(dict.fromkeys(each.party for each in report.limits))
    return f"{changed} for {parties}: {results}, in {report.limits[0].after.runs:,} runs."


def target_words(limit: LimitResult) -> str:
    low, high = (None if each is None else _amount(limit, each).replace(".0%", "%") for each in (limit.min, limit.max))
    return f"{low} to {high}" if low and high else f"at least {low}" if low else f"at most {high or '100%'}"


def _limits(report: TuningReport) -> Table:
    rows = table("Party", "measure", "target", *(["before", "after"] if report.edits else ["now"]), "")
    for each in report.limits:
        figures = [_estimate(each, found) for found in ([each.before] * bool(report.edits) + [each.after])]
        verdict = safe_text("met", style="green") if each.met else safe_text("missed", style="red")
        rows.add_row(safe_text(each.party), wording.outcome(each.measure), target_words(each), *figures, verdict)
    return rows


def _edits(report: TuningReport) -> Table:
    """Effects are shown for the limits that had been missed, since the others did not call for the edit."""
    shown = [n for n, each in enumerate(report.limits) if not _was_met(each)][:3] or [0]
    rows = table("Where", "edit", *(_measure(report.limits[n], report) for n in shown if report.effect_runs))
    rows.columns[1].justify = "left"
    for edit in report.edits:
        effects = [_effect(report.limits[n], edit.effects[n]) for n in shown if edit.effects]
        rows.add_row(safe_text(edit.place), safe_text(f"{edit.before} → {edit.after}"), *effects)
    return rows


def _notes(report: TuningReport) -> Iterator[str]:
    runs = report.limits[0].after.runs
    if report.edits:
        yield f"`After` is from {runs:,} fresh runs, on seed {report.seed}. Each ± is a 95% margin."
    if report.effect_runs:
        yield f"An edit's effect is against the same {report.effect_runs:,} runs with only that edit undone."
    for edit in (each for each in report.edits if each.number_in_text):
        yield f"The text of {edit.place} says `{edit.number_in_text}`: see if it should change too."
    if not report.met and not report.settings:
        yield "It has no numbers of monsters, traps, wandering chances or treasure that may be changed."
    elif not report.met:
        yield "Loosen the target, give it more --runs, or change the map or the kinds of monster."
    yield f"It took {report.delves:,} delves."


def _was_met(limit: LimitResult) -> bool:
    return is_met(OutcomeLimit(limit.measure, limit.min, limit.max), limit.before.value)


def _measure(limit: LimitResult, report: TuningReport) -> str:
    several = len({each.party for each in report.limits}) > 1
    return f"{limit.party} " * several + wording.outcome(limit.measure)


def _amount(limit: LimitResult, value: float) -> str:
    return f"{value:,.0f}" if limit.measure == GOLD else f"{value:.1%}"


def _estimate(limit: LimitResult, found: Estimate) -> str:
    return f"{_amount(limit, found.value)} ± {_amount(limit, (found.high - found.low) / 2).removesuffix('%')}"


def _effect(limit: LimitResult, effect: Difference) -> str:
    scale = 1 if limit.measure == GOLD else 100
    return f"{effect.mean * scale:+,.0f} ± {(effect.high - effect.low) / 2 * scale:,.0f}"
