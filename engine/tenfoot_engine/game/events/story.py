"""Events of triggers, quests and the referee's commands."""

from tenfoot_engine.model.story import FlagValue
from tenfoot_engine.model.struct import event
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll


@event("session.xp.adventure_award")
class AdventureAwarded(Event):
    treasure: int
    monsters: int
    share: int


@event("session.game_over")
class GameOver(Event): ...


@event("session.flag.set", secret=True)
class FlagSet(Event):
    key: str
    value: FlagValue


@event("session.member.restored")
class MadeWhole(Event):
    character: Creature


@event("session.time.advanced")
class TimeAdvanced(Event):
    rounds: int


@event("session.dice.rolled", secret=True)
class DiceRolled(Event):
    roll: Roll


@event("session.trigger.fired", secret=True)
class TriggerFired(Event):
    trigger: str
    text: str


@event("session.trigger.refused")
class TriggerRefused(Event):
    text: str


@event("session.trigger.cascade_stopped", secret=True)
class CascadeStopped(Event):
    trigger: str


@event("session.trigger.dropped", secret=True)
class ConsequenceDropped(Event):
    source: str
    reason: str


@event("session.journal.added")
class JournalAdded(Event):
    text: str
    round: int


@event("session.note.recorded", secret=True)
class NoteRecorded(Event):
    text: str


@event("session.quest.activated")
class QuestActivated(Event):
    quest: str
    name: str
    text: str


@event("session.quest.stage_reached")
class StageReached(Event):
    quest: str
    stage: str
    name: str
    text: str


@event("session.objective.revealed")
class ObjectiveRevealed(Event):
    quest: str
    objective: str
    name: str
    text: str


@event("session.objective.completed")
class ObjectiveCompleted(Event):
    quest: str
    objective: str
    name: str
    text: str


@event("session.quest.completed")
class QuestCompleted(Event):
    quest: str
    name: str
    text: str


@event("session.adventure.completed")
class AdventureCompleted(Event): ...


@event("session.quest.failed")
class QuestFailed(Event):
    quest: str
    name: str
    text: str


@event("session.adventure.ending")
class EndingReached(Event):
    ending: str
    title: str
    text: str


@event("session.adventure.lost")
class AdventureLost(Event): ...
