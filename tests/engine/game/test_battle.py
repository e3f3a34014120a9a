from itertools import groupby

import pytest

from support import FIRST, SECOND, THIRD, hero, member, play, plays, share
from tenfoot_engine.game import commands
from tenfoot_engine.game.commands import BattleDeclaration, ResolveBattleRound

ATTACKS = ("combat.attack.hit", "combat.attack.missed")


def den(count, monsters, party=None, **fields):
    """Sessions that have just walked in on a room's monsters."""
    rooms = {"den": {"at": 1, "monsters": monsters, **fields}}
    return [session.walk("ee") for session in plays(count, "@'1", party, rooms=rooms)]


def brawl(monster, count, party=None, seed=1):
    """A battle at arm's length, in a corridor."""
    session = play("@", party, seed)
    session.do(commands.SpawnMonsters(monster, count_fixed=count, distance_feet=5))
    if session.view.mode() == "encounter":
        session.do(commands.EngageBattle())
    return session


def rounds(session):
    """The events of each round."""
    found = []
    for event in session.events:
        if event.code == "battle.round.started":
            found.append([])
        elif found:
            found[-1].append(event)
    return found


def attackers(events):
    return [name for name, _ in groupby(event.facts["attacker"] for event in events if event.code in ATTACKS)]


def test_a_lit_party_surprises_nobody_and_a_blind_one_is_surprised_more():
    rooms = {"den": {"at": 1, "monsters": "1 orc"}}
    lit, blind = (plays(500, "@'1", rooms=rooms) for _ in range(2))
    lit = [session.light().walk("ee").told("encounter.started")[0]["surprised"] for session in lit]
    blind = [session.walk("ee").told("encounter.started")[0]["surprised"] for session in blind]
    assert (lit.count("monsters"), share(side == "party" for side in lit)) == (0, pytest.approx(2 / 6, abs=0.06))
    assert share(side == "monsters" for side in blind) == pytest.approx(2 / 6 * 3 / 6, abs=0.05)


def test_reactions_follow_the_table_unless_the_room_says_otherwise():
    stances = [session.told("encounter.stance")[0]["stance"] for session in den(600, "1 orc")]
    assert share(stance == "uncertain" for stance in stances) == pytest.approx(16 / 36, abs=0.06)
    assert {session.view.mode() for session in den(20, "1 orc", stance="attacks")} == {"battle"}


def test_hostile_monsters_attack_a_party_that_dithers():
    session = next(each for each in den(20, "1 orc", stance="hostile") if each.view.mode() == "encounter")
    assert "battle.started" in session.do(commands.Wait())


def test_charisma_sways_a_parley():
    session = next(each for each in den(20, "1 orc", [hero(cha=18)]) if each.view.mode() == "encounter")
    session.do(commands.Parley(FIRST))
    assert session.told("encounter.reaction")[-1]["roll"].modifier == 2


def test_a_faster_party_escapes_to_where_it_came_from_and_the_monsters_stay():
    session = den(1, "2 zombies")[0]
    session.do(session.orders("move", move="retreat"))
    assert (session.view.mode(), session.square) == ("exploring", (1, 0))
    assert len(session.walk("e").told("encounter.started")) == 2


def test_a_slower_party_is_caught():
    party = [hero(equip=["plate_mail"])]
    session = next(each for each in den(20, "1 wolf", party, stance="hostile") if each.view.mode() == "encounter")
    session.do(commands.Evade())
    assert "encounter.pursuit.caught" in session.do(commands.Wait())


def test_an_even_chase_ends_in_exhaustion():
    session = next(each for each in den(20, "1 orc", stance="hostile") if each.view.mode() == "encounter")
    session.do(commands.Evade())
    while session.view.mode() == "encounter":
        session.do(commands.Wait())
    assert session.party[0].stats.ac == 11
    for _ in range(3):
        session.do(commands.Rest("turn"))
    assert session.party[0].stats.ac == 9


def test_two_fight_abreast_in_a_corridor_and_three_in_a_room_on_both_sides():
    party = [hero()] * 4
    corridor, room = brawl("skeleton", 9, party).fight(), den(1, "9 skeletons", party)[0].fight()
    for session, abreast in ((corridor, 2), (room, 3)):
        monsters = [[name for name in attackers(events) if name.startswith("monster")] for events in rounds(session)]
        assert max(map(len, monsters)) == abreast
        assert len({facts["target"] for facts in session.told("combat.attack") if "char" in facts["target"]}) == abreast


