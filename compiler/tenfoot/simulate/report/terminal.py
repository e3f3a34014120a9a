"""Renders a report for the terminal, with the most important results first."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from tenfoot.prose import counted, first_few
from tenfoot.simulate.report import journey, people, wording
from tenfoot.simulate.report.comparison import Comparison
from tenfoot.simulate.report.simulation_result import SimulationResult
from tenfoot.simulate.report.spread import Spread
from tenfoot.simulate.report.summary import Report
from tenfoot.syntax.terminal_text import MAX_ROWS, safe_text, table, titled_report

_COLOURS = {"victory": "green", "defeat": "red", "wipe": "red", "gave_up": "yellow", "stalled": "magenta"}
_OFTEN_MISSED = 0.1


def delve_reports(answer: SimulationResult) -> RenderableType:
    if answer.suggestions is not None:
        return _sweep(answer)
    pages = [_comparison(*pair) for pair in zip(answer.reports, answer.comparisons, strict=False)]
    pages = pages or [_delve(report) for report in answer.reports]
    return Group(*[part for page in pages for part in (Text(), page)][1:])


def fight_report(report: Report) -> RenderableType:
    losses = f"On average {report.deaths.mean:.2f} deaths, in {report.battle_rounds / report.runs:.1f} rounds."
    parts: list[RenderableType] = [
        _outcomes(report),
        safe_text(losses, _survival(report), *_people_notes(report), *_examples(report)),
        *_unmodelled(report),
    ]
    return titled_report(report.name, wording.run_settings(report), parts)


def _delve(report: Report) -> RenderableType:
    figures = table("A run's", "mean", "low (10%)", "median", "high (90%)")
    for name, label in wording.METRIC_LABELS.items():
        figures.add_row(label, *wording.distribution_cells(getattr(report, name)))
    notes = safe_text(*_death_notes(report), *_reward_notes(report), *_people_notes(report), *_examples(report))
    parts: list[RenderableType] = [
        _outcomes(report),
        *_endings(report),
        *_limits(report),
        *_deadliest(report),
        *_journey(report),
        *_alarms(report),
        *_people(report),
        figures,
        notes,
    ]
    return titled_report(report.name, wording.run_settings(report), [*parts, *_unmodelled(report)])


def _outcomes(report: Report) -> Table:
    rates = table("Outcome", "rate", "95% interval")
    for column in rates.columns:
        column.no_wrap = True
    rates.add_column()
    notes = {
        "gave_up": wording.give_up_reasons(report, 3),
        "stalled": "hit a cap: this is a fault in Tenfoot",
    }
    for name, rate in report.outcomes.items():
        if rate.count or name in ("victory", "wipe"):
            label = Text(wording.outcome(name), _COLOURS[name])
            rates.add_row(label, f"{rate.rate:.1%}", wording.interval(rate), safe_text(notes.get(name, "")))
    return rates


def _endings(report: Report) -> Iterator[Table]:
    if report.endings:
        rates = table("Ending", "outcome", "rate", "95% interval")
        for each in report.endings:
            rates.add_row(
                safe_text(each.name), each.outcome, f"{each.reached.rate:.1%}", wording.interval(each.reached)
            )
        yield rates


def _journey(report: Report) -> Iterator[RenderableType]:
    if report.journey:
        yield safe_text(*journey.journey_notes(report.journey, report.days.mean, report.deaths.mean, report.runs))
    if report.journey and report.journey.terrains:
        rows = table("Terrain", *journey.TERRAIN_COLUMNS)
        for each in report.journey.terrains:
            rows.add_row(*map(safe_text, journey.terrain_cells(each)))
        yield rows


def _alarms(report: Report) -> Iterator[Table]:
    if report.alarms:
        rows = table("Alarm", *wording.ALARM_COLUMNS)
        for each in report.alarms:
            rows.add_row(*map(safe_text, wording.alarm_cells(report, each)))
        yield rows


def _people(report: Report) -> Iterator[RenderableType]:
    if report.people:
        rows = table("Person", *people.PEOPLE_COLUMNS)
        for person in report.people[:MAX_ROWS]:
            rows.add_row(*map(safe_text, people.person_cells(person, report.runs)))
        rest = len(report.people) - MAX_ROWS
        yield Group(rows, safe_text(f"And {rest:,} more: see --report.", style="dim")) if rest > 0 else rows
    if report.factions:
        rows = table("Faction", *people.FACTION_COLUMNS)
        for faction in report.factions:
            rows.add_row(*map(safe_text, people.faction_cells(faction, report.runs)))
        yield rows


def _people_notes(report: Report) -> Iterator[str]:
    return people.notes(report.deeds, report.retainers, report.runs, report.coin)


def _limits(report: Report) -> Iterator[Text]:
    lines = [
        Text.assemble(
            ("Limit met", "green") if verdict.met else ("Limit missed", "bold red"),
            f": {wording.limit(verdict, report.outcomes[verdict.outcome])}",
        )
        for verdict in report.limits
    ]
    if lines:
        yield Text("\n").join(lines)


def _deadliest(report: Report) -> Iterator[RenderableType]:
    places, runs = table("Where it kills", "reached", "hp lost", "deaths", "wipes"), report.runs
    deadliest = wording.deadliest(report)
    for place in deadliest[:MAX_ROWS]:
        reached = "" if place.reached is None else f"{place.reached / runs:.0%}"
        losses = wording.small_number(place.hp_lost / runs, 1), wording.small_number(place.deaths / runs, 2)
        places.add_row(safe_text(place.title), reached, *losses, wording.small_number(100 * place.wipes / runs, 1, "%"))
    if rest := [place for place in deadliest[MAX_ROWS:] if place.deaths]:
        deaths = wording.small_number(sum(place.deaths for place in rest) / runs, 2)
        yield Group(
            places, safe_text(f"And {deaths} deaths in {counted(len(rest), 'other place')}: see --report.", style="dim")
        )
    elif places.row_count:
        yield places


def _death_notes(report: Report) -> Iterator[str]:
    if total := sum(cause.deaths for cause in report.causes):
        yield f"Killed by: {', '.join(f'{cause.name} {cause.deaths / total:.0%}' for cause in report.causes[:5])}."
        yield _survival(report)
        if report.raised:
            yield wording.raised(report)
        if report.recruits:
            yield wording.recruited(report)
    if unseen := [place.title for place in report.places if place.reached == 0]:
        yield f"No run reached: {first_few(unseen)}."


def _survival(report: Report) -> str:
    return f"Survive: {', '.join(f'{each.name} {each.survived / each.characters:.0%}' for each in report.classes)}."


def _reward_notes(report: Report) -> Iterator[str]:
    levelled = [f"{each.name} {each.levelled / each.characters:.0%}" for each in report.classes if each.levelled]
    yield f"Gain a level: {', '.join(levelled) or 'nobody'}."
    treasure, runs = report.treasure, report.runs
    missed = [each for each in treasure.hoards if each.found < (1 - _OFTEN_MISSED) * runs]
    missed.sort(key=lambda each: (each.gold * (each.found - runs), each.found))
    if treasure.gold:
        names = [f"{report.title_of(each.place)}, missed by {1 - each.found / runs:.0%}" for each in missed]
        chiefly = f": {first_few(names, 3)}" if names else ""
        yield f"Left unfound: {treasure.unfound:,.0f} of {treasure.gold:,.0f} {report.coin}{chiefly}."
    if treasure.left_lying >= 1:
        yield f"Found, and not carried off: {treasure.left_lying:,.0f} {report.coin}."
    if report.objectives:
        yield f"Objectives met: {first_few([f'{each.name} {each.met / runs:.0%}' for each in report.objectives])}."
    if report.failures:
        yield f"Quests failed: {first_few([f'{each.name} {each.failed / runs:.0%}' for each in report.failures])}."


def _examples(report: Report) -> Iterator[str]:
    yield f"Runs to read: {'; '.join(map(wording.example, report.examples))}."
    yield f"To read one, add: {wording.trace_flags(report, report.examples[-1].run)}"


def _unmodelled(report: Report) -> Iterator[Text]:
    if lines := wording.unmodelled(report):
        yield safe_text("Met but not modelled, so these figures leave them out:", *lines, style="dim")


def _comparison(report: Report, comparison: Comparison) -> RenderableType:
    rows = wording.differences(report, comparison)
    differences = table("A run's", *wording.compared_sides(report), "difference", "95% interval")
    differences.add_column()
    for cells, significant in rows:
        differences.add_row(*map(safe_text, cells), "*" if significant else "", style="bold" if significant else "")
    verdict = (
        "* The interval leaves out 0."
        if any(significant for _, significant in rows)
        else "No difference is clear of chance."
    )
    return titled_report(
        report.name,
        wording.run_settings(report),
        [differences, safe_text(verdict), *_limits(report), *_unmodelled(report)],
    )


def _spread(spread: Spread) -> Iterator[RenderableType]:
    yield safe_text(wording.spread_summary(spread), style="bold")
    places, rows = table("Over the tactics", *wording.SPREAD_COLUMNS), wording.spread_rows(spread)
    for cells in rows[:MAX_ROWS]:
        places.add_row(*map(safe_text, cells))
    if rest := rows[MAX_ROWS:]:
        yield Group(places, safe_text(f"And {counted(len(rest), 'other place')}: see --report.", style="dim"))
    elif rows:
        yield places


def _sweep(answer: SimulationResult) -> RenderableType:
    first = answer.reports[0]
    outcomes = wording.rated_outcomes(answer.reports)
    rows = table("Party", "tactic", "runs", *map(wording.outcome, outcomes), "deaths", "gold", "XP")
    for report in answer.reports:
        rates = [report.outcomes[name] for name in outcomes]
        cells = [f"{rate.rate:.0%} ±{(rate.high - rate.low) * 50:2.0f}" for rate in rates]
        figures = f"{report.deaths.mean:.2f}", f"{report.gold.mean:,.0f}", f"{report.xp.mean:,.0f}"
        rows.add_row(safe_text(report.party), safe_text(report.tactic), f"{report.runs:,}", *cells, *figures)
    parts: list[RenderableType] = [rows]
    for spread in answer.spreads:
        parts += _spread(spread)
    if answer.suggestions:
        parts += [safe_text(*(f"For {wording.suggestion(each)}" for each in answer.suggestions), style="bold")]
        parts += [safe_text(wording.SUITABLE_LEVEL_NOTE, style="dim")]
    if stalls := sum(report.outcomes["stalled"].count for report in answer.reports):
        parts.append(safe_text(f"{counted(stalls, 'run')} hit a cap: this is a fault in Tenfoot.", style="magenta"))
    return titled_report(first.name, f"means and 95% margins, seed {first.seed}", [*parts, *_unmodelled(first)])
