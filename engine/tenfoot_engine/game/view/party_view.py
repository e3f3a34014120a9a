"""A fast, live view of the game for the automatic party."""

from typing import Final

from tenfoot_engine.game.battle.declarations import Orders, read_order
from tenfoot_engine.game.battle.end import chasing_speed, running_speed
from tenfoot_engine.game.commands import PILE, BattleDeclaration, Mode
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Square, Way
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.party import Party
from tenfoot_engine.game.world.gates import holds
from tenfoot_engine.game.world.sight import is_lit
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.story import TOWN, EventPattern, Has, Objective, leaves
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import Rulebook

__all__ = ["NO_DOOR", "Opponents", "PartyView", "Way"]  # bots may not import dungeon_map, so two names are re-exported

_ENTERED_TOWN: Final = EventPattern("entered", (TOWN,))


class Opponents:
    """A group of foes. Players can see each one's kind, size and state, but not its hit points or defences."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self.id = group.id
        self.distance = group.distance

    def target(self) -> Creature | None:
        """The foe that an attack would hit, or None if none is visible."""
        return self._group.target()

    def head_count(self) -> int:
        return self._group.head_count()

    def standing(self) -> list[Creature]:
        return [foe for foe in self._group.foes if foe.can_act and not foe.stats.untargetable]


class PartyView:
    """A live view of a game. Squares and doors are identified by index, and an unseen square reveals nothing."""

    def __init__(self, state: State) -> None:
        self._state = state
        self.book: Rulebook = state.book
        self.party: Party = state.party

    def mode(self) -> Mode:
        return self._state.mode

    def clock(self) -> int:
        """In rounds."""
        return self._state.referee.round

    def has_goal(self) -> bool:
        return self._state.adventure.has_goal

    def should_return_to_town(self) -> bool:
        """Whether returning to town now is all that the current stage of a winning quest requires."""
        state, story = self._state, self._state.story
        for quest in state.adventure.module.quests:
            if quest.wins and story.state_of(quest) == "active":
                left = [each for each in story.open_objectives(quest) if not each.optional]
                ready = [
                    each.when == _ENTERED_TOWN and story.is_known(quest, each) and holds(state, each.provided)
                    for each in left
                ]
                if any(ready) and (story.stage_of(quest).completion == "any" or all(ready)):
                    return True
        return False

    def objectives(self) -> list[str]:
        """The names of the known objectives that are not yet met."""
        return [objective.name for objective in self._known_objectives()]

    def _known_objectives(self) -> list[Objective]:
        story = self._state.story
        active = [quest for quest in self._state.adventure.module.quests if story.state_of(quest) == "active"]
        unmet = [(quest, objective) for quest in active for objective in story.open_objectives(quest)]
        return [objective for quest, objective in unmet if story.is_known(quest, objective)]

    def journal(self) -> list[str]:
        return [text for _, text in self._state.story.journal]

    def days_from_town(self, dungeon_id: str) -> int:
        """The most day boundaries that the journey to a dungeon can cross."""
        turns = self._state.dungeon_map.entrances[dungeon_id].dungeon.travel
        return divide_up(turns, self.book.rules.time.turns_in_day)

    def entrances(self) -> dict[str, int]:
        """The entrance square of each dungeon."""
        return {dungeon_id: place.index for dungeon_id, place in self._state.dungeon_map.entrances.items()}

    # The map

    def here(self) -> int:
        square = self._state.square
        assert square is not None
        return square.index

    def lit(self) -> bool:
        return is_lit(self._state)

    def seen(self, square: int) -> bool:
        return self._state.dungeons.seen[square]

    def squares_seen(self) -> int:
        return self._state.dungeons.seen.count(True)

    def ways(self, square: int) -> list[Way]:
        if not self._state.dungeons.seen[square]:
            return []
        place = self._state.dungeon_map.squares[square]
        if not place.next_to_secret_door:
            return place.ways
        return [way for way in place.ways if way.door == NO_DOOR or self._state.dungeons.doors[way.door].known]

    def is_open(self, way: Way) -> bool:
        return way.door == NO_DOOR or self._state.dungeons.doors[way.door].open

    def is_entrance(self, square: int) -> bool:
        place = self._square_if_seen(square)
        return place is not None and place.entrance

    def room(self, square: int) -> str | None:
        room = self._state.dungeon_map.squares[square].room
        return room.id if room is not None and self._state.dungeons.seen[square] else None

    def scene(self, square: int) -> str:
        """The id of the square's room, or of its level if it is not in a room."""
        place = self._square_if_seen(square)
        return "" if place is None else place.scene

    def link(self, square: int) -> LinkKind | None:
        link = self._state.dungeon_map.squares[square].link
        return link.kind if link is not None and self._state.dungeons.seen[square] else None

    def leads_up(self, square: int) -> bool:
        """Whether the party has seen stairs or a ladder there that lead up."""
        place = self._square_if_seen(square)
        if place is None or place.link is None or place.link.kind not in ("stairs", "ladder"):
            return False
        return place.link.to.dungeon == place.dungeon.id and place.link.to.level < place.level.number

    def features(self, square: int) -> list[str]:
        place = self._square_if_seen(square)
        return [feature.id for feature in place.features] if place is not None and place.features else []

    def may_have_treasure(self, square: int) -> bool:
        """A quick test, true wherever `treasure` finds any."""
        return bool(self._state.dungeon_map.squares[square].caches) or square in self._state.dungeons.piles

    def treasure(self, square: int) -> list[str]:
        """The ids that `TakeTreasure` accepts on that square."""
        place, dungeons = self._state.dungeon_map.squares[square], self._state.dungeons
        found = [PILE] if square in dungeons.piles and dungeons.seen[square] else []
        if place.caches and dungeons.seen[square]:
            found += [cache.id for cache in place.caches if cache.lots and cache.key not in dungeons.emptied]
        return found

    def treasure_has_owners(self, square: int) -> bool:
        """Whether monsters that the party has met own the treasure in that square's room."""
        residents = self._state.dungeons.residents.get(self.room(square) or "")
        return residents is not None and residents.home is not None and bool(residents.groups)

    def gate_requirements(self, square: int) -> list[Has]:
        """The items that the square's gates require. Players refused there are assumed to have deduced them."""
        place, doorways = self._state.dungeon_map.squares[square], self._state.dungeon_map.doorways
        gates = [doorways[way.door].door.gate for way in self.ways(square) if way.door != NO_DOOR]
        if place.link is not None:
            gates.append(place.link.gate)
        tests = [test for gate in gates if gate is not None for test, wanted in leaves(gate.requires) if wanted]
        return [test for test in tests if isinstance(test, Has)]

    def _square_if_seen(self, square: int) -> Square | None:
        return self._state.dungeon_map.squares[square] if self._state.dungeons.seen[square] else None

    # The encounter

    def stance(self) -> Stance:
        return self._state.current_encounter().stance

    def pursued(self) -> bool:
        return self._state.current_encounter().pursuit is not None

    def monsters_live_here(self) -> bool:
        """Whether the monsters live here."""
        return self._state.current_encounter().home is not None

    def wandering(self) -> bool:
        return self._state.current_encounter().wandering

    def abreast(self) -> int:
        return self._state.current_encounter().abreast

    def nearest_opponents(self) -> Opponents | None:
        """The nearest group that is still fighting, preferring one that is visible."""
        encounter = self._state.current_encounter()
        nearest = encounter.nearest_group()
        if nearest is None:
            return None
        if encounter.needs_full_rules and nearest.target() is None:
            seen = [group for group in encounter.fighting_groups() if group.target() is not None]
            nearest = min(seen, key=lambda group: group.distance, default=nearest)
        return Opponents(nearest)

    def opponents(self) -> list[Opponents]:
        return [Opponents(group) for group in self._state.current_encounter().fighting_groups()]

    def foes_standing(self) -> list[Creature]:
        """The foes in every group that can act and are not fleeing."""
        groups = self._state.current_encounter().fighting_groups()
        return [foe for group in groups for foe in group.foes if foe.can_act and "flees" not in foe.stats.traits]

    def foes_are_objective(self) -> bool:
        """Whether a known objective requires defeating any of the standing foes."""
        patterns = [objective.when for objective in self._known_objectives() if objective.when.kind == "defeated"]
        return any(foe.kind in pattern.subjects for pattern in patterns for foe in self.foes_standing())

    def foes_surprised(self) -> bool:
        return self._state.current_encounter().monsters_surprised

    def rounds_fought(self) -> int:
        return self._state.current_encounter().round

    def can_outrun(self) -> bool:
        return running_speed(self._state) > chasing_speed(self._state.current_encounter())

    def is_valid_declaration(self, member: Character, declaration: BattleDeclaration, in_front: bool) -> bool:
        """Whether the declaration would be accepted. This changes nothing and reveals no secrets."""
        try:
            read_order(self._state, Orders(self._state.current_encounter()), member, declaration, in_front)
        except RefusalError:
            return False
        return True
