"""The simulated party's purposes: objectives, gates, features, truces and a campaign's habits."""

from dataclasses import replace

import pytest

from support import adventure, document, hero, member
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.game import commands as c
from tenfoot_engine.rules.character_creation import PartyRoller

HEROES = (hero(),) * 3
KIT = ("dagger", "torch", "tinder_box")
ROOMS = {"hall": {"at": 1}, "vault": {"at": 2}}
IDOL = {"idol": {}}


def quest(wins=True, rewards=(), **objective):
    return {"objectives": {"goal": objective}, "wins": wins, "rewards": list(rewards)}


TO_THE_VAULT = {"main": quest(when={"entered": "vault"})}


def runs(drawing, party=HEROES, tactic="standard", count=6, **fields):
    prepared = adventure(document(drawing, **fields))
    roller, played = PartyRoller(prepared.book, tuple(party)), PreparedTactic(read_tactic(tactic))
    return [simulate_adventure(prepared, roller, played, seed) for seed in range(count)]


def sent(run, kind):
    return [command for command in run.log if isinstance(command, kind)]


def endings(played):
    return {run.reason or run.outcome for run in played}


@pytest.mark.parametrize("found_in", ["vault", "hall"], ids=["far off", "in the same room"])
def test_it_carries_a_thing_to_where_an_objective_wants_it(found_in):
    rooms = ROOMS | {found_in: ROOMS[found_in] | {"treasure": "idol"}}
    played = runs(
        "@+1.+2", rooms=rooms, items=IDOL, quests={"main": quest(when={"entered": "hall"}, **{"if": {"has": "idol"}})}
    )
    assert {(run.outcome, run.trips) for run in played} == {("victory", 1)}


def test_it_finishes_a_side_quest_before_it_wins():
    rooms = {"hall": {"at": 1, "treasure": "idol"}, "vault": {"at": 2, "treasure": "candle"}}
    quests = {
        "main": quest(when={"used": "altar"}, **{"if": {"has": "idol"}}),
        "side": quest(False, [{"coins": "500 gp"}], when={"entered": "hall"}, **{"if": {"has": "candle"}}),
    }
    played = runs("@1A+2", rooms=rooms, features={"altar": {"at": "A"}}, items=IDOL | {"candle": {}}, quests=quests)
    assert {(run.outcome, run.gold) for run in played} == {("victory", 500)}


def test_it_uses_a_feature_as_often_as_an_objective_asks():
    played = runs("@.B", features={"bell": {"at": "B"}}, quests={"main": quest(when={"used": "bell"}, count=3)})
    assert {(run.outcome, len(sent(run, c.UseFeature))) for run in played} == {("victory", 3)}


@pytest.mark.parametrize(
    ("treasure", "caster"),
    [("potion of invisibility", ()), ("1 gp", (member("magic_user", 3, equip=KIT, spells=["invisibility"]),))],
    ids=["an unknown potion", "a spell"],
)
def test_it_finds_a_way_to_the_effect_that_a_gate_wants(treasure, caster):
    rooms, doors = (
        ROOMS | {"hall": {"at": 1, "treasure": treasure}},
        {"gate": {"at": "A", "requires": {"effect": "invisible"}}},
    )
    assert endings(runs("@1A2", HEROES + caster, rooms=rooms, doors=doors, quests=TO_THE_VAULT)) == {"victory"}


def test_a_cleric_prays_for_the_spell_that_a_gate_wants():
    doors = {"gate": {"at": "A", "requires": {"effect": "magic_light"}}}
    party = (*HEROES, member("cleric", 2, equip=("mace", "torch", "tinder_box")))
    assert endings(runs("@1A2", party, rooms=ROOMS, doors=doors, quests=TO_THE_VAULT)) == {"victory"}


def test_a_feature_of_many_squares_is_tried_once():
    triggers = {"sip": {"when": {"used": "pool"}, "repeat": True, "do": [{"xp": 1}]}}
    played = runs(
        "@PPP\n.PPP#2",
        rooms={"vault": {"at": 2}},
        features={"pool": {"at": "P"}},
        triggers=triggers,
        quests=TO_THE_VAULT,
    )
    assert {len(sent(run, c.UseFeature)) for run in played} == {1}


def test_it_comes_back_to_a_feature_with_what_it_asked_for():
    rooms = ROOMS | {"store": {"at": 3, "treasure": "idol"}}
    fit = {"when": {"used": "socket"}, "if": {"has": "idol"}, "refusal": "Empty.", "do": [{"open": "gate"}]}
    played = runs(
        "2A@1S+3",
        rooms=rooms,
        items=IDOL,
        doors={"gate": {"at": "A", "locked": True}},
        features={"socket": {"at": "S"}},
        triggers={"fit": fit},
        quests=TO_THE_VAULT,
    )
    assert {(run.outcome, run.trips, len(sent(run, c.UseFeature))) for run in played} == {("victory", 1, 2)}


def test_it_works_out_levers_that_must_be_pulled_in_order():
    triggers = {
        "far": {"when": {"used": "far"}, "do": [{"set": "primed"}]},
        "near": {"when": {"used": "near"}, "if": {"flag": "primed"}, "do": [{"set": "up"}]},
    }
    doors, features = {"gate": {"at": "A", "requires": {"flag": "up"}}}, {"near": {"at": "N"}, "far": {"at": "F"}}
    played = runs("2A@1N+..F", rooms=ROOMS, doors=doors, features=features, triggers=triggers, quests=TO_THE_VAULT)
    assert {(run.outcome, run.trips) for run in played} == {("victory", 1)}


