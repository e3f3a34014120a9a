"""Matching creatures against a CreatureFilter."""

from tenfoot_engine.model.mechanics import OpponentModifier, Stat
from tenfoot_engine.model.verbs import CreatureFilter
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


def matches_filter(creature: Creature, criteria: CreatureFilter | None, source: Creature | None) -> bool:
    if criteria is None:
        return True
    if criteria.tagged and not creature.has_any_tag(criteria.tagged):
        return False
    if criteria.untagged and creature.has_any_tag(criteria.untagged):
        return False
    if criteria.under and not any(creature.has_condition(each) for each in criteria.under):
        return False
    if criteria.not_under and any(creature.has_condition(each) for each in criteria.not_under):
        return False
    if criteria.carrying and not (isinstance(creature, Character) and creature.pack.count(criteria.carrying)):
        return False
    if criteria.wearing and not worn_among(creature, criteria.wearing):
        return False
    if criteria.alien and source is not None and source.current_alignment() == creature.current_alignment():
        return False
    if criteria.slain and creature.alive:
        return False
    if criteria.armoured not in (None, creature.stats.armoured):
        return False
    return _within_hit_dice(creature, criteria) and not (criteria.bloodied and 2 * creature.hp >= creature.max_hp)


def worn_among(creature: Creature, item_ids: tuple[str, ...]) -> list[str]:
    """The ids by which to unequip what it wears of these kinds, magical or not."""
    if not isinstance(creature, Character):
        return []
    worn = [(item.id, item) for item in creature.equipped]
    worn += [(piece.id, piece.base_item) for piece in creature.equipped_magic_items() if piece.base_item is not None]
    return [worn_id for worn_id, item in worn if item.id in item_ids or item.like in item_ids]


def _within_hit_dice(creature: Creature, criteria: CreatureFilter) -> bool:
    if not criteria.least_hit_dice and criteria.most_hit_dice is None:
        return True
    hit_dice = creature.hit_dice()
    hd = hit_dice.count + (0.5 if hit_dice.modifier > 0 else 0.0)
    return hd >= criteria.least_hit_dice and (criteria.most_hit_dice is None or hd <= criteria.most_hit_dice)


def bonus_against(versus: tuple[OpponentModifier, ...], stat: Stat, bearer: Creature, opponent: Creature) -> int:
    """A creature's modifier against one opponent. As with spells, these do not stack."""
    return best_plus_worst(
        [each.modifiers.get(stat, 0) for each in versus if matches_filter(opponent, each.against, bearer)]
    )


def melee_blocked(attacker: Creature, target: Creature) -> bool:
    """Whether a protective effect on the target stops this creature from attacking it in melee."""
    wards = target.stats.versus
    return bool(wards) and any(each.bars and matches_filter(attacker, each.against, target) for each in wards)
