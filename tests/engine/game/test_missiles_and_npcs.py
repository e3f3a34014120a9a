"""Missiles, falling back, bait, turning, NPC parties, and the options that change a battle."""

from dataclasses import replace

import pytest

from support import FIRST, THIRD, Session, compiled, crypt, hero, member, play, plays, share
from tenfoot.play.console.rounds import build_round
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.mechanics import Condition, Mechanics

ARCHER = hero(equip=("long_bow", "arrows", "silver_tipped_arrow", "sword"), dex=16, str=18)


def own(session, code, who=FIRST):
    return [facts for facts in session.told(code) if facts.get("attacker") == who]


@pytest.mark.parametrize(("feet", "bonus"), [(70, 3), (140, 2), (210, 1)])
def test_a_shot_adds_dexterity_and_range_but_not_strength_and_spends_an_arrow(feet, bonus):
    session = play("@", [ARCHER]).battle("ogre", feet=feet).afflict("paralysed", 0)
    session.do(session.round("attack", weapon_id="long_bow"))
    assert own(session, "combat.attack")[0]["roll"].modifier == bonus
    assert [facts["roll"].modifier for facts in session.told("combat.damage.dealt")] in ([], [0])
    assert session.party[0].pack.items == {"arrows": 19, "silver_tipped_arrow": 1}


def test_the_rear_rank_shoots_into_a_melee_and_a_silver_arrow_bites_a_werewolf():
    sessions = [each.battle("werewolf") for each in plays(20, "@", [hero(), hero(), ARCHER])]
    for session in sessions:
        session.do(session.round("attack", THIRD, weapon_id="long_bow", item_id="silver_tipped_arrow"))
    assert any(own(each, "combat.attack.hit", THIRD) for each in sessions)
    assert not any(each.told("combat.damage.absorbed") for each in sessions)


def test_an_archer_whom_the_foe_has_reached_draws_a_sword():
    sessions = [each.battle("orc", feet=20) for each in plays(20, "@", [ARCHER])]
    for session in sessions:
        session.do(session.round("attack", weapon_id="long_bow"))
    assert {own(each, "combat.attack")[0]["attack"] for each in sessions} == {"long_bow", "sword"}


def test_a_thrown_weapon_lies_on_the_floor():
    session = play("@", [hero(equip=["hand_axe"])]).battle("zombie", 3, 30)
    session.do(session.round("attack", weapon_id="hand_axe"))
    assert (session.party[0].equipped, session.game.state.dungeons.piles[0].items) == ([], {"hand_axe": 1})


@pytest.mark.parametrize(
    ("flask", "monster", "doses"), [("oil", "ogre", 2), ("holy_water", "wraith", 2), ("holy_water", "ogre", 0)]
)
def test_a_splash_hurts_twice_and_holy_water_only_the_undead(flask, monster, doses):
    hits = 0
    for session in plays(12, "@", [hero(level=14, equip=[flask, "tinder_box"])]):
        session.battle(monster).foes[0].hp = 99
        session.do(session.round("use_item", item_id=flask))
        if own(session, "combat.attack.hit"):
            hits += 1
            assert len([facts for facts in session.told("combat.damage.dealt") if facts["target"] != FIRST]) == doses
        assert flask not in session.party[0].pack.items
    assert hits


def test_a_crossbow_shoots_every_round_unless_it_must_be_reloaded():
    for rules, expected in (({}, [True] * 4), ({"weapon_reload": True}, [True, False, True, False])):
        session, shots = (
            play("@", [hero(equip=("crossbow", "crossbow_bolts"))], rules=rules).battle("zombie", 9, 200),
            [],
        )
        for _ in range(4):
            shots.append(session.game.execute(session.round("attack", weapon_id="crossbow")).accepted)
            if not shots[-1]:
                session.do(session.round("hold"))
        assert shots == expected


def test_a_withdrawal_is_half_as_fast_as_a_retreat_and_exposes_nobody():
    for move, feet, exposure in (("fighting_withdrawal", 25, 0), ("retreat", 45, 2)):
        sessions = [each.battle("orc") for each in plays(10, "@")]
        for session in sessions:
            session.do(session.orders("move", move=move))
        assert {each.told("battle.party.moved")[0]["distance"] for each in sessions} == {feet}
        assert {facts["roll"].modifier for each in sessions for facts in each.told("combat.attack")} == {exposure}


