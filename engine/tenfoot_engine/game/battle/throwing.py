"""Throwing anything that is carried: at a creature, at a square, or down a passage."""

from typing import Final

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.items import ItemBurst, ItemThrown
from tenfoot_engine.game.events.magic import NoEffect
from tenfoot_engine.game.magic.chain_reactions import blast_squares, burst, is_volatile, trigger_found_traps
from tenfoot_engine.game.magic.targeting import select_targets, target_square
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.refusals.encounters import CannotAttack
from tenfoot_engine.game.refusals.exploring import NotCarried
from tenfoot_engine.game.refusals.items import NoRoomToThrow, StuckToHand
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.model.verbs import Verb
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.equipment import unequip, unequip_magic_item
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.rulebook import Rulebook

_AT_CREATURE: Final = Use("throw", "creature")
THROWN: Final = "thrown"  # the name of an attack with a valuable or a magic item


class PlannedThrow:
    """A validated throw that is not a weapon's attack."""

    def __init__(self, thrower: Character, item_id: str) -> None:
        self.thrower = thrower
        self.item_id = item_id
        self.group: Group | None = None
        self.creature: Creature | None = None
        self.square: Square | None = None


def plan_toss(state: State, thrower: Character, item_id: str, target: str) -> PlannedThrow:
    piece, feet = thrower.pack.find_piece(item_id), state.book.rules.battle.throwing.ranges[-1]
    if not _holds(thrower, item_id):
        raise RefusalError(NotCarried(item_id))
    if piece is not None and piece.stuck:
        raise RefusalError(StuckToHand(item_id))
    if not thrower.stats.can_attack:
        raise RefusalError(CannotAttack(thrower.id))
    throw_plan = PlannedThrow(thrower, item_id)
    direction = next((each for each in DIRECTION_OFFSETS if each == target), None)
    if direction is not None:
        throw_plan.square = _down_the_passage(state, direction)
    elif state.dungeon_map.square_by_key(target) is not None:
        throw_plan.square = target_square(state, target, feet)
    else:
        aim = select_targets(state, thrower, _AT_CREATURE, 1, feet, (target,))
        throw_plan.group, throw_plan.creature = aim.monster_group, aim.creatures[0]
    return throw_plan


def offering_effects(book: Rulebook, item_id: str) -> tuple[Verb, ...]:
    """What a treat or food does to a monster that it is thrown to. Empty for anything else."""
    item = book.items.get(item_id)
    if item is None:
        return ()
    return item.on_thrown or (book.rules.battle.throwing.food if "food" in item.roles else ())


def resolve_toss(state: State, throw_plan: PlannedThrow) -> None:
    thrower, target, book = throw_plan.thrower, throw_plan.creature, state.book
    if not (thrower.can_act and _holds(thrower, throw_plan.item_id)) or (target is not None and not target.alive):
        return
    goods = _take_one(state, thrower, throw_plan.item_id)
    state.referee.emit(ItemThrown(thrower, goods))
    if state.encounter is not None:
        state.encounter.needs_full_rules = True
    if target is not None and throw_plan.group is not None and (effects := offering_effects(book, throw_plan.item_id)):
        eaters = (
            [target]
            if book.items[throw_plan.item_id].on_thrown
            else [foe for foe in throw_plan.group.foes if foe.can_act]
        )
        _offer(state, thrower, effects, eaters, throw_plan.item_id)
        return
    breaks = is_volatile(book, goods) and not _is_unlit_oil(state, thrower, throw_plan.item_id)
    if (
        target is not None
        and throw_plan.group is not None
        and not _hits(state, throw_plan, target, throw_plan.group, breaks)
    ):
        target = None
    square = throw_plan.square or _square_under(state, throw_plan)
    if not breaks:
        state.dungeons.drop_party_goods(square or state.here(), goods, book.value(goods))
    elif target is None and square is None:  # in ranks, a miss falls on nobody
        state.referee.emit(ItemBurst(goods))
    else:
        blast_squares(state, burst(state, goods, square, target))
    if square is not None:
        trigger_found_traps(state, square)


def _offer(state: State, thrower: Character, effects: tuple[Verb, ...], eaters: list[Creature], item_id: str) -> None:
    referee, told = state.referee, len(state.referee.events)
    for eater in eaters:
        apply_effects(referee, effects, eater, EffectSource(item_id, referee.stream("effects"), thrower))
    if len(referee.events) == told and not referee.pending_effects:
        referee.emit(NoEffect())


def _hits(state: State, throw_plan: PlannedThrow, target: Creature, group: Group, breaks: bool) -> bool:
    """What breaks does no damage of its own."""
    rules, field, stats = state.book.rules.battle, battlefield_of(state), throw_plan.thrower.stats
    to_hit = stats.bonus("attack") + stats.bonus("missile_attack")
    strike = Strike(throw_plan.item_id if throw_plan.item_id in state.book.items else THROWN, (), to_hit, 0)
    strike.melee, strike.types = False, (rules.weapon_type, rules.missile_type)
    strike.damage = [] if breaks else [PreparedDice(rules.throwing.damage)]
    gap = field.gap(state, throw_plan.thrower, target, group)
    band = len([feet for feet in rules.throwing.ranges[:-1] if gap > feet])
    bonus = rules.range_bonus[min(band, len(rules.range_bonus) - 1)] - field.cover(state, throw_plan.thrower, target)
    return attack(state.referee, throw_plan.thrower, target, strike, bonus)


def _square_under(state: State, throw_plan: PlannedThrow) -> Square | None:
    if state.encounter is None or throw_plan.creature is None:
        return None
    return next(iter(battlefield_of(state).beside(state, throw_plan.creature, throw_plan.group, 0).squares), None)


def _down_the_passage(state: State, direction: Direction) -> Square:
    """It goes to medium range, or to the first wall, shut door or found trap."""
    square, ranges = state.here(), state.book.rules.battle.throwing.ranges
    for _ in range(ranges[len(ranges) // 2] // state.book.square_feet):
        way = square.way(direction)
        if way is None or not state.dungeons.is_open(way):
            break
        square = state.dungeon_map.squares[way.to]
        trap = square.trap
        if trap is not None and trap.id in state.dungeons.traps_found and trap.id not in state.dungeons.traps_spent:
            break
    if square is state.square:
        raise RefusalError(NoRoomToThrow(direction))
    return square


def _is_unlit_oil(state: State, thrower: Character, item_id: str) -> bool:
    item = state.book.items.get(item_id)
    return item is not None and item.pool is not None and not state.party.can_make_fire(state.book, thrower)


def _holds(thrower: Character, item_id: str) -> bool:
    held = item_id in thrower.pack.items or any(each.id == item_id for each in thrower.equipped if each.weapon)
    return held or thrower.pack.find_piece(item_id) is not None


def _take_one(state: State, thrower: Character, item_id: str) -> Goods:
    goods, piece = Goods(), thrower.pack.find_piece(item_id)
    if piece is not None:
        if piece.worn:
            unequip_magic_item(state.book, thrower, piece)
        thrower.pack.pieces.remove(piece)
        goods.pieces.append(piece)
    else:
        if item_id not in thrower.pack.items:
            unequip(state.book, thrower, state.book.items[item_id])
        thrower.pack.remove_one(item_id)
        goods.add_item(item_id, 1)
    thrower.update_load(state.book)
    return goods
