"""Whether a creature is among those that an effect means."""

from tenfoot_engine.model.mechanics import Stat, Versus
from tenfoot_engine.model.verbs import Victims
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


def fits(creature: Creature, victims: Victims | None, asker: Creature | None) -> bool:
    if victims is None:
        return True
    if (victims.tagged and not creature.tagged(victims.tagged)) or creature.tagged(victims.untagged):
        return False
    if victims.under and not any(creature.under(each) for each in victims.under):
        return False
    if any(creature.under(each) for each in victims.not_under):
        return False
    if victims.carrying and not (isinstance(creature, Character) and creature.pack.count(victims.carrying)):
        return False
    if victims.alien and asker is not None and asker.current_alignment() == creature.current_alignment():
        return False
    if victims.armoured not in (None, creature.figures.armoured):
        return False
    return _within_hit_dice(creature, victims) and not (victims.bloodied and 2 * creature.hp >= creature.max_hp)


def _within_hit_dice(creature: Creature, victims: Victims) -> bool:
    hit_dice = creature.hit_dice()
    might = hit_dice.count + (0.5 if hit_dice.modifier > 0 else 0.0)
    return might >= victims.least_hit_dice and (victims.most_hit_dice is None or might <= victims.most_hit_dice)


def bonus_against(versus: tuple[Versus, ...], stat: Stat, bearer: Creature, opponent: Creature) -> int:
    """What a bearer gains against one opponent. Like spells, these do not add up."""
    return best_plus_worst([each.modifiers.get(stat, 0) for each in versus if fits(opponent, each.against, bearer)])


def barred(striker: Creature, target: Creature) -> bool:
    """Whether a ward on the target keeps this creature from striking it in melee."""
    return any(each.bars and fits(striker, each.against, target) for each in target.figures.versus)
