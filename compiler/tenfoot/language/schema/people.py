"""People, their topics, and lore, factions and deeds."""

from typing import Annotated

from tenfoot.language.schema.content import Monster
from tenfoot.language.schema.fields import NumberOrText, Phrases, Signed
from tenfoot.language.schema.pack import HIGHEST_LEVEL
from tenfoot.language.schema.story import Condition, Consequence, Event
from tenfoot.syntax.models import Limits, Model, optional_field, required_field
from tenfoot_engine.model.mechanics import Stance


class Topic(Model):
    """Something that the party may ask about."""

    ask: str | None = optional_field("The question, as the players are offered it. Its id, if left out.")
    says: str = optional_field("The answer.", "")
    if_: Condition | None = optional_field("What must be so. What this consumes is the price.", alias="if")
    refusal: str = optional_field("The answer when that is not so. With none, the topic is not offered till then.", "")
    do: list[Consequence] = optional_field("What asking it does.", [])
    repeat: bool = optional_field("Whether it can be asked more than once.", False)
    words: Phrases = optional_field("A password: the topic is never offered, and saying one of these raises it.", [])
    topics: "dict[str, Topic]" = optional_field("By id: those that asking this one opens.", {})


class Speaker(Model):
    faction: str | None = optional_field("The faction that they belong to.")
    greeting: str = optional_field("What they say when the party talks to them.", "")
    speaks: Phrases = optional_field("Their languages. The default is Common, and that of their kind.", [])
    topics: dict[str, Topic] = optional_field("By id: what the party may ask them about.", {})


class Hire(Model):
    """A retainer's terms."""

    fee: NumberOrText | None = optional_field("Such as `5 gp`, for each trip, or `1 gp a day`, which is the default.")
    share: NumberOrText | None = optional_field("Of treasure, beside a character's. The default is `50%`.")


class Person(Speaker, Monster):
    """Give them `like` or `stats`, as a monster has, or `class`. With none, they are a normal human."""

    class_: str | None = optional_field("Their class, if they are rolled as a character is.", alias="class")
    level: Annotated[int, Limits(minimum=1, maximum=HIGHEST_LEVEL)] = optional_field("With `class`: their level.", 1)
    at: str = required_field("The id of the room that they are in, or `town`.")
    stance: Stance | None = optional_field("How they meet the party in a dungeon. Rolled if left out.")
    wants: str = optional_field("What they want, for the referee.", "")
    captive: bool = optional_field("Whether they join the party once it is in their room, and that is cleared.", False)
    hire: Hire | None = optional_field("Their terms, if they will serve as a retainer.")
    notes: str = optional_field("For the referee's eyes.", "")


class Lore(Model):
    """Something that the party can come to know, or to believe."""

    text: str = required_field("What goes in the players' journal.")
    rumour: bool = optional_field("Whether a character may have heard it at the outset.", False)
    truth: bool = optional_field("False lore reveals nothing, but the party acts on it all the same.", True)
    reveals: str | None = optional_field("A secret door or a hidden place, which the party need not then search for.")
    warns: str | None = optional_field("A trap, or the room, door or feature that has one. It counts as found.")
    points_to: str | None = optional_field("A room, or a hidden site, that a simulated party will then search.")


class Faction(Model):
    """A side that the party can stand well or badly with."""

    name: str | None = optional_field("What it is called.")
    description: str = optional_field("Who they are.", "")
    wants: str = optional_field("What they want, for the referee.", "")
    standing: Signed = optional_field("The party's, at the outset: from -3 to 3.", 0)
    enemies: Phrases = optional_field("Other factions. Killing members of either pleases the other.", [])


class Deed(Model):
    """Something that the party does once, and that is remembered."""

    name: str | None = optional_field("What goes in the players' journal.")
    when: Event = required_field("What makes it so.")
    if_: Condition | None = optional_field("What must also be so.", alias="if")
    standing: dict[str, Signed] = optional_field("By faction: how much it changes the party's standing.", {})
