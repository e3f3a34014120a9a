"""Renders a budget for the terminal: totals, advice, then rooms."""

from collections.abc import Iterator

from rich.console import RenderableType
from rich.text import Text

from tenfoot.analysis.budget.advice import budget_advice
from tenfoot.analysis.budget.report import Budget, LevelBudget, Totals
from tenfoot.prose import counted, first_few
from tenfoot.syntax.terminal_text import safe_text, table, titled_report
from tenfoot_engine.model.overland import WILDERNESS


def render_budget(budget: Budget) -> RenderableType:
    totals = table("Expected", "gold", "monster XP", "magic items")
    for level in budget.levels:
        totals.add_row(safe_text(level.name), *_cells(level.expected))
    if budget.story != Totals(0, 0, 0):
        totals.add_row("Quests and triggers", *_cells(budget.story))
    totals.add_row("In all", *_cells(budget.expected), style="bold")
    tips = [Text.assemble(("Advice: ", "cyan"), safe_text(each)) for each in budget_advice(budget)]
    summary = Text("\n").join([safe_text(*_summary(budget)), *tips])
    levels = [part for level in budget.levels for part in _render_level(level, budget.coin)]
    return titled_report(
        budget.name, "a full clear, wandering monsters aside", [totals, summary, *_journeys(budget), *levels]
    )


def _journeys(budget: Budget) -> Iterator[RenderableType]:
    if budget.journeys:
        rows = table("One way from town", "days", "days lost", "encounters", "monster XP")
        for each in budget.journeys:
            figures = (f"{e:.1f}" if e else "-" for e in (each.days, each.days_lost, each.encounters))
            name = each.name + " (by water)" * each.by_water
            rows.add_row(safe_text(name), *figures, f"{each.monster_xp:,.0f}" if each.monster_xp else "-")
        yield rows


def _cells(expected: Totals) -> list[str]:
    figures = f"{expected.gold:,.0f}", f"{expected.monster_xp:,.0f}", f"{round(expected.magic, 2):g}"
    return ["-" if figure == "0" else figure for figure in figures]


def _summary(budget: Budget) -> Iterator[str]:
    if budget.treasure_share is None:
        yield "There is no XP to be had."
    else:
        awards = f", with {budget.awards:,.0f} awarded outright" if budget.awards else ""
        yield f"That is {budget.xp:,.0f} XP{awards}. Treasure brought out is {budget.treasure_share:.0%} of it."
    if budget.need.share is not None:
        need = budget.need
        yield f"Party {need.party} needs {need.xp:,} XP for its next level, and this is {need.share:.0%} of that."


def _render_level(level: LevelBudget, coin: str) -> Iterator[RenderableType]:
    rooms = table(level.name, "kind", "gold", "monster XP", "magic items")
    titles = {room.id: f"{room.label} {room.name}".strip() for room in level.rooms}
    for room in level.rooms:
        rooms.add_row(safe_text(titles[room.id]), room.kind, *_cells(room.expected))
    yield rooms
    if not any(level.mix.values()) and level.dungeon == WILDERNESS:
        return
    layout, ends = level.layout, [titles[room] for room in level.layout.dead_end_rooms]
    lines = [
        "Rooms: " + ", ".join(f"{count} {kind}" for kind, count in level.mix.items()) + ".",
        f"Layout: {counted(layout.loops, 'loop')}, {counted(layout.blind_corridors, 'blind corridor')}, "
        + counted(len(ends), "dead-end room")
        + (f" ({first_few(ends)})." if ends else "."),
    ]
    if (met := level.wanderers) is not None:
        worth = f"{met.each.monster_xp:,.0f} XP and {met.each.gold:,.0f} {coin}"
        lines.append(f"Wandering monsters: every {met.turns_apart:g} turns or so, worth {worth} each time.")
    yield safe_text(*lines)
