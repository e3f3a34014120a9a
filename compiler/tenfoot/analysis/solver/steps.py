"""What a party may do, and what each such step does to an Attempt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tenfoot.analysis.solver.attempt import Attempt, RoomFight
from tenfoot.analysis.solver.facts import fact
from tenfoot_engine.game.state.dungeon_map import Doorway, Square
from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.story import EventKind, Requirement
from tenfoot_engine.story.conditions import check_condition

Verb = Literal[
    "go", "link", "enter", "leave", "spring",  # these move the party
    "pay", "unlock", "pick", "find",  # these are done to a door
    "take", "loot", "use", "fight", "hunt", "earn", "buy", "expose", "activate",
    "gain", "shed", "stow", "unstow",  # an effect, or the party's money
]  # fmt: skip
Act = Callable[[Attempt], bool]  # returns false if it cannot be done now

BY_LUCK = ("pick", "find")


@dataclass(eq=False, slots=True)
class Step:
    verb: Verb
    square: Square | None  # where it is taken; None is the town
    act: Act
    subject: object = None  # the record that it is about
    to: Square | None = None  # where it leads, if it moves the party
    things: tuple[str, ...] = ()  # the items, monsters or effect that it is about
    doorway: Doorway | None = None
    back: "Step | None" = None  # the step that retraces it
    by_chance: bool = False  # it gives what it does only on the best rolls
    flees: bool = False  # the party runs from the monsters that it would otherwise have to fight


def go(to: Square | None) -> Act:
    def act(now: Attempt) -> bool:
        now.arrive(to)
        return True

    return act


def _opens(now: Attempt, doorway: Doorway, needs: list[str]) -> bool:
    """Pays any toll. A gate that stays paid is paid by a step of its own, since the party need not go through."""
    gate = doorway.door.gate
    if not all(map(now.get, needs)):
        return False
    if gate is None or now.get(fact("paid", doorway.key)):
        return True
    costs = check_condition(gate.requires, now)
    now.pay(costs or [])
    return costs is not None and (gate.each_time or not costs)


def through_door(doorway: Doorway, needs: list[str], to: Square) -> Act:
    """`needs` are the facts that must hold before the door can be opened: that it is found, and unlocked."""
    opened, onward = fact("open", doorway.door.id), go(to)
    return lambda now: (bool(now.get(opened)) or _opens(now, doorway, needs)) and onward(now)


def open_door(doorway: Doorway, needs: list[str]) -> Act:
    return lambda now: not now.get(fact("open", doorway.door.id)) and _opens(now, doorway, needs)


def pay_door(doorway: Doorway, needs: list[str], gate: Gate) -> Act:
    def act(now: Attempt) -> bool:
        if now.get(fact("open", doorway.door.id)) or now.get(paid := fact("paid", doorway.key)):
            return False
        costs = check_condition(gate.requires, now) if all(map(now.get, needs)) else None
        now.pay(costs or [])
        return bool(costs) and now.first_time(paid)

    return act


def achieve(name: str, needs: list[str], key: str | None = None) -> Act:
    return lambda now: all(map(now.get, needs)) and (key is None or now.count(key) > 0) and now.first_time(name)


def take_link(square: Square, gate: Gate | None, to: Square | None) -> Act:
    def act(now: Attempt) -> bool:
        if gate is not None and not now.get(paid := fact("paid", square.key)):
            costs = check_condition(gate.requires, now)
            if costs is None:
                return False
            now.pay(costs)
            if costs and not gate.each_time:
                now.put(paid, 1)
        now.arrive(to)
        return True

    return act


def spring(name: str, risky: set[str], approach: Act | None, to: Square | None) -> Act:
    """A trap springs once. That is not recorded until the trap is known to lead somewhere new."""

    def act(now: Attempt) -> bool:
        if (approach is not None and not approach(now)) or (name in risky and not now.first_time(name)):
            return False
        now.arrive(to)
        return True

    return act


def take(items: dict[str, int], money: int, key: str, owners: RoomFight | None) -> Act:
    def act(now: Attempt) -> bool:
        if not items and now.has_enough_money():
            return False
        if (owners is not None and not now.may_rob(owners)) or not now.first_time(fact("emptied", key)):
            return False
        now.gain_money(money)
        now.acquire(items)
        return True

    return act


def buy(item: Item, price: int, listened_for: bool) -> Act:
    """The party buys no more than it can use."""

    def act(now: Attempt) -> bool:
        if now.money() < price:
            return False
        now.acquire({item.id: item.lot})
        useful = listened_for or bool(now.changes)
        now.spend_money(price)
        return useful

    return act


def earn(amount: int) -> Act:
    def act(now: Attempt) -> bool:
        now.gain_money(amount)
        return True

    return act


def cause(kind: EventKind, subject: str, weapons: Requirement | None = None) -> Act:
    def act(now: Attempt) -> bool:
        now.emit(kind, subject)
        return now.holds(weapons)

    return act


def fight(room: RoomFight) -> Act:
    return lambda now: now.fight(room)


def gain_effect(effect: str, always: bool) -> Act:
    return lambda now: (always or now.get(fact("source", effect)) > 0) and now.first_time(fact("effect", effect))


def use_item(item_id: str, effect: str) -> Act:
    return lambda now: now.count(item_id) > 0 and now.first_time(fact("effect", effect))


def assign(name: str, value: int) -> Act:
    def act(now: Attempt) -> bool:
        now.put(name, value)
        return True

    return act
