"""Thrown things, and what they set off."""

import pytest

from support import FIRST, SECOND, hero, play, plays, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.rules.inventory import Goods

GRID = {"battle": "grid", "morale": False}
PIT = {"pit": {"at": "p", "damage": "1d6", "chance": "100%"}}
KIT = ("torch", "sword", "oil", "tinder_box", "rope", "rations_iron")


def passage(drawing="@.......", **fields):
    return play(drawing, [hero(equip=KIT), hero()], **fields).light()


def leave(session, x, *item_ids):
    state = session.game.state
    pile = state.dungeons.piles[state.dungeon_map.levels["crypt", 1][x, 0].index] = Goods()
    for item_id in item_ids:
        if session.give(item_id) == item_id:
            pile.add_item(item_id, 1)
        else:
            pile.pieces.append(session.party[0].pack.pieces.pop())
    return session


def burst(session):
    return [kind for each in session.told("items.burst") for kind in each["goods"].kinds()]


def test_what_does_not_break_lies_where_it_falls_and_earns_no_more_xp():
    session = passage()
    session.do(c.Throw(FIRST, "rope", "east"))
    session.walk("eee").do(c.TakeTreasure("pile"))
    assert session.game.state.party.count_item("rope") == 1


@pytest.mark.parametrize("found", [True, False])
def test_a_missile_sets_off_a_trap_only_if_it_has_been_found(found):
    session = passage("@..p.", traps=PIT)
    session.game.state.dungeons.traps_found |= {"trap:cell:crypt:1:3,0"} if found else set()
    session.do(c.Throw(FIRST, "rope", "east"))
    assert bool(session.told("exploration.trap.sprung")) == found
    assert bool(session.walk("eee").told("combat.damage")) != found


def test_oil_pools_and_burns_whoever_walks_in():
    session = passage()
    session.do(c.Throw(FIRST, "oil", "east"))
    assert not session.walk("ee").told("combat.damage")
    assert len(session.walk("e").told("combat.damage")) == 2


def test_a_potion_works_on_the_friend_that_it_breaks_on():
    session = passage()
    session.party[1].hp = 1
    session.do(c.Throw(FIRST, session.give("potion_of_healing"), SECOND))
    assert session.party[1].hp > 1


def test_a_wand_bursts_for_each_charge_and_the_blast_runs_down_the_passage():
    session = leave(passage("@....p..", traps=PIT), 4, "wand_of_fear", "rope")
    leave(leave(session, 5, "oil", "potion_of_poison"), 7, "wand_of_cold")
    session.do(c.Throw(FIRST, session.give("wand_of_fire_balls"), "east"))
    assert burst(session) == ["wand_of_fire_balls", "wand_of_fear", "oil", "potion_of_poison"]
    assert len(session.told("exploration.trap.sprung")) == 1  # though it was never found
    assert [pile.kinds() for pile in session.game.state.dungeons.piles.values()] == [["rope"], ["wand_of_cold"]]
    assert not session.told("combat.damage")


def test_a_chain_that_comes_back_on_itself_ends_and_may_reach_the_thrower():
    session = passage()
    for x in range(4):
        leave(session, x, *["wand_of_cold"] * 20)
    session.do(c.Throw(FIRST, session.give("wand_of_cold"), "east"))
    assert len(burst(session)) == 81
    assert session.told("combat.damage")


def test_a_fire_ball_on_the_grid_sets_off_what_it_covers():
    wizard = hero(class_id="magic_user", level=12, spells=("fire_ball",))
    session = leave(play("@..........", [wizard], rules=GRID), 8, "oil").battle("yellow_mould", feet=70)
    session.do(session.round("cast", spell_id="fire_ball", target_group_id="group-1"))
    assert burst(session) == ["oil"]


def test_on_the_grid_a_flask_splashes_and_pools_where_it_misses():
    games = plays(30, "@.......", [hero(equip=KIT, level=1)], rules=GRID)
    for session in games:
        session.battle("ogre", 2, 30).afflict("entangled", 0).afflict("entangled", 1)
        session.do(session.round("throw", item_id="oil", target_group_id="group-1"))
        hit = bool(session.told("combat.attack.hit"))
        assert len({each["target"] for each in session.told("combat.damage")}) == 1 + hit
        assert bool(session.game.state.dungeons.zones) != hit
    assert 0 < share(each.told("combat.attack.hit") for each in games) < 1


@pytest.mark.parametrize("rules", [{}, GRID])
def test_anything_can_be_thrown_at_a_foe(rules):
    session = passage(rules=rules).battle("ogre", feet=20).afflict("entangled", 0)
    while session.foes[0].hp == session.foes[0].max_hp:
        session.do(session.round("throw", item_id=session.give("crowbar"), target_group_id="group-1"))
    assert session.foes[0].max_hp - session.foes[0].hp <= 2


@pytest.mark.parametrize(("monster", "calmed"), [("normal_wolf", 0.5), ("orc", 0)])
def test_food_distracts_animals(monster, calmed):
    games = [each.meet(monster, feet=30) for each in plays(100, "@.......", [hero(equip=KIT)])]
    for session in games:
        session.do(c.Throw(FIRST, "rations_iron", "group-1"))
    assert share(each.view.stance() == "indifferent" for each in games) == pytest.approx(calmed, abs=0.13)
