"""A game as plain data, and back. The adventure may have been edited between, and what it has lost is left out."""

from typing import Any

from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.save.codecs import MakeType, codec_for
from tenfoot_engine.game.save.references import Lost, SaveContext
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State, new_state
from tenfoot_engine.game.state.residents import MarchingMonsters, Residents
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.schedule import DeferredConsequence

SavedGame = dict[str, Any]  # JSON, but for any consequence that is waiting, which stays a record


def saved_game_type(make: MakeType) -> Any:
    return codec_for(State).plain_type(make)


def snapshot(state: State) -> SavedGame:
    new = new_state(state.adventure, [], state.referee.seed)
    saved: SavedGame = codec_for(State).dump(state, SaveContext(state.adventure), new)
    return saved


def restore(adventure: Adventure, saved: SavedGame) -> tuple[Game, list[Lost]]:
    context = SaveContext(adventure)
    state = codec_for(State).load(saved, context, None)
    _derive(state, context)
    _fit_story(state, context)
    _fit_places(state, saved, context)
    _fit_groups(state, context)
    _fit_people(state)
    return Game(state), list(context.lost)


def _derive(state: State, context: SaveContext) -> None:
    book = state.book
    state.referee.next_expiry = 0  # it is worked out when the clock next moves
    for each in context.loaded:  # an item comes before whoever carries it
        if isinstance(each, ItemInstance):
            each.magic = book.magic_items.get(each.kind)
        if isinstance(each, Character):
            each.update_load(book)
        if isinstance(each, Creature):
            each.refresh_stats(book)
    present = {each.id: each for each in state.all_creatures()}
    for condition, source in context.creature_links:
        condition.source = present.get(source)


def _fit_story(state: State, context: SaveContext) -> None:
    for quest_id, progress in state.story.quests.items():
        stages = {stage.id: stage for stage in state.adventure.quests[quest_id].stages}
        if progress.stage not in stages:
            context.lost["stages", progress.stage] = None
            progress.stage = next(iter(stages))
        # Reveal any visible objective that an edit has added to this stage.
        progress.known.update(each.id for each in stages[progress.stage].objectives if not each.hidden)
    for task in state.schedule.pending(DeferredConsequence):
        places = [write.value for write in consequence_writes(task.consequence) if write.variable[0] == "place"]
        if not all(_exists(place, context) for place in places):
            state.schedule.remove(task)


def _exists(place: object, context: SaveContext) -> bool:
    if isinstance(place, Location):
        return place.square in context.map.levels.get((place.dungeon, place.level), ())
    if place != TOWN and place not in context.map.room_centres:
        context.lost["rooms", str(place)] = None
        return False
    return True


def _fit_places(state: State, saved: SavedGame, context: SaveContext) -> None:
    dungeons = state.dungeons
    piles = saved.get("dungeons", {}).get("piles", ())
    context.lost |= {("piles", key): None for key in piles if not context.map.square_by_key(key)}
    dungeons.piles = {index: pile for index, pile in dungeons.piles.items() if not pile.empty}
    if saved.get("square") is not None and state.square is None:
        context.lost["squares", saved["square"]] = None
        state.encounter, state.residents_waiting, state.referee.scene = None, False, TOWN
        state.mode = state.mode if state.mode in ENDED else "town"
    kinds = state.adventure.terrain_kinds
    dungeons.terrain = {key: kind for key, kind in dungeons.terrain.items() if kind in kinds}


def _fit_groups(state: State, context: SaveContext) -> None:
    """Drop those whose monsters or home an edit has removed. A charm can empty one too, and that one stays."""

    def left(groups: list[Group]) -> list[Group]:
        return [group for group in groups if group.foes or not context.lost]

    dungeons, rooms = state.dungeons, context.map.room_centres
    for march in state.schedule.pending(MarchingMonsters):
        march.groups = [group for group in left(march.groups) if not group.home or group.home in rooms]
    for residents in dungeons.residents.values():
        residents.groups = residents.groups and left(residents.groups)
    if (encounter := state.encounter) is None:
        return
    groups, encounter.groups = encounter.groups, left(encounter.groups)
    if len(encounter.groups) < len(groups) and not encounter.fighting_groups():
        state.encounter, state.mode = None, "exploring"
    if encounter.home is not None:
        dungeons.residents.setdefault(encounter.home.id, Residents(encounter.home)).groups = encounter.groups


def _fit_people(state: State) -> None:
    """An edit may have removed a person, or the class of one who is for hire."""
    people = state.people
    people.applicants = [each for each in people.applicants if people.recall(each).body is not None]
    if people.talking_to not in state.adventure.people:
        people.talking_to = ""
