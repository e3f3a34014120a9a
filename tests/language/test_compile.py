import shutil

import pytest

from support import EVERYTHING, SAMPLE, crypt, module_at


def test_a_compiled_module_plays_as_its_yaml_does(tenfoot):
    assert tenfoot("compile", SAMPLE, "-o", "bell.json").code == 0
    from_yaml, compiled = (
        tenfoot("simulate", path, "--runs", 10, "--format", "json") for path in (SAMPLE, "bell.json")
    )
    assert from_yaml.json["runs"] == 10
    assert compiled.out == from_yaml.out


def test_a_module_keeps_all_of_the_language_and_nothing_of_where_it_was(tenfoot, tmp_path):
    shutil.copytree(EVERYTHING, tmp_path / "moved")
    assert [
        tenfoot("compile", path, "-o", out).code for path, out in ((EVERYTHING, "a.json"), ("moved", "b.json"))
    ] == [0, 0]
    assert (tmp_path / "a.json").read_bytes() == (tmp_path / "b.json").read_bytes()
    # By repr, since 1 == True.
    assert repr(module_at(tmp_path / "a.json")) == repr(module_at(EVERYTHING))


def test_a_warning_is_shown_and_stops_only_a_strict_compile(tenfoot, tmp_path):
    (tmp_path / "crypt.yaml").write_text(crypt("items: {idol: {}}"))
    assert (tenfoot("compile", "crypt.yaml", "-o", "a.json", "--strict").code, (tmp_path / "a.json").exists()) == (
        1,
        False,
    )
    ran = tenfoot("compile", "crypt.yaml", "-o", "a.json")
    assert (ran.code, "unused-item" in ran.err) == (0, True)


def test_nothing_is_written_from_broken_input(tenfoot, tmp_path):
    (tmp_path / "broken.yaml").write_text("format: 1\n")
    assert tenfoot("compile", "broken.yaml", "-o", "out.json").code == 1
    assert [path.name for path in tmp_path.iterdir()] == ["broken.yaml"]


def test_only_a_compiled_module_is_overwritten_without_force(tenfoot, tmp_path):
    notes = tmp_path / "notes.yaml"
    notes.write_text("my only copy")
    assert (tenfoot("compile", SAMPLE, "-o", notes).code, notes.read_text()) == (2, "my only copy")
    assert tenfoot("compile", SAMPLE, "-o", notes, "--force").code == 0
    assert tenfoot("compile", SAMPLE, "-o", notes).code == 0


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [("Porch", "Lobby", "changed since"), ('"format":1', '"format":2', "format 2"), ("]}}", "", "damaged")],
)
def test_a_module_that_is_edited_newer_or_damaged_is_refused(tenfoot, tmp_path, old, new, words):
    tenfoot("compile", SAMPLE, "-o", "bell.json")
    path = tmp_path / "bell.json"
    path.write_text(path.read_text().replace(old, new))
    ran = tenfoot("simulate", path)
    assert ran.code == 1
    assert words in ran.err
