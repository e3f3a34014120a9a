"""A tactic copied into plain classes. Compiled code reads their fields several times faster than a record's."""

from typing import Generic

from tenfoot_engine.model.tactics import PERSONAL, Action, Guard, Line, Tactic


class ReadyGuard:
    def __init__(self, guard: Guard) -> None:
        self.gauge = guard.gauge
        self.least = float(guard.least)
        self.most = float(guard.most)
        self.personal = guard.gauge in PERSONAL


class ReadyLine(Generic[Action]):
    def __init__(self, line: Line[Action]) -> None:
        self.action = line.action
        guards = [ReadyGuard(guard) for guard in line.guards]
        self.of_party = [each for each in guards if not each.personal]
        self.of_member = [each for each in guards if each.personal]


class Playbook:
    def __init__(self, tactic: Tactic) -> None:
        self.town = [ReadyLine(line) for line in tactic.town]
        self.exploring = [ReadyLine(line) for line in tactic.exploring]
        self.meeting = [ReadyLine(line) for line in tactic.meeting]
        self.battle = [ReadyLine(line) for line in tactic.battle]
        self.heals = any(line.action == "heal" for line in tactic.exploring)
