import io
import itertools
import os
import re
import runpy
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from manual import PAGES, blocks, blocks_of, commands, follow
from support import ROOT, SAMPLE, crypt

# What is wrong with an example wherever it is put. The other rules need the rest of its adventure.
MISWRITTEN = {
    *("syntax", "duplicate-key", "unknown-field", "missing-field", "bad-value", "no-effect", "doubtful-reading"),
    *("unknown-monster", "bad-dice", "split-number", "stat-block", "doubtful-effect"),
}


def marked(page, mark):
    return next(block.text for block in blocks_of(page) if block.mark == mark)


def examples(mark):
    """The YAML that no command on its page reads."""
    return [
        pytest.param(block.text, id=f"{page}-{number}")
        for page in PAGES
        if not page.endswith("lint-rules.md")  # whose examples are tested with their rules
        for number, block in enumerate(blocks_of(page), 1)
        if (block.language, block.file, block.mark) == ("yaml", "", mark)
    ]


@pytest.fixture
def desk(tenfoot, tmp_path, monkeypatch):
    """A folder with the files that the manual's commands name."""
    for folder in ("adventures", "tests/data", "srd", "compiler/tenfoot/srd/catalog/data"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))
    tenfoot("new", "my-dungeon")
    tenfoot("export", SAMPLE, "--to", "osrlib", "-o", "dungeon.json")
    return tmp_path


@pytest.mark.parametrize("page", [page for page in PAGES if any(map(list, map(commands, blocks(page, "sh"))))])
def test_a_pages_commands_work_and_print_what_it_quotes(tenfoot, desk, page):
    def run(*arguments):
        rewrites_the_package = arguments == ("srd", "build")
        return tenfoot(*arguments, "--check") if rewrites_the_package else tenfoot(*arguments)

    for quoted, printed in follow(page, desk, run):
        assert quoted in printed.replace(os.sep, "/")


def test_the_contributors_examples_work_on_a_copy_of_the_source(tmp_path):
    for folder in ("adventures", "compiler", "engine", "overrides", "schemas", "srd"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    env = os.environ | {"PYTHONPATH": os.pathsep.join(str(tmp_path / each) for each in ("compiler", "engine"))}

    def run(*arguments):
        command = [sys.executable, "-m", "tenfoot", *arguments]
        ran = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, encoding="utf-8")
        return SimpleNamespace(code=ran.returncode, out=ran.stdout, err=ran.stderr)

    assert [quoted in printed for quoted, printed in follow("CONTRIBUTING.md", tmp_path, run)] == [True, True, True]


def test_the_workflow_for_an_adventure_passes(tenfoot, desk, monkeypatch):
    monkeypatch.chdir(desk / "my-dungeon")
    assert [tenfoot(*each).code for each in commands(marked("docs/how-to/check.md", "workflow"))] == [0, 0, 0]
    assert {path.name for path in (desk / "my-dungeon" / "out").iterdir()} == {"balance.html", "module.html"}


@pytest.mark.parametrize("page", [*PAGES, "CONTRIBUTING.md"])
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", (ROOT / page).read_text("utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


@pytest.mark.parametrize("example", examples(""))
def test_an_example_with_a_map_is_clean_and_any_other_is_well_written(rules_broken, example):
    broken = set(rules_broken(example if re.search(r"(?m)^format:", example) else crypt(example)))
    assert (broken if re.search(r"(?m)^ *map:", example) else broken & MISWRITTEN) == set()


@pytest.mark.parametrize("recipe", blocks("docs/how-to/recipes.md", "yaml"), ids=itertools.count())
def test_a_recipe_can_be_played(tenfoot, tmp_path, recipe):
    (tmp_path / "crypt.yaml").write_text(crypt(recipe), "utf-8")
    ran = tenfoot("simulate", "crypt.yaml", "--party", "6@3", "--runs", 6, "--jobs", 1, "--format", "json")
    assert ran.json["outcomes"]["victory"]["count"] > 2


@pytest.mark.parametrize("example", examples("pack"))
def test_an_example_pack_is_sound(tenfoot, pack, example):
    assert tenfoot("lint", pack(example)[1], "--strict").code == 0


@pytest.mark.parametrize("kind", ["party", "tactic"])
def test_the_example_parties_and_tactics_fight(tenfoot, tmp_path, kind):
    assert examples(kind)
    for example in examples(kind):
        (tmp_path / "example.yaml").write_text(example.values[0], "utf-8")
        assert tenfoot("fight", "1 orc", f"--{kind}", "example.yaml", "--runs", 9, "--format", "json").json["runs"] == 9


def test_the_example_playtest_is_what_play_prints(play):
    shown = blocks("docs/how-to/playtest.md", "text")[0]
    script = "\n".join(line[2:] for line in shown.splitlines() if line.startswith("> "))
    assert play(script, *blocks("docs/how-to/playtest.md", "sh")[0].split()[3:]).out.endswith(shown)


def test_the_reference_names_every_command(tenfoot):
    page = (ROOT / "docs/reference/commands.md").read_text("utf-8")
    names = re.findall(r"(?m)^  ([a-z]+)  ", tenfoot("--help").out)
    assert "simulate" in names
    assert [name for name in names if f"`{name}" not in page] == []


def test_the_reference_tables_are_those_of_the_schemas():
    pages = runpy.run_path(str(ROOT / "tools" / "reference.py"))["pages"]()
    assert {path: path.read_text("utf-8") for path in pages} == pages, "run `python tools/reference.py`"
