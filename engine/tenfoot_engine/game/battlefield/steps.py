"""On a grid: reach, the way that one creature takes in a round, and the blows that it gets for leaving a melee."""

from typing import Final

from tenfoot_engine.game.battlefield.obstacles import enter_square, harmful_squares, impassable_squares
from tenfoot_engine.game.events.encounters import CreatureMoved, PartingBlow
from tenfoot_engine.game.maps.ground import CLEAR, FAR, MAX_CACHED, Cell, Distances, Ground, steps_across
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.attacks import attack, retreat_attack_bonus
from tenfoot_engine.rules.creatures import OFF_GRID, Creature
from tenfoot_engine.rules.target_filters import melee_blocked

_MAX_GROUNDS: Final = 64
_SPARE_TRIES: Final = 12  # cells that a mover looks at, beyond those of a straight path
_SCALE: Final = 1 << 20  # a step nearer counts for more than any gain in a straight line


def ground_of(state: State) -> Ground:
    encounter = state.current_encounter()
    if encounter.ground is None:
        encounter.ground = find_ground(state)
    return encounter.ground


def find_ground(state: State) -> Ground:
    here, grounds = state.here(), state.adventure.grounds
    doors = tuple([index for index, door in enumerate(state.dungeons.doors) if door.open])
    changed = tuple(state.dungeons.terrain.items())
    key: tuple[object, ...] = (here.index,) if here.outdoors else (id(here.level), doors, changed)
    ground = grounds.get(key)
    if ground is None or ground.is_full():
        if len(grounds) >= _MAX_GROUNDS or sum([each.cached for each in grounds.values()]) > MAX_CACHED:
            grounds.clear()
        squares = {} if here.outdoors else state.dungeon_map.levels[here.dungeon.id, here.level.number]
        terrain = {each.id: state.terrain_kind(each) for each in here.level.terrain}
        ground = grounds[key] = Ground(squares, frozenset(doors), terrain, here if here.outdoors else None)
    return ground


