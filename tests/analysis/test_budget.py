import json
from statistics import mean, stdev

import pytest

from support import SAMPLE, adventure, compiled, crypt, document, hero
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller


@pytest.fixture
def budget(tenfoot, tmp_path):
    def run(text, *options):
        (tmp_path / "crypt.yaml").write_text(text, "utf-8")
        return tenfoot("budget", "crypt.yaml", *options)

    return run


def agrees(expected, found):
    return mean(found) == pytest.approx(expected, abs=3.5 * stdev(found) / len(found) ** 0.5 + 1)


def test_the_samples_budget(tenfoot, snapshot):
    ran = tenfoot("budget", SAMPLE)
    assert (ran.code, ran.out) == (0, snapshot)


def test_it_agrees_with_full_clears_of_the_sample(tenfoot):
    prepared = Adventure(load_world(), compiled(SAMPLE.read_text("utf-8")))
    hoards = sum(bool(cache.lots) for spot in prepared.dungeon_map.squares for cache in spot.caches)
    roster = PartyRoller(prepared.book, (MemberSpec(level=3),) * 6)
    played = [
        simulate_adventure(prepared, roster, PreparedTactic(read_tactic("standard")), seed) for seed in range(120)
    ]
    cleared = [run.gold for run in played if run.outcome == "victory" and len(run.caches) == hoards]
    assert len(cleared) > 15
    expected = tenfoot("budget", SAMPLE, "--format", "json").json["expected"]["gold"]
    assert mean(cleared) == pytest.approx(expected, rel=0.01)  # routed goblins keep what is in their pockets


def test_it_agrees_with_play_on_rolled_treasure_and_monsters(budget):
    rooms = {
        "hall": {"at": 1, "treasure": ["type S", "type T", "1d4 gems"]},
        "vault": {"at": 2, "monsters": ["2d4 skeletons", "1d3 zombies"]},
    }
    written = document("@1+2", rooms=rooms)
    prepared = adventure(written)
    played = [
        simulate_adventure(prepared, PartyRoller(prepared.book, (hero(),)), PreparedTactic(read_tactic("melee")), seed)
        for seed in range(400)
    ]
    expected = budget(json.dumps(written), "--format", "json").json["expected"]
    assert agrees(expected["gold"], [run.gold for run in played])
    assert agrees(expected["monster_xp"], [run.xp - run.gold for run in played])


def test_a_poor_and_linear_dungeon_gets_advice_and_no_error(budget):
    rooms = ", ".join(f"r{n}: {{at: {n}, monsters: 1 orc}}" for n in range(1, 7))
    ran = budget(crypt(f"map: '@1+2+3+4+5+6'\nrooms: {{{rooms}}}"))
    said = " ".join(ran.out.split())
    assert ran.code == 0
    assert all(words in said for words in ("Treasure is 0% of the XP", "6 of 6 rooms are `monster`", "has no loop"))
