"""An adventure's own maps, items, tables, traps and rule options, in play."""

import pytest

from support import FIRST, hero, member, play, plays, share
from tenfoot_engine.game import commands

TAKE = commands.TakeTreasure("room:den")


def den(**fields):
    return {"den": {"at": 1, **fields}}


def test_a_listed_map_has_thin_walls_and_doors():
    listed = {"entrance": {"x": 0, "y": 0}, "floor": [{"x": 0, "y": 0, "height": 2}]}
    listed["walls"] = [{"x": 0, "y": 0, "side": "east", "length": 2}]
    rooms = {"den": {"at": {"x": 1, "y": 0, "height": 2}}}
    session = play(listed, rooms=rooms, doors={"door": {"at": {"x": 1, "y": 1, "side": "west"}}})
    assert session.refusal(commands.OpenDoor("east")) == "exploration.door.no_door"
    assert session.walk("s").refusal(commands.MoveParty("east")) == "exploration.move.blocked"
    assert session.walk("Ee").told("location.entered.room") == [{"room": "den"}]


def test_a_room_rolls_on_a_table_once_and_by_its_weights():
    tables = {"lodgers": [{"monsters": "1 skeleton", "weight": 3}, {"text": "Nobody."}]}
    sessions = plays(200, "@'1", rooms=den(monsters="roll on lodgers"), tables=tables)
    met = [len(each.walk("ee").fight().walk("we").told("encounter.started")) for each in sessions]
    assert (max(met), share(met)) == (1, pytest.approx(0.75, abs=0.1))


def test_treasure_from_a_table_and_with_a_name():
    treasure = ["3 rolls on purse", "2 silver cups worth 300 sp weighing 25", "crown", "1 random potion"]
    fields = {"tables": {"purse": [{"treasure": "7 pp"}]}, "items": {"crown": {"worth": 100, "weight": 30}}}
    session = play("@1", rooms=den(treasure=treasure), **fields).walk("e")
    session.do(TAKE)
    pack = session.party[0].pack
    assert [(piece.name, piece.worth, piece.weight) for piece in pack.pieces[:3]] == [
        *[("silver cups", 30, 25)] * 2,
        ("", 100, 30),
    ]
    assert pack.pieces[3].kind.startswith("potion")
    session.walk("w").do(commands.TravelToTown())
    assert session.told("session.xp")[0]["treasure"] == 3 * 7 * 5 + 60 + 100


def test_unguarded_treasure_is_the_levels_own():
    session = play("@1", rooms=den(treasure="unguarded")).walk("e")
    session.do(TAKE)
    assert session.party[0].pack.coins["sp"] in range(100, 601, 100)


def test_an_own_weapon_is_for_those_who_may_use_its_model_and_keeps_its_qualities():
    items = {"moon_axe": {"like": "hand axe", "damage": 9, "damage_types": ["silver"], "cost": 1}}
    monsters = {"shade": {"stats": "AC 9, HD 1, Att 1 x touch (1)", "harmed_only_by": ["silver"], "morale": 12}}
    session = play("@", [hero(equip=()), hero(class_id="cleric", equip=())], items=items, monsters=monsters)
    for each in session.party:
        session.do(commands.GrantItem(each.id, "moon_axe"))
    assert session.refusal(commands.EquipItem(session.party[1].id, "moon_axe")) == "items.equip.weapon_not_allowed"
    session.do(commands.EquipItem(FIRST, "moon_axe"))
    session.do(commands.SpawnMonsters("shade"))
    assert [facts["amount"] for facts in session.fight().told("combat.damage.dealt") if facts["cause"] != "shade"] == [
        9
    ]


def test_a_volley_is_rolled_for_each_dart_and_a_save_may_halve_it():
    trap = {
        "at": "P",
        "chance": "100%",
        "damage": 5,
        "volley": 3,
        "save": "breath",
        "on_save": "half",
        "save_bonus": -2,
    }
    sessions = [each.walk("e") for each in plays(30, "@P", traps={"darts": trap})]
    assert {(bool(each.told("combat.save.passed")), 900 - each.party[0].hp) for each in sessions} == {
        (True, 7),
        (False, 15),
    }
    assert sessions[0].told("combat.save")[0]["roll"].modifier == -2


