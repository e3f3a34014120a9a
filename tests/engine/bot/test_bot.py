from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import adventure, document, hero, member
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller

STANDARD = PreparedTactic(read_tactic("standard"))
HEROES = (hero(),) * 3
TO_THE_VAULT = {"main": {"objectives": {"goal": {"when": {"entered": "vault"}}}, "wins": True}}
ROOMS = {"hall": {"at": 1}, "vault": {"at": 2}}


def runs(written, party=HEROES, count=10):
    prepared = adventure(written)
    return [simulate_adventure(prepared, PartyRoller(prepared.book, party), STANDARD, seed) for seed in range(count)]


def endings(written, party=HEROES, count=10):
    return Counter(run.reason or run.outcome for run in runs(written, party, count))


def test_it_pulls_a_lever_and_comes_back_to_the_gate():
    written = document(
        "2A.@1+....L",
        rooms=ROOMS,
        doors={"grate": {"at": "A", "requires": {"flag": "up"}}},
        features={"lever": {"at": "L"}},
        triggers={"pull": {"when": {"used": "lever"}, "do": [{"set": "up"}]}},
        quests=TO_THE_VAULT,
    )
    assert endings(written) == {"victory": 10}


def test_with_no_quest_it_wins_by_seeing_everything_and_bringing_the_treasure_home():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "treasure": "12000 gp"}}
    for run in runs(document("@1+2", rooms=rooms)):
        assert (run.outcome, run.rooms, run.gold, run.trips) == ("victory", {"hall", "vault"}, 12000, 3)


def test_it_searches_every_wall_when_stuck_but_cannot_be_sure_to_find_the_door():
    ended = endings(document("@1\n..$2", rooms=ROOMS, quests=TO_THE_VAULT), count=200)
    assert ended.keys() == {"victory", "no_way_on"}
    assert ended["victory"] / 200 == pytest.approx(1 - (5 / 6) ** 3, abs=0.1)


def test_it_gives_up_when_a_chute_has_no_way_back():
    links = {"chute": {"at": "C", "kind": "chute", "to": "vault"}}
    assert endings(document("@1C#2", rooms=ROOMS, links=links)) == {"stranded": 10}


def test_it_runs_from_what_it_cannot_hurt():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "monsters": "1 gargoyle", "stance": "attacks"}}
    assert endings(document("@1+2", rooms=rooms)) == {"outmatched": 10}


def test_it_takes_the_prize_home_without_looking_for_more_trouble():
    rooms = {"hall": {"at": 1, "treasure": "idol"}, "vault": {"at": 2, "monsters": "9 red dragons"}}
    quests = {"main": {"objectives": {"home": {"when": {"entered": "town"}, "if": {"has": "idol"}}}, "wins": True}}
    assert endings(document("@1+2", rooms=rooms, items={"idol": {}}, quests=quests)) == {"victory": 10}


@pytest.mark.parametrize("burden", ["500000 cp", "statue", "throne worth 5000 gp weighing 2500"])
def test_it_does_not_come_back_for_what_is_not_worth_carrying(burden):
    rooms = {"hall": {"at": 1, "treasure": burden}, "vault": {"at": 2}}
    played = runs(document("@1+2", rooms=rooms, items={"statue": {"weight": 2000}}))
    assert all(run.outcome == "victory" and "vault" in run.rooms and run.trips <= 2 for run in played)


def test_it_finds_a_new_way_home_with_full_packs():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "treasure": "6000 gp"}}
    links = {"down": {"at": "C", "kind": "chute", "to": "vault"}, "up": {"at": "L", "kind": "portal", "to": "hall"}}
    assert {(run.outcome, run.gold) for run in runs(document("@1C#2+L", rooms=rooms, links=links))} == {
        ("victory", 6000)
    }


def test_it_spares_friendly_monsters_unless_the_quest_leaves_no_choice():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "monsters": "2 kobolds", "stance": "friendly", "treasure": "idol"}}
    quests = {"main": {"objectives": {"take": {"when": {"acquired": "idol"}}}, "wins": True}}
    written = document("@1+2", rooms=rooms, items={"idol": {}})
    assert {run.battle_rounds for run in runs(written)} == {0}
    assert endings(written | {"quests": quests}) == {"victory": 10}


