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


def _apply(consequence: Consequence, source: str, world: StoryWorld) -> None:
    if isinstance(consequence, SetFlag):
        if (
            not is_builtin(consequence.set) or world.flag(consequence.set) != consequence.to
        ):  # lore is learned only once
            world.set_flag(consequence.set, consequence.to)
    elif isinstance(consequence, GiveItem):
        count = world.roll(consequence.count)
        world.give_item(
            consequence.give,
            count,
            consequence.who,
            None if consequence.charges is None else world.roll(consequence.charges),
        )
    elif isinstance(consequence, GiveCoins):
        world.give_coins(consequence.pay, world.roll(consequence.count), consequence.who)
    elif isinstance(consequence, AwardXp):
        world.award_xp(consequence.xp, consequence.who)
    elif isinstance(consequence, SpawnMonsters):
        world.spawn_monsters(consequence.spawn, consequence.distance)
    elif isinstance(consequence, SpawnNpcParty):
        world.spawn_npc_party(consequence.muster, consequence.count, consequence.distance)
    elif isinstance(consequence, ChangeDoor):
        world.set_door(consequence.door, DOOR_CHANGES[consequence.action])
    elif isinstance(consequence, MoveTo):
        world.move_party(consequence.move_to)
    elif isinstance(consequence, PassTime):
        world.pass_time(consequence.delay)
    elif isinstance(consequence, Journal):
        world.write_journal(consequence.journal)
    elif isinstance(consequence, AddToFlag):
        _add(consequence, world)
    elif isinstance(consequence, TakeItem):
        _take(consequence, world)
    elif isinstance(consequence, PlaceMonsters):
        world.place_monsters(consequence)
    elif isinstance(consequence, SendMonsters):
        world.send_monsters(consequence.send, consequence.to)
    elif isinstance(consequence, MakeNoise):
        world.make_noise(consequence.noise)
    elif isinstance(consequence, ChangeTerrain):
        world.set_terrain(consequence.terrain, consequence.becomes)
    elif isinstance(consequence, EndGame):
        world.end_game(consequence.end)
    elif isinstance(consequence, JoinParty):
        join_party(consequence.join, world)
    elif isinstance(consequence, LeaveParty):
        leave_party(consequence.dismiss, world)
    elif isinstance(consequence, Betray):
        if holds_flag(world, "with", consequence.betray) and TOWN not in world.places():
            world.turn_on_party(consequence.betray)
    elif isinstance(consequence, AddAllies):
        world.add_allies(consequence)
    elif isinstance(consequence, SpawnDouble):
        world.spawn_double(consequence.double_of)
    elif isinstance(consequence, DisarmTrap):
        world.disarm_trap(consequence.disarm)
    elif isinstance(consequence, MoveTreasure):
        world.move_treasure(consequence)
    elif isinstance(consequence, IfBranch):
        _branch(consequence, source, world)
    elif isinstance(consequence, RolledBranch) and isinstance(consequence.test, Chance):
        run_consequences(consequence.passed if world.passes(consequence) else consequence.failed, source, world)
    elif isinstance(consequence, (RolledBranch, ApplyEffect)):
        _apply_to_members(consequence, source, world)
    else:
        assert_never(consequence)


def _add(consequence: AddToFlag, world: Actions) -> None:
    total, (least, most) = as_number(world.flag(consequence.add)) + consequence.by, world.flag_limits(consequence.add)
    total = total if least is None else max(least, total)
    world.set_flag(consequence.add, total if most is None else min(most, total))


