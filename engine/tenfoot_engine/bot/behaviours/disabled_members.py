"""What the party does when a member cannot move."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.upkeep.town import MAX_REST_DAYS
from tenfoot_engine.game.commands import DropItems, Rest
from tenfoot_engine.rules.characters import Character

_TURN_OF_REST: Final = Rest("turn")
_DAY_OF_REST: Final = Rest("day")
_MAX_WAIT_TURNS: Final = 48  # turns to wait for a member to recover before resting by the day


class DisabledMembers(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._party = self.view.party
        self._book = self.view.book
        self._waits = 0
        self._unfit: list[Character] = []  # when they set out, there having been no time to recover

    def start_trip(self, dungeon_id: str) -> None:
        self._unfit = [each for each in self._party.living() if not _can_fight(each)]

    def update(self) -> bool:
        """A member who can walk but not fight is taken home."""
        party, max_load = self._party, self._book.max_load
        for member in party.members:
            stats = member.stats
            if member.alive and not (
                stats.can_move and stats.can_attack and member.can_act and member.load <= max_load
            ):
                break
        else:
            self._waits = 0
            return False
        if party.immobile_member(self._book) is None and party.able():
            self._waits = 0
            if not all(_can_fight(each) or each in self._unfit for each in party.living()):
                self.context.going_home = True
            return False
        if self._waits > _MAX_WAIT_TURNS + MAX_REST_DAYS:
            self.context.stranded = True
        elif not self._drop_excess():
            self._waits += 1
            self.player.send(_TURN_OF_REST if self._waits <= _MAX_WAIT_TURNS else _DAY_OF_REST)
        return True

    def _drop_excess(self) -> bool:
        """Drop what an overloaded member cannot carry, for the others to share. False if nothing was dropped."""
        for member in self._party.able():
            if member.spare_capacity(self._book) < 0:
                return self.player.try_send(self._excess(member))
        return False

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


def _can_fight(member: Character) -> bool:
    return member.can_act and member.stats.can_attack
