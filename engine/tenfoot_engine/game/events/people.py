"""Events of conversation, lore, factions and retainers."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll

Parting = Literal["dismissed", "fled", "quit", "unpaid", "betrayed"]


@event("people.person.seen")
class PersonSeen(Event):
    person: str


@event("people.conversation.opened")
class ConversationOpened(Event):
    person: str
    text: str


@event("people.topic.answered")
class TopicAnswered(Event):
    person: str
    topic: str
    text: str


@event("people.gift.accepted")
class GiftAccepted(Event):
    person: str
    worth: int  # in standard coins


@event("people.lore.learned")
class LoreLearned(Event):
    lore: str
    text: str


@event("people.deed.done")
class DeedDone(Event):
    deed: str
    title: str


@event("people.standing.changed")
class StandingChanged(Event):
    faction: str
    standing: int
    rose: bool


@event("people.follower.joined")
class FollowerJoined(Event):
    creature: Creature


@event("people.follower.left")
class FollowerLeft(Event):
    creature: Creature
    parting: Parting


@event("people.hiring.rolled", secret=True)
class HiringRolled(Event):
    roll: Roll


@event("people.hiring.answered")
class HiringAnswered(Event):
    person: str
    result: Literal["ill_will", "refused", "accepted"]


@event("people.loyalty.checked", secret=True)
class LoyaltyChecked(Event):
    creature: Creature
    roll: Roll


@event("people.retainer.paid")
class RetainerPaid(Event):
    creature: Creature
    amount: int  # in standard coins


@event("people.retainer.took_class")
class RetainerTookClass(Event):
    creature: Creature
    class_id: str
