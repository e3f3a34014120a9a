"""Lighting torches, lanterns and spilt oil, and putting them out."""

from tenfoot_engine.game.commands import ExtinguishSource, LightSource
from tenfoot_engine.game.events.exploring import LightFailed, LightLit, LightPutOut
from tenfoot_engine.game.refusals.exploring import NoFlame, NotALight, NotBurning, NotCarried
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects, clock
from tenfoot_engine.game.world.sight import mark_visible_squares
from tenfoot_engine.model.items import Item
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition, remove_condition
from tenfoot_engine.rules.equipment import unequip
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import roll_chance


def light_source(state: State, command: LightSource) -> None:
    item, bearer = state.book.items.get(command.item_id), state.party.able_member(command.character_id)
    source = None if item is None else item.light or item.pool
    if item is None or source is None:
        raise RefusalError(NotALight(command.item_id))
    store = bearer.pack if item.light else _pile_here(state)
    for needed in (item.id, source.burns):
        if needed not in store.items and not (item.light and state.book.items[needed] in bearer.equipped):
            raise RefusalError(NotCarried(needed))
    if not state.party.can_make_fire(state.book, bearer):
        raise RefusalError(NoFlame(bearer.id))
    state.end_validation()
    if _try_to_ignite(state, bearer, item):
        if source.burns not in store.items:
            unequip(state.book, bearer, state.book.items[source.burns])
        store.remove_one(source.burns)
        bearer.update_load(state.book)
        referee = state.referee
        referee.emit(LightLit(bearer, item.id))
        until = referee.round + referee.roll_rounds(source.lasts)
        if item.light:
            add_condition(referee, bearer, source.condition, until)
        else:
            area_effects.add_zone(state, state.here(), source.condition, until)
            if store.empty:
                del state.dungeons.piles[state.here().index]
    clock.advance(state, 1)
    if state.square is not None:
        mark_visible_squares(state)


def extinguish_source(state: State, command: ExtinguishSource) -> None:
    bearer = state.party.able_member(command.character_id)
    flames = [effect.condition.id for effect in bearer.effects if effect.condition.mechanics.flame]
    if not flames:
        raise RefusalError(NotBurning(bearer.id))
    state.end_validation()
    for condition_id in flames:
        remove_condition(state.referee, bearer, condition_id)
        state.referee.emit(LightPutOut(bearer))


def _pile_here(state: State) -> Goods:
    return Goods() if state.square is None else state.dungeons.piles.get(state.square.index, Goods())


def _try_to_ignite(state: State, bearer: Character, item: Item) -> bool:
    if state.party.has_flame():
        return True
    roll = roll_chance(state.book.rules.exploring.kindling, state.referee.stream("exploration"))
    if not roll.passed:
        state.referee.emit(LightFailed(bearer, item.id, roll))
    return roll.passed
