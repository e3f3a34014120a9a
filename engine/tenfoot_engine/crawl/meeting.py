"""The state of an encounter, and of the battle that it may become."""

from tenfoot_engine.content.effects import Stance
from tenfoot_engine.crawl.atlas import Chamber
from tenfoot_engine.rules.creatures import Foe
from tenfoot_engine.rules.goods import Goods


class Group:
    """Monsters of one kind, who move and check morale together."""

    def __init__(self, group_id: str, foes: list[Foe], morale: int) -> None:
        self.id = group_id
        self.foes = foes
        self.morale = morale
        self.loot: Goods | None = None  # carried between them
        self.distance = 0
        self.broke_in = 0  # the round in which its morale failed, if it has
        self.gone = False  # slain to the last, or out of sight

    def leader(self) -> Foe | None:
        """The first still standing."""
        for foe in self.foes:
            if foe.alive:
                return foe
        return None


class Encounter:
    def __init__(self, groups: list[Group], home: Chamber | None, abreast: int, began: int) -> None:
        self.groups = groups
        self.began = began
        self.home = home  # the room that the monsters are keyed to
        self.abreast = abreast
        self.wandering = False
        self.stance: Stance = "uncertain"
        self.patient = True  # hostile monsters give the party one round's grace
        self.monsters_surprised = False
        self.pursuit: int | None = None  # rounds run so far
        self.round = 0
        self.initiative = 0  # 1 if every monster always wins it, and -1 if every one always loses it
        self.first_death_checked = False
        self.half_down_checked = False

    def fighting(self) -> list[Group]:
        return [group for group in self.groups if not (group.gone or group.broke_in)]
