"""The toys of Oddments, and the cooldowns, concentration and reactions of Embers, in play."""

from functools import cache

import pytest

from support import CINDER_STAIR, FIRST, SECOND, TINKER, Session, hero, module_at, share
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.party import MemberSpec

WIZARD = hero(class_id="magic_user", equip=("torch", "tinder_box"))


@cache
def prepared(path):
    return Adventure(load_world(), module_at(path))


def cistern(*party, seed=1):
    return Session(prepared(TINKER), party or [hero()], seed).then(c.EnterDungeon("cistern"))


def downstairs(session):
    return session.then(c.PlaceParty(Location("cistern", 1, (11, 6))), c.UseStairs())


def test_a_rune_is_spent_until_the_next_stairs():
    session = cistern()
    use = c.UseItem(FIRST, session.give("rune_of_stone"))
    assert session.then(use).party[0].stats.ac == 6
    assert session.refusal(use) == "items.device.inert"
    assert downstairs(session).party[0].stats.ac == 9
    assert session.then(use).party[0].stats.ac == 6


def test_a_pickup_works_at_once_and_is_never_carried():
    session = cistern()
    session.party[0].hp = 1
    session.give("red_coin")
    assert (session.party[0].hp > 1, session.party[0].pack.pieces) == (True, [])


def test_rust_builds_up_and_polish_takes_it_off():
    session = cistern(hero(equip=("leather",))).battle("brine_newt")
    while session.party[0].stats.ac < 9:
        session.do(session.round("hold"))
    session.do(session.round("use_item", item_id=session.give("tin_of_polish")))
    assert session.party[0].stats.ac <= 8


def tamed(seed=1):
    session = cistern(seed=seed).meet("changeling_hound", feet=20)
    return session.then(c.Throw(FIRST, session.give("marrow_bone"), "group-1"))


def test_a_treat_wins_a_helper_who_comes_downstairs_whole():
    session = tamed()
    [hound] = session.view.party.allies
    hound.hp = 1
    assert [each.hp for each in downstairs(session).view.party.allies] == [hound.max_hp]


def test_the_hound_sometimes_changes_shape_when_it_kills():
    def shifts(seed):
        session = tamed(seed).battle("kobold", 1)
        hound = session.view.party.allies[0]
        hound.hp = 99
        while session.view.mode() == "battle":
            session.do(session.round("hold"))
        return hound.stats.shapeshifted

    assert share(map(shifts, range(80))) == pytest.approx(1 / 4, abs=0.13)


def test_a_wand_digs_for_good():
    session = cistern(WIZARD).then(c.PlaceParty(Location("cistern", 1, (4, 3))))
    session.then(c.UseItem(FIRST, session.give("wand_of_digging"), targets=("east",)), c.AdvanceTime(2, "turn"))
    assert session.walk("e").square == (8, 3)


def test_a_wand_swaps_its_wielder_with_a_foe():
    session = cistern(WIZARD).battle("yellow_mould", feet=30)
    places = [(each.x, each.y) for each in (session.party[0], session.foes[0])]
    session.do(session.round("use_item", item_id=session.give("wand_of_swapping"), target_group_id="group-1"))
    assert [(each.x, each.y) for each in (session.foes[0], session.party[0])] == places


def test_the_simulated_party_tames_the_hound(tenfoot):
    assert "Changeling hound sides with the party" in tenfoot("simulate", TINKER, "--trace", 1).out


def stair(*spells):
    party = [MemberSpec("warden", 1, hp=900), MemberSpec("kindler", 3, hp=900, spells=spells)]
    return Session(prepared(CINDER_STAIR), party).then(c.EnterDungeon(prepared(CINDER_STAIR).module.dungeons[0].id))


def test_a_flare_has_a_cooldown():
    session = stair("flare", "flare").battle("clinker_ogre", 3, 60)
    flare = session.round("cast", SECOND, spell_id="flare", target_group_id="group-1")
    assert session.then(flare).refusal(flare) == "magic.cast.cooling_down"
    assert "magic.cast.declared" in session.then(session.round("hold")).do(flare)


def test_a_hearth_lasts_only_while_the_kindler_concentrates():
    session = stair("hearth", "mend").then(c.CastSpell(SECOND, "hearth"))
    assert session.party[0].has_condition("warmed")
    assert not session.then(c.CastSpell(SECOND, "mend", targets=(FIRST,))).party[0].has_condition("warmed")


def test_a_warden_strikes_back_once_in_three_rounds():
    session = stair().battle("clinker_ogre", 3)
    for _ in range(6):
        session.do(session.round("hold"))
    assert len([each for each in session.told("battle.power.used") if each["power"] == "riposte"]) == 2
