"""Giving items, dropping them, and taking them from dead members."""

from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.commands import DropItems, GiveItems, SalvageItems
from tenfoot_engine.game.encounter.pursuit import take_bait
from tenfoot_engine.game.encounter.start import end_round
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import release
from tenfoot_engine.rules.equipment import take_off, unequip
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.messages import CURSE_STUCK


def give_items(state: State, command: GiveItems) -> None:
    giver, recipient = state.party.actor(command.character_id), state.party.actor(command.recipient_id)
    if giver is recipient:
        raise RefusalError(refusals.SAME_MEMBER, giver.id)
    goods = _part_with(state, giver, command.item_ids, command.coins)
    _stow(state, recipient, goods)
    state.referee.tell(messages.ITEMS_GIVEN, goods, giver, recipient)


def salvage_items(state: State, command: SalvageItems) -> None:
    taker, fallen = state.party.actor(command.character_id), state.party.member(command.fallen_id)
    if fallen.alive:
        raise RefusalError(refusals.NOT_FALLEN, fallen.id)
    item_ids, coins, pack = command.item_ids, command.coins, fallen.pack
    if not (item_ids or coins):
        packed = [item_id for item_id, count in pack.items.items() for _ in range(count)]
        item_ids = (*[item.id for item in fallen.equipped], *packed, *[piece.id for piece in pack.pieces])
        coins = dict(pack.coins)
    goods = _part_with(state, fallen, item_ids, coins)
    _stow(state, taker, goods)
    state.referee.tell(messages.ITEMS_SALVAGED, goods, taker, fallen)


def drop_items(state: State, command: DropItems) -> None:
    character, encounter = state.party.actor(command.character_id), state.encounter
    goods = _part_with(state, character, command.item_ids, command.coins)
    state.referee.tell(messages.ITEMS_DROPPED, goods, character)
    if encounter is not None and encounter.pursuit is not None:
        take_bait(state, encounter, goods)
        return
    state.dungeons.put_down(state.here(), goods, state.book.value(goods))
    if encounter is not None:
        end_round(state, encounter)


def _part_with(state: State, owner: Character, item_ids: tuple[str, ...], coins: dict[str, int]) -> Goods:
    """Remove and return all of the goods, or refuse and remove none."""
    goods = _pick_out(owner, item_ids, coins)
    state.go_ahead()
    _remove(state, owner, goods)
    _lose_lanterns(state, owner, goods)
    return goods


def _pick_out(owner: Character, item_ids: tuple[str, ...], coins: dict[str, int]) -> Goods:
    pack, goods = owner.pack, Goods()
    equipped = [item.id for item in owner.equipped]
    for item_id in item_ids:
        piece = pack.piece(item_id)
        if piece is not None and piece not in goods.pieces:
            if piece.stuck and owner.alive:
                raise RefusalError(CURSE_STUCK, item_id)
            goods.pieces.append(piece)
        elif goods.items.get(item_id, 0) < pack.items.get(item_id, 0) + equipped.count(item_id):
            goods.add_item(item_id, 1)
        else:
            raise RefusalError(refusals.NOT_CARRIED, item_id)
    for denomination, count in coins.items():
        if not 0 <= count <= pack.coins.get(denomination, 0):
            raise RefusalError(refusals.NOT_CARRIED, denomination)
        goods.add_coins(denomination, count)
    return goods


def _remove(state: State, owner: Character, goods: Goods) -> None:
    """Take from the pack first, and then from equipped items."""
    book, pack = state.book, owner.pack
    for piece in goods.pieces:
        take_off(book, owner, piece)
        piece.stuck = False
        pack.pieces.remove(piece)
    for item_id, count in goods.items.items():
        while pack.items.get(item_id, 0) < count:
            unequip(book, owner, book.items[item_id])
        pack.add_item(item_id, -count)
    for denomination, count in goods.coins.items():
        pack.add_coins(denomination, -count)
    owner.reweigh(book)


def _lose_lanterns(state: State, owner: Character, gone: Goods) -> None:
    """Put out a lantern's light when its owner loses their last one. A lit torch has left the pack, so it burns on."""
    for item in [state.book.items[item_id] for item_id in gone.items if item_id not in owner.pack.items]:
        if item.light is not None and item.light.burns != item.id and owner.under(item.light.condition):
            release(state.referee, owner, item.light.condition)
            state.referee.tell(messages.LIGHT_PUT_OUT, owner)


def _stow(state: State, character: Character, goods: Goods) -> None:
    character.pack.add(goods)
    character.reweigh(state.book)
