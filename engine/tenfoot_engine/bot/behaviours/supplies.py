"""Manages the party's light, food and rest."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.behaviours.town import MAX_REST_DAYS, days_of_food
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import LightSource, Rest
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.referee import NEVER

_TURN_OF_REST: Final = Rest("turn")
_DAY_OF_REST: Final = Rest("day")
_light_command: Final = lru_cache(LightSource)  # a frozen command is slow to make
_LIGHTS_FOR_THE_WAY_HOME: Final = 2
_MAX_WAIT_TURNS: Final = 48  # turns to wait for a member to recover before resting by the day


class SupplyPolicy:
    def __init__(self, player: Player) -> None:
        self._player = player
        self._view = player.view
        self._party = player.view.party
        self._book = player.view.book
        self._turns_between_rests = player.view.book.rules.exploring.rest_every - 1  # turns
        self._turns_waited = 0
        self._started_low_on_lights = False
        self._turn_back_at = NEVER  # the round by which it must start for town before food runs out

    def rest_or_light(self) -> bool:
        """Rest or light a light source if needed. Returns True if it did."""
        self._turns_waited = 0
        if self._party.turns_unrested >= self._turns_between_rests:
            return self._player.try_send(_TURN_OF_REST)
        return not self._view.lit() and self._make_light()

    def wait(self) -> None:
        """Wait for a member who cannot move to recover."""
        self._turns_waited += 1
        self._player.send(_TURN_OF_REST if self._turns_waited <= _MAX_WAIT_TURNS else _DAY_OF_REST)

    def waited_too_long(self) -> bool:
        return self._turns_waited > _MAX_WAIT_TURNS + MAX_REST_DAYS

    def count_supplies(self, days_each_way: int) -> None:
        """Call when leaving town. Supplies that are already low are ignored, since returning would not help."""
        self._started_low_on_lights = self._count_lights() <= _LIGHTS_FOR_THE_WAY_HOME
        food = min([days_of_food(self._book, member) for member in self._party.living()], default=0)
        matters = self._book.options.deprivation_penalties and food > 2 * days_each_way
        days = food - days_each_way
        self._turn_back_at = self._view.clock() + days * self._book.rounds_in_day if matters else NEVER

    def short_of_supplies(self) -> bool:
        if self._view.clock() >= self._turn_back_at:
            return True
        return not self._started_low_on_lights and self._count_lights() <= _LIGHTS_FOR_THE_WAY_HOME

    def _make_light(self) -> bool:
        for member in self._party.able()[::-1]:
            for item_id in self._light_sources(member):
                if self._player.try_send(_light_command(member.id, item_id)):
                    return True
        return False

    def _light_sources(self, member: Character) -> list[str]:
        held, fuels = member.pack.items, self._book.light_fuels
        return [item_id for item_id in held if item_id in fuels and fuels[item_id] in held]

    def _count_lights(self) -> int:
        """Count light sources, stopping early once there are enough."""
        count = 0
        for member in self._party.members:
            if member.alive and member.has_item_with_role(self._book, "igniter"):
                for item_id in self._light_sources(member):
                    count += member.pack.items[self._book.light_fuels[item_id]]
                if count > _LIGHTS_FOR_THE_WAY_HOME:
                    break
        return count
