"""Why someone will not talk, or will not be hired."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("people.person.not_here")
class NobodyHere(Refusal): ...


@event("people.talk.unwilling")
class WillNotTalk(Refusal):
    person: str


@event("people.talk.no_language")
class NoSharedLanguage(Refusal):
    person: str


@event("people.topic.no_conversation")
class NoConversation(Refusal): ...


@event("people.topic.unknown")
class NothingToSay(Refusal):
    person: str


@event("people.topic.refused")
class TopicRefused(Refusal):
    person: str
    text: str


@event("people.offer.declined")
class OfferDeclined(Refusal):
    person: str


@event("people.hiring.impossible")
class CannotHire(Refusal):
    person: str
    obstacle: Literal["not_for_hire", "refused_today", "quit", "level", "limit"]


@event("people.retainer.unknown")
class NotARetainer(Refusal): ...
