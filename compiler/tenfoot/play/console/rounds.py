"""Builds a battle round from the orders given so far."""

from dataclasses import replace

from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.matching import best_match
from tenfoot_engine.game.battle.declarations import available_back_stab
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.battlefield.ranks import rank_width
from tenfoot_engine.game.commands import BattleDeclaration, EngageBattle, Evade, Move, ResolveBattleRound, Wait
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.view.possible_actions import refusal_reasons
from tenfoot_engine.rules.characters import Character

PARTY_BATTLE_VERBS = ("attack", "shoot", "close", "hold", "withdraw", "retreat", "subdue", "doorway")
_MAX_FIGHT_ROUNDS = 100  # rounds, before `fight` returns to the prompt
_MOVES: dict[str, Move] = {
    "close": "close",
    "withdraw": "fighting_withdrawal",
    "retreat": "retreat",
    "doorway": "hold_doorway",
}


class RoundBuilder:
    """Keeps the members' orders until the round is played."""

    def __init__(self, session: ConsoleSession) -> None:
        self._session, self._state = session, session.state
        self._orders: dict[str, BattleDeclaration] = {}

    def give_order(self, order: BattleDeclaration) -> None:
        """Record one member's order. The round is played once everyone has one."""
        session = self._session
        if reasons := refusal_reasons(self._state, order):
            session.show_refusals(session.playthrough.narrate(reasons))
            return
        self._orders[order.character_id] = order
        if len(self._orders) == len(self._state.party.able()):
            self._play_round("hold", None)
        else:
            ordered = session.chooser.phrase_builder.phrase(order).to_text()
            session.hint(f"Ordered: {ordered}. `attack` or `hold` plays the round.")

    def cancel(self, _: str = "") -> None:
        self._orders = {}
        self._session.hint("Nobody has any orders.")

    def order_party(self, verb: str, text: str) -> None:
        """Run one of PARTY_BATTLE_VERBS. If `text` names more than a foe, treat it as one member's order."""
        session = self._session
        if self._state.mode == "encounter" and verb in ("hold", "withdraw", "retreat"):
            session.send(Wait() if verb == "hold" else Evade())
            return
        if not self._in_battle():
            session.send(EngageBattle())
        if not self._in_battle():  # refused, or over before the party could act
            return
        if not text or (verb in ("attack", "shoot", "close", "subdue") and self._group_named(text)):
            singled_out = any(map(str.isdigit, text))
            if singled_out and not self._state.book.on_grid:
                session.hint("Blows and shots fall on the first of a group that is standing.")
            group_id, _, foe_id = self._foe_named(text).partition("/")
            self._play_round(verb, group_id, (foe_id,) if singled_out and self._state.book.on_grid else ())
        else:
            order = session.chooser.choose("attack" if verb == "shoot" else verb, text)
            if isinstance(order, BattleDeclaration):
                self.give_order(order)
            else:
                session.send(order)

    def fight(self, text: str) -> None:
        for _ in range(_MAX_FIGHT_ROUNDS):
            self.order_party("attack", text if not self._in_battle() or self._group_named(text) else "")
            if not self._in_battle() or self._session.refused:
                return
        self._session.hint(f"After {_MAX_FIGHT_ROUNDS} rounds, the battle goes on.")

    def _in_battle(self) -> bool:
        return self._state.mode == "battle"

    def _play_round(self, verb: str, group_id: str | None, named: tuple[str, ...] = ()) -> None:
        given = {} if verb in ("withdraw", "retreat") else self._orders
        command = build_round(self._state, given, verb, group_id, named)
        if verb == "shoot" and not any(each.action == "attack" for each in command.declarations):
            self._session.refuse("Nobody has a bow or a sling in hand, with a shot to take.")
        elif self._session.send(command).accepted:
            self._orders = {}

    def _group_named(self, text: str) -> str | None:
        return self._foe_named(text).partition("/")[0] or None

    def _foe_named(self, text: str) -> str:
        """As `GROUP/FOE`."""
        groups = [group for group in self._state.current_encounter().groups if not group.gone]
        labels = {f"{group.id}/{foe.id}": foe.label for group in groups for foe in group.foes}
        return (best_match(text, labels) if text else None) or ""


def build_round(
    state: State, given: dict[str, BattleDeclaration], action: str, group_id: str | None, named: tuple[str, ...] = ()
) -> ResolveBattleRound:
    """Members with no order of their own do `action` if they can, and otherwise hold."""
    present = [each for each in state.current_encounter().groups if not each.gone]
    group = state.current_encounter().group(group_id) or min(
        present, key=lambda each: (each.fled_in_round, each.distance)
    )
    move = _MOVES.get(action)

    def declaration(member: Character) -> BattleDeclaration:
        closing = BattleDeclaration(member.id, "move", group.id, move="close", targets=named)
        if move is not None:
            order = closing if move == "close" else BattleDeclaration(member.id, "move", move=move)
            return order if member.stats.can_move or move == "retreat" or not state.book.on_grid else _hold(member)
        best = member.stats.best_melee_weapon
        attacks = _attacks(state, member, group.id)
        choices = [replace(each, targets=named) for each in attacks] + attacks
        if action == "subdue":
            choices = [BattleDeclaration(member.id, "attack", group.id, best, targets=named, subdue=True)]
        elif action != "attack":
            choices = [each for each in choices if action == "shoot" and each.weapon_id != best]
        if action in ("attack", "subdue") and _should_close(state, member, group):
            choices.append(replace(closing, subdue=action == "subdue"))
        return next((each for each in choices if not refusal_reasons(state, each)), _hold(member))

    return ResolveBattleRound(tuple(given.get(member.id) or declaration(member) for member in state.party.able()))


def _hold(member: Character) -> BattleDeclaration:
    return BattleDeclaration(member.id, "hold")


def _should_close(state: State, member: Character, group: Group) -> bool:
    """On a grid, those with no armour keep back, unless they march in front."""
    if group.fled_in_round or battlefield_of(state).distance(state, member, group) <= state.book.reach:
        return False
    return not state.book.on_grid or member.stats.armoured or member in state.party.able()[: rank_width(state)]


def _attacks(state: State, member: Character, group_id: str) -> list[BattleDeclaration]:
    """The member's default attacks. These never include throwing a weapon, which needs an explicit order."""
    wielded, group = member.stats.weapon_strikes, state.current_encounter().group(group_id)
    weapons = [name for name, each in wielded.items() if each.item and each.item.weapon and each.item.weapon.fires]
    near = group and battlefield_of(state).distance(state, member, group) <= state.book.reach
    at_hand = group and (near or available_back_stab(state, member, group))
    chosen = [member.stats.best_melee_weapon, *weapons] if at_hand else [*weapons]
    return [BattleDeclaration(member.id, "attack", group_id, weapon) for weapon in chosen]
