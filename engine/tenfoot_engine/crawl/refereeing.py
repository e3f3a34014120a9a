"""The referee's commands, which change the world directly."""

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.dungeon import Residents
from tenfoot_engine.content.geometry import Location
from tenfoot_engine.content.monsters import Band
from tenfoot_engine.crawl import clock, messages, refusals
from tenfoot_engine.crawl.atlas import NO_DOOR, Spot
from tenfoot_engine.crawl.commands import (
    AdvanceTime,
    AwardXP,
    GrantCoins,
    GrantItem,
    PlaceParty,
    SetDoorState,
    SpawnMonsters,
    SpawnNpcParty,
)
from tenfoot_engine.crawl.encounters import meet
from tenfoot_engine.crawl.looting import receive
from tenfoot_engine.crawl.moving import arrive
from tenfoot_engine.crawl.places import come_home, relocate
from tenfoot_engine.crawl.spawning import field
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules import advancement
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.treasure import add_items


def grant_item(state: State, command: GrantItem) -> None:
    character = state.party.member(command.character_id)
    if command.item_id not in state.book.items and command.item_id not in state.book.magic_items:
        raise RefusalError(refusals.UNKNOWN_ITEM, command.item_id)
    goods = Goods()
    add_items(state.referee, goods, command.item_id, command.quantity)
    receive(state, character, goods, "grant")


def grant_coins(state: State, command: GrantCoins) -> None:
    character = state.party.member(command.character_id)
    goods = Goods()
    for denomination, count in command.coins.items():
        if denomination not in state.book.coins:
            raise RefusalError(refusals.UNKNOWN_ITEM, denomination)
        goods.add_coins(denomination, count)
    receive(state, character, goods, "grant")


def award_xp(state: State, command: AwardXP) -> None:
    advancement.award_xp(state.referee, state.party.member(command.character_id), max(0, command.amount))


def spawn_monsters(state: State, command: SpawnMonsters) -> None:
    if command.template_id not in state.book.monsters:
        raise RefusalError(refusals.UNKNOWN_MONSTER, command.template_id)
    _require_no_encounter(state)
    if state.spot is None:
        raise RefusalError(refusals.NOT_IN_DUNGEON)
    band = Band((command.template_id,), command.count_dice or Dice.fixed(command.count_fixed))
    terms = Residents((band,), distance=command.distance_feet)
    meet(state, field(state, terms.bands, state.referee.stream("encounter")), terms)


def spawn_npc_party(state: State, command: SpawnNpcParty) -> None:
    """Adventurers pass by, as they do on a wandering table."""
    if command.party_id not in state.book.world.npc_parties:
        raise RefusalError(refusals.UNKNOWN_MONSTER, command.party_id)
    _require_no_encounter(state)
    if state.spot is None:
        raise RefusalError(refusals.NOT_IN_DUNGEON)
    state.referee.tell(messages.ADVENTURERS_PASSED, command.party_id)


def set_door_state(state: State, command: SetDoorState) -> None:
    spot = _spot(state, Location(command.dungeon_id, command.level_number, (command.x, command.y)))
    way = None if spot is None else spot.way(command.direction)
    if way is None or way.door == NO_DOOR:
        raise RefusalError(refusals.NO_SUCH_DOOR, command.direction)
    doorway, door = state.atlas.doorways[way.door], state.dungeons.doors[way.door]
    if command.discovered is not None:
        door.known = command.discovered or not doorway.secret or door.open
    if command.unlocked is not None:
        door.locked = not command.unlocked
    if command.open is not None:
        # A door that the referee opens stays open, and so is in plain sight.
        state.dungeons.ajar = [other for other in state.dungeons.ajar if other is not doorway]
        door.known = door.known or command.open
        if door.open != command.open:
            door.open = command.open
            state.referee.tell(messages.DOOR_SET, doorway.door.id, door.open)


def place_party(state: State, command: PlaceParty) -> None:
    _require_no_encounter(state)
    if command.location is None:
        come_home(state)
        return
    spot = _spot(state, command.location)
    if spot is None:
        raise RefusalError(refusals.OUT_OF_BOUNDS, command.location.square[0], command.location.square[1])
    if command.arrive:
        arrive(state, spot, "placed")
    else:
        relocate(state, spot, "placed")


def advance_time(state: State, command: AdvanceTime) -> None:
    rounds = state.book.rounds(max(0, command.n), command.unit)
    clock.advance(state, rounds)
    state.referee.tell(messages.TIME_ADVANCED, rounds)


def _require_no_encounter(state: State) -> None:
    if state.encounter is not None:
        raise RefusalError(refusals.ENCOUNTER_IN_PROGRESS)


def _spot(state: State, location: Location) -> Spot | None:
    grid = state.atlas.levels.get((location.dungeon, location.level))
    if grid is None:
        raise RefusalError(refusals.UNKNOWN_LOCATION, location.dungeon)
    return grid.get(location.square)
