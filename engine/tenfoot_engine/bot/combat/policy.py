"""What the simulated party does in encounters and battles."""

from typing import Final

from tenfoot_engine.bot.combat.battle_actions import (
    BATTLE_ACTIONS,
    ONCE_PER_ROUND,
    BattleRound,
    hold_declaration,
    party_can_ever,
)
from tenfoot_engine.bot.magic_value import possible_effects
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.bot.prepared_tactic import PreparedLine, PreparedTactic
from tenfoot_engine.bot.usable_magic import party_magic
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
from tenfoot_engine.model.verbs import Calm, Charm
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageAbsorbed, Healed, ImmuneToEffect
from tenfoot_engine.rules.target_filters import matches_filter

_ENGAGE: Final = EngageBattle()
_EVADE: Final = Evade()
_WAIT: Final = Wait()
_MAX_WAITS: Final = 3  # rounds to wait for uncertain monsters to react


class RoutineRound:
    """Declarations that need no thought, and what they were based on. Most rounds repeat the last."""

    def __init__(
        self, command: Command, lines: list[PreparedLine[BattleAction]], foes: Opponents, members: list[Character]
    ) -> None:
        self.command = command
        self._lines = lines
        self._foes = foes
        self._helpless = foes.helpless()
        self._stats = [member.stats if member.can_act else None for member in members]

    def repeats(self, lines: list[PreparedLine[BattleAction]], foes: Opponents, members: list[Character]) -> bool:
        if foes.id != self._foes.id or foes.distance != self._foes.distance or lines != self._lines:
            return False
        if len(members) != len(self._stats):  # a retainer has fled
            return False
        for place, stats in enumerate(self._stats):
            if (members[place].stats if members[place].can_act else None) is not stats:
                return False
        return foes.helpless() == self._helpless


class CombatPolicy(Observer):
    def __init__(self, player: Player, tactic: PreparedTactic, metrics: Metrics) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._metrics = metrics
        self._failed_turners: set[str] = set()
        self._parleyed = False
        self._waits = 0
        self._lines: list[PreparedLine[BattleAction]] | None = None  # those that the party has the means for
        self._last_round: RoutineRound | None = None
        self._at_hand: list[str | None] = []  # on a grid, the group that each able member has in reach
        self._charmed = False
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
            self._charmed = False
            self._failed_turners.clear()
            self._lines = self._last_round = None
        elif isinstance(event, EncounterStarted):
            self.could_not_hurt = False
        elif isinstance(event, Caught):
            self._metrics.caught = True
        elif isinstance(event, TurningFailed):
            self._failed_turners.add(event.character.id)

    def act_in_encounter(self) -> None:
        """Act on the first meeting line that applies. If none does, attack. No tactic turns on friends."""
        if self._view.pursued():
            self._distract_pursuers()
            return
        metrics = self._metrics
        metrics.set_foes(self._view.nearest_opponents())
        spares_friends = (
            metrics.read("peaceful") and metrics.read("friends") and not (metrics.stuck or metrics.read("wanted"))
        )
        if spares_friends and self._player.try_send(_EVADE):
            return
        for line in self._tactic.meeting:
            if (
                self._metrics.guards_pass(line.party_guards)
                and (command := self._encounter_command(line.action)) is not None
                and (self._player.try_send(command) or self._view.mode() != "encounter")
            ):
                return
        self._player.send(_ENGAGE)

    def act_in_battle(self) -> None:
        """Declare one round. Each member follows the first battle line they can, or else holds."""
        view, metrics = self._view, self._metrics
        foes = view.nearest_opponents()
        if foes is None:
            self._player.send(ResolveBattleRound(tuple([hold_declaration(each.id) for each in view.party.able()])))
            return
        if self._lines is None:
            self._lines = [
                line for line in self._tactic.battle if party_can_ever(line.action, view.book, view.party.members)
            ]
        lines = self._lines
        if self._tactic.has_battle_guards or metrics.knowledge.known:
            metrics.set_foes(foes)
            if metrics.knowledge.known:
                foes = self._choose_opponents(foes)
            lines = [line for line in lines if not line.party_guards or metrics.guards_pass(line.party_guards)]
        if view.book.on_grid:
            at_hand = [view.group_in_reach(member) for member in view.party.able()]
            if at_hand != self._at_hand or not any(at_hand):
                self._at_hand, self._last_round = at_hand, None
        last = None if metrics.knowledge.known else self._last_round
        if last is None or not last.repeats(lines, foes, view.party.members) or not self._player.try_send(last.command):
            self._declare(lines, foes)

    def _declare(self, lines: list[PreparedLine[BattleAction]], foes: Opponents) -> None:
        view, able = self._view, self._view.party.able()
        chosen: list[BattleDeclaration | None] = [None] * len(able)
        battle, routine = BattleRound(view, self._metrics.knowledge, foes, self._failed_turners), True
        for line in lines:
            self._assign_action(line, battle, able, chosen)
            routine = routine and line.routine
        command = ResolveBattleRound(tuple([chosen[n] or hold_declaration(able[n].id) for n in range(len(able))]))
        self._last_round = None
        if not routine:
            self._lines = None  # the last spell or item may be spent
        else:
            self._last_round = RoutineRound(command, lines, foes, view.party.members)
        self._player.send(command)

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
                if battle.on_grid:
                    battle.at_hand = self._at_hand[place]
                    battle.in_front |= battle.at_hand is not None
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
        if action == "charm":
            tried, self._charmed = self._charmed, True
            return None if tried else self._charming_magic()
        if action == "wait":
            self._waits += 1
            return _WAIT if self._waits <= _MAX_WAITS else None
        if action == "leave":
            return _EVADE if self._may_run() else None
        return _ENGAGE

    def _charming_magic(self) -> Command | None:
        """A spell or item that could calm these monsters, or win over one that is alone."""
        view, foes = self._view, self._view.nearest_opponents()
        target = None if foes is None else foes.target()
        if foes is None or target is None:
            return None
        wanted = (Calm, Charm) if len(view.foes_standing()) == 1 else (Calm,)
        for option in party_magic(view.book, view.party.able()):
            verbs = [verb for verb, _ in possible_effects(option.use.effects, target, option.owner)]
            fits = matches_filter(target, option.use.victims, option.owner) and not option.use.concentration
            if fits and any(isinstance(verb, wanted) for verb in verbs):
                return option.command((foes.id,))
        return None

    def _may_run(self) -> bool:
        metrics = self._metrics
        if self.cornered and metrics.read("at_home"):  # these block the route home, so fight them if possible
            return bool(metrics.read("peaceful") or metrics.read("cannot_hurt"))
        return True

    def _distract_pursuers(self) -> None:
        """While pursued, one member drops their coins and some food to distract the pursuers.

        Not in open country, where it will need the food.
        """
        for member in [] if self._view.in_open_country() else self._view.party.able()[::-1]:
            food = tuple([item.id for item in self._view.book.items_with_role(member.pack, "food")[:1]])
            if (food or member.pack.coins) and self._player.try_send(
                DropItems(member.id, food, dict(member.pack.coins))
            ):
                return
        self._player.send(_WAIT)
