"""Parses durations that must be a fixed number of turns."""

from tenfoot.language.scope import Scope
from tenfoot.syntax.nodes import Node


def parse_turns(scope: Scope, text: str, at: Node) -> int:
    duration = scope.parse_duration(text, at)
    if duration is None:
        return 1
    if duration.amount.count or duration.unit == "round":
        scope.error("bad-value", at, "this must be a fixed number of turns or days", "such as `6 turns`")
    return duration.amount.lowest * (scope.world.rules.time.turns_in_day if duration.unit == "day" else 1)
