"""Talking to people, and what the party learns and earns by it."""

import pytest

from support import FIRST, hero, in_town, member, play, plays, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.view.views import player_view
from tenfoot_engine.rules.languages import languages_of

DEN = {"den": {"at": 1, "monsters": "2 goblins", "faction": "clan"}}


def host(topics, party=None, person=None, **fields):
    people = {"ann": {"at": "town", "topics": topics} | (person or {})}
    return in_town(party, people=people, **fields)


def offered(session):
    return [each.id for each in player_view(session.game.state).conversation.topics]


def answers(session):
    return [each["text"] for each in session.told("people.topic.answered")]


def test_a_topic_is_asked_once_and_opens_those_under_it():
    session = host({"road": {"says": "Long.", "topics": {"inn": {"says": "Shut."}}}, "rain": {"repeat": True}})
    assert offered(session.then(c.Talk("ann"))) == ["road", "rain"]
    assert offered(session.then(c.Ask("road"), c.Ask("rain"))) == ["inn", "rain"]


def test_a_price_is_paid_once_it_can_be_and_a_secret_topic_is_not_listed():
    price = {"if": {"has": "5000 gp", "consume": True}, "refusal": "Pay.", "says": "North."}
    session = host({"way": price, "secret": {"if": {"has": "rope"}}}).then(c.Talk("ann"))
    assert (offered(session), session.refusal(c.Ask("way"))) == (["way"], "people.topic.refused")
    before = session.party[0].pack.coins.get("gp", 0)
    session.then(c.GrantCoins(FIRST, {"gp": 5000}), c.Ask("way"))
    assert (answers(session), session.party[0].pack.coins.get("gp", 0)) == (["North."], before)


def test_a_password_is_said_and_never_listed():
    session = host({"pass": {"words": "swordfish", "says": "Enter."}}).then(c.Talk("ann"))
    assert (offered(session), session.refusal(c.Ask("pass"))) == ([], "people.topic.unknown")
    assert answers(session.then(c.Say("Swordfish!"))) == ["Enter."]


def test_an_offer_raises_the_topic_that_wants_it():
    session = host({"trade": {"if": {"has": "torch", "consume": True}, "says": "Ta."}}, [hero(equip=["torch"])])
    torches = session.game.state.party.count_item("torch")
    session.do(c.Offer("ann", "torch"))
    assert (answers(session), session.game.state.party.count_item("torch")) == (["Ta."], torches - 1)


@pytest.mark.parametrize(("class_id", "understood"), [("fighter", False), ("dwarf", True)])
def test_a_language_must_be_shared(class_id, understood):
    session = host({}, [member(class_id)], {"speaks": "goblin"})
    assert session.game.execute(c.Talk("ann")).accepted is understood


def test_intelligence_adds_languages():
    sessions = [host({}, [member(int=score)]) for score in (10, 13, 16, 18)]
    speaks = [len(languages_of(each.game.state.book, each.party[0], 1)) for each in sessions]
    assert [count - speaks[0] for count in speaks] == [0, 1, 2, 3]


def test_talk_ends_a_peaceful_encounter_and_a_rooms_monsters_have_topics():
    rooms = {"den": {"at": 1, "monsters": "2 bandits", "stance": "indifferent", "topics": {"toll": {"says": "Ten."}}}}
    session = play("@+1", rooms=rooms).light().walk("Eee").then(c.Talk("den"), c.Ask("toll"))
    assert (session.view.mode(), answers(session)) == ("exploring", ["Ten."])


def test_someone_who_was_attacked_does_not_talk_and_a_death_is_an_event():
    people = {"ann": {"at": "cell", "stance": "friendly"}}
    triggers = {"grief": {"when": {"died": "ann"}, "do": [{"journal": "Poor Ann."}]}}
    session = play("@1", rooms={"cell": {"at": 1}}, people=people, triggers=triggers).light().walk("e")
    assert session.then(c.AttackPerson("ann")).refusal(c.Talk("ann")) == "session.command.wrong_mode"
    assert session.fight().journal == ["Poor Ann."]
    assert session.refusal(c.Talk("ann")) == "people.person.not_here"


def test_each_character_hears_a_rumour_and_nothing_marks_the_false_ones():
    lore = {name: {"text": name, "rumour": True, "truth": name != "b"} for name in "abc"}
    sessions = plays(60, "@", [hero()], lore=lore)
    assert {tuple(each.journal) for each in sessions} == {("a",), ("b",), ("c",)}


@pytest.mark.parametrize("true", [True, False])
def test_only_true_lore_reveals_a_door(true):
    lore = {"hollow": {"text": "Hollow.", "rumour": True, "truth": true, "reveals": "panel"}}
    session = play("@A.", doors={"panel": {"at": "A", "secret": True}}, lore=lore)
    assert session.game.execute(c.OpenDoor("east")).accepted is true


@pytest.mark.parametrize(("standing", "stance"), [(2, "friendly"), (-2, "attacks")])
def test_standing_overrules_a_rooms_stance(standing, stance):
    rooms = {"den": DEN["den"] | {"stance": "uncertain"}}
    session = play("@+1", rooms=rooms, factions={"clan": {"standing": standing}}).walk("Eee")
    assert session.game.state.encounter.stance == stance


def test_standing_adds_to_reaction_rolls():
    def peaceful(standing):
        sessions = plays(300, "@+1", rooms=DEN, factions={"clan": {"standing": standing}})
        return share(each.walk("Eee").game.state.encounter.stance in ("indifferent", "friendly") for each in sessions)

    assert (peaceful(-1), peaceful(1)) == pytest.approx((6 / 36, 15 / 36), abs=0.07)


def test_a_battle_costs_standing_once_and_pleases_enemies_and_a_deed_is_kept():
    factions = {"clan": {"enemies": "cult"}, "cult": {}}
    deeds = {"purge": {"name": "Purged the den", "when": {"cleared": "den"}, "standing": {"cult": 5}}}
    rooms = {"den": DEN["den"] | {"monsters": "3 skeletons"}}
    session = play("@+1", rooms=rooms, factions=factions, deeds=deeds).light().walk("Eee").fight()
    changes = [(each["faction"], each["standing"]) for each in session.told("people.standing")]
    assert (changes, session.journal) == ([("clan", -1), ("cult", 1), ("cult", 3)], ["Purged the den"])
