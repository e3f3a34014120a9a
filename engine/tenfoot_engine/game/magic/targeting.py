"""Choosing the targets of a spell or item, and working out which creatures it affects."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.magic import TargetsRolled
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square
from tenfoot_engine.game.refusals.encounters import NoLineOfSight, UnseenTarget
from tenfoot_engine.game.refusals.magic import (
    NoDoorToAimAt,
    NoWallToAimAt,
    TargetCount,
    TargetOutOfRange,
    UnknownTarget,
)
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction
from tenfoot_engine.model.targeting import Power, Use
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.rulebook import UNLIMITED
from tenfoot_engine.rules.target_filters import matches_filter


class MagicTargets:
    """The declared targets of a spell, item or power."""

    def __init__(
        self, creatures: list[Creature], monster_group: Group | None = None, square: Square | None = None
    ) -> None:
        self.creatures = creatures  # the named creatures, or a whole side, in order
        # the monster group involved, if the magic crosses from one side to the other
        self.monster_group = monster_group
        self.square = square
        self.door: int | None = None
        self.wall: Direction | None = None
        self.cell: tuple[int, int] | None = None  # on a grid, where an area is aimed
        self.footprint: list[Square] = []  # of an area, once it has taken effect


def required_target_count(use: Use, level: int) -> int:
    if use.aim in ("self", "friends"):
        return 0
    return 1 + use.more_targets * ((level - 1) // use.every)


def select_targets(
    state: State, caster: Creature, use: Use, level: int, feet: int, names: tuple[str, ...]
) -> MagicTargets:
    """Validate a member's targets. Ignores what kind of creature each is, since a refusal would reveal that."""
    wanted = required_target_count(use, level)
    if use.aim == "self" and names in ((), (caster.id,)):
        return MagicTargets([caster])
    if use.aim == "friends" and not names:
        return MagicTargets(state.party.living_with_allies())
    if use.aim == "door" and len(names) <= 1:
        return _target_door(state, caster, names)
    if use.aim == "wall":
        return _target_wall(state, caster, names)
    if use.aim == "square" and not names and state.square is not None:
        return MagicTargets([caster], square=state.square)
    if use.aim != "anything" and len(names) != wanted:
        raise RefusalError(TargetCount(wanted, use.aim))
    if use.aim == "square":
        return MagicTargets([caster], square=target_square(state, names[0], feet))
    aim = MagicTargets([])
    for name in names:
        creatures, group = _find_target(state, name, use.aim, "sees_unseen" in caster.stats.traits)
        if group is not None:
            if use.aim != "anything":
                creatures = _within_range(state, caster, group, creatures, feet)
            aim.monster_group = group
            if use.aim != "group":
                creatures = [next((foe for foe in creatures if foe.can_act), creatures[0])]
        aim.creatures += creatures
    return aim


def in_range(state: State, caster: Creature, group: Group, feet: int) -> bool:
    """With no range, the caster must be in the front rank and within reach."""
    distance = battlefield_of(state).distance(state, caster, group)
    if feet:
        return distance <= feet
    return distance <= state.book.reach and caster in _front_rank(state, caster, group)


def _within_range(state: State, caster: Creature, group: Group, creatures: list[Creature], feet: int) -> list[Creature]:
    """Raises RefusalError if there are none."""
    field = battlefield_of(state)
    if in_range(state, caster, group, feet) and (seen := field.in_sight(state, caster, creatures, feet)):
        return seen
    hidden = not field.in_sight(state, caster, creatures, UNLIMITED)
    raise RefusalError(NoLineOfSight(caster.id) if hidden else TargetOutOfRange(feet))


def _target_wall(state: State, caster: Creature, names: tuple[str, ...]) -> MagicTargets:
    """With no direction, the one that the party faces."""
    aim = MagicTargets([caster])
    aim.wall = next((each for each in DIRECTION_OFFSETS if each in names), None if names else state.facing)
    if aim.wall is None or state.square is None or state.square.outdoors:
        raise RefusalError(NoWallToAimAt())
    return aim


