"""The event and refusal messages that the rules emit."""

from typing import Final

from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import event, refusal
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.rolls import Roll

ATTACK_HIT: Final = event("combat.attack.hit", attacker=Creature, target=Creature, attack=str, roll=Roll)
ATTACK_CRITICAL: Final = event("combat.attack.critical", attacker=Creature, target=Creature, attack=str, roll=Roll)
ATTACK_MISSED: Final = event("combat.attack.missed", attacker=Creature, target=Creature, attack=str, roll=Roll)
ATTACK_AUTO_HIT: Final = event("combat.attack.auto_hit", attacker=Creature, target=Creature, attack=str)
ATTACK_DECOYED: Final = event("combat.attack.decoyed", attacker=Creature, target=Creature)
DAMAGE_DEALT: Final = event("combat.damage.dealt", target=Creature, amount=int, cause=str, roll=Roll)
DAMAGE_SOAKED: Final = event("combat.damage.soaked", target=Creature, amount=int, roll=Roll)
DAMAGE_GLANCED: Final = event("combat.damage.glanced", target=Creature, roll=Roll)
DAMAGE_ABSORBED: Final = event("combat.damage.absorbed", target=Creature, cause=str)
SAVE_PASSED: Final = event("combat.save.passed", target=Creature, category=str, roll=Roll)
SAVE_FAILED: Final = event("combat.save.failed", target=Creature, category=str, roll=Roll)
DIED: Final = event("combat.death", target=Creature, cause=str, manner=str)
HEALED: Final = event("combat.healing.applied", target=Creature, amount=int, roll=Roll)
REVIVED: Final = event("combat.revived", target=Creature)
GEAR_DESTROYED: Final = event("combat.equipment.destroyed", target=Creature, goods=Goods)
GEAR_LOST: Final = event("combat.equipment.lost", target=Creature, goods=Goods, seized=bool)
ITEM_WEAKENED: Final = event("combat.equipment.weakened", target=Creature, piece=ItemInstance)
ITEM_SAVE_ROLLED: Final = event("combat.equipment.save_rolled", secret=True, piece=ItemInstance, roll=Roll)

IMMUNE_TO_EFFECT: Final = event("effects.immune", target=Creature, against=str)
EFFECT_ROLLED: Final = event("effects.rolled", secret=True, target=Creature, roll=Roll)
LEVELS_DRAINED: Final = event("effects.drained", target=Creature, lost=int, left=int)
CONDITION_GAINED: Final = event("effects.condition.gained", target=Creature, condition=str)
CONDITION_ENDED: Final = event("effects.condition.removed", target=Creature, condition=str)

XP_AWARDED: Final = event("character.xp.awarded", character=Creature, award=int, gained=int)
LEVELLED_UP: Final = event("character.level.gained", character=Creature, level=int, hit_points=int)

ITEM_IDENTIFIED: Final = event("items.identified", character=Creature, piece=ItemInstance, item=str)
CURSE_REVEALED: Final = event("items.curse.revealed", character=Creature, piece=ItemInstance)
CURSE_LIFTED: Final = event("items.curse.lifted", character=Creature, piece=ItemInstance)
SWORD_WOKE: Final = event("items.sword.woke", character=Creature, piece=ItemInstance, alignment=str, powers=[str])
SWORD_CONTROL_CHECKED: Final = event(
    "items.sword.contended", secret=True, character=Creature, piece=ItemInstance, own=int, will=int
)

NOT_EQUIPPABLE: Final = refusal("items.equip.not_equippable", item=str)
ARMOUR_FORBIDDEN: Final = refusal("items.equip.armour_forbidden", item=str)
ARMOUR_NOT_ALLOWED: Final = refusal("items.equip.armour_not_allowed", item=str)
SHIELD_FORBIDDEN: Final = refusal("items.equip.shield_forbidden", item=str)
WEAPON_FORBIDDEN: Final = refusal("items.equip.weapon_forbidden", item=str)
WEAPON_NOT_ALLOWED: Final = refusal("items.equip.weapon_not_allowed", item=str)
TWO_HANDED_WITH_SHIELD: Final = refusal("items.equip.two_handed_with_shield", item=str)
DEVICE_NOT_ALLOWED: Final = refusal("items.equip.not_usable", item=str)
HANDS_FULL: Final = refusal("items.ring.hands_full", item=str)
CURSE_STUCK: Final = refusal("items.curse.stuck", item=str)
