"""What an author gets in play without setting an option."""

from support import FIRST, hero, member, play, plays
from tenfoot_engine.game import commands as c

WIN = {"wins": True}


def den(**fields):
    return {"den": {"at": 1, **fields}}


def test_wanderers_are_met_within_sight():
    wandering = {"chance": "6-in-6", "every": "1 turn", "table": ["1 mule"]}
    sessions = [each.then(c.Rest("turn")) for each in plays(20, "@..", wandering=wandering)]
    distances = [facts["distance"] for each in sessions for facts in each.told("encounter.started")]
    assert distances
    assert max(distances) <= 30


def test_both_sides_move_and_strike_in_one_round():
    session = play("@").battle("zombie", feet=15)
    session.do(session.round("hold"))
    assert session.told("combat.attack")
    session = play("@").battle("shrieker", feet=25)
    session.do(session.round("attack"))
    assert session.told("combat.attack")


def test_what_is_already_held_counts_when_its_stage_begins():
    stages = [
        {"objectives": {"go": {"when": {"entered": "den"}}}},
        {"objectives": {"get": {"when": {"acquired": "idol"}}}},
    ]
    session = play("@'1", rooms=den(), items={"idol": {}}, quests={"q": {"stages": stages} | WIN})
    assert session.then(c.GrantItem(FIRST, "idol")).walk("ee").view.mode() == "victory"


def test_going_somewhere_is_done_in_order():
    stages = [
        {"objectives": {"get": {"when": {"acquired": "idol"}}}},
        {"objectives": {"go": {"when": {"entered": "den"}}}},
    ]
    session = play("@'1", rooms=den(), items={"idol": {}}, quests={"q": {"stages": stages} | WIN})
    assert session.walk("eeww").then(c.GrantItem(FIRST, "idol")).view.mode() == "exploring"


def test_a_truce_made_on_entering_is_in_time():
    rooms = den(monsters="2 orcs", stance="attacks", peaceful_if={"flag": "truce"})
    triggers = {"horn": {"when": {"entered": "den"}, "do": [{"set": "truce"}]}}
    assert play("@'1", rooms=rooms, triggers=triggers).walk("ee").view.mode() == "encounter"


def test_theft_provokes_the_owners():
    session = play("@'1", rooms=den(monsters="1 ogre", stance="indifferent", treasure="50 gp")).walk("ee")
    assert "encounter.provoked" in session.then(c.Evade()).do(c.TakeTreasure("room:den"))
    assert session.view.mode() == "battle"


def test_the_treasure_of_the_winning_room_earns_xp():
    quests = {"q": {"objectives": {"go": {"when": {"entered": "den"}}}} | WIN}
    session = play("@'1", [member()], rooms=den(treasure="300 gp"), quests=quests).walk("ee")
    assert (session.view.mode(), session.party[0].xp) == ("victory", 300)


def test_talk_does_not_change_a_stance_that_the_author_fixed():
    session = play("@'1", [hero(cha=18)], rooms=den(monsters="1 orc", stance="indifferent", aware=True)).walk("ee")
    assert "encounter.reaction.rolled" not in session.do(c.Parley(FIRST))


def test_adventurers_may_live_in_a_room():
    session = play("@'1", rooms=den(monsters="5 basic adventurers", stance="friendly")).walk("ee")
    assert sum(len(group.foes) for group in session.game.state.encounter.groups) == 5


def test_printed_hit_points_and_charges_are_played():
    rooms = den(
        monsters="3 goblins (hp 4, 3, 2)", treasure="wand of fear (7 charges), scroll of sleep", stance="friendly"
    )
    session = play("@'1", rooms=rooms).walk("ee")
    assert [foe.hp for foe in session.game.state.encounter.groups[0].foes] == [4, 3, 2]
    wand, scroll = session.fight().then(c.TakeTreasure("room:den")).party[0].pack.pieces[:2]
    assert (wand.charges, scroll.spells) == (7, ["sleep"])
