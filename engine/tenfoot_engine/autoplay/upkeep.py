"""Keeping a party lit, rested, healed and supplied."""

from typing import Final

from tenfoot_engine.autoplay.player import Player
from tenfoot_engine.content.items import Item, Role
from tenfoot_engine.crawl.commands import BankCoins, LightSource, PurchaseEquipment, Rest, SellTreasure
from tenfoot_engine.rules.characters import Character

_BREATHER: Final = Rest("turn")
_DAY_OF_REST: Final = Rest("day")
_BANK: Final = BankCoins()
_PROVISIONS: Final[tuple[Role, ...]] = ("water", "food")
_LIGHTS_EACH: Final = 6
_LIGHTS_FOR_THE_WAY_HOME: Final = 2
_PATIENCE: Final = 48  # turns spent waiting for someone to recover, before making camp
_LONGEST_STAY: Final = 60  # days


class Quartermaster:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._view = player.view
        self._party = player.view.party
        self._book = player.view.book
        self._rules = player.view.book.rules
        self._turns_held_up = 0
        self._in_the_dark_by_choice = False

    def tend(self) -> bool:
        """See to the party's most pressing need in the dungeon, if it has one."""
        party = self._party
        if party.immobile(self._book) is not None:
            self._turns_held_up += 1
            return self._player.send(_BREATHER if self._turns_held_up <= _PATIENCE else _DAY_OF_REST).accepted
        self._turns_held_up = 0
        if party.turns_unrested >= self._rules.exploring.rest_every - 1:
            return self._player.send(_BREATHER).accepted
        return not self._view.lit() and self._kindle()

    def held_for_good(self) -> bool:
        return self._turns_held_up > _PATIENCE + _LONGEST_STAY

    def short_of_light(self) -> bool:
        if self._in_the_dark_by_choice:
            return False
        return sum([self._lights(member) for member in self._party.living()]) <= _LIGHTS_FOR_THE_WAY_HOME

    def visit_town(self) -> None:
        """Sell, bank, heal and restock."""
        send, party = self._player.send, self._party
        # The adventure's own treasures are kept, since one may be wanted for more than its price.
        pieces = [piece for member in party.members for piece in member.pack.pieces]
        valuables = [piece.id for piece in pieces if piece.worth is not None and piece.kind not in self._book.items]
        if valuables:
            send(SellTreasure(tuple(valuables)))
        send(_BANK)
        for _ in range(_LONGEST_STAY):
            if not self._needs_rest():
                break
            send(_DAY_OF_REST)
        for member in party.able():
            self._restock(member)
        self._in_the_dark_by_choice = False
        self._in_the_dark_by_choice = self.short_of_light()  # going home again would not mend it

    def _needs_rest(self) -> bool:
        tired = self._party.turns_unrested > 0
        return tired or any(member.hp < member.max_hp or not member.able for member in self._party.living())

    def _kindle(self) -> bool:
        for member in self._party.able()[::-1]:
            for item in self._light_sources(member):
                if self._player.send(LightSource(member.id, item.id)).accepted:
                    return True
        return False

    def _light_sources(self, member: Character) -> list[Item]:
        items = [self._book.items[item_id] for item_id in member.pack.items]
        return [item for item in items if item.light is not None and item.light.burns in member.pack.items]

    def _lights(self, member: Character) -> int:
        if not member.carries(self._book, "igniter"):
            return 0
        return sum([member.pack.items[item.light.burns] for item in self._light_sources(member) if item.light])

    def _restock(self, member: Character) -> None:
        """Everyone carries their own lights and the means to strike one, since anyone may be the last alive."""
        wanted = []
        if not member.carries(self._book, "igniter"):
            wanted += [item.id for item in self._book.for_sale if "igniter" in item.roles][:1]
        for item in self._book.for_sale:
            if item.light is not None and item.light.burns == item.id:
                shortfall = _LIGHTS_EACH - member.pack.items.get(item.id, 0)
                wanted += [item.id] * -(-shortfall // item.lot)
                break
        if wanted:
            self._player.send(PurchaseEquipment(member.id, tuple(wanted)))
        for role in _PROVISIONS if self._book.options.deprivation_penalties else ():
            if not member.carries(self._book, role):
                self._player.send(
                    PurchaseEquipment(
                        member.id, (*[item.id for item in self._book.for_sale if role in item.roles][:1],)
                    )
                )
