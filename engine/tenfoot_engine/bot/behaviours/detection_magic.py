"""Detection magic: for traps before treasure is opened, and for what lies behind the walls of a room with one door."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.behaviours.loot import TREASURE
from tenfoot_engine.bot.behaviours.searching import search_for_doors
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import TASK, Goal
from tenfoot_engine.bot.magic_value import detected_by
from tenfoot_engine.bot.usable_magic import HIDDEN_THINGS, TRAPS, UsableMagic, party_magic
from tenfoot_engine.game.commands import PILE
from tenfoot_engine.game.events.magic import Sensed
from tenfoot_engine.game.view.party_view import NO_DOOR
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS
from tenfoot_engine.rules.events import Event

_SQUARES_TO_SEARCH: Final = 3  # of the wall that faces what was sensed
_MAX_QUESTIONS: Final = 10  # in a run


class DetectionMagic(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._searches: dict[int, int] = {}  # the tries left on each square
        self._cast_in: int | None = None  # the area where a search for hidden things has just been made
        self._questions = 0
        self.player.subscribe(self, (Sensed,))

    def on_square_seen(self, square: int) -> None:
        if self.view.may_have_treasure(square) and any(each != PILE for each in self.view.treasure(square)):
            self.propose(square, TREASURE + 1, "traps")

    def on_area_seen(self, area: int) -> None:
        squares, here = self.map.areas.squares[area], self.view.square()
        if here is not None and here in squares and self.view.room(here) is not None:
            exits = [each.way for each in self.map.paths(here).exits if self.view.knows_door(each.way)]
            if len({way.to if way.door == NO_DOOR else -way.door for way in exits}) <= 1:
                self.propose(here, TASK + 1, "walls")

    def on_event(self, event: Event) -> None:
        if isinstance(event, Sensed) and event.sought not in ("traps", "secret_doors") and self._cast_in is not None:
            self._search_towards(self._cast_in, event.bearing, event.feet // self.view.book.square_feet)

    def still_wants(self, goal: Goal) -> bool:
        if goal.subject == "search":
            return self._searches[goal.square] > 0
        return "divine" in self.context.active_actions and bool(self._options(goal))

    def on_arrival(self, goal: Goal) -> None:
        if goal.subject == "search":
            ways = len(self.view.ways(goal.square))
            self._searches[goal.square] -= 1
            search_for_doors(self.context)
            if len(self.view.ways(goal.square)) > ways:
                self._searches = dict.fromkeys(self._searches, 0)
            self.propose(goal.square, goal.score, goal.subject)
            return
        self._cast_in = goal.area
        for option in self._options(goal):
            if self.player.try_send(option.command_for_self()):
                break
        self._cast_in = None

    def try_harder(self, effort: Effort) -> bool:
        """When it is stuck, it asks for a fact."""
        if effort != "search" or "divine" not in self.context.active_actions or self.view.mode() != "exploring":
            return False
        book = self.view.book
        for option in party_magic(book, self.view.party.able()):
            if "lore" in detected_by(book, option) and self._questions < _MAX_QUESTIONS:
                self._questions += 1
                if self.player.try_send(option.command_for_self()):
                    return True
        return False

    def _options(self, goal: Goal) -> list[UsableMagic]:
        book, able, sought = (
            self.view.book,
            self.view.party.able(),
            TRAPS if goal.subject == "traps" else HIDDEN_THINGS,
        )
        if any(verb.detect in sought for member in able for verb in member.stats.senses):
            return []
        options = party_magic(book, able)
        return [each for each in options if any(kind in sought for kind in detected_by(book, each))]

    def _search_towards(self, area: int, bearing: str, distance: int) -> None:
        """Everyone searches the nearest part of the wall that faces it, unless it lies where the party has been."""
        view, x, y = self.view, *self.view.position(self.view.here())
        walls = [direction for direction in DIRECTION_OFFSETS if direction in bearing]
        for direction in walls:
            x, y = x + DIRECTION_OFFSETS[direction][0] * distance, y + DIRECTION_OFFSETS[direction][1] * distance
        if view.has_seen_position(x, y):
            return
        facing = [each for each in self.map.areas.squares[area] if any(not view.way(each, wall) for wall in walls)]
        facing.sort(key=lambda each: abs(view.position(each)[0] - x) + abs(view.position(each)[1] - y))
        for square in facing[:_SQUARES_TO_SEARCH]:
            if square not in self._searches:
                self._searches[square] = len(view.party.able())
                self.propose(square, TASK + 1, "search")