@pytest.mark.parametrize(
    ("monster", "bait", "odds"),
    [("orc", "treasure", 0.5), ("orc", "food", 0), ("normal_wolf", "food", 0.5), ("normal_wolf", "treasure", 0)],
)
def test_treasure_stops_the_covetous_and_food_stops_beasts(monster, bait, odds):
    sessions = [each.meet(monster, feet=120) for each in plays(150, "@", [hero(equip=["rations_iron"])])]
    stopped = ["encounter.pursuit.distracted" in each.do(c.Evade(bait)) for each in sessions]
    assert share(stopped) == pytest.approx(odds, abs=0.11 if odds else 0)
    pack = sessions[0].party[0].pack
    assert (bool(pack.coins), pack.items["rations_iron"]) == ((False, 7) if bait == "treasure" else (True, 6))


def test_bait_can_be_dropped_round_by_round_and_is_lost():
    session = play("@").meet("orc", feet=60).then(c.Evade())
    while session.view.mode() == "encounter":
        session.do(c.DropItems(FIRST, coins={"gp": 1}))
    assert session.told("encounter.pursuit.distracted")
    assert session.view.treasure(0) == []


@pytest.mark.parametrize(
    ("monster", "odds"), [("skeleton", 21 / 36), ("zombie", 10 / 36), ("ghoul", 3 / 36), ("wight", 0), ("orc", 0)]
)
def test_a_first_level_cleric_turns_by_the_table_and_the_rest_attack(monster, odds):
    sessions = [each.meet(monster).then(c.TurnUndead(FIRST)) for each in plays(300, "@", [member("cleric")])]
    assert share(each.view.mode() == "exploring" for each in sessions) == pytest.approx(odds, abs=0.07 if odds else 0)
    assert {each.view.mode() for each in sessions} <= {"exploring", "battle"}


def test_turning_takes_its_hit_dice_weakest_first_and_a_great_cleric_destroys():
    for session in plays(30, "@", [hero(class_id="cleric")]):
        session.battle("zombie", 9).do(session.round("turn_undead"))
        turned = session.told("magic.turning.turned")[0]
        assert len(turned["affected"]) == turned["roll"].total // 2 == len(session.told("combat.death"))


def test_the_turned_stand_idle_and_leave_when_the_others_fall():
    session = play("@", [hero(class_id="cleric", level=2, equip=["mace"])]).battle("skeleton", 14)
    session.do(session.round("turn_undead"))
    turned, session.events = session.told("magic.turning.turned")[0]["affected"], []
    session.fight()
    assert not {facts["attacker"] for facts in session.told("combat.attack")} & set(turned)
    assert sum(facts["routed"] for facts in session.told("encounter.monster.defeated")) > 0


def test_a_thief_back_stabs_the_surprised():
    blows = []
    for session in plays(10, "@", [hero(class_id="thief", equip=["dagger"])]):
        session.battle("ogre", feet=40).game.state.encounter.monsters_surprised = True
        for action in ("attack", "hold", "hold", "attack"):
            session.foes[0].hp = 99
            session.do(session.round(action, weapon_id="dagger"))
        assert [facts["roll"].modifier for facts in own(session, "combat.attack")] == [4, 0]
        blows += [
            facts["roll"].prepared.dice.times for facts in session.told("combat.damage") if facts["target"] != FIRST
        ]
    assert set(blows) == {1, 2}


def test_individual_initiative_rolls_for_everyone_with_dexterity():
    session = play(
        "@", [hero(dex=18), hero(class_id="halfling", level=8)], rules={"individual_initiative": True}
    ).battle("orc", 2)
    session.do(session.round("hold"))
    rolls = [facts["roll"] for facts in session.told("combat.initiative.individual")][:4]
    assert [roll.modifier for roll in rolls] == [2, 1, 0, 0]
    assert session.told("combat.initiative.rolled")[0]["party"].total == max(roll.total for roll in rolls[:2])


@pytest.mark.parametrize(
    ("option", "monster", "needs", "hurt"),
    [
        (False, "troll", "magic", False),
        (True, "troll", "magic", True),
        (True, "ogre", "magic", False),
        (True, "gargoyle", "silver", True),
        (True, "troll", "fire", False),
    ],
)
def test_mighty_monsters_count_as_magical_under_that_option(option, monster, needs, hurt):
    world = load_world()
    warded = Condition("warded", "Warded", Mechanics(harmed_only_by=(needs,)))
    module = compiled(crypt(f"rules: {{hd5_counts_as_magical: {option}}}"))
    session = Session(Adventure(replace(world, conditions=world.conditions | {"warded": warded}), module)).enter()
    session.afflict("warded").battle(monster).then(*[session.round("hold")] * 10)
    assert (bool(session.told("combat.damage.dealt")), bool(session.told("combat.damage.absorbed"))) == (hurt, not hurt)


