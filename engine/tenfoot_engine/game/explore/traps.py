"""Springing traps."""

from typing import Final

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import Snare, Spot
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import Cause
from tenfoot_engine.rules.effects import resolve
from tenfoot_engine.rules.rolls import try_chance

TRAP: Final = "trap"  # used as a cause of death, and as the `via` of an arrival


def risk(state: State, trap: Snare | None, victim: Character | None = None) -> Spot | None:
    """Roll to see whether a trap springs. Return the square that it moves the party to, if any."""
    if trap is None or trap.id in state.dungeons.traps_spent or state.party.wiped():
        return None
    roll = try_chance(trap.trap.chance or state.book.rules.exploring.trap_springs, state.referee.stream("exploration"))
    state.referee.tell(messages.TRAP_CHECKED, trap, roll)
    if not roll.passed and trap.id in state.dungeons.traps_found:
        state.referee.tell(messages.TRAP_SAFE, trap)
    return spring(state, trap, victim) if roll.passed else None


def risk_unless_found(state: State, trap: Snare | None, victim: Character | None = None) -> Spot | None:
    """The party avoids a trap that it has found. Only treasure traps must be disarmed."""
    if trap is None or trap.id in state.dungeons.traps_found:
        return None
    return risk(state, trap, victim)


def spring(state: State, trap: Snare, victim: Character | None) -> Spot | None:
    referee, definition = state.referee, trap.trap
    state.dungeons.traps_spent.add(trap.id)
    referee.tell(messages.TRAP_SPRUNG, trap)
    victims = state.party.living()
    if definition.affects == "first":
        victims = [victim or victims[0]]
    for target in victims:
        resolve(referee, definition.effects, target, Cause(TRAP, referee.stream("exploration")))
    if definition.move_to is None or state.party.wiped():
        return None
    return state.atlas.find(definition.move_to)
