import json

import pytest

from support import EVERYTHING, SAMPLE
from tenfoot.language.module_file import fingerprint

OPENING = "enter; light; ref goto sexton; take; ref goto undercroft; attack"
ENDING = "fight; rest night; party; map"
TEXT = SAMPLE.read_text("utf-8")


@pytest.fixture
def saved(play, tmp_path):
    """In the middle of a battle."""
    assert "Round 1." in play(OPENING.replace("; ", "\n"), "--party", "4@3", "--save", "game.json").out
    return tmp_path / "game.json"


def edited(tmp_path, old, new):
    assert old in TEXT
    (tmp_path / "edited.yaml").write_text(TEXT.replace(old, new), "utf-8")
    return "edited.yaml"


def ending(ran):
    assert ran.code == 0, ran.err
    return ran.out.partition("> fight")[2]


def test_a_game_goes_on_from_a_save_just_as_it_would_have(play, tenfoot, saved):
    straight = ending(play(OPENING.replace("; ", "\n") + f"\n{ENDING}", "--party", "4@3"))
    tenfoot("compile", SAMPLE, "-o", "module.json")
    assert straight
    assert ending(play(ENDING, "--load", saved)) == straight
    assert ending(play(ENDING, adventure=saved)) == straight
    assert ending(play(ENDING, "--load", saved, adventure="module.json")) == straight
    assert ending(play(f"enter\nload {saved}\n{ENDING}")) == straight


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_an_editor(play, saved, encoding):
    expected = play(ENDING, adventure=saved)
    saved.write_bytes(json.dumps(json.loads(saved.read_bytes()), indent=2).replace("\n", "\r\n").encode(encoding))
    assert play(ENDING, adventure=saved) == expected


def test_a_save_from_another_adventure_is_refused_even_with_accept_drift(play, saved):
    ran = play("", "--load", saved, "--accept-drift", adventure=EVERYTHING)
    assert (ran.code, "from another adventure, The Drowned Bell" in ran.err) == (1, True)
    assert "it is a game of The Drowned Bell" in play("", "--save", saved, adventure=EVERYTHING).err


def test_a_comment_is_no_edit_but_a_changed_word_needs_accept_drift(play, tenfoot, saved, tmp_path):
    assert play("", "--load", saved, adventure=edited(tmp_path, "format: 1", "format: 1  # still")).code == 0
    adventure = edited(tmp_path, "name: Undercroft", "name: Crypt")
    ran = play("", "--load", saved, adventure=adventure)
    assert (ran.code, "--accept-drift" in ran.err) == (1, True)
    assert "Crypt, level 2" in play(ENDING, "--load", saved, "--accept-drift", "--save", saved, adventure=adventure).out
    before, _, after = tenfoot("replay", saved).out.partition("The adventure or the rules changed here.")
    assert ("Undercroft." in before, "Crypt, level 2" in after) == (True, True)


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        (("green_key", "blue_key"), "adventure: green_key, of the items"),
        (("the_clapper", "the_tongue"), "the_clapper, of the quests"),
        (("#.7.'...+...8...#", "#.7.'...+..8#...#"), "so it is in town"),
        (("  abbey:", "  priory:"), "so it is in town"),
        (("name: The Drowned Bell", "name: The Sunken Bell"), "Undercroft, level 2"),
    ],
)
def test_what_an_edit_has_removed_is_dropped_and_named(play, saved, tmp_path, changes, expected):
    ran = play("look; party; journal", "--load", saved, "--accept-drift", adventure=edited(tmp_path, *changes))
    assert (ran.code, expected in ran.out) == (0, True)


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda text: text[: len(text) // 2], "cut short"),
        (lambda text: text[:7], "cut short"),
        (lambda text: text.replace('"max_hp":', '"max_hp":1', 1), "damaged, or has been edited"),
        (lambda text: text.replace('"format":2', '"format":3', 1), "format 3"),
        (lambda text: text.replace('"chapters"', '"chapter"'), "damaged"),
        (lambda text: "[1, 2]", "not a saved game"),
        (lambda text: TEXT, "not a saved game"),
    ],
)
def test_a_damaged_or_newer_save_gets_a_clear_error_and_is_left_untouched(play, tenfoot, saved, damage, message):
    saved.write_text(damage(saved.read_text()), "utf-8")
    before = saved.read_bytes()
    for ran in (
        play("", "--load", saved),
        tenfoot("replay", saved),
        play(f"load {saved}"),
        play(f"save {saved}"),
        play("", "--save", saved),
    ):
        assert (ran.code in (1, 2), message in ran.err, "game.json" in ran.err) == (True, True, True)
    assert saved.read_bytes() == before
    assert play(f"save {saved} --force").code == tenfoot("replay", saved).code == 0


def test_a_replay_that_parts_from_its_save_says_so(tenfoot, saved):
    document = json.loads(saved.read_bytes())
    document["chapters"][0]["start"]["referee"]["seed"] += 1
    document["chapters"][0]["rules"] = "older"
    saved.write_text(json.dumps(document | {"checksum": fingerprint(document["chapters"])}))
    ran = tenfoot("replay", saved)
    assert (ran.code, "another version of Tenfoot" in ran.err) == (1, True)
