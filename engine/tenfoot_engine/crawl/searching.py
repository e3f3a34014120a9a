"""Searching a square for secret doors and traps."""

from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.atlas import NO_DOOR
from tenfoot_engine.crawl.commands import Search
from tenfoot_engine.crawl.sight import require_light
from tenfoot_engine.crawl.skills import take_only_try, try_skill
from tenfoot_engine.crawl.state import State
from tenfoot_engine.crawl.turns import spend_turn
from tenfoot_engine.rules.characters import Character


def search(state: State, command: Search) -> None:
    searcher = state.party.actor(command.character_id)
    require_light(state, or_dark_sight_of=searcher)
    take_only_try(state, searcher, command.kind, str(state.here().index))
    # Rolled whether or not anything is there, so that the dice give nothing away.
    found = try_skill(state, searcher, command.kind)
    if found:
        found = _find_doors(state, searcher) if command.kind == "secret_doors" else _find_traps(state, searcher)
    if not found:
        state.referee.tell(messages.SEARCH_FRUITLESS, searcher.id, command.kind)
    spend_turn(state)


def _find_doors(state: State, searcher: Character) -> bool:
    doors = state.dungeons.doors
    hidden = [way for way in state.here().ways if way.door != NO_DOOR and not doors[way.door].known]
    for way in hidden:
        doors[way.door].known = True
        state.referee.tell(messages.SECRET_DOOR_FOUND, searcher.id, way.direction)
    return bool(hidden)


def _find_traps(state: State, searcher: Character) -> bool:
    """Those of this square, its room and its doors, and of the squares a step away, which is what a pole is for."""
    here, dungeons = state.here(), state.dungeons
    spots = [here] + [state.atlas.spots[way.to] for way in here.ways if way.door == NO_DOOR]
    snares = [spot.snare for spot in spots] + [spot.chamber.snare for spot in spots if spot.chamber is not None]
    for way in here.ways:
        if way.door != NO_DOOR and dungeons.doors[way.door].known:
            snares.append(state.atlas.doorways[way.door].snare)
    found = False
    for snare in snares:
        if snare is not None and snare.id not in dungeons.traps_found and snare.id not in dungeons.traps_spent:
            dungeons.traps_found.add(snare.id)
            state.referee.tell(messages.TRAP_FOUND, snare.id, searcher.id)
            found = True
    return found
