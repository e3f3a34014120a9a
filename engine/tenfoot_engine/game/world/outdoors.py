"""What passing time and moving do to a party that is out of doors."""

from tenfoot_engine.game.events.overland import HexEntered, TimeSpentOutdoors
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.overland_map import Leg
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.game.world.placement import set_party_square
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.rules.conditions import remove_condition


def spend_outdoors(state: State, turns: int) -> bool:
    """Returns whether the party is still where it was, and free to go on."""
    square, mode, referee = state.square, state.mode, state.referee
    if turns:
        referee.emit(TimeSpentOutdoors(turns))
        clock.advance(state, turns * state.book.rounds_in_turn)
    if state.run_story is not None:
        state.run_story(state)
    return state.square is square and state.mode == mode and not state.party.wiped_out()


def enter_open_country(state: State, square: Square) -> None:
    """Put the party on a route or in a hex. An encounter goes with it."""
    mode, overland = state.mode, state.overland()
    set_party_square(state, square, "walk")
    state.mode = "exploring" if mode == "town" else mode
    if square.route:
        state.signal("entered", square.route)
    elif square.ground is not None:
        state.referee.emit(HexEntered(square.name, overland.hex_at[square.index].name or square.ground.name))
        state.dungeons.see([leg.to for leg in overland.legs[square.index] if leg.kind == "cross"])


def crossing_towards(state: State, direction: int) -> Leg | None:
    """Into the next hex, if there is one and the party could cross it."""
    overland = state.overland()
    for leg in overland.legs[state.here().index]:
        if leg.kind == "cross" and leg.direction == direction and overland.turns(leg, party_pace(state)) is not None:
            return leg
    return None


def is_known_place(state: State, place: str) -> bool:
    return place not in state.overland().definition.hidden or builtin_flag("found", place) in state.story.flags


def end_travel_fatigue(state: State) -> None:
    """After a full day of rest."""
    state.journey.turns_unrested, state.journey.day_left, state.journey.force_marched = 0, 0, False
    for member in state.party.members:
        remove_condition(state.referee, member, state.overland().rules.fatigue)
