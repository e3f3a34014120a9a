"""The state of an encounter, and of the battle that it may become."""

from tenfoot_engine.game.state.dungeon_map import Chamber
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
        self.loot: Goods | None = None  # carried between them
        self.at_lair = False
        self.distance = 0
        self.broke_in = 0  # the round in which its morale failed, if it has
        self.gone = False  # slain to the last, or out of sight

    def head_count(self) -> int:
        return len([foe for foe in self.foes if foe.alive])

    def first_alive(self) -> Creature | None:
        for foe in self.foes:
            if foe.alive:
                return foe
        return None

    def target(self, sees_unseen: bool = False) -> Creature | None:
        """Whom the party's attacks fall on: of those who can be seen, the first standing, and then the helpless."""
        helpless = None
        for foe in self.foes:
            if foe.alive and (not foe.figures.unseen or (sees_unseen and "out_of_reach" not in foe.figures.traits)):
                if foe.able:
                    return foe
                helpless = helpless or foe
        return helpless


class Arrival:
    """Monsters on their way."""

    def __init__(self, monster: str, count: int, due: int, summoned: bool) -> None:
        self.monster = monster
        self.count = count
        self.due = due
        self.summoned = summoned  # called to a battle, and so not coming once it is over


class Encounter:
    def __init__(self, groups: list[Group], home: Chamber | None, abreast: int, began: int) -> None:
        self.groups = groups
        self.began = began
        self.home = home  # the room that the monsters are keyed to
        self.abreast = abreast
        self.wandering = False
        self.stance: Stance = "uncertain"
        self.stance_fixed = False  # by the adventure or the monster's page, so that talk cannot change it
        self.patient = True  # hostile monsters give the party one round's grace
        self.monsters_surprised = False
        self.pursuit: int | None = None  # rounds run so far
        self.round = 0
        self.initiative = 0  # 1 if every monster always wins it, and -1 if every one always loses it
        self.first_death_checked = False
        self.half_down_checked = False
        self.intricate = False  # there is more to it than trading blows; until there is, rounds take a fast path
        self.usual = False  # the monsters use no optional power
        self.ambush = False  # it is the round in which the party is surprised
        self.hp_at_last_look = 0  # of everyone in it, to tell a stalemate by
        self.unleashed: set[str] = set()  # powers that work once a battle, and have
        self.reloading: dict[str, int] = {}  # the round in which each shot a weapon that must be reloaded

    def fighting(self) -> list[Group]:
        return [group for group in self.groups if not (group.gone or group.broke_in)]

    def foes_fighting(self) -> list[Creature]:
        """Everyone in those groups, the fallen included."""
        return [foe for group in self.fighting() for foe in group.foes]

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

    def nearest(self) -> Group | None:
        """Of those who are still fighting."""
        nearest = None
        for group in self.groups:
            if not (group.gone or group.broke_in) and (nearest is None or group.distance < nearest.distance):
                nearest = group
        return nearest

    def admit(self, group: Group) -> None:
        last = max([int(other.id.rpartition("-")[2]) for other in self.groups])
        group.id = f"group-{last + 1}"
        self.groups.append(group)

    def gap(self) -> int:
        return min([group.distance for group in self.groups if not group.gone], default=0)

    def count_the_dead(self) -> None:
        for group in self.groups:
            group.gone = group.gone or group.first_alive() is None
