"""People, their topics, and lore, factions and deeds."""

from typing import Annotated

from tenfoot.language.schema.content import Monster
from tenfoot.language.schema.fields import NumberOrText, Phrases, Signed
from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot.language.schema.story import Condition, Consequence, Event
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot_engine.model.mechanics import Stance


class Topic(Model):
    """Something that the party can ask about."""

    ask: str | None = optional_field(
        "The question, as it is offered to the players. If you leave it out, the topic's id is used."
    )
    says: str = optional_field("The answer that the party is given.", "")
    if_: Condition | None = optional_field(
        "A test that must be true for the party to get the answer. Anything that it consumes is the price, as in "
        "`{has: 50 gp, consume: true}`.",
        alias="if",
    )
    refusal: str = optional_field(
        "The reply while the `if` is false. If you leave it out, the topic is hidden until the `if` is true.", ""
    )
    do: list[Consequence] = optional_field("What happens when the topic is answered.", [])
    repeat: bool = optional_field("Whether the party can ask about this more than once.", False)
    words: Phrases = optional_field(
        "Passwords, such as `[swordfish]`. The topic is then never offered, and the party raises it by saying one of "
        "them.",
        [],
    )
    topics: "dict[str, Topic]" = optional_field(
        "Further topics that become available once this one has been asked.", {}
    )


class Speaker(Model):
    faction: str | None = optional_field("The faction that this person, or the monsters here, belong to.")
    greeting: str = optional_field("What this person, or the monsters here, say when the party talks to them.", "")
    speaks: Phrases = optional_field(
        "The languages that this person, or the monsters here, speak. The default is Common and the language of their "
        "kind.",
        [],
    )
    topics: dict[str, Topic] = optional_field("What the party can ask this person, or the monsters here, about.", {})


class Hire(Model):
    """The pay that someone asks for serving as a retainer."""

    fee: NumberOrText | None = optional_field(
        "The retainer's fee: `5 gp` is paid for each trip, and `1 gp a day` is paid daily. The default is `1 gp a day`."
    )
    share: NumberOrText | None = optional_field(
        "The retainer's share of the treasure, where a character's share is 100%. The default is `50%`."
    )


class Person(Speaker, Monster):
    """A non-player character. They are a normal human, unless you give them a `class`, or `like` or `stats` as for a
    monster.
    """

    class_: str | None = optional_field(
        "The person's class, such as `fighter`, if you want them rolled up like a character.", alias="class"
    )
    level: Annotated[int, Limits(minimum=1, maximum=HIGHEST_LEVEL)] = optional_field(
        "With `class`: the person's level.", 1
    )
    at: str = required_field("Where the person is: the id of a room or site, or `town`.")
    stance: Stance | None = optional_field(
        "How the person reacts on meeting the party in a dungeon. If you leave it out, their reaction is rolled."
    )
    wants: str = optional_field("What the person wants. Only the referee sees this.", "")
    captive: bool = optional_field(
        "Whether the person is a captive, who joins the party once it is in their room and the monsters there are "
        "defeated.",
        False,
    )
    hire: Hire | None = optional_field("The pay that the person asks for, if they can be hired as a retainer.")
    notes: str = optional_field("Notes that only the referee sees.", "")


class Lore(Model):
    """A fact or rumour that the party can learn. It does not have to be true."""

    text: str = required_field("What the party learns, as it is written in the players' journal.")
    rumour: bool = optional_field(
        "Whether this is one of the rumours that a character may have heard at the start of the game.", False
    )
    truth: bool = optional_field(
        "Whether the lore is true. False lore reveals nothing, but a simulated party still acts on it.", True
    )
    reveals: str | None = optional_field(
        "A secret door or hidden place that the party finds by learning this, with no need to search."
    )
    warns: str | None = optional_field(
        "A trap that counts as found once the party learns this. Name the trap, or the room, door or feature that has "
        "it."
    )
    points_to: str | None = optional_field(
        "A room or hidden site that a simulated party will search once it learns this."
    )


class Faction(Model):
    """A group that the party can befriend or anger."""

    name: str | None = optional_field("The faction's name.")
    description: str = optional_field("Who the faction's members are.", "")
    wants: str = optional_field("What the faction wants. Only the referee sees this.", "")
    standing: Signed = optional_field(
        "How well the faction thinks of the party at the start, from -3 to 3. It is added to reaction rolls.", 0
    )
    enemies: Phrases = optional_field(
        "The factions that this one is at odds with. Killing members of either side raises the party's standing with "
        "the other.",
        [],
    )


class Deed(Model):
    """Something that the party is remembered for. It can happen only once."""

    name: str | None = optional_field("The deed as it is written in the players' journal, such as `Broke the Cutters`.")
    when: Event = required_field("The event that counts as doing the deed, such as `{cleared: barracks}`.")
    if_: Condition | None = optional_field("A test that must also be true for the deed to count.", alias="if")
    standing: dict[str, Signed] = optional_field(
        "How much the deed changes the party's standing with each faction, such as `{brethren: 2}`.", {}
    )
