"""The events of the rules: attacks, damage, conditions, advancement and magic items."""

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.rolls import Roll


@event("combat.attack.hit")
class AttackHit(Event):
    attacker: Creature
    target: Creature
    attack: str
    roll: Roll


@event("combat.attack.critical")
class AttackCritical(Event):
    attacker: Creature
    target: Creature
    attack: str
    roll: Roll


@event("combat.attack.missed")
class AttackMissed(Event):
    attacker: Creature
    target: Creature
    attack: str
    roll: Roll


@event("combat.attack.auto_hit")
class AttackAutoHit(Event):
    attacker: Creature
    target: Creature
    attack: str


@event("combat.attack.decoyed")
class AttackDecoyed(Event):
    attacker: Creature
    target: Creature


@event("combat.damage.dealt")
class DamageDealt(Event):
    target: Creature
    amount: int
    cause: str
    roll: Roll


@event("combat.damage.soaked")
class DamageSoaked(Event):
    target: Creature
    amount: int
    roll: Roll


@event("combat.damage.glanced")
class DamageGlanced(Event):
    target: Creature
    roll: Roll


@event("combat.damage.absorbed")
class DamageAbsorbed(Event):
    target: Creature
    cause: str


@event("combat.save.passed")
class SavePassed(Event):
    target: Creature
    category: str
    roll: Roll


@event("combat.save.failed")
class SaveFailed(Event):
    target: Creature
    category: str
    roll: Roll


@event("combat.death")
class Died(Event):
    target: Creature
    cause: str
    manner: str


@event("combat.healing.applied")
class Healed(Event):
    target: Creature
    amount: int
    roll: Roll


@event("combat.revived")
class Revived(Event):
    target: Creature


@event("combat.equipment.destroyed")
class GearDestroyed(Event):
    target: Creature
    goods: Goods


@event("combat.equipment.lost")
class GearLost(Event):
    target: Creature
    goods: Goods
    seized: bool


@event("combat.equipment.weakened")
class ItemWeakened(Event):
    target: Creature
    piece: ItemInstance


@event("combat.equipment.save_rolled", secret=True)
class ItemSaveRolled(Event):
    piece: ItemInstance
    roll: Roll


@event("effects.immune")
class ImmuneToEffect(Event):
    target: Creature
    against: str


@event("effects.rolled", secret=True)
class EffectRolled(Event):
    target: Creature
    roll: Roll


@event("effects.drained")
class LevelsDrained(Event):
    target: Creature
    lost: int
    left: int


@event("effects.condition.gained")
class ConditionGained(Event):
    target: Creature
    condition: str


@event("effects.condition.removed")
class ConditionEnded(Event):
    target: Creature
    condition: str


@event("character.xp.awarded")
class XpAwarded(Event):
    character: Creature
    award: int
    gained: int


@event("character.level.gained")
class LevelledUp(Event):
    character: Creature
    level: int
    hit_points: int


@event("items.identified")
class ItemIdentified(Event):
    character: Creature
    piece: ItemInstance
    item: str


@event("items.curse.revealed")
class CurseRevealed(Event):
    character: Creature
    piece: ItemInstance


@event("items.curse.lifted")
class CurseLifted(Event):
    character: Creature
    piece: ItemInstance


@event("items.sword.woke")
class SwordWoke(Event):
    character: Creature
    piece: ItemInstance
    alignment: str
    powers: list[str]


@event("items.sword.contended", secret=True)
class SwordControlChecked(Event):
    character: Creature
    piece: ItemInstance
    own: int
    will: int


@event("combat.subdual.dealt")
class SubdualDealt(Event):
    target: Creature
    amount: int
    roll: Roll


@event("combat.subdual.yielded")
class Subdued(Event):
    target: Creature
