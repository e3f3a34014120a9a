"""Why magic is refused."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("magic.memorize.not_a_caster")
class NotACaster(Refusal):
    character: str


@event("magic.memorize.needs_sleep")
class NeedsSleep(Refusal):
    character: str


@event("magic.memorize.unknown_spell")
class CannotMemoriseUnknown(Refusal):
    spell: str


@event("magic.memorize.wrong_list")
class CannotMemoriseOffList(Refusal):
    spell: str


@event("magic.memorize.divine_reverses_at_cast")
class ReversesAtCast(Refusal):
    spell: str


@event("magic.memorize.not_in_book")
class NotInBook(Refusal):
    spell: str


@event("magic.memorize.not_reversible")
class CannotMemoriseReversed(Refusal):
    spell: str


@event("magic.memorize.slots_exceeded")
class SlotsExceeded(Refusal):
    level: int
    slots: int


@event("magic.book.not_arcane")
class NoBook(Refusal):
    character: str


@event("magic.book.unknown_spell")
class CannotLearnUnknown(Refusal):
    spell: str


@event("magic.book.wrong_list")
class CannotLearnOffList(Refusal):
    spell: str


@event("magic.book.duplicate")
class AlreadyInBook(Refusal):
    spell: str


@event("magic.book.capacity_exceeded")
class BookFull(Refusal):
    level: int
    slots: int


@event("magic.cast.unknown_spell")
class UnknownSpell(Refusal):
    spell: str


@event("magic.cast.silenced_area")
class SilencedArea(Refusal): ...


@event("magic.cast.not_memorized")
class NotMemorised(Refusal):
    character: str
    spell: str


@event("magic.cast.caster_incapacitated")
class CannotCast(Refusal):
    character: str


@event("magic.cast.caster_restrained")
class Restrained(Refusal):
    character: str


@event("magic.cast.anti_magic_shell")
class MagicBlocked(Refusal):
    character: str


@event("magic.cast.not_reversible")
class NotReversible(Refusal):
    spell: str


@event("magic.cast.unknown_mode")
class UnknownMode(Refusal):
    mode: str
    modes: list[str]


@event("magic.cast.unknown_target")
class UnknownTarget(Refusal):
    target: str


@event("magic.cast.target_count")
class TargetCount(Refusal):
    expected: int
    aim: Literal["self", "creature", "group", "friends", "square", "door"]


@event("magic.cast.no_door")
class NoDoorToAimAt(Refusal): ...


@event("magic.cast.out_of_range")
class TargetOutOfRange(Refusal):
    feet: int


@event("magic.turning.not_a_turner")
class NotATurner(Refusal):
    character: str


@event("magic.turning.caster_incapacitated")
class CannotTurn(Refusal):
    character: str


@event("magic.cast.no_wall")
class NoWallToAimAt(Refusal): ...


@event("magic.cast.cooling_down")
class SpellCoolingDown(Refusal):
    spell: str
