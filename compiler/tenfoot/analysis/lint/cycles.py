"""Finds repeating triggers that set each other off."""

from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    FlagIs,
    FlagValue,
    GiveItem,
    MoveTo,
    Not,
    Requirement,
    SetFlag,
    SpawnMonsters,
    Trigger,
)
from tenfoot_engine.story.conditions import same_value

_MOST_TOLD = 20  # rings


def trigger_cycles(triggers: tuple[Trigger, ...]) -> Iterator[list[Trigger]]:
    """Each ring starts with its first-written trigger. No trigger is in two."""
    repeating = [trigger for trigger in triggers if trigger.repeat]
    setters = defaultdict[str, set[str]](set)
    for trigger in repeating:
        for flag in _flags_after(trigger):
            setters[flag].add(trigger.id)

    def stops_itself(trigger: Trigger) -> bool:
        """It falsifies its own `if`, with a flag that no other sets again."""
        lasting = {flag: value for flag, value in _flags_after(trigger).items() if len(setters[flag]) == 1}
        return _verdict(trigger.provided, lasting) is False

    restless = [trigger for trigger in repeating if not stops_itself(trigger)]
    listeners = defaultdict[tuple[str, str], list[int]](list)
    for index, trigger in enumerate(restless):
        for subject in trigger.when.subjects:
            listeners[trigger.when.kind, subject].append(index)
    graph = {index: list(_woken(trigger, restless, listeners)) for index, trigger in enumerate(restless)}
    for _ in range(_MOST_TOLD):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            ring = error.args[1][:0:-1]  # graphlib gives it backwards, with its first node twice
            first = ring.index(min(ring))
            yield [restless[index] for index in ring[first:] + ring[:first]]
            graph |= {index: [] for index in ring}
        else:
            return


def _woken(trigger: Trigger, all_of_them: list[Trigger], listeners: dict[tuple[str, str], list[int]]) -> Iterator[int]:
    flags = _flags_after(trigger)
    for kind, subject, value in _events(trigger):
        for index in listeners.get((kind, subject), ()):
            other = all_of_them[index]
            heard = other.when.detail is None or same_value(other.when.detail, value)
            if heard and _verdict(other.provided, flags) is not False:
                yield index


def _events(trigger: Trigger) -> Iterator[tuple[str, str, FlagValue | None]]:
    for each in trigger.do:
        if isinstance(each, SetFlag):
            yield "flag", each.set, each.to
        elif isinstance(each, GiveItem):
            yield "acquired", each.give, None
        elif isinstance(each, MoveTo) and isinstance(each.move_to, str) and (each.move_to,) != trigger.when.subjects:
            yield "entered", each.move_to, None
        elif isinstance(each, SpawnMonsters) and trigger.provided is None:  # a fight without end
            yield from (("defeated", monster_id, None) for monster_id in each.spawn.monsters)


def _flags_after(trigger: Trigger) -> dict[str, FlagValue]:
    return {each.set: each.to for each in trigger.do if isinstance(each, SetFlag)}


def _verdict(requirement: Requirement | None, flags: dict[str, FlagValue]) -> bool | None:
    """None if these flags alone do not settle it."""
    if isinstance(requirement, FlagIs) and requirement.flag in flags:
        return same_value(flags[requirement.flag], requirement.value)
    if isinstance(requirement, Not):
        inner = _verdict(requirement.unless, flags)
        return None if inner is None else not inner
    if isinstance(requirement, AllOf | AnyOf):
        decisive = isinstance(requirement, AnyOf)
        parts = [
            _verdict(part, flags) for part in (requirement.any if isinstance(requirement, AnyOf) else requirement.all)
        ]
        if decisive in parts:
            return decisive
        return None if None in parts else not decisive
    return None
