"""The mutable state of a game. The functions that change it are in other modules."""

from collections.abc import Callable
from dataclasses import field

from tenfoot_engine.game.commands import Command, Mode
from tenfoot_engine.game.maps.dungeon_map import NO_DOOR, Doorway, DungeonMap, Square, TreasureCache, Way
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.encounter import Encounter
from tenfoot_engine.game.state.journey import Journey
from tenfoot_engine.game.state.party import Party
from tenfoot_engine.game.state.people import People
from tenfoot_engine.game.state.residents import Residents
from tenfoot_engine.game.state.signal import StorySignal
from tenfoot_engine.game.state.story import Story, history_key
from tenfoot_engine.model.dungeon import Terrain, TerrainKind
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.saved import (
    ByDoor,
    Changes,
    Derived,
    RoomId,
    Round,
    SquareIndex,
    SquareSet,
)
from tenfoot_engine.model.story import EventKind, FlagValue, Trigger
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import ActiveCondition, Creature
from tenfoot_engine.rules.inventory import Goods, UseCounts
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.story.schedule import Schedule, Task


class DryRunPassedError(Exception):
    """Stops a command that was only being tried, once it has passed its checks."""


class InterceptedError(Exception):
    """A `before` trigger acts in place of the command."""

    def __init__(self, trigger: Trigger) -> None:
        super().__init__()
        self.trigger = trigger


@struct
class TrapReset(Task):
    trap: str


@struct
class DoorState:
    open: bool
    known: bool
    locked: bool
    wedged: bool = False
    sealed_until: int = 0  # the round in which a magical seal ends
    passable: bool = True  # the party can open it while it is sealed


@struct
class Tunnel:
    """A way through a wall, made by magic. It goes both ways."""

    start: SquareIndex
    end: SquareIndex
    until: Round


@struct
class DungeonState:
    """The changes that play has made to the DungeonMap's places, and what the party knows about them."""

    dungeon_map: Derived[DungeonMap]
    seen: SquareSet = field(init=False)
    walked: SquareSet = field(init=False)
    doors: Changes[ByDoor[DoorState]] = field(init=False)
    residents: Changes[dict[RoomId, Residents]] = field(init=False)  # by the room that they are in
    ajar: list[Doorway] = field(default_factory=list)  # doors that the party opened, which swing shut unless wedged
    paid: set[str] = field(default_factory=set)  # gates whose one-time cost has been paid
    traps_found: set[str] = field(default_factory=set)
    traps_spent: set[str] = field(default_factory=set)
    tricks_found: set[str] = field(default_factory=set)
    emptied: set[str] = field(default_factory=set)
    attempts: set[tuple[str, str, str]] = field(default_factory=set)  # one-time tries used: character, action, place
    piles: dict[SquareIndex, Goods] = field(default_factory=dict)
    xp_counted: dict[SquareIndex, int] = field(default_factory=dict)  # the value in each pile that has counted for XP
    zones: dict[SquareIndex, list[ActiveCondition]] = field(default_factory=dict)  # area effects
    bodies: dict[SquareIndex, int] = field(default_factory=dict)  # the number of dead monsters
    sensed: set[str] = field(default_factory=set)  # things that ongoing detection magic has already reported
    terrain: dict[str, str] = field(default_factory=dict)  # the kind of each that has changed
    feature_uses: UseCounts = field(default_factory=dict)  # of features with a limit
    tunnels: list[Tunnel] = field(default_factory=list)
    guessed: set[str] = field(default_factory=set)  # riddles, on this trip
    looked: Derived[list[int]] = field(
        init=False
    )  # how far the party has seen from each square; it saves looking again
    news: Derived[list[int]] = field(default_factory=list)  # squares newly seen, or with a newly found door

    def __post_init__(self) -> None:
        self.seen = [False] * len(self.dungeon_map.squares)
        self.walked = [False] * len(self.dungeon_map.squares)
        self.looked = [-1] * len(self.dungeon_map.squares)
        self.doors = [
            DoorState(each.open, each.open or not each.secret, each.locked) for each in self.dungeon_map.doorways
        ]
        self.residents = {room.id: Residents(room) for room in self.dungeon_map.inhabited_rooms}

    def see(self, squares: list[int]) -> None:
        seen = self.seen
        for square in squares:
            if not seen[square]:
                seen[square] = True
                self.news.append(square)

    def is_open(self, way: Way) -> bool:
        return way.door == NO_DOOR or self.doors[way.door].open

    def has_known_door(self, way: Way) -> bool:
        return way.door != NO_DOOR and self.doors[way.door].known

    def has_hidden_door(self, way: Way) -> bool:
        return way.door != NO_DOOR and not self.doors[way.door].known

    def has_treasure(self, cache: TreasureCache) -> bool:
        return bool(cache.lots) and cache.key not in self.emptied

    def add_to_pile(self, square: Square, goods: Goods | None) -> None:
        if goods is not None and not goods.empty:
            self.piles.setdefault(square.index, Goods()).add(goods)

    def drop_party_goods(self, square: Square, goods: Goods, value: int) -> None:
        """Drop the party's own goods, and record their value so that picking them up again earns no XP."""
        self.add_to_pile(square, goods)
        if value:
            self.xp_counted[square.index] = self.xp_counted.get(square.index, 0) + value


