"""What the interpreter needs of a world. A game is one such world, and the solver's abstract state is another."""

from typing import Final, NamedTuple, Protocol

from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    AddAllies,
    ApplyEffect,
    Consequence,
    EventKind,
    EventPattern,
    FlagValue,
    Has,
    MoveTreasure,
    Objective,
    PlaceMonsters,
    Quest,
    Recipient,
    RolledBranch,
    Trigger,
)
from tenfoot_engine.story.conditions import Circumstances
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.scripts import Listener

FAILED: Final = -2  # as the stage of a quest


class DoorChange(NamedTuple):
    """None leaves that as it is."""

    open: bool | None = None
    unlocked: bool | None = None
    found: bool | None = None


class Actions(Circumstances, Protocol):
    """What a consequence may do."""

    def roll(self, dice: Dice) -> int:
        """At least 0."""

    def pay(self, costs: list[Has]) -> None: ...

    def set_flag(self, name: str, value: FlagValue) -> None: ...

    def give_item(self, item_id: str, count: int, who: Recipient, charges: int | None) -> None: ...

    def give_coins(self, denomination: str, count: int, who: Recipient) -> None: ...

    def award_xp(self, amount: int, who: Recipient) -> None: ...

    def spawn_monsters(self, group: MonsterGroupSpec, distance: int | None) -> None: ...

    def spawn_npc_party(self, party_id: str, count: Dice | None, distance: int | None) -> None: ...

    def spawn_double(self, who: Recipient) -> None: ...

    def add_allies(self, consequence: AddAllies) -> None: ...

    def turn_on_party(self, person_id: str) -> None:
        """One who is with the party leaves it, and attacks."""

    def disarm_trap(self, owner: str) -> None: ...

    def move_treasure(self, consequence: MoveTreasure) -> None: ...

    def set_door(self, door_id: str, change: DoorChange) -> None: ...

    def move_party(self, place: str | Location) -> None: ...

    def pass_time(self, delay: Duration) -> None: ...

    def write_journal(self, text: str) -> None: ...
    def place_monsters(self, consequence: PlaceMonsters) -> None: ...
    def send_monsters(self, home: str, to: str) -> None: ...
    def make_noise(self, feet: int) -> None: ...
    def set_terrain(self, terrain_id: str, kind: str) -> None: ...

    def flag_limits(self, name: str) -> tuple[int | None, int | None]:
        """The least and the most that adding can make it."""

    def end_game(self, ending_id: str | None) -> None:
        """With no ending, it is a defeat because every way to win has failed."""

    def choose_members(self, who: Recipient) -> list[str]: ...

    def set_actor(self, member_id: str) -> str:
        """Set the member that `user` refers to, and return the previous one."""

    def passes(self, branch: RolledBranch) -> bool:
        """Make the roll. An ability check is the actor's."""

    def apply_effect(self, consequence: ApplyEffect) -> list[str]:
        """Apply the effect to the actor. Returns the ids of the embedded scripts that it reached."""


class Progress(Protocol):
    """The record of how far triggers and quests have come."""

    def has_fired(self, trigger: Trigger) -> bool: ...

    def mark_fired(self, trigger: Trigger) -> None: ...

    def stage(self, quest: Quest) -> int:
        """The index of its current stage: -1 before it starts, the number of stages once it is completed, or FAILED."""

    def fail_quest(self, quest: Quest) -> None: ...

    def start_timer(self, pattern: EventPattern) -> None:
        """One that is running is left alone."""

    def begin_stage(self, quest: Quest, index: int) -> None:
        """Start, advance or complete a quest."""

    def is_known(self, quest: Quest, objective: Objective) -> bool: ...

    def reveal(self, quest: Quest, objective: Objective) -> None: ...

    def is_met(self, quest: Quest, objective: Objective) -> bool: ...

    def count_towards(self, quest: Quest, objective: Objective) -> int:
        """Add one to its count, and return the total."""

    def mark_met(self, quest: Quest, objective: Objective) -> None: ...

    def times(self, kind: EventKind, subject: str) -> int:
        """How often a lasting event has happened."""

    def record(self, kind: EventKind, subject: str) -> None: ...


class StoryWorld(Actions, Progress, Protocol):
    def take_events(self) -> list[StoryEvent]:
        """Those that have happened since the last call, and that something listens for."""

    def in_encounter(self) -> bool: ...

    def defer(self, source: str, consequence: Consequence) -> None: ...

    def take_deferred(self) -> list[tuple[str, Consequence]]: ...

    def meet_residents(self) -> bool:
        """Meet the monsters of a room that the party has just entered. Returns whether there were any."""

    def set_source(self, source: str) -> None:
        """The changes that follow are made by this script."""

    def attribute_reads_to(self, listener: Listener | None) -> None:
        """The reads that follow decide whether this listener acts."""

    def test_branch(self, testing: bool) -> None:
        """While this is on, what is read decides what a consequence does."""

    def record_consequence(self, consequence: Consequence) -> None: ...
    def report_refusal(self, trigger: Trigger) -> None: ...

    def report_cascade_stopped(self, trigger: Trigger) -> None: ...
