"""Help, completion, hooks and consoles: Tenfoot among other tools."""

import io
import os
import re
import shlex
import shutil
import subprocess
import sys
from importlib.resources import files

import pytest
import typer.main
import yaml

from manual import commands
from support import CINDER_STAIR, EVERYTHING, FENLAND, ROOT, SAMPLE, crypt
from tenfoot.cli.main import make_app

FEW_RUNS = {name: ["--runs", 20] for name in ("simulate", "fight", "rate")} | {
    "tune": ["--runs", 200, "--jobs", 1],
    "generate": ["--no-tune"],
    "stock": ["--no-tune"],
}


def in_a_process(*arguments, cwd=None, **env):
    usual = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    command = [sys.executable, "-m", "tenfoot", *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=usual | env, capture_output=True, stdin=subprocess.DEVNULL)


def test_every_command_has_examples_and_they_work(tenfoot, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    tenfoot("new", "last-draft")
    tenfoot("srd", "build", "--out", "other-catalogs")
    names = [[name] for name in typer.main.get_command(make_app()).commands if name != "srd"]
    names.sort(key=lambda name: name == ["import"])  # after `export`, whose file it reads
    for name in [*names, ["srd", "build"], ["srd", "diff"]]:
        examples = list(commands(tenfoot(*name, "--help").out))
        assert examples, name
        assert name[0] in tenfoot("-h").out.split()
        for arguments in examples:
            if name[0] in ("lsp", "preview"):  # they run until stopped, and have tests of their own
                assert tenfoot(*arguments, "--help").code == 0
                continue
            few_runs = FEW_RUNS.get(name[0], [])
            assert tenfoot(*arguments, *few_runs).code == 0, arguments


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("sim", ["simulate"]),
        ("lint --st", ["--strict"]),
        ("lint --format s", ["sarif"]),
        ("explain soft", ["soft-lock"]),
        ("fight x --tactic c", ["cautious"]),
        ("catalog mons", ["monsters"]),
        ("catalog monsters trol", ["troll"]),
        ("catalog rules x", []),
    ],
)
def test_the_shell_completes_commands_flags_and_names(tenfoot, monkeypatch, typed, offered):
    monkeypatch.setenv("_TENFOOT_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", f"tenfoot {typed}")
    monkeypatch.setenv("COMP_CWORD", str(len(typed.split())))
    assert tenfoot().out.split() == offered


def test_both_packages_say_that_they_are_typed():
    assert all(files(package).joinpath("py.typed").is_file() for package in ("tenfoot", "tenfoot_engine"))


def test_the_hook_finds_every_adventure_and_pack_and_nothing_else(tenfoot, tmp_path):
    (hook,) = yaml.safe_load((ROOT / ".pre-commit-hooks.yaml").read_text("utf-8"))
    arguments = shlex.split(hook["entry"])[1:]
    assert "there is no adventure or pack under ." in tenfoot(*arguments).err
    for whole in (EVERYTHING, FENLAND):
        shutil.copytree(whole, tmp_path / "shelf" / whole.name)
    (tmp_path / "Crypt.YML").write_text(crypt(""), "utf-16")
    broken = crypt("rooms: {hall: {at: 1, monsters: gobilns}, vault: {at: 2}}")
    for name, text in {
        "party.yaml": "members: [{class: elf}]",
        "site.yaml": "name: My site",
        "notes.md": "# Notes",
        ".drafts/old.yaml": broken,
        "env/pyvenv.cfg": "",
        "env/lib/starter.yaml": broken,
    }.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    ran = tenfoot(*arguments)
    assert ran.code == 0
    assert "Checking Crypt.YML; shelf/everything; shelf/fenland." in ran.err.replace(os.sep, "/")
    for name, text in (("everything/new.yaml", broken), ("typo.yaml", crypt("").replace("name:", "nmae:"))):
        (tmp_path / "shelf" / name).write_text(text, "utf-8")
        assert tenfoot(*arguments).code == 1
        (tmp_path / "shelf" / name).unlink()


def test_a_part_is_not_checked_alone_and_a_pack_may_be_called_pack(tenfoot, tmp_path, pack):
    (tmp_path / "main.yaml").write_text("format: 1\ninclude: part.yaml\n", "utf-8")
    (tmp_path / "part.yaml").write_text(crypt("").removeprefix("format: 1\n"), "utf-8")
    pack("name: Mine", name="pack")
    ran = tenfoot("lint", ".", "--all")
    assert (ran.code, ran.err) == (0, "Checking main.yaml; pack.\n")


@pytest.mark.parametrize("encoding", ["ascii", "cp437"])
def test_a_console_that_lacks_a_character_gets_a_lookalike(encoding):
    ran = in_a_process("solve", SAMPLE, PYTHONIOENCODING=encoding)
    assert b'That meets "Find the clapper".' in ran.stdout


def test_a_pipe_gets_utf_8_and_files_are_read_alike_in_any_locale(tmp_path):
    legacy = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    strict = {"PYTHONWARNDEFAULTENCODING": "1", "PYTHONWARNINGS": "error::EncodingWarning"}
    ran = in_a_process("solve", SAMPLE, **legacy, **strict)
    assert "“Find the clapper”" in ran.stdout.decode("utf-8")
    for arguments in (("new", "mine"), ("book", CINDER_STAIR, "-o", "a.html"), ("simulate", "mine", "--runs", 30)):
        assert in_a_process(*arguments, cwd=tmp_path, **legacy, **strict).returncode == 0


def test_paths_in_an_adventure_may_be_written_as_on_windows(tenfoot, tmp_path):
    shutil.copytree(EVERYTHING, tmp_path / "copy")
    main = tmp_path / "copy" / "adventure.yaml"
    text = main.read_text("utf-8")
    assert "parts/" in text
    main.write_text(text.replace("parts/", "Parts\\"), "utf-8")
    assert tenfoot("lint", "copy", "--strict").code == 0


def test_lint_starts_without_the_slow_packages():
    command = [sys.executable, "-X", "importtime", "-m", "tenfoot", "lint", SAMPLE]
    imported = re.findall(r"\| +(\w+)", subprocess.run(command, capture_output=True, text=True).stderr)
    assert "yaml" in imported
    assert not {"pydantic", "markdown_it", "rich", "jinja2", "pygls", "starlette", "shapely", "typst"} & set(imported)
