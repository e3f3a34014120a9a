"""Finds interchangeable doors, so that opening one of many is one choice.

Two doors are alike if they have the same gate, lead from the same zone, and each shuts off a dead end that holds
the same treasure and nothing else that matters.
"""

from collections import Counter
from collections.abc import Hashable

from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import is_watched
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.record import record

_ANYWHERE = ("wear", "strip", "gain", "shed", "activate", "stow", "unstow")


@record
class DeadEnd:
    zone: int
    kind: Hashable  # equal for those that are alike
    empty: bool


def dead_ends(model: ProblemData, steps: dict[int, list[Step]], watched: set[str]) -> dict[Step, DeadEnd]:
    """By the step that pays for the door."""
    zones, context = model.zones, model.context
    every_step = [step for each in steps.values() for step in each]
    ways_in = Counter(zones.zone(step.to) for step in every_step if step.to and not step.flees)
    places = [each.value for each in context.writers_of("place")]
    ways_in.update(zones.zone(zones.find(place)) for place in places if isinstance(place, str | Location))
    ways_in.update(zones.zone(square) for room in watched for square in context.squares_of(room))

    found = {}
    for step in every_step:
        doorway, here = step.doorway, zones.zone(step.square)
        if (
            step.verb != "pay"
            or step.flees
            or doorway is None
            or context.door_actions(doorway.door.id)
            or is_watched(model.story, doorway.door)
        ):
            continue
        beyond = [zone for zone in zones.sides[doorway.index] if zone != here]
        if len(beyond) != 1 or ways_in[beyond[0]] != 1:
            continue
        inside = [each for each in steps[beyond[0]] if each.doorway is not doorway and each.verb not in _ANYWHERE]
        if all(each.verb == "take" for each in inside):
            door, squares = doorway.door, dict.fromkeys(each.square for each in inside)
            treasure = tuple(cache.lots for square in squares if square for cache in square.caches)
            kind = here, door.gate and door.gate.requires, door.secret, door.locked, door.key, treasure
            found[step] = DeadEnd(beyond[0], kind, empty=not inside)
    return found
