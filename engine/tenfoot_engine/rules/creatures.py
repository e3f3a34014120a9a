"""Creatures in play. Characters and monsters share the same state for damage, conditions and death."""

from dataclasses import replace
from typing import Literal

from tenfoot_engine.model.mechanics import Condition, Mechanics, Stat
from tenfoot_engine.model.monsters import HitDice, Monster
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.events import Named
from tenfoot_engine.rules.inventory import Goods, UseCounts
from tenfoot_engine.rules.monster_stats import drained_stat_block
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rulebook import Rulebook

EffectOrigin = Literal["spell", "potion", "other"]
MemorisedSpells = tuple[tuple[str, bool], ...]  # each copy of a spell, and whether it is reversed


class ActiveCondition:
    """A condition that is active on a creature or a square."""

    def __init__(self, condition: Condition, until: int) -> None:
        self.condition = condition
        self.until = until
        self.origin: EffectOrigin = "other"
        self.cause = condition.id  # recorded as the cause of death if it kills
        self.level = 1  # the caster's level
        self.source: Creature | None = None  # set if the condition depends on this creature to continue
        self.kept = False  # whether the source must concentrate to maintain it


class Death:
    def __init__(self, cause: str, manner: str, scene: str, when: int, hp: int = 0) -> None:
        self.cause = cause  # the killer
        self.manner = manner  # set by instant-death effects, such as `poison`
        self.scene = scene
        self.when = when
        self.hp = hp  # hit points just before an instant-death effect


class Creature(Named):
    number: int = 0  # distinguishes it from others in the same encounter
    memorised: MemorisedSpells = ()
    alignment: str = ""
    leads: bool = False  # whether it is a leader of its group
    focused: bool = False  # whether it is concentrating on a spell or item
    bouts: int = 0  # rounds in which it has attacked; counted only when a rule needs it
    scars: int = 0  # damage that it cannot regenerate
    hurt_at: int = NEVER  # the round of its first wound, if it regenerates
    rises_at: int = NEVER  # the round in which it returns from the dead
    used: UseCounts | None = None

    def __init__(self, creature_id: str, kind: str, name: str, hp: int, stats: DerivedStats) -> None:
        self.id = creature_id
        self.kind = kind  # its monster id or class id
        self.name = name
        self.hp = hp
        self.max_hp = hp
        self.stats = stats
        self.effects: list[ActiveCondition] = []
        self.death: Death | None = None
        self.alive = True
        self.can_act = True  # alive, and able to act

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    def has_condition(self, condition_id: str) -> bool:
        return any(effect.condition.id == condition_id for effect in self.effects)

    def current_alignment(self) -> str:
        return self.stats.alignment or self.alignment

    def has_any_tag(self, tags: tuple[str, ...]) -> bool:
        """Whether it has any of these tags. Its kind and its alignment count as tags."""
        return self.current_alignment() in tags or any(tag in self.stats.tags for tag in tags)

    def use_counts(self) -> UseCounts:
        if self.used is None:
            self.used = {}
        return self.used

    def refresh_stats(self, book: Rulebook) -> None:
        """Recompute stats. Call after any change of equipment, level or conditions."""
        self.stats = self.derive_stats(book, _condition_mechanics(self.effects))
        self.can_act = self.alive and self.stats.can_act

    def derive_stats(self, book: Rulebook, conditions: list[Mechanics]) -> DerivedStats:
        raise NotImplementedError

    def hit_dice(self) -> HitDice:
        """For a character, this is their level."""
        raise NotImplementedError

    def level(self) -> int:
        """For a monster, this is its Hit Dice, with a minimum of 1."""
        return max(1, self.hit_dice().count)

    def xp_value(self, book: Rulebook) -> int:
        """The XP for defeating it."""
        raise NotImplementedError

    def body_loot(self) -> Goods | None:
        """What is found on its body."""
        raise NotImplementedError


def _condition_mechanics(effects: list[ActiveCondition]) -> list[Mechanics]:
    """Among spells that modify the same stat, only the largest bonus and the largest penalty count."""
    all_mechanics = [effect.condition.mechanics for effect in effects]
    spells = [effect.condition.mechanics.modifiers for effect in effects if effect.origin == "spell"]
    if len(spells) > 1:
        correction: dict[Stat, int] = {}  # DerivedStats sums all modifiers, so this cancels the excess
        for stat in {stat: None for modifiers in spells for stat in modifiers}:
            amounts = [modifiers.get(stat, 0) for modifiers in spells]
            correction[stat] = best_plus_worst(amounts) - sum(amounts)
        all_mechanics.append(Mechanics(modifiers=correction))
    return all_mechanics


class MonsterInstance(Creature):
    """One individual monster."""

    drained: int = 0  # Hit Dice lost

    def __init__(self, foe_id: str, monster: Monster, hp: int, stats: DerivedStats) -> None:
        super().__init__(foe_id, monster.id, monster.name, hp, stats)
        self.monster = monster
        self.loot: Goods | None = None

    def derive_stats(self, book: Rulebook, conditions: list[Mechanics]) -> DerivedStats:
        if self.drained:
            return book.stats_with_conditions(
                drained_stat_block(self.monster, self.drained, book.world.tables), conditions
            )
        if len(self.effects) == 1 and book.conditions.get((only := self.effects[0].condition).id) is only:
            return book.stats_with_condition(self.monster, only.id)
        return book.stats_with_conditions(self.monster, conditions) if conditions else book.base_stats(self.monster)

    def hit_dice(self) -> HitDice:
        dice = self.monster.hit_dice
        return replace(dice, count=dice.count - self.drained) if self.drained else dice

    def xp_value(self, book: Rulebook) -> int:
        return self.monster.xp

    def body_loot(self) -> Goods | None:
        return self.loot


def spawn_monster(referee: Referee, monster: Monster, hp: int = 0) -> MonsterInstance:
    """Create a monster. Its hit points are rolled unless given."""
    hp = hp or max(1, referee.stream("monster_spawn").roll_total(monster.hp))
    foe = MonsterInstance(referee.new_id("monster"), monster, hp, referee.book.base_stats(monster))
    foe.alignment, foe.leads = monster.alignments[0], monster.leads
    return foe
