"""Walking, taking links, and travelling to and from town."""

from tenfoot_engine.game.commands import EnterDungeon, MoveParty, TravelToTown, TurnParty, UseStairs
from tenfoot_engine.game.events.exploring import PartyMoved, PartyTurned, Via
from tenfoot_engine.game.events.items import ItemRecharged
from tenfoot_engine.game.explore.traps import roll_for_unfound_trap
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.magic.detection import apply_ongoing_detection
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.game.refusals.exploring import CannotMove, LinkGateRefused, MoveBlocked, NoStairs, NotAtEntrance
from tenfoot_engine.game.refusals.general import UnknownLocation
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects, clock
from tenfoot_engine.game.world.gates import check_gate, pass_gate
from tenfoot_engine.game.world.groups import is_cleared, schedule_restock
from tenfoot_engine.game.world.placement import return_to_town, set_party_square
from tenfoot_engine.game.world.retainers import pay_retainers
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.game.world.terrain import enter_terrain, require_passable
from tenfoot_engine.game.world.traps import TRAP
from tenfoot_engine.game.world.tunnels import tunnel_end
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.events import RefusalError


def arrive(state: State, square: Square, via: Via, came_from: Square | None = None) -> None:
    """Move the party to a square, apply its area effects and traps, and queue an encounter with any monsters."""
    before = state.square
    set_party_square(state, square, via)
    state.came_from = came_from
    apply_ongoing_detection(state)
    if state.dungeons.zones:
        area_effects.enter_zones(state, square)
    room = square.room if before is None or before.room is not square.room else None  # if newly entered
    if square.terrain is not None and (before is None or before.terrain is not square.terrain):
        enter_terrain(state, square.terrain)
    if room is None and square.trap is None:
        return
    moved_to = roll_for_unfound_trap(state, square.trap)
    if room is not None and moved_to is None:
        moved_to = roll_for_unfound_trap(state, room.trap)
    if moved_to is not None:
        arrive(state, moved_to, TRAP)
    elif room is not None and residents_of(state, room):
        state.residents_waiting = True
    elif room is not None and room.restock is not None and is_cleared(state, room.id):
        schedule_restock(state, room)


def move(state: State, command: MoveParty) -> None:
    here, direction = state.here(), command.direction
    require_mobile(state)
    square = tunnel_end(state, here, direction) if state.dungeons.tunnels else None
    if square is None:
        square = _square_beyond(state, here, direction)
    if square.terrain is not None:
        require_passable(state, here, square)
    state.end_validation()
    state.facing = direction
    familiar = state.dungeons.walked[square.index]
    state.referee.emit(PartyMoved(square.x, square.y, direction))
    arrive(state, square, "walk", here)
    _count_step(state, familiar)


def _square_beyond(state: State, here: Square, direction: Direction) -> Square:
    way = here.way(direction)
    if way is None or (way.door != NO_DOOR and not state.dungeons.doors[way.door].open):
        seen = way is not None and state.dungeons.doors[way.door].known
        raise RefusalError(MoveBlocked(direction, "door" if seen else "wall"))
    return state.dungeon_map.squares[way.to]


def turn(state: State, command: TurnParty) -> None:
    state.end_validation()
    state.facing = command.facing
    state.referee.emit(PartyTurned(command.facing))


def use_stairs(state: State, command: UseStairs) -> None:
    here = state.here()
    link = here.link
    if link is None:
        raise RefusalError(NoStairs())
    require_mobile(state)
    key = f"link:{here.key}"
    costs = check_gate(state, link.gate, key, LinkGateRefused)
    state.end_validation()
    pass_gate(state, link.gate, key, costs)
    if link.kind == "stairs":
        _refresh_on_stairs(state)
    arrive(state, state.dungeon_map.find(link.to), link.kind)
    _count_step(state, familiar=False)


def _refresh_on_stairs(state: State) -> None:
    referee = state.referee
    for creature in state.party.living_with_allies():
        for piece in creature.pack.pieces if isinstance(creature, Character) else []:
            full = piece.enchantment.charges
            if piece.enchantment.recharges and full is not None and (piece.charges or 0) < full.highest:
                piece.charges = full.highest
                creature.refresh_stats(state.book)
                referee.emit(ItemRecharged(creature, piece))
        for mechanics in creature.stats.all_mechanics:
            if mechanics.on_stairs:
                cause = EffectSource(creature.kind, referee.stream("effects"), creature)
                apply_effects(referee, mechanics.on_stairs, creature, cause)


def enter_dungeon(state: State, command: EnterDungeon) -> None:
    entrance = state.dungeon_map.entrances.get(command.dungeon_id)
    if entrance is None:
        raise RefusalError(UnknownLocation(command.dungeon_id))
    state.end_validation()
    if state.has_retainers:
        pay_retainers(state, setting_out=True)
    state.mode = "exploring"  # set before the journey, so that members without food go hungry on the way
    clock.advance(state, entrance.dungeon.travel * state.book.rounds_in_turn)
    if state.run_story is not None:  # a party on the road counts as being where it set out from
        state.mode = "town"
        state.run_story(state)
        if state.mode != "town":
            return
    arrive(state, entrance, "entrance")


def travel_to_town(state: State, command: TravelToTown) -> None:
    here = state.here()
    if not here.entrance:
        raise RefusalError(NotAtEntrance())
    state.end_validation()
    clock.advance(state, here.dungeon.travel * state.book.rounds_in_turn)
    if state.run_story is not None:
        state.run_story(state)
    if state.mode == "exploring" and state.square is here and not state.party.wiped_out():
        return_to_town(state)


def require_mobile(state: State) -> None:
    immobile = state.party.immobile_member(state.book)
    if immobile is not None:
        raise RefusalError(CannotMove(immobile.id, "load" if immobile.stats.can_move else "condition"))


def _count_step(state: State, familiar: bool) -> None:
    """Add a step to the odometer, and spend a turn when it is full. A new square counts `familiar_pace` times."""
    if state.mode != "exploring" or state.residents_waiting:
        return
    book, party = state.book, state.party
    feet, terrain = book.square_feet if familiar else book.square_feet * book.familiar_pace, state.here().terrain
    party.odometer += feet if terrain is None else feet * state.terrain_kind(terrain).cost
    spare = party.odometer - party.speed() * book.familiar_pace
    if spare >= 0:
        spend_turn(state)
        party.odometer = spare
