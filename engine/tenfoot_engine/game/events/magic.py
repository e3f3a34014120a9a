"""Events of spells, detection and turning."""

from typing import Literal

from tenfoot_engine.model.struct import event
from tenfoot_engine.model.verbs import Detectable
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll


@event("magic.memorized")
class SpellsMemorised(Event):
    character: Creature
    spells: list[str]


@event("magic.book.updated")
class SpellLearned(Event):
    character: Creature
    spell: str


@event("magic.cast.declared")
class SpellDeclared(Event):
    caster: Creature


@event("magic.cast.resolved")
class SpellCast(Event):
    caster: Creature
    spell: str
    reversed: bool
    mode: str


@event("magic.cast.disrupted")
class SpellDisrupted(Event):
    caster: Creature


@event("magic.cast.turned")
class SpellTurned(Event):
    target: Creature
    caster: Creature


@event("magic.sensed.thing")
class Sensed(Event):
    character: Creature
    sought: Detectable
    bearing: str
    feet: int


@event("magic.sensed.monsters")
class MonstersSensed(Event):
    character: Creature
    monsters: list[str]
    bearing: str
    feet: int


@event("magic.sensed.alignment")
class AlignmentSensed(Event):
    character: Creature
    target: Creature
    alignment: str


@event("magic.sensed.nothing")
class NothingSensed(Event):
    character: Creature


@event("magic.ally.joined")
class AllyJoined(Event):
    creature: Creature


@event("magic.ally.left")
class AllyLeft(Event):
    creature: Creature
    rebels: bool


@event("magic.targets.rolled")
class TargetsRolled(Event):
    measure: Literal["creatures", "hit_dice"]
    roll: Roll


@event("magic.cast.lapsed")
class MagicLapsed(Event):
    caster: Creature


@event("magic.cast.no_effect")
class NoEffect(Event): ...


@event("magic.unmodelled")
class LeftToReferee(Event):
    name: str


@event("magic.turning.rolled")
class TurningRolled(Event):
    character: Creature
    roll: Roll


@event("magic.turning.turned")
class UndeadTurned(Event):
    character: Creature
    affected: list[Creature]
    roll: Roll


@event("magic.turning.failed")
class TurningFailed(Event):
    character: Creature
