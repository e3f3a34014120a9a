"""Records what befell a run out of doors."""

from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.events.overland import CourseChecked, EncounterChecked, EvasionRolled, TimeSpentOutdoors
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll


class Checks:
    """How often one kind of roll was made, and how often it came up."""

    def __init__(self) -> None:
        self.made = 0
        self.passed = 0


class JourneyResult(Observer):
    def __init__(self, player: Player) -> None:
        self._turns_in_day = player.view.book.rules.time.turns_in_day
        self.turns = 0  # on the way, in camp or in flight; not at a site's own business
        self.checks: dict[tuple[str, str, int], Checks] = {}  # by kind, terrain and an evasion's percentage
        player.subscribe(self, (TimeSpentOutdoors, CourseChecked, EncounterChecked, EvasionRolled))

    def hours(self) -> int:
        return self.turns * 24 // self._turns_in_day

    def on_event(self, event: Event) -> None:
        if isinstance(event, TimeSpentOutdoors):
            self.turns += event.turns
        elif isinstance(event, CourseChecked):
            self._count(("lost", event.terrain, 0), event.roll)
        elif isinstance(event, EncounterChecked):
            self._count(("encounters", event.terrain, 0), event.roll)
        elif isinstance(event, EvasionRolled):
            self._count(("evasion", event.terrain, event.percent), event.roll)

    def _count(self, key: tuple[str, str, int], roll: Roll) -> None:
        checks = self.checks.setdefault(key, Checks())
        checks.made += 1
        checks.passed += roll.passed