def test_a_wandering_row_may_be_only_a_sign():
    session = play("@", wandering={"chance": "6-in-6", "every": "1 turn", "table": [{"text": "Drums."}]})
    for _ in range(4):
        session.do(commands.Rest("turn"))
    assert ({facts["text"] for facts in session.told("exploration.wandering.sign")}, session.view.mode()) == (
        {"Drums."},
        "exploring",
    )


def brawl(monsters, party=None, **rules):
    return play("@'1", party, rooms=den(monsters=monsters, stance="attacks"), rules=rules).walk("ee").fight()


def test_without_morale_nobody_runs():
    assert brawl("20 kobolds").told("battle.side.fled")
    assert not brawl("20 kobolds", morale=False).told("battle.side.fled")


def test_without_variable_damage_every_weapon_does_a_d6():
    dealt = brawl("3 skeletons", variable_weapon_damage=False).told("combat.damage.dealt")
    assert {str(facts["roll"].prepared.dice) for facts in dealt if facts["cause"] == "fighter"} == {"1d6"}


def test_thac0_arithmetic_goes_past_the_matrix():
    def needed(**rules):
        blows = brawl("2 normal humans", [hero(level=14)], **rules).told("combat.attack")
        return {facts["roll"].needed for facts in blows if facts["attacker"] == FIRST}

    assert (needed(), needed(thac0_arithmetic=True)) == ({2}, {1})


def test_without_a_formation_limit_everyone_fights():
    blows = brawl("30 skeletons", [hero()] * 6, formation_width_limit=False).told("combat.attack")
    assert len({facts["attacker"] for facts in blows if facts["attacker"].startswith("character")}) == 6


def test_first_level_hit_points_may_be_rolled_again():
    sessions = plays(60, "@", [member(hp=None)], rules={"hp_reroll_at_first_level": True})
    assert {each.party[0].hp for each in sessions} == set(range(3, 9))


def test_without_encumbrance_nothing_is_left_behind_and_armour_does_not_slow():
    session = play("@1", [hero(equip=["plate_mail"])], rooms=den(treasure="9000 cp"), rules={"encumbrance": "none"})
    session.walk("e").do(TAKE)
    assert (session.walk("w").party[0].pack.coins["cp"], session.view.party.speed()) == (9000, 120)


def test_a_features_trap_may_spring_underfoot_and_throw_the_party_to_a_square():
    trap = {"springs": "enter", "chance": "100%", "move_to": {"x": 3, "y": 0}}
    assert play("@R#.", features={"rug": {"at": "R", "trap": trap}}).walk("e").square == (3, 0)


def test_own_armour_and_lights_work_as_their_models_do():
    items = {
        "apron": {"like": "leather", "ac": 6},
        "lid": {"like": "shield", "ac_bonus": 2},
        "brand": {"like": "torch"},
    }
    session = play("@", [hero(equip=["tinder_box"])], items=items)
    for item_id in items:
        session.do(commands.GrantItem(FIRST, item_id))
    for item_id in ("apron", "lid"):
        session.do(commands.EquipItem(FIRST, item_id))
    while not session.view.lit():
        session.do(commands.LightSource(FIRST, "brand"))
    assert (session.party[0].stats.ac, session.view.party.count_item("brand")) == (4, 0)


def test_a_rooms_monsters_are_met_at_its_distance_or_within_its_walls():
    def distances(rules=None, **fields):
        rooms = den(monsters="1 orc", stance="friendly", **fields)
        return {
            each.walk("ee").told("encounter.started")[0]["distance"]
            for each in plays(20, "@'1..", rooms=rooms, rules=rules or {})
        }

    assert max(distances()) == 30
    assert max(distances({"distance_from_map": False})) > 30
    assert distances(distance=50) == {50}


def test_a_monster_that_stays_put_gives_no_chase():
    for traits, mode in (([], "encounter"), (["stays_put"], "exploring")):
        monsters = {"hound": {"stats": "HD 1, MV 240'", "abilities": {"Chained": {"does": {"traits": traits}}}}}
        assert play("@", monsters=monsters).meet("hound", feet=100).then(commands.Evade()).view.mode() == mode


def test_a_weakness_doubles_the_damage():
    weakness = {"Soft": {"does": {"defences": [{"doubles": True}]}}}
    session = play("@", monsters={"blob": {"stats": "HD 9, Att 1 × touch (1)", "morale": 12, "abilities": weakness}})
    session.battle("blob").fight()
    blows = [each for each in session.told("combat.damage.dealt") if each["target"] == session.foes[0].id]
    assert {each["amount"] / each["roll"].total for each in blows} == {2}
