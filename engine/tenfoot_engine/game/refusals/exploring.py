"""Why moving, working a door, searching or taking treasure is refused."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.events import Refusal


@event("exploration.party.bad_order")
class BadOrder(Refusal): ...


@event("exploration.move.cannot_move")
class CannotMove(Refusal):
    character: str
    reason: Literal["load", "condition"]


@event("exploration.move.blocked")
class MoveBlocked(Refusal):
    direction: str
    obstacle: Literal["wall", "door"]


@event("exploration.stairs.none")
class NoStairs(Refusal): ...


@event("exploration.transition.gate_refused")
class LinkGateRefused(Refusal):
    text: str


@event("exploration.travel.not_at_entrance")
class NotAtEntrance(Refusal): ...


@event("exploration.action.requires_light")
class RequiresLight(Refusal): ...


@event("exploration.door.no_door")
class NoDoorThere(Refusal):
    direction: str


@event("exploration.door.already_open")
class AlreadyOpen(Refusal):
    direction: str


@event("exploration.door.already_closed")
class AlreadyClosed(Refusal):
    direction: str


@event("exploration.door.held_open")
class HeldOpen(Refusal):
    direction: str


@event("exploration.door.in_the_way")
class InTheDoorway(Refusal): ...


@event("exploration.door.wedged")
class DoorIsWedged(Refusal):
    direction: str


@event("exploration.door.not_wedged")
class NotWedged(Refusal):
    direction: str


@event("exploration.door.no_spike")
class NoSpike(Refusal): ...


@event("exploration.door.locked")
class DoorLocked(Refusal):
    direction: str


@event("exploration.door.sealed_fast")
class DoorIsSealed(Refusal):
    direction: str


@event("exploration.door.stuck")
class DoorStuck(Refusal):
    direction: str


@event("exploration.door.not_stuck")
class NotStuck(Refusal):
    direction: str


@event("exploration.door.gate_refused")
class DoorGateRefused(Refusal):
    text: str


@event("exploration.lock.not_a_thief")
class CannotPick(Refusal):
    character: str


@event("exploration.lock.no_tools")
class NoTools(Refusal):
    character: str


@event("exploration.lock.not_locked")
class NotLocked(Refusal):
    direction: str


@event("exploration.lock.locked_out")
class LockedOut(Refusal):
    character: str


@event("exploration.listen.already_tried")
class AlreadyListened(Refusal):
    character: str


@event("exploration.search.already_tried")
class AlreadyTried(Refusal):
    character: str


@event("exploration.trap.not_a_thief")
class CannotDisarm(Refusal):
    character: str


@event("exploration.trap.not_found")
class TrapNotFound(Refusal):
    feature: str


@event("exploration.trap.already_resolved")
class TrapAlreadyResolved(Refusal):
    feature: str


@event("exploration.feature.unknown")
class UnknownFeature(Refusal):
    feature: str


@event("exploration.feature.emptied")
class AlreadyEmptied(Refusal):
    feature: str


@event("exploration.item.not_carried")
class NotCarried(Refusal):
    item: str


@event("exploration.item.not_equipped")
class NotEquipped(Refusal):
    item: str


@event("exploration.give.same_member")
class SameMember(Refusal):
    character: str


@event("exploration.salvage.not_dead")
class NotFallen(Refusal):
    character: str


@event("exploration.light.not_burning")
class NotBurning(Refusal):
    character: str


@event("exploration.light.not_a_source")
class NotALight(Refusal):
    item: str


@event("exploration.light.no_flame")
class NoFlame(Refusal):
    character: str


@event("exploration.move.terrain_refused")
class TerrainRefused(Refusal):
    title: str
    text: str


@event("exploration.feature.refused")
class FeatureRefused(Refusal):
    text: str


@event("exploration.feature.used_up")
class FeatureUsedUp(Refusal):
    feature: str
    limit: Literal["for_good", "for_now"]


@event("exploration.riddle.asked")
class RiddleAsked(Refusal):
    text: str


@event("exploration.riddle.none")
class NoRiddle(Refusal): ...


@event("exploration.riddle.already_guessed")
class AlreadyGuessed(Refusal): ...
