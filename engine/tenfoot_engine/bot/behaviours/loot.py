"""Taking treasure, and deciding what is worth its weight."""

from typing import Final

from tenfoot_engine.bot.navigation.walking import best_at
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.commands import PILE, DropItems, InspectTreasure, RemoveTreasureTrap, TakeTreasure
from tenfoot_engine.game.events.exploring import TrapFound
from tenfoot_engine.game.events.items import ItemsLeftBehind
from tenfoot_engine.model.skills import TREASURE_TRAPS
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods

_MIN_COIN_VALUE_DIVISOR: Final = 10  # do not return for coins worth less than 1/this of the standard coin
_MAX_FULL_LOADS: Final = 40  # stop after this many, even if the treasure source is endless


class LootPolicy(Observer):
    def __init__(self, player: Player, habits: set[ExploringAction]) -> None:
        self._habits = habits
        self._player = player
        self._view = player.view
        self._book = player.view.book
        self._left_behind: Goods | None = None  # the part of the last haul that could not be carried
        self._skipped: set[int] = set()  # squares whose piles are skipped for now
        self._items_left: set[int] = set()  # skipped squares with items, to fetch on the next trip
        self._coins_left: set[int] = set()  # skipped squares with coins to fetch when there is nothing else to do
        self._trapped: set[tuple[int, str]] = set()  # caches with a trap that has been found, by square
        self._full_loads = 0
        self.packs_full = False
        self.hauls = 0  # caches opened, and full loads brought home
        player.observers.append(self)

    def on_event(self, event: Event) -> None:
        if isinstance(event, ItemsLeftBehind):
            self._left_behind = event.goods

    def worth_taking(self, square: int, treasure: list[str]) -> list[str]:
        return [each for each in treasure if each != PILE or square not in self._skipped]

    def has_leftovers(self, square: int) -> bool:
        return not self.packs_full and square in self._coins_left

    def unload(self) -> None:
        """Call after the packs have been emptied in town."""
        if self.packs_full:
            self._full_loads += 1
            self.hauls += 1
        self.packs_full = False
        self._skipped -= self._items_left
        self._items_left = set()

    def take(self, feature_id: str) -> None:
        if feature_id != PILE and "check_chests" in self._habits and self._handle_trap(feature_id):
            return
        square, self._left_behind = self._view.here(), None
        self._player.send(TakeTreasure(feature_id))
        if feature_id == PILE:
            self._coins_left.discard(square)
        else:
            self.hauls += 1
        self._note_leftovers(square)

    def take_leftovers(self) -> None:
        self._skipped.discard(self._view.here())
        self.take(PILE)

    def drop_excess(self) -> bool:
        """Drop what an overloaded member cannot carry, for the others to share. False if nothing was dropped."""
        for member in self._view.party.able():
            if member.spare_capacity(self._book) < 0:
                return self._player.try_send(self._excess(member))
        return False

    def _note_leftovers(self, square: int) -> None:
        """Decide whether to come back for what has just been left."""
        if self._left_behind is None:
            return
        book, left = self._book, self._left_behind
        self._skipped.add(square)
        if self._full_loads >= _MAX_FULL_LOADS:
            return
        weights = [piece.weight for piece in left.pieces] + [book.item_weight(item_id) for item_id in left.items]
        liftable = any(weight <= book.max_load for weight in weights)
        values = [book.coins[name] for name in left.coins]
        if liftable:
            self._items_left.add(square)
        elif max(values, default=0) * _MIN_COIN_VALUE_DIVISOR >= book.standard_coin_value:
            self._coins_left.add(square)
        self.packs_full = self.packs_full or liftable or bool(values)

    def _excess(self, member: Character) -> DropItems:
        """Coins, the cheapest first, and then whatever else has weight."""
        excess = -member.spare_capacity(self._book)
        coins: dict[str, int] = {}
        for name in list(self._book.coins)[::-1]:
            if count := min(excess, member.pack.coins.get(name, 0)):
                coins[name] = count
                excess -= count
        if excess <= 0:
            return DropItems(member.id, coins=coins)
        heavy = [kind for kind in member.pack.kinds() if kind in member.pack.items and self._book.item_weight(kind)]
        return DropItems(member.id, (*heavy, *[piece.id for piece in member.pack.pieces]), coins)

    def _handle_trap(self, feature_id: str) -> bool:
        """Check for a trap. Disarm it if that is safer than opening; otherwise the toughest member opens it."""
        player, members = self._player, self._view.party.members
        experts = best_at(TREASURE_TRAPS, members)
        if not experts:
            return False
        expert, cache = experts[0], (self._view.here(), feature_id)
        result = player.send(InspectTreasure(expert.id, feature_id))
        if any(isinstance(event, TrapFound) for event in result.events):
            self._trapped.add(cache)
        if result.accepted or cache not in self._trapped:
            return result.accepted
        self._trapped.remove(cache)
        if 1 - expert.stats.skills[TREASURE_TRAPS].probability < self._book.rules.exploring.trap_springs.probability:
            return player.try_send(RemoveTreasureTrap(expert.id, feature_id))
        self.hauls += 1
        toughest = max(self._view.party.able(), key=lambda member: member.hp)
        return player.try_send(TakeTreasure(feature_id, toughest.id))
