"""Monsters' conduct, on both battlefields."""

import pytest

from support import FIRST, SECOND, crypt, hero, play, plays, share
from tenfoot_engine.game import commands as c

FIELDS = pytest.mark.parametrize("field", ["ranks", "grid"])
HALL = "##" + "." * 14 + "\n@+......1.......\n##" + "." * 14
SLINGER = {"like": "orc", "hp": 50, "attacks": "1 × knife (1d4) or 1 × sling (1d4)"}


def den(field, monsters, conduct=(), feet=60, party=None, **own):
    room = {"at": 1, "monsters": monsters, "stance": "hostile", "aware": True, "distance": feet}
    rooms, rules = {"den": room | {"conduct": list(conduct)}}, {"battle": field, "morale": False}
    for seed in range(20):
        session = play(HALL, party, seed, rooms=rooms, rules=rules, monsters=own).light().walk("Eee")
        if session.view.mode() == "encounter":  # the party was not surprised
            return session.then(c.EngageBattle())
    raise AssertionError


def rounds(session, count, action="hold", **fields):
    for _ in range(count):
        if session.view.mode() == "battle":
            session.do(session.round(action, **fields))
    return [each for each in session.told("combat.attack") if each["attacker"].startswith("monster")]


@FIELDS
def test_one_that_keeps_at_range_backs_off_and_shoots(field):
    session = den(field, "1 slinger", feet=5, slinger=SLINGER | {"conduct": ["keep_at_range"]})
    assert {each["attack"] for each in rounds(session, 3)} == {"sling"}
    assert session.view.nearest_opponents().distance > 30
    assert {each["attack"] for each in rounds(den(field, "1 slinger", feet=5, slinger=SLINGER), 3)} == {"knife"}


@FIELDS
def test_a_room_s_conduct_outranks_the_monster_s(field):
    session = den(field, "1 coward", ["hold"], coward={"like": "orc", "conduct": ["flee"]})
    assert rounds(session, 4) == []
    assert session.view.nearest_opponents().distance == 60


@FIELDS
def test_the_last_one_flees(field):
    session = den(field, "2 kobolds", [{"do": "flee", "if": "alone"}], feet=5)
    while session.view.mode() == "battle" and not session.told("battle.side.fled"):
        rounds(session, 1, "move", move="close", target_group_id="group-1")
    assert session.told("battle.side.fled")[0]["count"] == 1


@FIELDS
def test_guards_take_the_blows_meant_for_their_chief(field):
    def first_struck(conduct):
        session = den(field, ["1 chief", "4 guards"], conduct, chief=chief, guard={"like": "orc", "hp": 99})
        rounds(session, 6, "move", move="close", target_group_id="group-1")
        struck = next(each["target"] for each in session.told("combat.attack") if each["attacker"] == FIRST)
        return next(foe.kind for foe in session.game.state.all_creatures() if foe.id == struck)

    chief = {"like": "ogre", "hp": 99}
    assert (first_struck(["hold"]), first_struck(["guard_chief", "hold"])) == ("chief", "guard")


@FIELDS
def test_the_weakest_is_picked_on(field):
    session = den(field, "1 ogre", ["attack_weakest"], 5, [hero(), hero(hp=500)])
    assert {each["target"] for each in rounds(session, 8)} == {SECOND}


@FIELDS
def test_an_ambush_waits_until_the_party_is_close(field):
    session = den(field, "1 orc", ["ambush"], feet=70)
    assert rounds(session, 3) == []
    assert rounds(session, 2, "move", move="close", target_group_id="group-1") or session.told("combat.death")


def test_an_ambush_surprises_more_often():
    def surprised(**conduct):
        rooms = {"den": {"at": 1, "monsters": "1 orc", "stance": "hostile", "aware": True, **conduct}}
        games = [each.light().walk("Eee") for each in plays(150, "@+1", rooms=rooms)]
        return share(each.told("encounter.started")[0]["surprised"] == "party" for each in games)

    assert surprised() == pytest.approx(2 / 6, abs=0.11)
    assert surprised(conduct=["ambush"]) == pytest.approx(4 / 6, abs=0.11)


def test_lint_names_the_fault_in_a_line(lint, snapshot):
    text = crypt("""
    rooms:
      hall: {at: 1, conduct: [flee]}
      vault:
        at: 2
        monsters: 2 orcs
        conduct: [{do: fle, if: own_hp < 2}, {do: flee, if: alon}, hold, ambush]
    """)
    assert lint(text).out == snapshot


def test_the_book_words_it(tenfoot, tmp_path):
    rooms = "rooms:\n  hall: {at: 1}\n  vault: {at: 2, monsters: 2 orcs, conduct: CONDUCT}"
    conduct = "[{do: flee, if: own_hp < 50% and not led}, {do: hold, if: foes >= 4}, ambush]"
    (tmp_path / "a.yaml").write_text(crypt(rooms.replace("CONDUCT", conduct)))
    tenfoot("book", tmp_path / "a.yaml", "-o", tmp_path / "a.md")
    assert (
        "they flee if left with under 50% of their hit points and their chief is down; otherwise they stand their "
        "ground if facing at least 4 foes; otherwise they lie in ambush"
    ) in " ".join((tmp_path / "a.md").read_text().lower().split())
