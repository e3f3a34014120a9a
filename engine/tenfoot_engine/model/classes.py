"""Attributes and character classes."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Ability, Mechanics
from tenfoot_engine.model.record import CatalogEntry, record


@record
class ScoreBand:
    up_to: int  # the highest score in this range
    mechanics: Mechanics  # the bonuses and penalties for a score in this range
    notes: dict[str, str] = field(default_factory=dict)  # printed columns that the engine does not use


@record
class Attribute(CatalogEntry):
    bands: tuple[ScoreBand, ...]  # in ascending order
    modifier: Formula | None = None  # a formula of `score`; other formulas refer to it as `<id>_mod`


@record
class ClassLevel:
    level: int
    xp: int
    hp: Dice  # the total hit point dice at this level
    thac0: int
    saves: dict[str, int]
    mechanics: Mechanics
    spell_slots: tuple[int, ...] = ()


@record
class XpTier:
    """An XP adjustment for high or low scores. A character gets the first tier whose minimum scores they all meet."""

    percent: int  # added to each award
    scores: dict[str, int] = field(default_factory=dict)  # the minimum score for each attribute


@record
class CharacterClass(CatalogEntry):
    description: str
    requirements: dict[str, int]
    prime_requisites: tuple[str, ...]
    xp_tiers: tuple[XpTier, ...]
    usable: tuple[str, ...]  # the weapons and armour that the class may equip
    kit: tuple[tuple[str, ...], ...]  # starting gear: from each list, the first affordable item is bought
    languages: tuple[str, ...]
    levels: tuple[ClassLevel, ...]
    abilities: tuple[Ability, ...]
    barred: tuple[str, ...] = ()  # forbidden weapons, for a class that may use all others
    tags: tuple[str, ...] = ()  # tags that spells and monsters can target


@record
class TurningRow(CatalogEntry):
    """Turn undead results for one level. The last row also covers all higher levels."""

    level: int
    results: dict[str, int | Literal["turns", "destroys"]]  # by column of Hit Dice; a number is the roll needed


@record
class Language(CatalogEntry):
    weight: int


@record
class NpcClassOption:
    class_id: str
    level: Dice
    weight: int = 1


@record
class NpcGroup:
    count: Dice
    recruits: tuple[NpcClassOption, ...]  # each member is picked from these at random


@record
class NpcParty(CatalogEntry):
    groups: tuple[NpcGroup, ...]
    alignments: dict[str, int]  # the random weight of each alignment
    magic_per_level: int = 0  # percent chance per level of an item from each magic table
    mounted: Chance | None = None  # the chance of being mounted in the wilderness


def language_id(name: str) -> str:
    return name.lower().replace(" ", "_")
