"""Follows the tactic's `exploring` list whenever something has happened."""

from tenfoot_engine.bot.behaviours.base import Behaviour
from tenfoot_engine.bot.context import Context
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.events.exploring import TrapFound, TrapSprung
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageDealt


class TacticLines(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._stale = True
        self.player.subscribe(self, (DamageDealt, EncounterEnded, TrapSprung, TrapFound, ItemsAcquired))

    def on_event(self, event: Event) -> None:
        self._stale = True
        if isinstance(event, (TrapSprung, TrapFound)):
            self.context.metrics.traps += 1

    def start_trip(self, dungeon_id: str) -> None:
        self._stale = True

    def update(self) -> bool:
        if not self._stale:
            return False
        context, active_actions = self.context, list[ExploringAction]()
        for line in context.tactic.exploring:
            if not line.party_guards or context.metrics.guards_pass(line.party_guards):
                if self._carry_out(line.action):
                    return True
                active_actions.append(line.action)
        context.active_actions.clear()
        context.active_actions.update(active_actions)
        context.going_home = context.going_home or "go_home" in context.active_actions
        self._stale = False
        return False

    def _carry_out(self, action: ExploringAction) -> bool:
        healing = self.context.healing
        if action == "cure":
            return healing.cure()
        if action == "heal":
            return healing.heal()
        if action == "drink":
            return healing.drink()
        if action == "regroup":
            return healing.regroup()
        if action == "equip":
            return self.context.equipment.equip()
        return False  # the rest are habits
