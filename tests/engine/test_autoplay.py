from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support import adventure, document, hero, member
from tenfoot.balance.parties import read_tactic
from tenfoot_engine.autoplay.runs import delve
from tenfoot_engine.content.players import Member
from tenfoot_engine.rules.creation import Roster

STANDARD = read_tactic("standard")
HEROES = (hero(),) * 3
TO_THE_VAULT = {"main": {"objectives": {"goal": {"when": {"entered": "vault"}}}, "wins": True}}
ROOMS = {"hall": {"at": 1}, "vault": {"at": 2}}


def runs(written, party=HEROES, count=10):
    prepared = adventure(written)
    return [delve(prepared, Roster(prepared.book, party), STANDARD, seed) for seed in range(count)]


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
    rooms = {"hall": {"at": 1}, "vault": {"at": 2, "monsters": "1 gargoyle"}}
    assert endings(document("@1+2", rooms=rooms)) == {"outmatched": 10}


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
    traps = st.fixed_dictionaries({}, optional={"move_to": room_ids, "inflicts": st.just("asleep for 1d6 turns")})
    consequences = st.one_of(
        st.fixed_dictionaries({"set": flags, "to": st.booleans()}),
        st.fixed_dictionaries({"move_to": room_ids | st.just("town")}),
        st.sampled_from([{"open": "door_a"}, {"close": "door_a"}, {"give": "key"}, {"spawn": "1 kobold"}]),
    )
    cues = st.one_of(st.just({"used": "lever"}), st.fixed_dictionaries({"entered": room_ids}))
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
    assert "stalled" not in endings(written, (Member(level=level),) * 6, 3)
