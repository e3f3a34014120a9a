"""The solver beside a search of every play, and beside the engine."""

import random

from hypothesis import given, settings
from hypothesis import strategies as st

from mazes import brute_force, module_of, roll_maze
from support import FIRST, SAMPLE, Session, hero
from tenfoot.catalogs.records import load_world
from tenfoot.convert.opening import load_adventure
from tenfoot.solver.solution import Solution
from tenfoot_engine.crawl import commands
from tenfoot_engine.crawl.adventure import Adventure

mazes = st.integers(0, 2**32).map(lambda seed: roll_maze(random.Random(seed)))


@settings(max_examples=300)
@given(mazes)
def test_verdicts_match_a_search_of_every_play(maze):
    solution = Solution(load_world(), module_of(maze))
    missed = {each.id for each, _ in (*solution.unreachable, *solution.idle)}
    assert (solution.winnable, solution.soft_lock, missed) == brute_force(maze)
    assert all(lock.way_in[-1].step is lock.fatal.step and lock.reasons for lock in solution.soft_locks)


def follow(solution):
    """Carries out the walkthrough, and gives the game."""
    session = Session(
        Adventure(load_world(), solution.site.module), [hero(equip=["sword", "tinder_box", *["torch"] * 9])]
    )
    state, ground = session.game.state, solution.ground

    def prepare():
        session.fight()
        while state.spot is not None and session.view.mode() == "exploring" and not session.view.lit():
            session.do(commands.LightSource(FIRST, "torch"))

    def walk(goal, doorway=None):
        zones = {ground.zone(state.spot), ground.zone(goal)}
        routes, waiting = {state.spot.index: []}, [state.spot]
        for spot in waiting:
            for way in spot.ways:
                door, beyond = state.atlas.doorways[way.door] if way.door >= 0 else None, state.atlas.spots[way.to]
                fastened = door and (door.door.gate or door.door.locked or door.secret)
                allowed = (
                    door.index == doorway.index
                    if fastened and doorway
                    else not fastened or state.dungeons.doors[way.door].open
                )
                in_doorway = door and (beyond.x, beyond.y) in door.door.squares
                if (
                    way.to not in routes
                    and allowed
                    and (beyond.snare is None or beyond.index == goal.index)
                    and (in_doorway or ground.zone(beyond) in zones)
                ):
                    routes[way.to] = [*routes[spot.index], way]
                    waiting.append(beyond)
        for way in routes[goal.index]:
            while way.door >= 0 and not state.dungeons.doors[way.door].open:
                if not session.game.execute(commands.OpenDoor(way.direction)).accepted:
                    session.do(commands.ForceDoor(way.direction, FIRST))
            session.do(commands.MoveParty(way.direction))
            prepare()

    for deed in solution.walkthrough:
        step = deed.step
        if step.spot is not None:
            walk(step.spot)
        if step.verb == "go":
            walk(step.to, step.doorway)
        elif step.verb == "spring":
            assert state.spot.index == step.to.index or deed.attempt.carried
        elif step.verb == "pay":
            session.do(
                commands.OpenDoor(next(way.direction for way in step.spot.ways if way.door == step.doorway.index))
            )
        else:
            cache = f"room:{step.subject.id}" if hasattr(step.subject, "label") else getattr(step.subject, "id", "")
            deeds = {
                "enter": commands.EnterDungeon(cache),
                "leave": commands.TravelToTown(),
                "link": commands.UseStairs(),
            }
            session.do((deeds | {"take": commands.TakeTreasure(cache), "use": commands.UseFeature(cache)})[step.verb])
        prepare()
    return session


@settings(max_examples=200)
@given(mazes)
def test_a_walkthrough_wins_on_the_engine(maze):
    solution = Solution(load_world(), module_of(maze))
    assert (follow(solution).view.mode() == "victory") == bool(solution.winnable and maze.goal)


def test_the_samples_walkthrough_wins_on_the_engine():
    assert follow(Solution(load_world(), load_adventure(SAMPLE, load_world()))).view.mode() == "victory"
