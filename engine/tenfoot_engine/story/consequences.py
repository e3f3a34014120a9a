"""What each kind of consequence does, and what it reads and writes."""

from typing import Final, assert_never

from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, builtin_flag, is_builtin
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.story import (
    TOWN,
    AddAllies,
    AddToFlag,
    ApplyEffect,
    AwardXp,
    Betray,
    ChangeDoor,
    ChangeTerrain,
    Consequence,
    DisarmTrap,
    EndGame,
    GiveCoins,
    GiveItem,
    Has,
    IfBranch,
    JoinParty,
    Journal,
    LeaveParty,
    MakeNoise,
    MoveTo,
    MoveTreasure,
    PassTime,
    PlaceMonsters,
    Requirement,
    RolledBranch,
    SendMonsters,
    SetFlag,
    SpawnDouble,
    SpawnMonsters,
    SpawnNpcParty,
    TakeItem,
    leaves,
)
from tenfoot_engine.model.verbs import Inflict, Summon, Verb, flatten_verbs
from tenfoot_engine.story.conditions import as_number, check_condition, condition_reads
from tenfoot_engine.story.people import holds_flag, join_party, leave_party
from tenfoot_engine.story.variables import Access, Variable, Write
from tenfoot_engine.story.world import Actions, DoorChange, StoryWorld

ENCOUNTER: Final[Variable] = ("encounter", "")
_JOINING: Final[tuple[BuiltinFlagKind, ...]] = ("moved", "with")
DOOR_CHANGES: Final[dict[str, DoorChange]] = {
    "open": DoorChange(open=True),
    "close": DoorChange(open=False),
    "unlock": DoorChange(unlocked=True),
    "lock": DoorChange(unlocked=False),
    "reveal": DoorChange(found=True),
    "hide": DoorChange(found=False),
}


def _apply(does: Consequence, source: str, world: StoryWorld) -> None:
    if isinstance(does, SetFlag):
        if not is_builtin(does.set) or world.flag(does.set) != does.to:  # lore is learned only once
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
        world.pass_time(does.delay)
    elif isinstance(does, Journal):
        world.write_journal(does.journal)
    elif isinstance(does, AddToFlag):
        _add(does, world)
    elif isinstance(does, TakeItem):
        _take(does, world)
    elif isinstance(does, PlaceMonsters):
        world.place_monsters(does)
    elif isinstance(does, SendMonsters):
        world.send_monsters(does.send, does.to)
    elif isinstance(does, MakeNoise):
        world.make_noise(does.noise)
    elif isinstance(does, ChangeTerrain):
        world.set_terrain(does.terrain, does.becomes)
    elif isinstance(does, EndGame):
        world.end_game(does.end)
    elif isinstance(does, JoinParty):
        join_party(does.join, world)
    elif isinstance(does, LeaveParty):
        leave_party(does.dismiss, world)
    elif isinstance(does, Betray):
        if holds_flag(world, "with", does.betray) and TOWN not in world.places():
            world.turn_on_party(does.betray)
    elif isinstance(does, AddAllies):
        world.add_allies(does)
    elif isinstance(does, SpawnDouble):
        world.spawn_double(does.double_of)
    elif isinstance(does, DisarmTrap):
        world.disarm_trap(does.disarm)
    elif isinstance(does, MoveTreasure):
        world.move_treasure(does)
    elif isinstance(does, IfBranch):
        _branch(does, source, world)
    elif isinstance(does, RolledBranch) and isinstance(does.test, Chance):
        run_consequences(does.passed if world.passes(does) else does.failed, source, world)
    elif isinstance(does, (RolledBranch, ApplyEffect)):
        _apply_to_members(does, source, world)
    else:
        assert_never(does)


def _add(does: AddToFlag, world: Actions) -> None:
    total, (least, most) = as_number(world.flag(does.add)) + does.by, world.flag_limits(does.add)
    total = total if least is None else max(least, total)
    world.set_flag(does.add, total if most is None else min(most, total))


