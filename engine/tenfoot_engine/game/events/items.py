"""Events of items changing hands, and of the town."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.rolls import Roll

Origin = Literal["treasure", "purchase", "grant"]


@event("items.acquired")
class ItemsAcquired(Event):
    goods: Goods
    character: Creature
    origin: Origin


@event("items.none_found")
class NothingThere(Event):
    feature: str


@event("items.left_behind")
class ItemsLeftBehind(Event):
    goods: Goods


@event("items.treasure_moved", secret=True)
class TreasureMoved(Event):
    room: str
    to: str


@event("items.dropped")
class ItemsDropped(Event):
    goods: Goods
    character: Creature


@event("items.given")
class ItemsGiven(Event):
    goods: Goods
    character: Creature
    recipient: Creature


@event("items.salvaged")
class ItemsSalvaged(Event):
    goods: Goods
    character: Creature
    fallen: Creature


@event("items.consumed")
class ItemConsumed(Event):
    item: str
    character: Creature


@event("items.equipped")
class ItemEquipped(Event):
    item: str
    character: Creature


@event("items.unequipped")
class ItemUnequipped(Event):
    item: str
    character: Creature


@event("items.used")
class ItemUsed(Event):
    character: Creature
    piece: ItemInstance
    handling: Literal["drunk", "read", "worked"]


@event("items.potions.mixed")
class PotionsMixed(Event):
    character: Creature


@event("items.scroll.checked", secret=True)
class ScrollChecked(Event):
    character: Creature
    roll: Roll


@event("items.scroll.fumbled")
class ScrollFumbled(Event):
    character: Creature
    spell: str


@event("town.purchase.paid")
class PurchasePaid(Event):
    price: int


@event("town.treasure.sold")
class TreasureSold(Event):
    character: Creature
    worth: int


@event("town.coins.banked")
class CoinsBanked(Event):
    worth: int


@event("town.healing.purchased")
class HealingBought(Event):
    character: Creature
    spell: str
    price: int
    paid: dict[str, int]


@event("town.recruit.joined")
class Recruited(Event):
    character: Creature
    fallen: Creature


@event("town.haul.counted")
class TripTreasureCounted(Event):
    worth: int


@event("items.recharged")
class ItemRecharged(Event):
    character: Creature
    piece: ItemInstance


@event("items.thrown")
class ItemThrown(Event):
    character: Creature
    goods: Goods


@event("items.burst")
class ItemBurst(Event):
    goods: Goods
