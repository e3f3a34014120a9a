"""What the shipped tactics make a party do, read from the commands that it sent."""

from collections import Counter

import pytest

from support import adventure, document, hero, member
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.game import commands
from tenfoot_engine.rules.character_creation import PartyRoller

KIT = ("torch", "tinder_box")
WALL = (hero(),) * 3
TO_THE_VAULT = {"main": {"objectives": {"goal": {"when": {"entered": "vault"}}}, "wins": True}}


def runs(party, tactic="standard", count=10, drawing="@1+2", hall=None, vault=None, **fields):
    rooms = {"hall": {"at": 1} | (hall or {}), "vault": {"at": 2} | (vault or {})}
    prepared = adventure(document(drawing, rooms=rooms, **fields))
    return [
        simulate_adventure(
            prepared, PartyRoller(prepared.book, tuple(party)), PreparedTactic(read_tactic(tactic)), seed
        )
        for seed in range(count)
    ]


def against(monsters):
    return {"monsters": monsters, "stance": "attacks"}


def sent(played, kind):
    return [command for run in played for command in run.log if isinstance(command, kind)]


def declared(played):
    return [each for command in sent(played, commands.ResolveBattleRound) for each in command.declarations]


def test_the_back_rank_shoots_except_with_the_melee_tactic():
    party = (*WALL, hero(equip=("short_bow", "arrows", *KIT)))
    shots = {
        tactic: sum(each.weapon_id == "short_bow" for each in declared(runs(party, tactic, vault=against("2 ogres"))))
        for tactic in ("standard", "melee")
    }
    assert shots["standard"] > 0 == shots["melee"]


@pytest.mark.parametrize(("monsters", "casts"), [("8 orcs", True), ("1 kobold", False)])
def test_sleep_is_kept_for_a_fight_that_needs_it(monsters, casts):
    party = (*[member(hp=200)] * 3, member("magic_user", hp=200, equip=("dagger", *KIT), spells=["sleep"]))
    assert any(each.spell_id == "sleep" for each in declared(runs(party, vault=against(monsters)))) == casts


@pytest.mark.parametrize(("monsters", "turns"), [("4 skeletons", True), ("4 goblins", False)])
def test_a_cleric_turns_only_the_undead(monsters, turns):
    party = (*WALL, member("cleric", hp=200, equip=("mace", "holy_symbol", *KIT)))
    assert any(each.action == "turn_undead" for each in declared(runs(party, vault=against(monsters)))) == turns


@pytest.mark.parametrize(("monsters", "burns"), [("2 trolls", True), ("2 ogres", False)])
def test_oil_is_thrown_at_what_is_seen_to_regenerate(monsters, burns):
    party = (hero(equip=("dagger", "oil", *KIT)),) * 4
    assert any(each.item_id == "oil" for each in declared(runs(party, vault=against(monsters)))) == burns


def test_the_hurt_are_healed_by_spell_before_going_on():
    party = (member("cleric", level=2, hp=12, equip=("mace", *KIT), spells=["cure_light_wounds"]),)
    played = runs(party, hall={"trap": {"damage": "6"}}, count=20)
    assert {each.spell_id for each in sent(played, commands.CastSpell)} == {"cure_light_wounds"}


def test_a_found_potion_is_drunk_only_at_need():
    def drinks(damage):
        hall = {"treasure": "potion of healing", "trap": {"damage": damage, "springs": "open"}}
        return bool(sent(runs([member(hp=12)], hall=hall, count=20), commands.UseItem))

    assert (drinks("10"), drinks("1")) == (True, False)


def test_the_cautious_talk_first_and_the_reckless_never():
    talks = {
        tactic: bool(sent(runs(WALL, tactic, vault={"monsters": "2 goblins"}), commands.Parley))
        for tactic in ("cautious", "reckless")
    }
    assert talks == {"cautious": True, "reckless": False}


@pytest.mark.parametrize("precaution", [commands.ListenAtDoor, commands.InspectTreasure])
def test_only_the_reckless_take_no_precautions(precaution):
    party = (*WALL, member("thief", equip=("dagger", "thieves_tools", *KIT)))
    taken = [bool(sent(runs(party, each, vault={"treasure": "9 gp"}), precaution)) for each in ("standard", "reckless")]
    assert taken == [True, False]


def test_a_lock_yields_to_a_thief_or_to_knock_and_otherwise_is_given_as_the_reason():
    def endings(*others):
        doors = {"gate": {"at": "A", "locked": True}}
        played = runs((*WALL, *others), drawing="@1A2", doors=doors, quests=TO_THE_VAULT)
        return {run.reason or run.outcome for run in played}

    assert endings() == {"locked"}
    assert "victory" in endings(member("thief", level=9, equip=("dagger", "thieves_tools", *KIT)))
    assert endings(member("magic_user", level=3, equip=("dagger", *KIT), spells=["knock"])) == {"victory"}


def test_it_goes_home_for_silver_and_comes_back():
    played = runs(WALL, hall={"treasure": "500 gp"}, vault=against("1 wererat") | {"treasure": "9 gp"})
    assert any("silver_dagger" in each.item_ids for each in sent(played, commands.PurchaseEquipment))
    assert Counter(run.outcome for run in played) == {"victory": 10}


def test_the_temple_is_paid_to_raise_the_dead():
    party = (member(hp=1), *WALL)
    played = runs(party, hall={"treasure": "2 gems worth 5000 gp"}, vault={"trap": {"damage": "5"}}, count=30)
    mourned = [run for run in played if run.deaths]
    assert mourned
    assert all(sent([run], commands.PurchaseHealing) and run.party[0].alive for run in mourned)


def test_it_fights_through_what_it_has_shunned_rather_than_be_stranded():
    links = {"chute": {"at": "C", "kind": "chute", "to": "vault"}}
    party = (member(hp=900),) * 3
    rooms = {"hall": {"at": 1} | against("9 ogres"), "vault": {"at": 2}}
    prepared = adventure(document("2+1+@C", rooms=rooms, links=links))
    played = [
        simulate_adventure(prepared, PartyRoller(prepared.book, party), PreparedTactic(read_tactic("cautious")), seed)
        for seed in range(10)
    ]
    assert "stranded" not in {run.reason for run in played}
