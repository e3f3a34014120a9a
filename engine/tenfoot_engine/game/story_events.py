"""Picks out the game's events that triggers and quests listen for."""

from typing import Final

from tenfoot_engine.game.events.encounters import MonsterDefeated
from tenfoot_engine.game.events.exploring import DungeonEntered, FeatureUsed, LevelEntered, RoomEntered, TownEntered
from tenfoot_engine.game.events.items import ItemsAcquired, ItemsDropped
from tenfoot_engine.game.events.story import FlagSet
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.events import Event
from tenfoot_engine.story.events import StoryEvent

_RELEVANT: Final = frozenset[type[Event]](
    [
        TownEntered,
        DungeonEntered,
        LevelEntered,
        RoomEntered,
        ItemsAcquired,
        ItemsDropped,
        MonsterDefeated,
        FeatureUsed,
        FlagSet,
    ]
)


def story_events(state: State, events: list[Event]) -> list[StoryEvent]:
    found, listeners = [], state.adventure.listeners.by_event
    for event in events:
        if type(event) in _RELEVANT and (heard := _translate(state, event)):
            heard.subjects = [subject for subject in heard.subjects if (heard.kind, subject) in listeners]
            if heard.subjects:
                found.append(heard)
    return found


def _translate(state: State, event: Event) -> StoryEvent | None:
    if isinstance(event, RoomEntered):
        return (
            StoryEvent("entered", [event.room])
            if ("entered", event.room) in state.adventure.listeners.by_event
            else None
        )
    if isinstance(event, ItemsAcquired):
        named = event.goods.items or event.goods.pieces
        return StoryEvent("acquired", _newly_acquired(state, event)) if named else None
    if isinstance(event, TownEntered):
        return StoryEvent("entered", [event.place])
    if isinstance(event, DungeonEntered):
        return StoryEvent("entered", [event.dungeon])
    if isinstance(event, LevelEntered):
        return StoryEvent("entered_level", [event.dungeon], event.level)
    if isinstance(event, MonsterDefeated):
        return StoryEvent("defeated", [event.monster])
    if isinstance(event, FeatureUsed):
        return StoryEvent("used", [event.feature])
    if isinstance(event, FlagSet):
        return StoryEvent("flag", [event.key], event.value)
    if isinstance(event, ItemsDropped):
        for item_id in event.goods.kinds():
            if item_id in state.adventure.watched_items:
                state.story.dropped[item_id] = state.story.dropped.get(item_id, 0) + 1
    return None


def _newly_acquired(state: State, event: ItemsAcquired) -> list[str]:
    """Picking up again what was put down is not acquiring it."""
    dropped, items = state.story.dropped, []
    for item_id in event.goods.kinds():
        if event.origin == "treasure" and dropped.get(item_id):
            dropped[item_id] -= 1
        else:
            items.append(item_id)
    return items