def step_feet(state: State) -> int:
    return max(1, state.book.square_feet // 2)


def steps_between(one: Creature, other: Creature) -> int:
    return steps_across(one.x - other.x, one.y - other.y)


def opponents_of(state: State, creature: Creature) -> list[Creature]:
    """The other side, including its dead and fleeing."""
    party = state.party
    if party.includes(creature):
        return [foe for group in state.current_encounter().groups if not group.gone for foe in group.foes]
    return [*party.members, *party.allies]


def can_target(attacker: Creature, target: Creature) -> bool:
    stats = target.stats
    if not stats.untargetable:
        return target.alive
    return target.alive and "sees_unseen" in attacker.stats.traits and "out_of_reach" not in stats.traits


def in_reach(state: State, attacker: Creature, target: Creature) -> bool:
    steps, long_reach = steps_across(attacker.x - target.x, attacker.y - target.y), attacker.stats.long_reach
    if steps > 1 and (not long_reach or steps * step_feet(state) > long_reach):
        return False
    if attacker.x // 2 == target.x // 2 and attacker.y // 2 == target.y // 2:
        return attacker.x != OFF_GRID
    ground = ground_of(state)
    start, end = ground.cell_of(attacker), ground.cell_of(target)
    return end in ground.neighbours(start) if steps == 1 else ground.line(start, end).sight == CLEAR


def nearest(creature: Creature, others: list[Creature]) -> Creature | None:
    """The nearest that it can target, and that can act if any can."""
    best, least = None, FAR * 4
    for other in others:
        steps = steps_between(creature, other) + (0 if other.can_act else FAR)
        if steps < least and can_target(creature, other):
            best, least = other, steps
    return best


def way_to(state: State, mover: Creature, goal: Cell) -> Distances:
    """It goes round what would harm it, if there is a way round."""
    ground = ground_of(state)
    barred = impassable_squares(state, ground, mover)
    if harmful := harmful_squares(state, ground, mover):
        safe = ground.distances(goal, barred.union(harmful))
        if safe.steps_from(ground.cell_of(mover)) < FAR:
            return safe
    return ground.distances(goal, barred)


class Crowd:
    """The cells that matter to one mover. It can pass through friends, and stand over the helpless."""

    def __init__(self, state: State, mover: Creature) -> None:
        ground, enemies = ground_of(state), opponents_of(state, mover)
        self.enemies = {ground.cell_of(each) for each in enemies if each.can_act}
        friends = [each for each in side_of(state, mover) if each.can_act and each is not mover]
        self.friends = {ground.cell_of(each) for each in friends}
        self._ground = ground

    def is_threatened(self, cell: Cell) -> bool:
        for each in self._ground.neighbours(cell):  # noqa: SIM110 - a hot path, where a generator is too slow
            if each in self.enemies:
                return True
        return False


def side_of(state: State, creature: Creature) -> list[Creature]:
    party = state.party
    if party.includes(creature):
        return [*party.members, *party.allies]
    return [foe for group in state.current_encounter().groups if not group.gone for foe in group.foes]


def plan_path(state: State, mover: Creature, way: Distances, feet: int, stop_at: int) -> list[Cell]:
    """The steps that bring it nearest to `stop_at` steps from the way's goal. With FAR, it gets as far off as it can.

    One that advances stops beside the first enemy that it comes to, which is how a doorway is held.
    """
    ground, crowd, budget = ground_of(state), Crowd(state, mover), feet // step_feet(state)
    start, sign = ground.cell_of(mover), -1 if stop_at == FAR else 1
    first = way.steps_from(start)
    if first == FAR and sign > 0:
        return []
    budget = max(1, budget) if feet else 0
    enough = -first - budget if sign < 0 else max(stop_at, first - budget)
    waiting, reached = [_Step(start, None, 0, sign * first, 0)], {start}
    best = waiting[0]
    for _ in range(budget + _SPARE_TRIES):
        step = _take_best(waiting)
        cell = step.cell
        stops = sign > 0 and cell is not start and crowd.is_threatened(cell)
        if cell is not start and cell not in crowd.friends:
            arrived = step.steps <= enough or (stops and stop_at > 0)
            if arrived or step.steps < best.steps:
                best = step
            if arrived:
                break
        for beyond in [] if stops or step.spent >= budget else ground.neighbours(cell):
            spent = min(beyond.cost, budget) if cell is start else step.spent + beyond.cost  # one step is always made
            if spent > budget or beyond in reached or beyond in crowd.enemies:
                continue
            steps = sign * way.steps_from(beyond)
            if steps <= step.steps + (cell is start) and not (way.barred and beyond.square in way.barred):
                reached.add(beyond)
                waiting.append(_Step(beyond, step, spent, steps, sign * beyond.squared_distance(way.goal)))
        if not waiting:
            break
    path = []
    while best.before is not None:
        path.append(best.cell)
        best = best.before
    return path[::-1]


class _Step:
    def __init__(self, cell: Cell, before: "_Step | None", spent: int, steps: int, straightness: int) -> None:
        self.cell = cell
        self.before = before
        self.spent = spent
        self.steps = steps  # still to go
        self.score = steps * _SCALE + straightness


def _take_best(waiting: list[_Step]) -> _Step:
    best = 0
    for place in range(1, len(waiting)):
        if waiting[place].score < waiting[best].score:
            best = place
    waiting[best], waiting[-1] = waiting[-1], waiting[best]
    return waiting.pop()


def walk(state: State, mover: Creature, path: list[Cell], facing: bool = False) -> None:
    """Unless it backs away facing them, each enemy whose reach it leaves strikes once at its back."""
    if not path:
        return
    mover.concentrating = False
    near = [] if facing else [each for each in opponents_of(state, mover) if _threatens(state, each, mover)]
    square, steps = ground_of(state).cell_of(mover).square, 0
    for cell in path:
        if near:
            near = _take_parting_blows(state, mover, cell, near)
        if not (mover.alive and mover.stats.can_move):
            break
        mover.x, mover.y, steps = cell.x, cell.y, steps + 1
        if cell.square is not square and cell.square is not None:
            enter_square(state, mover, square, cell.square)
            square = cell.square
    if steps:
        state.referee.emit(CreatureMoved(mover, steps * step_feet(state), mover.x, mover.y))


def _threatens(state: State, enemy: Creature, mover: Creature) -> bool:
    if not (enemy.can_act and in_reach(state, enemy, mover) and can_target(enemy, mover)):
        return False
    stats, group = enemy.stats, state.current_encounter().group_of(enemy)
    armed = stats.can_attack and bool(stats.routine) and "melee" not in stats.prevented
    return armed and not (enemy.captive or melee_blocked(enemy, mover) or (group is not None and group.fled_in_round))


def _take_parting_blows(state: State, mover: Creature, cell: Cell, near: list[Creature]) -> list[Creature]:
    """Returns those that it is still in reach of."""
    x, y = mover.x, mover.y
    mover.x, mover.y = cell.x, cell.y
    still = [each for each in near if in_reach(state, each, mover)]
    mover.x, mover.y = x, y
    for enemy in near:
        if enemy not in still and mover.alive and enemy.can_act:
            state.referee.emit(PartingBlow(enemy, mover))
            attack(state.referee, enemy, mover, enemy.stats.routine[0], retreat_attack_bonus(state.book, mover))
    return still


def approach(state: State, mover: Creature, target: Creature | None, feet: int) -> None:
    if target is not None and mover.can_act and mover.stats.can_move:
        reach = max(1, mover.stats.long_reach // step_feet(state))
        way = way_to(state, mover, ground_of(state).cell_of(target))
        walk(state, mover, plan_path(state, mover, way, feet, reach))


def back_away(state: State, mover: Creature, feet: int, facing: bool) -> bool:
    """From the nearest enemy. Returns whether it found anywhere to go."""
    enemies = [each for each in opponents_of(state, mover) if each.alive]
    if not (enemies and mover.alive and mover.stats.can_move):
        return False
    ground = ground_of(state)
    goal = ground.cell_of(min(enemies, key=lambda each: steps_between(mover, each)))
    path = plan_path(state, mover, way_to(state, mover, goal), feet, FAR)
    walk(state, mover, path, facing)
    return bool(path)
