"""What follows when the party learns a piece of lore."""

from tenfoot_engine.game.events.people import LoreLearned
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.people import Lore


def record_lore(state: State, lore: Lore) -> None:
    """A door that it reveals is left to its trigger."""
    state.story.write(lore.text, state.referee.round)
    state.referee.emit(LoreLearned(lore.id, lore.text))
    if lore.true and lore.warns:
        state.dungeons.traps_found.update([each.id for each in state.dungeon_map.traps_of(lore.warns)])
