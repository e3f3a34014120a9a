"""The referee commands that each authored consequence comes to."""

from typing import assert_never

from tenfoot_engine.game import commands
from tenfoot_engine.game.commands import Command
from tenfoot_engine.game.state.dungeon_map import Doorway, location_of
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.story import (
    TOWN,
    AwardXp,
    ChangeDoor,
    Consequence,
    DoorAction,
    GiveCoins,
    GiveItem,
    Journal,
    MoveTo,
    PassTime,
    Recipient,
    SetFlag,
    SpawnMonsters,
    SpawnNpcParty,
)
from tenfoot_engine.rules.characters import Character


def commands_for(state: State, consequence: Consequence, source: str) -> list[Command]:
    living, dice = state.party.living(), state.referee.stream("story")
    if isinstance(consequence, SetFlag):
        return [commands.SetFlag(consequence.set, consequence.to, source=source)]
    if isinstance(consequence, Journal):
        return [commands.AddJournalEntry(consequence.journal, source=source)]
    if isinstance(consequence, GiveItem):
        takers = sorted(living, key=lambda member: member.load)[:1] if consequence.who == "party" else living
        shares = _shares(takers, dice.roll_total(consequence.count), consequence.who)
        charges = None if consequence.charges is None else max(0, dice.roll_total(consequence.charges))
        return [commands.GrantItem(taker, consequence.give, share, charges, source=source) for taker, share in shares]
    if isinstance(consequence, GiveCoins):
        shares = _shares(living, dice.roll_total(consequence.count), consequence.who)
        return [commands.GrantCoins(taker, {consequence.pay: share}, source=source) for taker, share in shares]
    if isinstance(consequence, AwardXp):
        shares = _shares(living, consequence.xp, consequence.who)
        return [commands.AwardXP(taker, xp, source=source) for taker, xp in shares]
    if isinstance(consequence, SpawnMonsters):
        band, feet = consequence.spawn, consequence.distance
        kind = dice.pick(list(band.monsters))
        return [commands.SpawnMonsters(kind, str(band.count), distance_feet=feet, hit_points=band.hp, source=source)]
    if isinstance(consequence, SpawnNpcParty):
        count = None if consequence.count is None else str(consequence.count)
        return [commands.SpawnNpcParty(consequence.muster, count, consequence.distance, source=source)]
    if isinstance(consequence, ChangeDoor):
        doorways = [doorway for doorway in state.dungeon_map.doorways if doorway.door.id == consequence.door]
        return [_work_door(doorway, consequence.action, source) for doorway in doorways if doorway.door.edges]
    if isinstance(consequence, MoveTo):
        to = None if consequence.move_to == TOWN else location_of(state.dungeon_map.find(consequence.move_to))
        return [commands.PlaceParty(to, arrive=True, source=source)] if living else []
    if isinstance(consequence, PassTime):
        delay = consequence.delay
        return [commands.AdvanceTime(max(0, dice.roll_total(delay.amount)), delay.unit, source=source)]
    assert_never(consequence)


def _shares(members: list[Character], amount: int, who: Recipient) -> list[tuple[str, int]]:
    if who == "party":
        # Counting up from each member's place hands out the odd ones too.
        shares = [(members[place].id, (amount + place) // len(members)) for place in range(len(members))]
    else:
        shares = [(member.id, amount) for member in (members if who == "each" else members[:1])]
    return [share for share in shares if share[1] > 0]


def _work_door(doorway: Doorway, action: DoorAction, source: str) -> Command:
    spot, way = next((spot, way) for spot in doorway.adjacent_squares for way in spot.ways if way.door == doorway.index)
    return commands.SetDoorState(
        spot.dungeon.id,
        spot.level.number,
        spot.x,
        spot.y,
        way.direction,
        open={"open": True, "close": False}.get(action),
        discovered={"reveal": True, "hide": False}.get(action),
        unlocked={"unlock": True, "lock": False}.get(action),
        source=source,
    )
