"""Doors, light, provisions and loads."""

import pytest

from support import FIRST, SECOND, hero, in_town, member, play, plays, share
from tenfoot_engine.game import commands as c

KIT = ("torch", "tinder_box", "iron_spikes", "oil")
HALL = "@" + "." * 60
DEPRIVATION = {"deprivation_penalties": True}


def test_a_wedged_door_does_not_swing_shut_and_a_spike_is_spent():
    session = play("@+...", [hero(equip=KIT)]).walk("E").then(c.WedgeDoor("east")).walk("eeeewwww")
    assert (session.square, session.party[0].pack.items["iron_spikes"]) == ((0, 0), 11)
    session.then(c.UnwedgeDoor("east")).walk("eeee")
    assert session.told("exploration.door.swung_shut")


@pytest.mark.parametrize(
    ("class_id", "monster", "odds"), [("fighter", "orc", 1 / 6), ("dwarf", "orc", 2 / 6), ("dwarf", "zombie", 0)]
)
def test_listening_hears_all_but_the_undead_and_then_the_party_is_not_surprised(class_id, monster, odds):
    sessions = plays(300, "@+1", [hero(class_id=class_id)], rooms={"den": {"at": 1, "monsters": monster}})
    heard = ["exploration.listen.heard" in each.light().do(c.ListenAtDoor("east", FIRST)) for each in sessions]
    assert share(heard) == pytest.approx(odds, abs=0.07 if odds else 0)
    surprised = [each.walk("Eee").told("encounter.started")[0]["surprised"] == "party" for each in sessions]
    assert any(surprised)
    assert not any(map(min, heard, surprised))


def test_only_a_dwarf_finds_a_trick_of_construction():
    sessions = plays(200, "@A", [hero(), member("dwarf")], features={"slope": {"at": "A", "trick": True}})
    found = [
        ["exploration.search.construction" in each.do(c.Search(who, "construction")) for who in (FIRST, SECOND)]
        for each in (each.light().walk("e") for each in sessions)
    ]
    assert [share(column) for column in zip(*found, strict=True)] == [0, pytest.approx(2 / 6, abs=0.08)]
    assert sessions[0].refusal(c.UseFeature("slope")) == "exploration.feature.unknown"


def test_finding_a_secret_door_gives_back_the_search_for_traps():
    session = play("@$.").light().then(c.Search(FIRST, "room_traps"))
    session.do(c.SetDoorState("crypt", 1, 0, 0, "east", discovered=True))
    assert session.game.execute(c.Search(FIRST, "room_traps")).accepted


def test_a_pool_of_oil_burns_whoever_steps_in_for_one_turn():
    session = play("@..", [hero(equip=KIT), hero()]).light()
    assert session.refusal(c.LightSource(FIRST, "oil")) == "exploration.item.not_carried"
    session.then(c.DropItems(FIRST, ("oil",)), c.LightSource(FIRST, "oil")).walk("ew")
    assert [facts["target"] for facts in session.told("combat.damage")] == [FIRST, SECOND]
    assert len(session.then(c.AdvanceTime(1, "turn")).walk("ew").told("combat.damage")) == 2


def test_a_doused_torch_is_gone_and_a_lantern_burns_oil():
    session = (
        play("@", [hero(equip=("lantern", *KIT))])
        .light()
        .then(c.LightSource(FIRST, "lantern"), c.ExtinguishSource(FIRST))
    )
    assert not session.view.lit()
    assert session.party[0].pack.items == {"lantern": 1, "torch": 5, "tinder_box": 1, "iron_spikes": 12}


@pytest.mark.parametrize(("spell", "sees"), [("light_c", True), ("continual_light_c", False)])
def test_darkness_swallows_the_partys_light_and_the_continual_kind_its_infravision(spell, sees):
    session = play(HALL, [hero(class_id="cleric", spells=[spell]), member("elf")]).light()
    session.do(c.CastSpell(FIRST, spell, reversed=True, targets=(FIRST,)))
    assert session.refusal(c.Search(FIRST, "secret_doors")) == "exploration.action.requires_light"
    assert session.game.execute(c.Search(SECOND, "secret_doors")).accepted == sees


def test_daylight_draws_wandering_monsters():
    wandering = {"every": "1 turn", "table": [{"text": "Drip."}]}
    session = play(HALL, [hero(class_id="cleric", spells=["continual_light_c"])], wandering=wandering)
    session.then(c.CastSpell(FIRST, "continual_light_c", targets=(FIRST,)), c.Search(FIRST, "room_traps"))
    assert session.told("exploration.wandering.checked")[0]["roll"].needed == 2


def test_fresh_food_is_eaten_first_and_nobody_goes_short_in_town():
    session = in_town([hero(equip=["rations_iron", "rations_standard"]), hero()]).then(c.AdvanceTime(9, "day"))
    assert session.party[0].pack.items == {"rations_iron": 5}
    assert not session.told("exploration.provisions.short")
    short = session.enter().then(c.Rest("day")).told("exploration.provisions.short")
    assert [(facts["character"], facts["lack"]) for facts in short] == [
        (FIRST, "water"),
        (SECOND, "food"),
        (SECOND, "water"),
    ]


def test_deprivation_does_harm_only_under_its_option_and_town_mends_it():
    careless, strict = (play(HALL, rules=rules) for rules in ({}, DEPRIVATION))
    assert careless.then(c.AdvanceTime(30, "day")).party[0].effects == []

    def after_a_day():
        starveling = strict.then(c.AdvanceTime(1, "day")).party[0]
        return starveling.stats.bonus("attack"), starveling.stats.speed, starveling.hp < starveling.max_hp

    assert [after_a_day() for _ in range(3)] == [(-1, 120, False), (-1, 60, False), (-1, 60, True)]
    assert strict.walk("e" * 18).party[0].has_condition("fatigued")
    assert [each.condition.id for each in strict.then(c.PlaceParty(None)).party[0].effects] == ["fatigued"]