def test_it_learns_a_teleport_and_uses_it_to_get_home():
    links = {"down": {"at": "C", "kind": "chute", "to": "vault"}}
    triggers = {"blink": {"when": {"entered": "shrine"}, "repeat": True, "do": [{"move_to": "hall"}]}}
    rooms = ROOMS | {"vault": {"at": 2, "treasure": "20000 gp"}, "shrine": {"at": 3}}
    played = runs(document("@1C#2+3", rooms=rooms, links=links, triggers=triggers))
    assert {(run.outcome, run.gold) for run in played} == {("victory", 20000)}


def test_coins_that_the_wiring_grants_are_counted_once_and_what_is_too_heavy_is_dropped():
    triggers = {"gift": {"when": {"entered": "vault"}, "do": [{"coins": "9000 gp"}]}}
    assert {(run.outcome, run.gold) for run in runs(document("@1+2", rooms=ROOMS, triggers=triggers))} == {
        ("victory", 9000)
    }


@pytest.mark.parametrize(
    ("then", "reason"), [([], "no_way_on"), ([{"move_to": "town"}], "no_headway")], ids=["stays", "is sent home"]
)
def test_endless_coins_do_not_keep_it_coming_back_for_ever(then, reason):
    triggers = {"fountain": {"when": {"entered": "hall"}, "repeat": True, "do": [{"coins": "9000 sp"}, *then]}}
    written = document("@1#2", rooms=ROOMS, triggers=triggers, quests=TO_THE_VAULT)
    assert endings(written, count=2) == {reason: 2}


def test_it_goes_home_to_heal_and_returns():
    rooms = {f"room_{n}": {"at": n, "monsters": "4 skeletons"} for n in range(1, 6)}
    played = runs(document("@'1+2+3+4+5", rooms=rooms), (member(level=5, hp=25, equip=["sword"]),) * 3, 30)
    assert any(run.outcome == "victory" and run.trips > 1 for run in played)


def test_it_plays_the_same_until_it_finds_what_is_hidden():
    plain = document("@1..\n....\n....#2", rooms=ROOMS)
    hidden = document("@1..\n....\n....$2", rooms=ROOMS | {"vault": {"at": 2, "treasure": "500 gp"}})
    pairs = list(zip(runs(plain, count=40), runs(hidden, count=40), strict=True))
    assert all(one.commands == other.commands for one, other in pairs if "vault" not in other.rooms)
    assert any("vault" not in other.rooms for _, other in pairs)


@st.composite
def dungeons(draw):
    """Two rows of rooms, joined and wired at random. Many cannot be won."""
    ids = [f"room_{number}" for number in range(1, 9)]
    room_ids, flags = st.sampled_from(ids), st.sampled_from(["red", "blue"])
    requirements = st.one_of(
        st.fixed_dictionaries({"flag": flags, "is": st.booleans()}),
        st.fixed_dictionaries({"has": st.just("key"), "consume": st.booleans()}),
    )
    traps = st.fixed_dictionaries(
        {"damage": st.just("1d4")}, optional={"move_to": room_ids, "inflicts": st.just("asleep for 1d6 turns")}
    )
    consequences = st.one_of(
        st.fixed_dictionaries({"set": flags, "to": st.booleans()}),
        st.fixed_dictionaries({"move_to": room_ids | st.just("town")}),
        st.sampled_from(
            [{"open": "door_a"}, {"close": "door_a"}, {"give": "key"}, {"coins": "9000 sp"}, {"spawn": "1 kobold"}]
        ),
    )
    cues = st.one_of(
        st.just({"used": "lever"}), st.fixed_dictionaries({"entered": room_ids | st.sampled_from(["town", "crypt"])})
    )
    optional = {"stuck": st.booleans(), "locked": st.booleans(), "requires": requirements, "each_time": st.booleans()}
    doors = {f"door_{at.lower()}": draw(st.fixed_dictionaries({"at": st.just(at)}, optional=optional)) for at in "AB"}
    stock = {
        "monsters": st.sampled_from(["2 goblins", "1 ghoul", "1 gargoyle", "1 green slime"]),
        "treasure": st.sampled_from(["key", "type C", "9000 cp"]),
        "trap": traps,
    }
    a, b, c, d, e, f = (draw(st.sampled_from("++'$#")) for _ in range(6))
    return document(
        f"@1.A2L{a}3.{b}4.\n#{c}#####B###{d}\n.5.{e}6C'7.{f}8.",
        rooms={id: draw(st.fixed_dictionaries({"at": st.just(n)}, optional=stock)) for n, id in enumerate(ids, 1)},
        doors=doors,
        features={"lever": {"at": "L"}},
        links={"way": {"at": "C", "kind": draw(st.sampled_from(["chute", "ladder"])), "to": draw(room_ids)}},
        wandering=draw(st.sampled_from(["none", {}])),
        items={"key": {}},
        triggers={
            f"trigger_{n}": {"when": draw(cues), "do": [draw(consequences)], "repeat": draw(st.booleans())}
            for n in range(draw(st.integers(0, 4)))
        },
        quests=draw(
            st.sampled_from([{}, {"main": {"objectives": {"goal": {"when": {"entered": "room_8"}}}, "wins": True}}])
        ),
    )


