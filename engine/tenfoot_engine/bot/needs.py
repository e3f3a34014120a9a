"""What the party knows that it lacks."""

from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.memory.known_map import is_door_key
from tenfoot_engine.model.story import Requirement, leaves
from tenfoot_engine.story.conditions import condition_reads
from tenfoot_engine.story.events import event_reads
from tenfoot_engine.story.variables import Variable


def known_needs(context: Context) -> set[Variable]:
    """All that is asked by its objectives, by the gates that have stopped it, and by the topics refused to it."""
    needs = set(context.asked_by_people)
    for known in context.story.objectives():
        needs.update(event_reads(known.objective.when), unmet(context, known.objective.provided))
    for key, barrier in context.map.barriers.items():
        needs.update(unmet(context, barrier.wants))
        if is_door_key(key):
            needs.update(context.player.view.people.opens_door(key))
    return needs


def unmet(context: Context, condition: Requirement | None) -> list[Variable]:
    return [condition_reads(test) for test, wanted in leaves(condition) if context.story.believes(test) is not wanted]
