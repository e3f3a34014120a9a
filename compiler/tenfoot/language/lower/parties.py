"""Lowers an adventure's intended party and its balance limits."""

import re

from tenfoot.language.intended_party import MAX_PARTY_SIZE, parse_size_and_level
from tenfoot.language.schema import adventure as source
from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot.language.scope import Scope
from tenfoot.syntax.models import fields_by_key
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.module import BalanceRow, IntendedParty, OutcomeLimit


def lower_audience(scope: Scope, party: source.Party, at: Node) -> IntendedParty:
    def parse_range(name: str, written: int | str, most: int) -> tuple[int, int]:
        found = re.fullmatch(r"([0-9]{1,3})(?:\s*(?:-|–|to)\s*([0-9]{1,3}))?", str(written))
        low, high = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
        if not 1 <= low <= high <= most:
            scope.error("bad-value", at / name, f"`{name}` should be from 1 to {most}", "such as `4` or `4-6`")
        return low, high

    return IntendedParty(
        parse_range("levels", party.levels, HIGHEST_LEVEL), parse_range("size", party.size, MAX_PARTY_SIZE)
    )


def lower_balance_row(scope: Scope, row: source.Balance, at: Node) -> BalanceRow:
    def parse_percent(text: str | None, node: Node) -> float | None:
        found = re.fullmatch(r"([0-9]{1,3}(?:\.[0-9]{1,6})?) ?%", text or "")
        if text is not None and (not found or float(found[1]) > 100):
            scope.error("bad-value", node, f"`{text}` is not a percentage", "such as `25%`")
        return round(float(found[1]) / 100, 8) if found else None

    try:
        size, level = parse_size_and_level(row.party)
    except ValueError as error:
        scope.error("bad-value", at / "party", f"cannot read `{row.party}`", str(error))
        size = level = 1
    limits = tuple(
        OutcomeLimit(
            outcome, parse_percent(bounds.min, at / outcome / "min"), parse_percent(bounds.max, at / outcome / "max")
        )
        for outcome in fields_by_key(source.Balance)
        if isinstance(bounds := getattr(row, outcome), source.Bounds)
    )
    for limit in limits:
        if limit.least is not None and limit.most is not None and limit.least > limit.most:
            scope.error("bad-value", at / limit.outcome, "no result can keep these limits", "swap `min` and `max`")
    return BalanceRow(size, level, limits)
