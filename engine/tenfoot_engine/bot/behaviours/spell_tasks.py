"""Casts a spell that an objective asks for, in the place that it names."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.bot.usable_magic import UsableMagic, party_magic
from tenfoot_engine.game.view.story_view import KnownObjective
from tenfoot_engine.model.story import ANYTHING

_MAX_TRIES: Final = 3


class SpellTasks(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._tries: dict[str, int] = {}

    def in_town(self) -> None:
        for known in self._open():
            self.context.town.prefer_spell(known.objective.when.subjects[0])

    def try_harder(self, effort: Effort) -> bool:
        for known in self._open() if effort == "retry" else []:
            square = self.map.room_squares.get(known.objective.when.within or "", next(iter(self.map.entrances), None))
            if square is not None and (self.view.mode() == "town" or self._options(known)):
                self._tries[known.key] = self._tries.get(known.key, 0) + 1
                self.propose(square, TASK, known.key)
                return True
        return False

    def on_arrival(self, goal: Goal) -> None:
        for known in self.context.story.objectives():
            for option in self._options(known) if known.key == goal.subject else []:
                if self.player.try_send(option.command_for_self()):
                    return

    def _open(self) -> list[KnownObjective]:
        wanted = [each for each in self.context.story.objectives() if each.objective.when.kind == "cast"]
        return [each for each in wanted if self._tries.get(each.key, 0) < _MAX_TRIES * each.objective.count]

    def _options(self, known: KnownObjective) -> list[UsableMagic]:
        spell, magic = known.objective.when.subjects[0], party_magic(self.view.book, self.view.party.able())
        return [each for each in magic if each.spell_id is not None and spell in (ANYTHING, each.spell_id)]