def _take(does: TakeItem, world: StoryWorld) -> None:
    world.test_branch(True)
    value = world.coin_value(does.take)
    count = min(does.count, world.money() // value if value else world.count(does.take))
    world.test_branch(False)
    if count > 0:
        world.pay([Has(does.take, count, consume=True)])


def _branch(does: IfBranch, source: str, world: StoryWorld) -> None:
    world.test_branch(True)
    costs = check_condition(does.when_so, world)
    world.test_branch(False)
    if costs:
        world.pay(costs)
    run_consequences(does.otherwise if costs is None else does.then, source, world)


def _apply_to_members(does: RolledBranch | ApplyEffect, source: str, world: StoryWorld) -> None:
    """Within it, `user` means the member whom it is applied to."""
    subject = does if isinstance(does, ApplyEffect) else does.test
    for member in [] if isinstance(subject, Chance) else world.choose_members(subject.who):
        earlier = world.set_actor(member)
        if isinstance(does, RolledBranch):
            run_consequences(does.passed if world.passes(does) else does.failed, source, world)
        else:
            scripts = {each.id: each.do for each in does.scripts}
            for script_id in world.apply_effect(does):
                run_consequences(scripts[script_id], source, world)
        world.set_actor(earlier)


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
    if isinstance(does, AddToFlag):
        return Access([Write(("flag", does.add))], [])
    if isinstance(does, PlaceMonsters):
        kinds = does.place_monsters.monsters
        return Access([Write(("room", does.room))] + [Write(("monster", kind)) for kind in kinds], [])
    if isinstance(does, SendMonsters):
        return Access([Write(("room", does.send), does.to)], [])
    if isinstance(does, MakeNoise):
        return Access([Write(("noise", ""), does.noise)], [])
    if isinstance(does, ChangeTerrain):
        return Access([Write(("terrain", does.terrain), does.becomes)], [])
    if isinstance(does, EndGame):
        return Access([Write(("ending", does.end))], [])
    if isinstance(does, JoinParty):
        writes = [Write(("flag", builtin_flag(kind, does.join)), True) for kind in _JOINING]
        return Access(writes, [ENCOUNTER, ("flag", builtin_flag("dead", does.join))])
    if isinstance(does, LeaveParty):
        return Access([Write(("flag", builtin_flag("with", does.dismiss)), False)], [ENCOUNTER])
    if isinstance(does, Betray):
        with_party, dead = builtin_flag("with", does.betray), builtin_flag("dead", does.betray)
        writes = [Write(ENCOUNTER), Write(("flag", with_party), False), Write(("flag", dead), True)]
        return Access(writes, [ENCOUNTER, ("flag", with_party)])
    if isinstance(does, AddAllies):
        return Access([Write(("allies", ""))], [ENCOUNTER])
    if isinstance(does, SpawnDouble):
        return Access([Write(ENCOUNTER)], [ENCOUNTER])
    if isinstance(does, DisarmTrap):
        return Access([Write(("trap", does.disarm), False)], [])
    if isinstance(does, MoveTreasure):
        return Access([Write(("treasure", does.plunder), does.to)], [])
    if isinstance(does, ApplyEffect):
        return Access([write for verb in flatten_verbs([does.apply]) for write in _verb_writes(verb)], [])
    if isinstance(does, (TakeItem, IfBranch, RolledBranch)):
        return Access([], [condition_reads(test) for test, _ in leaves(consequence_test(does))])
    assert_never(does)


def _verb_writes(verb: Verb) -> list[Write]:
    if isinstance(verb, Summon):
        return [Write(("monster", kind)) for kind in verb.summon]
    return [Write(("effect", verb.inflict))] if isinstance(verb, Inflict) else []


def consequence_test(does: Consequence) -> Requirement | None:
    """The condition that decides what it does. What that consumes is all that the consequence takes away."""
    if isinstance(does, TakeItem):
        return Has(does.take, does.count, consume=True)
    return does.when_so if isinstance(does, IfBranch) else None


def consequence_writes(does: Consequence) -> list[Write]:
    """Its own, and not those of its branches."""
    return _access(does).writes


def consequence_reads(does: Consequence) -> list[Variable]:
    return _access(does).reads


def run_consequences(consequences: tuple[Consequence, ...], source: str, world: StoryWorld) -> None:
    world.act_for(source)
    for does in consequences:
        if world.in_encounter() and ENCOUNTER in consequence_reads(does):
            world.defer(source, does)
        else:
            world.note_done(does)
            _apply(does, source, world)
