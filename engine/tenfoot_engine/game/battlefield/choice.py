"""The battlefield that an adventure has chosen."""

from typing import Final

from tenfoot_engine.game.battlefield.base import Battlefield
from tenfoot_engine.game.battlefield.grid import Grid
from tenfoot_engine.game.battlefield.ranks import Ranks
from tenfoot_engine.game.state.game_state import State

_RANKS: Final = Ranks()
_GRID: Final = Grid()


def battlefield_of(state: State) -> Battlefield:
    return _GRID if state.book.on_grid else _RANKS
