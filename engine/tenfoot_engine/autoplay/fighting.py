"""What an automatic party does when it meets monsters."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.autoplay.player import Observer, Player
from tenfoot_engine.content.players import Tactic
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import BattleDeclaration, EngageBattle, Evade, ResolveBattleRound, Wait
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.messages import DAMAGE_ABSORBED

_ENGAGE: Final = EngageBattle()
_EVADE: Final = Evade()
_WAIT: Final = Wait()


class Captain(Observer):
    def __init__(self, player: Player, tactic: Tactic) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._outmatched = False
        self.escaped = False  # from the last encounter
        player.minds.append(self)

    def notice(self, event: Event) -> None:
        if event.message is DAMAGE_ABSORBED and event.values[0] not in self._view.party.side():
            self._outmatched = self._tactic.retreats
        elif event.message is messages.ENCOUNTER_ENDED:
            self._outmatched, self.escaped = False, event.values[0] == "escaped"

    def meet(self, ruthless: bool = False) -> None:
        """Wanderers are let by unless they are hostile, and a room's own monsters are spared if they mean no harm."""
        view = self._view
        if view.pursued():
            self._player.send(_WAIT)
            return
        if view.wandering():
            peace = view.stance() != "hostile"
        else:
            peace = view.at_home() and not ruthless and view.stance() in ("indifferent", "friendly")
        self._player.send(_EVADE if peace and self._tactic.talks else _ENGAGE)

    def fight(self) -> None:
        """Close to arm's length. Then the front rank attacks and the rest hold."""
        view = self._view
        opponents = view.nearest_opponents()
        if opponents is None:
            plan, group_id = "hold", None
        else:
            plan, group_id = "attack" if opponents.distance <= view.book.reach else "close", opponents.id
            if self._outmatched:
                plan = "retreat"
            if plan != "attack" and not self._free_to(plan):
                plan = "attack" if opponents.distance <= view.book.reach else "hold"
            if plan == "attack" and not opponents.in_sight:
                plan = "hold"
        ranks = tuple(
            [
                (member.id, member.figures.favoured, member.figures.can_attack)
                for member in view.party.members
                if member.able
            ]
        )
        self._player.send(_declare(ranks, view.abreast(), plan, group_id))

    def _free_to(self, move: str) -> bool:
        party = self._view.party
        stubborn = move == "retreat" and any("retreating" in member.figures.prevented for member in party.members)
        return not (stubborn or party.immobile(self._view.book))


@lru_cache(maxsize=4096)
def _declare(
    ranks: tuple[tuple[str, str | None, bool], ...], abreast: int, plan: str, group_id: str | None
) -> ResolveBattleRound:
    """Commands are frozen, and most rounds repeat the last, so each is made only once."""
    declarations = []
    for place, (character_id, weapon_id, can_attack) in enumerate(ranks):
        if plan == "close":
            declarations.append(BattleDeclaration(character_id, "move", group_id, move="close"))
        elif plan == "retreat":
            declarations.append(BattleDeclaration(character_id, "move", move="retreat"))
        elif plan == "attack" and place < abreast and can_attack:
            declarations.append(BattleDeclaration(character_id, "attack", group_id, weapon_id))
        else:
            declarations.append(BattleDeclaration(character_id, "hold"))
    return ResolveBattleRound(tuple(declarations))
