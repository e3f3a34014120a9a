"""What the party can see."""

from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError


def lit(state: State) -> bool:
    return state.party.light() > 0 or state.here().lit


def require_light(state: State, or_dark_sight_of: Character | None = None) -> None:
    if not (lit(state) or (or_dark_sight_of is not None and or_dark_sight_of.figures.dark_sight)):
        raise RefusalError(refusals.REQUIRES_LIGHT)


def look_around(state: State) -> None:
    spot = state.here()
    feet = state.book.rules.battle.out_of_sight if spot.lit else state.party.light()
    if feet == 0:
        feet = max([member.figures.dark_sight for member in state.party.members if member.able], default=0)
    seen = state.dungeons.seen
    for other in state.atlas.in_view(spot, feet // state.book.square_feet):
        seen[other.index] = True
