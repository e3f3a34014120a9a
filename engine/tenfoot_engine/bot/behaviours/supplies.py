"""Manages the party's light, food and rest."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.behaviours.town import LONGEST_STAY, days_of_food
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import LightSource, Rest
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.referee import NEVER

_BREATHER: Final = Rest("turn")
_DAY_OF_REST: Final = Rest("day")
_lighting: Final = lru_cache(LightSource)  # a frozen command is slow to make
_LIGHTS_FOR_THE_WAY_HOME: Final = 2
_PATIENCE: Final = 48  # turns to wait for a member to recover before resting by the day


class Quartermaster:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._view = player.view
        self._party = player.view.party
        self._book = player.view.book
        self._stamina = player.view.book.rules.exploring.rest_every - 1  # turns
        self._turns_held_up = 0
        self._in_the_dark_by_choice = False
        self._turn_back_at = NEVER  # the round by which it must start for town before food runs out

    def tend(self) -> bool:
        """Rest or light a light source if needed. Returns True if it did."""
        self._turns_held_up = 0
        if self._party.turns_unrested >= self._stamina:
            return self._player.tries(_BREATHER)
        return not self._view.lit() and self._kindle()

    def wait(self) -> None:
        """Wait for a member who cannot move to recover."""
        self._turns_held_up += 1
        self._player.send(_BREATHER if self._turns_held_up <= _PATIENCE else _DAY_OF_REST)

    def held_for_good(self) -> bool:
        return self._turns_held_up > _PATIENCE + LONGEST_STAY

    def count_supplies(self, days_each_way: int) -> None:
        """Call when leaving town. Supplies that are already low are ignored, since returning would not help."""
        self._in_the_dark_by_choice = self._lights() <= _LIGHTS_FOR_THE_WAY_HOME
        food = min([days_of_food(self._book, member) for member in self._party.living()], default=0)
        matters = self._book.options.deprivation_penalties and food > 2 * days_each_way
        days = food - days_each_way
        self._turn_back_at = self._view.clock() + days * self._book.rounds_in_day if matters else NEVER

    def short_of_supplies(self) -> bool:
        if self._view.clock() >= self._turn_back_at:
            return True
        return not self._in_the_dark_by_choice and self._lights() <= _LIGHTS_FOR_THE_WAY_HOME

    def _kindle(self) -> bool:
        for member in self._party.able()[::-1]:
            for item_id in self._light_sources(member):
                if self._player.tries(_lighting(member.id, item_id)):
                    return True
        return False

    def _light_sources(self, member: Character) -> list[str]:
        held, fuels = member.pack.items, self._book.lights
        return [item_id for item_id in held if item_id in fuels and fuels[item_id] in held]

    def _lights(self) -> int:
        """Count light sources, stopping early once there are enough."""
        count = 0
        for member in self._party.members:
            if member.alive and member.carries(self._book, "igniter"):
                for item_id in self._light_sources(member):
                    count += member.pack.items[self._book.lights[item_id]]
                if count > _LIGHTS_FOR_THE_WAY_HOME:
                    break
        return count
