"""Every automated ability of a monster shows its effect in play."""

from dataclasses import dataclass, replace

import pytest

from support import FIRST, THIRD
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_fight
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.dungeon import RoomMonsters, WanderingMonsters
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.rules.character_creation import PartyRoller
from trials import CASTER, DUNGEON, MONSTERS, WORLD, Trial, with_level

# Another ability's ruling or the stat block itself carries these out, so they have no mechanics to take away.
RESTATED = """attack_pattern attacks choking clan_chieftain_and_bodyguards craven detach detaching greater guards heads
hoard intermediate leader leaders lesser level_and_alignment orc_chieftain power_level queen removing speed
sticky_tongue suckers weapons"""


@dataclass(frozen=True)
class Meeting:
    count: int = 1
    feet: int = 5
    how: str = "fight"
    first: str = ""  # a spell, a wand or a whistle
    lair: bool = False
    seed: int = 0


MAGIC = "fire_ball lightning_bolt sleep charm_monster hold_monster cloudkill silence_15_radius wand_of_cold white black"
MEETINGS = [
    Meeting(),
    Meeting(3, how="hold"),
    Meeting(2, 60, "ambush"),
    Meeting(4, 10, "magic arms"),
    Meeting(50, lair=True, how="magic arms"),
    Meeting(lair=True, how="magic arms"),
    Meeting(25, 30, "hold"),
    Meeting(how="wander"),
    Meeting(how="evade"),
    Meeting(2, how="ambush"),
    Meeting(2, 20, "hold"),
    Meeting(6, how="oil"),
    Meeting(how="wolfsbane"),
    Meeting(3, how="unseen"),
    Meeting(how="daylight"),
    Meeting(how="aloft"),
    Meeting(how="subdue"),
    Meeting(how="stakes"),
    *(Meeting(2, 20, "magic arms", first) for first in MAGIC.split()),
]


def meet(monster, meeting):
    band, level = MonsterGroupSpec((monster.id,), Dice.fixed(meeting.count)), DUNGEON.dungeons[0].levels[0]
    wary = meeting.how != "ambush"
    residents = RoomMonsters((band,), None, wary, wary, meeting.feet, lair=meeting.lair)
    rooms = (replace(level.rooms[0], residents=None if meeting.how == "wander" else residents),)
    rows = (TableRow(1, (band if meeting.how == "wander" else MonsterGroupSpec(("orc",), Dice.fixed(1)),)),)
    module = with_level(DUNGEON, rooms=rooms, traps=(), lit=True, wandering=WanderingMonsters(Chance(6, 6), 1, rows))
    trial = Trial(Adventure(WORLD, replace(module, monsters=(monster,))), meeting.seed)
    orders = _prepare(trial, meeting)
    trial.do(*[c.MoveParty("east")] * 4)
    if meeting.how == "wander":
        trial.do(c.Search(FIRST, "secret_doors"))
    if meeting.how == "evade":
        trial.do(c.Evade("treasure"), c.Wait(), c.Wait())
    trial.fight(10, *orders, strike=meeting.how not in ("hold", "unseen", "aloft", "wolfsbane"))
    fled_to = trial.state.square.index
    trial.do(c.TakeTreasure("pile"), *[c.AdvanceTime(1, "turn"), c.MoveParty("west")] * 6, c.TravelToTown())
    trial.do(c.Rest("day"), c.AdvanceTime(30, "day"))
    return trial.told, fled_to


def _prepare(trial, meeting):
    """Gives the orders that are to be tried each round."""
    how, first = meeting.how, meeting.first
    if how == "stakes":
        trial.do(c.GrantItem(FIRST, "stakes_and_mallet"))
    if how in ("magic arms", "wander", "stakes", "subdue"):
        for who in (FIRST, THIRD):
            trial.do(c.EquipItem(who, trial.give("sword_plus_3", who).id))
    if spell_id := {"unseen": "invisibility_10_radius", "daylight": "continual_light_c", "aloft": "fly"}.get(how):
        trial.teach(spell_id)
        trial.do(c.CastSpell(CASTER, spell_id, targets=() if how == "unseen" else (FIRST,)))
    if how == "subdue":
        swords = {who: trial.state.party.member(who).stats.best_melee_weapon for who in (FIRST, THIRD)}
        return [c.BattleDeclaration(who, "attack", "group-1", sword, subdue=True) for who, sword in swords.items()]
    if how in ("oil", "wolfsbane"):
        trial.do(c.GrantItem(FIRST, "oil", 9))
        return [c.BattleDeclaration(FIRST, "use_item", "group-1", item_id=how)]
    if first in ("white", "black"):
        trial.do(c.UseItem(CASTER, trial.give("whistle", CASTER).id, mode=first))
    elif first in WORLD.magic_items:
        return [c.BattleDeclaration(CASTER, "use_item", "group-1", item_id=trial.give(first, CASTER).id)]
    elif first:
        trial.teach(first)
        modes = [use.id for use in WORLD.spells[first].uses]
        modes = modes[::-1] if meeting.seed % 2 or first.startswith("silence") else modes
        return [c.BattleDeclaration(CASTER, "cast", "group-1", spell_id=first, spell_mode=mode) for mode in modes]
    return []


def abilities():
    """Each ruling of each page, with the monsters that have it."""
    owners = {}
    for monster in MONSTERS.values():
        for ability in () if monster.leads else monster.abilities:
            if ability.mechanics:
                owners.setdefault((monster.page, ability.id, repr(ability.mechanics)), (ability, []))[1].append(monster)
    return [pytest.param(*each, id=f"{each[1][0].id}-{each[0].id}") for each in owners.values()]


@pytest.mark.parametrize(("ability", "monsters"), abilities())
def test_each_automated_ability_shows(ability, monsters):
    def without(monster):
        return replace(monster, abilities=tuple(each for each in monster.abilities if each.id != ability.id))

    if ability.mechanics == Mechanics():
        assert ability.id in RESTATED.split()
    else:
        chases = [each for each in MEETINGS if each.how == "evade" and "relentless" in ability.mechanics.traits]
        meetings = (replace(each, seed=seed) for tried in (chases, MEETINGS) for seed in range(40) for each in tried)
        assert any(meet(each, meeting) != meet(without(each), meeting) for meeting in meetings for each in monsters[:3])


def test_a_trial_differs_only_for_a_reason():
    assert all(meet(MONSTERS["vampire_7"], each) == meet(replace(MONSTERS["vampire_7"]), each) for each in MEETINGS)


@pytest.mark.parametrize("level", [1, 6])
def test_no_battle_with_any_monster_stalls(level):
    tactic, hall = PreparedTactic(read_tactic("melee")), DUNGEON.dungeons[0].levels[0].rooms[0]
    roster, outcomes = PartyRoller(Adventure(WORLD, DUNGEON).book, (MemberSpec(level=level),) * 5), set()
    for seed, monster_id in enumerate(MONSTERS):
        residents = RoomMonsters((MonsterGroupSpec((monster_id,), Dice.parse("1d3")),), "attacks")
        module = with_level(DUNGEON, rooms=(replace(hall, residents=residents),), entrance=hall.centre)
        outcomes |= {(monster_id, simulate_fight(Adventure(WORLD, module), roster, tactic, seed).outcome)}
    assert {outcome for _, outcome in outcomes} - {"gave_up"} == {"victory", "wipe"}
