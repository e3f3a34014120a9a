"""On a grid: the squares that a creature cannot cross or would rather not, and what happens when it enters one."""

from typing import Final

from tenfoot_engine.game.events.exploring import TrapChecked
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.ground import Ground
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.groups import home_of
from tenfoot_engine.game.world.terrain import entry_effects
from tenfoot_engine.game.world.traps import spring_on
from tenfoot_engine.model.dungeon import Terrain
from tenfoot_engine.model.verbs import Conditional, Damage, Drain, Inflict, Save, Slay, Verb
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import immune_to_damage
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.target_filters import matches_filter
from tenfoot_engine.story.conditions import check_condition

NO_SQUARES: Final = frozenset[Square]()


class _Alone(GameCircumstances):
    """In battle, one member's flight does not carry the others."""

    def __init__(self, state: State, creature: Creature) -> None:
        super().__init__(state)
        self._creature = creature

    def under_effect(self, condition_id: str) -> bool:
        return self._creature.has_condition(condition_id)


def impassable_squares(state: State, ground: Ground, creature: Creature | None) -> frozenset[Square]:
    """With no creature, for a monster that walks. The terrain that it stands in never holds it."""
    if not ground.terrain_squares:
        return NO_SQUARES
    here = None if creature is None else ground.cell_of(creature).square
    barred: list[Square] = []
    for terrain in state.here().level.terrain:
        if not ((here is not None and here.terrain is terrain) or _can_cross(state, terrain, creature)):
            barred += state.dungeon_map.terrain_squares[terrain.id]
    return frozenset(barred)


def _can_cross(state: State, terrain: Terrain, creature: Creature | None) -> bool:
    kind = state.terrain_kind(terrain)
    if kind.gate is None or creature is None:
        return kind.gate is None
    if "flies" in creature.stats.traits and not kind.blocks_sight:
        return True
    return state.party.includes(creature) and check_condition(kind.gate.requires, _Alone(state, creature)) is not None


def harmful_squares(state: State, ground: Ground, creature: Creature) -> list[Square]:
    """As far as it knows. The mindless know of none."""
    if not (ground.terrain_squares or ground.trap_squares or state.dungeons.zones):
        return []
    if creature.has_any_tag(state.book.rules.exploring.mindless):
        return []
    squares, here = state.dungeon_map.squares, ground.cell_of(creature).square
    found = [each for each in ground.trap_squares if _armed(state, each) and _knows_trap(state, each, creature)]
    for index, zones in state.dungeons.zones.items():
        if any(_would_harm(zone.condition.mechanics.on_enter, creature) for zone in zones):
            found.append(squares[index])
    for terrain in state.here().level.terrain:
        if _would_harm(entry_effects(state, state.terrain_kind(terrain)), creature):
            found += state.dungeon_map.terrain_squares[terrain.id]
    return [each for each in found if each is not here]


def _would_harm(effects: tuple[Verb, ...], creature: Creature) -> bool:
    for verb in effects:
        if isinstance(verb, Conditional):
            if _would_harm(verb.then if matches_filter(creature, verb.only, None) else verb.otherwise, creature):
                return True
        elif isinstance(verb, Damage):
            if not immune_to_damage(creature.stats, verb.types):
                return True
        elif isinstance(verb, (Save, Slay, Drain, Inflict)):
            return True
    return False


def enter_square(state: State, creature: Creature, before: Square | None, square: Square) -> None:
    """Its zones, its terrain and its trap act on one who steps in."""
    referee, told = state.referee, len(state.referee.events)
    if state.dungeons.zones:
        area_effects.apply_zones(state, square, [creature])
    if square.terrain is not None and (before is None or before.terrain is not square.terrain):
        kind = state.terrain_kind(square.terrain)
        apply_effects(referee, entry_effects(state, kind), creature, EffectSource(kind.id, referee.combat_stream))
    trap = square.trap
    if trap is not None and _armed(state, square) and not _knows_trap(state, square, creature):
        roll = roll_chance(trap.definition.chance or state.book.rules.exploring.trap_springs, referee.combat_stream)
        referee.emit(TrapChecked(trap, roll))
        if roll.passed:
            spring_on(state, trap, [creature])
    if len(referee.events) > told:
        state.current_encounter().needs_full_rules = True


def _armed(state: State, square: Square) -> bool:
    trap = square.trap
    return trap is not None and trap.definition.move_to is None and trap.id not in state.dungeons.traps_spent


def _knows_trap(state: State, square: Square, creature: Creature) -> bool:
    """Monsters know the traps of the room that they live in."""
    encounter = state.current_encounter()
    if (group := encounter.group_of(creature)) is None:
        return square.trap is not None and square.trap.id in state.dungeons.traps_found
    place = "" if encounter.home is None else encounter.home.id
    return square.room is not None and square.room.id == home_of(group, place)
