"""What happens in a game when a built-in flag changes."""

from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.encounter.meeting import encounter_setup_in
from tenfoot_engine.game.events.overland import PlaceFound
from tenfoot_engine.game.events.people import DeedDone, StandingChanged
from tenfoot_engine.game.people.followers import add_follower, detach_person
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.game.world.lore import record_lore
from tenfoot_engine.game.world.retainers import part_with
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.model.builtin_flags import split_builtin
from tenfoot_engine.model.story import FlagValue
from tenfoot_engine.story.conditions import as_number
from tenfoot_engine.story.people import is_truce_broken, stance_by_standing


def set_builtin_flag(state: State, flag: str, value: FlagValue) -> None:
    adventure, before = state.adventure, state.story.flags.get(flag, False)
    kind, subject = split_builtin(flag)
    state.story.flags[flag] = value
    state.signal("flag", flag, value)
    if value == before:
        return
    if kind == "lore" and value and subject in adventure.lore:
        record_lore(state, adventure.lore[subject])
    elif kind == "deed" and value and subject in adventure.deeds:
        state.story.write(adventure.deeds[subject].name, state.referee.round)
        state.referee.emit(DeedDone(subject, adventure.deeds[subject].name))
    elif kind == "found" and value:
        state.referee.emit(PlaceFound(subject))
    elif kind == "standing" and subject in adventure.factions:
        state.referee.emit(StandingChanged(subject, as_number(value), as_number(value) > as_number(before)))
        _faction_attacks(state, subject)
    elif kind == "with" and value and subject in adventure.people and not adventure.people[subject].is_group:
        add_follower(state, detach_person(state, adventure.people[subject]))
    elif kind == "with":
        for follower in [each for each in state.party.living_with_allies() if each.person == subject]:
            part_with(state, follower, "dismissed")


def _faction_attacks(state: State, faction: str) -> None:
    """Its members who share the party's room attack at once, if its standing has fallen that far."""
    room, encounter = None if state.square is None else state.square.room, state.encounter
    if stance_by_standing(faction, GameCircumstances(state), state.book.rules.factions) != "attacks":
        return
    if encounter is not None:
        if state.mode == "encounter" and encounter.faction == faction and encounter.pursuit is None:
            start_battle(state, encounter)
    elif room is not None and not state.cornered and residents_of(state, room):
        state.residents_waiting = state.residents_waiting or encounter_setup_in(state, room).faction == faction


def check_truce(state: State, flag: str) -> None:
    """Monsters in the party's room attack at once, if the flag has ended their `peaceful_if`."""
    room = None if state.square is None else state.square.room
    if room is None or room.id not in state.dungeons.residents or state.encounter is not None or state.cornered:
        return
    if is_truce_broken(encounter_setup_in(state, room), flag, GameCircumstances(state), state.book.rules.factions):
        state.residents_waiting = state.residents_waiting or bool(residents_of(state, room))
