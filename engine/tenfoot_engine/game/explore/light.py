"""Lighting torches, lanterns and spilt oil, and putting them out."""

from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.commands import ExtinguishSource, LightSource
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects, clock
from tenfoot_engine.game.world.sight import look_around
from tenfoot_engine.model.items import Item
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import attach, release
from tenfoot_engine.rules.equipment import unequip
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.rolls import try_chance


def light_source(state: State, command: LightSource) -> None:
    item, bearer = state.book.items.get(command.item_id), state.party.actor(command.character_id)
    source = None if item is None else item.light or item.pool
    if item is None or source is None:
        raise RefusalError(refusals.NOT_A_LIGHT, command.item_id)
    store = bearer.pack if item.light else _floor(state)
    for needed in (item.id, source.burns):
        if needed not in store.items and not (item.light and state.book.items[needed] in bearer.equipped):
            raise RefusalError(refusals.NOT_CARRIED, needed)
    if not (state.party.has_flame() or bearer.carries(state.book, "igniter")):
        raise RefusalError(refusals.NO_FLAME, bearer.id)
    state.go_ahead()
    if _catches(state, bearer, item):
        if source.burns not in store.items:
            unequip(state.book, bearer, state.book.items[source.burns])
        store.use_up(source.burns)
        bearer.reweigh(state.book)
        referee = state.referee
        referee.tell(messages.LIGHT_LIT, bearer, item.id)
        until = referee.round + referee.roll_rounds(source.lasts)
        if item.light:
            attach(referee, bearer, source.condition, until)
        else:
            area_effects.lay(state, state.here(), source.condition, until)
            if store.empty:
                del state.dungeons.piles[state.here().index]
    clock.advance(state, 1)
    if state.spot is not None:
        look_around(state)


def extinguish_source(state: State, command: ExtinguishSource) -> None:
    bearer = state.party.actor(command.character_id)
    flames = [effect.condition.id for effect in bearer.effects if effect.condition.mechanics.flame]
    if not flames:
        raise RefusalError(refusals.NOT_BURNING, bearer.id)
    state.go_ahead()
    for condition_id in flames:
        release(state.referee, bearer, condition_id)
        state.referee.tell(messages.LIGHT_PUT_OUT, bearer)


def _floor(state: State) -> Goods:
    return Goods() if state.spot is None else state.dungeons.piles.get(state.spot.index, Goods())


def _catches(state: State, bearer: Character, item: Item) -> bool:
    if state.party.has_flame():
        return True
    roll = try_chance(state.book.rules.exploring.kindling, state.referee.stream("exploration"))
    if not roll.passed:
        state.referee.tell(messages.LIGHT_FAILED, bearer, item.id, roll)
    return roll.passed
