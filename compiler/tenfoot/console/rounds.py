"""Putting a round of battle together from the orders given so far."""

from tenfoot_engine.crawl.commands import BattleDeclaration, Move, ResolveBattleRound
from tenfoot_engine.crawl.state import State
from tenfoot_engine.crawl.views.possible import objections
from tenfoot_engine.rules.characters import Character


def round_of(
    state: State, given: dict[str, BattleDeclaration], action: str, group_id: str | None
) -> ResolveBattleRound:
    """Whoever has no order of their own does `action`, as far as they can."""
    groups = sorted(
        (each for each in state.meeting().groups if not each.gone), key=lambda each: (each.broke_in, each.distance)
    )
    group = state.meeting().group(group_id) or groups[0]
    move: Move | None = {"close": "close", "withdraw": "fighting_withdrawal", "retreat": "retreat"}.get(action)  # type: ignore[assignment]

    def declaration(member: Character) -> BattleDeclaration:
        if move is not None:
            return BattleDeclaration(member.id, "move", group.id if move == "close" else None, move=move)
        choices = _attacks(state, member, group.id) if action == "attack" else []
        if action == "attack" and group.distance > state.book.reach and not group.broke_in:
            choices.append(BattleDeclaration(member.id, "move", group.id, move="close"))
        return next((each for each in choices if not objections(state, each)), BattleDeclaration(member.id, "hold"))

    return ResolveBattleRound(tuple(given.get(member.id) or declaration(member) for member in state.party.able()))


def _attacks(state: State, member: Character, group_id: str) -> list[BattleDeclaration]:
    """Nobody throws away the weapon in their hand unless told to."""
    wielded, group = member.figures.wielded, state.meeting().group(group_id)
    launchers = [
        name for name, strike in wielded.items() if strike.item and strike.item.weapon and strike.item.weapon.fires
    ]
    at_hand = [member.figures.favoured] if group is not None and group.distance <= state.book.reach else []
    return [BattleDeclaration(member.id, "attack", group_id, weapon) for weapon in (*at_hand, *launchers)]
