"""Traps that are spent, that reset, and that spring on monsters."""

from typing import Final

from tenfoot_engine.game.events.exploring import MonstersTrapped, TrapArmedAgain, TrapSprung
from tenfoot_engine.game.maps.dungeon_map import PlacedTrap
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State, TrapReset
from tenfoot_engine.game.world.person_flags import record_death
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.rolls import roll_chance

TRAP: Final = "trap"  # used as a cause of death, and as the `via` of an arrival


def spring_on_monsters(state: State, trap: PlacedTrap, groups: list[Group]) -> None:
    """The party sees none of it. The dead leave their groups."""
    referee, definition, stream = state.referee, trap.definition, state.referee.stream("monsters")
    chance = definition.chance or state.book.rules.exploring.trap_springs
    if trap.id in state.dungeons.traps_spent or not roll_chance(chance, stream).passed:
        return
    spend_trap(state, trap)
    foes = [foe for group in groups for foe in group.foes]
    told, pending = len(referee.events), len(referee.pending_effects)
    for foe in foes[:1] if definition.affects == "first" else foes:
        apply_effects(referee, definition.effects, foe, EffectSource(TRAP, stream))
        foe.effects = []
        foe.refresh_stats(state.book)
    del referee.events[told:]
    for foe in foes:
        if foe.person and not foe.alive:
            record_death(state, foe.person, True)
    del referee.pending_effects[pending:]
    slain = [foe.kind for group in groups if not group.counted for foe in group.foes if not foe.alive]
    referee.emit(MonstersTrapped(trap, slain))
    for group in groups:
        group.foes = [foe for foe in group.foes if foe.alive]


def spring_on(state: State, trap: PlacedTrap, victims: list[Creature]) -> None:
    """In sight of the party, on whoever is there. It moves nobody, since the party is never split."""
    referee = state.referee
    spend_trap(state, trap)
    referee.emit(TrapSprung(trap))
    state.signal("sprung", trap.owner)
    for victim in victims:
        apply_effects(referee, trap.definition.effects, victim, EffectSource(TRAP, referee.stream("exploration")))
    if state.encounter is not None:
        state.encounter.needs_full_rules = True


def reset_traps(state: State) -> None:
    for task in state.schedule.take_due(TrapReset, state.referee.round):
        state.dungeons.traps_spent.discard(task.trap)
        state.referee.emit(TrapArmedAgain(task.trap))


def spend_trap(state: State, trap: PlacedTrap) -> None:
    state.dungeons.traps_spent.add(trap.id)
    if trap.definition.resets is not None:
        delay = max(1, state.referee.roll_rounds(trap.definition.resets))
        state.schedule.add(TrapReset(state.referee.round + delay, trap.id))


def disarm_for_good(state: State, owner: str) -> None:
    traps = [each.id for each in state.dungeon_map.traps_of(owner)]
    state.dungeons.traps_spent.update(traps)
    for task in state.schedule.pending(TrapReset):
        if task.trap in traps:
            state.schedule.remove(task)
