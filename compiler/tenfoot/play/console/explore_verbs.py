"""A player's verbs outside battle. Most map to one engine command, and a few expand to several."""

import re
from collections import Counter
from dataclasses import replace

from tenfoot.play.console import panels
from tenfoot.play.console.item_lists import LISTING_VERBS, choose_several
from tenfoot.play.console.session import Table
from tenfoot_engine.game import commands as c
from tenfoot_engine.game import messages, refusals
from tenfoot_engine.game.view.possible_actions import Action, objections
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.spell_lists import slots

_MOST_STRIKES = 30  # tinder box attempts for one `light` command
_MOST_RESTS = 100


def choose(session: Table, verb: str, text: str) -> list[Action]:
    state = session.state
    if verb == "sell" and text.lower() in ("", "all"):
        pieces = [piece for member in state.party.members for piece in member.pack.pieces]
        valuables = tuple(piece.id for piece in pieces if piece.kind in state.book.world.valuables)
        if valuables:
            return [c.SellTreasure(valuables)]
    if verb == "prepare" and not text:
        casters = [c.PrepareSpells(each.id) for each in state.party.able() if any(each.sheet.row.spell_slots)]
        if casters:
            return [each for each in casters if not objections(state, each)] or [casters[0]]
    if verb == "rest" and (found := re.fullmatch(r"(\d{1,9}) (.*)", text)):
        return [session.chooser.choose(verb, found[2])] * min(int(found[1]), _MOST_RESTS)
    if verb in LISTING_VERBS:
        return [choose_several(session.chooser, state.book, verb, text)]
    return [_mode_left_open(session, session.chooser.choose(verb, text), text)]


def _mode_left_open(session: Table, action: Action, text: str) -> Action:
    """Clear a spell's mode unless the player named it, so that the engine picks the one that fits the target."""
    if isinstance(action, c.BattleDeclaration) and action.action == "cast" and not action.reversed:
        usual = session.state.book.world.spells[action.spell_id or ""].uses[0]
        if action.spell_mode == usual.id and usual.id not in text.lower().split():
            return replace(action, spell_mode=None)
    return action


def carry_out(session: Table, command: c.Command, text: str) -> None:
    """`text` is what was typed after the verb."""
    reasons = [each.message for each in objections(session.state, command)]
    if not text and reasons == [refusals.NO_DOOR]:
        session.refuse("There is no door here.")
    elif isinstance(command, c.LightSource):
        for _ in range(_MOST_STRIKES):
            if messages.LIGHT_FAILED.code not in [event.code for event in session.send(command).events]:
                break
    elif isinstance(command, c.PrepareSpells) and not reasons:
        caster = session.state.party.member(command.character_id)
        session.send(c.PrepareSpells(caster.id, _filled_out(session, caster, command.selections)))
    elif isinstance(command, c.Wait | c.Parley) and not reasons:
        if all(event.secret for event in session.send(command).events):
            session.hint("Nothing changes.")
    elif session.send(command).accepted and isinstance(command, c.ReorderParty):
        session.transcript.verbatim(panels.roster(session.view()))


def _filled_out(
    session: Table, caster: Character, chosen: tuple[c.MemorizedSpell, ...]
) -> tuple[c.MemorizedSpell, ...]:
    """Fill the remaining slots with the caster's usual spells, since spells can be prepared only once a day."""
    book, sheet = session.state.book, caster.sheet
    usual = caster.spell_book or book.lore.repertoire(sheet.character_class, sheet.level, ())
    fresh = [each for each in usual if each not in [spell.spell_id for spell in chosen]]
    taken = Counter(book.world.spells[each.spell_id].level for each in chosen)
    for spell_id in (*fresh, *usual * max(sheet.row.spell_slots)):
        level = book.world.spells[spell_id].level
        if taken[level] < slots(sheet.row.spell_slots, level):
            taken[level] += 1
            chosen += (c.MemorizedSpell(spell_id),)
    return chosen
