"""What the rules of battle need to know about position.

A battlefield keeps no state. Ranks read each group's `distance`, and the grid each creature's cell. Wherever a method
takes a `group`, it is the monsters' group that is involved, whether it acts or is acted on.
"""

from abc import ABC, abstractmethod

from tenfoot_engine.game.commands import Move
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.targeting import Use
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Creature


class MoveOrder:
    def __init__(self, member: Creature, move: Move, group: Group | None, named: Creature | None) -> None:
        self.member = member
        self.move = move
        self.group = group  # to close on
        self.named = named  # and which of it
        self.cell: tuple[int, int] | None = None


class Area:
    def __init__(self, creatures: list[Creature], squares: list[Square]) -> None:
        self.creatures = creatures
        self.squares = squares


class Battlefield(ABC):
    @abstractmethod
    def set_up(self, state: State, encounter: Encounter, pursued: bool) -> None:
        """Put the sides at each group's distance, when they meet or when a pursuit ends."""

    @abstractmethod
    def update(self, state: State, encounter: Encounter) -> None:
        """Take account of those who have joined or fallen."""

    # Questions

    @abstractmethod
    def distance(self, state: State, creature: Creature, group: Group) -> int:
        """In feet, to the nearest of the other side. It is the rules' `reach` only if a blow could be struck."""

    @abstractmethod
    def gap(self, state: State, one: Creature, other: Creature, group: Group) -> int:
        """In feet."""

    @abstractmethod
    def cover(self, state: State, shooter: Creature, target: Creature) -> int:
        """What is taken from a shot."""

    @abstractmethod
    def front_rank(self, state: State, side: list[Creature]) -> list[Creature]:
        """Those of a side who are in a position to fight hand to hand."""

    @abstractmethod
    def in_sight(self, state: State, viewer: Creature, creatures: list[Creature], feet: int) -> list[Creature]:
        """Those that it has a line to, the nearest first, given that their group is in range."""

    @abstractmethod
    def together_with(self, state: State, group: Group) -> list[Creature]:
        """The monsters that magic aimed at a group may take."""

    @abstractmethod
    def targets(self, state: State, attacker: Creature, group: Group, feet: int) -> list[Creature]:
        """The able opponents among whom a monster picks. `feet` is its range, or 0 in melee."""

    @abstractmethod
    def melee_choices(self, state: State, encounter: Encounter, front: list[Creature]) -> list[list[Creature]]:
        """For each of these monsters, the able opponents that it could strike."""

    @abstractmethod
    def missile_target(self, state: State, shooter: Creature, group: Group, named: Creature | None) -> Creature | None:
        """Whom the party's shot at a group falls on."""

    @abstractmethod
    def beside(self, state: State, target: Creature, group: Group | None, feet: int) -> Area:
        """What a splash or a burst on a creature covers."""

    @abstractmethod
    def standing_near(self, state: State, square: Square, feet: int) -> list[Creature]:
        """The living who are on a square, or so near it."""

    @abstractmethod
    def area(
        self, state: State, caster: Creature, use: Use, group: Group, foes: list[Creature], cell: tuple[int, int] | None
    ) -> Area:
        """What a use with a `span` covers, when aimed at these foes or at a cell."""

    @abstractmethod
    def check_aim(self, state: State, caster: Creature, cell: tuple[int, int], feet: int) -> None:
        """Raises RefusalError if an area cannot be aimed there."""

    @abstractmethod
    def can_reach(self, state: State, creature: Creature, group: Group) -> bool:
        """Whether there is any way for it to come to blows."""

    @abstractmethod
    def in_contact(self, state: State, encounter: Encounter) -> bool:
        """Whether either side perceives the other."""

    # Movement

    @abstractmethod
    def pace(self, state: State, member: Creature) -> int:
        """How far a member can close in a round, in feet."""

    @abstractmethod
    def check_move(self, state: State, order: MoveOrder) -> None:
        """Raises RefusalError."""

    @abstractmethod
    def move_party(self, state: State, encounter: Encounter, orders: list[MoveOrder]) -> None: ...

    @abstractmethod
    def strikes_on_closing(self, state: State, member: Character, group: Group, declarers: list[Character]) -> bool:
        """Whether a member who has just closed may strike in the same round."""

    @abstractmethod
    def melee_target(
        self, state: State, encounter: Encounter, attacker: Creature, group: Group | None, named: Creature | None
    ) -> Creature | None:
        """Whom a member's or an ally's blow falls on. One with nobody in reach may first step up."""

    @abstractmethod
    def advance(
        self, state: State, encounter: Encounter, group: Group, staying: list[Creature], room: int
    ) -> list[Creature]:
        """Move a group towards the party. Returns up to `room` of it who can now strike."""

    @abstractmethod
    def rush(self, state: State, encounter: Encounter, group: Group) -> None:
        """Move a group into melee at a run."""

    @abstractmethod
    def withdraw(self, state: State, encounter: Encounter, group: Group, foes: list[Creature]) -> None:
        """Some of a group back away at half speed, facing the party."""

    @abstractmethod
    def stand_by(self, state: State, encounter: Encounter, guard: Creature, chief: Creature) -> bool:
        """Keep a monster between its chief and the party. Returns False if it should advance to do so."""

    @abstractmethod
    def flee(self, state: State, encounter: Encounter, group: Group, running: bool) -> bool:
        """Move a routed group away. Returns whether it is out of the fight."""

    @abstractmethod
    def swap(self, state: State, encounter: Encounter, one: Creature, other: Creature) -> None: ...

    @abstractmethod
    def send_to_rear(self, state: State, encounter: Encounter, creature: Creature) -> None: ...
