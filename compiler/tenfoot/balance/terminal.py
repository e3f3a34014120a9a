"""A report for the terminal: the few things that matter, first."""

from collections.abc import Iterator

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from tenfoot.balance.report import Report, Unmodelled, Verdict
from tenfoot.balance.statistics import Rate, Spread
from tenfoot.diagnostics.render import printable

_COLOURS = {"victory": "green", "wipe": "red", "gave_up": "yellow", "stalled": "magenta"}
_REASONS = {
    "losses": "too many died",
    "no_way_on": "found no way on",
    "outmatched": "could not hurt a foe",
    "stranded": "found no way home",
}
_MOST_ROWS = 8


def delve_report(report: Report) -> RenderableType:
    figures = _table("A run's", "mean", "low (10%)", "median", "high (90%)")
    for label, spread in (("deaths", report.deaths), ("gold won", report.gold), ("XP, whole party", report.xp)):
        figures.add_row(label, *_spread(spread))
    return _page(report, figures, *_deadliest(report))


def fight_report(report: Report) -> RenderableType:
    rounds = report.battle_rounds / report.runs
    return _page(report, Text(f"On average {report.deaths.mean:.2f} deaths, in {rounds:.1f} rounds."))


def _page(report: Report, *middle: RenderableType) -> RenderableType:
    terms = f"party {report.party}, {report.tactic} tactic, {report.runs:,} runs, seed {report.seed}"
    heading = Text.assemble((printable(report.name), "bold"), f": {printable(terms)}")
    parts = [_outcomes(report), *middle, *_limits(report), *_unmodelled(report.unmodelled)]
    return Group(heading, *(Padding(part, (1, 0, 0, 2), expand=False) for part in parts))


def _table(first: str, *others: str) -> Table:
    table = Table(first, box=None, pad_edge=False, header_style="dim")
    for name in others:
        table.add_column(name, justify="right")
    return table


def _outcomes(report: Report) -> Table:
    table = _table("Outcome", "rate", "95% interval")
    table.add_column()
    for outcome, rate in report.outcomes.items():
        reasons = report.gave_up_because.items() if outcome == "gave_up" else ()
        note = ", ".join(f"{_REASONS[reason]} ({count:,})" for reason, count in reasons)
        if outcome == "stalled" and rate.count:
            note = "hit a cap: this is a fault in Tenfoot"
        if rate.count or outcome in ("victory", "wipe"):
            label = Text(outcome.replace("_", " "), _COLOURS[outcome])
            table.add_row(label, f"{rate.rate:.1%}", _interval(rate), note)
    return table


def _interval(rate: Rate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def _spread(spread: Spread) -> list[str]:
    mean = f"{spread.mean:.2f}" if spread.p90 < 100 else f"{spread.mean:,.0f}"
    return [mean, *(f"{figure:,}" for figure in (spread.p10, spread.median, spread.p90))]


def _deadliest(report: Report) -> Iterator[RenderableType]:
    deadly = sorted((place for place in report.places if place.deaths), key=lambda place: -place.deaths)
    if deadly:
        table = _table("Where it kills", "reached", "deaths a run", "wipes")
        for place in deadly[:_MOST_ROWS]:
            reached = "" if place.reached is None else f"{place.reached / report.runs:.0%}"
            name = Text(printable(f"{place.label} {place.name}".strip()))
            table.add_row(name, reached, f"{place.deaths / report.runs:.2f}", f"{place.wipes / report.runs:.1%}")
        yield table
        total = sum(cause.deaths for cause in report.causes)
        killers = ", ".join(f"{cause.name} {cause.deaths / total:.0%}" for cause in report.causes[:5])
        yield Text(printable(f"Killed by: {killers}."))
    if unseen := [f"{place.label} {place.name}" for place in report.places if place.reached == 0]:
        yield Text(printable(f"No run reached: {_first_few(unseen)}."))


def _limits(report: Report) -> Iterator[Text]:
    if report.limits:
        yield Text("\n").join(_limit(verdict, report.outcomes[verdict.outcome]) for verdict in report.limits)


def _limit(verdict: Verdict, rate: Rate) -> Text:
    bounds = (("at least", verdict.min), ("at most", verdict.max))
    wanted = " and ".join(f"{words} {bound * 100:g}%" for words, bound in bounds if bound is not None)
    doubt = "" if verdict.certain else " The interval straddles the limit: more runs would settle it."
    label = ("Limit met", "green") if verdict.met else ("Limit missed", "bold red")
    return Text.assemble(label, f": {verdict.outcome.replace('_', ' ')} {wanted}, and it is {rate.rate:.1%}.{doubt}")


def _unmodelled(met: tuple[Unmodelled, ...]) -> Iterator[Text]:
    groups = (
        ("Monsters", ("monster",)),
        ("Their spells", ("spell",)),
        ("Magic items", ("magic_item",)),
        ("Party", ("class",)),
    )
    lines = []
    for heading, kinds in groups:
        named = [each.name + _bracketed(each.abilities) for each in met if each.kind in kinds]
        lines += [printable(f"{heading}: {_first_few(named)}.")] if named else []
    if lines:
        yield Text("\n".join(["Met but not modelled, so these figures leave them out:", *lines]), "dim")


def _bracketed(abilities: tuple[str, ...]) -> str:
    return f" ({', '.join(abilities).lower()})" if abilities else ""


def _first_few(names: list[str]) -> str:
    more = f"; and {len(names) - _MOST_ROWS:,} more" if len(names) > _MOST_ROWS else ""
    return "; ".join(names[:_MOST_ROWS]) + more
