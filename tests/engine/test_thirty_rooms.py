"""Each room of tests/data/thirty-rooms.yaml, played."""

import re
from functools import cache

import pytest

from support import FIRST, THIRTY_ROOMS, Session, crypt, module_at
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.maps.dungeon_map import location_of
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.party import MemberSpec

STRONG = dict.fromkeys(("str", "int", "wis", "dex", "con", "cha"), 18)


@cache
def prepared():
    return Adventure(load_world(), module_at(THIRTY_ROOMS))


def member(class_id="fighter", armour="plate_mail", **fields):
    return MemberSpec(
        class_id, 8, **{"scores": STRONG, "hp": 500, "equip": (armour, "sword", "torch", "tinder_box")} | fields
    )


class Visit(Session):
    def __init__(self, room, party=None, seed=1):
        super().__init__(prepared(), party or [member()] * 3, seed)
        self.state = self.game.state
        self.enter().go(room)

    def go(self, room):
        self.do(c.PlaceParty(location_of(self.state.dungeon_map.room_centres[room]), arrive=True))
        return self

    def win(self):
        while self.view.mode() in ("encounter", "battle"):
            foes = self.view.mode() == "battle" and self.view.nearest_opponents()
            self.do(
                self.orders("move", move="close")
                if foes and foes.distance > 5
                else c.EngageBattle()
                if self.view.mode() == "encounter"
                else self.orders("attack", 3, foes.id)
                if foes
                else self.orders("hold")
            )
        return self

    def leave_them(self):
        return self.then(c.Evade())

    def wait(self, n, unit="turn"):
        return self.then(c.AdvanceTime(n, unit))

    def use(self, *features):
        return self.then(*map(c.UseFeature, features))

    @property
    def room(self):
        return self.state.square.room and self.state.square.room.id

    @property
    def met(self):
        return [foe.kind for foe in self.state.encounter.foes_fighting()] if self.state.encounter else []

    @property
    def hurt(self):
        return [each.max_hp - each.hp for each in self.party]

    def monsters_in(self, room):
        residents = self.state.dungeons.residents.get(room)
        return [foe.kind for group in (residents and residents.groups) or [] for foe in group.foes]

    def terrain(self, terrain_id):
        return self.state.terrain_kind(self.state.dungeon_map.terrain[terrain_id]).id


def test_1_a_sentry_runs_and_the_mess_hall_comes():
    visit = Visit("sentries")
    for _ in range(4):
        visit.do(visit.orders("hold"))
    assert visit.met == ["orc"] * 7


def test_2_shriekers_draw_wanderers():
    visit = Visit("shriekers")
    assert len(visit.told("exploration.wandering.checked")) >= 2


def test_3_a_tripwire_alerts_the_next_room():
    visit = Visit("tripwire")
    assert (visit.state.dungeons.residents["kitchen"].state, visit.hurt) == ("alerted", [0, 0, 0])


def test_4_a_quiet_thief_robs_sleepers_and_anyone_else_wakes_them():
    thief = MemberSpec("thief", 14, hp=500)
    for party, mode in (([thief], "exploring"), ([member()], "battle")):
        visit = Visit("dormitory", party)
        assert visit.told("encounter.asleep")
        visit.leave_them().do(c.TakeTreasure("room:dormitory"))
        assert (visit.view.mode(), "room:dormitory" in visit.state.dungeons.emptied) == (mode, mode == "exploring")


def test_5_the_bear_is_out_by_day():
    visit = Visit("gorge")
    whereabouts = [(visit.wait(72).monsters_in("den"), visit.monsters_in("glade")) for _ in range(2)]
    assert whereabouts == [([], ["black_bear"]), (["black_bear"], [])]


@pytest.mark.parametrize(("in_plate", "bridge"), [(2, "rope_bridge"), (3, "chasm")])
def test_6_the_bridge_breaks_under_three_in_metal(in_plate, bridge):
    visit = Visit("gorge", [member()] * in_plate + [member(armour="leather")]).walk("n")
    assert (visit.terrain("rope_bridge"), all(visit.hurt)) == (bridge, in_plate == 3)


def test_7_the_stream_puts_out_torches_and_sweeps_the_weak_away():
    visit = Visit("ford", [member(scores=STRONG | {"str": 3})]).light().walk("n")
    assert (visit.room, visit.view.lit()) == ("crusher", False)


