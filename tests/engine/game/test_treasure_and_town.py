import pytest

from support import FIRST, SECOND, Session, adventure, document, hero, member, play, plays, share
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller

TAKE = commands.TakeTreasure("room:vault")


def vault(treasure, party=None, **fields):
    session = Session(adventure(document("@'1", rooms={"vault": {"at": 1, "treasure": treasure, **fields}})), party)
    session.do(commands.BankCoins())
    return session.enter().walk("ee")


def test_a_haul_is_shared_out_once_and_takes_a_turn():
    session = vault(["101 gp", "2 gems worth 50 gp"], [member(), member()])
    session.do(TAKE)
    assert [(each.pack.coins["gp"], len(each.pack.pieces)) for each in session.party] == [(50, 1), (51, 1)]
    assert session.turn == 1
    assert session.refusal(TAKE) == "exploration.feature.emptied"


def test_what_cannot_be_carried_is_left_in_a_pile_and_the_best_is_taken():
    session = vault(["2000 cp", "1500 gp"])
    session.do(TAKE)
    assert session.party[0].pack.coins == {"gp": 1500, "cp": 100}
    assert session.told("items.left_behind")[0]["goods"].coins == {"cp": 1900}
    assert session.view.treasure(session.view.here()) == ["pile"]


def test_xp_is_paid_in_town_for_gold_and_monsters_with_the_prime_requisite_bonus():
    party = [member(hp=900, str=16), member(hp=900, str=7)]
    session = vault(["400 sp", "1 gem worth 150 gp"], party, monsters="1 skeleton").fight()
    session.do(TAKE)
    assert [each.xp for each in session.party] == [0, 0]
    session.walk("ww").do(commands.TravelToTown())
    assert [each.xp for each in session.party] == [110, 90]


def test_one_award_raises_a_character_one_level_at_most():
    session = play("@", [member()])
    session.do(commands.AwardXP(FIRST, 50_000))
    assert (session.party[0].sheet.level, session.party[0].xp) == (2, 3_999)
    assert 8 < session.party[0].max_hp <= 16


def test_valuables_sell_at_their_worth_and_magic_does_not_sell():
    session = vault(["1 jewellery worth 600 gp", "potion of healing"])
    session.do(TAKE)
    session.walk("ww").do(commands.TravelToTown())
    jewel, potion = session.party[0].pack.pieces
    assert session.refusal(commands.SellTreasure((jewel.id, potion.id))) == "town.sell.no_fixed_value"
    session.do(commands.SellTreasure((jewel.id,)))
    assert (session.party[0].pack.coins, session.party[0].pack.pieces) == ({"gp": 600}, [potion])


def test_a_basket_is_bought_whole_or_not_at_all():
    session = Session(adventure(document("@", items={"idol": {}})), [member(equip=[])])
    purse = session.party[0].pack.coins["gp"]
    too_much = commands.PurchaseEquipment(FIRST, ("torch", *["plate_mail"] * 3))
    assert session.refusal(too_much) == "items.purchase.insufficient_funds"
    assert session.refusal(commands.PurchaseEquipment(FIRST, ("idol",))) == "items.purchase.not_stocked"
    session.do(commands.PurchaseEquipment(FIRST, ("torch", "leather")))
    assert (session.party[0].pack.items, session.party[0].pack.coins) == (
        {"torch": 6, "leather": 1},
        {"gp": purse - 21},
    )


@pytest.mark.parametrize(
    ("class_id", "held", "item", "code"),
    [
        ("magic_user", (), "leather", "items.equip.armour_forbidden"),
        ("thief", (), "chainmail", "items.equip.armour_not_allowed"),
        ("thief", (), "shield", "items.equip.shield_forbidden"),
        ("cleric", (), "sword", "items.equip.weapon_not_allowed"),
        ("dwarf", (), "long_bow", "items.equip.weapon_forbidden"),
        ("fighter", ("shield",), "pole_arm", "items.equip.two_handed_with_shield"),
        ("fighter", (), "rope", "items.equip.not_equippable"),
    ],
)
def test_a_class_equips_only_what_it_may(class_id, held, item, code):
    session = play("@", [member(class_id, equip=held)])
    session.do(commands.GrantItem(FIRST, item))
    assert session.refusal(commands.EquipItem(FIRST, item)) == code


def test_armour_class_follows_kit_and_dexterity():
    session = play("@", [member(equip=["leather", "shield"], dex=16)])
    session.do(commands.GrantItem(FIRST, "plate_mail"))
    assert session.party[0].stats.ac == 4
    session.do(commands.EquipItem(FIRST, "plate_mail"))
    session.do(commands.UnequipItem(FIRST, "shield"))
    assert (session.party[0].stats.ac, session.party[0].pack.items) == (1, {"leather": 1, "shield": 1})


def test_only_a_full_day_of_rest_heals():
    session = play("@")
    session.party[0].hp = 10
    session.do(commands.Rest("night"))
    assert session.party[0].hp == 10
    session.do(commands.Rest("day"))
    assert 11 <= session.party[0].hp <= 13


def test_a_thief_can_disarm_a_treasure_trap_that_would_otherwise_be_risked():
    rooms = {"vault": {"at": 1, "treasure": "5 gp", "trap": {"springs": "open", "damage": "1"}}}
    careless, careful = (plays(120, "@1", [hero(), member("thief", 10)], rooms=rooms) for _ in range(2))
    assert share("exploration.trap.sprung" in each.walk("e").do(TAKE) for each in careless) == pytest.approx(
        1 / 3, abs=0.12
    )
    remove = commands.RemoveTreasureTrap(SECOND, "room:vault")
    assert careful[0].walk("e").walk("w").walk("e").refusal(remove) == "exploration.trap.not_found"
    for session in careful[1:]:
        if "exploration.trap.found" in session.light().walk("e").do(commands.InspectTreasure(SECOND, "room:vault")):
            assert {"exploration.trap.removed", "exploration.trap.sprung"} & set(session.do(remove))
            assert "exploration.trap.checked" not in session.do(TAKE)
    assert share(each.told("exploration.trap.removed") for each in careful) == pytest.approx(0.64, abs=0.13)


def test_what_a_room_holds_does_not_depend_on_what_the_party_did_first():
    rooms = {"vault": {"at": 1, "treasure": ["1d100 gp", "2d6 gems"]}, "den": {"at": 2, "monsters": "9 goblins"}}
    direct, by_way_of_a_fight = play("1@'2", rooms=rooms), play("1@'2", rooms=rooms).walk("ee").fight().walk("ww")
    for session in (direct, by_way_of_a_fight):
        session.walk("w").do(TAKE)
    assert [p.worth for p in direct.party[0].pack.pieces] == [p.worth for p in by_way_of_a_fight.party[0].pack.pieces]


def test_rolled_characters_suit_their_class_and_can_use_their_kit():
    book = adventure(document("@")).book
    roster = PartyRoller(book, (MemberSpec(level=1),) * 8)
    characters = [character for seed in range(100) for character in roster.roll(seed)]
    assert {character.kind for character in characters} == set(load_world().classes)
    for character in characters:
        played = character.sheet.character_class
        assert all(character.sheet.scores[score] >= least for score, least in played.requirements.items())
        assert character.stats.best_melee_weapon in played.usable
        assert 1 <= character.hp <= played.levels[0].hp.sides + 3
