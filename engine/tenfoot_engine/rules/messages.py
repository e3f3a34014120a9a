"""What the rules report, and why they refuse."""

from typing import Final

from tenfoot_engine.rules.events import Message
from tenfoot_engine.rules.rolls import Roll

ATTACK_HIT: Final = Message("combat.attack.hit", attacker=str, target=str, attack=str, roll=Roll)
ATTACK_MISSED: Final = Message("combat.attack.missed", attacker=str, target=str, attack=str, roll=Roll)
ATTACK_UNOPPOSED: Final = Message("combat.attack.auto_hit", attacker=str, target=str, attack=str)
DAMAGE_DEALT: Final = Message("combat.damage.dealt", target=str, amount=int, cause=str, roll=Roll)
DAMAGE_ABSORBED: Final = Message("combat.damage.absorbed", target=str, cause=str)
SAVE_PASSED: Final = Message("combat.save.passed", target=str, category=str, roll=Roll)
SAVE_FAILED: Final = Message("combat.save.failed", target=str, category=str, roll=Roll)
DIED: Final = Message("combat.death", target=str, cause=str)
HEALED: Final = Message("combat.healing.applied", target=str, amount=int, roll=Roll)

SHRUGGED_OFF: Final = Message("effects.immune", target=str, against=str)
CONDITION_GAINED: Final = Message("effects.condition.gained", target=str, condition=str)
CONDITION_ENDED: Final = Message("effects.condition.removed", target=str, condition=str)

XP_AWARDED: Final = Message("character.xp.awarded", character=str, award=int, gained=int)
LEVELLED_UP: Final = Message("character.level.gained", character=str, level=int, hit_points=int)

NOT_EQUIPPABLE: Final = Message("items.equip.not_equippable", item=str)
ARMOUR_FORBIDDEN: Final = Message("items.equip.armour_forbidden", item=str)
ARMOUR_NOT_ALLOWED: Final = Message("items.equip.armour_not_allowed", item=str)
SHIELD_FORBIDDEN: Final = Message("items.equip.shield_forbidden", item=str)
WEAPON_NOT_ALLOWED: Final = Message("items.equip.weapon_not_allowed", item=str)
TWO_HANDED_WITH_SHIELD: Final = Message("items.equip.two_handed_with_shield", item=str)
