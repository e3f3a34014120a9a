"""The game as an automatic party sees it: live, and cheap to ask."""

from typing import Final

from tenfoot_engine.content.dungeon import LinkKind
from tenfoot_engine.content.mechanics import Stance
from tenfoot_engine.content.story import TOWN, Cue
from tenfoot_engine.crawl.atlas import NO_DOOR, Spot, Way
from tenfoot_engine.crawl.commands import PILE, Mode
from tenfoot_engine.crawl.gates import holds
from tenfoot_engine.crawl.party import Party
from tenfoot_engine.crawl.sight import lit
from tenfoot_engine.crawl.state import State
from tenfoot_engine.rules.rulebook import Rulebook

__all__ = ["NO_DOOR", "Opponents", "Way", "Window"]

_HOMECOMING: Final = Cue("entered", (TOWN,))


class Opponents:
    def __init__(self, group_id: str, distance: int, in_sight: bool) -> None:
        self.id = group_id
        self.in_sight = in_sight
        self.distance = distance


class Window:
    """A live window on a game. Squares and doors are known by number, and an unseen square shows nothing."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.book: Rulebook = state.book
        self.party: Party = state.party

    def mode(self) -> Mode:
        return self._state.mode

    def has_goal(self) -> bool:
        return self._state.adventure.has_goal

    def called_home(self) -> bool:
        """Whether all that a winning quest asks for the moment is to come back to town as the party now stands."""
        state, story = self._state, self._state.story
        for quest in state.adventure.module.quests:
            if quest.wins and story.state_of(quest) == "active":
                left = [each for each in story.open_objectives(quest) if not each.optional]
                ready = [
                    each.when == _HOMECOMING and (quest.id, each.id) in story.known and holds(state, each.provided)
                    for each in left
                ]
                if any(ready) and (story.stage_of(quest).completion == "any" or all(ready)):
                    return True
        return False

    def objectives(self) -> list[str]:
        """The names of those that the players know of, and have yet to meet."""
        story = self._state.story
        active = [quest for quest in self._state.adventure.module.quests if story.state_of(quest) == "active"]
        return [
            each.name for quest in active for each in story.open_objectives(quest) if (quest.id, each.id) in story.known
        ]

    def journal(self) -> list[str]:
        return [text for _, text in self._state.story.journal]

    def entrances(self) -> dict[str, int]:
        """Each dungeon's square."""
        return {dungeon_id: spot.index for dungeon_id, spot in self._state.atlas.entrances.items()}

    # The map

    def here(self) -> int:
        return self._state.here().index

    def lit(self) -> bool:
        return lit(self._state)

    def seen(self, square: int) -> bool:
        return self._state.dungeons.seen[square]

    def squares_seen(self) -> int:
        return self._state.dungeons.seen.count(True)

    def ways(self, square: int) -> list[Way]:
        spot = self._sighted(square)
        if spot is None:
            return []
        if not spot.by_secret_door:
            return spot.ways
        return [way for way in spot.ways if way.door == NO_DOOR or self._state.dungeons.doors[way.door].known]

    def is_open(self, way: Way) -> bool:
        return way.door == NO_DOOR or self._state.dungeons.doors[way.door].open

    def is_entrance(self, square: int) -> bool:
        spot = self._sighted(square)
        return spot is not None and spot.entrance

    def room(self, square: int) -> str | None:
        spot = self._sighted(square)
        return None if spot is None or spot.chamber is None else spot.chamber.id

    def link(self, square: int) -> LinkKind | None:
        spot = self._sighted(square)
        return None if spot is None or spot.link is None else spot.link.kind

    def features(self, square: int) -> list[str]:
        spot = self._sighted(square)
        return [feature.id for feature in spot.features] if spot is not None and spot.features else []

    def treasure(self, square: int) -> list[str]:
        """What `TakeTreasure` could name there."""
        spot, dungeons = self._sighted(square), self._state.dungeons
        found = [PILE] if spot is not None and square in dungeons.piles else []
        if spot is not None and spot.caches:
            found += [cache.id for cache in spot.caches if cache.lots and cache.key not in dungeons.emptied]
        return found

    def _sighted(self, square: int) -> Spot | None:
        return self._state.atlas.spots[square] if self._state.dungeons.seen[square] else None

    # The encounter

    def stance(self) -> Stance:
        return self._state.meeting().stance

    def pursued(self) -> bool:
        return self._state.meeting().pursuit is not None

    def at_home(self) -> bool:
        """Whether the monsters live here."""
        return self._state.meeting().home is not None

    def wandering(self) -> bool:
        return self._state.meeting().wandering

    def abreast(self) -> int:
        return self._state.meeting().abreast

    def nearest_opponents(self) -> Opponents | None:
        """Of those who are still fighting."""
        encounter = self._state.meeting()
        nearest = encounter.nearest()
        if nearest is None:
            return None
        if encounter.intricate and nearest.mark() is None:
            seen = [group for group in encounter.fighting() if group.mark() is not None]
            nearest = min(seen, key=lambda group: group.distance, default=nearest)
            return Opponents(nearest.id, nearest.distance, bool(seen))
        return Opponents(nearest.id, nearest.distance, True)