def _take(consequence: TakeItem, world: StoryWorld) -> None:
    world.test_branch(True)
    value = world.coin_value(consequence.take)
    count = min(consequence.count, world.money() // value if value else world.count(consequence.take))
    world.test_branch(False)
    if count > 0:
        world.pay([Has(consequence.take, count, consume=True)])


def _branch(consequence: IfBranch, source: str, world: StoryWorld) -> None:
    world.test_branch(True)
    costs = check_condition(consequence.when_so, world)
    world.test_branch(False)
    if costs:
        world.pay(costs)
    run_consequences(consequence.otherwise if costs is None else consequence.then, source, world)


def _apply_to_members(consequence: RolledBranch | ApplyEffect, source: str, world: StoryWorld) -> None:
    """Within it, `user` means the member whom it is applied to."""
    subject = consequence if isinstance(consequence, ApplyEffect) else consequence.test
    for member in [] if isinstance(subject, Chance) else world.choose_members(subject.who):
        earlier = world.set_actor(member)
        if isinstance(consequence, RolledBranch):
            run_consequences(consequence.passed if world.passes(consequence) else consequence.failed, source, world)
        else:
            scripts = {each.id: each.do for each in consequence.scripts}
            for script_id in world.apply_effect(consequence):
                run_consequences(scripts[script_id], source, world)
        world.set_actor(earlier)


def _access(consequence: Consequence) -> Access:
    """One that reads ENCOUNTER waits for the current encounter to end."""
    if isinstance(consequence, SetFlag):
        return Access([Write(("flag", consequence.set), consequence.to)], [])
    if isinstance(consequence, GiveItem):
        return Access([Write(("item", consequence.give))], [])
    if isinstance(consequence, GiveCoins):
        return Access([Write(("item", consequence.pay))], [])
    if isinstance(consequence, AwardXp):
        return Access([Write(("xp", ""))], [])
    if isinstance(consequence, SpawnMonsters):
        return Access(
            [Write(ENCOUNTER)] + [Write(("monster", kind)) for kind in consequence.spawn.monsters], [ENCOUNTER]
        )
    if isinstance(consequence, SpawnNpcParty):
        return Access([Write(ENCOUNTER, consequence.muster)], [ENCOUNTER])
    if isinstance(consequence, ChangeDoor):
        return Access([Write(("door", consequence.door), consequence.action)], [])
    if isinstance(consequence, MoveTo):
        room = consequence.move_to if isinstance(consequence.move_to, str) else ""
        return Access([Write(("place", room), consequence.move_to)], [ENCOUNTER])
    if isinstance(consequence, PassTime):
        return Access([Write(("time", ""))], [])
    if isinstance(consequence, Journal):
        return Access([Write(("journal", ""))], [])
    if isinstance(consequence, AddToFlag):
        return Access([Write(("flag", consequence.add))], [])
    if isinstance(consequence, PlaceMonsters):
        kinds = consequence.place_monsters.monsters
        return Access([Write(("room", consequence.room))] + [Write(("monster", kind)) for kind in kinds], [])
    if isinstance(consequence, SendMonsters):
        return Access([Write(("room", consequence.send), consequence.to)], [])
    if isinstance(consequence, MakeNoise):
        return Access([Write(("noise", ""), consequence.noise)], [])
    if isinstance(consequence, ChangeTerrain):
        return Access([Write(("terrain", consequence.terrain), consequence.becomes)], [])
    if isinstance(consequence, EndGame):
        return Access([Write(("ending", consequence.end))], [])
    if isinstance(consequence, JoinParty):
        writes = [Write(("flag", builtin_flag(kind, consequence.join)), True) for kind in _JOINING]
        return Access(writes, [ENCOUNTER, ("flag", builtin_flag("dead", consequence.join))])
    if isinstance(consequence, LeaveParty):
        return Access([Write(("flag", builtin_flag("with", consequence.dismiss)), False)], [ENCOUNTER])
    if isinstance(consequence, Betray):
        with_party, dead = builtin_flag("with", consequence.betray), builtin_flag("dead", consequence.betray)
        writes = [Write(ENCOUNTER), Write(("flag", with_party), False), Write(("flag", dead), True)]
        return Access(writes, [ENCOUNTER, ("flag", with_party)])
    if isinstance(consequence, AddAllies):
        return Access([Write(("allies", ""))], [ENCOUNTER])
    if isinstance(consequence, SpawnDouble):
        return Access([Write(ENCOUNTER)], [ENCOUNTER])
    if isinstance(consequence, DisarmTrap):
        return Access([Write(("trap", consequence.disarm), False)], [])
    if isinstance(consequence, MoveTreasure):
        return Access([Write(("treasure", consequence.plunder), consequence.to)], [])
    if isinstance(consequence, ApplyEffect):
        return Access([write for verb in flatten_verbs([consequence.apply]) for write in _verb_writes(verb)], [])
    if isinstance(consequence, (TakeItem, IfBranch, RolledBranch)):
        return Access([], [condition_reads(test) for test, _ in leaves(consequence_test(consequence))])
    assert_never(consequence)


def _verb_writes(verb: Verb) -> list[Write]:
    if isinstance(verb, Summon):
        return [Write(("monster", kind)) for kind in verb.summon]
    return [Write(("effect", verb.inflict))] if isinstance(verb, Inflict) else []


def consequence_test(consequence: Consequence) -> Requirement | None:
    """The condition that decides what it does. What that consumes is all that the consequence takes away."""
    if isinstance(consequence, TakeItem):
        return Has(consequence.take, consequence.count, consume=True)
    return consequence.when_so if isinstance(consequence, IfBranch) else None


def consequence_writes(consequence: Consequence) -> list[Write]:
    """Its own, and not those of its branches."""
    return _access(consequence).writes


def consequence_reads(consequence: Consequence) -> list[Variable]:
    return _access(consequence).reads


def run_consequences(consequences: tuple[Consequence, ...], source: str, world: StoryWorld) -> None:
    world.set_source(source)
    for consequence in consequences:
        if world.in_encounter() and ENCOUNTER in consequence_reads(consequence):
            world.defer(source, consequence)
        else:
            world.record_consequence(consequence)
            _apply(consequence, source, world)
