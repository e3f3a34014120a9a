"""Why using, handing over or buying an item is refused."""

from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("items.purchase.not_stocked")
class NotStocked(Refusal):
    item: str


@event("items.purchase.insufficient_funds")
class InsufficientFunds(Refusal):
    price: int


@event("town.healing.unknown_service")
class UnknownService(Refusal):
    service: str


@event("town.recruit.unknown_class")
class UnknownClass(Refusal):
    class_id: str


@event("town.sell.no_fixed_value")
class NoFixedValue(Refusal):
    item: str


@event("items.use.not_usable")
class NotUsable(Refusal):
    item: str
    character: str


@event("items.use.target_required")
class TargetRequired(Refusal):
    item: str


@event("items.use.unknown_target")
class UnknownUseTarget(Refusal):
    target: str


@event("items.use.battle_only")
class BattleOnly(Refusal):
    item: str


@event("items.device.inert")
class Inert(Refusal):
    item: str


@event("items.device.resting")
class Resting(Refusal):
    item: str


@event("items.scroll.spent")
class ScrollSpent(Refusal):
    item: str


@event("items.scroll.no_such_spell")
class NotOnScroll(Refusal):
    spell: str


@event("items.scroll.wrong_caster")
class WrongCaster(Refusal):
    character: str


@event("items.throw.cursed")
class StuckToHand(Refusal):
    item: str


@event("items.throw.no_room")
class NoRoomToThrow(Refusal):
    direction: Direction
