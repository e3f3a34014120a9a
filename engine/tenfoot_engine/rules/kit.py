"""Wearing and wielding."""

from tenfoot_engine.content.items import Item
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Message, RefusalError
from tenfoot_engine.rules.rulebook import Rulebook


def objection(book: Rulebook, usable: tuple[str, ...], equipped: list[Item], item: Item) -> Message | None:
    """Why a class that may use `usable` cannot equip this as well, if it cannot."""
    if not (item.armour or item.weapon):
        return messages.NOT_EQUIPPABLE
    allowed = (item.like or item.id) in usable
    if item.kind == "weapon" and not allowed:
        return messages.WEAPON_NOT_ALLOWED
    if item.armour and not allowed:
        if _off_hand(item):
            return messages.SHIELD_FORBIDDEN
        wears_any = any(book.items[item_id].armour for item_id in usable)
        return messages.ARMOUR_NOT_ALLOWED if wears_any else messages.ARMOUR_FORBIDDEN
    together = [*equipped, item]
    if any(_off_hand(each) for each in together) and any(each.weapon and each.weapon.two_handed for each in together):
        return messages.TWO_HANDED_WITH_SHIELD
    return None


def equip(book: Rulebook, character: Character, item: Item) -> None:
    """Move an item out of the pack. Armour that it replaces goes back in."""
    if reason := objection(book, character.sheet.character_class.usable, character.equipped, item):
        raise RefusalError(reason, item.id)
    for worn in list(character.equipped):
        if same_slot(worn, item):
            unequip(book, character, worn)
    character.pack.add_item(item.id, -1)
    character.equipped.append(item)
    character.refresh(book)


def unequip(book: Rulebook, character: Character, item: Item) -> None:
    character.equipped.remove(item)
    character.pack.add_item(item.id, 1)
    character.refresh(book)


def same_slot(one: Item, other: Item) -> bool:
    return one.armour is not None and other.armour is not None and _off_hand(one) == _off_hand(other)


def _off_hand(item: Item) -> bool:
    return item.armour is not None and item.armour.ac is None
