"""A walk is the same as its single steps."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from support import BEES, EVERYTHING, FUNHOUSE, SAMPLE, hero, module_at, play
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.bot.explorer import Explorer
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.game.commands import MoveParty, OpenDoor, WalkParty
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.save.saved_game import snapshot
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.character_creation import PartyRoller

ADVENTURES = [Adventure(load_world(), module_at(path)) for path in (SAMPLE, BEES, EVERYTHING, FUNHOUSE)]
STANDARD = PreparedTactic(read_tactic("standard"))
EAST = ("east",)


def told(events):
    return [(re.sub(" at 0x\\w+", "", repr(event)), event.caused_by) for event in events]


def random_route(state, dice):
    """It may run into a shut gate or an unfound door."""
    square, directions = state.square, []
    for _ in range(dice.randrange(1, 60)):
        onward = [way for way in square.ways if directions and way.direction == directions[-1]]
        way = dice.choice(square.ways + onward * 3)
        square = state.dungeon_map.squares[way.to]
        directions.append(way.direction)
    return tuple(directions)


@settings(max_examples=25)
@given(st.sampled_from(ADVENTURES), st.integers(0, 2**40))
def test_a_walk_leaves_the_same_events_dice_and_state_as_its_steps(adventure, seed):
    roller, dice = PartyRoller(adventure.book, (MemberSpec(level=4),) * 5), random.Random(seed)
    walked, stepped = (Game.new(adventure, roller.roll(seed), seed) for _ in range(2))
    explorer = Explorer(Player(walked), STANDARD)  # it lights torches, fights and opens up the map
    for _ in range(150):
        done, events = len(walked.log), None
        if walked.state.mode == "exploring" and walked.state.square.ways and dice.random() < 0.3:
            events = walked.execute(WalkParty(random_route(walked.state, dice))).events
        elif not explorer.finished:
            explorer.act()
        results = [stepped.execute(command) for command in walked.log[done:]]
        assert all(result.accepted for result in results)
        if events is not None:
            assert told(events) == told([event for result in results for event in result.events])
            assert snapshot(walked.state) == snapshot(stepped.state)
    assert snapshot(walked.state) == snapshot(stepped.state)


def test_it_opens_doors_and_is_logged_as_its_steps():
    session = play("@.+..").light()
    session.do(WalkParty(EAST * 4))
    assert session.square == (4, 0)
    assert session.game.log[-5:] == [MoveParty("east"), OpenDoor("east"), *[MoveParty("east")] * 3]


@pytest.mark.parametrize(
    ("drawing", "fields", "stops_at"),
    [
        ("@.'1.'..", {"rooms": {"hall": {"at": 1}}}, 3),
        ("@.A....", {"doors": {"grate": {"at": "A", "locked": True}}}, 1),
        ("@..T...", {"traps": {"pit": {"at": "T", "damage": "1", "chance": "6-in-6"}}}, 3),
        ("@..", {}, 2),
        ("@" + "." * 99, {}, 60),
    ],
    ids=["a new room", "a locked door", "a trap", "a wall", "the time to rest"],
)
def test_it_stops_when_something_happens(drawing, fields, stops_at):
    session = play(drawing, [hero()], **fields)
    session.do(WalkParty(EAST * 90))
    assert session.square == (stops_at, 0)


def test_it_is_refused_as_its_first_step_would_be():
    assert play("@#.").refusal(WalkParty(EAST * 2)) == "exploration.move.blocked"
