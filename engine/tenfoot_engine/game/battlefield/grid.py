"""The battlefield on which each creature has a cell of the level's map, half a square across."""

from tenfoot_engine.game.battlefield.base import Area, Battlefield, MoveOrder
from tenfoot_engine.game.battlefield.formations import doorway_cells, party_in_order, place_newcomers, place_sides
from tenfoot_engine.game.battlefield.obstacles import NO_SQUARES, impassable_squares
from tenfoot_engine.game.battlefield.ranks import rank_width
from tenfoot_engine.game.battlefield.shapes import aim_area, ball
from tenfoot_engine.game.battlefield.steps import (
    Crowd,
    approach,
    back_away,
    can_target,
    find_ground,
    ground_of,
    in_reach,
    nearest,
    opponents_of,
    plan_path,
    side_of,
    step_feet,
    steps_between,
    walk,
    way_to,
)
from tenfoot_engine.game.events.encounters import GroupCornered
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.ground import BLOCKED, CLEAR, FAR, MAX_DETOUR, Cell, steps_across
from tenfoot_engine.game.refusals.encounters import (
    CellOutOfReach,
    FormationStuck,
    MissingMove,
    NoDoorway,
    NoLineOfSight,
)
from tenfoot_engine.game.refusals.magic import TargetOutOfRange
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.sight import squares_around
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import OFF_GRID, Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import UNLIMITED


