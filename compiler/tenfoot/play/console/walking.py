"""Multi-step movement. Anything that happens on the way stops the party."""

from collections.abc import Callable

from tenfoot.play.console import panels, routes
from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.matching import name_match_cost
from tenfoot.play.console.parse import InputError, split_words
from tenfoot.play.session.playthrough import Result
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.events.exploring import PartyMoved, RoomEntered
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.view.possible_actions import refusal_reasons
from tenfoot_engine.game.view.records import PlaceView, SquareView
from tenfoot_engine.game.view.views import player_view
from tenfoot_engine.model.geometry import DIRECTION_OFFSETS, Direction

_MAX_STEPS = 1000
_ALL_SEEN = "The party has seen all that it can reach. `explore` again tries the shut doors anew."
_UNEVENTFUL = (
    PartyMoved.code,
    RoomEntered.code,
    "exploration.door",
    "exploration.gate",
    "items.consumed",
)


class Walker:
    def __init__(self, session: ConsoleSession) -> None:
        self._session, self._state = session, session.state
        self._blocked_doors: set[tuple[Square, Direction]] = set()  # doors that failed to open

    def go(self, text: str) -> None:
        typed = [word for word in split_words(text) if word not in ("to", "the")]
        counts = [int(word[:9]) for word in typed if word.isdecimal()]
        named = [word for word in typed if not word.isdecimal()]
        sides = [side for side in DIRECTION_OFFSETS if named in ([side], [side[0]])]
        if named == ["back"]:
            sides = [
                side
                for side in DIRECTION_OFFSETS
                if routes.adjacent_square(DIRECTION_OFFSETS[side], self._state.facing) == (0, 0)
            ]
        if sides and len(counts) <= 1:
            count = min(counts[0], _MAX_STEPS) if counts else 1
            self._walk([sides[0]] * count, opening=False)
        elif (place := self._place_view()) is not None:
            self._go_to(place, typed)

    def _go_to(self, place: PlaceView, typed: list[str]) -> None:
        marks = routes.landmarks(place)
        fits = {name: cost for name in marks if typed and (cost := name_match_cost(typed, name)) is not None}
        if not fits:
            raise InputError(f"Go north, east, south or west, or to: {', '.join(marks) or 'nothing seen yet'}.")
        goals = {square for name, cost in fits.items() if cost == min(fits.values()) for square in marks[name]}
        steps = self._route(place, lambda each: (each.x, each.y) in goals)
        if steps is None:
            self._session.refuse("The party knows of no way there.")
        else:
            self._walk(steps, opening=True)

    def approach(self, verb: str, text: str) -> bool:
        """Walk to the verb's target in this room, or to the entrance for `home`. Return False if interrupted."""
        place = self._place_view()
        assert place is not None
        room, typed = panels.party_square(place).room, split_words(text)

        def wanted(square: SquareView) -> bool:
            if verb == "home":
                return square.entrance
            if room is None or square.room != room:
                return False
            named = any(name_match_cost(typed, feature.name) is not None for feature in square.features)
            loot = bool(square.treasure) and (named or name_match_cost(typed, "treasure pile") is not None)
            return {"stairs": bool(square.link), "use": named, "take": loot, "inspect": loot or named}.get(verb, False)

        # Any of them may be trapped, so the player must choose.
        goals = [each for each in place.squares if wanted(each)] if verb in ("use", "take", "inspect") else []
        if verb == "use" and text and not goals and self._too_far_to_see(typed):
            raise InputError("That is somewhere in this room, beyond the light: `explore` finds it.")
        names = {each.features[0].name if each.features else "" for each in goals}
        if len(names) > 1 and not text:
            options = [f"{verb} {name}" if name else "go treasure" for name in sorted(names)]
            raise InputError("\n  ".join(["Which do you mean:", *options]))
        return self._walk(self._route(place, wanted) or [], opening=True)

    def _too_far_to_see(self, typed: list[str]) -> bool:
        room = self._state.here().room
        features = [each for square in (room.squares if room else ()) for each in square.features if not each.trick]
        return any(name_match_cost(typed, each.name) is not None for each in features)

    def explore(self, _: str) -> None:
        """Walk towards unseen squares. Stop in a new room, and before a new door so that the party can listen at it."""
        for leg in range(_MAX_STEPS):
            if (place := self._place_view()) is None:
                return
            if (steps := routes.route_to_unexplored(place, self._blocked_sides())) is None:
                if leg == 0:
                    self._blocked_doors.clear()
                    self._session.hint(_ALL_SEEN)
                return
            *there, onward = steps
            if not self._walk(there, opening=True) or (self._at_a_door(onward) and (leg or there)):
                return
            if not self._walk([onward], opening=True) or self._in_a_new_room(place):
                return

    def _in_a_new_room(self, before: PlaceView) -> bool:
        chamber = self._state.here().room
        return chamber is not None and chamber.id not in [room.id for room in before.rooms]

    def _place_view(self) -> PlaceView | None:
        """The party's view of the level. If it cannot walk now, print the reason and return None."""
        if self._state.mode != "exploring":
            self._session.send(c.MoveParty("north"))  # so that the engine gives its own refusal message
            return None
        return player_view(self._state).place

    def _blocked_sides(self) -> set[routes.Side]:
        return {
            ((square.x, square.y), side)
            for square, side in self._blocked_doors
            if square.level is self._state.here().level
        }

    def _route(self, place: PlaceView, arrived: Callable[[SquareView], bool]) -> list[Direction] | None:
        """Avoid doors that failed to open, if there is another route."""
        steps = routes.find_route(place, arrived, self._blocked_sides())
        return routes.find_route(place, arrived) if steps is None else steps

    def _at_a_door(self, direction: Direction) -> bool:
        return [reason.facts.get("obstacle") for reason in refusal_reasons(self._state, c.MoveParty(direction))] == [
            "door"
        ]

    def _walk(self, steps: list[Direction], opening: bool) -> bool:
        """Return whether the party arrived and is free to act."""
        state = self._state
        for taken, direction in enumerate(steps, 1):
            start = state.square
            if start is not None and opening and self._at_a_door(direction) and not self._open(start, direction):
                return False
            moved = self._session.send(c.MoveParty(direction))
            way = start.way(direction) if start else None
            stepped = state.mode == "exploring" and way is not None and state.here().index == way.to
            if not ((stepped and taken == len(steps)) or self._check_uneventful(moved)):
                return False
        return True

    def _open(self, square: Square, direction: Direction) -> bool:
        opened = self._session.send(c.OpenDoor(direction))
        if opened.accepted:
            self._blocked_doors.discard((square, direction))
        else:
            self._blocked_doors.add((square, direction))
        return self._check_uneventful(opened)

    def _check_uneventful(self, result: Result) -> bool:
        eventful = any(not (each.secret or each.code.startswith(_UNEVENTFUL)) for each in result.events)
        self._session.interrupted |= eventful
        if eventful and self._state.mode == "exploring":
            self._session.hint("The party stops.")
        return result.accepted and not eventful
