"""Events of moving, doors, searching, traps, light and rest."""

from typing import Literal

from tenfoot_engine.game.maps.dungeon_map import PlacedTrap
from tenfoot_engine.model.dungeon import LinkKind
from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll

Via = Literal["entrance", "walk", "trap", "placed", "flight", LinkKind]
RestKind = Literal["turn", "night", "day"]
SearchKind = Literal["secret_doors", "room_traps", "construction", "treasure_traps"]


@event("location.entered.town")
class TownEntered(Event):
    place: str


@event("location.entered.dungeon")
class DungeonEntered(Event):
    dungeon: str
    via: Via


@event("location.entered.level")
class LevelEntered(Event):
    dungeon: str
    level: int
    via: Via


@event("location.entered.room")
class RoomEntered(Event):
    room: str


@event("exploration.party.moved")
class PartyMoved(Event):
    x: int
    y: int
    facing: str


@event("exploration.party.turned")
class PartyTurned(Event):
    facing: str


@event("exploration.door.opened")
class DoorOpened(Event):
    direction: str


@event("exploration.door.closed")
class DoorClosed(Event):
    direction: str


@event("exploration.door.forced")
class DoorForced(Event):
    direction: str
    character: Creature
    roll: Roll


@event("exploration.door.stuck")
class DoorStayedStuck(Event):
    direction: str
    character: Creature
    roll: Roll


@event("exploration.door.unlocked")
class DoorUnlocked(Event):
    direction: str


@event("exploration.door.wedged")
class DoorWedged(Event):
    direction: str


@event("exploration.door.unwedged")
class DoorUnwedged(Event):
    direction: str


@event("exploration.door.sealed")
class DoorSealed(Event): ...


@event("exploration.door.unsealed")
class DoorUnsealed(Event): ...


@event("exploration.door.unbarred")
class DoorUnbarred(Event):
    open: bool


@event("exploration.door.swung_shut", secret=True)
class DoorSwungShut(Event):
    door: str


@event("exploration.door.revealed")
class DoorRevealed(Event):
    door: str


@event("exploration.door.set", secret=True)
class DoorSet(Event):
    door: str
    open: bool


@event("exploration.gate.passed")
class GatePassed(Event):
    text: str


@event("exploration.gate.paid")
class TollPaid(Event):
    coins: str
    count: int


@event("exploration.feature.used")
class FeatureUsed(Event):
    feature: str
    user: str  # a member's id, if the command named one


@event("exploration.detection.rolled", secret=True)
class DetectionRolled(Event):
    character: Creature
    skill: str
    roll: Roll


@event("exploration.listen.heard")
class Heard(Event):
    character: Creature
    direction: str


@event("exploration.listen.silent")
class HeardNothing(Event):
    character: Creature
    direction: str


@event("exploration.search.nothing")
class SearchFoundNothing(Event):
    character: Creature
    kind: SearchKind


@event("exploration.search.secret_door")
class SecretDoorFound(Event):
    character: Creature
    direction: str


@event("exploration.search.construction")
class TrickFound(Event):
    character: Creature
    feature: str


@event("exploration.lock.resisted")
class LockResisted(Event):
    character: Creature


@event("exploration.trap.checked", secret=True)
class TrapChecked(Event):
    trap: PlacedTrap
    roll: Roll


@event("exploration.trap.found")
class TrapFound(Event):
    trap: PlacedTrap
    character: Creature
    direction: str


@event("exploration.trap.removed")
class TrapRemoved(Event):
    trap: PlacedTrap
    character: Creature


@event("exploration.trap.safe")
class TrapSafe(Event):
    trap: PlacedTrap


@event("exploration.trap.sprung")
class TrapSprung(Event):
    trap: PlacedTrap


@event("exploration.zone.laid")
class ZoneCreated(Event):
    condition: str


@event("exploration.zone.entered")
class ZoneEntered(Event):
    condition: str


@event("exploration.zone.dispelled")
class ZoneDispelled(Event):
    condition: str


@event("exploration.light.lit")
class LightLit(Event):
    character: Creature
    item: str


@event("exploration.light.failed")
class LightFailed(Event):
    character: Creature
    item: str
    roll: Roll


@event("exploration.light.expired")
class LightExpired(Event):
    character: Creature


@event("exploration.light.extinguished")
class LightPutOut(Event):
    character: Creature


@event("exploration.rest.rested")
class Rested(Event):
    kind: RestKind


@event("exploration.rest.interrupted")
class RestInterrupted(Event):
    kind: RestKind


@event("exploration.provisions.consumed")
class FoodEaten(Event):
    character: Creature
    item: str
    count: int


@event("exploration.provisions.short")
class WentWithout(Event):
    character: Creature
    lack: Literal["food", "water"]
    days: int


@event("exploration.wandering.checked", secret=True)
class WanderingChecked(Event):
    roll: Roll


@event("exploration.wandering.sign")
class WanderingSign(Event):
    text: str


@event("exploration.riddle.answered")
class RiddleAnswered(Event):
    riddle: str
    right: bool


@event("exploration.riddle.guessed", secret=True)
class RiddleGuessed(Event):
    roll: Roll


@event("exploration.terrain.entered")
class TerrainEntered(Event):
    title: str
    text: str


@event("exploration.terrain.changed", secret=True)
class TerrainChanged(Event):
    key: str
    title: str


@event("exploration.terrain.changed_in_sight")
class TerrainSeenToChange(Event):
    title: str


@event("exploration.ability.checked")
class AbilityChecked(Event):
    character: Creature
    attribute: str
    passed: bool
    roll: Roll


@event("exploration.chance.rolled", secret=True)
class ChanceRolled(Event):
    roll: Roll


@event("exploration.trap.reset", secret=True)
class TrapArmedAgain(Event):
    key: str


@event("exploration.trap.caught_monsters", secret=True)
class MonstersTrapped(Event):
    trap: PlacedTrap
    monsters: list[str]  # those that it killed


@event("exploration.room.restocked", secret=True)
class RoomRestocked(Event):
    room: str


@event("exploration.tunnel.opened")
class TunnelOpened(Event):
    direction: Direction
