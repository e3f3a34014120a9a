import re

import pytest

from support import CINDER_STAIR, SAMPLE, crypt

QUICK = "--runs", 1200, "--jobs", 1
DEN = """
map: "@1+2"
wandering: none
rooms:
  porch: {at: 1}
  den: {at: 2, monsters: %s, stance: attacks, treasure: "1,200 gp"}
"""
FIGHTERS = "--party", "3@1", "--tactic", "melee"


@pytest.fixture
def tune(tenfoot, tmp_path):
    def run(text, *options):
        (tmp_path / "crypt.yaml").write_bytes(text if isinstance(text, bytes) else text.encode())
        return tenfoot("tune", "crypt.yaml", *FIGHTERS, *QUICK, *options)

    return run


def wipes(tenfoot, path):
    report = tenfoot("simulate", path, *FIGHTERS, "--runs", 300, "--seed", 77, "--jobs", 1, "--format", "json").json
    return report["outcomes"]["wipe"]["rate"]


@pytest.mark.parametrize(("monsters", "direction"), [("8 skeletons", -1), ("1 skeleton", 1)])
def test_it_is_made_easier_or_harder_and_fresh_runs_agree(tenfoot, tune, monsters, direction):
    report = tune(crypt(DEN % monsters), "--wipe", "20%-45%", "-o", "tuned.yaml", "--format", "json").json
    assert report["met"]
    assert report["delves"] <= 1200
    assert report["edits"][0]["effects"][0]["mean"] * direction > 0
    assert 0.2 <= wipes(tenfoot, "tuned.yaml") <= 0.45
    assert not 0.2 <= wipes(tenfoot, "crypt.yaml") <= 0.45


def test_the_report_has_the_diff_and_each_effect(tune, snapshot):
    text = crypt(DEN % "six skeletons, description: Six of them lie in a row")
    ran = tune(text, "--wipe", "20%")
    assert (ran.code, ran.out) == (0, snapshot)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_writing_keeps_every_other_byte(tune, tmp_path, encoding):
    before = (crypt(DEN % "9 Skeletons, name: Café") + "#  the end ").replace("\n", "\r\n")
    (edit,) = tune(before.encode(encoding), "--wipe", "20%", "--write", "--format", "json").json["edits"]
    assert re.fullmatch("1 Skeleton|[2-4] Skeletons", edit["after"])
    assert (tmp_path / "crypt.yaml").read_bytes() == before.replace("9 Skeletons", edit["after"]).encode(encoding)


@pytest.mark.parametrize(
    "den",
    [
        "den: {at: 2, monsters: 9 skeletons}  # tenfoot: keep",
        "# Tenfoot: Keep\n  den: {at: 2, monsters: 9 skeletons}",
        "den:  # tenfoot: keep, for the story\n    at: 2\n    monsters:\n    - 9 skeletons",
    ],
)
def test_what_is_kept_is_left_and_the_miss_is_reported(tune, den):
    ran = tune(crypt(f'map: "@2"\nwandering: none\nrooms:\n  {den}'), "--wipe", "20%")
    assert ran.code == 1
    assert "the target was not met. The nearest result has no edits" in ran.out


def test_no_edit_makes_the_quest_impossible(tenfoot, tune):
    quest = "quests: {q: {objectives: {o: {when: {defeated: skeleton}, count: 5}}, wins: true}}"
    tune(crypt(DEN % "6 skeletons" + quest), "--wipe", "5%", "--write")
    assert tenfoot("lint", "crypt.yaml", "--strict").code == 0


def test_a_trap_is_softened(tune):
    text = crypt(DEN % "none, trap: {damage: 4d6, chance: 100%, affects: party}").replace(", stance: attacks", "")
    report = tune(text, "--wipe", "30%", "--format", "json").json
    assert report["met"]
    assert {each["kind"] for each in report["edits"]} == {"trap"}


def test_wanderers_are_made_rarer(tune):
    rooms = "".join(f"  r{n}: {{at: {n}}}\n" for n in range(1, 4))
    wandering = "wandering:\n  chance: 4-in-6\n  every: 1 turn\n  table:\n    - 9 skeletons  # tenfoot: keep\n"
    report = tune(crypt(f'map: "@1+2+3"\n{wandering}rooms:\n{rooms}'), "--wipe", "45%", "--format", "json").json
    assert report["edits"][0]["before"] == "chance: 4-in-6"
    assert report["limits"][0]["after"]["value"] < report["limits"][0]["before"]["value"]


def test_gold_is_brought_to_its_target(tune):
    report = tune(crypt(DEN % "1 kobold"), "--gold", "250-350", "--format", "json").json
    assert report["met"]
    assert [each["before"] for each in report["edits"]] == ["1,200 gp"]


def test_an_adventure_within_its_own_limits_is_left_alone(tenfoot):
    ran = tenfoot("tune", CINDER_STAIR, "--runs", 200, "--jobs", 1, "-o", "copy")
    assert (ran.code, ran.out.splitlines()[0]) == (0, "The Cinder Stair: on target already")
    assert tenfoot("lint", "copy", "--strict").code == 0


def test_an_included_file_is_edited_in_the_copy_alone(tenfoot, tmp_path):
    head, _, rest = crypt(DEN % "9 skeletons").partition("dungeons:")
    (tmp_path / "main.yaml").write_text(f"{head}include: below.yaml\n")
    (tmp_path / "below.yaml").write_text(f"dungeons:{rest}")
    arguments = "tune", "main.yaml", *FIGHTERS, *QUICK, "--wipe", "20%", "-o"
    assert "would share files" in tenfoot(*arguments, "beside.yaml").err
    assert tenfoot(*arguments, "copy").code == 0
    assert ["9 skeletons" in (tmp_path / each).read_text() for each in ("below.yaml", "copy/below.yaml")] == [
        True,
        False,
    ]


def test_the_result_does_not_depend_on_the_workers(tune):
    arguments = crypt(DEN % "1 kobold"), "--gold", "200-400", "--runs", 200, "--format", "json"
    assert tune(*arguments).out == tune(*arguments, "--jobs", 2).out


@pytest.mark.parametrize(
    ("options", "remedy"),
    [
        (("--wipe", "20%-10%"), "from low to high"),
        (("--wipe", "0.2"), "a percentage"),
        (("--gold", "lots"), "like 2000"),
        (("--wipe", "50%-60%", "--victory", "70%"), "more than 100%"),
        (("--write", "-o", "a.yaml"), "use one"),
    ],
)
def test_a_bad_target_is_refused(tenfoot, options, remedy):
    ran = tenfoot("tune", SAMPLE, *options)
    assert (ran.code, remedy in ran.err) == (2, True)
