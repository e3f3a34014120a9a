"""Outputs never cost an author their work, and never give orders to whatever reads them."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from PIL import Image

from support import ROOT, crypt

COMMANDS = [
    (("map", "-o", "maps", "--pixels", 10), "maps/crypt-1.svg"),
    (("map", "-o", "maps", "--pixels", 10), "maps/crypt-1.png"),
    (("book", "-o", "book.html"), "book.html"),
    (("book", "-o", "book.md"), "book.md"),
    (("export", "--to", "osrlib", "-o", "osr.json"), "osr.json"),
    (("export", "--to", "uvtt", "-o", "vtt", "--pixels", 10), "vtt/crypt-1.dd2vtt"),
    (("simulate", "--runs", 2, "--jobs", 1, "--report", "report.html"), "report.html"),
]


@pytest.fixture
def run(tenfoot, tmp_path):
    def running(text, command, *options):
        (tmp_path / "crypt.yaml").write_text(text, "utf-8")
        return tenfoot(command, "crypt.yaml", *options)

    return running


@pytest.mark.parametrize(("command", "written"), COMMANDS)
def test_only_an_unchanged_output_of_the_same_adventure_is_replaced(run, command, written):
    assert [run(crypt(text), *command).code for text in ("", "notes: Revised.")] == [0, 0]
    assert "another adventure" in run(crypt("").replace("name: Test", "name: Other"), *command).err
    Path(written).write_bytes(edited := Path(written).read_bytes() + b" ")
    refused = run(crypt(""), *command)
    assert (refused.code, "has been changed" in refused.err, Path(written).read_bytes()) == (2, True, edited)
    assert run(crypt(""), *command, "--force").code == 0


def test_a_stamped_picture_is_still_a_sound_png(run):
    run(crypt(""), *COMMANDS[1][0])
    with Image.open(COMMANDS[1][1]) as picture:
        assert picture.info["Comment"].startswith("Tenfoot")
        picture.verify()


def test_an_export_that_cannot_be_won_is_refused(run):
    text = crypt("""
        map: '@.1.A.2.'
        features: {lever: {at: hall}}
        triggers: {pull: {when: {used: lever}, do: [{give: sword +1}]}}
        doors: {gate: {at: A, requires: {has: sword +1}}}
        quests: {main: {objectives: {enter: {when: {entered: vault}}}, wins: true}}
    """)
    refused = run(text, *COMMANDS[4][0])
    assert (refused.code, Path("osr.json").exists()) == (2, False)
    assert "its export cannot" in refused.err
    assert "a magic item cannot be granted" in refused.err
    assert "its export cannot" in run(text, *COMMANDS[4][0], "--force").out


def test_the_book_prints_emphasis_and_lists_and_no_html(run):
    text = crypt('description: "A **bold** <b>start</b>:\\n- one\\n- _two_\\a"')
    run(text.replace("  crypt:\n", "  crypt:\n    travel: 36 hours\n"), *COMMANDS[2][0])
    page = Path("book.html").read_text("utf-8")
    for printed in ("<strong>bold</strong> &lt;b&gt;start", "<li><em>two</em></li>", "1 day and 12 hours"):
        assert printed in page
    assert "\a" not in page


@pytest.mark.parametrize("command", [("budget",), ("solve",), ("simulate", "--runs", 1, "--jobs", 1)])
def test_a_name_is_no_workflow_command(run, command):
    ran = run(crypt("").replace("name: Test", 'name: "::error::no ##[error]no"'), *command)
    assert "error" in ran.out
    assert "##[" not in ran.out
    assert not any(line.lstrip().startswith("::") for line in ran.out.splitlines())


def test_an_open_door_reaches_a_tabletop_as_a_door_and_no_walls_meet_end_to_start(tenfoot, run):
    run(crypt("map: '@.1.A.2.'\ndoors: {gate: {at: A, open: true}}"), *COMMANDS[5][0])
    assert [each["closed"] for each in json.loads(Path(COMMANDS[5][1]).read_text())["portals"]] == [True]
    tenfoot("export", ROOT / "adventures" / "nobody-told-the-bees", "--to", "uvtt", "-o", "bees", "--pixels", 10)
    for path in Path("bees").glob("*.dd2vtt"):
        lines = json.loads(path.read_text())["line_of_sight"]
        assert not any(one[-1] == other[0] for one in lines for other in lines if one is not other)


def test_an_editor_accepts_what_tenfoot_does():
    editor = Draft202012Validator(json.loads((ROOT / "schemas" / "adventure.schema.json").read_text("utf-8")))
    whole = {"format": 1, "name": "Test", "dungeons": {"crypt": {"name": "Crypt"}}, "rules": {"weapon_reload": "yes"}}
    assert [editor.is_valid(each) for each in (whole, whole | {"include": ["levels.yaml"]})] == [False, True]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="there is no device that is always full")
def test_a_full_disk_and_a_closed_pipe_have_their_own_exit_codes():
    command = [sys.executable, "-m", "tenfoot", "catalog", "monsters", "--format", "json"]
    with Path("/dev/full").open("w") as full:
        assert subprocess.run(command, stdout=full, stderr=subprocess.DEVNULL, check=False).returncode == 2
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        process.stdout.close()
        assert process.wait() == 141
