"""`lint --fix`."""

import codecs
import json
import os
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import SAMPLE, crypt
from tenfoot.project.fixes import fix_all


def hall(fields):
    return f"rooms:\n  hall: {{at: 1, {fields}}}\n  vault: {{at: 2}}"


def vault(line):
    return f"rooms:\n  hall: {{at: 1}}\n  vault:\n    at: 2\n    {line}\n    aware: false"


# What is written, what is in its place afterwards, and whether that is safe.
MENDED = [
    (hall("monstres: 2 orcs"), "monstres", "monsters", True),
    (hall("monsters: 2 orcs, stance: atacks"), "atacks", "attacks", True),
    (hall("monsters: 1d4 Giant Rtas and 2 orcs"), "Rtas", "Rats", True),
    (hall("monsters: 3 skeletins"), "skeletins", "skeletons", False),
    (hall("treasure: potion of haeling"), "haeling", "healing", True),
    (hall("name: 😀 é\u200b, monsters: 2 golbins"), "golbins", "goblins", True),
    (hall("monsters: 2 orcs, flees_to: valt"), "valt", "vault", False),
    (hall("treasure: [60 gp, 1,000 sp]"), "1,000 sp", '"1,000 sp"', True),
    (hall("treasure: 1,000 sp, name: Hall"), "1,000 sp", '"1,000 sp"', True),
    (hall("description: Dust, and more dust, name: Hall"), "Dust, and more dust", '"Dust, and more dust"', True),
    (hall("name: Danger: keep out"), "Danger: keep out", '"Danger: keep out"', True),
    (hall("name:Hall"), "name:H", "name: H", True),
    (
        vault("description: A sign reads: keep out  # from the map"),
        "A sign reads: keep out",
        '"A sign reads: keep out"',
        True,
    ),
    (vault('description: "Halt," it\'s said'), '"Halt," it\'s said', "'\"Halt,\" it''s said'", True),
    (vault("description: *Very* cold"), "*Very* cold", '"*Very* cold"', True),
    (vault("name: Cell #3"), "Cell #3", '"Cell #3"', False),
    (hall("name: Hall") + "\nmonsters:\n  hag: {like: orc, ac: 6 [13]}", "6 [13]", '"6 [13]"', True),
    ("rooms:\n  hall: {at: 1}  # first\n\n# next", "# first\n", "# first\n          room_2: {at: 2}\n", True),
    ("rooms: {hall: {at: 1}}", "{at: 1}}", "{at: 1}, room_2: {at: 2}}", True),
    ("rooms:", "rooms:\n", "rooms:\n          room_1: {at: 1}\n          room_2: {at: 2}\n", True),
    ("map: |\n  @.1.A.2.", "none\n", "none\n        doors:\n          door_a: {at: A}\n", False),
    ("map: |\n  @.1L+.2.\n  ....", "none\n", "none\n        features:\n          feature_l: {at: L}\n", False),
]


def write(text, name="a.yaml"):
    Path(name).write_bytes(text if isinstance(text, bytes) else text.encode())
    return Path(name)


@pytest.mark.parametrize(("fields", "old", "new", "safe"), MENDED, ids=[each[2].strip() for each in MENDED])
def test_a_fix_changes_only_its_fault_and_a_guess_must_be_asked_for(tenfoot, fields, old, new, safe):
    before = crypt(fields)
    path, after = write(before), before.replace(old, new)
    assert after != before
    tenfoot("lint", path, "--fix")
    assert path.read_text("utf-8") == (after if safe else before)
    for _ in range(2):
        assert tenfoot("lint", path, "--fix", "--unsafe-fixes").code == 0
        assert path.read_text("utf-8") == after


@pytest.mark.parametrize(
    "fields",
    [hall("monsters: 2 giant gats"), hall("name: Hall, nmae: Porch"), vault("description: Cold: and\n      dark")],
)
def test_nothing_is_changed_without_one_clear_reading(tenfoot, fields):
    path = write(crypt(fields))
    assert tenfoot("lint", path, "--fix", "--unsafe-fixes").code == 1
    assert path.read_text("utf-8") == crypt(fields)


