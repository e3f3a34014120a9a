"""Springing traps."""

from typing import Final

from tenfoot_engine.game.events.exploring import MonstersTrapped, TrapArmedAgain, TrapChecked, TrapSafe, TrapSprung
from tenfoot_engine.game.state.dungeon_map import PlacedTrap, Square
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State, TrapReset
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.rolls import roll_chance

TRAP: Final = "trap"  # used as a cause of death, and as the `via` of an arrival


def roll_for_trap(state: State, trap: PlacedTrap | None, victim: Character | None = None) -> Square | None:
    """Roll to see whether a trap springs. Return the square that it moves the party to, if any."""
    if trap is None or trap.id in state.dungeons.traps_spent or state.party.wiped_out():
        return None
    roll = roll_chance(
        trap.definition.chance or state.book.rules.exploring.trap_springs, state.referee.stream("exploration")
    )
    state.referee.tell(TrapChecked(trap, roll))
    if not roll.passed and trap.id in state.dungeons.traps_found:
        state.referee.tell(TrapSafe(trap))
    return spring_trap(state, trap, victim) if roll.passed else None


def roll_for_unfound_trap(state: State, trap: PlacedTrap | None, victim: Character | None = None) -> Square | None:
    """The party avoids a trap that it has found. Only treasure traps must be disarmed."""
    if trap is None or trap.id in state.dungeons.traps_found:
        return None
    return roll_for_trap(state, trap, victim)


def spring_trap(state: State, trap: PlacedTrap, victim: Character | None) -> Square | None:
    referee, definition = state.referee, trap.definition
    _spend(state, trap)
    referee.tell(TrapSprung(trap))
    victims = state.party.living()
    if definition.affects == "first":
        victims = [victim or victims[0]]
    state.signal("sprung", trap.owner, actor=(victim or victims[0]).id)
    for target in victims:
        apply_effects(referee, definition.effects, target, EffectSource(TRAP, referee.stream("exploration")))
    if definition.move_to is None or state.party.wiped_out():
        return None
    return state.dungeon_map.find(definition.move_to)


def spring_on_monsters(state: State, trap: PlacedTrap, groups: list[Group]) -> None:
    """The party sees none of it. The dead leave their groups."""
    referee, definition, stream = state.referee, trap.definition, state.referee.stream("monsters")
    chance = definition.chance or state.book.rules.exploring.trap_springs
    if trap.id in state.dungeons.traps_spent or not roll_chance(chance, stream).passed:
        return
    _spend(state, trap)
    foes = [foe for group in groups for foe in group.foes]
    told, pending = len(referee.events), len(referee.pending_effects)
    for foe in foes[:1] if definition.affects == "first" else foes:
        apply_effects(referee, definition.effects, foe, EffectSource(TRAP, stream))
        foe.effects = []
        foe.refresh_stats(state.book)
    del referee.events[told:]
    del referee.pending_effects[pending:]
    slain = [foe.kind for group in groups if not group.counted for foe in group.foes if not foe.alive]
    referee.tell(MonstersTrapped(trap, slain))
    for group in groups:
        group.foes = [foe for foe in group.foes if foe.alive]


def reset_traps(state: State) -> None:
    for task in state.schedule.take_due(TrapReset, state.referee.round):
        state.dungeons.traps_spent.discard(task.trap)
        state.referee.tell(TrapArmedAgain(task.trap))


def _spend(state: State, trap: PlacedTrap) -> None:
    state.dungeons.traps_spent.add(trap.id)
    if trap.definition.resets is not None:
        delay = max(1, state.referee.roll_rounds(trap.definition.resets))
        state.schedule.add(TrapReset(state.referee.round + delay, trap.id))
