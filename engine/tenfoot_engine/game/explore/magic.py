"""Magic outside battle: preparing, learning, casting, and using items."""

from tenfoot_engine.game.commands import CastSpell, LearnSpell, MemorizedSpell, PrepareSpells, UseItem
from tenfoot_engine.game.encounter.actions import end_round, fight_after_magic
from tenfoot_engine.game.encounter.pursuit import run_pursuit_round
from tenfoot_engine.game.events.magic import SpellLearned, SpellsMemorised
from tenfoot_engine.game.explore.turns import spend_turn
from tenfoot_engine.game.magic.casting import Casting, cast_memorised, plan_spell
from tenfoot_engine.game.magic.detection import apply_ongoing_detection
from tenfoot_engine.game.magic.item_use import plan_item_use, resolve_item_use
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.refusals.exploring import NotCarried
from tenfoot_engine.game.refusals.items import BattleOnly
from tenfoot_engine.game.refusals.magic import (
    AlreadyInBook,
    BookFull,
    CannotLearnOffList,
    CannotLearnUnknown,
    CannotMemoriseOffList,
    CannotMemoriseReversed,
    CannotMemoriseUnknown,
    NeedsSleep,
    NoBook,
    NotACaster,
    NotInBook,
    Restrained,
    ReversesAtCast,
    SlotsExceeded,
)
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import clock
from tenfoot_engine.game.world.sight import mark_visible_squares
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.verbs import Calm, flatten_verbs
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.spell_lists import slot_count


def prepare_spells(state: State, command: PrepareSpells) -> None:
    caster = state.party.able_member(command.character_id)
    if caster.kind not in state.book.spell_index.traditions:
        raise RefusalError(NotACaster(caster.id))
    if not caster.slept:
        raise RefusalError(NeedsSleep(caster.id))
    levels = [_require_preparable(state, caster, selection).level for selection in command.selections]
    for level in levels:
        if levels.count(level) > slot_count(caster.sheet.level_row.spell_slots, level):
            raise RefusalError(SlotsExceeded(level, slot_count(caster.sheet.level_row.spell_slots, level)))
    state.end_validation()
    caster.memorised, caster.slept = tuple([(each.spell_id, each.reversed) for each in command.selections]), False
    state.referee.emit(SpellsMemorised(caster, [each.spell_id for each in command.selections]))
    turns = state.book.rules.magic.preparation
    if state.square is None:
        clock.advance(state, turns * state.book.rounds_in_turn)
    for _ in range(turns):
        spend_turn(state)


def _require_preparable(state: State, caster: Character, selection: MemorizedSpell) -> Spell:
    tradition, spell = state.book.spell_index.traditions[caster.kind], state.book.world.spells.get(selection.spell_id)
    if spell is None:
        raise RefusalError(CannotMemoriseUnknown(selection.spell_id))
    if spell.spell_list != tradition.spell_list:
        raise RefusalError(CannotMemoriseOffList(spell.id))
    if selection.reversed and not tradition.book:
        raise RefusalError(ReversesAtCast(spell.id))
    if tradition.book and spell.id not in caster.spell_book:
        raise RefusalError(NotInBook(spell.id))
    if selection.reversed and spell.reversed is None:
        raise RefusalError(CannotMemoriseReversed(spell.id))
    return spell


def learn_spell(state: State, command: LearnSpell) -> None:
    caster, spells = state.party.able_member(command.character_id), state.book.world.spells
    tradition, spell = state.book.spell_index.traditions.get(caster.kind), spells.get(command.spell_id)
    if tradition is None or not tradition.book:
        raise RefusalError(NoBook(caster.id))
    if spell is None:
        raise RefusalError(CannotLearnUnknown(command.spell_id))
    if spell.spell_list != tradition.spell_list:
        raise RefusalError(CannotLearnOffList(spell.id))
    if spell.id in caster.spell_book:
        raise RefusalError(AlreadyInBook(spell.id))
    room = slot_count(caster.sheet.level_row.spell_slots, spell.level)
    if [spells[each].level for each in caster.spell_book].count(spell.level) >= room:
        raise RefusalError(BookFull(spell.level, room))
    state.end_validation()
    caster.spell_book += (spell.id,)
    state.referee.emit(SpellLearned(caster, spell.id))


def cast_spell(state: State, command: CastSpell) -> None:
    caster = state.party.able_member(command.character_id)
    casting = plan_spell(state, caster, command.spell_id, command.mode, command.reversed, command.targets)
    if state.encounter is not None and state.encounter.pursuit is not None:
        raise RefusalError(Restrained(caster.id))
    if casting.use.touch and casting.aim.monster_group is not None:
        raise RefusalError(BattleOnly(command.spell_id))
    state.end_validation()
    cast_memorised(state, casting)
    _after_magic(state, casting)


def use_item(state: State, command: UseItem) -> None:
    user = state.party.able_member(command.character_id)
    piece = user.pack.find_piece(command.item_id)
    if piece is None or piece.magic is None:
        raise RefusalError(NotCarried(command.item_id))
    targets = command.targets or (() if command.target_id is None else (command.target_id,))
    casting = plan_item_use(state, user, piece, command.spell_id, command.mode, targets)
    state.end_validation()
    resolve_item_use(state, casting, piece)
    _after_magic(state, casting)


def _after_magic(state: State, casting: Casting) -> None:
    """Monsters take any magic that is aimed at them as an attack, unless it is meant to calm them."""
    calming = any(isinstance(verb, Calm) for verb in flatten_verbs(casting.use.effects))
    if state.encounter is None or casting.aim.monster_group is None or calming or state.party.wiped_out():
        spend_round(state)
    else:
        fight_after_magic(state, state.encounter)


def spend_round(state: State) -> None:
    resolve_pending(state)
    encounter = state.encounter
    if encounter is None:
        clock.advance(state, 1)
    elif encounter.pursuit is None:
        end_round(state, encounter)
    else:
        run_pursuit_round(state, encounter)
    if state.square is not None:
        mark_visible_squares(state)
        apply_ongoing_detection(state)
