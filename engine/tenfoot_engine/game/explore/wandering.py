"""Wandering monsters, underground and out of doors."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.encounter.meeting import attack_if_cornered, encounter_setup_away
from tenfoot_engine.game.encounter.start import start_encounter
from tenfoot_engine.game.events.exploring import WanderingChecked, WanderingSign
from tenfoot_engine.game.events.overland import EncounterChecked
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.area_effects import is_sheltered
from tenfoot_engine.game.world.groups import draw_groups
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.game.world.spawning import spawn_groups, spawn_npc_group
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rolls import roll_chance

# Wandering monsters are moving towards the party, so it never surprises them.
_APPROACHING: Final = RoomMonsters(bands=(), aware=True)
_IN_THE_OPEN: Final = RoomMonsters(bands=())


def check_wandering(state: State, bonus: int) -> None:
    referee, wandering = state.referee, state.here().level.wandering
    if state.party.wiped_out() or (state.cornered and attack_if_cornered(state)) or wandering is None:
        return
    state.turns_unchecked += 1
    if state.turns_unchecked < wandering.every:
        return
    if state.noisy:
        bonus += state.book.rules.exploring.wandering_noise
    if state.party.has_trait("daylight"):
        bonus += state.book.rules.exploring.wandering_in_daylight
    state.turns_unchecked, state.noisy = 0, False
    # The bonuses assume the standard die, so scale them to this level's die.
    bonus = round(bonus * wandering.chance.sides / state.book.rules.exploring.wandering_chance.sides)
    if wandering.chance.needed + bonus <= 0:
        return
    stream = referee.stream("wandering")
    roll = roll_chance(wandering.chance, stream, bonus)
    referee.emit(WanderingChecked(roll))
    if roll.passed and not is_sheltered(state):
        meet_wanderers(state, stream.pick_row(wandering.rows), stream)


def meet_wanderers(state: State, row: TableRow, stream: DiceStream) -> None:
    if row.text:
        state.referee.emit(WanderingSign(row.text))
    setup = _IN_THE_OPEN if state.here().outdoors else _APPROACHING
    setup = replace(setup, faction=row.faction) if row.faction else setup
    if row.home:
        if groups := draw_groups(state, row, stream):
            setup = encounter_setup_away(state, groups)
            start_encounter(state, groups, replace(setup, faction=setup.faction or row.faction), wandering=True)
    elif row.bands:
        start_encounter(state, spawn_groups(state, row.bands, stream, "wandering"), setup, wandering=True)
    elif row.adventurers:
        start_encounter(state, [spawn_npc_group(state, row.adventurers, None, stream, [])], setup, wandering=True)


def roll_wilderness_encounter(state: State, square: Square) -> TableRow | None:
    """The daily check for wandering monsters out of doors. Returns what is to be met."""
    wandering = square.wandering if square.room is None or square.ground is None else square.ground.wandering
    if wandering is None or square.ground is None:
        return None
    stream = state.referee.stream("wandering")
    roll = roll_chance(wandering.chance, stream)
    state.referee.emit(EncounterChecked(square.ground.id, roll))
    return stream.pick_row(wandering.rows) if roll.passed else None


def end_day_in_camp(state: State) -> None:
    """Wandering monsters come at the end of a day that is spent in one place, so that the day is not wasted."""
    if state.mode != "exploring" or state.party.wiped_out() or (state.cornered and attack_if_cornered(state)):
        return
    if not has_service(state, "inn") and (row := roll_wilderness_encounter(state, state.here())) is not None:
        meet_wanderers(state, row, state.referee.stream("wandering"))