def test_a_bad_round_is_refused_whole_with_every_fault():
    session = brawl("skeleton", 1, [hero()] * 3)
    assert session.refusal(ResolveBattleRound(())) == "battle.declaration.roster_mismatch"
    declarations = (
        BattleDeclaration(FIRST, "attack", "group-1", "mace"),
        BattleDeclaration(SECOND, "move", move="retreat"),
        BattleDeclaration(THIRD, "attack", "group-1", "sword"),
    )
    assert [fault.code for fault in session.game.execute(ResolveBattleRound(declarations)).rejections] == [
        "battle.declaration.weapon_not_wielded",
        "battle.declaration.not_in_front_rank",
        "battle.declaration.formation_split",
    ]


def test_a_natural_twenty_hits_and_a_natural_one_misses():
    weak = [hero(level=1, str=3, equip=["silver_dagger"])] * 2
    unlikely = [facts["roll"] for facts in brawl("dragon_turtle", 1, weak).fight().told("combat.attack")]
    sure = [facts["roll"] for facts in brawl("zombie", 60, [hero(level=14, str=18)]).fight().told("combat.attack")]
    assert {roll.passed for roll in unlikely + sure if roll.faces == [20]} == {True}
    assert {roll.passed for roll in unlikely + sure if roll.faces == [1]} == {False}
    assert any(roll.passed and roll.total < roll.needed for roll in unlikely)
    assert any(not roll.passed and roll.total >= roll.needed for roll in sure)


def test_slow_weapons_strike_after_both_sides():
    session = brawl("skeleton", 20, [hero(equip=["two_handed_sword"]), hero()]).fight()
    assert {attackers(events)[-1] for events in rounds(session)[1:-1]} == {FIRST}


def test_zombies_always_lose_initiative():
    session = brawl("zombie", 9).fight()
    assert not session.told("combat.initiative")
    assert {attackers(events)[0] for events in rounds(session)[1:]} == {FIRST}


def test_morale_is_checked_at_the_first_death_and_at_half_and_routed_monsters_count_as_defeated():
    sessions = [brawl("goblin", 6, seed=seed).fight() for seed in range(60)]
    assert {len(session.told("combat.morale")) for session in sessions} == {1, 2}
    for session in sessions:
        assert len(session.told("encounter.monster.defeated")) == 6
        after_breaking = (
            [event.code for event in session.events].index("battle.side.fled") if session.told("battle.side") else -1
        )
        assert after_breaking == -1 or set(attackers(session.events[after_breaking:])) <= {FIRST}
    assert not brawl("skeleton", 6).fight().told("combat.morale")


def test_the_slain_drop_what_they_carry():
    session = den(1, "1 goblin")[0].fight()
    session.do(commands.TakeTreasure("pile"))
    assert 2 <= session.party[0].pack.coins["ep"] <= 12
    assert not brawl("goblin", 1).fight().view.treasure(0), "what the referee spawns carries nothing"


@pytest.mark.parametrize(
    ("monster", "weapon", "hurt"),
    [("gargoyle", "silver_dagger", False), ("wererat", "sword", False), ("wererat", "silver_dagger", True)],
)
def test_some_monsters_are_hurt_only_by_silver_or_magic(monster, weapon, hurt):
    session = brawl(monster, 1, [hero(hp=60, equip=[weapon])]).fight()
    assert any(facts["target"] != FIRST for facts in session.told("combat.damage.dealt")) == hurt
    assert bool(session.told("combat.damage.absorbed")) != hurt


def test_a_wholly_paralysed_party_is_lost_but_ghouls_cannot_paralyse_elves():
    fighter, elf = (brawl("ghoul", 9, [member(class_id, hp=5000)]).fight() for class_id in ("fighter", "elf"))
    assert (fighter.view.mode(), fighter.party[0].death.cause) == ("game_over", "ghoul")
    assert elf.told("effects.immune")
    assert not elf.told("combat.save")


def test_paralysis_holds_the_party_up_until_it_wears_off():
    session = brawl("ghoul", 3, [member(hp=900), member("elf", 10, hp=900)]).fight()
    assert session.refusal(commands.MoveParty("east")) == "exploration.move.cannot_move"
    session.do(commands.AdvanceTime(8, "turn"))
    assert session.party[0].can_act


def test_an_encounter_takes_a_whole_turn():
    assert brawl("kobold", 1).fight().turn == 1
