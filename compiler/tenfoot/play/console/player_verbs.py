"""A player's verbs outside battle. Most map to one engine command, and a few expand to several."""

import re
from collections import Counter
from dataclasses import replace

from tenfoot.play.console import panels
from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.item_lists import LIST_VERBS, choose_list_action
from tenfoot.play.console.parse import InputError
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.events.exploring import LightFailed
from tenfoot_engine.game.refusals.exploring import NoDoorThere
from tenfoot_engine.game.view.possible_actions import Action, refusal_reasons
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.spell_lists import slot_count

_MAX_LIGHT_ATTEMPTS = 30  # tinder box attempts for one `light` command
_MAX_RESTS = 100


def choose_actions(session: ConsoleSession, verb: str, text: str) -> list[Action]:
    state = session.state
    if verb == "sell" and text.lower() in ("", "all"):
        pieces = [piece for member in state.party.members for piece in member.pack.pieces]
        valuables = tuple(piece.id for piece in pieces if piece.kind in state.book.world.valuables)
        if valuables:
            return [c.SellTreasure(valuables)]
    if verb == "prepare" and not text:
        casters = [c.PrepareSpells(each.id) for each in state.party.able() if any(each.sheet.level_row.spell_slots)]
        if casters:
            return [each for each in casters if not refusal_reasons(state, each)] or [casters[0]]
    if verb == "say":
        if not text:
            raise InputError("Say what? Type the answer after `say`.")
        return [c.Say(text)]
    if verb == "rest" and (found := re.fullmatch(r"(\d{1,9}) (.*)", text)):
        return [session.chooser.choose(verb, found[2])] * min(int(found[1]), _MAX_RESTS)
    if verb in LIST_VERBS:
        return [choose_list_action(session.chooser, state.book, verb, text)]
    return [_clear_default_spell_mode(session, session.chooser.choose(verb, text), text)]


def _clear_default_spell_mode(session: ConsoleSession, action: Action, text: str) -> Action:
    """Clear a spell's mode unless the player named it, so that the engine picks the one that fits the target."""
    if isinstance(action, c.BattleDeclaration) and action.action == "cast" and not action.reversed:
        usual = session.state.book.world.spells[action.spell_id or ""].uses[0]
        if action.spell_mode == usual.id and usual.id not in text.lower().split():
            return replace(action, spell_mode=None)
    return action


def execute_command(session: ConsoleSession, command: c.Command, text: str) -> None:
    """`text` is what was typed after the verb."""
    reasons = [type(each) for each in refusal_reasons(session.state, command)]
    if not text and reasons == [NoDoorThere]:
        session.refuse("There is no door here.")
    elif isinstance(command, c.LightSource):
        for _ in range(_MAX_LIGHT_ATTEMPTS):
            if LightFailed.code not in [event.code for event in session.send(command).events]:
                break
    elif isinstance(command, c.PrepareSpells) and not reasons:
        caster = session.state.party.member(command.character_id)
        session.send(c.PrepareSpells(caster.id, _fill_spell_slots(session, caster, command.selections)))
    elif isinstance(command, c.Wait | c.Parley) and not reasons:
        if all(event.secret for event in session.send(command).events):
            stance = (encounter := session.view().encounter) and encounter.stance
            session.hint("They are still too wary to talk." if stance == "uncertain" else "Nothing changes.")
    elif session.send(command).accepted and isinstance(command, c.ReorderParty):
        session.transcript.print_unwrapped(panels.roster(session.view()))


def _fill_spell_slots(
    session: ConsoleSession, caster: Character, chosen: tuple[c.MemorizedSpell, ...]
) -> tuple[c.MemorizedSpell, ...]:
    """Fill the remaining slots with the caster's usual spells, since spells can be prepared only once a day."""
    book, sheet = session.state.book, caster.sheet
    usual = caster.spell_book or book.spell_index.starting_spells(sheet.character_class, sheet.level, ())
    fresh = [each for each in usual if each not in [spell.spell_id for spell in chosen]]
    taken = Counter(book.world.spells[each.spell_id].level for each in chosen)
    for spell_id in (*fresh, *usual * max(sheet.level_row.spell_slots)):
        level = book.world.spells[spell_id].level
        if taken[level] < slot_count(sheet.level_row.spell_slots, level):
            taken[level] += 1
            chosen += (c.MemorizedSpell(spell_id),)
    return chosen
