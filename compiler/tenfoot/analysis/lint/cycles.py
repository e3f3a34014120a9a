"""Finds repeating triggers that set each other off."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from tenfoot_engine.model.story import Trigger
from tenfoot_engine.story.conditions import decide_by_flags
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads, may_cause
from tenfoot_engine.story.variables import Variable, Write

_MAX_CYCLES = 20


def trigger_cycles(triggers: tuple[Trigger, ...]) -> Iterator[list[Trigger]]:
    """Each cycle starts with the trigger that was written first. No trigger is in two."""
    repeating = [trigger for trigger in triggers if trigger.repeat]
    setters = Counter(flag for trigger in repeating for flag in _flags_after(trigger))

    def stops_itself(trigger: Trigger) -> bool:
        """It makes its own `if` false, with a flag that no other trigger sets again."""
        lasting = {flag: value for flag, value in _flags_after(trigger).items() if setters[flag] == 1}
        return decide_by_flags(trigger.provided, lasting) is False

    candidates = [trigger for trigger in repeating if not stops_itself(trigger)]
    listeners = defaultdict[Variable, list[int]](list)
    for index, trigger in enumerate(candidates):
        for variable in event_reads(trigger.when):
            listeners[variable].append(index)

    def set_off_by(trigger: Trigger) -> Iterator[int]:
        flags = _flags_after(trigger)
        for write in _endless_writes(trigger):
            for index in listeners.get(write.variable, ()):
                other = candidates[index]
                if may_cause(write, other.when) and decide_by_flags(other.provided, flags) is not False:
                    yield index

    graph = {index: list(set_off_by(trigger)) for index, trigger in enumerate(candidates)}
    for _ in range(_MAX_CYCLES):
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as error:
            cycle = error.args[1][:0:-1]  # graphlib gives it backwards, with its first node twice
            first = cycle.index(min(cycle))
            yield [candidates[index] for index in cycle[first:] + cycle[:first]]
            graph |= {index: [] for index in cycle}
        else:
            return


def _writes(trigger: Trigger) -> list[Write]:
    return [write for each in trigger.do for write in consequence_writes(each)]


def _endless_writes(trigger: Trigger) -> Iterator[Write]:
    """Moving the party to where it is enters nothing, and an `if` has time to change during a fight."""
    for write in _writes(trigger):
        stays = write.variable[0] == "place" and write.variable in event_reads(trigger.when)
        if not (stays or (write.variable[0] == "monster" and trigger.provided is not None)):
            yield write


def _flags_after(trigger: Trigger) -> dict[str, object]:
    return {subject: value for (kind, subject), value in _writes(trigger) if kind == "flag"}
