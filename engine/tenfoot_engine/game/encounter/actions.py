"""What the party can do in an encounter before battle starts, and how the monsters respond."""

from tenfoot_engine.game.battle.end import end_encounter
from tenfoot_engine.game.battle.morale import rout_turned_groups
from tenfoot_engine.game.battle.rounds import start_battle
from tenfoot_engine.game.commands import EngageBattle, Parley, TurnUndead, Wait
from tenfoot_engine.game.encounter.pursuit import run_pursuit_round
from tenfoot_engine.game.encounter.start import roll_reaction
from tenfoot_engine.game.events.encounters import (
    StanceChanged,
)
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.magic.turn_undead import require_can_turn, resolve_turning
from tenfoot_engine.game.refusals.encounters import MidPursuit, NoTurningInFlight
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError


def _reroll_reaction(state: State, encounter: Encounter, modifier: int) -> None:
    stance = roll_reaction(state, encounter, modifier)
    if stance != encounter.stance:
        encounter.stance, encounter.grace_round = stance, True
        state.referee.emit(StanceChanged(stance))


def end_round(state: State, encounter: Encounter, parleyed: bool = False) -> None:
    """Resolve the monsters' response to a round in which the party neither fought nor ran."""
    if not parleyed:
        encounter.grace_round = False
        if encounter.stance == "uncertain":
            _reroll_reaction(state, encounter, 0)
    clock.advance(state, 1)
    encounter.monsters_surprised = False
    if encounter.stance == "attacks" or (encounter.stance == "hostile" and not encounter.grace_round):
        start_battle(state, encounter)


def wait(state: State, command: Wait) -> None:
    encounter = state.current_encounter()
    state.end_validation()
    if encounter.pursuit is None:
        end_round(state, encounter)
    else:
        run_pursuit_round(state, encounter)


def parley(state: State, command: Parley) -> None:
    encounter = state.current_encounter()
    if encounter.pursuit is not None:
        raise RefusalError(MidPursuit())
    speaker = state.party.able_member(command.character_id)
    state.end_validation()
    speak_for_party(state, encounter, speaker)


def speak_for_party(state: State, encounter: Encounter, speaker: Character) -> None:
    encounter.grace_round = False
    if not encounter.stance_fixed:
        _reroll_reaction(state, encounter, speaker.stats.bonus("reactions"))
    end_round(state, encounter, parleyed=True)


def turn_undead(state: State, command: TurnUndead) -> None:
    encounter = state.current_encounter()
    if encounter.pursuit is not None:
        raise RefusalError(NoTurningInFlight())
    cleric = state.party.able_member(command.character_id)
    require_can_turn(cleric)
    state.end_validation()
    resolve_turning(state, encounter, cleric)
    fight_after_magic(state, encounter)


def fight_after_magic(state: State, encounter: Encounter) -> None:
    """Monsters that the magic did not drive off treat it as an attack and start a battle."""
    resolve_pending(state)
    rout_turned_groups(state, encounter)
    clock.advance(state, 1)
    encounter.mark_dead_groups()
    encounter.monsters_surprised = False
    if not encounter.fighting_groups():
        end_encounter(state, encounter, "victory")
        return
    state.referee.emit(StanceChanged("attacks"))
    start_battle(state, encounter)


def engage(state: State, command: EngageBattle) -> None:
    state.end_validation()
    start_battle(state, state.current_encounter())
