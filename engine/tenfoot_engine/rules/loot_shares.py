"""Dividing loot among the characters who can carry it."""

from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.inventory import Goods, Piece
from tenfoot_engine.rules.magic_items import may_work
from tenfoot_engine.rules.rulebook import Rulebook


class Share:
    def __init__(self, character: Character, capacity: int) -> None:
        self.character = character
        self.goods = Goods()
        self.room = capacity
        self.worth = 0


def share_out(book: Rulebook, loot: Goods, carriers: list[Character]) -> list[Share]:
    """Distribute what can be carried, the most valuable first. The rest stays in `loot`."""
    shares = [Share(character, _spare(book, character)) for character in carriers]
    for item_id in list(loot.items):
        _deal_items(book, loot, item_id, shares)
    pieces, loot.pieces = loot.pieces, []
    for piece in pieces:
        if not (_deal_piece(piece, _users(book, piece, shares)) or _deal_piece(piece, shares)):
            loot.pieces.append(piece)
    for denomination in book.coins:
        if denomination in loot.coins:
            _deal_coins(loot, denomination, shares)
    return shares


def _spare(book: Rulebook, character: Character) -> int:
    first_gear = book.rules.exploring.gear_weight if book.weighs_kit and not character.has_gear(book) else 0
    return max(0, character.spare_load(book) - first_gear)


def _users(book: Rulebook, piece: Piece, shares: list[Share]) -> list[Share]:
    if piece.form is not None and piece.charges is None:
        return [share for share in shares if piece.form.id in share.character.sheet.character_class.usable]
    if piece.spells:
        spell_list, traditions = book.world.spells[piece.spells[0]].spell_list, book.lore.traditions
        casters = [share for share in shares if share.character.kind in traditions]
        return [share for share in casters if traditions[share.character.kind].spell_list == spell_list]
    return shares if piece.magic is None else [share for share in shares if may_work(book, share.character, piece)]


def _deal_items(book: Rulebook, loot: Goods, item_id: str, shares: list[Share]) -> None:
    burden, kind = book.burden(item_id), book.items[item_id].like or item_id
    users = [share for share in shares if kind in share.character.sheet.character_class.usable]
    for share in users + shares:
        count = loot.items.get(item_id, 0)
        if burden:
            count = min(count, share.room // burden)
        share.goods.add_item(item_id, count)
        share.room -= count * burden
        loot.add_item(item_id, -count)


def _deal_piece(piece: Piece, shares: list[Share]) -> bool:
    """Give the item to whoever has received the least value so far. Return False if nobody can carry it."""
    poorest: Share | None = None
    for share in shares:
        if share.room >= piece.weight and (poorest is None or share.worth < poorest.worth):
            poorest = share
    if poorest is None:
        return False
    poorest.goods.pieces.append(piece)
    poorest.room -= piece.weight
    poorest.worth += piece.worth or 0
    return True


def _deal_coins(loot: Goods, denomination: str, shares: list[Share]) -> None:
    # Those with the least spare capacity go first, so that what they cannot carry is spread over the others.
    waiting = len(shares)
    for share in sorted(shares, key=_room):
        count = min(share.room, loot.coins.get(denomination, 0) // waiting)
        share.goods.add_coins(denomination, count)
        share.room -= count
        loot.add_coins(denomination, -count)
        waiting -= 1


def _room(share: Share) -> int:
    return share.room
