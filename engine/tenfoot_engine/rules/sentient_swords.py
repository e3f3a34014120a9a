"""What a sentient sword does to whoever holds it."""

from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import attach
from tenfoot_engine.rules.damage import wound
from tenfoot_engine.rules.inventory import Mind, Piece
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rolls import Cup
from tenfoot_engine.rules.weapons import temper


def greet(referee: Referee, wielder: Character, sword: Piece, mind: Mind) -> None:
    """Apply the sword's effects when it is equipped."""
    referee.tell(messages.SWORD_WOKE, wielder, sword, mind.alignment, list(mind.powers))
    _burn(referee, wielder, sword, mind)
    _contend(referee, wielder, sword, mind)


def swing(referee: Referee, wielder: Character, sword: Piece, mind: Mind, against_purpose: bool) -> None:
    """Apply the sword's effects for a round of battle in which it is used."""
    _burn(referee, wielder, sword, mind)
    if against_purpose or mind.alignment != wielder.current_alignment() or 2 * wielder.hp <= wielder.max_hp:
        _contend(referee, wielder, sword, mind)


def _burn(referee: Referee, wielder: Character, sword: Piece, mind: Mind) -> None:
    dice = temper(referee.book, mind).burns.get(wielder.current_alignment())
    if dice is not None:
        cause = sword.kind if sword.identified or sword.form is None else sword.form.id  # hides an unidentified sword
        wound(referee, wielder, Cup(dice).roll(referee.stream("sorcery")), cause, ())


def _contend(referee: Referee, wielder: Character, sword: Piece, mind: Mind) -> None:
    book, stream = referee.book, referee.stream("sorcery")
    rules = book.rules.magic.swords
    if not wielder.alive or wielder.under(rules.mastery):
        return
    extraordinary = [each for each in mind.powers if book.world.sword_powers[each].kind == "extraordinary"]
    will = mind.intelligence + mind.ego + len(extraordinary)
    if mind.alignment != wielder.current_alignment():
        will += stream.total(rules.alien_will)
    own = sum([wielder.figures.scores[each] for each in rules.will])
    if wielder.hp < wielder.max_hp:
        own -= stream.total(rules.wounded_will)
    if 2 * wielder.hp < wielder.max_hp:
        own -= stream.total(rules.wounded_will)
    referee.tell(messages.WILLS_CONTENDED, wielder, sword, own, will)
    if will > own:
        attach(referee, wielder, rules.mastery)
