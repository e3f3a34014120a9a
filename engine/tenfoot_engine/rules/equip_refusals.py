"""Why an item cannot be equipped."""

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("items.equip.not_equippable")
class NotEquippable(Refusal):
    item: str


@event("items.equip.armour_forbidden")
class ArmourForbidden(Refusal):
    item: str


@event("items.equip.armour_not_allowed")
class ArmourNotAllowed(Refusal):
    item: str


@event("items.equip.shield_forbidden")
class ShieldForbidden(Refusal):
    item: str


@event("items.equip.weapon_forbidden")
class WeaponForbidden(Refusal):
    item: str


@event("items.equip.weapon_not_allowed")
class WeaponNotAllowed(Refusal):
    item: str


@event("items.equip.two_handed_with_shield")
class TwoHandedWithShield(Refusal):
    item: str


@event("items.equip.not_usable")
class DeviceNotAllowed(Refusal):
    item: str


@event("items.ring.hands_full")
class HandsFull(Refusal):
    item: str


@event("items.curse.stuck")
class CurseStuck(Refusal):
    item: str