def _target_door(state: State, caster: Creature, names: tuple[str, ...]) -> MagicTargets:
    """Target an adjacent door by direction. With no direction, the first closed one."""
    aim, doors = MagicTargets([caster]), state.dungeons.doors
    ways = [] if state.square is None else [way for way in state.square.ways if way.door != NO_DOOR]
    named = [way.door for way in ways if doors[way.door].known and (not names or way.direction in names)]
    if not named:
        raise RefusalError(NoDoorToAimAt())
    aim.door = min(named, key=lambda door: doors[door].open)
    return aim


def _find_target(state: State, name: str, aim: str, sees_unseen: bool) -> tuple[list[Creature], Group | None]:
    for member in [*state.party.members, *state.party.allies]:
        if member.id == name and aim != "group":
            return [member], None
    groups = [] if state.encounter is None else state.encounter.groups
    for group in groups:
        named = [foe for foe in group.foes if foe.alive and name in (foe.id, group.id)]
        if named and not group.gone:
            if aim == "group":
                return battlefield_of(state).together_with(state, group), group
            seen = [foe for foe in named if sees_unseen or not foe.stats.untargetable]
            if not seen:
                raise RefusalError(UnseenTarget(name))
            return seen, group
    if aim == "anything" and _seen_square(state, name) is not None:
        return [], None
    raise RefusalError(UnknownTarget(name))


def _seen_square(state: State, name: str) -> Square | None:
    square = state.dungeon_map.square_by_key(name)
    return square if square is not None and state.dungeons.seen[square.index] else None


def target_square(state: State, name: str, feet: int) -> Square:
    square = _seen_square(state, name)
    if square is None:
        raise RefusalError(UnknownTarget(name))
    if state.square is None or square.index not in state.dungeon_map.visible_squares(
        state.square, feet // state.book.square_feet
    ):
        raise RefusalError(TargetOutOfRange(feet))
    return square


def affected_creatures(
    state: State, caster: Creature, use: Use, level: int, aim: MagicTargets, stream: DiceStream
) -> list[Creature]:
    """The creatures affected, worked out when the magic takes effect."""
    creatures = aim.creatures
    if use.aim == "group" and aim.monster_group is not None:
        creatures = [creature for creature in creatures if creature.alive]
        if use.span:
            area = battlefield_of(state).area(state, caster, use, aim.monster_group, creatures, aim.cell)
            creatures, aim.footprint = area.creatures, area.squares
    creatures = [creature for creature in creatures if can_affect(creature, use, caster)]
    if use.before_melee and state.encounter is not None and state.encounter.nearest_distance() <= state.book.reach:
        engaged = _front_rank(state, caster, state.encounter.group_of(caster))
        creatures = [creature for creature in creatures if creature not in engaged]
    if use.hit_dice_per_level:
        return weakest_first(creatures, use.hit_dice_per_level * level)
    if use.count is not None:
        roll = PreparedDice(use.count).roll(stream)
        state.referee.emit(TargetsRolled("creatures", roll))
        return creatures[: roll.total]
    if use.hit_dice is not None:
        roll = PreparedDice(use.hit_dice).roll(stream)
        state.referee.emit(TargetsRolled("hit_dice", roll))
        return weakest_first(creatures, roll.total)
    return creatures


def weakest_first(creatures: list[Creature], hit_dice: int) -> list[Creature]:
    """The creatures that fit in `hit_dice`, weakest first. Bonuses are ignored, and each counts as at least 1."""
    taken = []
    for creature in sorted(creatures, key=lambda each: each.level()):
        hit_dice -= creature.level()
        if hit_dice >= 0:
            taken.append(creature)
    return taken


def _front_rank(state: State, caster: Creature, monster_group: Group | None) -> list[Creature]:
    side: list[Creature] = (
        monster_group.foes if monster_group is not None and caster in monster_group.foes else list(state.party.members)
    )
    return battlefield_of(state).front_rank(state, side)


def can_affect(creature: Creature, use: Use, caster: Creature) -> bool:
    """An anti-magic shell blocks spells and items, but not a monster's natural powers."""
    shelled = "blocks_magic" in creature.stats.traits and not isinstance(use, Power)
    return not shelled and matches_filter(creature, use.victims, caster)
