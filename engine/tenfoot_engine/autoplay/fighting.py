"""What an automatic party does when it meets monsters."""

from typing import Final

from tenfoot_engine.autoplay.deeds import DEEDS, ONE_A_ROUND, Fray, holding
from tenfoot_engine.autoplay.gauges import Gauges
from tenfoot_engine.autoplay.playbook import Play, Playbook
from tenfoot_engine.autoplay.player import Observer, Player
from tenfoot_engine.content.tactics import BattleAction, MeetingAction
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.commands import (
    BattleDeclaration,
    Command,
    DropItems,
    EngageBattle,
    Evade,
    Parley,
    ResolveBattleRound,
    Wait,
)
from tenfoot_engine.crawl.window import Opponents
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event

_ENGAGE: Final = EngageBattle()
_EVADE: Final = Evade()
_WAIT: Final = Wait()
_MOST_WAITS: Final = 3  # rounds, for monsters to make up their minds


class Captain(Observer):
    def __init__(self, player: Player, tactic: Playbook, gauges: Gauges) -> None:
        self._player = player
        self._view = player.view
        self._tactic = tactic
        self._gauges = gauges
        self._unbowed: set[str] = set()
        self._spoke = False
        self._waits = 0
        self._last: ResolveBattleRound | None = None
        self._chosen: list[BattleDeclaration | None] = []
        self._able: list[Character] = []
        self.escaped = False  # from the last encounter
        self.cornered = False  # the only way home is through them
        self.hopeless = False  # it last ran from something that it could not hurt
        player.minds += [gauges.repute, self]

    def notice(self, event: Event) -> None:
        message = event.message
        if message is messages.ENCOUNTER_ENDED:
            self.escaped = event.values[0] == "escaped"
            self._spoke, self._waits, self._gauges.caught = False, 0, False
            self._gauges.face(None)
            self._unbowed.clear()
        elif message is messages.ENCOUNTER_STARTED:
            self.hopeless = False
        elif message is messages.CAUGHT:
            self._gauges.caught = True
        elif message is messages.TURNING_FAILED and isinstance(cleric := event.values[0], Creature):
            self._unbowed.add(cleric.id)

    def meet(self) -> None:
        """With no line that applies, it attacks."""
        if self._view.pursued():
            self._run()
            return
        self._gauges.face(self._view.nearest_opponents())
        for line in self._tactic.meeting:
            if self._gauges.hold(line.of_party) and (command := self._answer(line.action)) is not None:
                self._player.send(command)
                return
        self._player.send(_ENGAGE)

    def fight(self) -> None:
        """Each member takes the first line that they can act on, and with none, holds."""
        view, gauges = self._view, self._gauges
        able = view.party.able()
        chosen: list[BattleDeclaration | None] = [None] * len(able)
        foes = view.nearest_opponents()
        gauges.face(foes)
        if foes is not None:
            if gauges.repute.known:
                foes = self._worth_fighting(foes)
            fray = Fray(view, gauges.repute, foes, self._unbowed)
            for line in self._tactic.battle:
                if not line.of_party or gauges.hold(line.of_party):
                    self._offer(line, fray, able, chosen)
        if self._last is None or chosen != self._chosen or able != self._able:  # most rounds repeat the last
            declared = [chosen[place] or holding(able[place].id) for place in range(len(able))]
            self._last, self._chosen, self._able = ResolveBattleRound(tuple(declared)), chosen, able
        self._player.send(self._last)

    def _worth_fighting(self, nearest: Opponents) -> Opponents:
        """A party that cannot hurt the nearest, and need not or cannot run from them, turns on the rest."""
        gauges, mark = self._gauges, nearest.target()
        if gauges.read("cannot_hurt") and mark is not None and not (mark.able and self._view.can_outrun()):
            for others in self._view.opponents():
                gauges.face(others)
                if others.standing() and not gauges.read("cannot_hurt"):
                    return others
            gauges.face(nearest)
        return nearest

    def _offer(
        self, line: Play[BattleAction], fray: Fray, able: list[Character], chosen: list[BattleDeclaration | None]
    ) -> None:
        action = line.action
        deed = DEEDS[action]
        if action == "retreat":  # which is for all or none
            if not any(chosen) and self._may_run():
                chosen[:] = [deed(fray, member) for member in able]
                self.hopeless = bool(self._gauges.read("cannot_hurt"))
            return
        for place in range(fray.places_for(action, len(able))):
            if chosen[place] is None:
                fray.in_front = place < fray.abreast
                if not line.of_member or self._suits(line, able[place], fray.in_front):
                    chosen[place] = deed(fray, able[place])
                    if chosen[place] is not None and action in ONE_A_ROUND:
                        return

    def _suits(self, line: Play[BattleAction], member: Character, in_front: bool) -> bool:
        gauges = self._gauges
        gauges.member, gauges.in_front = member, in_front
        suits = gauges.hold(line.of_member)
        gauges.member = None
        return suits

    def _answer(self, action: MeetingAction) -> Command | None:
        if action == "parley":
            able = [] if self._spoke else self._view.party.able()
            self._spoke = True
            return Parley(max(able, key=lambda member: member.figures.bonus("reactions")).id) if able else None
        if action == "wait":
            self._waits += 1
            return _WAIT if self._waits <= _MOST_WAITS else None
        if action == "leave":
            return _EVADE if self._may_run() else None
        return _ENGAGE

    def _may_run(self) -> bool:
        gauges = self._gauges
        return (
            not self.cornered
            or not gauges.read("at_home")
            or bool(gauges.read("peaceful") or gauges.read("cannot_hurt"))
        )

    def _run(self) -> None:
        """Someone throws down their purse and some food, in the hope that the pursuers will stop for it."""
        for member in self._view.party.able()[::-1]:
            food = tuple([item.id for item in self._view.book.with_role(member.pack, "food")[:1]])
            if (food or member.pack.coins) and self._player.tries(DropItems(member.id, food, dict(member.pack.coins))):
                return
        self._player.send(_WAIT)
