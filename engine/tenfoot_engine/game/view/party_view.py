"""A fast, live view of the game for the automatic party."""

from tenfoot_engine.game.battle.declarations import Orders, read_order
from tenfoot_engine.game.battle.end import chasing_speed, running_speed
from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.battlefield.grid import target_in_reach
from tenfoot_engine.game.battlefield.ranks import rank_width
from tenfoot_engine.game.commands import PILE, BattleDeclaration, Mode
from tenfoot_engine.game.encounter.meeting import has_sleepers
from tenfoot_engine.game.explore.features import users_left
from tenfoot_engine.game.maps.areas import Areas, Paths
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Square, Way
from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.party import Party
from tenfoot_engine.game.view.overland_view import OverlandView
from tenfoot_engine.game.view.people_view import PeopleView
from tenfoot_engine.game.view.story_view import StoryView
from tenfoot_engine.game.world.settlements import temple_here
from tenfoot_engine.game.world.sight import is_lit
from tenfoot_engine.model.dungeon import LinkKind, TerrainKind
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.shops import Temple

__all__ = ["NO_DOOR", "Opponents", "PartyView", "Paths", "Way"]  # bots may not import the map's modules


class Opponents:
    """A group of foes. Players can see each one's kind, size and state, but not its hit points or defences."""

    def __init__(self, group: Group) -> None:
        self._group = group
        self.id = group.id
        self.distance = group.distance

    def target(self) -> Creature | None:
        """The foe that an attack would hit, or None if none is visible."""
        return self._group.target()

    def helpless(self) -> bool | None:
        """Whether the foe that an attack would hit is helpless. None if there is no such foe."""
        target = self._group.target()
        return None if target is None else not target.can_act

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
        self.people = PeopleView(state)
        self.overland = None if state.adventure.overland is None else OverlandView(state)

    def mode(self) -> Mode:
        return self._state.mode

    def clock(self) -> int:
        """In rounds."""
        return self._state.referee.round

    def story_view(self) -> StoryView:
        return StoryView(self._state)

    def is_adventure_item(self, item_id: str) -> bool:
        """Whether the adventure defines it."""
        return item_id not in self.book.world.equipment and item_id in self.book.items

    def rounds_from_town(self, dungeon_id: str) -> int:
        return self._state.dungeon_map.entrances[dungeon_id].dungeon.travel * self.book.rounds_in_turn

    def temple(self) -> Temple | None:
        return temple_here(self._state)

    def entrances(self) -> dict[str, int]:
        """The entrance square of each dungeon."""
        return {dungeon_id: place.index for dungeon_id, place in self._state.dungeon_map.entrances.items()}

    # The map

    def here(self) -> int:
        square = self._state.square
        assert square is not None
        return square.index

    def square(self) -> int | None:
        """None in town."""
        square = self._state.square
        return None if square is None else square.index

    def lit(self) -> bool:
        return is_lit(self._state)

    def level_is_lit(self) -> bool:
        """Whether the level is lit."""
        return self._state.here().lit

    def seen(self, square: int) -> bool:
        return self._state.dungeons.seen[square]

    def areas(self) -> Areas:
        return self._state.adventure.areas()

    def pop_newly_seen(self) -> list[int]:
        """The squares that have been seen, or had a door found, since the last call."""
        dungeons = self._state.dungeons
        news = dungeons.news
        if news:
            dungeons.news = []
        return news

    def position(self, square: int) -> tuple[int, int]:
        place = self._state.dungeon_map.squares[square]
        return place.x, place.y

    def has_seen_position(self, x: int, y: int) -> bool:
        """On the party's level."""
        here = self._state.here()
        place = self._state.dungeon_map.levels[here.dungeon.id, here.level.number].get((x, y))
        return place is not None and self.seen(place.index)

    def way(self, square: int, direction: Direction) -> Way | None:
        way = self._state.dungeon_map.squares[square].way_towards.get(direction)
        return way if way is not None and self.knows_door(way) else None

    def knows_door(self, way: Way) -> bool:
        """True too where there is no door."""
        return way.door == NO_DOOR or self._state.dungeons.doors[way.door].known

    def far_side(self, way: Way) -> Way | None:
        """If a door fills the square that the way leads to, the step out of it."""
        onward = self._state.dungeon_map.squares[way.to].way_towards.get(way.direction)
        return onward if way.door != NO_DOOR and onward is not None and onward.door == way.door else None

    def ways(self, square: int) -> list[Way]:
        if not self._state.dungeons.seen[square]:
            return []
        place = self._state.dungeon_map.squares[square]
        if not place.next_to_secret_door:
            return place.ways
        return [way for way in place.ways if way.door == NO_DOOR or self._state.dungeons.doors[way.door].known]

    def is_open(self, way: Way) -> bool:
        return way.door == NO_DOOR or self._state.dungeons.doors[way.door].open

    def is_outdoors(self, square: int) -> bool:
        return self._state.dungeon_map.squares[square].outdoors

    def is_entrance(self, square: int) -> bool:
        place = self._square_if_seen(square)
        return place is not None and place.entrance

    def room(self, square: int) -> str | None:
        room = self._state.dungeon_map.squares[square].room
        return room.id if room is not None and self._state.dungeons.seen[square] else None

    def scene(self, square: int) -> str:
        """The id of the square's room, or of its level if it is not in a room."""
        place = self._state.dungeon_map.squares[square]
        return place.scene if place.outdoors or self.seen(square) else ""

    def link(self, square: int) -> LinkKind | None:
        link = self._state.dungeon_map.squares[square].link
        return link.kind if link is not None and self._state.dungeons.seen[square] else None

    def leads_up(self, square: int) -> bool:
        """Whether the party has seen stairs or a ladder there that lead up."""
        place = self._square_if_seen(square)
        if place is None or place.link is None or place.link.kind not in ("stairs", "ladder"):
            return False
        return place.link.to.dungeon == place.dungeon.id and place.link.to.level < place.level.number

    def has_terrain(self) -> bool:
        return bool(self._state.dungeon_map.terrain)

    def terrain(self, square: int) -> TerrainKind | None:
        place = self._square_if_seen(square)
        return None if place is None or place.terrain is None else self._state.terrain_kind(place.terrain)

    def is_empty(self, room_id: str) -> bool:
        """Of monsters, for the room that the party is in."""
        residents = self._state.dungeons.residents.get(room_id)
        return residents is None or residents.groups == []

    def queue_restocked_pile(self) -> None:
        """Count treasure that has been left in the party's room as news."""
        room, dungeons = self._state.here().room, self._state.dungeons
        centre = None if room is None else self._state.dungeon_map.room_centres[room.id].index
        if room is not None and room.restock is not None and centre in dungeons.piles and dungeons.seen[centre]:
            dungeons.news.append(centre)

    def has_user_left(self, feature_id: str) -> bool:
        """Whether it is on the party's square, has a limit for each member, and some member may still use it."""
        features = [each for each in self._state.here().features if each.id == feature_id]
        return any(each.limit is not None and each.limit.each and users_left(self._state, each) for each in features)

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
        home = None if residents is None or not residents.groups else residents.home
        return home is not None and home.id == self.room(square)

    def has_sleepers(self, square: int) -> bool:
        return has_sleepers(self._state, self._state.dungeon_map.squares[square].room)

    def has_pile(self, square: int) -> bool:
        return square in self._state.dungeons.piles

    def may_hold_treasure(self, room_id: str) -> bool:
        """Whether there is treasure in the room, or a part of it that has not been seen."""
        room = self._state.dungeon_map.room_centres[room_id].room
        return room is not None and any(not self.seen(each.index) or self.treasure(each.index) for each in room.squares)

    def known_trapped(self, feature_id: str) -> bool:
        """Whether that treasure, on the party's square, has a live trap that has been found."""
        dungeons = self._state.dungeons
        traps = [each.trap.id for each in self._state.here().caches if each.id == feature_id and each.trap is not None]
        return any(trap in dungeons.traps_found and trap not in dungeons.traps_spent for trap in traps)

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

    def in_open_country(self) -> bool:
        return self._state.in_open_country()

    def wandering(self) -> bool:
        return self._state.current_encounter().wandering

    def abreast(self) -> int:
        """On a grid, how many would in ranks."""
        return rank_width(self._state) if self.book.on_grid else self._state.current_encounter().abreast

    def group_in_reach(self, member: Character) -> str | None:
        """On a grid: the group of the foe that the member's blow would fall on, without a move."""
        state = self._state
        foe = target_in_reach(state, member, None, None)
        group = None if foe is None else state.current_encounter().group_of(foe)
        if foe is None or group is None or (not foe.can_act and self.foes_standing()):
            return None
        return group.id

    def can_reach(self, member: Character, foes: Opponents) -> bool:
        group = self._state.current_encounter().group(foes.id)
        return group is not None and battlefield_of(self._state).can_reach(self._state, member, group)

    def caught_in_area(self, caster: Character, use: Use, foes: Opponents) -> list[Creature]:
        """Friends and foes, if it were aimed at them now."""
        state, field = self._state, battlefield_of(self._state)
        group = state.current_encounter().group(foes.id)
        return [] if group is None else field.area(state, caster, use, group, foes.standing(), None).creatures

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
        story = self.story_view()
        return any(story.is_kill_objective(foe) for foe in self.foes_standing())

    def foes_surprised(self) -> bool:
        return self._state.current_encounter().monsters_surprised

    def rounds_fought(self) -> int:
        return self._state.current_encounter().round

    def can_outrun(self) -> bool:
        return running_speed(self._state) > chasing_speed(self._state, self._state.current_encounter())

    def is_valid_declaration(self, member: Character, declaration: BattleDeclaration, in_front: bool) -> bool:
        """Whether the declaration would be accepted. This changes nothing and reveals no secrets."""
        orders = Orders(self._state, self._state.current_encounter(), [member])
        try:
            read_order(self._state, orders, member, declaration, in_front or self.book.on_grid)
        except RefusalError:
            return False
        return not orders.replaced
