"""Which services the party has at hand: all of them in town, and at a site those that it lists."""

from tenfoot_engine.game.refusals.general import WrongMode
from tenfoot_engine.game.refusals.overland import NoSuchService
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.overland import Amenity
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.shops import Temple


def current_settlement(state: State) -> str:
    """The town, or the site where the party is. Empty anywhere else."""
    square = state.square
    if square is None:
        return TOWN
    return square.room.id if square.outdoors and square.room is not None else ""


def has_service(state: State, service: Amenity) -> bool:
    overland = state.adventure.overland
    if state.square is None or overland is None:
        return state.square is None
    settlement = overland.settlements.get(current_settlement(state))
    return settlement is not None and service in settlement.services and not state.cornered


def require_service(state: State, service: Amenity) -> None:
    if not has_service(state, service):
        raise RefusalError(NoSuchService(service) if current_settlement(state) else WrongMode(state.mode))


def stock_here(state: State) -> list[Item]:
    return [] if state.cornered else state.adventure.shops.stock.get(current_settlement(state), [])


def temple_here(state: State) -> Temple | None:
    return state.adventure.shops.temples.get(current_settlement(state))
