"""Conditions that lie on a square, such as a web or a pool of burning oil."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.atlas import Spot
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.creatures import Effect
from tenfoot_engine.rules.effects import Cause, resolve


def lay(state: State, spot: Spot, condition_id: str, until: int) -> None:
    referee = state.referee
    state.dungeons.zones.setdefault(spot.index, []).append(Effect(state.book.world.conditions[condition_id], until))
    referee.next_expiry = min(referee.next_expiry, until)
    referee.tell(messages.ZONE_LAID, condition_id)


def step_into(state: State, spot: Spot) -> None:
    referee = state.referee
    for zone in state.dungeons.zones.get(spot.index, []):
        referee.tell(messages.ZONE_ENTERED, zone.condition.id)
        for member in state.party.living():
            resolve(
                referee,
                zone.condition.mechanics.on_enter,
                member,
                Cause(zone.condition.id, referee.stream("exploration")),
            )


def silent(state: State) -> bool:
    zones = [] if state.spot is None else state.dungeons.zones.get(state.spot.index, [])
    return any("speaking" in zone.condition.mechanics.prevents for zone in zones)