@pytest.mark.parametrize(("drawing", "pays"), [("@1OA2\n.###+\n.....", False), ("@1OA2", True)])
def test_it_pays_only_when_no_free_way_is_left(drawing, pays):
    price = {"has": "5 gp", "consume": True}
    played = runs(
        drawing,
        rooms=ROOMS,
        doors={"toll": {"at": "A", "requires": price}},
        features={"oracle": {"at": "O"}},
        triggers={"ask": {"when": {"used": "oracle"}, "if": price, "do": [{"journal": "Go east."}]}},
        quests=TO_THE_VAULT,
    )
    assert endings(played) == {"victory"}
    assert {c.OpenDoor("east") in run.log for run in played} == {pays}
    assert not any(sent(run, c.UseFeature) for run in played)


def test_it_lets_the_uncertain_make_up_their_minds():
    played = runs("@1+2", count=40, rooms=ROOMS | {"vault": {"at": 2, "monsters": "2 kobolds", "stance": "uncertain"}})
    assert any(run.battle_rounds == 0 and "vault" in run.rooms for run in played)
    assert all(sent(run, c.Parley) for run in played)


def test_stuck_for_an_item_it_turns_only_on_those_with_treasure():
    rooms = {
        "hall": {"at": 1, "monsters": "1 goblin", "stance": "friendly"},
        "vault": {"at": 2, "monsters": "1 kobold", "stance": "friendly", "treasure": "idol"},
    }
    played = runs("@+1+2", rooms=rooms, items=IDOL, quests={"main": quest(when={"acquired": "idol"})})
    assert {(run.outcome, len(sent(run, c.EngageBattle))) for run in played} == {("victory", 1)}


@pytest.mark.parametrize(("tactic", "recruits"), [("standard", 1), ("reckless", 0), ("melee", 0)])
def test_the_dead_are_replaced_only_by_tactics_that_say_so(tactic, recruits):
    rooms = {
        "hall": {"at": 1},
        "vault": {"at": 2, "treasure": "20000 sp", "trap": {"damage": "9", "chance": "6-in-6", "affects": "first"}},
    }
    (run,) = runs("@1+2", (member(hp=1), *HEROES), tactic, 1, rooms=rooms, town={"priest_level": 1})
    assert (run.outcome, len(run.party) - 4) == ("victory", recruits)
    assert all(each.alive and each.sheet.level == 1 and each.kind == "fighter" for each in run.party[4:])


def test_a_stuck_door_is_spiked_so_that_it_is_forced_only_on_the_way_in():
    for run in runs("@1A2", rooms=ROOMS, doors={"stiff": {"at": "A", "stuck": True}}):
        assert len(sent(run, c.WedgeDoor)) == 1
        assert {each.direction for each in sent(run, c.ForceDoor)} == {"east"}


def test_find_traps_saves_it_from_a_trapped_chest():
    rooms = {"hall": {"at": 1, "treasure": "9 gp", "trap": {"springs": "open", "damage": "1", "chance": "6-in-6"}}}
    cleric = member("cleric", 4, equip=("mace", "torch", "tinder_box"), spells=["find_traps"])
    thief = member("thief", 14, equip=(*KIT, "thieves_tools"))
    for run in runs("@1", (cleric, thief), rooms=rooms):
        assert [each.spell_id for each in sent(run, c.CastSpell)] == ["find_traps"]
        assert (len(sent(run, c.InspectTreasure)), len(sent(run, c.RemoveTreasureTrap)), run.gold) == (0, 1, 9)


@pytest.mark.parametrize(("spell", "treasure"), [("detect_magic_mu", "sword +1"), ("locate_object_mu", "idol")])
def test_what_is_sensed_behind_a_wall_is_searched_for(spell, treasure):
    def finds(spells):
        party = (*HEROES, replace(member("magic_user", 3, equip=KIT), spells=spells))
        rooms = ROOMS | {"vault": {"at": 2, "treasure": treasure}}
        return sum("vault" in run.rooms for run in runs("@+1.$2", party, count=40, rooms=rooms, items=IDOL))

    assert finds((spell,)) > finds(()) + 8


def test_with_no_torch_and_no_money_it_casts_light():
    party = (member("magic_user", equip=("dagger",), spells=["light_mu"]),)
    prepared = adventure(document("@1+2", rooms=ROOMS))
    prepared.book.torches.clear()
    run = simulate_adventure(prepared, PartyRoller(prepared.book, party), PreparedTactic(read_tactic("standard")), 1)
    assert [each.spell_id for each in sent(run, c.CastSpell)] == ["light_mu"]


def test_a_party_that_must_go_home_first_takes_what_lies_in_the_room():
    rooms = {"hall": {"at": 1, "treasure": "idol", "trap": {"damage": "800", "chance": "6-in-6"}}}
    home = {"main": quest(when={"entered": "town"}, **{"if": {"has": "idol"}})}
    played = runs("@+.1", [hero()], rooms=rooms, items=IDOL, quests=home)
    assert {(run.outcome, run.trips) for run in played} == {("victory", 1)}
