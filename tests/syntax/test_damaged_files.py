"""Whatever is done to a file, the answer is findings or a playable Module."""

import json
import shutil

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from damage import JUNK, damaged
from support import EVERYTHING, SAMPLE, crypt
from tenfoot.analysis.lint.linter import RULES, lint
from tenfoot.language import module_file
from tenfoot.project.open import read_draft
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings_text import as_text
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller

FILES = {str(path.relative_to(EVERYTHING)): path.read_text("utf-8") for path in sorted(EVERYTHING.rglob("*.yaml"))}
FILES["sample.yaml"] = SAMPLE.read_text("utf-8")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return shutil.copytree(EVERYTHING, tmp_path_factory.mktemp("damage") / "mine")


harm = st.tuples(st.sampled_from(["value", "value", "character", "line", "twice"]), st.sampled_from(JUNK))


@settings(max_examples=100)
@given(st.sampled_from(sorted(FILES)), st.lists(harm, min_size=1, max_size=3), st.randoms(use_true_random=True))
def test_a_damaged_adventure_gets_findings_or_can_be_played(folder, name, damage, random):
    text = FILES[name]
    for how, junk in damage:
        text = damaged(text, random.randrange(len(text)), how, junk)
    for each, content in (FILES | {name: text}).items():
        (folder / each).write_text(content, "utf-8")
    draft = read_draft(folder / name if name == "sample.yaml" else folder, load_world())
    for finding in lint(draft):
        assert RULES[finding.rule].severity == finding.severity
        assert 1 <= finding.span.line <= len(finding.span.source.lines)
        assert "^" in as_text(finding) or not finding.span.text.strip()
    if not draft.findings.failed:
        assert json.loads(module_file.render(draft.module))["fingerprint"]
        adventure = Adventure(load_world(), draft.module)
        assert simulate_adventure(
            adventure,
            PartyRoller(adventure.book, (MemberSpec(level=3),) * 4),
            PreparedTactic(read_tactic("standard")),
            1,
        ).commands


PAST_A_LIMIT = {
    "size": "#" * 9 * 2**20,
    "nesting": "a: " + "[" * 5000,
    "nesting by aliases": "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 50)),
    "aliases": "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 30)),
    "aliased text": f"a: &a {'x' * 100_000}\nb: [{'*a, ' * 1000}]",
    "values": f"a: [{'1,' * 300_000}]",
    "drawn map": crypt(f"map: '@1+2{'.' * 250_000}'"),
    "listed map": crypt("map: {floor: [{x: 0, y: 0, width: 1000, height: 1000}]}"),
    "monsters": crypt("wandering: {table: [100d20 orcs]}"),
    "phrase": crypt(f"wandering: {{table: [{'orc ' * 100}]}}"),
    "stat block": crypt(f"monsters: {{imp: {'AC 1 ' * 3000}}}\nwandering: {{table: [imp]}}"),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_input_past_a_limit_is_refused(rules_broken, limit):
    assert rules_broken(PAST_A_LIMIT[limit]) == ["too-large"]


def test_too_many_dice_are_refused(rules_broken):
    assert rules_broken(crypt("traps: {pit: {at: hall, damage: 1001d6}}")) == ["bad-dice"]


def test_one_stray_byte_does_not_garble_a_file(tenfoot, tmp_path):
    text = crypt("description: The sexton’s café").encode()
    (tmp_path / "crypt.yaml").write_bytes(text + "# it’s\n".encode("cp1252"))
    (finding,) = tenfoot("lint", "crypt.yaml", "--format", "json").json["findings"]
    assert (finding["line"], "not UTF-8" in finding["message"]) == (text.count(b"\n") + 1, True)


def test_an_included_file_that_is_empty_is_told_of(rules_broken, tmp_path):
    (tmp_path / "story.yaml").touch()
    assert rules_broken(crypt("include: story.yaml")) == ["no-effect"]


def test_a_save_opens_with_its_keys_sorted(play, tmp_path):
    play("enter; save game.json")
    (tmp_path / "sorted.json").write_text(json.dumps(json.loads((tmp_path / "game.json").read_bytes()), sort_keys=True))
    assert "Porch" in play("look", adventure="sorted.json").out


@pytest.mark.parametrize("blank", ["{terrain: pool, becomes: []}", "{send: hall, to: }", "{plunder: hall, to: []}"])
def test_a_consequence_with_a_blank_option_is_one_fault(rules_broken, blank):
    text = f"terrain: {{pool: {{at: hall, kind: water}}}}\ntriggers: {{t: {{when: {{entered: vault}}, do: [{blank}]}}}}"
    assert len(rules_broken(crypt(text))) == 1


def test_a_save_with_no_category_is_one_fault(rules_broken):
    rooms = "rooms: {hall: {at: 1, trap: {effects: [{save: , failed: [damage: 1d4]}]}}, vault: {at: 2}}"
    assert len(rules_broken(crypt(rooms))) == 1
