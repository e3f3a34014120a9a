"""Springing traps."""

from tenfoot_engine.game.events.exploring import TrapChecked, TrapSafe, TrapSprung
from tenfoot_engine.game.maps.dungeon_map import PlacedTrap, Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.traps import TRAP, spend_trap
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.rolls import roll_chance


def roll_for_trap(state: State, trap: PlacedTrap | None, victim: Character | None = None) -> Square | None:
    """Roll to see whether a trap springs. Return the square that it moves the party to, if any."""
    if trap is None or trap.id in state.dungeons.traps_spent or state.party.wiped_out():
        return None
    roll = roll_chance(
        trap.definition.chance or state.book.rules.exploring.trap_springs, state.referee.stream("exploration")
    )
    state.referee.emit(TrapChecked(trap, roll))
    if not roll.passed and trap.id in state.dungeons.traps_found:
        state.referee.emit(TrapSafe(trap))
    return spring_trap(state, trap, victim) if roll.passed else None


def roll_for_unfound_trap(state: State, trap: PlacedTrap | None, victim: Character | None = None) -> Square | None:
    """The party avoids a trap that it has found. Only treasure traps must be disarmed."""
    if trap is None or trap.id in state.dungeons.traps_found:
        return None
    return roll_for_trap(state, trap, victim)


def spring_trap(state: State, trap: PlacedTrap, victim: Character | None) -> Square | None:
    referee, definition = state.referee, trap.definition
    spend_trap(state, trap)
    referee.emit(TrapSprung(trap))
    victims: list[Creature] = [*state.party.living(), *state.party.followers()]
    if definition.affects == "first":
        victims = [victim or victims[0]]
    state.signal("sprung", trap.owner, actor=(victim or victims[0]).id)
    for target in victims:
        apply_effects(referee, definition.effects, target, EffectSource(TRAP, referee.stream("exploration")))
    if definition.move_to is None or state.party.wiped_out():
        return None
    return state.dungeon_map.find(definition.move_to)
