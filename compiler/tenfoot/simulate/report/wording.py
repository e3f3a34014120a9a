"""Text and number formatting shared by the terminal and HTML reports."""

from collections.abc import Iterable

from tenfoot.prose import counted, first_few, joined
from tenfoot.simulate.report.comparison import Comparison
from tenfoot.simulate.report.spread import Range, Spread
from tenfoot.simulate.report.summary import AlarmStats, ExampleRun, GiveUpReason, LimitCheck, PlaceStats, Report
from tenfoot.simulate.report.sweep import MAX_WIPE_RATE, MIN_MEAN_DEATHS, MIN_VICTORY_RATE, LevelSuggestion
from tenfoot.simulate.report.unmodelled import Unmodelled
from tenfoot.simulate.run.tally import RATED_OUTCOMES
from tenfoot.simulate.statistics import Difference, Distribution, Rate
from tenfoot.syntax.safe_text import shell_quote
from tenfoot_engine.bot.run_result import RunResult
from tenfoot_engine.model.module import Module

METRIC_LABELS = {"deaths": "deaths", "gold": "gold won", "xp": "XP, whole party", "days": "days", "trips": "trips"}
SPREAD_COLUMNS = ("reached", "deaths", "wipes", "worst for")
SUITABLE_LEVEL_NOTE = (
    f"A level suits if {MIN_VICTORY_RATE:.0%} of its parties win, at most {MAX_WIPE_RATE:.0%} are wiped out, "
    f"and there is still a death in every {1 / MIN_MEAN_DEATHS:.0f} runs."
)
_REASONS = {
    "losses": "too many died",
    "by_choice": "its tactic said to",
    "outmatched": "outmatched",
    "gate": "stopped by a gate",
    "locked": "stopped by a lock",
    "no_way_on": "found no way on",
    "no_headway": "made no headway, trip after trip",
    "stranded": "stranded",
}
_UNMODELLED = {
    "monster": "Monsters",
    "spell": "Their spells",
    "magic_item": "Magic items",
    "trap": "Traps that are only described",
    "class": "Party",
}


def run_settings(report: Report) -> str:
    without = f", without {joined(report.without)}" if report.without else ""
    return f"party {report.party}, {report.tactic} tactic{without}, {counted(report.runs, 'run')}, seed {report.seed}"


def compared_sides(report: Report) -> tuple[str, str]:
    return ("with", "without") if report.without else ("other", "this")


def span(figures: Range | None, style: str) -> str:
    if figures is None:
        return ""
    low, high = format(figures.low, style), format(figures.high, style)
    return low if low == high else f"{low} to {high}"


def spread_summary(spread: Spread) -> str:
    won = spread.outcomes["victory"]
    if won.low == won.high:
        return f"Party {spread.party} wins {won.low:.0%} of the time, whatever its tactic."
    return f"Party {spread.party} wins from {won.low:.0%} ({won.low_tactic}) to {won.high:.0%} ({won.high_tactic})."


def spread_rows(spread: Spread) -> list[list[str]]:
    """For each place where any tactic is hurt, the deadliest first: its title, then `SPREAD_COLUMNS`."""
    places = sorted((each for each in spread.places if each.hp_lost.high), key=lambda each: -each.deaths.high)
    return [
        [
            each.title,
            *(span(each.reached, ".0%"), span(each.deaths, ".2f"), span(each.wipes, ".0%")),
            each.deaths.high_tactic if each.deaths.high > each.deaths.low else "",
        ]
        for each in places
    ]


def outcome(name: str) -> str:
    return name.replace("_", " ")


def percent(share: float) -> str:
    return f"{share:.1%}"


