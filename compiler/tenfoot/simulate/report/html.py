"""Renders a report as one self-contained HTML page."""

from bisect import bisect_right
from itertools import pairwise
from pathlib import Path

from markupsafe import Markup

from tenfoot.output import templates
from tenfoot.output.maps import page_layout, svg
from tenfoot.output.maps.plan import FloorPlan, build_floor_plan, floor_rectangles
from tenfoot.output.maps.shapes import Ink
from tenfoot.simulate.report import journey, people, wording
from tenfoot.simulate.report.histograms import histogram
from tenfoot.simulate.report.simulation_result import SimulationResult
from tenfoot.simulate.report.summary import PlaceStats
from tenfoot_engine.model.dungeon import Level
from tenfoot_engine.model.geometry import Square
from tenfoot_engine.model.module import Module

# Deaths per party that reaches a place. The thresholds are fixed, so that two reports are comparable.
_HEAT_THRESHOLDS = (0.05, 0.2, 0.5, 1.0)
_LEGEND = (
    "none",
    f"under {_HEAT_THRESHOLDS[0]:g}",
    *(f"{low:g} to {high:g}" for low, high in pairwise(_HEAT_THRESHOLDS)),
    f"{_HEAT_THRESHOLDS[-1]:g} or more",
)
_INKS: dict[Ink, str] = {"paper": "var(--paper)", "grid": "var(--faint)", "line": "var(--ink)"}


def render(module: Module, answer: SimulationResult) -> str:
    levels = [(dungeon, level) for dungeon in module.underground for level in dungeon.levels]
    template = templates.create_environment(Path(__file__).with_name("templates")).get_template("report.html")
    return template.render(
        module=module,
        answer=answer,
        levels=[(dungeon, level, build_floor_plan(level, keyed=False), _corridors(level)) for dungeon, level in levels],
        filled=lambda squares: svg.path(floor_rectangles(squares)),
        linework=_linework,
        histogram=histogram,
        legend=_LEGEND,
        lethality=_lethality,
        shade=_shade,
        wording=wording,
        people=people,
        journey=journey,
    )


def _linework(plan: FloorPlan) -> Markup:
    return Markup(svg.group(page_layout.foreground_shapes(plan), _INKS))


def _corridors(level: Level) -> set[Square]:
    return set(level.floor).difference(*(room.squares for room in level.rooms))


def _lethality(place: PlaceStats, runs: int) -> float:
    return place.deaths / (place.reached or runs)


def _shade(place: PlaceStats, runs: int) -> str:
    if place.deaths:
        return f"heat{1 + bisect_right(_HEAT_THRESHOLDS, _lethality(place, runs))}"
    return "unreached" if place.reached == 0 else "heat0"
