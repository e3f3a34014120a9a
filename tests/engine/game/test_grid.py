"""Battles on the map."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import FIRST, SECOND, THIRD, hero, member, play
from tenfoot.syntax.findings import ContentError
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.view.views import player_view

GRID = {"battle": "grid", "morale": False}
ARCHER = hero(equip=("sword", "long_bow", "arrows"))
WIZARD = hero(class_id="magic_user", level=12, spells=("fire_ball", "lightning_bolt"))
HALL = "\n".join(["#" + "." * 12] * 3 + ["@1..........."] + ["#" + "." * 12] * 3)


def battle(monster="ogre", count=1, feet=5, drawing=HALL, party=None, seed=1, rules=GRID, **fields):
    fields.setdefault("rooms", {"hall": {"at": 1}} if "1" in drawing else {})
    return play(drawing, party, seed, rules=rules, **fields).walk("e").battle(monster, count, feet)


def stand(session, *places):
    """The members first, and then the foes."""
    for creature, (x, y) in zip([*session.party, *session.foes], places, strict=True):
        creature.x, creature.y = x, y
    return session


def attackers(session, foes=False):
    ids = {each["attacker"] for each in session.told("combat.attack")}
    return {each for each in ids if each.startswith("monster") == foes}


def test_the_sides_meet_at_their_distance_each_in_a_cell_of_its_own():
    session = battle("orc", 7, 40, party=[hero()] * 5)
    grid = player_view(session.game.state).encounter.grid
    assert len({(each.x, each.y) for each in grid.tokens}) == 12
    assert session.view.nearest_opponents().distance == 40


@pytest.mark.parametrize(("drawing", "most"), [("@.......", 2), (HALL, 8)])
def test_a_corridor_holds_two_abreast_and_in_the_open_one_is_surrounded(drawing, most):
    session = battle("kobold", 12, 20, drawing, [hero(), hero()])
    for _ in range(4):
        session.do(session.round("hold"))
    assert len(attackers(session, foes=True)) == most if most == 2 else len(attackers(session, foes=True)) > 4


def test_a_party_in_the_doorway_is_attacked_by_two():
    def attacked_by(order):
        rooms = {"den": {"at": 1, "monsters": "12 kobolds", "stance": "hostile", "aware": True, "distance": 60}}
        drawing = "###.......\n@.+.....1.\n###......."
        session = play(drawing, [hero(), hero()], 3, rooms=rooms, rules=GRID).light().walk("eEee")
        if session.view.mode() == "encounter":
            session.do(c.EngageBattle())
        for _ in range(5):
            session.do(c.ResolveBattleRound(tuple(order(each.id) for each in session.party)))
        return len(attackers(session, foes=True))

    assert attacked_by(lambda who: c.BattleDeclaration(who, "move", move="hold_doorway")) == 2
    assert attacked_by(lambda who: c.BattleDeclaration(who, "hold")) > 2


@pytest.mark.parametrize(("move", "blows", "feet"), [("to", 1, 40), ("fighting_withdrawal", 0, 20)])
def test_turning_away_earns_a_parting_blow_and_withdrawing_does_not(move, blows, feet):
    session = stand(battle("zombie"), (14, 6), (15, 6))
    session.do(session.round("move", move=move, cell=(4, 6)))
    assert len(session.told("battle.grid.parting_blow")) == blows
    assert [each["distance"] for each in session.told("battle.grid.moved") if each["creature"] == FIRST] == [feet]


def test_terrain_costs_its_steps():
    session = stand(battle("yellow_mould", drawing="@1~~~~~~.."), (3, 0), (19, 0))
    session.do(session.round("move", move="close", target_group_id="group-1"))
    assert session.party[0].x == 7


@pytest.mark.parametrize(("monster", "crosses"), [("zombie", False), ("giant_bat", True)])
def test_only_a_flyer_crosses_a_chasm_or_gives_chase_over_it(monster, crosses):
    rooms = {"den": {"at": 1, "monsters": f"1 {monster}", "stance": "hostile", "aware": True}}
    terrain = {"gulf": {"at": "W", "kind": "chasm"}}
    session = play("@+.WW1", rooms=rooms, terrain=terrain, rules=GRID).light().walk("Eee")
    session.do(c.EngageBattle())
    for _ in range(8):
        session.do(session.round("hold"))
    assert bool(attackers(session, foes=True)) == crosses
    assert session.view.can_outrun() or crosses


@pytest.mark.parametrize(("monster", "burnt"), [("orc", False), ("zombie", True)])
def test_only_the_mindless_walk_through_fire_when_there_is_a_way_round(monster, burnt):
    session = battle(monster, drawing="@1F..\n#....", terrain={"blaze": {"at": "F", "kind": "fire"}})
    stand(session, (2, 0), (8, 0)).foes[0].hp = 99
    for _ in range(3):
        session.do(session.round("hold"))
    assert ("fire" in [each["cause"] for each in session.told("combat.damage.dealt")]) == burnt
    assert attackers(session, foes=True)


def test_a_stranger_falls_into_a_pit_in_the_middle_of_a_fight():
    session = battle(drawing="@.p..", traps={"pit": {"at": "p", "damage": "50", "chance": "100%"}})
    stand(session, (2, 0), (8, 0)).do(session.round("hold"))
    assert session.told("encounter.ended") == [{"outcome": "victory"}]


@pytest.mark.parametrize(("target", "modifier"), [((12, 0), 1), ((9, 2), -1), ((12, 4), None)])
def test_a_pillar_gives_cover_or_stops_a_shot(target, modifier):
    session = stand(battle("shrieker", drawing="@1.....\n#..#...\n#......", party=[ARCHER]), (2, 0), target)
    shot = session.round("attack", weapon_id="long_bow")
    if modifier is None:
        assert session.refusal(shot) == "combat.attack.no_line_of_sight"
    else:
        session.do(shot)
        assert (
            next(each for each in session.told("combat.attack") if each["attacker"] == FIRST)["roll"].modifier
            == modifier
        )


@pytest.mark.parametrize(
    ("spell", "aim", "caught"),
    [("fire_ball", (16, 6), [0, 1, 3]), ("lightning_bolt", (12, 6), [0, 1, 2]), ("fire_ball", None, [0, 1, 3])],
)
def test_an_area_has_its_true_shape(spell, aim, caught):
    session = stand(battle("yellow_mould", 4, party=[WIZARD]), (2, 6), (12, 6), (16, 6), (24, 6), (15, 9))
    session.do(session.round("cast", spell_id=spell, target_group_id="group-1", cell=aim))
    saved = {each["target"] for each in session.told("combat.save")}
    assert [place for place, foe in enumerate(session.foes) if foe.id in saved] == caught


def test_a_ball_is_aimed_past_a_melee_so_that_it_spares_friends():
    session = stand(battle("yellow_mould", party=[hero(), WIZARD]), (10, 6), (2, 6), (11, 6))
    session.do(session.round("cast", SECOND, spell_id="fire_ball", target_group_id="group-1"))
    assert [each["target"] for each in session.told("combat.save")][:1] == [session.foes[0].id]
    assert not any(each["cause"] == "fire_ball" and each["target"] == FIRST for each in session.told("combat.damage"))


def test_a_named_foe_is_the_one_struck():
    session = stand(battle(count=2), (10, 6), (11, 6), (9, 6))
    session.do(session.round("attack", weapon_id="sword", targets=(session.foes[1].id,)))
    assert [each["target"] for each in session.told("combat.attack") if each["attacker"] == FIRST] == ["monster-2"]


def test_a_long_weapon_strikes_from_the_second_rank():
    items = {"pike": {"like": "pole arm", "worn": {"long_reach": 10}}}
    session = battle(drawing="@.....", party=[hero(), hero(), hero(equip=("pike",))], items=items)
    session.do(session.round("attack", THIRD, weapon_id="pike"))
    assert THIRD in attackers(session)


def test_those_who_answer_an_alarm_come_in_by_their_own_door():
    rooms = {
        "hall": {"at": 1, "monsters": "1 ogre", "stance": "hostile", "alarm": {"calls": "post", "after": "1 round"}},
        "post": {"at": 2, "monsters": "2 orcs"},
    }
    session = play("@+..1..\n###.#.#\n#####+#\n#####2#", rooms=rooms, rules=GRID).light().walk("Eee")
    if session.view.mode() == "encounter":
        session.do(c.EngageBattle())
    while not session.told("battle.group.arrived"):
        session.do(session.round("hold"))
    assert {(foe.x // 2, foe.y // 2) for foe in session.game.state.encounter.groups[1].foes} == {(5, 1)}


def test_a_fight_ends_when_the_sides_can_neither_see_nor_hear_each_other():
    session = stand(battle("yellow_mould", drawing="@1" + "." * 9 + "\n" + "#" * 10 + "."), (18, 1), (21, 3))
    session.do(session.round("move", move="to", cell=(10, 0)))
    assert session.view.mode() == "battle"
    assert "battle.grid.contact_lost" in session.do(session.round("move", move="to", cell=(2, 0)))
    assert session.view.mode() == "exploring"


def test_the_routed_give_in_at_a_dead_end():
    session = battle("kobold", 1, 5, "@..", rules={"battle": "grid"}).afflict("afraid", 0)
    while session.view.mode() == "battle":
        session.do(session.round("hold"))
    assert session.told("battle.grid.cornered") or not session.foes[0].alive
    assert session.told("encounter.ended") == [{"outcome": "victory"}]


def test_a_foe_round_a_corner_is_not_on_the_players_map():
    session = stand(battle(drawing="@1.\n##.\n##.", feet=10), (2, 0), (5, 5))
    assert [each.id for each in player_view(session.game.state).encounter.grid.tokens] == [FIRST]


@settings(max_examples=25)
@given(st.lists(st.text(".....#~", min_size=6, max_size=6), min_size=3, max_size=3), st.integers(0, 999))
def test_nobody_ends_a_round_in_rock_or_in_an_enemy_s_cell(rows, seed):
    drawing = "@......\n" + "\n".join(f".{row}" for row in rows)
    try:
        session = battle("orc", 6, 30, drawing, [member(hp=20)] * 4, seed, {"battle": "grid"})
    except ContentError:  # some floor is sealed off
        return
    state = session.game.state
    for _ in range(12):
        if session.view.mode() != "battle":
            break
        group = state.encounter.groups[0].id
        session.do(session.orders("move", group=group, move="close"))
        able = [each for each in state.all_creatures() if each.can_act]
        assert all(drawing.split("\n")[each.y // 2][each.x // 2] != "#" for each in able)
        assert len({(each.x, each.y) for each in able}) == len(able)
