"""What each kind of consequence does, and what it reads and writes."""

from typing import Final, assert_never

from tenfoot_engine.model.story import (
    AwardXp,
    ChangeDoor,
    Consequence,
    GiveCoins,
    GiveItem,
    Journal,
    MoveTo,
    PassTime,
    SetFlag,
    SpawnMonsters,
    SpawnNpcParty,
)
from tenfoot_engine.story.topics import Access, Topic, Write
from tenfoot_engine.story.world import Actions, DoorChange, StoryWorld

ENCOUNTER: Final[Topic] = ("encounter", "")
DOOR_CHANGES: Final[dict[str, DoorChange]] = {
    "open": DoorChange(open=True),
    "close": DoorChange(open=False),
    "unlock": DoorChange(unlocked=True),
    "lock": DoorChange(unlocked=False),
    "reveal": DoorChange(found=True),
    "hide": DoorChange(found=False),
}


def _apply(does: Consequence, world: Actions) -> None:
    if isinstance(does, SetFlag):
        world.set_flag(does.set, does.to)
    elif isinstance(does, GiveItem):
        count = world.roll(does.count)
        world.give_item(does.give, count, does.who, None if does.charges is None else world.roll(does.charges))
    elif isinstance(does, GiveCoins):
        world.give_coins(does.pay, world.roll(does.count), does.who)
    elif isinstance(does, AwardXp):
        world.award_xp(does.xp, does.who)
    elif isinstance(does, SpawnMonsters):
        world.spawn_monsters(does.spawn, does.distance)
    elif isinstance(does, SpawnNpcParty):
        world.spawn_npc_party(does.muster, does.count, does.distance)
    elif isinstance(does, ChangeDoor):
        world.set_door(does.door, DOOR_CHANGES[does.action])
    elif isinstance(does, MoveTo):
        world.move_party(does.move_to)
    elif isinstance(does, PassTime):
        world.pass_time(world.roll(does.delay.amount), does.delay.unit)
    elif isinstance(does, Journal):
        world.write_journal(does.journal)
    else:
        assert_never(does)


def _access(does: Consequence) -> Access:
    """One that reads ENCOUNTER waits for the current encounter to end."""
    if isinstance(does, SetFlag):
        return Access([Write(("flag", does.set), does.to)], [])
    if isinstance(does, GiveItem):
        return Access([Write(("item", does.give))], [])
    if isinstance(does, GiveCoins):
        return Access([Write(("item", does.pay))], [])
    if isinstance(does, AwardXp):
        return Access([Write(("xp", ""))], [])
    if isinstance(does, SpawnMonsters):
        return Access([Write(ENCOUNTER)] + [Write(("monster", kind)) for kind in does.spawn.monsters], [ENCOUNTER])
    if isinstance(does, SpawnNpcParty):
        return Access([Write(ENCOUNTER, does.muster)], [ENCOUNTER])
    if isinstance(does, ChangeDoor):
        return Access([Write(("door", does.door), does.action)], [])
    if isinstance(does, MoveTo):
        room = does.move_to if isinstance(does.move_to, str) else ""
        return Access([Write(("place", room), does.move_to)], [ENCOUNTER])
    if isinstance(does, PassTime):
        return Access([Write(("time", ""))], [])
    if isinstance(does, Journal):
        return Access([Write(("journal", ""))], [])
    assert_never(does)


def consequence_writes(does: Consequence) -> list[Write]:
    return _access(does).writes


def consequence_reads(does: Consequence) -> list[Topic]:
    return _access(does).reads


def run_consequences(consequences: tuple[Consequence, ...], source: str, world: StoryWorld) -> None:
    world.act_for(source)
    for does in consequences:
        if world.in_encounter() and ENCOUNTER in consequence_reads(does):
            world.defer(source, does)
        else:
            _apply(does, world)
