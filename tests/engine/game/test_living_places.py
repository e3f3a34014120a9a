"""Features, riddles, terrain, and monsters on the move."""

import pytest

from support import FIRST, SECOND, hero, member, play, plays, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.world.groups import is_cleared

STEADY = {"morale": False}


def monsters_in(session, room):
    return sum(len(group.foes) for group in session.game.state.dungeons.residents[room].groups or [])


def test_each_member_may_drink_once_a_day():
    features = {"well": {"at": "A", "limit": "once a day each", "does": [{"xp": 1}]}}
    session = play("@A", [hero(), hero()], features=features).light().walk("e").then(c.UseFeature("well", FIRST))
    assert session.refusal(c.UseFeature("well", FIRST)) == "exploration.feature.used_up"
    session.then(c.UseFeature("well", SECOND), c.AdvanceTime(1, "day"))
    assert "exploration.feature.used" in session.light().do(c.UseFeature("well", FIRST))


def test_a_riddle_opens_its_door_to_the_right_answer_only():
    riddle = {"asks": "What runs?", "answers": ["river"], "wrong": [{"damage": 3}]}
    session = play("@A.", doors={"mouth": {"at": "A", "riddle": riddle}}).then(c.Say("a horse"))
    assert (session.party[0].hp, session.refusal(c.MoveParty("east"))) == (897, "exploration.move.blocked")
    assert session.then(c.Say("The RIVER!")).walk("e").square == (1, 0)


@pytest.mark.parametrize(("armour", "drowns"), [("plate_mail", True), ("leather", False)])
def test_plate_armour_sinks(armour, drowns):
    games = plays(30, "@W", [member(equip=[armour])], terrain={"pool": {"at": "W", "kind": "deep water"}})
    assert (share(not each.walk("e").party[0].alive for each in games) > 0.3) == drowns


def test_a_chasm_is_crossed_by_flight_or_once_it_is_bridged():
    def chasm():
        return play("@C.", terrain={"gap": {"at": "C", "kind": "chasm"}})

    assert chasm().refusal(c.MoveParty("east")) == "exploration.move.terrain_refused"
    assert chasm().afflict("flying").walk("ee").square == (2, 0)
    assert chasm().then(c.SetTerrain("gap", "floor")).walk("ee").square == (2, 0)


def test_water_takes_twice_as_long():
    assert [play("@" + glyph * 24).walk("e" * 24).turn for glyph in ".~"] == [2, 4]


def test_a_barracks_empties_to_answer_an_alarm():
    rooms = {
        "post": {"at": 1, "monsters": "2 ogres", "stance": "attacks", "alarm": {"calls": "barracks"}},
        "barracks": {"at": 2, "monsters": "3 goblins"},
    }
    session = play("@'1+2", rooms=rooms, rules=STEADY).light().walk("ee").fight()
    assert [each["monsters"] for each in session.told("battle.group.arrived")] == [["goblin"] * 3]
    assert (is_cleared(session.game.state, "barracks"), session.walk("Eee").view.mode()) == (True, "exploring")


def test_a_patrol_leaves_its_room_and_comes_back():
    rooms = {
        "yard": {"at": 1},
        "kennel": {"at": 2, "monsters": "2 orcs", "patrol": {"through": ["kennel", "yard"], "every": "2 turns"}},
    }
    session = play("@+1+2", rooms=rooms).then(c.AdvanceTime(2, "turn"))
    assert (monsters_in(session, "yard"), monsters_in(session, "kennel")) == (2, 0)
    assert monsters_in(session.then(c.AdvanceTime(2, "turn")), "kennel") == 2


def test_goblins_who_break_join_their_chief_and_warn_him():
    rooms = {
        "post": {"at": 1, "monsters": "6 goblins", "stance": "attacks", "flees_to": "den"},
        "den": {"at": 2, "monsters": "1 bugbear"},
    }
    games = [each.light().walk("ee").fight() for each in plays(12, "@'1+2", rooms=rooms)]
    warned = [each for each in games if monsters_in(each, "den") > 1]
    assert warned
    assert all(each.game.state.dungeons.residents["den"].state != "unaware" for each in warned)


@pytest.mark.parametrize(("listens", "mode"), [(True, "battle"), (False, "exploring")])
def test_a_noise_brings_those_who_listen(listens, mode):
    rooms = {"den": {"at": 1, "monsters": "1 orc", "stance": "hostile", "listens": listens}}
    triggers = {"gong": {"when": {"flag": "struck"}, "do": [{"noise": "120 feet"}]}}
    assert play("@..+1", rooms=rooms, triggers=triggers).then(c.SetFlag("struck", True)).view.mode() == mode


def test_a_room_fills_again_only_while_the_party_is_elsewhere():
    rooms = {"larder": {"at": 1, "monsters": "1 kobold", "restock": {"after": "2 turns", "monsters": "4 orcs"}}}
    session = play("@'1", rooms=rooms, rules=STEADY).light().walk("ee").fight().then(c.AdvanceTime(3, "turn"))
    assert monsters_in(session, "larder") == 0
    assert monsters_in(session.walk("ww").then(c.AdvanceTime(2, "turn")), "larder") == 4


def test_wanderers_are_drawn_from_their_room_until_it_is_empty():
    wandering = {"chance": "6-in-6", "every": "1 turn", "table": [{"monsters": "2 zombies", "from": "tomb"}]}
    session = play("@+1", rooms={"tomb": {"at": 1, "monsters": "3 zombies"}}, wandering=wandering).light()
    for _ in range(5):
        session.then(c.Rest("turn")).fight()
    assert (len(session.told("encounter.monster.defeated")), monsters_in(session, "tomb")) == (3, 0)


def test_a_trap_that_resets_springs_again():
    traps = {"blade": {"at": "T", "damage": 1, "chance": "6-in-6", "resets": "1 turn"}}
    session = play("@T", traps=traps).walk("ewe")
    assert session.party[0].hp == 899
    assert session.walk("w").then(c.AdvanceTime(1, "turn")).walk("e").party[0].hp == 898
