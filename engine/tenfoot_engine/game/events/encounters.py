"""Events of encounters and battles."""

from typing import Literal

from tenfoot_engine.game.state.encounter import Group
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.struct import event
from tenfoot_engine.model.tactics import MonsterAction
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rolls import Roll

EncounterOutcome = Literal["victory", "escaped", "parted"]
Side = Literal["party", "monsters"]
Surprised = Literal[Side, "nobody"]


@event("encounter.npc_party.spawned", secret=True)
class NpcPartySpawned(Event):
    party: str
    roster: list[Creature]


@event("encounter.npc_party.member", secret=True)
class NpcRolled(Event):
    npc: Creature
    class_id: str
    level: int


@event("encounter.spells.ready", secret=True)
class SpellsReady(Event):
    creature: Creature
    spells: list[str]


@event("encounter.surprise.rolled", secret=True)
class SurpriseRolled(Event):
    side: Side
    roll: Roll


@event("encounter.started")
class EncounterStarted(Event):
    monsters: list[str]
    distance: int
    surprised: Surprised


@event("encounter.reaction.rolled", secret=True)
class ReactionRolled(Event):
    roll: Roll


@event("encounter.stance.changed")
class StanceChanged(Event):
    stance: Stance


@event("encounter.provoked")
class Provoked(Event): ...


@event("encounter.asleep")
class FoundAsleep(Event): ...


@event("encounter.doubles")
class DoublesAppeared(Event):
    originals: list[Creature]


@event("encounter.evasion.succeeded")
class Evaded(Event): ...


@event("encounter.evasion.pursuit")
class Pursued(Event):
    gap: int


@event("encounter.pursuit.distraction_rolled", secret=True)
class DistractionRolled(Event):
    roll: Roll


@event("encounter.pursuit.distracted")
class Distracted(Event):
    bait: Literal["treasure", "food"]


@event("encounter.pursuit.caught")
class Caught(Event): ...


@event("encounter.monster.defeated")
class MonsterDefeated(Event):
    monster: str
    routed: bool
    xp: int


@event("encounter.ended")
class EncounterEnded(Event):
    outcome: EncounterOutcome


@event("battle.started")
class BattleStarted(Event): ...


@event("battle.round.started")
class RoundStarted(Event):
    round: int


@event("combat.initiative.rolled")
class InitiativeRolled(Event):
    party: Roll
    monsters: Roll


@event("combat.initiative.individual")
class OwnInitiativeRolled(Event):
    creature: Creature
    roll: Roll


@event("battle.party.moved")
class PartyMovedInBattle(Event):
    move: Literal["close", "fighting_withdrawal", "retreat"]
    distance: int


@event("battle.group.moved")
class GroupMoved(Event):
    group: Group
    count: int
    distance: int


@event("battle.group.rushed")
class GroupRushed(Event):
    group: Group
    count: int


@event("battle.group.arrived")
class GroupArrived(Event):
    monsters: list[str]
    distance: int


@event("battle.power.used")
class PowerUsed(Event):
    creature: Creature
    power: str


@event("battle.stalemate")
class Stalemate(Event): ...


@event("battle.ammunition.spent")
class AmmunitionSpent(Event):
    character: Creature
    item: str


@event("combat.morale.checked", secret=True)
class MoraleChecked(Event):
    group: Group
    roll: Roll


@event("battle.side.fled")
class GroupFled(Event):
    group: Group
    count: int


@event("battle.group.left_behind")
class FoesLeftBehind(Event):
    group: Group
    foes: list[Creature]


@event("battle.alarm.raised")
class AlarmRaised(Event):
    room: str


@event("encounter.monsters.set_out", secret=True)
class MonstersSetOut(Event):
    monsters: list[str]
    room: str  # where they were


@event("encounter.monsters.alerted", secret=True)
class MonstersAlerted(Event):
    room: str
    signal: int  # as a percentage


@event("battle.grid.moved")
class CreatureMoved(Event):
    creature: Creature
    distance: int  # how far it went
    x: int
    y: int


@event("battle.grid.parting_blow")
class PartingBlow(Event):
    attacker: Creature
    target: Creature


@event("battle.grid.cornered")
class GroupCornered(Event):
    group: Group


@event("battle.grid.contact_lost")
class ContactLost(Event): ...


@event("battle.conduct.chosen", secret=True)
class ConductChosen(Event):
    creature: Creature
    action: MonsterAction


@event("battle.displaced")
class Displaced(Event):
    target: Creature
    how: Literal["swap", "away"]


@event("encounter.monster.reforming")
class MonsterReforming(Event):
    creature: Creature


@event("encounter.monster.destroyed")
class MonsterDestroyed(Event):
    creature: Creature
    item: str
