"""The solver beside a search of every play, and beside the engine.

`TENFOOT_STORIES=20000 pytest -n auto -k random_stories` plays more of them.
"""

import json
import os
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from follower import follow
from mazes import brute_force, module_of, roll_maze
from stories import ASSUMED, PARTY_SIZE, Journey, Story
from support import SAMPLE, compiled, hero, module_at
from tenfoot.analysis.solver.solution import Solution
from tenfoot.language.schema.story import BEFORE_FORMS, CONDITION_FORMS, CONSEQUENCE_FORMS, EVENT_FORMS
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.runs import simulate_adventure
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.rules.character_creation import PartyRoller

STORIES = int(os.environ.get("TENFOOT_STORIES", 200))
BATCH = 100
mazes = st.integers(0, 2**32).map(lambda seed: roll_maze(random.Random(seed)))


@settings(max_examples=150)
@given(mazes)
def test_verdicts_match_a_search_of_every_play(maze):
    solution = Solution(load_world(), module_of(maze))
    missed = {each.id for each, _ in (*solution.unreachable, *solution.never_happen)}
    assert (solution.winnable, solution.soft_lock, missed) == brute_force(maze)
    assert all(lock.way_in[-1].step is lock.fatal.step and lock.reasons for lock in solution.soft_locks)


@settings(max_examples=100)
@given(mazes)
def test_a_walkthrough_of_a_maze_wins_on_the_engine(maze):
    solution = Solution(load_world(), module_of(maze))
    assert follow(solution) == bool(solution.winnable and maze.goal)


def test_the_samples_walkthrough_wins_on_the_engine():
    assert follow(Solution(load_world(), module_at(SAMPLE)))


def simulated_win(module, seed):
    adventure = Adventure(load_world(), module)
    party = PartyRoller(adventure.book, (hero(equip=["sword", "plate_mail"], str=18),) * PARTY_SIZE)
    tactics = [PreparedTactic(read_tactic(name)) for name in ("standard", "reckless")]
    outcomes = [simulate_adventure(adventure, party, tactic, seed).outcome for tactic in tactics]
    assert "stalled" not in outcomes, f"story {seed} stalls"
    return "victory" in outcomes


def check_story(seed, kind=Story):
    """Returns the verdict."""
    module = compiled(json.dumps(kind(random.Random(seed)).written()))
    solution = Solution(load_world(), module, limit=20_000)
    if solution.winnable:
        assert follow(solution), f"the walkthrough of story {seed} does not win"
    elif solution.winnable is False:
        assert not simulated_win(module, seed), f"story {seed} is unwinnable, and was won"
    return solution.winnable


@pytest.mark.parametrize("first", range(0, STORIES, BATCH))
def test_random_stories_play_as_the_solver_says(first):
    verdicts = [check_story(seed) for seed in range(first, first + BATCH)]
    assert {True, False} <= set(verdicts)


@pytest.mark.parametrize("first", range(0, STORIES // 4, BATCH))
def test_random_stories_across_country_play_as_the_solver_says(first):
    verdicts = [check_story(seed, Journey) for seed in range(first, first + BATCH)]
    assert {True, False} <= set(verdicts)


def test_the_stories_use_every_kind():
    text = json.dumps([Story(random.Random(seed)).written() for seed in range(100)])
    kinds = {*EVENT_FORMS, *CONDITION_FORMS, *CONSEQUENCE_FORMS, *BEFORE_FORMS, "roll", "save", "inflict"} - {*ASSUMED}
    fields = "riddle limit does alarm listens patrol flees_to restock resets fails instead block on_enter each_turn"
    assert [each for each in (*kinds, *fields.split()) if f'"{each}": ' not in text] == []
