"""Counts what the party has come across for the first time. Any of it may have changed what a gate or lever does."""

from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.events.exploring import FeatureUsed, RoomEntered, TerrainSeenToChange
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.game.events.people import DeedDone, FollowerJoined, LoreLearned, StandingChanged, TopicAnswered
from tenfoot_engine.game.events.story import JournalAdded, ObjectiveCompleted
from tenfoot_engine.rules.events import Event


class Discoveries(Observer):
    def __init__(self, player: Player, known_map: KnownMap) -> None:
        self._view = player.view
        self._map = known_map
        self._counted: set[str] = set()
        self.count = 0
        self.visible_changes = (
            0  # those that players would take to mean a change: a lever pulled, a journal entry, an objective
        )
        self.special_items = 0  # those that are the adventure's own items
        self.uses = 0  # every use of a feature, first or not
        self.waits = 0
        player.subscribe(
            self, (RoomEntered, ItemsAcquired, FeatureUsed, ObjectiveCompleted, JournalAdded, TerrainSeenToChange)
        )
        player.subscribe(self, (LoreLearned, DeedDone, StandingChanged, FollowerJoined, TopicAnswered))

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoomEntered):
            if event.room not in self._map.entered:
                self._map.entered.add(event.room)
                self.count += 1
        elif isinstance(event, ItemsAcquired):
            if event.origin != "purchase" and (event.goods.items or event.goods.pieces):
                for kind in [*event.goods.items, *[piece.kind for piece in event.goods.pieces]]:
                    if self._is_new(f"item:{kind}") and self._view.is_adventure_item(kind):
                        self.special_items += 1
        elif isinstance(event, FeatureUsed):
            self.uses += 1
            self.visible_changes += self._is_new(f"feature:{event.feature}")
        elif isinstance(event, JournalAdded):
            self.visible_changes += self._is_new(f"journal:{event.text}")
        elif isinstance(event, TerrainSeenToChange):
            self.visible_changes += self._is_new(f"terrain:{event.title}")
        elif isinstance(event, ObjectiveCompleted):
            self.visible_changes += self._is_new(f"objective:{event.quest}:{event.objective}")
        elif isinstance(event, TopicAnswered):
            self.visible_changes += self._is_new(f"topic:{event.person}:{event.topic}")
        elif isinstance(event, FollowerJoined):
            self.visible_changes += self._is_new(f"follower:{event.creature.id}")
        else:
            self.visible_changes += self._is_new(repr(event))

    def note_wait(self) -> None:
        """Anything may have changed while the party waited."""
        self.waits, self.count, self.visible_changes, self.uses = (
            self.waits + 1,
            self.count + 1,
            self.visible_changes + 1,
            self.uses + 1,
        )

    def _is_new(self, key: str) -> bool:
        if key in self._counted:
            return False
        self._counted.add(key)
        self.count += 1
        return True
