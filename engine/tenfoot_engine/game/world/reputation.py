"""What people and factions remember of an encounter."""

from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.groups import home_of
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.story.people import standing_with


def faction_of(state: State, encounter: Encounter, group: Group) -> str:
    keyed = state.dungeon_map.keyed_monsters(home_of(group, "" if encounter.home is None else encounter.home.id))
    return (keyed.faction if keyed is not None else "") or encounter.faction


def remember_encounter(state: State, encounter: Encounter) -> None:
    """Call as it ends, while the dead are still in their groups."""
    factions_with_losses = [
        faction_of(state, encounter, each) for each in encounter.groups if each.head_count() < len(each.foes)
    ]
    for faction in dict.fromkeys(factions_with_losses):
        state.signal("slew", faction)
    for foe in [foe for group in encounter.groups for foe in group.foes if foe.person in state.adventure.people]:
        memory = state.people.memory(foe.person)
        memory.met = True
        if not state.adventure.people[foe.person].resident:
            memory.body = foe
    home = encounter.home
    if home is not None and (encounter.faction or home.id in state.adventure.people_at):
        if home.id in state.adventure.people:
            state.people.memory(home.id).met = True
        if not encounter.stance_fixed:
            state.dungeons.residents[home.id].reaction = encounter.stance if encounter.stance in PEACEFUL else None


def goodwill(state: State, encounter: Encounter) -> int:
    """What standing and gifts add to a reaction roll."""
    people = [foe.person for group in encounter.groups for foe in group.foes]
    people += [] if encounter.home is None else [encounter.home.id]
    gifts = any(has_had_gift(state, each) for each in people)
    return standing_with(encounter.faction, GameCircumstances(state)) + gifts


def has_had_gift(state: State, person_id: str) -> bool:
    return state.people.recall(person_id).gifts >= state.book.rules.factions.gift * state.book.standard_coin_value
