"""Turning the undead."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.magic import TurningFailed, TurningRolled, UndeadTurned
from tenfoot_engine.game.magic.targeting import weakest_first
from tenfoot_engine.game.refusals.magic import CannotTurn, NotATurner
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.classes import TurningRow
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.conditions import add_condition, end_fleeting_conditions
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.damage import kill_creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rolls import PreparedDice
from tenfoot_engine.rules.rulebook import UNLIMITED


def require_can_turn(member: Character) -> None:
    if "turns_undead" not in member.stats.traits:
        raise RefusalError(NotATurner(member.id))
    if "casting" in member.stats.prevented:
        raise RefusalError(CannotTurn(member.id))


def resolve_turning(state: State, encounter: Encounter, cleric: Character) -> None:
    """One roll is checked against each kind of undead. A second gives the number of Hit Dice affected."""
    referee, rules, stream = state.referee, state.book.rules.magic.turning, state.referee.stream("sorcery")
    end_fleeting_conditions(referee, cleric)
    row = [row for row in state.book.world.turning.values() if row.level <= cleric.sheet.level][-1]
    foes = [foe for foe in encounter.foes_fighting() if foe.alive and not foe.has_condition(rules.condition)]
    foes = battlefield_of(state).in_sight(state, cleric, foes, UNLIMITED)
    results = {foe.id: _result(row, foe) for foe in foes if foe.has_any_tag((rules.tag,))}
    roll = PreparedDice(rules.roll).roll(stream)
    referee.emit(TurningRolled(cleric, roll))
    turnable = [foe for foe in foes if _succeeds(results.get(foe.id), roll.total)]
    if not turnable:
        referee.emit(TurningFailed(cleric))
        return
    pool = PreparedDice(rules.hit_dice).roll(stream)
    affected = weakest_first(turnable, pool.total) or [min(turnable, key=lambda foe: foe.hit_dice().count)]
    referee.emit(UndeadTurned(cleric, affected, pool))
    for foe in affected:
        if results[foe.id] == "destroys":
            kill_creature(referee, foe, cleric.kind, "destruction")
        else:
            add_condition(referee, foe, rules.condition)
    encounter.needs_full_rules = True
    encounter.mark_dead_groups()


def _succeeds(result: int | str | None, rolled: int) -> bool:
    """A text entry in the table succeeds automatically, and a blank entry always fails."""
    return isinstance(result, str) or (result is not None and 0 < result <= rolled)


def _result(row: TurningRow, foe: Creature) -> int | str | None:
    """Columns are headed like `2`, `2*` and `7-9`."""
    hit_dice = foe.hit_dice()
    count = max(1, hit_dice.count)
    if hit_dice.specials and f"{count}*" in row.results:
        return row.results[f"{count}*"]
    for column, result in row.results.items():
        bounds = column.split("-")
        if not column.endswith("*") and int(bounds[0]) <= count <= int(bounds[-1]):
            return result
    return None
