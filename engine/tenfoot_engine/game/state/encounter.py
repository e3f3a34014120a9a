"""The state of an encounter, including any battle."""

from dataclasses import field
from typing import Final

from tenfoot_engine.game.maps.dungeon_map import PlacedRoom
from tenfoot_engine.game.maps.ground import Ground
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.model.saved import (
    Derived,
    MonsterId,
    SquareIndex,
)
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Named
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.story.schedule import Task

NO_HOME: Final = ""  # a group's `home`, if it belongs to no room


@struct
class Group(Named):
    """Monsters of one kind, or an NPC party, who move and check morale together."""

    id: str
    name: str
    foes: list[Creature]
    morale: int
    npc_party: str | None = None  # the kind of NPC party, if it is one
    loot: Goods | None = None  # treasure carried by the group as a whole
    at_lair: bool = False
    distance: int = 0
    fled_in_round: int = 0  # the round in which it failed a morale check, or 0
    gone: bool = False  # all dead, or out of sight
    home: str | None = None  # the room that it belongs to: None for the one that it is in, or NO_HOME
    counted: bool = False  # as defeated, when it fled to another room
    met: bool = False  # it has been in an encounter
    comes_by: SquareIndex | None = None  # on a grid, the square at which it joins a battle

    def head_count(self) -> int:
        return len([foe for foe in self.foes if foe.alive])

    def first_alive(self) -> Creature | None:
        for foe in self.foes:
            if foe.alive:
                return foe
        return None

    def target(self, sees_unseen: bool = False) -> Creature | None:
        """The foe that the party's attacks hit: the first visible one that can act, or else the first helpless one."""
        helpless = None
        for foe in self.foes:
            if foe.alive and (not foe.stats.untargetable or (sees_unseen and "out_of_reach" not in foe.stats.traits)):
                if foe.can_act:
                    return foe
                helpless = helpless or foe
        return helpless


@struct
class IncomingMonsters(Task):
    monster: MonsterId
    count: int
    summoned: bool  # to a battle, so cancelled when the battle ends


@struct
class Encounter:
    groups: list[Group]
    home: PlacedRoom | None  # the room that the monsters are keyed to
    abreast: int
    began: int
    wandering: bool = False
    stance: Stance = "uncertain"
    stance_fixed: bool = False  # set by the adventure or the monster's entry, so parley cannot change it
    grace_round: bool = True  # hostile monsters wait one round before attacking
    monsters_surprised: bool = False
    pursuit: int | None = None  # rounds of pursuit so far, or None if there is no pursuit
    round: int = 0
    initiative: int = 0  # 1 if all the monsters always win initiative, -1 if they all always lose it
    first_death_checked: bool = False
    half_down_checked: bool = False
    needs_full_rules: bool = False  # special abilities or effects are in play; until then, rounds take a fast path
    no_optional_powers: bool = False  # the monsters use no optional power
    party_surprised: bool = False  # the party is surprised in this round
    stalemate_hp: int = 0  # everyone's total hit points at the last stalemate check
    powers_used: set[str] = field(default_factory=set)  # once-per-battle powers that have been used
    reloading: dict[str, int] = field(default_factory=dict)  # when each character fired a weapon that must be reloaded
    alarm_raised: bool = False
    fought: bool = False  # it came to battle
    faction: str = ""  # of those that belong to no room
    loyalty_checked: bool = False
    ground: Derived[Ground | None] = None  # on a grid
    moved: Derived[list[str]] = field(default_factory=list)  # on a grid, those who have moved in this round
    guards: list[str] = field(default_factory=list)  # the ids of those who are guarding their chief

    def fighting_groups(self) -> list[Group]:
        return [group for group in self.groups if not (group.gone or group.fled_in_round)]

    def foes_fighting(self) -> list[Creature]:
        """Every member of the groups still fighting, including the dead."""
        return [foe for group in self.fighting_groups() for foe in group.foes]

    def group(self, group_id: str | None) -> Group | None:
        for group in self.groups:
            if group.id == group_id and not group.gone:
                return group
        return None

    def group_of(self, creature: Creature) -> Group | None:
        for group in self.groups:
            if creature in group.foes:
                return group
        return None

    def nearest_group(self) -> Group | None:
        """The nearest group that is still fighting."""
        nearest = None
        for group in self.groups:
            if not (group.gone or group.fled_in_round) and (nearest is None or group.distance < nearest.distance):
                nearest = group
        return nearest

    def chief(self) -> Creature | None:
        """The monsters' leader, or else the one with more Hit Dice than any other. It may be dead."""
        foes = [foe for group in self.groups for foe in group.foes]
        leaders = [foe for foe in foes if foe.is_leader or foe.person]
        best = max(leaders or foes, key=lambda foe: foe.level(), default=None)
        if best is None or leaders or all(foe is best or foe.level() < best.level() for foe in foes):
            return best
        return None

    def add_group(self, group: Group) -> None:
        last = max([int(other.id.rpartition("-")[2]) for other in self.groups])
        group.id = f"group-{last + 1}"
        self.groups.append(group)

    def nearest_distance(self) -> int:
        return min([group.distance for group in self.groups if not group.gone], default=0)

    def mark_dead_groups(self) -> None:
        for group in self.groups:
            group.gone = group.gone or group.first_alive() is None
