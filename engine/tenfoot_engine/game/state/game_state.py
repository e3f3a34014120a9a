"""The mutable state of a game. The functions that change it are in other modules."""

from collections.abc import Callable

from tenfoot_engine.game.commands import Command, Mode
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Doorway, Square, TreasureCache, Way
from tenfoot_engine.game.state.encounter import Encounter, Group, IncomingMonsters
from tenfoot_engine.game.state.party import Party
from tenfoot_engine.game.state.story import Story, history_key
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.rules.creatures import ActiveCondition, Creature
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.referee import Referee


class ReplacedError(Exception):
    """Raised by an interceptor, so that these commands are run in place of the one that it stops."""

    def __init__(self, instead: list[Command]) -> None:
        super().__init__()
        self.instead = instead


class DoorState:
    def __init__(self, doorway: Doorway) -> None:
        self.open = doorway.door.open
        self.known = self.open or not doorway.secret
        self.locked = doorway.door.locked
        self.wedged = False
        self.sealed_until = 0  # the round in which a magical seal ends
        self.passable = True  # the party can open it while it is sealed


class DungeonState:
    """The changes that play has made to the DungeonMap's places, and what the party knows about them."""

    def __init__(self, adventure: Adventure) -> None:
        squares = len(adventure.dungeon_map.squares)
        self.seen = [False] * squares
        self.walked = [False] * squares
        self.doors = [DoorState(doorway) for doorway in adventure.dungeon_map.doorways]
        self.ajar: list[Doorway] = []  # doors that the party opened, which swing shut unless wedged
        self.paid: set[str] = set()  # gates whose one-time cost has been paid
        self.traps_found: set[str] = set()
        self.traps_spent: set[str] = set()
        self.tricks_found: set[str] = set()
        self.emptied: set[str] = set()
        self.attempts: set[tuple[str, str, str]] = (
            set()
        )  # one-time attempts already used, as (character, action, place)
        self.piles: dict[int, Goods] = {}
        self.earned: dict[int, int] = {}  # the value in each pile that has already counted for XP
        self.zones: dict[int, list[ActiveCondition]] = {}  # area effects, by square
        self.bodies: dict[int, int] = {}  # the number of dead monsters, by square
        self.sensed: set[str] = set()  # things that ongoing detection magic has already reported
        self.residents: dict[str, list[Group]] = {}  # each room's monsters, once generated
        self.spawned_in: set[str] = set()  # rooms whose `residents` were spawned and are not the room's own
        self.provoked: set[str] = set()  # rooms whose monsters were peaceful until the party robbed or attacked them
        self.alerted: set[str] = set()  # rooms whose monsters have heard the party
        self.overheard: set[str] = set()  # rooms whose monsters the party has heard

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
            self.earned[square.index] = self.earned.get(square.index, 0) + value


class State:
    def __init__(self, adventure: Adventure, party: Party, seed: int) -> None:
        self.adventure = adventure
        self.dungeon_map = adventure.dungeon_map
        self.book = adventure.book
        self.referee = Referee(adventure.book, seed)
        self.party = party
        self.dungeons = DungeonState(adventure)
        self.story = Story(adventure.module.quests, self.referee)
        for item_id in adventure.watched_items:
            self.story.history[history_key("acquired", item_id)] = party.count_item(item_id)
        self.mode: Mode = "town"
        self.square: Square | None = None
        self.facing: Direction = "north"
        self.came_from: Square | None = None  # the previous square, if the party walked from it
        self.cornered = False  # the party fled a room's monsters but had no way out of the room
        self.residents_waiting = (
            False  # the party has entered an occupied room; the encounter starts after triggers run
        )
        self.encounter: Encounter | None = None
        self.arrivals: list[IncomingMonsters] = []
        self.turns_unchecked = 0  # since the last check for wandering monsters
        self.noisy = False
        self.command: Command | None = None  # the one that is being run
        self.interceptor: Callable[[Command], None] | None = None

    def end_validation(self) -> None:
        """Every player's command passes this point once, after its last check and before its first change.

        The interceptor may block the command by raising RefusalError, or replace it by raising ReplacedError.
        """
        if self.interceptor is not None and self.command is not None:
            self.interceptor(self.command)

    def here(self) -> Square:
        assert self.square is not None, "a command's modes keep it in the dungeon"
        return self.square

    def all_creatures(self) -> list[Creature]:
        """Every creature present, alive or dead."""
        groups = [] if self.encounter is None else self.encounter.groups
        return [*self.party.members, *self.party.allies, *[foe for group in groups for foe in group.foes]]

    def current_encounter(self) -> Encounter:
        assert self.encounter is not None, "a command's modes keep it to an encounter"
        return self.encounter
