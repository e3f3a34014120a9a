"""Creatures in play. Characters and monsters share the same state for damage, conditions and death."""

from dataclasses import field, replace
from typing import Final, Literal

from tenfoot_engine.model.mechanics import Condition, Mechanics, Stat
from tenfoot_engine.model.monsters import HitDice, Monster
from tenfoot_engine.model.party import Hire
from tenfoot_engine.model.saved import (
    ById,
    Derived,
    Round,
)
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.arithmetic import best_plus_worst
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.events import Named
from tenfoot_engine.rules.inventory import Goods, UseCounts
from tenfoot_engine.rules.monster_stats import drained_stat_block
from tenfoot_engine.rules.referee import NEVER, Referee
from tenfoot_engine.rules.rulebook import Rulebook

OFF_GRID: Final = -1_000_000
EffectOrigin = Literal["spell", "potion", "other"]
MemorisedSpells = tuple[tuple[str, bool], ...]  # each copy of a spell, and whether it is reversed


@struct
class ActiveCondition:
    """A condition that is active on a creature or a square."""

    condition: Condition
    until: Round
    cause: str  # recorded as the cause of death if it kills
    origin: EffectOrigin = "other"
    level: int = 1  # the caster's level
    source: "ById[Creature] | None" = None  # set if the condition depends on this creature to continue
    needs_concentration: bool = False  # whether the source must concentrate to maintain it


@struct
class Death:
    cause: str  # the killer
    manner: str  # set by instant-death effects, such as `poison`
    scene: str
    when: int
    hp: int  # hit points just before an instant-death effect


@struct
class Service:
    """A retainer's place with the party."""

    terms: Hire
    employer: str = ""  # a character's id
    loyalty: int = 0
    owed: int = 0  # in the smallest coin
    paid_day: int = 0  # the last day for which a daily fee has been counted
    trip_paid: bool = True


@struct
class Creature(Named):
    id: str
    kind: str  # its monster id or class id
    name: str
    hp: int
    max_hp: int
    stats: Derived[DerivedStats]
    number: int = 0  # distinguishes it from others in the same encounter
    effects: list[ActiveCondition] = field(default_factory=list)
    death: Death | None = None
    alive: bool = True
    can_act: Derived[bool] = True  # alive, and able to act
    memorised: MemorisedSpells = ()
    alignment: str = ""
    is_leader: bool = False  # whether it is a leader of its group
    concentrating: bool = False  # whether it is concentrating on a spell or item
    rounds_attacked: int = 0  # rounds in which it has attacked; counted only when a rule needs it
    lasting_damage: int = 0  # damage that it cannot regenerate
    hurt_at: Round = NEVER  # the round of its first wound, if it regenerates
    rises_at: Round = NEVER  # the round in which it returns from the dead
    used: UseCounts | None = None
    person: str = ""  # its id among the adventure's people
    captive: bool = False  # with the party, it keeps to the rear and does not fight
    service: Service | None = None
    subdual: int = 0  # damage from blows not meant to kill
    x: int = OFF_GRID  # its cell, in a battle on a grid
    y: int = 0

    @property
    def label(self) -> str:
        return f"{self.name} {self.number}" if self.number else self.name

    def has_condition(self, condition_id: str) -> bool:
        for effect in self.effects:  # noqa: SIM110 - a hot path, where a generator is too slow
            if effect.condition.id == condition_id:
                return True
        return False

    def current_alignment(self) -> str:
        return self.stats.alignment or self.alignment

    def has_any_tag(self, tags: tuple[str, ...]) -> bool:
        """Whether it has any of these tags. Its kind and its alignment count as tags."""
        for tag in tags:
            if tag in self.stats.tags:
                return True
        return self.current_alignment() in tags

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
    if len(effects) < 2:
        return all_mechanics
    spells = [effect.condition.mechanics.modifiers for effect in effects if effect.origin == "spell"]
    if len(spells) > 1:
        correction: dict[Stat, int] = {}  # DerivedStats sums all modifiers, so this cancels the excess
        for stat in {stat: None for modifiers in spells for stat in modifiers}:
            amounts = [modifiers.get(stat, 0) for modifiers in spells]
            correction[stat] = best_plus_worst(amounts) - sum(amounts)
        all_mechanics.append(Mechanics(modifiers=correction))
    return all_mechanics


@struct
class MonsterInstance(Creature):
    """One individual monster."""

    monster: Monster = field(kw_only=True)
    drained: int = 0  # Hit Dice lost
    loot: Goods | None = None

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
    foe = MonsterInstance(
        referee.new_id("monster"), monster.id, monster.name, hp, hp, referee.book.base_stats(monster), monster=monster
    )
    foe.alignment, foe.is_leader = monster.alignments[0], monster.leads
    return foe
