"""Changing form, subduing, tunnels, divination and magic before a battle."""

import pytest

from support import FIRST, hero, play, plays, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.save.saved_game import restore, snapshot


def caster(*spells, class_id="magic_user"):
    return [hero(class_id=class_id, level=14, spells=spells)]


def test_a_borrowed_shape_has_its_attacks_until_it_wears_off():
    session = play("@.", caster("polymorph_self")).then(c.CastSpell(FIRST, "polymorph_self", "bear"))
    session.battle("stone_giant").do(session.round("attack"))
    assert [each["attack"] for each in session.told("combat.attack") if each["attacker"] == FIRST] == [
        *("claw", "claw", "bite")
    ]
    session.fight().do(c.AdvanceTime(1, "day"))
    assert session.party[0].stats.ac == 9


def test_a_hawk_flies_over_a_chasm():
    session = play("@W.", caster("polymorph_self"), terrain={"gulf": {"at": "W", "kind": "chasm"}})
    assert session.refusal(c.MoveParty("east")) == "exploration.move.terrain_refused"
    assert session.then(c.CastSpell(FIRST, "polymorph_self", "hawk")).walk("ee").square == (2, 0)


def test_a_tunnel_goes_both_ways_until_it_closes():
    session = play("@#.\n...", caster("pass_wall")).then(c.CastSpell(FIRST, "pass_wall", targets=("east",)))
    assert session.walk("e").square == (2, 0)
    assert session.walk("w").square == (0, 0)
    assert session.then(c.AdvanceTime(3, "turn")).refusal(c.MoveParty("east")) == "exploration.move.blocked"


def test_a_before_trigger_is_asked_about_a_step_through_a_tunnel():
    triggers = {"held": {"before": {"leave": "hall"}, "if": {"flag": "held"}, "block": "No."}}
    session = play("@1#.\n....", caster("pass_wall"), rooms={"hall": {"at": 1}}, triggers=triggers).walk("e")
    assert session.then(c.CastSpell(FIRST, "pass_wall", targets=("east",))).walk("e").square == (3, 0)


@pytest.mark.parametrize(("door", "passes"), [({"locked": True}, True), ({"requires": {"has": "rope"}}, False)])
def test_a_tunnel_passes_a_lock_but_no_gate(door, passes):
    session = play("@A.", caster("pass_wall"), doors={"door": {"at": "A", **door}})
    assert ("exploration.tunnel.opened" in session.do(c.CastSpell(FIRST, "pass_wall", targets=("east",)))) == passes


def test_communing_gives_a_true_fact_which_the_story_hears():
    lore = {"lie": {"text": "Go west.", "truth": False}, "word": {"text": "It is salt."}}
    triggers = {"told": {"when": {"learned": "word"}, "do": [{"journal": "Aha."}]}}
    session = play("@", caster("commune", class_id="cleric"), lore=lore, triggers=triggers)
    assert session.then(c.CastSpell(FIRST, "commune")).journal == ["It is salt.", "Aha."]


def test_a_charm_before_battle_wins_a_lone_foe_or_starts_the_fight():
    games = [each.meet("orc", feet=20) for each in plays(20, "@...", caster("charm_person"))]
    for session in games:
        session.do(c.CastSpell(FIRST, "charm_person", targets=("group-1",)))
        assert session.view.mode() == ("exploring" if session.view.party.allies else "battle")
    assert 0 < share(each.view.party.allies for each in games) < 1


def test_a_subdued_dragon_serves_unwounded_and_turns_in_the_end():
    session = play("@.", [hero(hp=9000, str=18)], rules={"morale": False}).battle("white_dragon")
    while session.view.mode() == "battle":
        session.do(session.round("attack", weapon_id="sword", subdue=True))
    assert [each.hp == each.max_hp for each in session.view.party.allies] == [True]
    assert "battle.started" in session.do(c.AdvanceTime(1, "day"))


@pytest.mark.parametrize("stakes", [False, True])
def test_a_vampire_is_back_the_next_day_unless_it_is_staked(stakes):
    rooms = {"tomb": {"at": 1, "monsters": "1 count", "stance": "hostile", "aware": True, "distance": 5}}
    count = {"like": "vampire_7", "hp": 1, "attacks": "1 × touch (1)", "without": ["Summon beasts", "Charming gaze"]}
    session = play("@+1", rooms=rooms, monsters={"count": count}).light()
    session.then(c.UnequipItem(FIRST, "sword"), c.EquipItem(FIRST, session.give("sword_plus_1")))
    if stakes:
        session.give("stakes_and_mallet")
    session.walk("Eee").fight()
    xp = session.view.party.monster_xp
    session.game = restore(session.game.state.adventure, snapshot(session.game.state))[0]
    session.view = session.game.party_view
    assert ("encounter.started" in session.do(c.AdvanceTime(1, "day"))) != stakes
    assert session.fight().view.party.monster_xp == xp


@pytest.mark.parametrize(("class_id", "falls"), [("fighter", 1 / 3), ("thief", 0)])
def test_a_thief_climbs_a_cliff_safely(class_id, falls):
    games = plays(90, "@C", [hero(class_id=class_id)], terrain={"scarp": {"at": "C", "kind": "cliff"}})
    assert share(each.walk("e").told("combat.damage") for each in games) == pytest.approx(falls, abs=0.13)


def test_what_a_foe_keeps_up_by_concentrating_ends_when_the_party_gets_away():
    session = play("@.").meet("ogre", feet=60, stance="indifferent").afflict("walled_off")
    (wall,), (ogre,) = session.party[0].effects, session.foes
    wall.source, wall.needs_concentration, ogre.concentrating = ogre, True, True
    assert session.then(c.Evade()).party[0].effects == []


def test_a_person_who_is_charmed_out_of_their_room_can_be_talked_to():
    people = {"grub": {"like": "orc", "at": "den", "stance": "hostile"}}
    sessions = plays(12, "@.+1", caster("charm_person"), rooms={"den": {"at": 1, "distance": 10}}, people=people)
    met = [each for each in sessions if each.light().walk("eEee").view.mode() == "encounter"]
    cast = [each.then(c.CastSpell(FIRST, "charm_person", targets=("group-1",))) for each in met]
    charmed = next(each for each in cast if each.game.state.party.allies)
    assert "people.conversation.opened" in charmed.do(c.Talk("grub"))