def test_an_age_without_food_kills_at_once():
    session = play("@", rules=DEPRIVATION).then(c.AdvanceTime(10**9, "day"))
    assert (session.view.mode(), session.party[0].death.cause) == ("game_over", "deprivation")


def test_detailed_encumbrance_weighs_arms_armour_and_gear():
    session = in_town([hero(equip=["chainmail", "sword"])], rules={"encumbrance": "detailed"}).then(c.BankCoins())
    fighter, steps = session.party[0], []
    for command in (
        c.Rest("turn"),
        c.GrantItem(FIRST, "rope", 3),
        c.GrantCoins(FIRST, {"cp": 61}),
        c.GrantCoins(FIRST, {"cp": 200}),
    ):
        session.do(command)
        steps.append((fighter.load, fighter.stats.speed))
    assert steps == [(460, 90), (540, 90), (601, 60), (801, 30)]


def test_immediate_xp_is_paid_as_it_is_earned_and_never_twice():
    rooms = {"den": {"at": 1, "monsters": "1 skeleton", "treasure": "100 gp"}}
    session = play("@'1", [member(hp=900)], rooms=rooms, rules={"xp_award_timing": "immediate"}).walk("ee").fight()
    assert session.party[0].xp == 10
    assert session.then(c.TakeTreasure("room:den")).party[0].xp == 110
    session.then(c.DropItems(FIRST, coins={"gp": 100}), c.TakeTreasure("pile")).walk("ww").do(c.TravelToTown())
    assert session.party[0].xp == 110


def test_a_haul_goes_to_those_who_can_use_it():
    rooms = {"vault": {"at": 1, "treasure": ["wand of cold", "mace +1", "staff of healing", "plate mail"]}}
    party = [member("magic_user", equip=[]), member("cleric", equip=[])]
    session = play("@1", party[::-1], rooms=rooms).walk("e").then(c.TakeTreasure("room:vault"))
    assert [sorted(each.pack.kinds()) for each in session.party] == [
        ["mace_plus_1", "plate_mail", "staff_of_healing"],
        ["wand_of_cold"],
    ]


def test_the_temple_takes_whole_gold_from_the_patient_and_then_the_rest():
    session = in_town([hero(equip=[])] * 3).then(c.BankCoins())
    session.view.party.strongbox = 0
    session.then(*(c.GrantCoins(who, {"gp": 12, "sp": 5}) for who in (FIRST, SECOND)))
    assert session.refusal(c.PurchaseHealing(SECOND, "cure_light_wounds")) == "items.purchase.insufficient_funds"
    session.party[1].hp = 1
    session.then(c.GrantCoins(FIRST, {"pp": 1}), c.PurchaseHealing(SECOND, "cure_light_wounds"))
    assert session.told("town.healing")[0]["paid"] == {SECOND: 12, FIRST: 13}
    assert 3 <= session.party[1].hp <= 8


@pytest.mark.parametrize(("days", "raised"), [(0, True), (3, True), (30, False)])
@pytest.mark.parametrize("town", [{}, {"priest_level": 7}])
def test_a_fallen_party_can_be_carried_home_and_raised_for_as_long_as_the_priests_level_allows(days, raised, town):
    raised = raised and not (town and days)
    traps = {"pit": {"at": "P", "kills": True, "chance": "100%"}}
    session = play("@P", traps=traps, town={"name": "Ham"} | town).walk("e")
    assert session.view.mode() == "game_over"
    session.then(c.AdvanceTime(days, "day"), c.PlaceParty(None), c.GrantCoins(FIRST, {"gp": 1500}))
    patient = session.then(c.PurchaseHealing(FIRST, "raise_dead"), c.Rest("day")).party[0]
    assert (patient.alive, patient.hp > 0, patient.has_condition("weakened")) == (raised, raised, raised)
    assert not session.then(c.AdvanceTime(13, "day")).party[0].effects


def test_coins_left_in_the_dungeon_earn_nothing_when_they_are_fetched():
    session = in_town([member()]).then(c.GrantCoins(FIRST, {"gp": 1000})).enter()
    session.then(c.DropItems(FIRST, coins={"gp": 1000}), c.TravelToTown()).enter()
    assert session.then(c.TakeTreasure("pile"), c.GrantCoins(FIRST, {"gp": 7}), c.TravelToTown()).party[0].xp == 7


def test_paying_spends_the_small_coins_and_breaks_only_what_it_must():
    session = in_town([hero(equip=[])]).then(c.BankCoins(), c.GrantCoins(FIRST, {"pp": 400, "sp": 5}))
    session.view.party.strongbox = 0
    assert session.then(c.PurchaseEquipment(FIRST, ("rope",))).party[0].pack.coins == {"pp": 399, "gp": 4, "ep": 1}


def test_a_lantern_that_is_put_down_lights_the_party_no_more():
    session = play("@", [hero(equip=("lantern", *KIT)), hero()])
    while not session.view.lit():
        session.do(c.LightSource(FIRST, "lantern"))
    assert not session.then(c.DropItems(FIRST, ("lantern",))).view.lit()


def test_a_lock_that_was_picked_can_be_picked_again():
    session = play(
        "@A.", [hero(class_id="thief", level=14, equip=("thieves_tools", *KIT))], doors={"door": {"at": "A"}}
    ).light()
    again = (c.SetDoorState("crypt", 1, 0, 0, "east", unlocked=False), c.PickLock("east", FIRST))
    assert len(session.then(*again, *again).told("exploration.door.unlocked")) == 2
