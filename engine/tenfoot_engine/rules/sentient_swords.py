"""What a sentient sword does to whoever holds it."""

from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition
from tenfoot_engine.rules.damage import deal_damage
from tenfoot_engine.rules.inventory import ItemInstance, SwordPersonality
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.rule_events import SwordControlChecked, SwordWoke
from tenfoot_engine.rules.weapons import sword_alignment_rules


def on_sword_equipped(referee: Referee, wielder: Character, sword: ItemInstance, mind: SwordPersonality) -> None:
    """Apply the sword's effects when it is equipped."""
    referee.emit(SwordWoke(wielder, sword, mind.alignment, list(mind.powers)))
    _deal_alignment_damage(referee, wielder, sword, mind)
    _roll_control_check(referee, wielder, sword, mind)


def on_sword_used(
    referee: Referee, wielder: Character, sword: ItemInstance, mind: SwordPersonality, against_purpose: bool
) -> None:
    """Apply the sword's effects for a round of battle in which it is used."""
    _deal_alignment_damage(referee, wielder, sword, mind)
    if against_purpose or mind.alignment != wielder.current_alignment() or 2 * wielder.hp <= wielder.max_hp:
        _roll_control_check(referee, wielder, sword, mind)


def _deal_alignment_damage(referee: Referee, wielder: Character, sword: ItemInstance, mind: SwordPersonality) -> None:
    dice = sword_alignment_rules(referee.book, mind).burns.get(wielder.current_alignment())
    if dice is not None:
        cause = (
            sword.kind if sword.identified or sword.base_item is None else sword.base_item.id
        )  # hides an unidentified sword
        deal_damage(referee, wielder, PreparedDice(dice).roll(referee.stream("sorcery")), cause, ())


def _roll_control_check(referee: Referee, wielder: Character, sword: ItemInstance, mind: SwordPersonality) -> None:
    book, stream = referee.book, referee.stream("sorcery")
    rules = book.rules.magic.swords
    if not wielder.alive or wielder.has_condition(rules.mastery):
        return
    extraordinary = [each for each in mind.powers if book.world.sword_powers[each].kind == "extraordinary"]
    will = mind.intelligence + mind.ego + len(extraordinary)
    if mind.alignment != wielder.current_alignment():
        will += stream.roll_total(rules.alien_will)
    own = sum([wielder.stats.scores[each] for each in rules.will])
    if wielder.hp < wielder.max_hp:
        own -= stream.roll_total(rules.wounded_will)
    if 2 * wielder.hp < wielder.max_hp:
        own -= stream.roll_total(rules.wounded_will)
    referee.emit(SwordControlChecked(wielder, sword, own, will))
    if will > own:
        add_condition(referee, wielder, rules.mastery)
