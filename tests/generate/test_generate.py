import re
from collections import Counter

import pytest
import yaml

from support import CINDER_STAIR, EVERYTHING, FOREIGN, crypt, needs_shared

EMBERS = "--pack", CINDER_STAIR / "embers"


@pytest.fixture
def generated(tenfoot, tmp_path):
    def run(*options):
        assert tenfoot("generate", "-o", "made.yaml", "--force", "--no-tune", *options).code == 0
        return (tmp_path / "made.yaml").read_text("utf-8")

    return run


def levels(text):
    return [level for dungeon in yaml.safe_load(text)["dungeons"].values() for level in dungeon["levels"].values()]


def rooms(text):
    return [room for level in levels(text) for room in level["rooms"].values()]


@pytest.mark.parametrize("depth", range(1, 9))
def test_a_generated_dungeon_is_clean_and_never_stalls(tenfoot, generated, depth):
    generated("--seed", depth, "--depth", depth, "--levels", depth % 3 + 1)
    assert tenfoot("lint", "made.yaml", "--strict").code == 0
    outcomes = tenfoot("simulate", "made.yaml", "--runs", 4, "--jobs", 1, "--format", "json").json["outcomes"]
    assert outcomes["stalled"]["count"] == 0


@pytest.mark.parametrize("count", [4, 60])
def test_a_level_has_as_many_rooms_as_are_asked_for(tenfoot, generated, count):
    assert len(rooms(generated("--rooms", count, "--levels", 2))) == 2 * count
    assert tenfoot("lint", "made.yaml", "--strict").code == 0


def test_a_seed_gives_the_same_bytes_everywhere(generated, snapshot):
    assert generated("--seed", 7, "--rooms", 7) == snapshot
    assert generated("--seed", 8, "--rooms", 7) != generated("--seed", 7, "--rooms", 7)


@pytest.mark.parametrize("change", [("--restock", 1), EMBERS])
def test_other_contents_and_other_tables_move_no_wall(generated, change):
    before, after = generated("--levels", 2), generated("--levels", 2, *change)
    assert [(each["map"], each["doors"]) for each in levels(before)] == [
        (each["map"], each["doors"]) for each in levels(after)
    ]
    assert rooms(before) != rooms(after)


def test_a_dungeon_is_stocked_from_its_pack_and_names_it(tenfoot, generated):
    text = generated("--depth", 2, "--rooms", 40, *EMBERS)
    met = {re.sub(r"\d+ |s$", "", room["monsters"]) for room in rooms(text) if "monsters" in room}
    assert met == {"ash rat", "soot imp", "slag beetle"}
    assert tenfoot("lint", "made.yaml", "--strict").code == 0


@pytest.mark.parametrize("seed", range(4))
def test_each_level_has_a_faction_an_alarm_and_a_feature_that_does_something(generated, seed):
    for level in levels(generated("--seed", seed, "--levels", 2, "--rooms", 4 + seed)):
        (post,) = (room for room in level["rooms"].values() if "alarm" in room)
        assert level["rooms"][post["alarm"]["calls"][0]]["faction"] == post["faction"]
        assert any("does" in feature for feature in level["features"].values())


def test_a_dungeon_is_tuned_for_its_party(tenfoot, generated):
    options = "--seed", 5, "--rooms", 4, "--party", "4@1", "--jobs", 1
    assert "Changed nothing" not in tenfoot("generate", *options, "-o", "tuned.yaml").err
    ran = tenfoot("simulate", "tuned.yaml", "--runs", 60, "--seed", 50, "--jobs", 1, "--format", "json")
    assert (ran.code, ran.json["party"], len(ran.json["limits"])) == (0, "4@1", 2)
    assert tenfoot("lint", "tuned.yaml", "--strict").code == 0


def test_a_file_is_overwritten_only_by_force(tenfoot, generated):
    generated()
    assert tenfoot("generate", "-o", "made.yaml").code == 2


