"""What a party may do, and what each such step does."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tenfoot.analysis.solver.attempt import Attempt, Den
from tenfoot.analysis.solver.facts import fact
from tenfoot_engine.game.state.dungeon_map import Doorway, Square
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.story import Requirement
from tenfoot_engine.story.conditions import check_condition

Verb = Literal[
    "go", "link", "enter", "leave", "spring",  # these move the party
    "pay", "unlock", "pick", "find",  # these are done to a door
    "take", "use", "fight", "hunt", "buy", "assume", "shed",
]  # fmt: skip
Act = Callable[[Attempt], bool]  # false if it cannot be done now

BY_LUCK = ("pick", "find")
ANYWHERE = ("assume", "shed")


@dataclass(eq=False, slots=True)
class Step:
    verb: Verb
    spot: Square | None  # where it is taken; None is the town
    act: Act
    subject: object = None  # the record that it is about
    to: Square | None = None  # where it leads, if it moves the party
    things: tuple[str, ...] = ()  # the items, monsters or condition that it is about
    doorway: Doorway | None = None
    back: "Step | None" = None  # the step that retraces it


def go(to: Square | None) -> Act:
    def act(now: Attempt) -> bool:
        now.arrive(to)
        return True

    return act


def _unfastened(now: Attempt, fastenings: list[str]) -> bool:
    return all(map(now.get, fastenings))


def _opens(now: Attempt, doorway: Doorway, fastenings: list[str]) -> bool:
    """Pays any toll. A gate that stays paid is paid by a step of its own, since the party need not go through."""
    gate = doorway.door.gate
    if not _unfastened(now, fastenings):
        return False
    if gate is None or now.get(fact("paid", doorway.key)):
        return True
    owed = check_condition(gate.requires, now)
    now.pay(owed or [])
    return owed is not None and (gate.each_time or not owed)


def through_door(doorway: Doorway, fastenings: list[str], to: Square) -> Act:
    opened, onward = fact("open", doorway.door.id), go(to)
    return lambda now: (bool(now.get(opened)) or _opens(now, doorway, fastenings)) and onward(now)


def open_door(doorway: Doorway, fastenings: list[str]) -> Act:
    return lambda now: not now.get(fact("open", doorway.door.id)) and _opens(now, doorway, fastenings)


def pay_door(doorway: Doorway, fastenings: list[str], gate: Gate) -> Act:
    def act(now: Attempt) -> bool:
        if now.get(fact("open", doorway.door.id)) or now.get(paid := fact("paid", doorway.key)):
            return False
        owed = check_condition(gate.requires, now) if _unfastened(now, fastenings) else None
        now.pay(owed or [])
        return bool(owed) and now.first_time(paid)

    return act


def undo_fastening(name: str, after: list[str], key: str | None = None) -> Act:
    return lambda now: _unfastened(now, after) and (key is None or now.count(key) > 0) and now.first_time(name)


def take_link(spot: Square, gate: Gate | None, to: Square | None) -> Act:
    def act(now: Attempt) -> bool:
        if gate is not None and not now.get(paid := fact("paid", spot.key)):
            owed = check_condition(gate.requires, now)
            if owed is None:
                return False
            now.pay(owed)
            if owed and not gate.each_time:
                now.put(paid, 1)
        now.arrive(to)
        return True

    return act


def spring(name: str, tangled: set[str], reach: Act | None, to: Square | None) -> Act:
    """A trap springs once. That is not remembered until the trap is known to lead somewhere new."""

    def act(now: Attempt) -> bool:
        if (reach is not None and not reach(now)) or (name in tangled and not now.first_time(name)):
            return False
        now.arrive(to)
        return True

    return act


def acquire(items: dict[str, int], once: str | None = None, owners: Den | None = None) -> Act:
    def act(now: Attempt) -> bool:
        if (owners is not None and not now.may_rob(owners)) or (once is not None and not now.first_time(once)):
            return False
        now.acquire(items)
        return True

    return act


def cause(kind: str, subject: str, arms: Requirement | None = None) -> Act:
    def act(now: Attempt) -> bool:
        now.tell(kind, subject)
        return now.armed(arms)

    return act


def fight(den: Den) -> Act:
    return lambda now: now.fight(den)


def become(name: str, value: int) -> Act:
    def act(now: Attempt) -> bool:
        now.put(name, value)
        return True

    return act
