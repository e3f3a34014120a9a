"""The journey, day by day: getting lost, wandering monsters, food on the way, and arrival."""

from tenfoot_engine.game.commands.player import EnterDungeon, Travel, TravelToTown
from tenfoot_engine.game.events.overland import CourseChecked, MarchHalted, PartyLost, RouteEntered
from tenfoot_engine.game.explore import movement
from tenfoot_engine.game.explore.wandering import meet_wanderers, roll_wilderness_encounter
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.overland_map import Leg, Pace
from tenfoot_engine.game.overland.country_days import gather_food
from tenfoot_engine.game.overland.wayfinding import plan_journey, turns_left
from tenfoot_engine.game.refusals.general import NoLivingMembers
from tenfoot_engine.game.refusals.overland import MustRest, NotOutdoors, RouteGateRefused
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.experience import award_trip_xp
from tenfoot_engine.game.world.gates import check_gate, pass_gate
from tenfoot_engine.game.world.outdoors import crossing_towards, enter_open_country, spend_outdoors
from tenfoot_engine.game.world.pace import party_pace
from tenfoot_engine.game.world.placement import return_to_town
from tenfoot_engine.game.world.provisions import end_deprivation
from tenfoot_engine.game.world.retainers import pay_retainers
from tenfoot_engine.game.world.settlements import has_service
from tenfoot_engine.model.overland import COMPASS
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.conditions import add_condition, remove_condition
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import roll_chance


def enter_dungeon(state: State, command: EnterDungeon) -> None:
    if state.adventure.overland is None:
        movement.enter_dungeon(state, command)
    else:
        travel(state, Travel(command.dungeon_id))


def travel_to_town(state: State, command: TravelToTown) -> None:
    if state.adventure.overland is None:
        movement.travel_to_town(state, command)
    else:
        travel(state, Travel(TOWN))


def travel(state: State, command: Travel) -> None:
    if state.adventure.overland is None:
        raise RefusalError(NotOutdoors())
    if not state.party.living():
        raise RefusalError(NoLivingMembers())
    movement.require_mobile(state)
    legs, journey = plan_journey(state, command.destination, command.route_id), state.journey
    first = legs[0]
    new_day = first.kind == "set_out" or not journey.day_left
    if journey.force_marched and new_day and any(leg.through is not None for leg in legs):
        raise RefusalError(MustRest())
    costs = check_gate(state, first.gate, first.gate_key(), RouteGateRefused)
    state.end_validation()
    pass_gate(state, first.gate, first.gate_key(), costs)
    _leave_place(state)
    for leg in legs:
        if not _take_leg(state, leg, command.forced_march) or leg.to in state.overland().place_at:
            return


def _leave_place(state: State) -> None:
    party = state.party
    if state.square is None and state.has_retainers:
        pay_retainers(state, setting_out=True)
    if has_service(state, "inn"):  # so that money spent at the inn is not deducted from the next trip's treasure XP
        party.value_at_departure = min(party.value_at_departure, party.carried_value(state.book))
    party.odometer = 0


def _take_leg(state: State, leg: Leg, forced: bool) -> bool:
    """Returns whether the party has come to its end, and is free to go on."""
    if leg.kind == "turn_back" and not spend_outdoors(state, state.journey.covered):
        return False
    if leg.through is not None and not _cross(state, leg, leg.through, forced):
        return False
    if leg.end is None:
        return_to_town(state)
    elif leg.to in state.overland().place_at:
        _arrive(state, leg.end)
    else:
        if leg.route is not None:
            state.journey.day_left = 0  # each route has its own check, however short it is
            state.referee.emit(RouteEntered(leg.route.id, leg.leads_to))
        enter_open_country(state, leg.end)
        return spend_outdoors(state, 0)
    return True


def _arrive(state: State, square: Square) -> None:
    movement.arrive(state, square, "entrance")
    if has_service(state, "inn") and not state.party.wiped_out():
        state.journey.day_left = 0
        for member in state.party.living():
            end_deprivation(state, member)
        award_trip_xp(state)


def _cross(state: State, leg: Leg, through: Square, forced: bool) -> bool:
    journey, overland = state.journey, state.overland()
    forced = forced and leg.miles > 0
    while True:
        pace = _pace(state, forced)
        whole, left = overland.turns(leg, pace), turns_left(state, leg, pace)
        if whole is None or left is None:  # it has lost its boat
            return False
        if not left:
            return True
        journey.towards, journey.length, journey.covered = through.key, whole, whole - left
        state.referee.scene = through.scene
        lost, met = False, None
        if not journey.day_left:
            if journey.force_marched:
                state.referee.emit(MarchHalted())
                return False
            lost, met = _begin_day(state, leg, through), roll_wilderness_encounter(state, through)
        journey.force_marched = journey.force_marched or forced
        if lost:
            free = _stray(state, leg, pace)
        else:
            stretch = min(left, journey.day_left) // (1 if met is None else 2)
            journey.covered += stretch
            free = _march(state, stretch)
        if free and met is not None:
            meet_wanderers(state, met, state.referee.stream("wandering"))
        if lost or not free or state.mode != "exploring":
            return False


def _pace(state: State, forced: bool) -> Pace:
    pace = party_pace(state)
    if forced:
        pace.land += pace.land * state.overland().rules.forced_march_faster // 100
    return pace


def _begin_day(state: State, leg: Leg, through: Square) -> bool:
    """Returns whether the party loses its way."""
    overland, journey, referee = state.overland(), state.journey, state.referee
    journey.day_left = overland.turns_in_day
    if journey.turns_unrested >= overland.rules.days_between_rests * overland.turns_in_day:
        for member in state.party.living():
            if overland.rules.fatigue not in member.stats.immune:
                add_condition(referee, member, overland.rules.fatigue)
    ground, chance = through.ground, leg.lost_chance()
    if ground is not None and ground.water is None and journey.length >= (0 if leg.route is None else journey.day_left):
        gather_food(state)
    if ground is None or chance is None:
        return False
    roll = roll_chance(chance, referee.stream("course"))
    referee.emit(CourseChecked(ground.id, roll))
    return roll.passed


def _stray(state: State, meant: Leg, pace: Pace) -> bool:
    """The day's march goes one side of a hex to the left or the right, as far as it can."""
    journey = state.journey
    direction = (meant.direction + state.referee.stream("course").pick([-1, 1])) % len(COMPASS)
    state.referee.emit(PartyLost())
    while (leg := crossing_towards(state, direction)) is not None and leg.end is not None:
        turns = state.overland().turns(leg, pace) or 0
        if turns > journey.day_left:
            break
        if not _march(state, turns):
            return False
        enter_open_country(state, leg.end)
    return _march(state, journey.day_left)


def _march(state: State, turns: int) -> bool:
    """A day's march includes its halts, and its night in camp."""
    journey, party = state.journey, state.party
    journey.day_left -= turns
    journey.turns_unrested += turns
    if turns >= state.book.rest_every:
        party.turns_unrested = 0
        for member in party.members:
            member.slept = member.slept or not journey.day_left
            if member.effects:
                remove_condition(state.referee, member, state.book.rules.exploring.fatigue)
    return spend_outdoors(state, turns)