class Grid(Battlefield):
    def set_up(self, state: State, encounter: Encounter, pursued: bool) -> None:
        encounter.abreast, encounter.ground = UNLIMITED, find_ground(state)
        place_sides(state, encounter, pursued)
        self._measure(state, encounter)

    def update(self, state: State, encounter: Encounter) -> None:
        """Each group's `distance` is kept, for the rules that need no more than that."""
        ground = encounter.ground
        if ground is None or state.dungeons.doors or state.dungeons.terrain:
            encounter.ground = find_ground(state)
        creatures = state.all_creatures()
        if encounter.ground is not ground:  # a save may have outlasted an edit to the map
            for creature in [each for each in creatures if ground_of(state).cell_of(each).square is None]:
                creature.x = OFF_GRID
        if new := [each for each in creatures if each.x == OFF_GRID and each.alive]:
            place_newcomers(state, encounter, new)
        if encounter.pursuit is None:
            encounter.mark_dead_groups()
            self._measure(state, encounter)

    def _measure(self, state: State, encounter: Encounter) -> None:
        party = party_in_order(state)
        for group in encounter.groups:
            least = FAR
            for foe in group.foes:
                if foe.alive and least > 1:
                    for member in party:
                        least = min(least, steps_between(foe, member))
            if least < FAR:
                group.distance = max(state.book.reach, least * step_feet(state))

    def distance(self, state: State, creature: Creature, group: Group) -> int:
        least = FAR
        for other in party_in_order(state) if creature in group.foes else group.foes:
            if other.alive:
                if in_reach(state, creature, other):
                    return state.book.reach
                least = min(least, steps_between(creature, other))
        return max(least * step_feet(state), state.book.reach + step_feet(state))

    def gap(self, state: State, one: Creature, other: Creature, group: Group) -> int:
        return max(state.book.reach, steps_between(one, other) * step_feet(state))

    def cover(self, state: State, shooter: Creature, target: Creature) -> int:
        """From a corner, or from anyone who stands in the way."""
        ground = ground_of(state)
        line = ground.line(ground.cell_of(shooter), ground.cell_of(target))
        steps = steps_between(shooter, target)
        nearer = [each for each in state.all_creatures() if each.can_act and steps_between(shooter, each) < steps]
        hidden = line.sight != CLEAR or any(ground.cell_of(each) in line.between for each in nearer)
        return state.book.rules.battle.grid.cover if hidden else 0

    def front_rank(self, state: State, side: list[Creature]) -> list[Creature]:
        enemies = opponents_of(state, side[0]) if side else []
        return [each for each in side if each.can_act and _is_engaged(state, each, enemies)]

    def in_sight(self, state: State, viewer: Creature, creatures: list[Creature], feet: int) -> list[Creature]:
        if feet <= state.book.reach:
            return [each for each in creatures if in_reach(state, viewer, each)]
        steps = feet // step_feet(state)
        seen = [each for each in creatures if steps_between(viewer, each) <= steps and _sees(state, viewer, each)]
        return sorted(seen, key=lambda each: steps_between(viewer, each))

    def together_with(self, state: State, group: Group) -> list[Creature]:
        others = [each for each in state.current_encounter().fighting_groups() if each is not group]
        return group.foes + [foe for each in others for foe in each.foes]

    def targets(self, state: State, attacker: Creature, group: Group, feet: int) -> list[Creature]:
        enemies = opponents_of(state, attacker)
        able = [each for each in enemies if each.can_act and can_target(attacker, each)]
        return self.in_sight(state, attacker, able, feet)

    def melee_choices(self, state: State, encounter: Encounter, front: list[Creature]) -> list[list[Creature]]:
        party = [each for each in party_in_order(state) if each.can_act]
        return [[each for each in party if in_reach(state, foe, each) and can_target(foe, each)] for foe in front]

    def missile_target(self, state: State, shooter: Creature, group: Group, named: Creature | None) -> Creature | None:
        if named is not None and can_target(shooter, named) and _sees(state, shooter, named):
            return named
        target = nearest(shooter, group.foes)
        if target is None or _sees(state, shooter, target):
            return target
        return nearest(shooter, self.in_sight(state, shooter, group.foes, UNLIMITED))

    def beside(self, state: State, target: Creature, group: Group | None, feet: int) -> Area:
        ground = ground_of(state)
        template = ball(state, ground.cell_of(target), feet)
        caught = [each for each in _on_field(state) if template.covers(ground.cell_of(each))]
        square = ground.cell_of(target).square
        squares = template.squares() if feet >= state.book.square_feet else []
        return Area(caught, squares or ([] if square is None or ground.field is not None else [square]))

    def standing_near(self, state: State, square: Square, feet: int) -> list[Creature]:
        squares, ground = squares_around(state, square, feet), ground_of(state)
        return [each for each in _on_field(state) if ground.cell_of(each).square in squares]

    def area(
        self, state: State, caster: Creature, use: Use, group: Group, foes: list[Creature], cell: tuple[int, int] | None
    ) -> Area:
        return aim_area(state, caster, use, foes, cell)

    def check_aim(self, state: State, caster: Creature, cell: tuple[int, int], feet: int) -> None:
        ground = ground_of(state)
        if steps_across(cell[0] - caster.x, cell[1] - caster.y) * step_feet(state) > feet:
            raise RefusalError(TargetOutOfRange(feet))
        if ground.line(ground.cell_of(caster), ground.cell(cell[0], cell[1])).sight == BLOCKED:
            raise RefusalError(NoLineOfSight(caster.id))

    def can_reach(self, state: State, creature: Creature, group: Group) -> bool:
        ground = ground_of(state)
        others = party_in_order(state) if creature in group.foes else [foe for foe in group.foes if foe.alive]
        start, barred = ground.cell_of(creature), impassable_squares(state, ground, creature)
        placed = [each for each in others if each.x != OFF_GRID]
        return any(ground.distances(ground.cell_of(each), barred).steps_from(start) < FAR for each in placed)

    def in_contact(self, state: State, encounter: Encounter) -> bool:
        """They can be seen, or are near enough to be heard. A routed group is followed until it is gone."""
        ground, party = ground_of(state), party_in_order(state)
        heard = state.book.rules.battle.grid.heard_within // step_feet(state)
        for group in encounter.groups:
            if not group.gone and (group.fled_in_round or group.distance <= state.book.reach):
                return True
        for foe in [foe for foe in encounter.foes_fighting() if foe.alive]:
            cell = ground.cell_of(foe)
            if any(_sees(state, foe, each) for each in party):
                return True
            if any(ground.distances(ground.cell_of(each), NO_SQUARES).steps_from(cell) <= heard for each in party):
                return True
        return False

    def pace(self, state: State, member: Creature) -> int:
        return member.stats.combat_speed if member.stats.can_move else 0

    def check_move(self, state: State, order: MoveOrder) -> None:
        member = order.member
        if not member.stats.can_move or (order.move == "retreat" and state.party.immobile_member(state.book)):
            raise RefusalError(FormationStuck(member.id))
        if order.move == "hold_doorway" and not doorway_cells(state):
            raise RefusalError(NoDoorway(member.id))
        if order.move == "to" and order.cell is None:
            raise RefusalError(MissingMove(member.id))
        if order.cell is not None and not _has_way_to(state, member, order.cell):
            raise RefusalError(CellOutOfReach(member.id))

    def move_party(self, state: State, encounter: Encounter, orders: list[MoveOrder]) -> None:
        """Those who fall back go rear first, so that the way is clear."""
        for order in orders if orders[0].move == "close" else orders[::-1]:
            member, feet = order.member, order.member.stats.combat_speed
            facing = order.move == "fighting_withdrawal" or order.move == "hold_doorway"
            if not (member.can_act and member.stats.can_move):
                continue
            if order.move == "close":
                _close(state, member, order.group, order.named)
            elif (cell := _destination(state, order)) is None:
                back_away(state, member, feet // 2 if facing else feet, facing)
            else:
                slowed = order.move == "fighting_withdrawal" or (facing and bool(self.front_rank(state, [member])))
                path = plan_path(state, member, way_to(state, member, cell), feet // 2 if slowed else feet, 0)
                walk(state, member, path, facing)
        if orders[0].move == "retreat":
            for ally in [each for each in state.party.allies if each.can_act]:
                back_away(state, ally, ally.stats.combat_speed, False)
        self.update(state, encounter)

    def strikes_on_closing(self, state: State, member: Character, group: Group, declarers: list[Character]) -> bool:
        """As in ranks, one from the rear who takes the place of a friend who fell in this round waits for the next."""
        if member in declarers[: rank_width(state)]:
            return True
        return not any(not each.can_act and each.x == member.x and each.y == member.y for each in declarers)

    def melee_target(
        self, state: State, encounter: Encounter, attacker: Creature, group: Group | None, named: Creature | None
    ) -> Creature | None:
        target = target_in_reach(state, attacker, group, named)
        if (target is None or not target.can_act) and attacker.id not in encounter.moved:
            _close(state, attacker, group, named)
            return target_in_reach(state, attacker, group, named)
        return target

    def advance(
        self, state: State, encounter: Encounter, group: Group, staying: list[Creature], room: int
    ) -> list[Creature]:
        party, front, moved = party_in_order(state), list[Creature](), False
        for foe in group.foes:
            if not foe.can_act:
                continue
            engaged = _is_engaged(state, foe, party)
            if not (engaged or foe in staying or foe.id in encounter.moved):
                approach(state, foe, _quarry(state, foe, party), foe.stats.combat_speed)
                engaged, moved = foe.can_act and _is_engaged(state, foe, party), True
            if engaged and not _shares_cell(foe, front):
                front.append(foe)
        if moved:
            self.update(state, encounter)
        return front

    def rush(self, state: State, encounter: Encounter, group: Group) -> None:
        party = party_in_order(state)
        for foe in group.foes:
            approach(state, foe, _quarry(state, foe, party), max(foe.stats.speed, group.distance))
            encounter.moved.append(foe.id)
        self.update(state, encounter)

    def withdraw(self, state: State, encounter: Encounter, group: Group, foes: list[Creature]) -> None:
        for foe in foes[::-1]:
            back_away(state, foe, foe.stats.combat_speed // 2, True)
        self.update(state, encounter)

    def stand_by(self, state: State, encounter: Encounter, guard: Creature, chief: Creature) -> bool:
        ground, party = ground_of(state), party_in_order(state)
        threat = nearest(chief, party)
        if threat is not None and guard.stats.can_move and not _is_engaged(state, guard, party):
            if in_reach(state, threat, chief):
                return False
            post = min(
                ground.neighbours(ground.cell_of(chief)), key=ground.cell_of(threat).squared_distance, default=None
            )
            if post is not None:
                walk(state, guard, plan_path(state, guard, way_to(state, guard, post), guard.stats.combat_speed, 0))
        return True

    def flee(self, state: State, encounter: Encounter, group: Group, running: bool) -> bool:
        """Those who are out of sight have got away, and those with nowhere to run give in."""
        steps, party = state.book.rules.battle.out_of_sight // step_feet(state), party_in_order(state)
        watched = cornered = False
        for foe in group.foes[::-1]:
            ran = back_away(state, foe, foe.stats.speed if running else foe.stats.combat_speed, False)
            if (
                foe.alive
                and not watched
                and any(steps_between(foe, e) <= steps and _sees(state, foe, e) for e in party)
            ):
                watched, cornered = watched or ran, cornered or not ran
        self._measure(state, encounter)
        if cornered and not watched:
            state.referee.emit(GroupCornered(group))
        return not watched

    def swap(self, state: State, encounter: Encounter, one: Creature, other: Creature) -> None:
        """It fails if either would land in terrain that it cannot cross."""
        ground = ground_of(state)
        pairs = (one, ground.cell_of(other)), (other, ground.cell_of(one))
        if all(cell.square not in impassable_squares(state, ground, each) for each, cell in pairs):
            for each, cell in pairs:
                each.x, each.y = cell.x, cell.y
            self.update(state, encounter)

    def send_to_rear(self, state: State, encounter: Encounter, creature: Creature) -> None:
        """To the free cell, among its own side, that is furthest from the other."""
        ground, crowd = ground_of(state), Crowd(state, creature)
        barred = impassable_squares(state, ground, creature)
        own = [ground.cell_of(each) for each in side_of(state, creature) if each.alive]
        near = [each for cell in own for each in ground.neighbours(cell) if each.square not in barred]
        if free := [each for each in near if each not in crowd.friends and each not in crowd.enemies]:
            cell = max(free, key=lambda each: min([each.squared_distance(other) for other in crowd.enemies], default=0))
            creature.x, creature.y = cell.x, cell.y
            self.update(state, encounter)


def _sees(state: State, viewer: Creature, other: Creature) -> bool:
    ground = ground_of(state)
    placed = viewer.x != OFF_GRID and other.x != OFF_GRID
    return placed and ground.line(ground.cell_of(viewer), ground.cell_of(other)).sight != BLOCKED


def _on_field(state: State) -> list[Creature]:
    groups = [group for group in state.current_encounter().groups if not group.gone]
    return party_in_order(state) + [foe for group in groups for foe in group.foes if foe.alive]


def _is_engaged(state: State, creature: Creature, enemies: list[Creature]) -> bool:
    for enemy in enemies:  # noqa: SIM110 - a hot path, where a generator is too slow
        if enemy.can_act and in_reach(state, creature, enemy) and can_target(creature, enemy):
            return True
    return False


def _shares_cell(creature: Creature, others: list[Creature]) -> bool:
    return bool(others) and others[-1].x == creature.x and others[-1].y == creature.y


def _quarry(state: State, mover: Creature, enemies: list[Creature]) -> Creature | None:
    """The nearest that it has a way to."""
    ground = ground_of(state)
    if not ground.terrain_squares:
        return nearest(mover, enemies)
    start, barred = ground.cell_of(mover), impassable_squares(state, ground, mover)
    return nearest(mover, [e for e in enemies if ground.distances(ground.cell_of(e), barred).steps_from(start) < FAR])


def _close(state: State, member: Creature, group: Group | None, named: Creature | None) -> None:
    """One who is already in melee with a foe that can act stays there."""
    enemies = opponents_of(state, member)
    if _is_engaged(state, member, enemies):
        return
    wanted = enemies if group is None or not any(foe.can_act for foe in group.foes) else group.foes
    target = named if named is not None and named.alive else _quarry(state, member, wanted)
    state.current_encounter().moved.append(member.id)
    if target is not None and not in_reach(state, member, target):
        approach(state, member, target, member.stats.combat_speed)


def target_in_reach(state: State, attacker: Creature, group: Group | None, named: Creature | None) -> Creature | None:
    """The one named, or else one that can act: of the declared group if there is any."""
    if named is not None and can_target(attacker, named) and in_reach(state, attacker, named):
        return named
    helpless = None
    for foe in ([] if group is None or group.gone else group.foes) + opponents_of(state, attacker):
        if can_target(attacker, foe) and in_reach(state, attacker, foe):
            if foe.can_act:
                return foe
            helpless = helpless or foe
    return helpless


def _has_way_to(state: State, member: Creature, position: tuple[int, int]) -> bool:
    ground = ground_of(state)
    if steps_across(position[0] - member.x, position[1] - member.y) > MAX_DETOUR:
        return False
    cell, barred = ground.cell(position[0], position[1]), impassable_squares(state, ground, member)
    return cell.square not in barred and ground.distances(cell, barred).steps_from(ground.cell_of(member)) < FAR


def _destination(state: State, order: MoveOrder) -> Cell | None:
    if order.cell is not None:
        return ground_of(state).cell(order.cell[0], order.cell[1])
    cells = doorway_cells(state) if order.move == "hold_doorway" else []
    able = [each for each in party_in_order(state) if each.can_act]
    return cells[min(able.index(order.member), len(cells) - 1)] if cells else None
