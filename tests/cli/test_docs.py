import re
import shlex

import pytest

from support import ROOT, crypt


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / name).read_text("utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", ["README.md", "docs/balance.md", "docs/budget.md"])
def test_quoted_output_is_what_its_command_prints(tenfoot, monkeypatch, page):
    monkeypatch.chdir(ROOT)
    ran = tenfoot(*shlex.split(blocks(page, "sh")[0].partition("tenfoot ")[2]))
    assert ran.out.startswith(blocks(page, "text")[0])


def test_the_example_adventure_is_won(tenfoot, tmp_path):
    (tmp_path / "short.yaml").write_text(blocks("docs/adventures.md", "yaml")[0], "utf-8")
    assert tenfoot("simulate", "short.yaml", "--runs", 20, "--format", "json").json["outcomes"]["victory"]["count"] > 10


def test_the_examples_of_the_language_are_clean(rules_broken):
    short, listed = blocks("docs/adventures.md", "yaml")[:2]
    own = blocks("docs/own-content.md", "yaml")[0] + "wandering: {table: fen}"
    staged = short.partition("quests:")[0] + blocks("docs/story.md", "yaml")[0]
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
    for line in blocks("docs/catalog.md", "sh")[0].splitlines():
        ran = tenfoot(*shlex.split(line, comments=True)[1:])
        assert ran.code == 0
        assert len(ran.out.splitlines()) > 3, line


def test_the_example_playtest_is_what_play_prints(play):
    shown = blocks("docs/playing.md", "text")[0]
    script = "\n".join(line[2:] for line in shown.splitlines() if line.startswith("> "))
    assert play(script, *blocks("docs/playing.md", "sh")[0].split()[3:]).out.endswith(shown)


def test_the_example_pack_is_sound(tenfoot, pack):
    assert tenfoot("lint", pack(blocks("docs/packs.md", "yaml")[0])[1], "--strict").code == 0
