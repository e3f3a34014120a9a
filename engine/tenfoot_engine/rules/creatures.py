"""Creatures in play. Characters and monsters are hurt, afflicted and slain alike."""

from tenfoot_engine.content.effects import Condition, Mechanics
from tenfoot_engine.content.monsters import Monster
from tenfoot_engine.rules.figures import Figures, monster_figures
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook


class Effect:
    """A condition that a creature is under."""

    def __init__(self, condition: Condition, until: int) -> None:
        self.condition = condition
        self.until = until


class Death:
    def __init__(self, cause: str, scene: str, when: int) -> None:
        self.cause = cause
        self.scene = scene
        self.when = when


class Creature:
    def __init__(self, creature_id: str, kind: str, hp: int, figures: Figures) -> None:
        self.id = creature_id
        self.kind = kind  # its monster or class
        self.hp = hp
        self.max_hp = hp
        self.figures = figures
        self.effects: list[Effect] = []
        self.death: Death | None = None
        self.alive = True
        self.able = True  # alive, and able to act

    def under(self, condition_id: str) -> bool:
        return any(effect.condition.id == condition_id for effect in self.effects)

    def refresh(self, book: Rulebook) -> None:
        """Call after any change of kit, level or conditions."""
        self.figures = self.derive(book, [effect.condition.mechanics for effect in self.effects])
        self.able = self.alive and self.figures.can_act

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        raise NotImplementedError


class Foe(Creature):
    """One individual of a kind of monster."""

    def __init__(self, foe_id: str, monster: Monster, hp: int, figures: Figures) -> None:
        super().__init__(foe_id, monster.id, hp, figures)
        self.monster = monster
        self.loot: Goods | None = None

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        return monster_figures(self.monster, conditions) if conditions else book.figures(self.monster)


def spawn(referee: Referee, monster: Monster) -> Foe:
    hp = max(1, referee.stream("monster_spawn").total(monster.hp))
    return Foe(referee.new_id("monster"), monster, hp, referee.book.figures(monster))
