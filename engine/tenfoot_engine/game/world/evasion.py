"""Getting away in open country, where a chase lasts for days."""

from typing import Literal

from tenfoot_engine.game.events.overland import EvasionRolled, FledAllDay, TimeSpentOutdoors
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.outdoors import crossing_towards, enter_open_country
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.overland import COMPASS, OverlandTerrain
from tenfoot_engine.rules.rolls import roll_chance

ChaseResult = Literal["escaped", "caught", "pursued"]


def evades(state: State, encounter: Encounter, pursuers_speed: int) -> bool:
    ground = current_overland_terrain(state)
    feet = 0 if state.party.immobile_member(state.book) else party_pace(state).over(ground.water)
    if ground.water is not None and feet:
        percent = _chance_afloat(state, pursuers_speed - feet)
    else:
        percent = _chance_on_land(state, encounter, _fleeing_speed(state), pursuers_speed)
    roll = roll_chance(Chance(percent, 100), state.referee.stream("encounter"))
    state.referee.emit(EvasionRolled(ground.id, percent, roll))
    return roll.passed


def flee_for_a_day(state: State, encounter: Encounter, pursuers_speed: int) -> ChaseResult:
    """Afloat, pursuers who have not been shaken off close in at once."""
    overland, stream = state.overland(), state.referee.stream("encounter")
    if current_overland_terrain(state).water is not None or not _fleeing_speed(state):
        return "caught"
    state.referee.emit(FledAllDay())
    state.referee.emit(TimeSpentOutdoors(overland.turns_in_day))
    clock.advance(state, state.book.rounds_in_day)
    if (leg := crossing_towards(state, stream.roll_die(len(COMPASS)) - 1)) is not None and leg.end is not None:
        enter_open_country(state, leg.end)
    if pursuers_speed > _fleeing_speed(state) and roll_chance(overland.rules.caught, stream).passed:
        return "caught"
    return "escaped" if evades(state, encounter, pursuers_speed) else "pursued"


def current_overland_terrain(state: State) -> OverlandTerrain:
    """That of the hex which the party is partway into, if any."""
    square = state.dungeon_map.square_by_key(state.journey.towards) or state.here()
    assert square.ground is not None
    return square.ground


def _fleeing_speed(state: State) -> int:
    return 0 if state.party.immobile_member(state.book) else party_pace(state).land


def _chance_on_land(state: State, encounter: Encounter, speed: int, pursuers_speed: int) -> int:
    rules, fleeing = state.overland().rules, len(state.party.living_with_allies())
    pursuers, percent = sum([group.head_count() for group in encounter.fighting_groups()]), 0
    for row in state.book.world.tables.evasion[::-1]:
        if (row.fleeing is None or fleeing <= row.fleeing) and (row.pursuers is None or pursuers <= row.pursuers):
            percent = row.percent
    if speed >= 2 * pursuers_speed:
        percent += rules.evasion_by_speed
    elif pursuers_speed >= 2 * speed:
        percent -= rules.evasion_by_speed
    return min(100, max(rules.least_evasion, percent))


def _chance_afloat(state: State, slower_by: int) -> int:
    """The table is in feet a round."""
    gap = slower_by // state.book.rules.battle.pace_divisor
    for row in state.book.world.tables.water_evasion:
        if row.slower_by is None or gap <= row.slower_by:
            return row.percent
    return state.overland().rules.least_evasion
