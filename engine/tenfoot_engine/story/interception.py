"""Finds the `before` trigger that blocks or replaces an action."""

from collections.abc import Callable

from tenfoot_engine.model.story import ANYTHING, ActionKind, Trigger
from tenfoot_engine.story.conditions import Circumstances, check_condition
from tenfoot_engine.story.scripts import ListenerIndex


def intercepting_trigger(
    index: ListenerIndex,
    action: ActionKind,
    subjects: list[str],
    world: Circumstances,
    spent: Callable[[Trigger], bool],
) -> Trigger | None:
    """The first that applies. `subjects` are all the ids that the action is about. This changes nothing."""
    for trigger in index.by_action.get(action, []):
        before = trigger.before
        about_this = before is not None and (before.subject == ANYTHING or before.subject in subjects)
        live = about_this and (trigger.repeat or not spent(trigger))
        if live and check_condition(trigger.provided, world) is not None:
            return trigger
    return None
