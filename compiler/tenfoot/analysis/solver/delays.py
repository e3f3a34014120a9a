"""Everything that happens some time after it is started: timers, restocking, and a feature's limit running out."""

from collections.abc import Container

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot_engine.model.dice import Duration
from tenfoot_engine.model.dungeon import Feature, Room
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import EventPattern


@record
class Delay:
    subject: EventPattern | Room | Feature
    least: int  # rounds
    most: int | None  # None if it can be put off for as long as the party likes
    repeats: bool = False
    from_outset: bool = False


def limit_key(feature: Feature) -> str:
    return f"limit of {feature.id} at {feature.square}"


def restock_key(room_id: str) -> str:
    return f"restock of {room_id}"


def find_delays(context: SolverContext, story: StorySlice, restocked: Container[str]) -> dict[str, Delay]:
    def span(delay: Duration) -> tuple[int, int]:
        least, most = (
            max(1, context.to_rounds(each, delay.unit)) for each in (delay.amount.lowest, delay.amount.highest)
        )
        return least, most

    found = {}
    for key, pattern in story.index.timers.items():
        if timer := pattern.timer:
            found[key] = Delay(pattern, *span(timer.delay), timer.repeats, timer.since is None)
    for feature in (each for square in context.squares_with_contents for each in square.features):
        if feature.limit and feature.limit.per and story.listens("used", feature.id):
            found[limit_key(feature)] = Delay(feature, span(feature.limit.per)[0], None)
    for room in context.rooms.values():
        if room.restock and room.id in restocked:
            found[restock_key(room.id)] = Delay(room, span(room.restock.after)[0], None)
    return found
