"""Destroying, weakening and stealing a character's gear."""

from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.verbs import RuinItem
from tenfoot_engine.rules import checks
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature, MonsterInstance
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rule_events import GearDestroyed, GearLost, ItemSaveRolled, ItemWeakened


def ruin_item(referee: Referee, verb: RuinItem, owner: Creature, cause: EffectSource) -> None:
    if not isinstance(owner, Character):
        return
    at_risk = [each for each in _items_at_risk(verb, owner, cause) if not verb.of or _material(each) in verb.of]
    if not at_risk:
        return
    thing = cause.stream.pick(at_risk) if verb.ruin == "magic_item" else at_risk[0]
    lost = Goods()
    if isinstance(thing, Item):
        owner.equipped.remove(thing)
        lost.add_item(thing.id, 1)
    elif verb.enchanted == "spared" or _resists_ruin(referee, verb, thing, cause.stream):
        return
    elif verb.enchanted == "dulled" and thing.plus > 0:
        thing.weakened += 1
        referee.emit(ItemWeakened(owner, thing))
    else:
        owner.pack.pieces.remove(thing)
        thing.worn = thing.stuck = False
        lost.pieces.append(thing)
    owner.update_load(referee.book)
    owner.refresh_stats(referee.book)
    if verb.seizes and isinstance(taker := cause.source, MonsterInstance):
        taker.loot = taker.loot or Goods()
        taker.loot.add(lost)
    if not lost.empty:
        referee.emit(GearLost(owner, lost, verb.seizes))


def _items_at_risk(verb: RuinItem, owner: Character, cause: EffectSource) -> list[Item | ItemInstance]:
    """The items that the verb could affect. A suit of armour is listed before a shield."""
    if verb.ruin == "magic_item":
        return [piece for piece in owner.pack.pieces if piece.magic is not None]
    held: list[tuple[Item, Item | ItemInstance]] = [(item, item) for item in owner.equipped]
    held += [(piece.base_item, piece) for piece in owner.equipped_magic_items() if piece.base_item is not None]
    if verb.ruin == "armour":
        suits = [thing for item, thing in held if item.armour is not None and item.armour.ac is not None]
        return suits + [thing for item, thing in held if item.armour is not None and item.armour.ac is None]
    strike = cause.strike or owner.stats.routine[0]
    return [thing for _, thing in held if thing is (strike.piece or strike.item)]


def _material(thing: Item | ItemInstance) -> str:
    item = thing if isinstance(thing, Item) else thing.base_item
    return "" if item is None else item.material


def _resists_ruin(referee: Referee, verb: RuinItem, piece: ItemInstance, stream: DiceStream) -> bool:
    if verb.escapes is None:
        return False
    roll = roll_chance(Chance(verb.escapes.needed * piece.plus, verb.escapes.sides), stream)
    referee.emit(ItemSaveRolled(piece, roll))
    return roll.passed


def destroy_gear(referee: Referee, owner: Character, save: str, stream: DiceStream) -> None:
    """Coins and treasure items are not destroyed, since a quest may depend on one."""
    book, pack, lost = referee.book, owner.pack, Goods()
    for item in owner.equipped:
        lost.add_item(item.id, 1)
    for item_id, count in list(pack.items.items()):
        if book.items[item_id].kind != "treasure":
            lost.add_item(item_id, count)
            pack.add_item(item_id, -count)
    lost.pieces = [piece for piece in pack.pieces if piece.magic and not _survives(referee, owner, piece, save, stream)]
    pack.pieces = [piece for piece in pack.pieces if piece not in lost.pieces]
    owner.equipped = []
    owner.update_load(book)
    owner.refresh_stats(book)
    if not lost.empty:
        referee.emit(GearDestroyed(owner, lost))


def _survives(referee: Referee, owner: Character, piece: ItemInstance, save: str, stream: DiceStream) -> bool:
    if not referee.book.options.magic_item_death_save:
        return False
    worn = piece.enchantment.worn
    bonus = piece.plus or (worn.modifiers.get("ac", 0) if worn else 0)
    roll = checks.roll_check(referee.book, "save", stream, owner.stats, None, owner.stats.saves[save], bonus)
    referee.emit(ItemSaveRolled(piece, roll))
    return roll.passed