@struct
class State:
    adventure: Derived[Adventure]
    referee: Referee
    party: Party
    dungeon_map: Derived[DungeonMap] = field(init=False)
    book: Derived[Rulebook] = field(init=False)
    dungeons: DungeonState = field(init=False)
    story: Story = field(default_factory=Story)
    people: People = field(default_factory=People)
    journey: Journey = field(default_factory=Journey)
    schedule: Schedule = field(default_factory=Schedule)
    mode: Mode = "town"
    square: Square | None = None
    facing: Direction = "north"
    came_from: Square | None = None  # the previous square, if the party walked from it
    cornered: bool = False  # the party fled a room's monsters but had no way out of the room
    residents_waiting: bool = False  # the party has entered an occupied room, and meets them once triggers have run
    encounter: Encounter | None = None
    turns_unchecked: int = 0  # since the last check for wandering monsters
    noisy: bool = False
    has_retainers: bool = False  # or has had; most games never do, and so skip their rules
    command: Derived[Command | None] = None  # the one that is being run
    is_dry_run: Derived[bool] = False
    # Game sets these two, if the adventure needs them. They are fields so that no procedure need import the story.
    find_before_trigger: Derived[Callable[["State"], Trigger | None] | None] = None
    run_story: Derived[Callable[["State"], None] | None] = None  # in the middle of a long command
    events_heard: Derived[int] = 0  # how many of this command's events the story has answered
    heard_at: Derived[Square | None] = None  # where the party was then
    issued: Derived[list[Command]] = field(default_factory=list)  # by the story, for this command
    timer_events: Derived[int] = 0  # in this command

    def __post_init__(self) -> None:
        adventure = self.adventure
        self.dungeon_map, self.book = adventure.dungeon_map, adventure.book
        self.dungeons = DungeonState(adventure.dungeon_map)
        for flag in adventure.module.flags:
            if flag.start is not None:
                self.story.flags[flag.id] = flag.start
        for quest in adventure.module.quests:
            if quest.starts is None:
                self.story.activate(quest, self.referee.round)
        for item_id in adventure.watched_items:
            self.story.history[history_key("acquired", item_id)] = self.party.count_item(item_id)

    def end_validation(self) -> None:
        """Every player's command passes this point once, after its last check and before its first change.

        A `before` trigger may block the command or act in its place. A dry run stops here.
        """
        trigger = None if self.find_before_trigger is None else self.find_before_trigger(self)
        if self.is_dry_run:
            raise DryRunPassedError
        if trigger is not None:
            raise InterceptedError(trigger)

    def signal(self, kind: EventKind, subject: str, detail: FlagValue | None = None, actor: str = "") -> None:
        """Tell the story, if anything in it listens."""
        if (kind, subject) in self.adventure.listeners.by_event:
            self.referee.emit(StorySignal(kind, subject, detail, actor))

    def terrain_kind(self, terrain: Terrain) -> TerrainKind:
        return self.adventure.terrain_kinds[self.dungeons.terrain.get(terrain.id, terrain.kind)]

    def here(self) -> Square:
        assert self.square is not None, "a command's modes keep it in the dungeon"
        return self.square

    def overland(self) -> OverlandMap:
        assert self.adventure.overland is not None, "only an adventure with routes or hexes has ground out of doors"
        return self.adventure.overland

    def in_open_country(self) -> bool:
        """On a route or in a hex, and not at a site."""
        return self.square is not None and self.square.outdoors and self.square.room is None

    def all_creatures(self) -> list[Creature]:
        """Every creature present, alive or dead."""
        creatures = [*self.party.members, *self.party.allies]
        if self.encounter is not None:
            for group in self.encounter.groups:
                creatures += group.foes
        return creatures

    def current_encounter(self) -> Encounter:
        assert self.encounter is not None, "a command's modes keep it to an encounter"
        return self.encounter


def new_state(adventure: Adventure, party: list[Character], seed: int) -> State:
    return State(adventure, Referee(adventure.book, seed), Party(party))