@given(dungeons(), st.sampled_from([1, 9]))
def test_no_dungeon_stalls_it(written, level):
    assert "stalled" not in endings(written, (MemberSpec(level=level),) * 6, 3)


@pytest.mark.parametrize("wanted", [{"has": "silver dagger"}, {"has": "holy water", "count": 3}])
def test_it_buys_what_a_gate_asks_for(wanted):
    rooms = {"hall": {"at": 1, "treasure": "200 gp"}, "vault": {"at": 2}}
    written = document("@1A2", rooms=rooms, doors={"gate": {"at": "A", "requires": wanted}}, quests=TO_THE_VAULT)
    assert endings(written) == {"victory": 10}


def test_it_fights_the_foes_that_it_can_hurt_when_it_cannot_get_away():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "monsters": ["1 statue", "3 wolves"], "stance": "attacks"}}
    statue = {"hd": 1, "ac": 9, "attacks": "1 × nudge (1hp)", "morale": 12, "harmed_only_by": ["magic"]}
    played = runs(
        document("@1+2", rooms=rooms, monsters={"statue": statue | {"movement": "240' (80')"}}), (hero(hp=30),) * 3, 3
    )
    for run in played:
        rounds = [command for command in run.log if hasattr(command, "declarations")]
        assert "group-2" in {each.target_group_id for command in rounds for each in command.declarations}


def test_the_hoard_of_the_room_where_it_wins_is_its_own():
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "monsters": "1 skeleton", "stance": "attacks", "treasure": "70 gp"}}
    quests = {"main": {"objectives": {"goal": {"when": {"defeated": "skeleton"}}}, "wins": True}}
    assert {(run.outcome, run.gold) for run in runs(document("@1+2", rooms=rooms, quests=quests))} == {("victory", 70)}


def test_what_it_cannot_carry_is_counted():
    rooms = {"hall": {"at": 1, "treasure": ["throne worth 5000 gp weighing 2500", "9 gp"]}}
    assert {(run.gold, run.gold_left_behind) for run in runs(document("@1", rooms=rooms))} == {(9, 5000)}


def two_levels(upper, lower, **fields):
    """Each is a level's fields."""
    levels = {"1": upper | {"wandering": "none"}, "2": lower | {"wandering": "none"}}
    return {"format": 1, "name": "Test", "dungeons": {"crypt": {"levels": levels}}} | fields


def test_it_tries_stairs_before_a_chute():
    chute = {"drop": {"at": "C", "kind": "chute", "to": "pit"}}
    lower = {"map": "1#<'2", "rooms": {"pit": {"at": 1}, "vault": {"at": 2}}}
    written = two_levels({"map": "C@.......>", "links": chute}, lower, quests=TO_THE_VAULT)
    assert endings(written) == {"victory": 10}


def test_a_party_that_wants_home_and_knows_no_way_climbs_the_first_stairs():
    upper = {"map": "C@A>", "links": {"drop": {"at": "C", "kind": "chute", "to": "pit"}}}
    upper["doors"] = {"grate": {"at": "A", "requires": {"has": "idol"}}}
    lower = {"map": "<1+2", "rooms": {"pit": {"at": 1, "treasure": "idol"}, "lair": {"at": 2}}}
    home = {"main": {"objectives": {"goal": {"when": {"entered": "town"}, "if": {"has": "idol"}}}, "wins": True}}
    for run in runs(two_levels(upper, lower, items={"idol": {}}, quests=home)):
        assert (run.outcome, run.rooms) == ("victory", {"pit"})


def test_it_loots_the_room_before_it_takes_the_news_home():
    stages = [
        {"objectives": {"ring": {"when": {"used": "bell"}}}},
        {"objectives": {"home": {"when": {"entered": "town"}}}},
    ]
    written = document(
        "@'B.......1",
        rooms={"belfry": {"at": 1, "treasure": "100 gp"}},
        features={"bell": {"at": "B"}},
        quests={"main": {"stages": stages, "wins": True}},
    )
    assert {(run.outcome, run.gold) for run in runs(written)} == {("victory", 100)}
