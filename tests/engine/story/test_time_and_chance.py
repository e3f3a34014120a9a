"""Timers, counters, branches, `before` triggers and endings."""

import pytest

from support import FIRST, SECOND, hero, member, play, plays, share
from tenfoot_engine.game import commands as c


def say(text):
    return [{"journal": text}]


def lever(does, party=None, **fields):
    return play("@L", party, features={"lever": {"at": "L", "does": does}}, **fields).light().walk("e")


def test_a_timer_runs_out_in_the_middle_of_a_long_wait():
    session = play("@", triggers={"bell": {"when": {"after": "3 turns"}, "do": say("Bong.")}})
    assert session.then(c.AdvanceTime(2, "turn")).journal == []
    assert session.then(c.AdvanceTime(9, "turn")).journal == ["Bong."]


def test_a_timer_counts_from_its_event_and_is_not_started_again():
    when = {"after": "3 turns", "since": {"flag": "lit"}}
    session = play("@", triggers={"fuse": {"when": when, "do": say("Bang.")}}).then(c.AdvanceTime(5, "turn"))
    session.then(c.SetFlag("lit", True), c.AdvanceTime(2, "turn"), c.SetFlag("lit", True))
    assert session.journal == []
    assert session.then(c.AdvanceTime(1, "turn")).journal == ["Bang."]


def test_a_repeating_timer_is_limited_for_one_command():
    triggers = {"drip": {"when": {"every": "1 turn"}, "do": [{"add": "drips"}]}}
    assert play("@", triggers=triggers).then(c.AdvanceTime(7, "turn")).game.state.story.flags["drips"] == 7
    assert play("@", triggers=triggers).then(c.AdvanceTime(9, "day")).game.state.story.flags["drips"] == 500


def test_a_counter_stays_within_its_bounds_and_fires_at_its_threshold():
    triggers = {"full": {"when": {"flag": "n", "at_least": 3}, "do": say("Full.")}}
    session = lever([{"add": "n", "by": 2}], flags={"n": {"max": 3}}, triggers=triggers)
    assert session.then(c.UseFeature("lever")).journal == []
    assert (session.then(c.UseFeature("lever")).journal, session.game.state.story.flags["n"]) == (["Full."], 3)


@pytest.mark.parametrize(
    ("branch", "expected"), [({"chance": "2-in-6"}, 1 / 3), ({"check": "str", "modifier": -4}, 0.7)]
)
def test_a_rolled_branch_passes_at_its_odds(branch, expected):
    triggers = {"try": {"when": {"entered": "crypt"}, "do": [branch | {"passed": say("Yes.")}]}}
    assert share(each.journal for each in plays(400, "@", triggers=triggers)) == pytest.approx(expected, abs=0.07)


@pytest.mark.parametrize(("who", "hurt"), [("user", [0, 2]), ("first", [2, 0]), ("each", [2, 2])])
def test_an_effect_falls_on_those_whom_it_names(who, hurt):
    session = lever([{"damage": 2, "who": who}], [hero(), hero()]).then(c.UseFeature("lever", SECOND))
    assert [900 - each.hp for each in session.party] == hurt


@pytest.mark.parametrize(("class_id", "told"), [("dwarf", "Kin."), ("fighter", "Stranger.")])
def test_a_branch_asks_who_is_in_the_party(class_id, told):
    does = [{"if": {"class": "dwarf"}, "then": say("Kin."), "else": say("Stranger.")}]
    assert lever(does, [member(class_id)]).then(c.UseFeature("lever")).journal == [told]


def test_a_blocked_spell_is_not_spent():
    triggers = {"hush": {"before": {"cast": "any", "in": "chapel"}, "block": "Nothing happens."}}
    mage = hero(class_id="magic_user", level=1, spells=("shield",))
    session = play("@'1", [mage], rooms={"chapel": {"at": 1}}, triggers=triggers).walk("ee")
    assert session.refusal(c.CastSpell(FIRST, "shield")) == "session.action.blocked"
    assert "magic.cast.resolved" in session.walk("ww").do(c.CastSpell(FIRST, "shield"))


def test_an_action_can_be_replaced():
    session = play("@", triggers={"nag": {"before": {"rest": "any"}, "instead": say("No sleep.")}})
    assert (session.then(c.Rest("night")).journal, session.turn) == (["No sleep."], 0)


def test_a_game_whose_only_winning_quest_fails_is_lost():
    quest = {"objectives": {"go": {"when": {"flag": "a"}}}, "wins": True, "fails": {"after": "1 turn"}}
    session = play("@", quests={"rite": quest | {"failure": "Too late."}}).then(c.AdvanceTime(1, "turn"))
    assert (session.view.mode(), session.journal) == ("defeat", ["Too late."])


@pytest.mark.parametrize("outcome", ["victory", "defeat"])
def test_an_ending_ends_the_game(outcome):
    session = lever([{"end": "bye"}], endings={"bye": {"outcome": outcome}}).then(c.UseFeature("lever"))
    assert (session.view.mode(), session.told("session.adventure.ending")[0]["ending"]) == (outcome, "bye")
