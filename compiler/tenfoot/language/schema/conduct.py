"""A line of a tactic, or of a monster's conduct."""

from typing import Any, get_args

from tenfoot.syntax.models import Model, optional_field, required_field
from tenfoot.syntax.names import quoted_list
from tenfoot_engine.model.tactics import MonsterAction

MAX_LINES = 100


class LineEntry(Model):
    """An action, and when to take it."""

    do: str = required_field("The action.")
    if_: str | None = optional_field("Guards joined by `and`, such as `threat > 150% and not foes_undead`.", alias="if")


def conduct_field(whose: str) -> Any:
    actions = quoted_list(get_args(MonsterAction), "and")
    return optional_field(f"How {whose}: the first line that applies, of {actions}.", [], max_length=MAX_LINES)
