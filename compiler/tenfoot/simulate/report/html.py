"""Renders a report as one self-contained HTML page."""

from bisect import bisect_right
from itertools import pairwise
from pathlib import Path

from markupsafe import Markup

from tenfoot.output import templates
from tenfoot.output.maps import sheet, svg
from tenfoot.output.maps.plan import Plan, patches, plan_of
from tenfoot.simulate.report import wording
from tenfoot.simulate.report.answer import Answer
from tenfoot.simulate.report.histograms import histogram
from tenfoot.simulate.report.summary import Place
from tenfoot_engine.model.dungeon import Level
from tenfoot_engine.model.geometry import Square
from tenfoot_engine.model.module import Module

# Deaths per party that reaches a place. The thresholds are fixed, so that two reports are comparable.
_STEPS = (0.05, 0.2, 0.5, 1.0)
_LEGEND = (
    "none",
    f"under {_STEPS[0]:g}",
    *(f"{low:g} to {high:g}" for low, high in pairwise(_STEPS)),
    f"{_STEPS[-1]:g} or more",
)


def render(module: Module, answer: Answer) -> str:
    levels = [(dungeon, level) for dungeon in module.dungeons for level in dungeon.levels]
    template = templates.environment(Path(__file__).with_name("templates")).get_template("report.html")
    return template.render(
        module=module,
        answer=answer,
        levels=[(dungeon, level, plan_of(level, keyed=False), _corridors(level)) for dungeon, level in levels],
        filled=lambda squares: svg.path(patches(squares)),
        linework=_linework,
        histogram=histogram,
        legend=_LEGEND,
        lethality=_lethality,
        shade=_shade,
        wording=wording,
    )


def _linework(plan: Plan) -> Markup:
    return Markup(svg.group(sheet.linework(plan), {"paper": "var(--paper)", "line": "var(--ink)"}))


def _corridors(level: Level) -> set[Square]:
    return set(level.floor).difference(*(room.squares for room in level.rooms))


def _lethality(place: Place, runs: int) -> float:
    return place.deaths / (place.reached or runs)


def _shade(place: Place, runs: int) -> str:
    if place.deaths:
        return f"heat{1 + bisect_right(_STEPS, _lethality(place, runs))}"
    return "unreached" if place.reached == 0 else "heat0"
