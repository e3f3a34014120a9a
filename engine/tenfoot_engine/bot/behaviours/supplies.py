"""Light, food and rest: buying them, using them, and turning back before they run out."""

from functools import lru_cache
from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.magic_value import inflicted_conditions
from tenfoot_engine.bot.usable_magic import party_magic
from tenfoot_engine.game.commands import LightSource, PurchaseEquipment, Rest
from tenfoot_engine.model.items import ItemRole
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.referee import NEVER

_TURN_OF_REST: Final = Rest("turn")
_light_command: Final = lru_cache(LightSource)  # a frozen command is slow to make
_LIGHTS_FOR_THE_WAY_HOME: Final = 2
_LIGHTS_EACH: Final = 6
_SPARE_DAYS: Final = 3  # of food, for the time in the dungeon
_MAX_LOTS: Final = 200  # of one thing, for one member


class Supplies(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._party = self.view.party
        self._book = self.view.book
        self._turns_between_rests = self._book.rest_every - 1
        self._lights_each = _LIGHTS_EACH  # these two double after a trip that they cut short
        self._spare_days = _SPARE_DAYS
        self._started_low_on_lights = False
        self._rest_blocked_in = ""  # the place where it was last stopped from resting
        self._relight_at = NEVER
        self._turn_back_at = NEVER  # the round by which it must start for town before food runs out

    def update(self) -> bool:
        if self._party.turns_unrested >= self._turns_between_rests and self._rest():
            return True
        if self._turn_back_at != NEVER and self.view.clock() >= self._turn_back_at:
            self.context.going_home, self._turn_back_at = True, NEVER
            self._spare_days *= 2
        if self.view.clock() >= self._relight_at:  # from the old flame, which needs no tinder
            self._relight_at = NEVER
            if self._party.has_flame() and not self.view.level_is_lit() and self._light_flame():
                return True
        return not self.view.lit() and (self._light_flame() or self._light_by_magic())

    def start_trip(self, dungeon_id: str) -> None:
        """Supplies that are already low are ignored on the trip, since returning would not help."""
        days = divide_up(self.context.rounds_each_way(dungeon_id), self._book.rounds_in_day)
        able, traveller = self._party.able(), self.context.traveller
        for member in able:
            self._buy_lights(member)
        for member in able:
            if not member.has_item_with_role(self._book, "water"):
                self._buy_cheapest(member, "water")
        self._buy_food(able, 2 * days + self._spare_days + (0 if traveller is None else days + traveller.spare_days))
        spikes = "spike_doors" in self.context.tactic.exploring_actions
        if spikes and able and not any(member.has_item_with_role(self._book, "wedge") for member in able):
            self._buy_cheapest(able[0], "wedge")
        self._started_low_on_lights = self._count_lights() <= _LIGHTS_FOR_THE_WAY_HOME
        self._turn_back_at = self._relight_at = NEVER
        if self._book.options.deprivation_penalties and traveller is None:
            food = min([self._days_of_food(member) for member in self._party.living()], default=0)
            if food > 2 * days:
                self._turn_back_at = self.view.clock() + (food - days) * self._book.rounds_in_day

    def _rest(self) -> bool:
        scene = self.view.scene(self.view.here())
        if scene == self._rest_blocked_in or self.context.terrain.is_harmful(self.view.here()):
            return False
        result = self.player.send(_TURN_OF_REST)
        if not result.took_effect():
            self._rest_blocked_in = scene
        return result.accepted

    def _buy_lights(self, member: Character) -> None:
        """Everyone carries their own lights and an igniter, since anyone may be the last survivor."""
        if not member.has_item_with_role(self._book, "igniter"):
            self._buy_cheapest(member, "igniter")
        for item in self._book.torches[:1]:
            lots = min(_MAX_LOTS, divide_up(self._lights_each - member.pack.items.get(item.id, 0), item.lot))
            while lots > 0 and not self.player.try_send(PurchaseEquipment(member.id, (item.id,) * lots)):
                lots //= 2

    def _buy_food(self, members: list[Character], days: int) -> None:
        """Members buy one lot at a time, so that scarce money is shared."""
        for _ in range(_MAX_LOTS):
            members = [each for each in members if self._days_of_food(each) < days and self._buy_cheapest(each, "food")]
            if not members:
                return

    def _buy_cheapest(self, member: Character, role: ItemRole) -> bool:
        item = self._book.cheapest.get(role)
        return item is not None and self.player.try_send(PurchaseEquipment(member.id, (item.id,)))

    def _days_of_food(self, member: Character) -> int:
        roles, days = self._book.roles, 0
        for item_id, count in member.pack.items.items():
            if item_id in roles and "food" in roles[item_id]:
                days += count
        return days

    def _light_flame(self) -> bool:
        for member in self._party.able()[::-1]:
            for item_id in self._light_sources(member):
                if self.player.try_send(_light_command(member.id, item_id)):
                    if member.stats.flame:
                        until = max([each.until for each in member.effects if each.condition.mechanics.flame])
                        self._relight_at = until - self._book.rounds_in_turn - 1
                        self._check_lights()
                    return True
        return False

    def _check_lights(self) -> None:
        if not self._started_low_on_lights and self._count_lights() <= _LIGHTS_FOR_THE_WAY_HOME:
            self.context.going_home = self._started_low_on_lights = True
            self._lights_each *= 2

    def _light_by_magic(self) -> bool:
        """Not if a light is already burning, as under magical darkness."""
        book, able = self._book, self._party.able()
        if any(member.stats.light for member in able):
            return False
        for option in party_magic(book, able):
            shines = any(book.conditions[each].mechanics.light for each in inflicted_conditions(option))
            if shines and self.player.try_send(option.command_for_self()):
                return option.owner.stats.light > 0
        return False

    def _light_sources(self, member: Character) -> list[str]:
        held, fuels = member.pack.items, self._book.light_fuels
        sources = [item_id for item_id in held if item_id in fuels and fuels[item_id] in held]
        return [each for each in sources if each not in self._book.withheld]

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
