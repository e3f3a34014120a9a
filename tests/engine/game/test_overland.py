"""Travel out of doors, through `Game.execute`."""

import pytest

from support import FIRST, Session, adventure, document, hero, share
from tenfoot_engine.game import commands as c

DAY = 144  # turns
NO_HUNGER = {"deprivation_penalties": False}


def strip(*terrains, paths="", wandering="none", kinds=None, **fields):
    """One column of hexes, with the town at the top and the crypt at the bottom. Nobody gets lost unless asked."""
    names = ["clear town", *terrains[:-1], f"{terrains[-1]} crypt"]
    drawn = "".join(f"01{row:02} {name}\n" for row, name in enumerate(names, 1)) + paths
    kinds = {each.split()[0]: {"lost": "none"} for each in names} if kinds is None else kinds
    fields["rules"] = NO_HUNGER | fields.get("rules", {})
    return adventure(document("@", wilderness={"map": drawn, "wandering": wandering, "terrain": kinds}, **fields))


def road(takes="1 day", site=None, **route):
    lane = {"from": "town", "to": "ford", "takes": takes, "wandering": "none"} | route
    track = {"from": "ford", "to": "crypt", "takes": "1 day", "wandering": "none"}
    return {"routes": {"lane": lane, "track": track}, "sites": {"ford": site or {}}}


def on_the_road(party=None, seed=1, **fields):
    return Session(adventure(document("@", **fields)), party, seed)


@pytest.mark.parametrize(("terrain", "miles"), [("clear", 24), ("forest", 16), ("hills", 16), ("swamp", 12)])
def test_miles_a_day_go_by_terrain(terrain, miles):
    session = Session(strip(*[terrain] * 8)).then(c.Travel("crypt"))
    assert session.turn == 48 * DAY // miles


def test_armour_slows_a_party_and_a_road_speeds_it():
    armoured = Session(strip(*["clear"] * 4), [hero(equip=["plate_mail"])]).then(c.Travel("crypt"))
    by_road = Session(strip(*["swamp"] * 6, paths="0101-0107 road")).then(c.Travel("crypt"))
    assert (armoured.turn, by_road.turn) == (2 * DAY, DAY)


def test_a_forced_march_goes_half_as_far_again_and_then_takes_a_day_of_rest():
    session = Session(strip(*["clear"] * 8)).then(c.Travel("crypt", forced_march=True))
    assert (session.turn, session.game.state.square.name) == (DAY, "0107")
    assert session.refusal(c.Travel("crypt")) == "travel.march.must_rest"
    assert "location.entered.dungeon" in session.then(c.Rest("day")).do(c.Travel("crypt"))


def test_a_seventh_day_without_rest_tires_the_party_until_it_has_had_one():
    session = Session(strip(*["clear"] * 28)).then(c.Travel("0125"))
    worn = [session.party[0].has_condition("travel_worn")]
    for command in (c.Travel("0126"), c.Rest("turn"), c.Rest("day")):
        worn.append(session.then(command).party[0].has_condition("travel_worn"))
    assert worn == [False, True, True, False]


def test_a_route_takes_any_party_the_same_time_unless_it_is_given_in_miles():
    slow = [hero(equip=["plate_mail"])]
    fixed = on_the_road(slow, **road("1 day")).then(c.Travel("ford", forced_march=True))
    fields = road()
    fields["routes"]["lane"] = {"from": "town", "to": "ford", "miles": 24, "wandering": "none"}
    assert (fixed.turn, on_the_road(slow, **fields).then(c.Travel("ford")).turn) == (DAY, 2 * DAY)


@pytest.mark.parametrize(("takes", "checks"), [("1 hour", 1), ("1 day", 1), ("36 hours", 2), ("3 days", 3)])
def test_a_route_is_checked_once_a_day_or_once_if_it_is_shorter(takes, checks):
    fog = {"chance": "6-in-6", "table": [{"text": "Fog."}]}
    session = on_the_road(**road(takes, wandering=fog)).then(c.Travel("ford"))
    assert len(session.told("travel.encounter.checked")) == checks


