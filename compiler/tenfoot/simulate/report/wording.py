"""The sentences and figures that the terminal and the HTML page share."""

from tenfoot.prose import counted, first_few
from tenfoot.simulate.report.comparison import Comparison
from tenfoot.simulate.report.summary import Example, Place, Report, Surrender, Verdict
from tenfoot.simulate.report.sweep import LEAST_DEATHS, LEAST_VICTORY, MOST_WIPES, Suggestion
from tenfoot.simulate.report.unmodelled import Unmodelled
from tenfoot.simulate.run.tally import RATED
from tenfoot.simulate.statistics import Difference, Rate, Spread
from tenfoot.syntax.findings_text import as_argument
from tenfoot_engine.bot.run_result import Run
from tenfoot_engine.model.module import Module

SPREADS = {"deaths": "deaths", "gold": "gold won", "xp": "XP, whole party", "days": "days", "trips": "trips"}
SUITS = (
    f"A level suits if {LEAST_VICTORY:.0%} of its parties win, at most {MOST_WIPES:.0%} are wiped out, "
    f"and there is still a death in every {1 / LEAST_DEATHS:.0f} runs."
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


def terms(report: Report) -> str:
    return f"party {report.party}, {report.tactic} tactic, {counted(report.runs, 'run')}, seed {report.seed}"


def outcome(name: str) -> str:
    return name.replace("_", " ")


def percent(share: float) -> str:
    return f"{share:.1%}"


def interval(rate: Rate) -> str:
    return f"{rate.low:.1%} to {rate.high:.1%}"


def amount(figure: float) -> str:
    return f"{figure:.2f}" if abs(figure) < 100 else f"{figure:,.0f}"


def spread(figures: Spread) -> list[str]:
    return [amount(figures.mean), *(f"{figure:,}" for figure in (figures.p10, figures.median, figures.p90))]


def slight(figure: float, places: int, unit: str = "") -> str:
    """Tells what never happened from what seldom did."""
    least = 10**-places
    if not figure:
        return "-"
    return f"<{least:.{places}f}{unit}" if figure < least else f"{figure:.{places}f}{unit}"


def surrenders(report: Report, most: int) -> str:
    return first_few([_surrender(report, why) for why in report.gave_up_because], most)


def _surrender(report: Report, why: Surrender) -> str:
    where = f" in {report.title_of(why.place)}" if why.place and len(report.places) > 1 else ""
    return f"{_REASONS[why.reason]}{where} ({why.runs:,})"


def ending(module: Module, run: Run) -> str:
    rooms = [room for dungeon in module.dungeons for level in dungeon.levels for room in level.rooms]
    where = [f" in {room.label} {room.name}" for room in rooms if room.id == run.scene and len(rooms) > 1]
    why = f" ({_REASONS[run.reason]}{''.join(where)})" if run.reason else ""
    return f"{outcome(run.outcome)}{why}, with {counted(len(run.deaths), 'death')}"


def deadliest(report: Report) -> list[Place]:
    return sorted((place for place in report.places if place.hp_lost), key=lambda each: (-each.deaths, -each.hp_lost))


def raised(report: Report) -> str:
    return f"Raised again: {slight(report.raised / report.runs, 2)} of the deaths in a run."


def limit(verdict: Verdict, rate: Rate) -> str:
    bounds = (("at least", verdict.min), ("at most", verdict.max))
    wanted = " and ".join(f"{words} {bound * 100:g}%" for words, bound in bounds if bound is not None)
    doubt = "" if verdict.certain else f" Its interval, {interval(rate)}, straddles the limit: more runs may settle it."
    return f"{outcome(verdict.outcome)} {wanted}, and it is {rate.rate:.1%}.{doubt}"


def example(run: Example) -> str:
    return f"{run.kind}, run {run.run} ({outcome(run.outcome)}, {counted(run.deaths, 'death')})"


def trace_flags(report: Report, run: int) -> str:
    """To add to the command, for that run alone."""
    tactic = "" if report.tactic == "standard" else f" --tactic {as_argument(report.tactic)}"
    seed = "" if report.seed == 1 else f" --seed {report.seed}"
    return f"--party {as_argument(report.party)}{tactic}{seed} --trace {run}"


def unmodelled(report: Report) -> list[str]:
    lines = []
    for kind, heading in _UNMODELLED.items():
        if named := [left_out(each) for each in report.unmodelled if each.kind == kind]:
            lines.append(f"{heading}: {first_few(named)}.")
    return lines


def left_out(each: Unmodelled) -> str:
    return each.name + (f" ({', '.join(each.abilities).lower()})" if each.abilities else "")


def suggestion(found: Suggestion) -> str:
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
    """Rows of the figure, the other's, this one's, the gap and its interval; and whether the gap is clear."""
    other, rows = comparison.other, []
    for name, gap in comparison.differences.items():
        if name in RATED:
            both = [f"{each.outcomes[name].rate:.1%}" for each in (other, report)]
            rows.append(([outcome(name), *both, f"{gap.mean:+.1%}", f"{gap.low:+.1%} to {gap.high:+.1%}"], gap.clear))
        else:
            rows.append(_row(SPREADS[name], [getattr(each, name).mean for each in (other, report)], gap))
    moved = [(place, gap) for place, gap in comparison.deaths_by_place.items() if gap.clear and abs(gap.mean) >= 0.005]
    for place, gap in sorted(moved, key=lambda each: -abs(each[1].mean))[:5]:
        means = [sum(at.deaths for at in each.places if at.id == place) / each.runs for each in (other, report)]
        title = (report if any(at.id == place for at in report.places) else other).title_of(place)
        rows.append(_row(f"deaths in {title}", means, gap))
    return rows


def _row(label: str, means: list[float], gap: Difference) -> tuple[list[str], bool]:
    style = ",.2f" if max(means) < 100 else ",.0f"
    within = f"{gap.low:+{style}} to {gap.high:+{style}}"
    return [label, *(f"{mean:{style}}" for mean in means), f"{gap.mean:+{style}}", within], gap.clear
