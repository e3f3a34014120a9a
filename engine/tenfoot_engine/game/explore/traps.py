"""Springing traps."""

from typing import Final

from tenfoot_engine.game import messages
from tenfoot_engine.game.state.dungeon_map import Snare, Spot
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import Cause
from tenfoot_engine.rules.effects import resolve
from tenfoot_engine.rules.rolls import try_chance

TRAP: Final = "trap"  # as a cause of death, and as a way to arrive


def risk(state: State, snare: Snare | None, victim: Character | None = None) -> Spot | None:
    """Do what might spring a trap. Gives the place that it throws the party to, if any."""
    if snare is None or snare.id in state.dungeons.traps_spent or state.party.wiped():
        return None
    roll = try_chance(snare.trap.chance or state.book.rules.exploring.trap_springs, state.referee.stream("exploration"))
    state.referee.tell(messages.TRAP_CHECKED, snare, roll)
    if not roll.passed and snare.id in state.dungeons.traps_found:
        state.referee.tell(messages.TRAP_SAFE, snare)
    return spring(state, snare, victim) if roll.passed else None


def risk_unless_found(state: State, snare: Snare | None, victim: Character | None = None) -> Spot | None:
    """The party steps round a trap that it knows of. Only one on treasure must be disarmed."""
    if snare is None or snare.id in state.dungeons.traps_found:
        return None
    return risk(state, snare, victim)


def spring(state: State, snare: Snare, victim: Character | None) -> Spot | None:
    referee, trap = state.referee, snare.trap
    state.dungeons.traps_spent.add(snare.id)
    referee.tell(messages.TRAP_SPRUNG, snare)
    victims = state.party.living()
    if trap.affects == "first":
        victims = [victim or victims[0]]
    for target in victims:
        resolve(referee, trap.effects, target, Cause(TRAP, referee.stream("exploration")))
    if trap.move_to is None or state.party.wiped():
        return None
    return state.atlas.find(trap.move_to)
