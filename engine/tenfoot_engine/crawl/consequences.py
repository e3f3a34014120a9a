"""The referee commands that each authored consequence comes to."""

from typing import assert_never

from tenfoot_engine.content.story import (
    TOWN,
    Award,
    Consequence,
    Delay,
    Give,
    Journal,
    MoveTo,
    Pay,
    Set,
    Spawn,
    WorkDoor,
)
from tenfoot_engine.crawl import commands
from tenfoot_engine.crawl.atlas import Doorway, location_of
from tenfoot_engine.crawl.commands import Command
from tenfoot_engine.crawl.state import State


def commands_for(state: State, consequence: Consequence, source: str) -> list[Command]:
    living, dice = state.party.living(), state.referee.stream("story")
    if isinstance(consequence, Set):
        return [commands.SetFlag(consequence.set, consequence.to, source=source)]
    if isinstance(consequence, Journal):
        return [commands.AddJournalEntry(consequence.journal, source=source)]
    if isinstance(consequence, Give):
        lightest = sorted(living, key=lambda member: member.load)[:1]
        return [commands.GrantItem(member.id, consequence.give, source=source) for member in lightest]
    if isinstance(consequence, Pay):
        return _shared_coins(state, consequence.pay, dice.total(consequence.count), source)
    if isinstance(consequence, Award):
        return [commands.AwardXP(member.id, consequence.xp, source=source) for member in living]
    if isinstance(consequence, Spawn):
        kinds = consequence.spawn.monsters
        return [commands.SpawnMonsters(kinds[dice.die(len(kinds)) - 1], consequence.spawn.count, source=source)]
    if isinstance(consequence, WorkDoor):
        doorways = [doorway for doorway in state.atlas.doorways if doorway.door.id == consequence.door]
        return [_work_door(doorway, consequence.action, source) for doorway in doorways if doorway.door.edges]
    if isinstance(consequence, MoveTo):
        to = None if consequence.move_to == TOWN else location_of(state.atlas.room_centres[consequence.move_to])
        return [commands.PlaceParty(to, arrive=True, source=source)] if living else []
    if isinstance(consequence, Delay):
        return [commands.AdvanceTime(dice.total(consequence.delay.amount), consequence.delay.unit, source=source)]
    assert_never(consequence)


def _shared_coins(state: State, denomination: str, count: int, source: str) -> list[Command]:
    living = state.party.living()
    # Counting up from each member's place hands out the odd coins too.
    shares = [(count + place) // len(living) for place in range(len(living))]
    return [commands.GrantCoins(living[n].id, {denomination: shares[n]}, source=source) for n in range(len(living))]


def _work_door(doorway: Doorway, action: str, source: str) -> Command:
    spot, way = next((spot, way) for spot in doorway.near for way in spot.ways if way.door == doorway.index)
    return commands.SetDoorState(
        spot.dungeon.id,
        spot.level.number,
        spot.x,
        spot.y,
        way.direction,
        open=action == "open" if action in ("open", "close") else None,
        discovered=True if action == "reveal" else None,
        unlocked=True if action == "unlock" else None,
        source=source,
    )
