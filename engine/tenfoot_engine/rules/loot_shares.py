"""Dividing loot among the characters who can carry it."""

from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.magic_items import can_activate
from tenfoot_engine.rules.rulebook import Rulebook


class LootShare:
    def __init__(self, character: Character, capacity: int) -> None:
        self.character = character
        self.goods = Goods()
        self.capacity = capacity
        self.worth = 0


def divide_loot(book: Rulebook, loot: Goods, carriers: list[Character]) -> list[LootShare]:
    """Distribute what can be carried, the most valuable first. The rest stays in `loot`."""
    shares = [LootShare(character, _loot_capacity(book, character)) for character in carriers]
    for item_id in list(loot.items):
        _distribute_items(book, loot, item_id, shares)
    pieces, loot.pieces = loot.pieces, []
    for piece in pieces:
        if not (_assign_piece(piece, _shares_that_can_use(book, piece, shares)) or _assign_piece(piece, shares)):
            loot.pieces.append(piece)
    for denomination in book.coins:
        if denomination in loot.coins:
            _distribute_coins(loot, denomination, shares)
    return shares


def _loot_capacity(book: Rulebook, character: Character) -> int:
    first_gear = book.rules.exploring.gear_weight if book.detailed_encumbrance and not character.has_gear(book) else 0
    return max(0, character.spare_capacity(book) - first_gear)


def _shares_that_can_use(book: Rulebook, piece: ItemInstance, shares: list[LootShare]) -> list[LootShare]:
    if piece.base_item is not None and piece.charges is None:
        return [share for share in shares if piece.base_item.id in share.character.sheet.character_class.usable]
    if piece.spells:
        spell_list, traditions = book.world.spells[piece.spells[0]].spell_list, book.spell_index.traditions
        casters = [share for share in shares if share.character.kind in traditions]
        return [share for share in casters if traditions[share.character.kind].spell_list == spell_list]
    return shares if piece.magic is None else [share for share in shares if can_activate(book, share.character, piece)]


def _distribute_items(book: Rulebook, loot: Goods, item_id: str, shares: list[LootShare]) -> None:
    weight, kind = book.item_weight(item_id), book.items[item_id].like or item_id
    users = [share for share in shares if kind in share.character.sheet.character_class.usable]
    for share in users + shares:
        count = loot.items.get(item_id, 0)
        if weight:
            count = min(count, share.capacity // weight)
        share.goods.add_item(item_id, count)
        share.capacity -= count * weight
        loot.add_item(item_id, -count)


def _assign_piece(piece: ItemInstance, shares: list[LootShare]) -> bool:
    """Give the item to whoever has received the least value so far. Return False if nobody can carry it."""
    poorest: LootShare | None = None
    for share in shares:
        if share.capacity >= piece.weight and (poorest is None or share.worth < poorest.worth):
            poorest = share
    if poorest is None:
        return False
    poorest.goods.pieces.append(piece)
    poorest.capacity -= piece.weight
    poorest.worth += piece.worth or 0
    return True


def _distribute_coins(loot: Goods, denomination: str, shares: list[LootShare]) -> None:
    # Those with the least spare capacity go first, so that what they cannot carry is spread over the others.
    waiting = len(shares)
    for share in sorted(shares, key=_capacity):
        count = min(share.capacity, loot.coins.get(denomination, 0) // waiting)
        share.goods.add_coins(denomination, count)
        share.capacity -= count
        loot.add_coins(denomination, -count)
        waiting -= 1


def _capacity(share: LootShare) -> int:
    return share.capacity
