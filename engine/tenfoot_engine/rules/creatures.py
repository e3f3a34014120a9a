"""Creatures in play. Characters and monsters are hurt, afflicted and slain alike."""

from typing import Literal

from tenfoot_engine.content.effects import Condition, Mechanics
from tenfoot_engine.content.monsters import HitDice, Monster
from tenfoot_engine.rules.events import Named
from tenfoot_engine.rules.figures import Figures, monster_figures
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook

Origin = Literal["spell", "potion", "other"]
Memory = tuple[tuple[str, bool], ...]  # each copy of a spell, and whether it is reversed


class Effect:
    """A condition that a creature or a square is under."""

    def __init__(self, condition: Condition, until: int, origin: Origin = "other") -> None:
        self.condition = condition
        self.until = until
        self.origin = origin


class Death:
    def __init__(self, cause: str, manner: str, scene: str, when: int) -> None:
        self.cause = cause  # who or what dealt it
        self.manner = manner  # as the effect that slew outright names it
        self.scene = scene
        self.when = when


class Creature(Named):
    number: int = 0  # which tells it from the others that it was met with
    memorised: Memory = ()

    def __init__(self, creature_id: str, kind: str, name: str, hp: int, figures: Figures) -> None:
        self.id = creature_id
        self.kind = kind  # its monster or class
        self.name = name
        self.hp = hp
        self.max_hp = hp
        self.figures = figures
        self.effects: list[Effect] = []
        self.death: Death | None = None
        self.alive = True
        self.able = True  # alive, and able to act

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    def under(self, condition_id: str) -> bool:
        return any(effect.condition.id == condition_id for effect in self.effects)

    def refresh(self, book: Rulebook) -> None:
        """Call after any change of kit, level or conditions."""
        self.figures = self.derive(book, [effect.condition.mechanics for effect in self.effects])
        self.able = self.alive and self.figures.can_act

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        raise NotImplementedError

    def hit_dice(self) -> HitDice:
        """A character's are their level."""
        raise NotImplementedError

    def tags(self, book: Rulebook) -> tuple[str, ...]:
        raise NotImplementedError

    def bounty(self, book: Rulebook) -> int:
        """The XP for defeating it."""
        raise NotImplementedError

    def remains(self) -> Goods | None:
        """What is found on its body."""
        raise NotImplementedError


class Foe(Creature):
    """One individual of a kind of monster."""

    def __init__(self, foe_id: str, monster: Monster, hp: int, figures: Figures) -> None:
        super().__init__(foe_id, monster.id, monster.name, hp, figures)
        self.monster = monster
        self.loot: Goods | None = None

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        return monster_figures(self.monster, conditions) if conditions else book.figures(self.monster)

    def hit_dice(self) -> HitDice:
        return self.monster.hit_dice

    def tags(self, book: Rulebook) -> tuple[str, ...]:
        return self.monster.tags

    def bounty(self, book: Rulebook) -> int:
        return self.monster.xp

    def remains(self) -> Goods | None:
        return self.loot


def spawn(referee: Referee, monster: Monster) -> Foe:
    hp = max(1, referee.stream("monster_spawn").total(monster.hp))
    return Foe(referee.new_id("monster"), monster, hp, referee.book.figures(monster))
