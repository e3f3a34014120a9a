"""Awarding XP for treasure and monsters."""

from tenfoot_engine.game.events.items import TripTreasureCounted
from tenfoot_engine.game.events.story import AdventureAwarded
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.rules.advancement import award_xp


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
    state.referee.tell(TripTreasureCounted(treasure))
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
        share = (treasure + monsters) // len(survivors)
        state.referee.tell(AdventureAwarded(treasure, monsters, share))
        if share:
            for survivor in survivors:
                award_xp(state.referee, survivor, share)
