"""The exploring turn: fatigue, wandering monsters and rest."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.commands import Rest
from tenfoot_engine.game.encounter.start import caught_while_cornered, start_encounter, visitor_terms
from tenfoot_engine.game.events.exploring import Rested, RestInterrupted, WanderingChecked, WanderingSign
from tenfoot_engine.game.events.overland import EncounterChecked, TimeSpentOutdoors
from tenfoot_engine.game.state.dungeon_map import Square
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.area_effects import is_sheltered
from tenfoot_engine.game.world.groups import draw_groups
from tenfoot_engine.game.world.outdoors import end_travel_fatigue, spend_outdoors
from tenfoot_engine.game.world.perception import notice_party
from tenfoot_engine.game.world.provisions import is_deprived
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.game.world.spawning import spawn_groups, spawn_npc_group
from tenfoot_engine.model.dungeon import RoomMonsters
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.conditions import add_condition, remove_condition
from tenfoot_engine.rules.damage import restore_hp
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rolls import PreparedDice, roll_chance

# Wandering monsters are moving towards the party, so it never surprises them.
_APPROACHING: Final = RoomMonsters(bands=(), aware=True)
_IN_THE_OPEN: Final = RoomMonsters(bands=())


def spend_turn(state: State) -> None:
    """Finish the turn that an action took, unless it was interrupted."""
    if state.mode != "exploring" or state.residents_waiting or state.party.wiped_out():
        return
    party, rules = state.party, state.book.rules.exploring
    clock.advance(state, clock.rounds_left_in_turn(state))
    party.odometer = 0
    party.turns_unrested += 1
    rest_every = state.book.rules.deprivation.rest_every if is_deprived(state) else rules.rest_every
    if party.turns_unrested >= rest_every:
        for member in party.living():
            add_condition(state.referee, member, rules.fatigue)
    _end_turn(state, 0)


def _end_turn(state: State, wandering_bonus: int) -> None:
    terrain = state.here().terrain
    if terrain is not None:
        state.signal("stayed_in", state.terrain_kind(terrain).id)
    if state.adventure.listening:
        notice_party(state)
    if not state.residents_waiting:
        _check_wandering(state, wandering_bonus)


def _check_wandering(state: State, bonus: int) -> None:
    referee, wandering = state.referee, state.here().level.wandering
    if state.party.wiped_out() or (state.cornered and caught_while_cornered(state)) or wandering is None:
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
    referee.tell(WanderingChecked(roll))
    if roll.passed and not is_sheltered(state):
        meet_wanderers(state, stream.pick_row(wandering.rows), stream)


def meet_wanderers(state: State, row: TableRow, stream: DiceStream) -> None:
    if row.text:
        state.referee.tell(WanderingSign(row.text))
    terms = _IN_THE_OPEN if state.here().outdoors else _APPROACHING
    terms = replace(terms, faction=row.faction) if row.faction else terms
    if row.home:
        if groups := draw_groups(state, row, stream):
            terms = visitor_terms(state, groups)
            start_encounter(state, groups, replace(terms, faction=terms.faction or row.faction), wandering=True)
    elif row.bands:
        start_encounter(state, spawn_groups(state, row.bands, stream, "wandering"), terms, wandering=True)
    elif row.adventurers:
        start_encounter(state, [spawn_npc_group(state, row.adventurers, None, stream, [])], terms, wandering=True)


def check_country(state: State, square: Square) -> TableRow | None:
    """The daily check for wandering monsters out of doors. Returns what is to be met."""
    wandering = square.wandering if square.room is None or square.ground is None else square.ground.wandering
    if wandering is None or square.ground is None:
        return None
    stream = state.referee.stream("wandering")
    roll = roll_chance(wandering.chance, stream)
    state.referee.tell(EncounterChecked(square.ground.id, roll))
    return stream.pick_row(wandering.rows) if roll.passed else None


def end_day_in_camp(state: State) -> None:
    """Wandering monsters come at the end of a day that is spent in one place, so that the day is not wasted."""
    if state.mode != "exploring" or state.party.wiped_out() or (state.cornered and caught_while_cornered(state)):
        return
    if not has_service(state, "inn") and (row := check_country(state, state.here())) is not None:
        meet_wanderers(state, row, state.referee.stream("wandering"))


def rest(state: State, command: Rest) -> None:
    referee, rules = state.referee, state.book.rules
    if command.kind == "turn":
        turns = 1
    elif command.kind == "night":
        turns = rules.time.turns_in_night
    else:
        turns = rules.time.turns_in_day
    state.end_validation()
    state.party.odometer = 0
    camp = state.square
    camping = camp is not None and camp.outdoors and command.kind != "turn" and not state.cornered
    if camp is None or camping:
        if camping and not has_service(state, "inn"):
            referee.tell(TimeSpentOutdoors(turns))
        _rest_for(state, turns)
    else:
        for _ in range(turns):
            _rest_for(state, 1)
            _end_turn(state, rules.exploring.wandering_at_rest)
            if command.kind != "turn" and state.run_story is not None:
                state.run_story(state)
            disturbed = state.mode != "exploring" or state.square is not camp
            if (disturbed and command.kind != "turn") or state.party.wiped_out():
                referee.tell(RestInterrupted(command.kind))
                return
    referee.tell(Rested(command.kind))
    if command.kind != "turn":
        for member in state.party.members:
            member.slept = True
    if command.kind == "day":
        _heal_naturally(state)
        if state.adventure.overland is not None:
            end_travel_fatigue(state)
    if camping and spend_outdoors(state, 0):
        end_day_in_camp(state)


def _heal_naturally(state: State) -> None:
    referee, dice = state.referee, PreparedDice(state.book.rules.exploring.natural_healing)
    day = referee.round // state.book.rounds_in_day
    for member in state.party.living():
        every = max([each.mends_every for each in member.stats.all_mechanics])
        if member.hp < member.max_hp and day % every == 0:
            roll = dice.roll(referee.stream("effects"))
            restore_hp(referee, member, roll, roll.total)


def _rest_for(state: State, turns: int) -> None:
    party, rules = state.party, state.book.rules
    clock.advance(state, clock.rounds_left_in_turn(state) + (turns - 1) * state.book.rounds_in_turn)
    party.turns_unrested = 0
    party.turns_rested += turns
    for member in party.members:
        if member.effects:
            remove_condition(state.referee, member, rules.exploring.fatigue)
            if party.turns_rested >= rules.encounters.exhaustion_rest:
                remove_condition(state.referee, member, rules.encounters.exhaustion)
