"""People, what they say, and what the party can learn and earn among them."""

from typing import Final

from tenfoot_engine.model.dungeon import Gate
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.party import Hire, MemberSpec
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Requirement

_KIND_PREFIX: Final = "person:"


@record
class Topic:
    """Its trigger listens for `asked`, with its key."""

    id: str  # unique among one person's
    person: str
    ask: str
    says: str = ""
    gate: Gate | None = None  # tested, and paid, at each asking
    parent: str = ""  # the topic that opens it
    repeat: bool = False
    words: tuple[str, ...] = ()  # if given, it is never listed, and saying one of these raises it

    @property
    def key(self) -> str:
        return topic_key(self.person, self.id)


@record
class Person:
    """A named NPC. With neither `monster` nor `character`, it is a room's monsters as a group, with the room's id."""

    id: str
    name: str
    at: str  # a room, or the town
    monster: Monster | None = None
    character: MemberSpec | None = None
    resident: bool = False  # one of the room's monsters, and so met with them; otherwise a bystander
    stance: Stance | None = None
    faction: str = ""
    description: str = ""
    wants: str = ""
    greeting: str = ""
    notes: str = ""  # for the referee
    languages: tuple[str, ...] = ()
    understands: Requirement | None = None  # what it takes to talk to them; None if any party can
    topics: tuple[Topic, ...] = ()  # each after its parent
    captive: bool = False
    hire: Hire | None = None

    @property
    def is_group(self) -> bool:
        return self.monster is None and self.character is None

    @property
    def level(self) -> int:
        """Their Hit Dice, if they have no class."""
        if self.monster is not None:
            return self.monster.hit_dice.count
        return 0 if self.character is None else self.character.level


@record
class Lore:
    id: str
    text: str
    rumour: bool = False
    true: bool = True
    reveals: str = ""  # a secret door
    warns: str = ""  # a trap, or the room, door or feature that is said to have one
    points_to: str = ""  # a room that is said to hide something


@record
class Faction:
    id: str
    name: str
    standing: int = 0  # at the outset
    enemies: tuple[str, ...] = ()  # with those that name it as theirs
    description: str = ""
    wants: str = ""


@record
class Deed:
    """Its trigger has the same id, with `/deed` after it."""

    id: str
    name: str


def topic_key(person_id: str, topic_id: str) -> str:
    return f"{person_id}/{topic_id}"


def person_kind(person_id: str) -> str:
    """The `kind` of a person's creature, and the id of their stat block."""
    return _KIND_PREFIX + person_id