@pytest.fixture
def stocked(tenfoot, tmp_path):
    def run(text, *options):
        (tmp_path / "mine.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        assert tenfoot("stock", "mine.yaml", "-o", "out/full.yaml", "--force", "--no-tune", *options).code == 0
        return (tmp_path / "out" / "full.yaml").read_bytes().decode()

    return run


def cells(count, room="{at: %d}"):
    numbers = range(1, count + 1)
    keyed = "".join(f"  r{n}: {room % n}\n" for n in numbers)
    rows = ["".join(f"{n:.<4}+" for n in numbers[first : first + 30]) for first in range(0, count, 30)]
    return crypt("map: |\n  @" + "\n  .\n  .".join("+" + row[:-1] for row in rows) + f"\nrooms:\n{keyed}")


def test_rooms_are_stocked_as_often_as_the_table_says(stocked):
    every = rooms(stocked(cells(900)))
    kinds = [next((key for key in ("monsters", "trap", "notes") if key in room), "empty") for room in every]
    rich = Counter(kind for kind, room in zip(kinds, every, strict=True) if "treasure" in room)
    counts = Counter(kinds)
    assert counts == pytest.approx({"empty": 300, "monsters": 300, "trap": 150, "notes": 150}, abs=40)
    assert {kind: rich[kind] / count for kind, count in counts.items()} == pytest.approx(
        {"empty": 1 / 6, "monsters": 3 / 6, "trap": 2 / 6, "notes": 0}, abs=0.1
    )


def test_a_packs_odds_and_enchantments_are_kept_to(stocked, pack):
    option = pack("""
        stocking: {empty: {weight: 1, treasure: 100%}, monster: {weight: 0}, special: {weight: 0}, trap: {weight: 0}}
        tables:
          drops: [{treasure: mace, enchant: luck, weight: 4}, {treasure: 5 gp}, {treasure: rope, min_depth: 2}]
          luck: [{plus: 0, weight: 2}, {plus: 1}, {plus: -1, cursed: true}]
    """)
    text = stocked(cells(500), *option)
    expected = {"mace": 200, "mace +1": 100, "mace -1, cursed": 100, "5 gp": 100}
    assert Counter(room["treasure"] for room in rooms(text)) == pytest.approx(expected, abs=30)
    assert yaml.safe_load(text)["packs"] == ["../mine"]


MINE = """\
# My own notes.
format: 1
name:    Mine   # spaced as I like
dungeons:
    crypt:
        levels:
            1:
                map: |
                    @1+2+3+4+5+6+7
                rooms:
                    a: {at: 1, name: "Café", }  # a trailing comma
                    b:
                        at: 2   # two
                        description: |
                            Damp.

                            # Not a comment.

                    # About c.
                    c:
                      at: 3
                    d: {at: 4, monsters: none}
                    e: {at: 5, treasure: 5 gp}
                    f: &plain {at: 6}
                    g: {<<: *plain, at: 7}"""


@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_stocking_keeps_every_character_that_was_written(tenfoot, stocked, pack, ending):
    option = pack("stocking: {empty: {weight: 0}, monster: {weight: 0}, special: {weight: 0}}")
    before = MINE.replace("\n", ending)
    after = stocked(before, *option)
    characters = iter(after)
    assert all(character in characters for character in before)
    assert after.count("\n") == after.count(ending)
    assert ["trap" in room for room in rooms(after)] == [True, True, True, False, False, False, True]
    assert rooms(after)[1]["description"] == rooms(before)[1]["description"]
    assert tenfoot("lint", "out/full.yaml").code == 0


def test_only_what_was_stocked_is_tuned(tenfoot, tmp_path, pack):
    option = pack("""
        stocking: {empty: {weight: 0}, special: {weight: 0}, trap: {weight: 0}, monster: {treasure: 0%}}
        replaces: {tables: [level_1]}
        tables: {level_1: [8 skeletons]}
    """)
    text = crypt('map: "@1+2"\nwandering: none\nrooms: {a: {at: 1, monsters: 2 kobolds}, b: {at: 2}}')
    (tmp_path / "mine.yaml").write_text(text)
    assert tenfoot("stock", "mine.yaml", "-o", "full.yaml", "--party", "3@1", "--jobs", 1, *option).code == 0
    mine, rolled = (room["monsters"] for room in rooms((tmp_path / "full.yaml").read_text()))
    assert (mine, int(rolled.split()[0]) < 8) == ("2 kobolds", True)


def test_stocking_again_changes_nothing(stocked):
    once = stocked(cells(20, "\n    at: %d"))
    assert stocked(once) == once != cells(20, "\n    at: %d")


def test_included_files_go_along_and_packs_stay_in_reach(tenfoot, tmp_path):
    assert tenfoot("stock", EVERYTHING, "-o", "full", "--no-tune").code == 0
    assert (tmp_path / "full" / "parts" / "story.yaml").read_bytes() == (
        EVERYTHING / "parts" / "story.yaml"
    ).read_bytes()
    assert tenfoot("lint", "full").code == 0


@needs_shared
@pytest.mark.parametrize("path", FOREIGN, ids=lambda path: path.name)
def test_an_import_can_be_stocked(tenfoot, path):
    assert tenfoot("stock", path, "-o", "full.yaml", "--no-tune").code == 0
    assert tenfoot("lint", "full.yaml").code == tenfoot("lint", path).code