def test_a_tab_for_any_one_indent_is_mended_rightly_or_called_a_guess(tenfoot):
    lines = crypt(vault("name: Vault") + "\nhooks:\n  - One.\n  - Two.").split("\n")
    mended = 0
    for number, line in ((n, each) for n, each in enumerate(lines) if each.startswith(" ") and "@" not in each):
        damaged = [*lines[:number], "\t" + line.lstrip(), *lines[number + 1 :]]
        tenfoot("lint", path := write("\n".join(damaged)), "--fix")
        assert path.read_text("utf-8").split("\n") in (lines, damaged)
        mended += "\t" not in path.read_text("utf-8")
    assert mended >= 10


def test_a_file_indented_with_tabs_gets_spaces(tenfoot):
    text = crypt(vault("name: Vault"))
    assert tenfoot("lint", path := write(text.replace("  ", "\t")), "--fix").code == 0
    assert path.read_text("utf-8") == text


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(b"", "cp1252"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "utf-16-le"), (codecs.BOM_UTF8, "utf-8")],
)
@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_the_encoding_and_each_lines_ending_are_kept(tenfoot, mark, encoding, ending):
    def saved(rooms):
        return mark + (crypt(rooms).replace("\n", ending) + "# café\n# no line break").encode(encoding)

    path = write(saved("rooms:\n  hall: {at: 1, nmae: Café}"))
    tenfoot("lint", path, "--fix")
    assert path.read_bytes() == saved("rooms:\n  hall: {at: 1, name: Café}\n  room_2: {at: 2}")


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_link_and_its_files_mode_are_kept(tenfoot):
    write(crypt(hall("nmae: Hall")), "real.yaml").chmod(0o640)
    Path("link.yaml").symlink_to("real.yaml")
    tenfoot("lint", "link.yaml", "--fix")
    assert Path("link.yaml").is_symlink()
    assert (Path("real.yaml").stat().st_mode & 0o777, Path("real.yaml").read_text()) == (
        0o640,
        crypt(hall("name: Hall")),
    )


def test_included_files_are_fixed_and_a_shared_pack_only_when_it_is_named(tenfoot, pack):
    pack("monsters: {hag: {liek: orc}}")
    part = write("items: {idol: {wroth: 5 gp}}", "part.yaml")
    tenfoot("lint", write(crypt("include: part.yaml\npacks: mine")), "--fix")
    assert ("worth" in part.read_text(), "liek" in Path("mine/pack.yaml").read_text()) == (True, True)
    assert tenfoot("lint", "mine", "--fix").code == 0


def test_a_diff_changes_nothing_and_fails_if_there_is_one(tenfoot, snapshot):
    path = write(text := crypt(hall("monstres: 2 skeletins")))
    ran = tenfoot("lint", path, "--diff", "--unsafe-fixes")
    assert (ran.code, path.read_text()) == (1, text)
    assert ran.out + ran.err + tenfoot("lint", path).err == snapshot
    assert tenfoot("lint", SAMPLE, "--diff").code == 0


def test_json_and_sarif_carry_the_edits(tenfoot):
    path = write(crypt(hall("nmae: Hall")))
    fix = next(each["fix"] for each in tenfoot("lint", path, "--format", "json").json["findings"] if each["fix"])
    edit = {"file": "a.yaml", "line": 10, "column": 25, "end_column": 29, "text": "name"}
    assert (fix["safe"], fix["edits"]) == (True, [edit])
    results = json.loads(tenfoot("lint", path, "--format", "sarif").out)["runs"][0]["results"]
    (change,) = next(each["fixes"][0]["artifactChanges"] for each in results if "fixes" in each)
    region = {"startLine": 10, "startColumn": 25, "endLine": 10, "endColumn": 29}
    assert change["replacements"] == [{"deletedRegion": region, "insertedContent": {"text": "name"}}]


@settings(max_examples=60)
@given(st.randoms(use_true_random=True))
def test_fixing_twice_changes_nothing(tmp_path_factory, random):
    text, path = SAMPLE.read_text("utf-8"), tmp_path_factory.getbasetemp() / "twice.yaml"
    for at in random.sample(range(len(text)), 3):
        text = text[:at] + random.choice(["", "\t", ": ", ", ", " #1", "*", "X", "7", "'"]) + text[at + 1 :]
    path.write_text(text, "utf-8")
    for file in fix_all([path], (), unsafe=True)[0]:
        file.save()
    assert fix_all([path], (), unsafe=True) == ([], 0)
