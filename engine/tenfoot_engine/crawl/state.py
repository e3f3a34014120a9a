"""All that changes in a game. It is data: the procedures that change it live in modules of their own."""

from tenfoot_engine.crawl import refusals
from tenfoot_engine.crawl.adventure import Adventure
from tenfoot_engine.crawl.atlas import Doorway, Spot
from tenfoot_engine.crawl.commands import Mode
from tenfoot_engine.crawl.meeting import Encounter, Group
from tenfoot_engine.crawl.party import Party
from tenfoot_engine.crawl.story import Story
from tenfoot_engine.rules.events import RefusalError
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.referee import Referee


class DoorState:
    def __init__(self, doorway: Doorway) -> None:
        self.open = doorway.door.open
        self.known = self.open or not doorway.secret
        self.locked = doorway.door.locked


class Dungeons:
    """What play has done to the places in the Atlas, and what the party knows of them."""

    def __init__(self, adventure: Adventure) -> None:
        squares = len(adventure.atlas.spots)
        self.seen = [False] * squares
        self.walked = [False] * squares
        self.doors = [DoorState(doorway) for doorway in adventure.atlas.doorways]
        self.ajar: list[Doorway] = []  # opened by the party, and about to swing shut
        self.paid: set[str] = set()  # gates that have had their due
        self.traps_found: set[str] = set()
        self.traps_spent: set[str] = set()
        self.emptied: set[str] = set()
        self.attempts: set[tuple[str, str, str]] = set()  # who has had their one try at what, and where
        self.piles: dict[int, Goods] = {}
        self.residents: dict[str, list[Group]] = {}  # by room, once met
        self.alerted: set[str] = set()

    def leave(self, spot: Spot, goods: Goods | None) -> None:
        if goods is not None and not goods.empty:
            self.piles.setdefault(spot.index, Goods()).add(goods)


class State:
    def __init__(self, adventure: Adventure, party: Party, seed: int) -> None:
        self.adventure = adventure
        self.atlas = adventure.atlas
        self.book = adventure.book
        self.referee = Referee(adventure.book, seed)
        self.party = party
        self.dungeons = Dungeons(adventure)
        self.story = Story(adventure.module.quests)
        self.mode: Mode = "town"
        self.spot: Spot | None = None
        self.came_from: Spot | None = None  # the last square, if the party walked from it
        self.encounter: Encounter | None = None
        self.turns_unchecked = 0  # since the last check for wandering monsters
        self.noisy = False

    def here(self) -> Spot:
        if self.spot is None:
            raise RefusalError(refusals.NOT_IN_DUNGEON)
        return self.spot

    def meeting(self) -> Encounter:
        if self.encounter is None:
            raise RefusalError(refusals.NO_ENCOUNTER)
        return self.encounter