def npc_battles(kind, count, party, feet=60, size=None):
    sessions = plays(count, "@", party)
    for session in sessions:
        session.do(c.SpawnNpcParty(kind, size, feet))
        if session.view.mode() == "encounter":
            session.do(c.EngageBattle())
        while session.view.mode() == "battle":
            session.do(build_round(session.game.state, {}, "attack", None))
    return sessions


def test_an_npc_party_shoots_casts_heals_and_leaves_its_kit():
    sessions = npc_battles("basic", 60, [hero(level=14), hero(level=14), member(hp=5000)])
    cast = {facts["spell"] for each in sessions for facts in each.told("magic.cast.resolved")}
    weapons = {
        facts["attack"]
        for each in sessions
        for facts in each.told("combat.attack")
        if facts["attacker"].startswith("npc")
    }
    assert {"cure_light_wounds", "magic_missile", "sleep"} <= cast
    assert {"short_bow", "sling", "sword", "mace"} <= weapons
    assert {len(each.told("encounter.npc_party")[0]["roster"]) for each in sessions} == {5, 6, 7, 8}
    defeated = [facts for each in sessions for facts in each.told("encounter.monster.defeated")]
    assert {facts["xp"] for facts in defeated} == {10, 20, 35}
    assert all(
        "tinder_box" in each.game.state.dungeons.piles[0].items for each in sessions if each.game.state.dungeons.piles
    )


def test_an_npcs_spell_can_be_disrupted():
    sessions = npc_battles("high_level_magic_user", 20, [hero(level=14, hp=5000)], feet=5, size="1")
    assert any(each.told("magic.cast.disrupted") for each in sessions)


def test_only_experts_carry_magic_and_they_wield_what_they_can():
    def pieces(kind):
        sessions = [each.then(c.SpawnNpcParty(kind)) for each in plays(15, "@", [hero(hp=9000)])]
        met = filter(None, (each.game.state.encounter for each in sessions))  # some win before the party can act
        return [piece for each in met for npc in each.groups[0].foes for piece in npc.pack.pieces]

    assert not pieces("basic")
    assert any(piece.worn for piece in pieces("expert"))


DEN = {"den": {"at": 1, "monsters": "3 zombies", "treasure": "9 gp"}}


def test_a_party_that_flees_with_no_way_back_cannot_help_itself_to_the_room():
    shut_in = {"slam": {"when": {"entered": "den"}, "do": [{"close": "grate"}, {"lock": "grate"}]}}
    by_chute = (
        play("@A#1", rooms=DEN, links={"down": {"at": "A", "kind": "chute", "to": "den"}}).walk("e").then(c.UseStairs())
    )
    by_door = play("@A1", rooms=DEN, doors={"grate": {"at": "A"}}, triggers=shut_in).walk("Eee")
    for session in (by_chute, by_door):
        for command in (c.TakeTreasure("room:den"), c.Rest("night")):
            session.do(session.orders("move", move="retreat"))
            assert (session.view.mode(), session.view.room(session.view.here())) == ("exploring", "den")
            assert "encounter.started" in session.do(command)
        assert not session.told("items.acquired")


@pytest.mark.parametrize(("stance", "square"), [("uncertain", (1, 0)), ("indifferent", (2, 0))])
def test_only_the_indifferent_and_the_friendly_let_a_party_by(stance, square):
    session = play("@'1", rooms={"den": {"at": 1, "monsters": "ogre", "stance": stance}}).walk("ee")
    assert session.then(c.Evade()).square == square


def test_what_a_wiped_party_slew_stays_slain_and_earns_nothing():
    session = (
        play("@'1", [member(level=9, hp=30)], rooms={"den": {"at": 1, "monsters": "40 skeletons"}}).walk("ee").fight()
    )
    slain = len(session.told("encounter.monster.defeated"))
    session.then(c.MakeWhole(FIRST), c.PlaceParty(None)).enter().walk("ee")
    assert 0 < slain == 40 - len(session.told("encounter.started")[-1]["monsters"])
    assert not session.told("character.xp")
