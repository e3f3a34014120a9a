"""Treasure: inspecting, disarming and taking."""

from tenfoot_engine.game.commands import PILE, InspectTreasure, RemoveTreasureTrap, TakeTreasure
from tenfoot_engine.game.encounter.meeting import attack_if_cornered, attack_if_theft_seen
from tenfoot_engine.game.events.exploring import SearchFoundNothing, TrapFound, TrapRemoved
from tenfoot_engine.game.events.items import ItemsAcquired, ItemsLeftBehind, NothingThere, Origin, TreasureMoved
from tenfoot_engine.game.explore.movement import arrive
from tenfoot_engine.game.explore.traps import roll_for_trap, spring_trap
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.maps.dungeon_map import Square, TreasureCache
from tenfoot_engine.game.refusals.exploring import (
    AlreadyEmptied,
    CannotDisarm,
    TrapAlreadyResolved,
    TrapNotFound,
    UnknownFeature,
)
from tenfoot_engine.game.refusals.general import NoLivingMembers
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.experience import account_for_pile, award_immediate_xp
from tenfoot_engine.game.world.sight import require_light
from tenfoot_engine.game.world.skills import require_skill, try_skill, use_only_attempt
from tenfoot_engine.game.world.spawning import treasure_owners
from tenfoot_engine.game.world.traps import TRAP
from tenfoot_engine.model.skills import TREASURE_TRAPS
from tenfoot_engine.model.treasure import ItemLot
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.loot_shares import divide_loot
from tenfoot_engine.rules.treasure import TreasureRoller


def receive_goods(state: State, character: Character, goods: Goods, origin: Origin) -> None:
    character.pack.add(goods)
    state.referee.emit(ItemsAcquired(goods, character, origin))
    for piece in goods.pieces:
        if piece.enchantment.on_pickup:
            piece.identified = True
            character.pack.pieces.remove(piece)
            cause = EffectSource(piece.kind, state.referee.stream("effects"), character)
            apply_effects(state.referee, piece.enchantment.on_pickup, character, cause)
    character.update_load(state.book)


def inspect_treasure(state: State, command: InspectTreasure) -> None:
    character = state.party.able_member(command.character_id)
    require_skill(character, TREASURE_TRAPS, CannotDisarm)
    cache = _require_cache(state, command.feature_id)
    require_light(state, character)
    use_only_attempt(state, character, "inspect", cache.key)
    trap = cache.trap
    if try_skill(state, character, TREASURE_TRAPS) and trap is not None and trap.id not in state.dungeons.traps_spent:
        state.dungeons.traps_found.add(trap.id)
        state.referee.emit(TrapFound(trap, character, ""))
    else:
        state.referee.emit(SearchFoundNothing(character, TREASURE_TRAPS))
    spend_turn(state)


def remove_treasure_trap(state: State, command: RemoveTreasureTrap) -> None:
    character = state.party.able_member(command.character_id)
    require_skill(character, TREASURE_TRAPS, CannotDisarm)
    cache = _require_cache(state, command.feature_id)
    trap = cache.trap
    if trap is not None and trap.id in state.dungeons.traps_spent:
        raise RefusalError(TrapAlreadyResolved(cache.id))
    if trap is None or trap.id not in state.dungeons.traps_found:
        raise RefusalError(TrapNotFound(cache.id))
    require_light(state, character)
    state.end_validation()
    moved_to = None
    if try_skill(state, character, TREASURE_TRAPS):
        state.dungeons.traps_spent.add(trap.id)
        state.referee.emit(TrapRemoved(trap, character))
    else:
        moved_to = spring_trap(state, trap, character)
    _finish_turn(state, moved_to)


def take_treasure(state: State, command: TakeTreasure) -> None:
    here, dungeons = state.here(), state.dungeons
    if not state.party.able():
        raise RefusalError(NoLivingMembers())
    recipient = state.party.optional_able_member(command.recipient_id)
    cache = (
        None
        if command.feature_id == PILE and here.index in dungeons.piles
        else _require_cache(state, command.feature_id)
    )
    if cache is not None and not dungeons.has_treasure(cache):
        raise RefusalError(AlreadyEmptied(cache.id))
    state.end_validation()
    if attack_if_cornered(state) or (cache is not None and attack_if_theft_seen(state)):
        return
    moved_to = None if cache is None else roll_for_trap(state, cache.trap, recipient)
    if cache is None:
        account_for_pile(state, _pick_up(state, dungeons.piles.pop(here.index), recipient))
    elif moved_to is None:
        haul = _empty_cache(state, cache)
        if haul.empty:
            state.referee.emit(NothingThere(cache.id))
        award_immediate_xp(state, _pick_up(state, haul, recipient))
    _finish_turn(state, moved_to)


def claim_room_treasure(state: State) -> int:
    """Remove all unguarded treasure from the party's room, as on victory. Return the value not yet counted for XP."""
    here, dungeons = state.here(), state.dungeons
    guarded = bool(treasure_owners(state, here.room))
    value = 0
    for square in [here] if here.room is None else here.room.squares:
        for cache in square.caches:
            if dungeons.has_treasure(cache) and not guarded:
                value += state.book.value(_empty_cache(state, cache))
        if (pile := dungeons.piles.pop(square.index, None)) is not None:
            value += max(0, state.book.value(pile) - dungeons.xp_counted.pop(square.index, 0))
    return value


def _empty_cache(state: State, cache: TreasureCache) -> Goods:
    state.dungeons.emptied.add(cache.key)
    return TreasureRoller(state.referee, state.referee.stream(cache.stream_name), state.party.level()).roll(cache.lots)


def _pick_up(state: State, haul: Goods, recipient: Character | None) -> int:
    """Share the treasure among the carriers, leave what they cannot carry, and return the value taken."""
    carriers = [member for member in state.party.living() if recipient is None or member is recipient]
    taken = 0
    for share in divide_loot(state.book, haul, carriers):
        if not share.goods.empty:
            receive_goods(state, share.character, share.goods, "treasure")
            taken += state.book.value(share.goods)
    if not haul.empty:
        state.dungeons.add_to_pile(state.here(), haul)
        state.referee.emit(ItemsLeftBehind(haul))
    return taken


def _require_cache(state: State, feature_id: str) -> TreasureCache:
    for cache in state.here().caches:
        if cache.id == feature_id:
            return cache
    raise RefusalError(UnknownFeature(feature_id))


def _finish_turn(state: State, moved_to: Square | None) -> None:
    if moved_to is not None:
        arrive(state, moved_to, TRAP)
    spend_turn(state)


def move_room_treasure(state: State, room_id: str, to: str) -> None:
    """An adventure's own items stay, since its story may need them where they are."""
    centres, special = state.dungeon_map.room_centres, state.adventure.own_items
    for cache in centres[room_id].caches:
        lots = [lot for lot in cache.lots if not (isinstance(lot, ItemLot) and lot.item in special)]
        if cache.id == f"room:{room_id}" and state.dungeons.has_treasure(cache) and lots:
            haul, left = _empty_cache(state, cache), Goods()
            left.items = {key: haul.items.pop(key) for key in list(haul.items) if key in special}
            left.pieces = [each for each in haul.pieces if each.kind in special]
            haul.pieces = [each for each in haul.pieces if each.kind not in special]
            state.dungeons.add_to_pile(centres[room_id], left)
            state.dungeons.add_to_pile(centres[to], haul)
            state.referee.emit(TreasureMoved(room_id, to))
