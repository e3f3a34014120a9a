"""A tactic copied into plain classes. Compiled code reads their fields several times faster than a record's."""

from typing import Generic

from tenfoot_engine.model.tactics import PER_MEMBER_METRICS, Action, Guard, Tactic, TacticRule


class PreparedGuard:
    def __init__(self, guard: Guard) -> None:
        self.gauge = guard.gauge
        self.least = float(guard.least)
        self.most = float(guard.most)
        self.per_member = guard.gauge in PER_MEMBER_METRICS


class PreparedLine(Generic[Action]):
    def __init__(self, line: TacticRule[Action]) -> None:
        self.action = line.action
        guards = [PreparedGuard(guard) for guard in line.guards]
        self.party_guards = [each for each in guards if not each.per_member]
        self.member_guards = [each for each in guards if each.per_member]
        # While nothing else changes, it gives the same declarations round after round.
        self.routine = line.action in ("strike", "shoot", "close") and all(each.gauge != "own_hp" for each in guards)


class PreparedTactic:
    def __init__(self, tactic: Tactic) -> None:
        self.town = [PreparedLine(line) for line in tactic.town]
        self.exploring = [PreparedLine(line) for line in tactic.exploring]
        self.meeting = [PreparedLine(line) for line in tactic.meeting]
        self.battle = [PreparedLine(line) for line in tactic.battle]
        self.has_battle_guards = any(line.guards or line.action == "retreat" for line in tactic.battle)
        self.exploring_actions = {line.action for line in tactic.exploring}
