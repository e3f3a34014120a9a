"""The parts of the page, as HTML. Each is sent when it is ready, and takes the place of its earlier self."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from tenfoot.analysis.budget.report import room_budgets
from tenfoot.analysis.lint.context import LintContext
from tenfoot.analysis.lint.linter import lint
from tenfoot.analysis.solver.route_lines import route_lines
from tenfoot.output import templates
from tenfoot.output.book.chapters import referees_book
from tenfoot.output.book.html import render_html
from tenfoot.output.book.links import Links
from tenfoot.output.maps import svg
from tenfoot.output.maps.geometry import floor_rectangles
from tenfoot.output.maps.level_pages import level_pages
from tenfoot.output.maps.shapes import STYLES
from tenfoot.project.open import read_draft
from tenfoot.prose import capitalised
from tenfoot.simulate.report import heat, wording
from tenfoot.simulate.report.summary import Report
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import Finding
from tenfoot.syntax.findings_text import note_as_text, summary
from tenfoot.syntax.safe_text import printable
from tenfoot_engine.model.geometry import Square
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

Parts = dict[str, str]  # by the id of the element that each fills

FOLDER = Path(__file__).with_name("page")
BOOK = "book"  # a whole page, for a frame
_MAX_FINDINGS = 50
_PIXELS_PER_SQUARE = 30


@cache
def _macros() -> Any:
    environment = templates.create_environment(FOLDER)
    environment.filters["worded"] = _worded
    return environment.get_template("parts.html").module


def _worded(message: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(capitalised(printable(message))))))


def findings_part(findings: list[Finding], *, stale: bool) -> Parts:
    """`stale` means that the rest of the page is of an earlier save."""
    shown = sorted(findings, key=lambda each: each.severity != "error")[:_MAX_FINDINGS]
    return {"findings": _macros().findings(shown, summary(findings), stale, note_as_text)}


def failure_part(message: str) -> Parts:
    return {"findings": _macros().failure(message)}


def adventure_parts(world: World, module: Module, folder: Path) -> Parts:
    """With the solver's and the simulator's parts set to wait."""
    book, style, macros = referees_book(world, module), STYLES["bw"], _macros()
    pages = {page.stem: page for page in level_pages(module)}
    maps = [
        macros.map(sheet, Markup(svg.render(sheet, style, _PIXELS_PER_SQUARE)), pages.get(stem), _outline)
        for stem, sheet in sorted(book.maps.items(), key=lambda each: each[0] not in pages)
    ]
    return {
        "title": escape(module.name),
        "maps": "".join(maps),
        "budgets": macros.budgets(room_budgets(world, module).values(), world.rules.standard_coin),
        BOOK: render_html(book, Links(book, folder), STYLES["blue"]),
        "route": macros.waiting("Looking for a way to win…"),
        "runs": macros.waiting("Waiting to play…"),
    }


def solver_parts(path: Path, packs: Sequence[Path]) -> Parts:
    """Reads the adventure afresh, since this runs in another process."""
    draft = read_draft(path, load_world(), packs)
    if draft.module is None or draft.findings.failed:
        return {}
    context = LintContext(draft, draft.module)
    solution, findings = context.solution, lint(draft, context=context)
    assert solution is not None
    stems = {(page.dungeon.id, page.level.number): page.stem for page in level_pages(draft.module)}
    lines = [
        (
            stems[line[0].dungeon.id, line[0].level.number],
            svg.path([[(e.x + 0.5, e.y + 0.5) for e in line]], closed=False),
        )
        for line in route_lines(draft.module, solution.walkthrough)
    ]
    steps = solution.names.walkthrough(solution.walkthrough)
    return findings_part(findings, stale=False) | {"route": _macros().route(solution, steps, lines)}


def runs_part(report: Report, planned: int) -> Parts:
    return {"runs": _macros().runs(report, planned, heat, wording)}


def _outline(squares: Iterable[Square]) -> str:
    return svg.path(floor_rectangles(squares))
