"""What a party may do, and what each such step does to an Attempt."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.delays import limit_key
from tenfoot.analysis.solver.facts import LOST, fact
from tenfoot.analysis.solver.fights import RoomFight
from tenfoot_engine.game.maps.dungeon_map import Doorway, PlacedTrap, Square, places_left
from tenfoot_engine.game.maps.overland_map import Leg
from tenfoot_engine.model.dungeon import Feature, Gate, Riddle, Terrain
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.story import ANYTHING, ActionKind, EventKind, Has, Requirement
from tenfoot_engine.model.verbs import Verb as EffectVerb
from tenfoot_engine.story.conditions import check_condition

Verb = Literal[
    "go", "link", "enter", "leave", "travel", "spring",  # these move the party
    "pay", "unlock", "pick", "find",  # these are done to a door
    "take", "loot", "use", "fight", "hunt", "earn", "buy", "expose", "activate",
    "open", "answer", "misanswer", "cast", "rest", "turn", "linger", "lure", "provoke", "try", "wait",
    "talk", "ask", "hear", "hire", "dismiss", "kill", "lose",  # these are about people
    "gain", "shed", "stow", "unstow", "bring",  # an effect, the party's money, or a member
    "wear", "strip", "weigh", "unweigh",
]  # fmt: skip
Act = Callable[[Attempt], bool]  # returns false if it cannot be done now

# These can be taken from any square of their zone.
UNPLACED = (
    "wear", "strip",
    "gain", "shed", "stow", "unstow", "activate", "fight", "loot", "hunt", "earn", "expose", "cast", "rest", "turn",
    "linger", "lure", "provoke", "try", "wait", "lose", "dismiss",
)  # fmt: skip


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
    picks: tuple[int, ...] = ()  # how its rolls fall
    origin: "Step | None" = None  # the step that it differs from only in that
    leg: Leg | None = None

    @property
    def luck(self) -> object:
        """What the party needs luck with, if anything: a lock, a secret door or a rumour. Steps may share one."""
        if self.verb == "hear" and self.by_chance:
            return self.subject
        return (self.verb, self.doorway) if self.verb in ("pick", "find") else None


def go(to: Square | None) -> Act:
    def act(now: Attempt) -> bool:
        if now.square and to and to.terrain and to.terrain is not now.square.terrain:
            gate = now.terrain_kind(to.terrain).gate
            if gate is not None and not now.holds(gate.requires):
                return False
        if not _is_kept_in(now, to):
            now.arrive(to)
        return True

    return act


def _is_kept_in(now: Attempt, to: Square | None) -> bool:
    left = places_left(now.square, to)
    return bool(left) and now.is_stopped("leave", left)


def _open(now: Attempt, doorway: Doorway, needs: list[str], paying: bool = False) -> bool:
    """Whether the party can try. If the door then opens, `now.ajar` says so, until the story shuts it.

    A gate that stays paid is paid by a step of its own, since the party need not go through.
    """
    gate, paid = doorway.door.gate, fact("paid", doorway.key)
    if not all(map(now.get, needs)):
        return False
    costs = [] if gate is None or now.get(paid) else check_condition(gate.requires, now)
    if costs is None or paying != bool(costs and gate and not gate.each_time):
        return False
    if not now.is_stopped("open", [doorway.door.id]):
        now.pay(costs)
        if paying:
            now.put(paid, 1)
        now.ajar = doorway.door.id
        now.emit("opened", doorway.door.id)
    return True


def through_door(doorway: Doorway, needs: list[str], to: Square) -> Act:
    """`needs` are the facts that must hold before the door can be opened: that it is found, and unlocked."""
    opened, onward = fact("open", doorway.door.id), go(to)
    threshold = doorway.threshold()

    def act(now: Attempt) -> bool:
        if not now.get(opened):
            if not _open(now, doorway, needs):
                return False
            if now.events:
                now.settle()
                if now.carried or now.get(LOST) or not (now.ajar or now.get(opened)):
                    return True
        if threshold is not None and now.hears_leaving(threshold):
            if not go(threshold)(now) or now.square is not threshold:
                return True
            now.settle()
            if now.carried or now.get(LOST):
                return True
        return onward(now)

    return act


def open_door(doorway: Doorway, needs: list[str], paying: bool = False) -> Act:
    return lambda now: not now.get(fact("open", doorway.door.id)) and _open(now, doorway, needs, paying)


def answer_door(doorway: Doorway, riddle: Riddle, right: bool) -> Act:
    def act(now: Attempt) -> bool:
        now.emit("answered", riddle.id, detail=right)
        found = not doorway.secret or now.get(fact("found", doorway.key))
        return bool(found) and not now.get(fact("open", doorway.door.id))

    return act


def use_feature(feature: Feature, party_size: int, right: bool = True) -> Act:
    """One with a riddle is used by answering it."""
    limit, key = feature.limit, limit_key(feature)

    def act(now: Attempt) -> bool:
        costs = check_condition(feature.gate.requires if feature.gate else None, now)
        if costs is None or (limit and now.get(fact("uses", key)) >= limit.times * (party_size if limit.each else 1)):
            return False
        if feature.riddle:
            now.emit("answered", feature.riddle.id, detail=right)
        if right and (feature.riddle or not now.is_stopped("use", [feature.id])):
            now.pay(costs)
            if limit:
                now.put(fact("uses", key), now.get(fact("uses", key)) + 1)
                now.start_delay(key)
            now.emit("used", feature.id)
        return True

    return act


def achieve(name: str, needs: list[str], key: str | None = None) -> Act:
    return lambda now: all(map(now.get, needs)) and (key is None or now.count(key) > 0) and now.first_time(name)


def take_way(key: str, gate: Gate | None, to: Square | None, may_be_kept: bool = True) -> Act:
    """A link, or a leg of a journey. `key` names the gate, once it is paid."""

    def act(now: Attempt) -> bool:
        paid = fact("paid", key)
        costs = [] if gate is None or now.get(paid) else check_condition(gate.requires, now)
        if costs is not None and not (may_be_kept and _is_kept_in(now, to)):
            now.pay(costs)
            if costs and gate and not gate.each_time:
                now.put(paid, 1)
            now.arrive(to)
        return costs is not None

    return act


def spring(trap: PlacedTrap, risky: set[str], approach: Act | None, to: Square | None) -> Act:
    """A trap springs once, unless it resets. That is not recorded until the trap is known to matter."""
    name, definition = fact("sprung", trap.id), trap.definition

    def act(now: Attempt) -> bool:
        if approach is not None and not (approach(now) and now.ajar):
            return False
        if now.get(fact("disarmed", trap.owner)):
            return False
        if name in risky and not definition.resets and not now.first_time(name):
            return False
        now.emit("sprung", trap.owner)
        scripts = now.follow_effects(definition.effects)
        if definition.move_to:
            now.let_door_shut()
            now.arrive(to)
        now.emit("invoked", *scripts)
        return True

    return act


def take(items: dict[str, int], money: int, key: str, names: list[str] | None) -> Act:
    """`names` are those by which a `before` trigger may know the treasure, if one can."""

    def act(now: Attempt) -> bool:
        if now.get(fact("emptied", key)):
            return False
        if names is not None and now.is_stopped("take", names):
            return True
        if (not items and now.has_enough_money()) or not now.may_rob():
            return False
        now.put(fact("emptied", key), 1)
        now.gain_money(money)
        now.acquire(items)
        return True

    return act


def take_pile(items: dict[str, int], money: int, room_id: str) -> Act:
    def act(now: Attempt) -> bool:
        if not now.get(fact("pile", room_id)):
            return False
        if not now.is_stopped("take", list(items)):
            now.put(fact("pile", room_id), 0)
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


def cause(kind: EventKind, *subjects: str) -> Act:
    def act(now: Attempt) -> bool:
        now.emit(kind, *subjects)
        return True

    return act


def hunt(kinds: list[str], weapons: Requirement | None, faction: str) -> Act:
    def act(now: Attempt) -> bool:
        now.begin_battle(list(kinds), faction)
        return now.holds(weapons)

    return act


def fight_residents(now: Attempt) -> bool:
    return now.fight(now.present())


def lure(fights: list[RoomFight], by_route: bool) -> Act:
    return lambda now: now.fight([each for each in fights if not by_route or now.can_come(each)])


def attempt_action(action: ActionKind, subject: str) -> Act:
    """It counts only if a trigger stops it, or listens for the spell."""

    def act(now: Attempt) -> bool:
        if not now.is_stopped(action, [subject]) and action == "cast":
            now.emit("cast", subject, ANYTHING)
        return bool(now.events)

    return act


def linger(terrain: Terrain) -> Act:
    return lambda now: cause("stayed_in", now.terrain_kind(terrain).id)(now)


def wait(key: str) -> Act:
    return lambda now: now.elapse(key)


def holding(item_id: str, onward: Act) -> Act:
    return lambda now: now.count(item_id) > 0 and (now.is_stopped("use", [item_id]) or onward(now))


def invoke(item_id: str, verbs: tuple[EffectVerb, ...], used_up: bool) -> Act:
    def act(now: Attempt) -> bool:
        now.pay([Has(item_id)] if used_up else [])
        now.emit("invoked", *now.follow_effects(verbs))
        return True

    return holding(item_id, act)


def gain_effect(effect: str, always: bool) -> Act:
    return lambda now: (always or now.get(fact("source", effect)) > 0) and now.first_time(fact("effect", effect))


def use_item(item_id: str, effect: str) -> Act:
    return holding(item_id, lambda now: now.first_time(fact("effect", effect)))


def assign(name: str, value: int) -> Act:
    def act(now: Attempt) -> bool:
        now.put(name, value)
        return True

    return act
