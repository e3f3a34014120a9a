"""A line of a tactic, or of a monster's conduct."""

from typing import Any, get_args

from tenfoot.syntax.models import Model, optional_field, required_field
from tenfoot.syntax.names import quoted_list
from tenfoot_engine.model.tactics import MonsterAction

MAX_LINES = 100


class LineEntry(Model):
    """An action to take in a tactic or in a monster's conduct, and when to take it."""

    do: str = required_field("The action to take, such as `flee`.")
    if_: str | None = optional_field(
        "Take the action only when these tests are true. Join several with `and`, as in `foes > 3 and round > 1`.",
        alias="if",
    )


def conduct_field(whose: str) -> Any:
    actions = quoted_list(get_args(MonsterAction), "and")
    return optional_field(
        f"How {whose}. Each round, the first line that applies is used; the actions are {actions}.",
        [],
        max_length=MAX_LINES,
    )
