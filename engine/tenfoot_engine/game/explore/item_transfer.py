"""Giving items, dropping them, and taking them from dead members."""

from tenfoot_engine.game.commands import DropItems, GiveItems, SalvageItems
from tenfoot_engine.game.encounter.actions import end_round
from tenfoot_engine.game.encounter.pursuit import drop_during_pursuit
from tenfoot_engine.game.events.exploring import LightPutOut
from tenfoot_engine.game.events.items import ItemsDropped, ItemsGiven, ItemsSalvaged
from tenfoot_engine.game.refusals.exploring import NotCarried, NotFallen, SameMember
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import remove_condition
from tenfoot_engine.rules.equip_refusals import CurseStuck
from tenfoot_engine.rules.equipment import unequip, unequip_magic_item
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods


def give_items(state: State, command: GiveItems) -> None:
    giver, recipient = state.party.able_member(command.character_id), state.party.able_member(command.recipient_id)
    if giver is recipient:
        raise RefusalError(SameMember(giver.id))
    goods = _take_from(state, giver, command.item_ids, command.coins)
    _add_to_pack(state, recipient, goods)
    state.referee.emit(ItemsGiven(goods, giver, recipient))


def salvage_items(state: State, command: SalvageItems) -> None:
    taker, fallen = state.party.able_member(command.character_id), state.party.member(command.fallen_id)
    if fallen.alive:
        raise RefusalError(NotFallen(fallen.id))
    item_ids, coins, pack = command.item_ids, command.coins, fallen.pack
    if not (item_ids or coins):
        packed = [item_id for item_id, count in pack.items.items() for _ in range(count)]
        item_ids = (*[item.id for item in fallen.equipped], *packed, *[piece.id for piece in pack.pieces])
        coins = dict(pack.coins)
    goods = _take_from(state, fallen, item_ids, coins)
    _add_to_pack(state, taker, goods)
    state.referee.emit(ItemsSalvaged(goods, taker, fallen))


def drop_items(state: State, command: DropItems) -> None:
    character, encounter = state.party.able_member(command.character_id), state.encounter
    goods = _take_from(state, character, command.item_ids, command.coins)
    state.referee.emit(ItemsDropped(goods, character))
    if encounter is not None and encounter.pursuit is not None:
        drop_during_pursuit(state, encounter, goods)
        return
    state.dungeons.drop_party_goods(state.here(), goods, state.book.value(goods))
    if encounter is not None:
        end_round(state, encounter)


def _take_from(state: State, owner: Character, item_ids: tuple[str, ...], coins: dict[str, int]) -> Goods:
    """Remove and return all of the goods, or refuse and remove none."""
    goods = _select_goods(owner, item_ids, coins)
    state.end_validation()
    _remove(state, owner, goods)
    _extinguish_lost_lanterns(state, owner, goods)
    return goods


def _select_goods(owner: Character, item_ids: tuple[str, ...], coins: dict[str, int]) -> Goods:
    pack, goods = owner.pack, Goods()
    equipped = [item.id for item in owner.equipped]
    for item_id in item_ids:
        piece = pack.find_piece(item_id)
        if piece is not None and piece not in goods.pieces:
            if piece.stuck and owner.alive:
                raise RefusalError(CurseStuck(item_id))
            goods.pieces.append(piece)
        elif goods.items.get(item_id, 0) < pack.items.get(item_id, 0) + equipped.count(item_id):
            goods.add_item(item_id, 1)
        else:
            raise RefusalError(NotCarried(item_id))
    for denomination, count in coins.items():
        if not 0 <= count <= pack.coins.get(denomination, 0):
            raise RefusalError(NotCarried(denomination))
        goods.add_coins(denomination, count)
    return goods


def _remove(state: State, owner: Character, goods: Goods) -> None:
    """Take from the pack first, and then from equipped items."""
    book, pack = state.book, owner.pack
    for piece in goods.pieces:
        unequip_magic_item(book, owner, piece)
        piece.stuck = False
        pack.pieces.remove(piece)
    for item_id, count in goods.items.items():
        while pack.items.get(item_id, 0) < count:
            unequip(book, owner, book.items[item_id])
        pack.add_item(item_id, -count)
    for denomination, count in goods.coins.items():
        pack.add_coins(denomination, -count)
    owner.update_load(book)


def _extinguish_lost_lanterns(state: State, owner: Character, gone: Goods) -> None:
    """Put out a lantern's light when its owner loses their last one. A lit torch has left the pack, so it burns on."""
    for item in [state.book.items[item_id] for item_id in gone.items if item_id not in owner.pack.items]:
        if item.light is not None and item.light.burns != item.id and owner.has_condition(item.light.condition):
            remove_condition(state.referee, owner, item.light.condition)
            state.referee.emit(LightPutOut(owner))


def _add_to_pack(state: State, character: Character, goods: Goods) -> None:
    character.pack.add(goods)
    character.update_load(state.book)
