"""A rating, for the terminal."""

from dataclasses import asdict

from rich.console import RenderableType

from tenfoot.output.text.notation import rating_words
from tenfoot.prose import counted
from tenfoot.simulate.rate.rating import Matchup, Rating
from tenfoot.simulate.report import wording
from tenfoot.simulate.report.summary import Report
from tenfoot.syntax.terminal_text import safe_text, table, titled_report


def rating_report(
    name: str, size: int, rating: Rating, reports: dict[Matchup, Report], *, is_armed: bool
) -> RenderableType:
    """`reports` are of the levels that were played in full."""
    rows = table("Party", "against", "victory", "95% interval", "wipe", "deaths")
    for matchup, report in reports.items():
        victory, wipe = report.outcomes["victory"], report.outcomes["wipe"]
        against = f"{matchup.groups} × as many" if matchup.groups > 1 else "them"
        rows.add_row(
            report.party,
            against,
            f"{victory.rate:.1%}",
            wording.interval(victory),
            f"{wipe.rate:.1%}",
            f"{report.deaths.mean:.2f}",
        )
    party, first = counted(size, "character"), next(iter(reports.values()))
    notes = [f"At that level, {party} with the {first.tactic} tactic win half of their fights."]
    if rating.level < 1:
        notes = [
            f"They are worth about {rating.level * size:.2g} characters of level 1, who would win half of their fights."
        ]
    if rating.high is None or rating.low is None:
        notes = ["That is as far as the levels go that can be tried."]
    notes += ["The party is taken to have the silver or magic weapons that it needs."] * is_armed
    unmodelled = (each for each in first.unmodelled if each.kind == "monster")
    notes += [f"Not modelled, so left out: {wording.unmodelled_entry(each)}." for each in unmodelled]
    return titled_report(name, f"a fair fight at level {rating_words(asdict(rating))}", [rows, safe_text(*notes)])
