"""Equipping and unequipping items."""

from collections.abc import Callable

from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.items import Item
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.equip_refusals import (
    ArmourForbidden,
    ArmourNotAllowed,
    CurseStuck,
    DeviceNotAllowed,
    HandsFull,
    NotEquippable,
    ShieldForbidden,
    TwoHandedWithShield,
    WeaponForbidden,
    WeaponNotAllowed,
)
from tenfoot_engine.rules.events import Refusal, RefusalError
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.magic_items import apply_item_curse, can_activate, identify
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.sentient_swords import on_sword_equipped


def equip_refusal(
    book: Rulebook, owner: CharacterClass, equipped: list[Item], item: Item
) -> Callable[[str], Refusal] | None:
    """The reason that a class cannot equip this item alongside `equipped`, or None if it can."""
    if not (item.armour or item.weapon):
        return NotEquippable
    kind = item.id if item.id in owner.usable else item.like or item.id
    if item.kind == "weapon" and kind not in owner.usable:
        return WeaponForbidden if kind in owner.barred else WeaponNotAllowed
    if item.armour and kind not in owner.usable:
        if _is_off_hand(item):
            return ShieldForbidden
        wears_any = any(book.items[item_id].armour for item_id in owner.usable)
        return ArmourNotAllowed if wears_any else ArmourForbidden
    together = [*equipped, item]
    if any(_is_off_hand(each) for each in together) and any(
        each.weapon and each.weapon.two_handed for each in together
    ):
        return TwoHandedWithShield
    return None


def check_can_equip(book: Rulebook, character: Character, item: Item, handle: str) -> None:
    """Raise RefusalError unless the item can be equipped."""
    if reason := equip_refusal(book, character.sheet.character_class, character.weapons_and_armour(), item):
        raise RefusalError(reason(handle))
    for piece in character.equipped_magic_items():
        if piece.stuck and piece.base_item is not None and same_slot(piece.base_item, item):
            raise RefusalError(CurseStuck(piece.id))


def check_can_equip_magic(book: Rulebook, character: Character, piece: ItemInstance) -> None:
    magic, handling = piece.magic, book.handling(piece)
    # Anyone who can activate a staff may equip it, regardless of their class's weapon restrictions.
    if piece.base_item is not None and handling != "worked":
        check_can_equip(book, character, piece.base_item, piece.id)
        return
    if magic is None or handling not in ("worn", "worked"):
        raise RefusalError(NotEquippable(piece.id))
    if not can_activate(book, character, piece):
        raise RefusalError(DeviceNotAllowed(piece.id))
    alike = [
        other
        for other in character.equipped_magic_items()
        if other.magic is not None and other.magic.kind == magic.kind
    ]
    if len(alike) == book.kind_of(magic).most_worn:
        raise RefusalError(HandsFull(piece.id))


def equip(book: Rulebook, character: Character, item: Item) -> None:
    """Move an item out of the pack. Armour that it replaces goes back in."""
    _free_slot(book, character, item)
    character.pack.add_item(item.id, -1)
    character.equipped.append(item)
    character.refresh_stats(book)


def unequip(book: Rulebook, character: Character, item: Item) -> None:
    character.equipped.remove(item)
    character.pack.add_item(item.id, 1)
    character.refresh_stats(book)


def equip_and_activate(referee: Referee, character: Character, piece: ItemInstance) -> None:
    """Equip a magic item. Weapons and armour stay unidentified until a fight, and devices until used.

    Other items are identified immediately.
    """
    equip_magic_item(referee.book, character, piece)
    enchantment = piece.enchantment
    if piece.identified:
        apply_item_curse(referee, character, piece)
    elif enchantment.worn or enchantment.on_wear or referee.book.handling(piece) == "worn":
        identify(referee, character, piece)
    apply_effects(referee, enchantment.on_wear, character, EffectSource(piece.kind, referee.stream("sorcery")))
    if piece.personality is not None:
        on_sword_equipped(referee, character, piece, piece.personality)


def equip_magic_item(book: Rulebook, character: Character, piece: ItemInstance) -> None:
    if piece.base_item is not None:
        _free_slot(book, character, piece.base_item)
    piece.worn = True
    character.refresh_stats(book)


def unequip_magic_item(book: Rulebook, character: Character, piece: ItemInstance) -> None:
    if piece.worn:
        piece.worn = False
        if piece.enchantment.on_wear:
            character.effects = [each for each in character.effects if each.cause != piece.kind or each.condition.curse]
        character.refresh_stats(book)


def _free_slot(book: Rulebook, character: Character, item: Item) -> None:
    for other in list(character.equipped):
        if same_slot(other, item):
            unequip(book, character, other)
    for piece in character.equipped_magic_items():
        if piece.base_item is not None and same_slot(piece.base_item, item):
            unequip_magic_item(book, character, piece)


def same_slot(one: Item, other: Item) -> bool:
    return one.armour is not None and other.armour is not None and _is_off_hand(one) == _is_off_hand(other)


def _is_off_hand(item: Item) -> bool:
    return item.armour is not None and item.armour.ac is None
