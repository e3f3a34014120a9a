import shutil

import pytest

from support import EVERYTHING, crypt


@pytest.fixture
def lint_files(tenfoot, tmp_path):
    def run(fields, **files):
        for name, text in {"adventure": crypt(fields), **files}.items():
            path = tmp_path / "mod" / f"{name}.yaml"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")
        found = tenfoot("lint", "mod", "--format", "json").json["findings"]
        return [(each["rule"], each["file"].replace("\\", "/").removeprefix("mod/"), each["line"]) for each in found]

    return run


def test_an_adventure_with_everything_is_clean_and_can_be_won(tenfoot):
    assert tenfoot("lint", EVERYTHING, "--format", "json").json == {"findings": []}
    outcomes = tenfoot("simulate", EVERYTHING, "--runs", 40, "--jobs", 1, "--format", "json").json["outcomes"]
    assert (outcomes["victory"]["count"] > 30, outcomes["stalled"]["count"]) == (True, 0)


def test_a_fault_is_shown_in_the_file_that_has_it(tenfoot, tmp_path, snapshot):
    shutil.copytree(EVERYTHING, tmp_path / "mine")
    for name, old, new in (
        ("parts/galleries.yaml", "...<.1", "...<X1"),
        ("vermin/pack.yaml", "giant rats", "giant rtas"),
    ):
        path = tmp_path / "mine" / name
        path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert tenfoot("lint", "mine").out.replace("\\", "/") == snapshot


def test_a_levels_map_and_its_rooms_may_be_in_different_files(lint_files):
    rooms = "dungeons: {crypt: {levels: {1: {rooms: {vault: {at: 2}}}}}}"
    assert lint_files("rooms: {hall: {at: 1}}\ninclude: a", a="")[0][0] == "include"
    assert lint_files("rooms: {hall: {at: 1}}\ninclude: Parts\\Key.YAML", **{"parts/key": rooms}) == []


def test_an_id_given_in_two_files_is_a_duplicate(lint_files):
    rooms = "dungeons: {crypt: {levels: {1: {rooms: {\n  vault: {at: 2}}}}}}"
    assert lint_files("include: a.yaml", a=rooms) == [("duplicate-key", "a.yaml", 2)]


def test_a_file_that_two_others_include_is_read_once(lint_files):
    assert lint_files("include: [a.yaml, b.yaml]", a="include: b.yaml", b="town: {name: Fenwick}") == []


def test_a_cycle_is_an_error(lint_files):
    assert lint_files("include: a.yaml", a="include: b.yaml", b="\ninclude: a.yaml") == [("include", "b.yaml", 2)]


@pytest.mark.parametrize("path", ["../secret.yaml", "parts/../../secret.yaml", "link.yaml", "ABSOLUTE"])
def test_nothing_outside_the_folder_is_included(lint_files, tmp_path, path):
    (tmp_path / "secret.yaml").write_text("hooks: [Rats]")
    (tmp_path / "mod" / "parts").mkdir(parents=True)
    if path == "link.yaml":
        try:
            (tmp_path / "mod" / path).symlink_to(tmp_path / "secret.yaml")
        except OSError:
            pytest.skip("links cannot be made here")
    found = lint_files(f"include: {path.replace('ABSOLUTE', str(tmp_path / 'secret.yaml'))}")
    assert [rule for rule, *_ in found] == ["include"]


def test_unreadable_files_are_all_told_and_nothing_follows_from_them(lint_files):
    found = lint_files("include: [gone.yaml, a.yaml]\npacks: nowhere\nwandering: {table: [imp]}", a="a:\n\tb: c")
    assert [rule for rule, *_ in found] == ["syntax", "include", "include"]


def test_an_id_in_other_letter_case_is_one_fault(lint_files):
    rooms = "dungeons: {Crypt: {levels: {1: {rooms: {vault: {at: 2}}}}}}"
    assert lint_files("rooms: {hall: {at: 1}}\ninclude: a.yaml", a=rooms) == [("duplicate-key", "a.yaml", 1)]


def test_a_part_that_is_linted_alone_points_at_its_adventure(tenfoot):
    [finding] = tenfoot("lint", EVERYTHING / "parts" / "galleries.yaml", "--format", "json").json["findings"]
    assert "adventure.yaml" in finding["help"]
