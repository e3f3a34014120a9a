"""What monsters notice of the party, by sight, sound and scent."""

from tenfoot_engine.game.events.encounters import MonstersAlerted
from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.residents import Residents
from tenfoot_engine.game.world.gates import holds
from tenfoot_engine.game.world.marching import send_monsters
from tenfoot_engine.game.world.spawning import residents_of
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.rules import PerceptionRules, Sense


def make_noise(state: State, feet: int) -> None:
    """It alerts all monsters that hear it, and brings those that listen."""
    rules = state.book.rules.perception
    state.noisy = True
    if rules is not None and state.square is not None:
        _spread(state, rules, rules.sound, feet, only_listeners=False)


def hear_battle(state: State) -> None:
    if state.adventure.listening and (rules := state.book.rules.perception) is not None:
        _spread(state, rules, rules.sound, rules.sound.feet)


def hear_forced_door(state: State) -> None:
    if state.adventure.listening and (rules := state.book.rules.perception) is not None:
        _spread(state, rules, rules.sound, rules.forced_door_feet)


def notice_party(state: State) -> None:
    """At the end of each turn."""
    if (rules := state.book.rules.perception) is not None:
        if state.party.light_radius() > 0 and not state.here().lit:
            _spread(state, rules, rules.sight, rules.sight.feet)
        _spread(state, rules, rules.scent, rules.scent.feet)


def _spread(state: State, rules: PerceptionRules, sense: Sense, feet: int, only_listeners: bool = True) -> None:
    here, reach = state.here(), max(1, feet // state.book.square_feet)
    for room_id, signal in state.adventure.routes.signals(
        here, reach, sense.through_door, state.dungeons.is_open
    ).items():
        residents, room = state.dungeons.residents.get(room_id), state.dungeon_map.room(room_id)
        if residents is None or room is here.room or signal < rules.alerted_at:
            continue
        home = residents.home
        listens = home is not None and home.id in state.adventure.listening
        foes = (
            [foe for group in residents_of(state, room) for foe in group.foes] if listens or not only_listeners else []
        )
        if not any(foe.has_any_tag(sense.tagged) or not sense.tagged for foe in foes):
            continue
        if residents.state == "unaware":
            residents.alert()
            state.referee.emit(MonstersAlerted(room_id, signal))
        if home is not None and listens and signal >= rules.comes_at and _would_come(state, home, residents):
            send_monsters(state, home.id, here)


def _would_come(state: State, home: PlacedRoom, residents: Residents) -> bool:
    """The peaceful stay where they are, and so do those that have met the party already."""
    keyed = home.definition.residents
    if keyed is None or any(group.met for group in residents.groups or []):
        return False
    return keyed.stance not in PEACEFUL and not (keyed.peaceful_if is not None and holds(state, keyed.peaceful_if))
