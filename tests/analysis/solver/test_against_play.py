"""The solver beside a search of every play, and beside the engine."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from mazes import brute_force, module_of, roll_maze
from support import FIRST, SAMPLE, Session, hero, module_at
from tenfoot.analysis.solver.solution import Solution
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.game import commands
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.dungeon_map import NO_DOOR
from tenfoot_engine.model.dungeon import Room

mazes = st.integers(0, 2**32).map(lambda seed: roll_maze(random.Random(seed)))


@settings(max_examples=300)
@given(mazes)
def test_verdicts_match_a_search_of_every_play(maze):
    solution = Solution(load_world(), module_of(maze))
    missed = {each.id for each, _ in (*solution.unreachable, *solution.idle)}
    assert (solution.winnable, solution.soft_lock, missed) == brute_force(maze)
    assert all(lock.way_in[-1].step is lock.fatal.step and lock.reasons for lock in solution.soft_locks)


class Follower:
    """Carries out a walkthrough on the engine."""

    def __init__(self, solution):
        party = [hero(equip=["sword", "tinder_box", *["torch"] * 9])]
        self.session = Session(Adventure(load_world(), solution.site.module), party)
        self.state, self.ground = self.session.game.state, solution.ground

    def do(self, deed):
        step, session = deed.step, self.session
        if step.spot is not None:
            self.walk(step.spot)
        match step.verb:
            case "go":
                self.walk(step.to, step.doorway)
            case "spring":
                assert self.state.square.index == step.to.index or deed.attempt.carried
            case "pay":
                way = next(way for way in step.spot.ways if way.door == step.doorway.index)
                session.do(commands.OpenDoor(way.direction))
            case "enter":
                session.do(commands.EnterDungeon(step.subject.id))
            case "leave":
                session.do(commands.TravelToTown())
            case "link":
                session.do(commands.UseStairs())
            case "buy":
                session.then(commands.GrantCoins(FIRST, {"gp": 1}), commands.PurchaseEquipment(FIRST, step.things))
            case "take":
                cache = f"room:{step.subject.id}" if isinstance(step.subject, Room) else step.subject.id
                session.do(commands.TakeTreasure(cache))
            case _:
                assert step.verb == "use"
                session.do(commands.UseFeature(step.subject.id))
        self.fight_and_light()

    def fight_and_light(self):
        session = self.session
        session.fight()
        while self.state.square is not None and session.view.mode() == "exploring" and not session.view.lit():
            session.do(commands.LightSource(FIRST, "torch"))

    def walk(self, goal, doorway=None):
        session = self.session
        for way in self.route(goal, doorway):
            while way.door != NO_DOOR and not self.state.dungeons.doors[way.door].open:
                if not session.game.execute(commands.OpenDoor(way.direction)).accepted:
                    session.do(commands.ForceDoor(way.direction, FIRST))
            session.do(commands.MoveParty(way.direction))
            self.fight_and_light()

    def route(self, goal, doorway):
        """It keeps to the zones at its two ends, and goes round any trap."""
        state = self.state
        zones = {self.ground.zone(state.square), self.ground.zone(goal)}
        routes, waiting = {state.square.index: []}, [state.square]
        for spot in waiting:
            for way in spot.ways:
                door = None if way.door == NO_DOOR else state.dungeon_map.doorways[way.door]
                beyond = state.dungeon_map.squares[way.to]
                in_bounds = self.ground.zone(beyond) in zones or (door and (beyond.x, beyond.y) in door.door.squares)
                safe = beyond.trap is None or beyond.index == goal.index
                if way.to not in routes and in_bounds and safe and self.may_pass(door, doorway):
                    routes[way.to] = [*routes[spot.index], way]
                    waiting.append(beyond)
        return routes[goal.index]

    def may_pass(self, door, meant):
        if door is None or not (door.door.gate or door.door.locked or door.secret):
            return True
        return door.index == meant.index if meant else self.state.dungeons.doors[door.index].open


def follow(solution):
    follower = Follower(solution)
    for deed in solution.walkthrough:
        follower.do(deed)
    return follower.session


@settings(max_examples=200)
@given(mazes)
def test_a_walkthrough_wins_on_the_engine(maze):
    solution = Solution(load_world(), module_of(maze))
    assert (follow(solution).view.mode() == "victory") == bool(solution.winnable and maze.goal)


def test_the_samples_walkthrough_wins_on_the_engine():
    assert follow(Solution(load_world(), module_at(SAMPLE))).view.mode() == "victory"
