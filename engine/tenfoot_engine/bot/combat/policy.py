"""What the simulated party does in encounters and battles."""

from typing import Final

from tenfoot_engine.bot.combat.battle_actions import BATTLE_ACTIONS, ONCE_PER_ROUND, BattleRound, hold_declaration
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.bot.prepared_tactic import PreparedLine, PreparedTactic
from tenfoot_engine.game.commands import (
    BattleDeclaration,
    Command,
    DropItems,
    EngageBattle,
    Evade,
    Parley,
    ResolveBattleRound,
    Wait,
)
from tenfoot_engine.game.events.encounters import Caught, EncounterEnded, EncounterStarted
from tenfoot_engine.game.events.magic import TurningFailed
from tenfoot_engine.game.view.party_view import Opponents
from tenfoot_engine.model.tactics import BattleAction, EncounterAction
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageAbsorbed, Healed, ImmuneToEffect

_ENGAGE: Final = EngageBattle()
_EVADE: Final = Evade()
_WAIT: Final = Wait()
_MAX_WAITS: Final = 3  # rounds to wait for uncertain monsters to react


class CombatPolicy(Observer):
    def __init__(self, player: Player, tactic: PreparedTactic, metrics: Metrics) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._metrics = metrics
        self._failed_turners: set[str] = set()
        self._parleyed = False
        self._waits = 0
        self._last_command: ResolveBattleRound | None = None  # cached, with the choices and members it was built from
        self._chosen: list[BattleDeclaration | None] = []
        self._able: list[Character] = []
        self.escaped = False  # from the last encounter
        self.cornered = False  # the only route home is through avoided monsters
        self.could_not_hurt = False  # it last fled from monsters that it could not hurt
        self.under_way = False  # set by the caller, and cleared when the encounter ends
        player.subscribe(metrics.knowledge, (DamageAbsorbed, ImmuneToEffect, Healed, EncounterEnded))
        player.subscribe(self, (EncounterEnded, EncounterStarted, Caught, TurningFailed))

    def on_event(self, event: Event) -> None:
        if isinstance(event, EncounterEnded):
            self.escaped, self.under_way = event.outcome == "escaped", False
            self._parleyed, self._waits, self._metrics.caught = False, 0, False
            self._metrics.set_foes(None)
            self._failed_turners.clear()
        elif isinstance(event, EncounterStarted):
            self.could_not_hurt = False
        elif isinstance(event, Caught):
            self._metrics.caught = True
        elif isinstance(event, TurningFailed):
            self._failed_turners.add(event.character.id)

    def act_in_encounter(self) -> None:
        """Act on the first meeting line that applies. If none does, attack."""
        if self._view.pursued():
            self._distract_pursuers()
            return
        self._metrics.set_foes(self._view.nearest_opponents())
        for line in self._tactic.meeting:
            if (
                self._metrics.guards_pass(line.party_guards)
                and (command := self._encounter_command(line.action)) is not None
            ):
                self._player.send(command)
                return
        self._player.send(_ENGAGE)

    def act_in_battle(self) -> None:
        """Declare one round. Each member follows the first battle line they can, or else holds."""
        view, metrics = self._view, self._metrics
        able = view.party.able()
        chosen: list[BattleDeclaration | None] = [None] * len(able)
        foes = view.nearest_opponents()
        metrics.set_foes(foes)
        if foes is not None:
            if metrics.knowledge.known:
                foes = self._choose_opponents(foes)
            battle = BattleRound(view, metrics.knowledge, foes, self._failed_turners)
            for line in self._tactic.battle:
                if not line.party_guards or metrics.guards_pass(line.party_guards):
                    self._assign_action(line, battle, able, chosen)
        if self._last_command is None or chosen != self._chosen or able != self._able:  # most rounds repeat the last
            declared = [chosen[place] or hold_declaration(able[place].id) for place in range(len(able))]
            self._last_command, self._chosen, self._able = ResolveBattleRound(tuple(declared)), chosen, able
        self._player.send(self._last_command)

    def _choose_opponents(self, nearest: Opponents) -> Opponents:
        """Target another group if the nearest cannot be hurt and fleeing is needless or impossible."""
        metrics, target = self._metrics, nearest.target()
        if metrics.read("cannot_hurt") and target is not None and not (target.can_act and self._view.can_outrun()):
            for others in self._view.opponents():
                metrics.set_foes(others)
                if others.standing() and not metrics.read("cannot_hurt"):
                    return others
            metrics.set_foes(nearest)
        return nearest

    def _assign_action(
        self,
        line: PreparedLine[BattleAction],
        battle: BattleRound,
        able: list[Character],
        chosen: list[BattleDeclaration | None],
    ) -> None:
        action = line.action
        declare = BATTLE_ACTIONS[action]
        if action == "retreat":  # everyone retreats or nobody does
            if not any(chosen) and self._may_run():
                chosen[:] = [declare(battle, member) for member in able]
                self.could_not_hurt = bool(self._metrics.read("cannot_hurt"))
            return
        for place in range(battle.members_in_position(action, len(able))):
            if chosen[place] is None:
                battle.in_front = place < battle.abreast
                if not line.member_guards or self._member_guards_pass(line, able[place], battle.in_front):
                    chosen[place] = declare(battle, able[place])
                    if chosen[place] is not None and action in ONCE_PER_ROUND:
                        return

    def _member_guards_pass(self, line: PreparedLine[BattleAction], member: Character, in_front: bool) -> bool:
        metrics = self._metrics
        metrics.member, metrics.in_front = member, in_front
        suits = metrics.guards_pass(line.member_guards)
        metrics.member = None
        return suits

    def _encounter_command(self, action: EncounterAction) -> Command | None:
        if action == "parley":
            able = [] if self._parleyed else self._view.party.able()
            self._parleyed = True
            return Parley(max(able, key=lambda member: member.stats.bonus("reactions")).id) if able else None
        if action == "wait":
            self._waits += 1
            return _WAIT if self._waits <= _MAX_WAITS else None
        if action == "leave":
            return _EVADE if self._may_run() else None
        return _ENGAGE

    def _may_run(self) -> bool:
        metrics = self._metrics
        if self.cornered and metrics.read("at_home"):  # these block the route home, so fight them if possible
            return bool(metrics.read("peaceful") or metrics.read("cannot_hurt"))
        return True

    def _distract_pursuers(self) -> None:
        """While pursued, one member drops their coins and some food to distract the pursuers."""
        for member in self._view.party.able()[::-1]:
            food = tuple([item.id for item in self._view.book.items_with_role(member.pack, "food")[:1]])
            if (food or member.pack.coins) and self._player.try_send(
                DropItems(member.id, food, dict(member.pack.coins))
            ):
                return
        self._player.send(_WAIT)