def test_8_the_tunnel_is_swum_without_armour():
    visit = Visit("sump", [member()])
    assert visit.refusal(c.MoveParty("north")) == "exploration.move.terrain_refused"
    assert visit.then(c.UnequipItem(FIRST, "plate_mail")).walk("nenn").room == "grotto"


def test_9_those_who_fight_on_ice_fall():
    visit = Visit("ice_cave", [member(scores=STRONG | {"dex": 3})])
    visit.do(visit.orders("hold"))
    assert visit.party[0].has_condition("prone")


def test_10_fire_clears_the_webs_and_brings_the_spider():
    visit = Visit("webbed_passage").use("webs")
    assert (visit.terrain("thick_webs"), visit.met) == ("floor", ["crab_spider"])


def test_11_only_halflings_crawl_through_in_armour():
    visit = Visit("crawlway_mouth", [member(), member("halfling")]).walk("ne")
    assert visit.refusal(c.OpenDoor("north")) == "exploration.door.gate_refused"
    assert visit.then(c.UnequipItem(FIRST, "plate_mail")).walk("Nnn").room == "burrow"


def test_12_the_lever_stops_the_ceiling():
    assert all(Visit("crusher").wait(5, "round").hurt)
    assert not any(Visit("crusher").use("lever").wait(5, "round").hurt)


def test_13_bad_air_costs_a_point_a_turn():
    assert Visit("bad_air").then(c.Rest("turn"), c.Rest("turn")).hurt == [2, 2, 2]


def test_14_the_tide_comes_and_goes():
    visit = Visit("strand").wait(36)
    assert [visit.wait(36).terrain("tideway") for _ in range(4)] == ["deep_water", "floor"] * 2


def test_15_a_spike_stops_the_blade_for_good():
    visit = Visit("gallery").go("strand").wait(1).go("gallery")
    visit.give("iron_spikes")
    visit.use("slot").go("strand").wait(2).go("gallery")
    assert len(visit.told("exploration.trap.sprung")) == 2


def test_16_skeletons_rise_until_the_censer_is_out():
    visit = Visit("ossuary").win().wait(1)
    assert len(visit.met) == 6
    assert len(visit.win().wait(1).met) == 6
    assert visit.win().use("censer").wait(2).met == []


def test_17_statues_turn_in_one_order():
    visit = Visit("statue_hall").use("king", "fool", "queen")
    assert visit.hurt[0] >= 2
    assert visit.use("king", "queen", "fool").walk("nenn").room == "statue_vault"


def test_18_weight_on_the_plate_opens_the_door():
    visit = Visit("plate_room").then(c.TakeTreasure("room:plate_room", FIRST), c.DropItems(FIRST, coins={"cp": 499}))
    assert visit.walk("ne").refusal(c.OpenDoor("north")) == "exploration.door.gate_refused"
    assert visit.walk("ws").then(c.DropItems(FIRST, coins={"cp": 1})).walk("neNnn").room == "plate_vault"


def test_19_the_mirror_makes_a_double():
    visit = Visit("mirror_room", [member(), member("elf", hp=77)]).then(c.UseFeature("mirror", "character-2"))
    (double,) = visit.state.encounter.foes_fighting()
    assert (double.name, double.max_hp, double.stats.ac) == (visit.party[1].name, 77, visit.party[1].stats.ac)


def test_20_the_altar_blesses_the_lawful_and_curses_a_thief():
    visit = Visit("shrine", [member(), member(alignment="chaotic")]).then(c.GrantCoins(FIRST, {"gp": 200}))
    visit.then(
        *(c.UseFeature("altar", each.id) for each in visit.party), c.TakeTreasure("offerings", visit.party[1].id)
    )
    assert [[each.condition.id for each in one.effects] for one in visit.party] == [["blessed"], ["ill_starred"]]


def test_21_there_are_eight_mushrooms():
    visit = Visit("mushroom_cave", [member()] * 6).use(*["mushrooms"] * 8)
    assert visit.refusal(c.UseFeature("mushrooms")) == "exploration.feature.used_up"


def test_22_the_sphinx_counts_right_and_wrong_answers():
    visit = Visit("sphinx_hall").leave_them().then(c.Say("river"), c.Say("a cat"), c.Say("silence"))
    assert visit.walk("neNnn").room == "sphinx_vault"
    assert Visit("sphinx_hall").leave_them().then(c.Say("no"), c.Say("no")).view.mode() == "battle"


