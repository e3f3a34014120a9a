"""The state of an encounter, including any battle."""

from tenfoot_engine.game.state.dungeon_map import PlacedRoom
from tenfoot_engine.model.mechanics import Stance
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.events import Named
from tenfoot_engine.rules.inventory import Goods


class Group(Named):
    """Monsters of one kind, or an NPC party, who move and check morale together."""

    def __init__(self, group_id: str, name: str, foes: list[Creature], morale: int) -> None:
        self.id = group_id
        self.name = name
        self.foes = foes
        self.morale = morale
        self.adventurers: str | None = None  # the kind of NPC party, if it is one
        self.loot: Goods | None = None  # treasure carried by the group as a whole
        self.at_lair = False
        self.distance = 0
        self.broke_in = 0  # the round in which it failed a morale check, or 0
        self.gone = False  # all dead, or out of sight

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


class IncomingMonsters:
    """Monsters that will arrive in round `due`."""

    def __init__(self, monster: str, count: int, due: int, summoned: bool) -> None:
        self.monster = monster
        self.count = count
        self.due = due
        self.summoned = summoned  # summoned to a battle, so cancelled when the battle ends


class Encounter:
    def __init__(self, groups: list[Group], home: PlacedRoom | None, abreast: int, began: int) -> None:
        self.groups = groups
        self.began = began
        self.home = home  # the room that the monsters are keyed to
        self.abreast = abreast
        self.wandering = False
        self.stance: Stance = "uncertain"
        self.stance_fixed = False  # set by the adventure or the monster's entry, so parley cannot change it
        self.patient = True  # hostile monsters wait one round before attacking
        self.monsters_surprised = False
        self.pursuit: int | None = None  # rounds of pursuit so far, or None if there is no pursuit
        self.round = 0
        self.initiative = 0  # 1 if all the monsters always win initiative, -1 if they all always lose it
        self.first_death_checked = False
        self.half_down_checked = False
        self.intricate = False  # special abilities or effects are in play; until then, rounds take a fast path
        self.usual = False  # the monsters use no optional power
        self.party_surprised = False  # the party is surprised in this round
        self.hp_at_last_look = 0  # everyone's total hit points at the last stalemate check
        self.unleashed: set[str] = set()  # once-per-battle powers that have been used
        self.reloading: dict[str, int] = {}  # by character, the round in which they fired a weapon that needs reloading

    def fighting_groups(self) -> list[Group]:
        return [group for group in self.groups if not (group.gone or group.broke_in)]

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
            if not (group.gone or group.broke_in) and (nearest is None or group.distance < nearest.distance):
                nearest = group
        return nearest

    def add_group(self, group: Group) -> None:
        last = max([int(other.id.rpartition("-")[2]) for other in self.groups])
        group.id = f"group-{last + 1}"
        self.groups.append(group)

    def nearest_distance(self) -> int:
        return min([group.distance for group in self.groups if not group.gone], default=0)

    def mark_dead_groups(self) -> None:
        for group in self.groups:
            group.gone = group.gone or group.first_alive() is None
