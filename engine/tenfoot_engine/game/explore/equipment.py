"""Changing the marching order, and equipping and unequipping items."""

from tenfoot_engine.game.commands import EquipItem, ReorderParty, UnequipItem
from tenfoot_engine.game.events.items import ItemEquipped, ItemUnequipped
from tenfoot_engine.game.events.magic import LeftToReferee
from tenfoot_engine.game.refusals.exploring import BadOrder, NotCarried, NotEquipped
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules import equipment
from tenfoot_engine.rules.equip_refusals import CurseStuck
from tenfoot_engine.rules.events import RefusalError


def reorder_party(state: State, command: ReorderParty) -> None:
    party = state.party
    if sorted(command.order) != sorted([member.id for member in party.members]):
        raise RefusalError(BadOrder())
    state.end_validation()
    party.members = [party.member(character_id) for character_id in command.order]


def equip_item(state: State, command: EquipItem) -> None:
    book, character = state.book, state.party.able_member(command.character_id)
    piece = character.pack.find_piece(command.item_id)
    if piece is not None and not piece.worn:
        equipment.check_can_equip_magic(book, character, piece)
    elif command.item_id in character.pack.items:
        equipment.check_can_equip(book, character, book.items[command.item_id], command.item_id)
    else:
        raise RefusalError(NotCarried(command.item_id))
    state.end_validation()
    state.referee.emit(ItemEquipped(command.item_id, character))
    if piece is None:
        equipment.equip(book, character, book.items[command.item_id])
    else:
        equipment.equip_and_activate(state.referee, character, piece)
        if piece.magic is not None and piece.magic.support == "referee" and book.handling(piece) == "worn":
            state.referee.emit(LeftToReferee(piece.kind))


def unequip_item(state: State, command: UnequipItem) -> None:
    character = state.party.able_member(command.character_id)
    piece = character.pack.find_piece(command.item_id)
    if not ((piece is not None and piece.worn) or any(item.id == command.item_id for item in character.equipped)):
        raise RefusalError(NotEquipped(command.item_id))
    if piece is not None and piece.stuck:
        raise RefusalError(CurseStuck(piece.id))
    state.end_validation()
    state.referee.emit(ItemUnequipped(command.item_id, character))
    if piece is None:
        equipment.unequip(state.book, character, state.book.items[command.item_id])
    else:
        equipment.unequip_magic_item(state.book, character, piece)