def test_23_the_cook_gives_up_the_password():
    visit = Visit("scullery").then(c.Talk("cook"), c.Ask("life")).walk("ne").then(c.GuessRiddle())
    assert visit.walk("nn").room == "pantry"


def test_24_the_merchant_strikes_at_the_first_rest():
    visit = Visit("dungeon_cell")
    assert [each.person for each in visit.state.party.allies] == ["merchant"]
    assert (visit.then(c.Rest("turn")).view.mode(), visit.state.party.allies) == ("battle", [])
    assert visit.win().state.story.flags["@dead:merchant"]


def test_25_the_ogre_charges_by_the_head_and_remembers():
    visit = Visit("toll_bridge")
    before = visit.state.party.money(visit.state.book)
    visit.then(c.Talk("toll_bridge"), c.Ask("coin"))
    assert before - visit.state.party.money(visit.state.book) == 30 * visit.state.book.standard_coin_value
    assert Visit("toll_bridge").leave_them().go("shrine").go("toll_bridge").view.mode() == "battle"


def test_26_the_ghost_returns_until_she_is_buried():
    visit = Visit("haunt").win().then(c.TakeTreasure("room:haunt"))
    assert visit.met == ["ghost"]
    assert visit.win().go("chapel").wait(2).go("haunt").met == []


def test_27_four_gnolls_come_along():
    visit = Visit("gnoll_camp", [member(languages=("gnoll",))]).then(c.Talk("gnoll_camp"), c.Ask("alliance"))
    visit.go("lizard_pool")
    assert ([each.kind for each in visit.state.party.allies], visit.view.mode()) == (["gnoll"] * 4, "battle")


@pytest.mark.parametrize(("size", "mode"), [(5, "encounter"), (6, "battle")])
def test_28_five_robes_pass_five(size, mode):
    visit = Visit("laundry", [member()] * size).then(c.TakeTreasure("room:laundry"))
    assert visit.go("temple").view.mode() == mode


def test_29_the_pedlar_turns_up_and_sells():
    visit = Visit("crossroads")
    assert any("encounter.started" in visit.do(c.Rest("turn")) for _ in range(500))
    assert visit.then(c.Talk("pedlars_camp"), c.Ask("rope")).state.party.count_item("rope") == 1


def test_30_rivals_empty_a_room_a_day():
    visit = Visit("strand").wait(2, "day")
    assert visit.state.dungeons.emptied == {"room:grotto"}
    visit.go("rivals_camp").win().wait(2, "day").do(c.TakeTreasure("pile"))
    assert visit.state.dungeons.emptied == {"room:grotto"}
    assert sum(each["goods"].coins.get("gp", 0) for each in visit.told("items.acquired")) >= 50


def test_the_simulated_party_puts_coins_on_a_plate_and_strips_for_a_crawlway(tenfoot, tmp_path):
    gates = """
        map: "@.1.P.A.2.B.3."
        rooms: {hall: {at: 1, treasure: 600 cp}, vault: {at: 2}, burrow: {at: 3}}
        doors: {slab: {at: A, requires: {weight: 500, on: plate}}, crawl: {at: B, requires: {not: {wearing: armour}}}}
        features: {plate: {at: P}}
        quests: {delve: {objectives: {in: {when: {entered: burrow}}}, wins: true}}
    """
    (tmp_path / "gates.yaml").write_text(crypt(gates), "utf-8")
    assert tenfoot("solve", "gates.yaml", "--format", "json").json["winnable"]
    outcomes = tenfoot("simulate", "gates.yaml", "--runs", 5, "--jobs", 1, "--format", "json").json["outcomes"]
    assert outcomes["victory"]["count"] == 5


def test_the_book_tells_the_referee_each_room(tenfoot, tmp_path, snapshot):
    tenfoot("book", THIRTY_ROOMS, "-o", "rooms.md")
    wanted = (
        "wearing|weight lies|asleep:|round of a fight|copy of them|carried off|is joined by|disarmed|attacks the party"
    )
    assert re.findall(f".*(?:{wanted}).*", (tmp_path / "rooms.md").read_text("utf-8")) == snapshot
