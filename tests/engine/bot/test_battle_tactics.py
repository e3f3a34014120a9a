"""The tactic's lines for the grid, for food and for magic before a battle, in whole runs."""

import json

import pytest

from support import crypt

DEN = """
map: |
  ###.....
  @1+...2.
  ###.....
rooms:
  hall: {at: 1}
  den: {at: 2, monsters: MONSTERS, stance: hostile, aware: true}
"""


@pytest.fixture
def traces(tenfoot, tmp_path):
    def run(adventure, tactic, member):
        (tmp_path / "a.yaml").write_text(crypt(adventure))
        (tmp_path / "t.yaml").write_text(json.dumps({"like": "standard"} | tactic))
        (tmp_path / "p.yaml").write_text(json.dumps({"members": [{"level": 9, "hp": 200} | member]}))
        options = "--tactic", "t.yaml", "--party", "p.yaml"
        return "".join(tenfoot("simulate", "a.yaml", *options, "--trace", number).out for number in (1, 2, 3, 4))

    return run


def test_it_holds_the_doorway(traces):
    den = DEN.replace("MONSTERS", "4 orcs") + "rules: {battle: grid}\n"
    told = traces(den, {"meeting": ["attack"], "battle": ["strike", "hold_doorway"]}, {"class": "fighter"})
    assert "> doorway" in told
    assert "Fighter moves" in told


def test_it_throws_food_to_animals(traces):
    tactic = {"meeting": ["attack"], "battle": [{"do": "throw_food", "if": "round < 3"}, "strike", "close"]}
    told = traces(DEN.replace("MONSTERS", "3 wolves"), tactic, {"class": "fighter"})
    assert "is busy with food" in told


def test_it_charms_a_lone_foe_before_any_battle(traces):
    wizard = {"class": "magic-user", "spells": ["charm person"]}
    told = traces(DEN.replace("MONSTERS", "1 orc"), {"meeting": ["charm", "attack"]}, wizard)
    assert "Orc sides with the party" in told


def test_it_communes_when_it_is_stuck(traces):
    sealed = """
map: |
  @1A2
rooms: {hall: {at: 1}, vault: {at: 2}}
doors: {gate: {at: A, requires: {knows: word}}}
lore: {word: {text: The word is salt.}}
triggers: {home: {when: {entered: vault}, do: [learn: word]}}
quests: {main: {objectives: {goal: {when: {entered: vault}}}, wins: true}}
people: {sage: {at: town, topics: {word: {if: {has: 90000 gp}, says: Salt., do: [learn: word]}}}}
"""
    assert "The word is salt." in traces(sealed, {}, {"class": "cleric", "spells": ["commune"]})