def interval(rate: Rate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def amount(value: float) -> str:
    return f"{value:.2f}" if abs(value) < 100 else f"{value:,.0f}"


def distribution_cells(distribution: Distribution) -> list[str]:
    return [
        amount(distribution.mean),
        *(f"{value:,}" for value in (distribution.p10, distribution.median, distribution.p90)),
    ]


def small_number(value: float, places: int, unit: str = "") -> str:
    """Distinguishes zero (`-`) from a value too small to show (`<0.1`)."""
    least = 10**-places
    if not value:
        return "-"
    return f"<{least:.{places}f}{unit}" if value < least else f"{value:.{places}f}{unit}"


def give_up_reasons(report: Report, most: int) -> str:
    return first_few([_give_up_reason(report, why) for why in report.gave_up_because], most)


def _give_up_reason(report: Report, why: GiveUpReason) -> str:
    where = f" in {report.title_of(why.place)}" if why.place and len(report.places) > 1 else ""
    return f"{_REASONS[why.reason]}{where} ({why.runs:,})"


def describe_ending(module: Module, run: RunResult) -> str:
    rooms = [room for level in module.levels for room in level.rooms]
    where = [f" in {room.label} {room.name}" for room in rooms if room.id == run.scene and len(rooms) > 1]
    why = f" ({_REASONS[run.reason]}{''.join(where)})" if run.reason else ""
    return f"{outcome(run.outcome)}{why}, with {counted(len(run.deaths), 'death')}"


def deadliest(report: Report) -> list[PlaceStats]:
    return sorted((place for place in report.places if place.hp_lost), key=lambda each: (-each.deaths, -each.hp_lost))


def raised(report: Report) -> str:
    return f"Raised again: {small_number(report.raised / report.runs, 2)} of the deaths in a run."


def recruited(report: Report) -> str:
    return f"Recruited in place of the dead: {small_number(report.recruits / report.runs, 2)} in a run."


def limit(verdict: LimitCheck, rate: Rate) -> str:
    bounds = (("at least", verdict.min), ("at most", verdict.max))
    wanted = " and ".join(f"{words} {bound * 100:g}%" for words, bound in bounds if bound is not None)
    doubt = "" if verdict.certain else f" Its interval, {interval(rate)}, straddles the limit: more runs may settle it."
    return f"{outcome(verdict.outcome)} {wanted}, and it is {rate.rate:.1%}.{doubt}"


def example(run: ExampleRun) -> str:
    return f"{run.kind}, run {run.run} ({outcome(run.outcome)}, {counted(run.deaths, 'death')})"


def trace_flags(report: Report, run: int) -> str:
    """The flags to add to the command to trace that one run."""
    tactic = "" if report.tactic == "standard" else f" --tactic {shell_quote(report.tactic)}"
    seed = "" if report.seed == 1 else f" --seed {report.seed}"
    return f"--party {shell_quote(report.party)}{tactic}{seed} --trace {run}"


def unmodelled(report: Report) -> list[str]:
    lines = []
    for kind, heading in _UNMODELLED.items():
        if named := [unmodelled_entry(each) for each in report.unmodelled if each.kind == kind]:
            lines.append(f"{heading}: {first_few(named)}.")
    return lines


def unmodelled_entry(each: Unmodelled) -> str:
    return each.name + (f" ({', '.join(each.abilities).lower()})" if each.abilities else "")


def suggestion(found: LevelSuggestion) -> str:
    party = f"{counted(found.size, 'character')}, {found.tactic}"
    if found.levels is None:
        return f"{party}: none of the levels tried suits it."
    low, high = found.levels
    levels = f"level {low}" if low == high else f"levels {low} to {high}"
    if found.safe:
        return f"{party}: {levels}, and even that is in little danger."
    untried = {"lower": low == found.tried[0] and low > 1, "higher": high == found.tried[1]}
    edges = [edge for edge, is_open in untried.items() if is_open]
    return f"{party}: {levels}" + (f", and perhaps {' or '.join(edges)}." if edges else ".")


def differences(report: Report, comparison: Comparison) -> list[tuple[list[str], bool]]:
    """Rows of (label, other value, this value, difference, interval), each with whether it is significant."""
    other, rows = comparison.other, []
    for name, difference in comparison.differences.items():
        if name in RATED_OUTCOMES and name not in rated_outcomes([other, report]):
            continue
        if name in RATED_OUTCOMES:
            both = [f"{each.outcomes[name].rate:.1%}" for each in (other, report)]
            rows.append(
                (
                    [
                        outcome(name),
                        *both,
                        f"{difference.mean:+.1%}",
                        f"{difference.low:+.1%} to {difference.high:+.1%}",
                    ],
                    difference.significant,
                )
            )
        else:
            rows.append(_row(METRIC_LABELS[name], [getattr(each, name).mean for each in (other, report)], difference))
    moved = [
        (place, difference)
        for place, difference in comparison.deaths_by_place.items()
        if difference.significant and abs(difference.mean) >= 0.005
    ]
    for place, difference in sorted(moved, key=lambda each: -abs(each[1].mean))[:5]:
        means = [sum(at.deaths for at in each.places if at.id == place) / each.runs for each in (other, report)]
        title = (report if any(at.id == place for at in report.places) else other).title_of(place)
        rows.append(_row(f"deaths in {title}", means, difference))
    return rows


def _row(label: str, means: list[float], difference: Difference) -> tuple[list[str], bool]:
    style = ",.2f" if max(means) < 100 else ",.0f"
    within = f"{difference.low:+{style}} to {difference.high:+{style}}"
    return [
        label,
        *(f"{mean:{style}}" for mean in means),
        f"{difference.mean:+{style}}",
        within,
    ], difference.significant


ALARM_COLUMNS = ("raised", "deaths after it", "deaths each time", "wipes")


def alarm_cells(report: Report, alarm: AlarmStats) -> list[str]:
    """The figures are for a run, but for the deaths each time that it is raised."""
    runs = report.runs
    each_time = small_number(alarm.deaths / alarm.raised, 2) if alarm.raised else ""
    losses = small_number(alarm.deaths / runs, 2), each_time, small_number(100 * alarm.wipes / runs, 1, "%")
    return [report.title_of(alarm.place), f"{alarm.raised / runs:.0%}", *losses]


def rated_outcomes(reports: Iterable[Report]) -> list[str]:
    """Most adventures have no defeat, so that is left out unless some run met one."""
    defeats = any(each.outcomes["defeat"].count for each in reports)
    return [name for name in RATED_OUTCOMES if defeats or name != "defeat"]
