"""What every party does in town, whatever its tactic: sell, bank, recover and buy supplies."""

from typing import Final

from tenfoot_engine.bot.behaviours.healing import HealingPolicy
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import (
    BankCoins,
    LearnSpell,
    MemorizedSpell,
    PrepareSpells,
    PurchaseEquipment,
    Rest,
    SellTreasure,
)
from tenfoot_engine.model.items import ItemRole
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.rulebook import Rulebook

_DAY_OF_REST: Final = Rest("day")
_BANK: Final = BankCoins()
_SPARE_DAYS: Final = 3  # of food, for the time in the dungeon
_LIGHTS_EACH: Final = 6
_MAX_PURCHASE_COUNT: Final = 100
MAX_REST_DAYS: Final = 60  # days


class TownPolicy:
    def __init__(self, player: Player, healing: HealingPolicy) -> None:
        self._player = player
        self._healing = healing
        self._party = player.view.party
        self._book = player.view.book
        self._torches = [item for item in self._book.for_sale if self._book.light_fuels.get(item.id) == item.id]
        self._preferred_spells = {
            each.id: tuple([spell for spell, _ in each.memorised]) for each in self._party.members
        }

    def sell_and_bank(self) -> None:
        # Keep treasures that the adventure defines, since a quest or gate may need them.
        pieces = [piece for member in self._party.members for piece in member.pack.pieces]
        valuables = [piece.id for piece in pieces if piece.worth is not None and piece.kind not in self._book.items]
        if valuables:
            self._player.send(SellTreasure(tuple(valuables)))
        self._player.send(_BANK)

    def recover(self, casting: bool) -> None:
        """Rest until recovered. If `casting`, also cast healing spells each day until nobody needs them."""
        for _ in range(MAX_REST_DAYS):
            while casting and self._healing.heal(spells_only=True):
                pass
            if not self._needs_rest():
                break
            self._player.send(_DAY_OF_REST)
            for member in self._party.able():
                self._memorise_spells(member)
        self._healing.restore_marching_order()
        for member in self._party.able():
            self._restock(member)

    def buy_provisions(self, days_each_way: int) -> None:
        """Buy water, and food for the round trip. Members buy one lot at a time, so that scarce money is shared."""
        members = self._party.able()
        for member in members:
            if not member.has_item_with_role(self._book, "water"):
                self._buy_cheapest(member, "water")
        while members:
            short = [each for each in members if days_of_food(self._book, each) < 2 * days_each_way + _SPARE_DAYS]
            members = [each for each in short if self._buy_cheapest(each, "food")]

    def buy(self, wanted: list[Has]) -> bool:
        """Buy any of these items that the party lacks and the town sells. Returns False if it bought nothing."""
        buyers, bought = self._party.able(), False
        if not buyers:
            return False
        for want in wanted:
            item, short = self._book.items.get(want.has), want.count - self._party.count_item(want.has)
            if item is not None and 0 < short <= _MAX_PURCHASE_COUNT:
                bought |= self._player.try_send(
                    PurchaseEquipment(buyers[-1].id, (item.id,) * divide_up(short, item.lot))
                )
        return bought

    def _needs_rest(self) -> bool:
        living = self._party.living()
        if self._party.turns_unrested > 0 or any(self._has_spent_spells(member) for member in living):
            return True
        return any(member.hp < member.max_hp or not (member.can_act and member.stats.can_attack) for member in living)

    def _has_spent_spells(self, member: Character) -> bool:
        slots = member.sheet.level_row.spell_slots
        return bool(slots) and len(member.memorised) < len(self._spells_to_memorise(member))

    def _spells_to_memorise(self, member: Character) -> tuple[str, ...]:
        return self._book.spell_index.starting_spells(
            member.sheet.character_class, member.sheet.level, self._preferred_spells[member.id]
        )

    def _memorise_spells(self, member: Character) -> None:
        if not self._has_spent_spells(member):
            return
        spells = self._spells_to_memorise(member)
        if self._book.spell_index.traditions[member.kind].book:
            for spell_id in spells:
                if spell_id not in member.spell_book:
                    self._player.send(LearnSpell(member.id, spell_id))
        self._player.send(PrepareSpells(member.id, tuple([MemorizedSpell(spell_id) for spell_id in spells])))

    def _restock(self, member: Character) -> None:
        """Everyone carries their own lights and an igniter, since anyone may be the last survivor."""
        if not member.has_item_with_role(self._book, "igniter"):
            self._buy_cheapest(member, "igniter")
        for item in self._torches[:1]:
            if (shortfall := _LIGHTS_EACH - member.pack.items.get(item.id, 0)) > 0:
                self._player.send(PurchaseEquipment(member.id, (item.id,) * divide_up(shortfall, item.lot)))

    def _buy_cheapest(self, member: Character, role: ItemRole) -> bool:
        for item in self._book.for_sale:
            if role in item.roles:
                return self._player.try_send(PurchaseEquipment(member.id, (item.id,)))
        return False


def days_of_food(book: Rulebook, member: Character) -> int:
    return sum([member.pack.items[item.id] for item in book.items_with_role(member.pack, "food")])
