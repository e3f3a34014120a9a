"""All that changes in a game. It is data: the procedures that change it live in modules of their own."""

from tenfoot_engine.game.commands import Command, Mode
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.dungeon_map import NO_DOOR, Cache, Doorway, Spot, Way
from tenfoot_engine.game.state.encounter import Arrival, Encounter, Group
from tenfoot_engine.game.state.party import Party
from tenfoot_engine.game.state.story import Story, history_key
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.rules.creatures import Creature, Effect
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.referee import Referee


class RehearsalError(Exception):
    """A command has passed its checks, and was only being tried."""


class DoorState:
    def __init__(self, doorway: Doorway) -> None:
        self.open = doorway.door.open
        self.known = self.open or not doorway.secret
        self.locked = doorway.door.locked
        self.wedged = False
        self.sealed_until = 0  # by magic
        self.passable = True  # by the party, while it is sealed


class Dungeons:
    """What play has done to the places in the Atlas, and what the party knows of them."""

    def __init__(self, adventure: Adventure) -> None:
        squares = len(adventure.atlas.spots)
        self.seen = [False] * squares
        self.walked = [False] * squares
        self.doors = [DoorState(doorway) for doorway in adventure.atlas.doorways]
        self.ajar: list[Doorway] = []  # opened by the party, and apt to swing shut
        self.paid: set[str] = set()  # gates that have had their due
        self.traps_found: set[str] = set()
        self.traps_spent: set[str] = set()
        self.tricks_found: set[str] = set()
        self.emptied: set[str] = set()
        self.attempts: set[tuple[str, str, str]] = set()  # who has had their one try at what, and where
        self.piles: dict[int, Goods] = {}
        self.earned: dict[int, int] = {}  # the value in each pile that has already been counted for XP
        self.zones: dict[int, list[Effect]] = {}  # what lies on each square
        self.bodies: dict[int, int] = {}  # how many monsters lie slain on each square
        self.sensed: set[str] = set()  # what lasting magic has told the party of
        self.residents: dict[str, list[Group]] = {}  # by room, once met
        self.spawned_in: set[str] = set()  # rooms where those are spawned monsters, and not the room's own
        self.provoked: set[str] = set()  # rooms whose monsters were at peace until the party robbed or attacked them
        self.alerted: set[str] = set()  # rooms that have heard the party
        self.overheard: set[str] = set()  # and that it has heard

    def is_open(self, way: Way) -> bool:
        return way.door == NO_DOOR or self.doors[way.door].open

    def has_known_door(self, way: Way) -> bool:
        return way.door != NO_DOOR and self.doors[way.door].known

    def has_hidden_door(self, way: Way) -> bool:
        return way.door != NO_DOOR and not self.doors[way.door].known

    def has_treasure(self, cache: Cache) -> bool:
        return bool(cache.lots) and cache.key not in self.emptied

    def leave(self, spot: Spot, goods: Goods | None) -> None:
        if goods is not None and not goods.empty:
            self.piles.setdefault(spot.index, Goods()).add(goods)

    def put_down(self, spot: Spot, goods: Goods, value: int) -> None:
        """Leave what was the party's, so that picking it up again earns nothing."""
        self.leave(spot, goods)
        if value:
            self.earned[spot.index] = self.earned.get(spot.index, 0) + value


class State:
    def __init__(self, adventure: Adventure, party: Party, seed: int) -> None:
        self.adventure = adventure
        self.atlas = adventure.atlas
        self.book = adventure.book
        self.referee = Referee(adventure.book, seed)
        self.party = party
        self.dungeons = Dungeons(adventure)
        self.story = Story(adventure.module.quests, self.referee)
        for item_id in adventure.watched_items:
            self.story.history[history_key("acquired", item_id)] = party.count(item_id)
        self.mode: Mode = "town"
        self.spot: Spot | None = None
        self.facing: Direction = "north"
        self.came_from: Spot | None = None  # the last square, if the party walked from it
        self.cornered = False  # in a room whose monsters the party has fled, for want of a way out
        self.residents_waiting = False  # the party has entered their room, and meets them once the triggers have acted
        self.encounter: Encounter | None = None
        self.arrivals: list[Arrival] = []
        self.turns_unchecked = 0  # since the last check for wandering monsters
        self.noisy = False
        self.rehearsing = False
        self.issued: list[Command] = []  # by the wiring, in answer to the last command

    def go_ahead(self) -> None:
        """A player's command calls this between its last check and its first change, so that it can be tried first."""
        if self.rehearsing:
            raise RehearsalError

    def here(self) -> Spot:
        assert self.spot is not None, "a command's modes keep it in the dungeon"
        return self.spot

    def everyone(self) -> list[Creature]:
        """Who is here, alive or dead."""
        groups = [] if self.encounter is None else self.encounter.groups
        return [*self.party.members, *self.party.allies, *[foe for group in groups for foe in group.foes]]

    def current_encounter(self) -> Encounter:
        assert self.encounter is not None, "a command's modes keep it to an encounter"
        return self.encounter
