"""What every behaviour may do."""

from typing import Final, Literal

from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import Goal, GoalOwner

# Escalation steps for a stuck party, cheapest first. A name gives the step's main use:
# "pay" also revisits rooms, and "wait_long" also attacks friends.
Effort = Literal["escape", "retry", "wait", "pay", "rob", "search", "attack", "search_again", "wait_long"]
EFFORTS: Final[tuple[Effort, ...]] = (
    "escape",
    "retry",
    "wait",
    "pay",
    "rob",
    "search",
    "attack",
    "search_again",
    "wait_long",
)


class Behaviour(GoalOwner):
    def __init__(self, context: Context) -> None:
        self.context = context
        self.player = context.player
        self.view = context.player.view
        self.map = context.map

    def update(self) -> bool:
        """Called before each action in a dungeon. It may act where the party stands, and then returns True."""
        return False

    def on_square_seen(self, square: int) -> None:
        """Called for any square that is more than plain floor, and again if a door is found there."""

    def on_area_seen(self, area: int) -> None:
        """Called when the whole of it has been seen."""

    def on_encounter(self) -> None:
        """Called before the party's first choice in an encounter."""

    def in_town(self) -> None:
        """Called before the party decides whether there is anything to go back for."""

    def start_trip(self, dungeon_id: str) -> None:
        """Called when the party has rested, just before it sets out."""

    def try_harder(self, effort: Effort) -> bool:
        """Returns whether there is now more to try. It must run out of things in the end."""
        return False

    def propose(self, square: int, score: int, subject: str = "") -> Goal:
        return self.context.agenda.add(Goal(self, self.map.areas.area_of[square], square, subject, score))

    def withdraw(self, square: int, subject: str = "") -> None:
        self.context.agenda.withdraw(self, self.map.areas.area_of[square], square, subject)
