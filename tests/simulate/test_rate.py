import json

import pytest

from support import SAMPLE
from tenfoot.srd.catalog import files


@pytest.fixture
def rating(tenfoot):
    return lambda *arguments: tenfoot("rate", *arguments, "--runs", 40, "--format", "json").json


def test_stronger_monsters_and_larger_groups_rate_higher(rating):
    found = [rating(each) for each in ("kobold", "1 ogre", "3 ogres")]
    assert found[0]["high"] < found[1]["low"] <= found[1]["level"] <= found[1]["high"] < found[2]["low"]


def test_the_fights_are_those_that_fight_plays(tenfoot, rating):
    played = rating("owl bear")["fights"][0]
    options = "--party", played["party"], "--tactic", "reckless", "--runs", 40, "--format", "json"
    assert tenfoot("fight", "owl bear", *options).json["outcomes"] == played["outcomes"]


def test_an_authors_own_monsters_are_rated(rating, pack):
    assert rating("2 bog brothers", "--adventure", SAMPLE)["level"] < 1
    assert rating("brute", *pack("monsters: {brute: {like: ogre, hd: 9, ac: 0}}"))["level"] > 1


def test_the_party_is_armed_for_what_only_magic_harms(rating):
    found = rating("wererat")
    assert (found["assumes_magic_weapons"], found["level"] < 1) == (True, True)


def test_the_catalog_has_what_rate_measures(tenfoot, snapshot):
    (orc,) = tenfoot("catalog", "monsters", "orc", "--format", "json").json
    assert orc["rating"].items() <= tenfoot("rate", "orc", "--format", "json").json.items()
    assert tenfoot("rate", "orc").out == snapshot
    strong = tenfoot("catalog", "monsters", "--where", "rating>=8", "--format", "json").json
    assert min(each["rating"]["level"] for each in strong) > 7.9


def test_a_monster_that_a_pack_changes_has_no_stored_rating(tenfoot, pack):
    option = pack("replaces: {monsters: [orc]}\nmonsters: {orc: {like: orc, hd: 5}}")
    ratings = {each["id"]: each["rating"] for each in tenfoot("catalog", "monsters", *option, "--format", "json").json}
    assert (ratings["orc"], bool(ratings["goblin"])) == (None, True)


def test_the_build_finds_a_stale_rating(tenfoot, tmp_path, monkeypatch):
    ratings = files.read_ratings()
    (tmp_path / "ratings.json").write_text(json.dumps(ratings | {"orc": ratings["ogre"]}))
    monkeypatch.setattr(files, "RATINGS_FILE", tmp_path / "ratings.json")
    ran = tenfoot("srd", "build", "--check")
    assert (ran.code, "ratings are out of date: orc." in ran.err) == (1, True)
