"""Captives and retainers."""

import pytest

from support import FIRST, Session, adventure, document, hero, member, play, share
from tenfoot_engine.game import commands as c
from tenfoot_engine.rules.damage import kill_creature

GAOL = {"rooms": {"gaol": {"at": 1, "monsters": "1 skeleton"}}, "people": {"wat": {"at": "gaol", "captive": True}}}
HOME = {"objectives": {"home": {"when": {"entered": "town"}, "if": {"with": "wat"}}}, "fails": {"died": "wat"}}


def rescued(party=None, seed=1):
    session = play("@+1", party, seed, quests={"rescue": HOME | {"wins": True}}, **GAOL).light().walk("Eee")
    assert not session.game.state.party.allies
    return session.fight()


def hirelings(count=1, **terms):
    person = {"at": "town", "class": "fighter", "hire": {"fee": "10 gp", "share": "50%"} | terms}
    rooms = {"vault": {"at": 1, "treasure": "300 gp"}}
    return adventure(document("@1", rooms=rooms, people={f"p{number}": person for number in range(count)}))


def funded(prepared, seed=1, **scores):
    return Session(prepared, [hero(**scores)], seed).then(c.GrantCoins(FIRST, {"gp": 500}))


def hire(session, person="p0"):
    while "people.follower.joined" not in session.do(c.HireRetainer(person)):
        session.game.state.people.memory(person).refused_on = -1
    return session


def test_a_captive_joins_when_the_room_is_cleared_and_is_brought_home():
    assert rescued().walk("ww").then(c.TravelToTown()).view.mode() == "victory"


def test_a_captive_can_be_killed_on_the_way():
    def dies(seed):
        session = rescued(seed=seed).battle("ogre", 3)
        for _ in range(4):
            if session.view.mode() == "battle":
                session.do(session.orders("hold"))
        return session.told("session.quest.failed")

    assert share(map(dies, range(20))) > 0


def test_a_captive_eats():
    def eaten(session):
        session.do(c.GrantItem(FIRST, "rations_iron", 9))
        before = session.game.state.party.count_item("rations_iron")
        return before - session.then(c.AdvanceTime(1, "day")).game.state.party.count_item("rations_iron")

    assert (eaten(play("@")), eaten(rescued())) == (1, 2)


@pytest.mark.parametrize(("fee", "cha", "rate"), [(10, 10, 10 / 20), (20, 10, 21 / 24), (10, 3, 3 / 24)])
def test_offers_are_accepted_as_often_as_the_table_says(fee, cha, rate):
    """2d6: 9 or more accepts, 5 or less refuses, and the rest is rolled again."""
    prepared = hirelings()
    sessions = (funded(prepared, seed, cha=cha) for seed in range(400))
    hired = share("people.follower.joined" in each.do(c.HireRetainer("p0", fee=fee)) for each in sessions)
    assert hired == pytest.approx(rate, abs=0.07)


@pytest.mark.parametrize(("cha", "limit"), [(3, 1), (10, 4), (18, 7)])
def test_charisma_limits_retainers(cha, limit):
    session = funded(hirelings(8), cha=cha)
    for number in range(limit):
        hire(session, f"p{number}")
    assert session.game.execute(c.HireRetainer("p7")).rejections[0].facts["obstacle"] == "limit"


def test_a_retainer_takes_a_share_of_treasure_and_half_the_experience():
    session = hire(funded(hirelings())).enter().light().walk("e").then(c.TakeTreasure("room:vault")).walk("w")
    session.do(c.TravelToTown())
    assert [each["amount"] for each in session.told("people.retainer.paid")] == [10, 100]
    assert [each["gained"] for each in session.told("character.xp.awarded")] == [150, 75]


def test_a_daily_wage_is_paid_for_each_day():
    session = hire(funded(hirelings(fee="2 gp a day"))).then(c.AdvanceTime(3, "day")).enter()
    assert sum(each["amount"] for each in session.told("people.retainer.paid")) == 8


def test_loyalty_is_checked_after_a_trip():
    prepared = hirelings()
    sessions = [hire(funded(prepared, seed)).enter().then(c.TravelToTown()) for seed in range(300)]
    assert share(each.game.state.party.retainers() for each in sessions) == pytest.approx(21 / 36, abs=0.08)


def test_loyalty_is_checked_when_a_character_dies_in_battle():
    session = Session(hirelings(), [hero(), member()]).then(c.GrantCoins(FIRST, {"gp": 50}))
    hire(session).enter().battle("zombie", 8)
    kill_creature(session.game.state.referee, session.party[1], "test")
    orders = tuple(c.BattleDeclaration(each.id, "hold") for each in session.game.state.party.able())
    assert "people.loyalty.checked" in session.do(c.ResolveBattleRound(orders))


def test_a_dismissed_retainer_waits_in_town_and_serves_again():
    session = hire(funded(hirelings())).then(c.DismissRetainer("person:p0"))
    assert not session.game.state.party.retainers()
    assert len(hire(session).game.state.party.retainers()) == 1


def test_a_reward_is_not_for_retainers():
    person = {"at": "town", "class": "fighter", "hire": {}, "topics": {"tip": {"do": [{"coins": "8 gp"}]}}}
    session = hire(funded(adventure(document("@", people={"p0": person})))).then(c.Talk("p0"), c.Ask("tip"))
    assert session.game.state.party.retainers()[0].pack.coins == {}