def test_an_encounter_stops_a_journey_which_can_go_on_or_turn_back():
    fields = road("1 day", wandering={"chance": "6-in-6", "table": ["1 kobold"]})
    turns = []
    for destination in ("ford", "town"):
        session = on_the_road(**fields).then(c.Travel("ford"))
        session.game.state.encounter.groups[0].distance = 5
        began = session.fight().turn
        turns.append(session.then(c.Travel(destination)).turn - began)
    assert turns == [DAY // 2, DAY // 2]


def test_a_one_way_route_has_no_way_back():
    assert on_the_road(**road(one_way=True)).then(c.Travel("ford")).refusal(c.Travel("town")) == "travel.way.none"


def test_a_toll_on_a_route_is_paid_once_unless_it_says_each_time():
    paid = []
    for each_time in (False, True):
        session = on_the_road(**road(requires={"has": "1 gp", "consume": True}, each_time=each_time))
        session.then(c.GrantCoins(FIRST, {"gp": 5}), c.Travel("ford"), c.Travel("town"))
        paid.append(len([each for each in session.events if type(each).__name__ == "TollPaid"]))
    assert paid == [1, 2]


def test_a_lost_party_ends_the_day_off_its_course():
    drawn = "".join(f"{x:02}{y:02} clear{' town' * ((x, y) == (5, 1))}\n" for x in range(1, 10) for y in range(1, 10))
    prepared = adventure(document("@", wilderness={"map": drawn, "wandering": "none"}))
    sessions = [Session(prepared, seed=seed).then(c.Travel("0505")) for seed in range(60)]
    ends = {(bool(each.told("travel.course.lost")), each.game.state.square.name, each.turn) for each in sessions}
    assert ends == {(False, "0505", DAY), (True, "0103", DAY), (True, "0903", DAY)}


def test_nobody_is_lost_on_a_trail():
    assert (
        not Session(strip(*["swamp"] * 9, paths="0101-0110 trail", kinds={}))
        .then(c.Travel("crypt"))
        .told("travel.course")
    )


def test_hunger_does_harm_on_a_journey_and_food_is_shared():
    hungry = on_the_road(**road("5 days", terrain="lake")).then(c.Travel("ford"))
    assert hungry.party[0].hp < hungry.party[0].max_hp
    fed = on_the_road([hero(), hero()], **road("5 days", terrain="lake"))
    fed.then(
        c.GrantItem(FIRST, "rations_standard", 10),
        c.GrantItem(FIRST, "waterskin"),
        c.GrantItem("character-2", "waterskin"),
    )
    assert not fed.then(c.Travel("ford")).told("exploration.provisions.short")


def test_foraging_and_hunting_each_succeed_one_day_in_six():
    prepared = strip("forest", "forest")
    days = [Session(prepared, seed=seed).then(c.Travel("0101"), c.Forage()) for seed in range(600)]
    assert share(each.told("travel.food.foraged") for each in days) == pytest.approx(1 / 6, abs=0.045)
    hunts = [each for each in days if each.game.state.encounter]
    assert len(hunts) / len(days) == pytest.approx(1 / 6, abs=0.045)
    assert all(foe.loot.items["rations_standard"] for foe in hunts[0].game.state.encounter.foes_fighting())


def test_monsters_are_met_in_wilderness_numbers_and_at_wilderness_distances():
    prepared = strip("jungle", wandering={"chance": "6-in-6"})
    met = [
        each
        for seed in range(120)
        for each in Session(prepared, seed=seed).then(c.Travel("crypt")).told("encounter.started")
    ]
    near = {each["distance"] for each in met if each["surprised"] != "nobody"}
    far = {each["distance"] for each in met if each["surprised"] == "nobody"}
    assert (min(near), max(near), min(far) >= 40, max(far) > 120) == (10, 40, True, True)
    assert max(len(each["monsters"]) for each in met) > 30


@pytest.mark.parametrize(
    ("party", "monster", "count", "percent"),
    [(1, "orc", 1, 50), (4, "orc", 3, 70), (4, "orc", 4, 90), (5, "orc", 3, 35), (6, "orc", 8, 50), (6, "orc", 9, 70),
     (13, "orc", 6, 25), (1, "goblin", 1, 75), (6, "riding_horse", 1, 10)],
)  # fmt: skip
def test_the_chance_of_evasion_goes_by_numbers_and_speed(party, monster, count, percent):
    session = Session(strip("clear"), [hero()] * party).then(c.Travel("0101")).meet(monster, count, feet=100)
    assert session.then(c.Evade()).told("travel.evasion.rolled")[0]["percent"] == percent


def test_a_chase_lasts_days_and_only_faster_pursuers_catch_up():
    prepared, caught = strip("clear", "clear"), {}
    for monster in ("orc", "wolf"):
        for seed in range(40):
            session = (
                Session(prepared, [hero()] * 6, seed)
                .then(c.Travel("0101"))
                .meet(monster.replace("wolf", "normal_wolf"), feet=100)
            )
            if session.then(c.Evade()).game.state.encounter:
                assert session.then(c.Wait()).turn >= DAY
                caught[monster] = caught.get(monster, False) or session.view.mode() == "battle"
    assert caught == {"orc": False, "wolf": True}


def test_mounts_carry_a_party_only_if_there_is_one_for_each():
    prepared, turns = strip(*["clear"] * 8, town={"sells": "riding horse"}), []
    for horses in (1, 2):
        session = Session(prepared, [hero(), hero()]).then(c.GrantCoins(FIRST, {"gp": 150}))
        turns.append(session.then(c.PurchaseEquipment(FIRST, ("riding_horse",) * horses), c.Travel("crypt")).turn)
    assert turns == [2 * DAY, DAY]


def test_a_mule_takes_the_load_that_would_slow_a_party():
    prepared, turns = strip(*["clear"] * 4, town={"sells": "mule"}, rules={"encumbrance": "detailed"}), []
    for mules in (0, 1):
        session = Session(prepared).then(c.GrantCoins(FIRST, {"sp": 1000}), *[c.GrantItem(FIRST, "mule")] * mules)
        turns.append(session.then(c.Travel("crypt")).turn)
    assert turns == [4 * DAY, DAY]


def test_a_lake_takes_a_boat_and_the_sea_a_ship():
    for water, refused, boat in (("lake", "rope", "canoe"), ("sea", "canoe", "longship")):
        session = Session(strip(water, "clear", town={"sells": ["canoe", "longship"]}))
        assert session.then(c.GrantItem(FIRST, refused)).refusal(c.Travel("crypt")) == "travel.way.none"
        assert "location.entered.dungeon" in session.then(c.GrantItem(FIRST, boat)).do(c.Travel("crypt"))


def test_a_hidden_site_is_found_by_a_search_or_by_lore():
    fields = road(site={"hidden": "6-in-6"}) | {"lore": {"way": {"text": "Go left.", "reveals": "ford"}}}
    fields["people"] = {"ann": {"at": "town", "topics": {"way": {"do": [{"learn": "way"}]}}}}
    for finding in ([c.SearchCountry()], [c.Talk("ann"), c.Ask("way")]):
        session = on_the_road(**fields)
        assert [session.refusal(c.Travel(each)) for each in ("ford", "crypt")] == [
            "session.command.unknown_location",
            "travel.way.none",
        ]
        assert "location.entered.room" in session.then(*finding).do(c.Travel("ford"))


def test_a_settlement_has_only_the_services_that_it_lists():
    site = {"services": ["temple"], "priest_level": 2, "sells": "rope", "treasure": "500 gp"}
    session = on_the_road(**road(site=site)).then(c.Travel("ford"), c.TakeTreasure("room:ford"))
    session.then(c.PurchaseEquipment(FIRST, ("rope",)), c.PurchaseHealing(FIRST, "cure_light_wounds"))
    refused = (c.PurchaseEquipment(FIRST, ("sword",)), c.PurchaseHealing(FIRST, "raise_dead"), c.BankCoins())
    assert len({session.refusal(each) for each in refused}) == 3


def test_an_inn_feeds_the_party_and_pays_its_xp():
    session = on_the_road(**road(site={"services": ["inn"]})).then(c.Travel("ford"), c.Travel("crypt"))
    xp = session.party[0].xp
    session.then(c.GrantCoins(FIRST, {"gp": 100}), c.Travel("ford"), c.Rest("day"), c.Rest("day"))
    assert (session.party[0].xp - xp, session.party[0].days_unfed) == (100, 0)


def test_the_story_hears_of_routes_and_runs_out_on_the_way():
    triggers = {"go": {"when": {"entered": "lane"}, "do": [{"journal": "Off."}]}}
    quests = {"main": {"objectives": {"in": {"when": {"entered": "ford"}}}, "wins": True, "fails": {"after": "2 days"}}}
    session = on_the_road(**road("5 days"), triggers=triggers, quests=quests).then(c.Travel("ford"))
    assert (session.journal[0], session.view.mode(), session.turn) == ("Off.", "defeat", 2 * DAY)
