"""Picks out the game's events that triggers and quests listen for."""

from typing import Final

from tenfoot_engine.game.events.encounters import MonsterDefeated
from tenfoot_engine.game.events.exploring import (
    DungeonEntered,
    FeatureUsed,
    LevelEntered,
    MonstersTrapped,
    PartyMoved,
    RoomEntered,
    TownEntered,
)
from tenfoot_engine.game.events.items import ItemsAcquired, ItemsDropped
from tenfoot_engine.game.events.magic import SpellCast
from tenfoot_engine.game.events.story import FlagSet, QuestActivated, QuestCompleted, QuestFailed
from tenfoot_engine.game.maps.dungeon_map import places_of
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.signal import StorySignal
from tenfoot_engine.model.story import ANYTHING, QuestState
from tenfoot_engine.rules.events import Event
from tenfoot_engine.story.events import StoryEvent

_ARRIVALS: Final = frozenset[type[Event]]([PartyMoved, TownEntered, DungeonEntered, LevelEntered, RoomEntered])
_RELEVANT: Final = _ARRIVALS | frozenset[type[Event]](
    [
        FeatureUsed,
        ItemsAcquired,
        ItemsDropped,
        MonsterDefeated,
        MonstersTrapped,
        FlagSet,
        SpellCast,
        QuestActivated,
        QuestCompleted,
        QuestFailed,
        StorySignal,
    ]
)
_QUEST_STATES: Final[dict[type[Event], QuestState]] = {
    QuestActivated: "active",
    QuestCompleted: "completed",
    QuestFailed: "failed",
}


def take_story_events(state: State) -> list[StoryEvent]:
    """Those of this command that the story has not yet heard."""
    events, found, listeners = state.referee.events, [], state.adventure.listeners.by_event
    square = state.heard_at
    for index in range(state.events_heard, len(events)):
        event = events[index]
        if type(event) in _RELEVANT:
            if type(event) in _ARRIVALS or (isinstance(event, StorySignal) and event.signal == "left"):
                square = state.dungeon_map.room_centres[event.room] if isinstance(event, RoomEntered) else state.square
            if heard := _translate(state, event):
                heard.subjects = [subject for subject in heard.subjects if (heard.kind, subject) in listeners]
                if heard.subjects:
                    heard.places = places_of(square)
                    found.append(heard)
    state.events_heard, state.heard_at = len(events), state.square
    return found


def _translate(state: State, event: Event) -> StoryEvent | None:
    if isinstance(event, PartyMoved):
        return None
    if isinstance(event, RoomEntered):
        return StoryEvent("entered", [event.room])
    if isinstance(event, ItemsAcquired):
        named = event.goods.items or event.goods.pieces
        return _by(event.character.id, StoryEvent("acquired", _newly_acquired(state, event))) if named else None
    if isinstance(event, TownEntered):
        return StoryEvent("entered", [event.place])
    if isinstance(event, DungeonEntered):
        return StoryEvent("entered", [event.dungeon])
    if isinstance(event, LevelEntered):
        return StoryEvent("entered_level", [event.dungeon], event.level)
    if isinstance(event, MonsterDefeated):
        return StoryEvent("defeated", [event.monster])
    if isinstance(event, MonstersTrapped):
        return StoryEvent("defeated", event.monsters)
    if isinstance(event, FeatureUsed):
        return _by(event.user, StoryEvent("used", [event.feature]))
    if isinstance(event, StorySignal):
        return _by(event.actor, StoryEvent(event.signal, [event.key], event.value))
    if isinstance(event, SpellCast) and event.caster in state.party.members:
        return _by(event.caster.id, StoryEvent("cast", [event.spell, ANYTHING]))
    if isinstance(event, (QuestActivated, QuestCompleted, QuestFailed)):
        return StoryEvent("quest", [event.quest], _QUEST_STATES[type(event)])
    if isinstance(event, FlagSet):
        return StoryEvent("flag", [event.key], event.value)
    if isinstance(event, ItemsDropped):
        for item_id in event.goods.kinds():
            if item_id in state.adventure.watched_items:
                state.story.dropped[item_id] = state.story.dropped.get(item_id, 0) + 1
    return None


def _by(actor: str, event: StoryEvent) -> StoryEvent:
    event.actor = actor
    return event


def _newly_acquired(state: State, event: ItemsAcquired) -> list[str]:
    """Picking up again what was put down is not acquiring it."""
    dropped, items = state.story.dropped, []
    for item_id in event.goods.kinds():
        if event.origin == "treasure" and dropped.get(item_id):
            dropped[item_id] -= 1
        else:
            items.append(item_id)
    return items
