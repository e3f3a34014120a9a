"""Awarding XP for treasure and monsters."""

from tenfoot_engine.game.events.encounters import MonsterDefeated
from tenfoot_engine.game.events.items import TripTreasureCounted
from tenfoot_engine.game.events.people import RetainerTookClass
from tenfoot_engine.game.events.story import AdventureAwarded
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.person_creatures import roll_follower
from tenfoot_engine.game.world.retainers import share_treasure
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.rules.advancement import award_xp
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


def award_trip_xp(state: State, claimed: int = 0) -> None:
    """Award XP at the end of a trip. `claimed` is the value of treasure that the party won but did not pick up."""
    party = state.party
    if party.wiped_out():
        return
    value = party.carried_value(state.book)
    treasure = (max(0, value - party.value_at_departure) + claimed) // state.book.standard_coin_value
    shortfall = max(0, party.value_at_departure - value)
    party.value_left_behind = min(party.value_left_behind + shortfall, sum(state.dungeons.xp_counted.values()))
    party.value_at_departure = value
    state.referee.emit(TripTreasureCounted(treasure))
    if state.has_retainers:
        share_treasure(state, treasure * state.book.standard_coin_value)
    if state.book.options.xp_award_timing == "on_return":
        _share_xp(state, treasure)
    else:
        award_immediate_xp(state, claimed)


def award_immediate_xp(state: State, value: int) -> None:
    """Award XP now if the `immediate` option is set. Called when treasure is gained or an encounter ends."""
    if state.book.options.xp_award_timing == "immediate":
        _share_xp(state, value // state.book.standard_coin_value)


def account_for_pile(state: State, value: int) -> None:
    """Account for treasure taken from the pile on the party's square. What the party dropped there earns no more XP."""
    party, earned, square = state.party, state.dungeons.xp_counted, state.here().index
    own = min(value, earned.get(square, 0))
    if own:
        earned[square] -= own
    from_past_trips = min(own, party.value_left_behind)
    party.value_left_behind -= from_past_trips
    party.value_at_departure += from_past_trips
    award_immediate_xp(state, value - own)


def _share_xp(state: State, treasure: int) -> None:
    party, survivors = state.party, state.party.living()
    monsters, party.monster_xp = party.monster_xp, 0
    if survivors and treasure + monsters:
        for retainer in party.followers():
            if retainer.service is not None and not retainer.hit_dice().count:
                survivors.append(_take_class(state, retainer))
        share = (treasure + monsters) // len(survivors)
        state.referee.emit(AdventureAwarded(treasure, monsters, share))
        if share:
            for survivor in survivors:
                award_xp(state.referee, survivor, share)


def _take_class(state: State, retainer: Creature) -> Character:
    """A retainer of level 0 becomes a character on first earning XP."""
    stream, party = state.referee.stream("recruits"), state.party
    character = roll_follower(state, MemberSpec(alignment=retainer.alignment), retainer.id, retainer.name, stream)
    character.person, character.service = retainer.person, retainer.service
    party.allies, party.members = [each for each in party.allies if each is not retainer], [*party.members, character]
    state.referee.emit(RetainerTookClass(character, character.kind))
    return character


def count_defeat(state: State, group: Group, foe: Creature) -> None:
    """A monster that is still alive was routed. One that has been defeated before earns nothing more."""
    if not group.counted:
        xp = foe.xp_value(state.book)
        state.party.monster_xp += xp
        state.referee.emit(MonsterDefeated(foe.kind, foe.alive, xp))
