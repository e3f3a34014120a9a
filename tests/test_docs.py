import io
import os
import re
import shutil
import subprocess
import sys
from types import SimpleNamespace

import pytest

from manual import PAGES, blocks, commands, follow
from support import ROOT, SAMPLE, crypt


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
    assert [tenfoot(*each).code for each in commands(blocks("docs/ci.md", "yaml")[1])] == [0, 0, 0]
    assert {path.name for path in (desk / "my-dungeon" / "out").iterdir()} == {"balance.html", "module.html"}


@pytest.mark.parametrize("page", [*PAGES, "CONTRIBUTING.md"])
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```", "", (ROOT / page).read_text("utf-8"), flags=re.DOTALL)
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        path = (ROOT / page).parent / target if target else ROOT / page
        assert path.exists(), target
        headings = re.findall(r"^#+ (.+)", path.read_text("utf-8"), re.MULTILINE) if anchor else []
        assert not anchor or anchor in [re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings]


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text("utf-8")
    assert [page for page in PAGES[1:] if f"({page})" not in readme] == []


def test_the_example_adventure_is_won(tenfoot, tmp_path):
    (tmp_path / "short.yaml").write_text(blocks("docs/adventures.md", "yaml")[0], "utf-8")
    assert tenfoot("simulate", "short.yaml", "--runs", 20, "--format", "json").json["outcomes"]["victory"]["count"] > 10


def test_the_examples_of_the_language_are_clean(rules_broken):
    short, listed = blocks("docs/adventures.md", "yaml")[:2]
    own = blocks("docs/own-content.md", "yaml")[0] + "wandering: {table: fen}"
    staged = short.partition("quests:")[0] + "".join(blocks("docs/story.md", "yaml")[1:])
    magic = (
        blocks("docs/effects.md", "yaml")[0] + "rooms: {pool: {at: 1, treasure: [ember tea, leech blade]}, b: {at: 2}}"
    )
    magic += "\nwandering: {table: [1 frost eel]}"
    assert [rules_broken(text) for text in (short, listed, crypt(own), crypt(magic), staged)] == [[]] * 5


def test_the_example_finding_is_what_lint_prints(lint):
    misspelt = blocks("docs/adventures.md", "yaml")[0].replace("goblins", "gobilns")
    assert lint(misspelt).out == blocks("docs/linting.md", "text")[0]


def test_the_example_party_fights_by_the_example_tactic(tenfoot, tmp_path):
    (tmp_path / "tactic.yaml").write_text(blocks("docs/tactics.md", "yaml")[0], "utf-8")
    (tmp_path / "party.yaml").write_text(blocks("docs/balance.md", "yaml")[0], "utf-8")
    ran = tenfoot(
        "fight", "1 orc", "--party", "party.yaml", "--tactic", "tactic.yaml", "--runs", 20, "--format", "json"
    )
    assert ran.json["battle_rounds"] > 0


def test_the_catalog_examples_find_something(tenfoot):
    for arguments in commands(blocks("docs/catalog.md", "sh")[0]):
        assert len(tenfoot(*arguments).out.splitlines()) > 3, arguments


def test_the_example_playtest_is_what_play_prints(play):
    shown = blocks("docs/playing.md", "text")[0]
    script = "\n".join(line[2:] for line in shown.splitlines() if line.startswith("> "))
    assert play(script, *blocks("docs/playing.md", "sh")[0].split()[3:]).out.endswith(shown)


def test_the_example_pack_is_sound(tenfoot, pack):
    assert tenfoot("lint", pack(blocks("docs/packs.md", "yaml")[0])[1], "--strict").code == 0


@pytest.mark.parametrize("recipe", blocks("docs/recipes.md", "yaml"), ids=lambda recipe: recipe.split('"')[1])
def test_a_recipe_is_clean_and_can_be_played(tenfoot, rules_broken, recipe):
    assert rules_broken(crypt(recipe)) == []
    ran = tenfoot("simulate", "crypt.yaml", "--party", "6@3", "--runs", 10, "--format", "json")
    assert ran.json["outcomes"]["victory"]["count"] > 5


def test_each_example_of_what_an_ability_does_is_sound(rules_broken):
    page = (ROOT / "docs" / "effects.md").read_text("utf-8").partition("| Field | Example |")[2].partition("\n\n")[0]
    fields = ", ".join(f"{name}: {example}" for name, example in re.findall(r"\| `(\w+)` \| `(.+?)` \|", page))
    monster = (
        f"monsters: {{odd: {{like: orc, abilities: {{Odd: {{does: {{{fields}}}}}}}}}}}\nwandering: {{table: [1 odd]}}"
    )
    assert "defences" in fields
    assert rules_broken(crypt(monster)) == []
