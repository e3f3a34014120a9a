"""Skill checks."""

from collections.abc import Callable

from tenfoot_engine.game.events.exploring import DetectionRolled
from tenfoot_engine.game.refusals.exploring import AlreadyTried
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Refusal, RefusalError
from tenfoot_engine.rules.rolls import roll_chance


def require_skill(character: Character, skill: str, refusal: Callable[[str], Refusal]) -> None:
    if skill not in character.stats.skills:
        raise RefusalError(refusal(character.id))


def use_only_attempt(
    state: State, character: Character, what: str, where: str, refusal: Callable[[str], Refusal] | None = None
) -> None:
    """Use up a character's only attempt. This ends validation and changes state, so it must be the last check."""
    attempt = (character.id, what, where)
    if attempt in state.dungeons.attempts:
        raise RefusalError((refusal or AlreadyTried)(character.id))
    state.end_validation()
    state.dungeons.attempts.add(attempt)


def try_skill(state: State, character: Character, skill: str) -> bool:
    chance = character.stats.skills.get(skill)
    if chance is None:
        return False
    roll = roll_chance(chance, state.referee.stream("exploration"))
    state.referee.emit(DetectionRolled(character, skill, roll))
    return roll.passed
