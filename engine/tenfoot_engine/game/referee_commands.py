"""The referee's commands, which change the world directly."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.game.commands import (
    AdvanceTime,
    AwardXP,
    Command,
    GrantCoins,
    GrantItem,
    IdentifyItem,
    MakeWhole,
    PlaceParty,
    RollDice,
    SetDoorState,
    SpawnMonsters,
    SpawnNpcParty,
)
from tenfoot_engine.game.encounter.meeting import meet_spawned
from tenfoot_engine.game.events.exploring import DoorRevealed, DoorSet
from tenfoot_engine.game.events.story import DiceRolled, MadeWhole, TimeAdvanced
from tenfoot_engine.game.explore.movement import arrive
from tenfoot_engine.game.explore.treasure import receive_goods
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Doorway, DungeonMap, Square
from tenfoot_engine.game.refusals.general import (
    BadAmount,
    BadDice,
    EncounterInProgress,
    NoSuchDoor,
    NotInDungeon,
    OutOfBounds,
    UnknownItem,
    UnknownLocation,
    UnknownMonster,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.experience import award_immediate_xp
from tenfoot_engine.game.world.person_flags import record_death
from tenfoot_engine.game.world.placement import return_to_town, set_party_square
from tenfoot_engine.game.world.sight import discover_door
from tenfoot_engine.game.world.spawning import spawn_groups, spawn_npc_group
from tenfoot_engine.model.dice import MAX_DICE, MAX_NUMBER, Dice
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.rules import advancement
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.magic_items import identify
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.treasure import TreasureRoller
from tenfoot_engine.story.world import DoorChange

_MAX_DISTANCE: Final = 10_000  # feet
_MAX_ITEMS: Final = 100_000
_MAX_COINS: Final = MAX_NUMBER**2


def grant_item(state: State, command: GrantItem) -> None:
    character = state.party.member(command.character_id)
    if command.item_id not in state.book.items and command.item_id not in state.book.magic_items:
        raise RefusalError(UnknownItem(command.item_id))
    haul = TreasureRoller(state.referee, state.referee.stream("grants"), state.party.level())
    charges = None if command.charges is None else Dice.fixed(_require_in_range(command.charges, 0, _MAX_COINS))
    haul.add(command.item_id, _require_in_range(command.quantity, 1, _MAX_ITEMS), charges)
    _grant(state, character, haul.goods)


def grant_coins(state: State, command: GrantCoins) -> None:
    character = state.party.member(command.character_id)
    goods = Goods()
    for denomination, count in command.coins.items():
        if denomination not in state.book.coins:
            raise RefusalError(UnknownItem(denomination))
        goods.add_coins(denomination, _require_in_range(count, 0, _MAX_COINS))
    _grant(state, character, goods)


def _grant(state: State, character: Character, goods: Goods) -> None:
    receive_goods(state, character, goods, "grant")
    award_immediate_xp(state, state.book.value(goods))


def award_xp(state: State, command: AwardXP) -> None:
    character = state.party.member(command.character_id)
    advancement.award_xp(state.referee, character, _require_in_range(command.amount, 0, MAX_NUMBER))


def identify_item(state: State, command: IdentifyItem) -> None:
    character = state.party.member(command.character_id)
    piece = character.pack.find_piece(command.item_id)
    if piece is None or piece.magic is None:
        raise RefusalError(UnknownItem(command.item_id))
    identify(state.referee, character, piece)


def make_whole(state: State, command: MakeWhole) -> None:
    member = state.party.member(command.character_id)
    member.hp, member.death, member.alive = member.max_hp, None, True
    member.effects = [effect for effect in member.effects if effect.condition.mechanics.light]
    member.refresh_stats(state.book)
    state.referee.emit(MadeWhole(member))
    if member.person in state.adventure.people:
        record_death(state, member.person, False)


def roll_dice(state: State, command: RollDice) -> None:
    dice = PreparedDice(_parse_dice(command.expression))
    state.referee.emit(DiceRolled(dice.roll(state.referee.stream("adjudication"))))


def spawn_monsters(state: State, command: SpawnMonsters) -> None:
    """Spawned monsters carry no treasure. The referee can grant it separately."""
    if command.template_id not in state.book.monsters:
        raise RefusalError(UnknownMonster(command.template_id))
    count = _parse_count(command.count_dice) or Dice.fixed(_require_in_range(command.count_fixed, 1, MAX_DICE))
    distance = _spawn_distance(state, command.distance_feet)
    band = MonsterGroupSpec(
        (command.template_id,), count, tuple([_require_in_range(hp, 1, _MAX_COINS) for hp in command.hit_points])
    )
    meet_spawned(state, spawn_groups(state, (band,), state.referee.stream("encounter"), "spawned"), distance)


def spawn_npc_party(state: State, command: SpawnNpcParty) -> None:
    kinds = [each for each in state.book.world.npc_parties if command.party_kind in (each, each.partition("_")[0])]
    if len(kinds) != 1:
        raise RefusalError(UnknownMonster(command.party_kind))
    count, distance = _parse_count(command.count_dice), _spawn_distance(state, command.distance_feet)
    meet_spawned(state, [spawn_npc_group(state, kinds[0], count, state.referee.stream("encounter"), [])], distance)


def _spawn_distance(state: State, distance: int | None) -> int | None:
    _require_no_encounter(state)
    if state.square is None:
        raise RefusalError(NotInDungeon())
    return None if distance is None else _require_in_range(distance, 0, _MAX_DISTANCE)


def _parse_count(expression: str | None) -> Dice | None:
    dice = None if expression is None else _parse_dice(expression)
    if dice is not None and dice.highest > MAX_DICE:
        raise RefusalError(BadAmount(1, MAX_DICE))
    return dice


def _parse_dice(expression: str) -> Dice:
    try:
        return Dice.parse(expression)
    except ValueError:
        raise RefusalError(BadDice(expression)) from None


def _require_in_range(amount: int, least: int, most: int) -> int:
    if not least <= amount <= most:
        raise RefusalError(BadAmount(least, most))
    return amount


def door_commands(dungeon_map: DungeonMap, door_id: str, change: DoorChange, source: str) -> list[Command]:
    """A command for each doorway that has this id."""
    found: list[Command] = []
    for doorway in dungeon_map.doorways_by_id.get(door_id, []):
        sides = [(at, way) for at in doorway.adjacent_squares for way in at.ways if way.door == doorway.index]
        for at, way in sides[:1]:
            command = SetDoorState(at.dungeon.id, at.level.number, at.x, at.y, way.direction, source=source)
            found.append(replace(command, open=change.open, discovered=change.found, unlocked=change.unlocked))
    return found


def set_door_state(state: State, command: SetDoorState) -> None:
    square = _square_at(state, Location(command.dungeon_id, command.level_number, (command.x, command.y)))
    way = None if square is None else square.way(command.direction)
    if way is None or way.door == NO_DOOR:
        raise RefusalError(NoSuchDoor(command.direction))
    doorway, door = state.dungeon_map.doorways[way.door], state.dungeons.doors[way.door]
    if command.discovered or command.open:
        if not (door.known or command.open) and state.square is not None and _in_sight(state.square, doorway):
            state.referee.emit(DoorRevealed(doorway.door.id))
        discover_door(state, doorway)
    elif command.discovered is not None:
        door.known = not doorway.secret or door.open
    if command.wedged is not None:
        door.wedged = command.wedged
    if command.unlocked is not None:
        door.locked = not command.unlocked
    if command.open is not None:
        # A door that the referee opens stays open.
        state.dungeons.ajar = [other for other in state.dungeons.ajar if other is not doorway]
        if door.open != command.open:
            door.open = command.open
            state.referee.emit(DoorSet(doorway.door.id, door.open))
            if doorway is state.dungeon_map.doorways_by_id[doorway.door.id][0]:  # they all move together
                state.signal("opened" if door.open else "closed", doorway.door.id)


def _in_sight(here: Square, doorway: Doorway) -> bool:
    return any(
        square is here or (here.room is not None and square.room is here.room) for square in doorway.adjacent_squares
    )


def place_party(state: State, command: PlaceParty) -> None:
    _require_no_encounter(state)
    if command.location is None:
        return_to_town(state)
        return
    square = _square_at(state, command.location)
    if square is None:
        raise RefusalError(OutOfBounds(command.location.square[0], command.location.square[1]))
    if command.arrive:
        arrive(state, square, "placed")
    else:
        set_party_square(state, square, "placed")


def advance_time(state: State, command: AdvanceTime) -> None:
    rounds = state.book.to_rounds(_require_in_range(command.n, 0, MAX_NUMBER), command.unit)
    clock.advance(state, rounds)
    state.referee.emit(TimeAdvanced(rounds))


def _require_no_encounter(state: State) -> None:
    if state.encounter is not None:
        raise RefusalError(EncounterInProgress())


def _square_at(state: State, location: Location) -> Square | None:
    grid = state.dungeon_map.levels.get((location.dungeon, location.level))
    if grid is None:
        raise RefusalError(UnknownLocation(location.dungeon))
    return grid.get(location.square)
