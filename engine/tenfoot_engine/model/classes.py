"""Attributes and character classes."""

from dataclasses import field
from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Ability, Mechanics
from tenfoot_engine.model.record import Entry, record


@record
class ScoreBand:
    up_to: int  # the highest score in it
    mechanics: Mechanics  # what such a score gives
    notes: dict[str, str] = field(default_factory=dict)  # printed columns that no procedure consults


@record
class Attribute(Entry):
    bands: tuple[ScoreBand, ...]  # rising
    modifier: Formula | None = None  # of `score`; other formulas know it as the id with `_mod` after it


@record
class ClassLevel:
    level: int
    xp: int
    hp: Dice  # all that a character has rolled by this level
    thac0: int
    saves: dict[str, int]
    mechanics: Mechanics
    spell_slots: tuple[int, ...] = ()


@record
class XpTier:
    """The first tier whose minimum scores all hold adjusts a character's awards."""

    percent: int  # added to each award
    scores: dict[str, int] = field(default_factory=dict)  # the least of each


@record
class CharacterClass(Entry):
    description: str
    requirements: dict[str, int]
    prime_requisites: tuple[str, ...]
    xp_tiers: tuple[XpTier, ...]
    usable: tuple[str, ...]  # the arms and armour that it may equip
    kit: tuple[tuple[str, ...], ...]  # a shopping list: of each entry, the first item that can be afforded
    languages: tuple[str, ...]
    levels: tuple[ClassLevel, ...]
    abilities: tuple[Ability, ...]
    barred: tuple[str, ...] = ()  # weapons ruled out by name, where it may use any other
    tags: tuple[str, ...] = ()  # that spells and monsters single out


@record
class TurningRow(Entry):
    """What turning does at one level, and above it if this is the last row."""

    level: int
    results: dict[str, int | Literal["turns", "destroys"]]  # by column of Hit Dice; a number is the roll needed


@record
class Language(Entry):
    weight: int


@record
class Recruit:
    class_id: str
    level: Dice
    weight: int = 1


@record
class NpcGroup:
    count: Dice
    recruits: tuple[Recruit, ...]  # each member is one of these at random


@record
class NpcParty(Entry):
    groups: tuple[NpcGroup, ...]
    alignments: dict[str, int]  # and the weight of each
    magic_per_level: int = 0  # percent, for each magic table
    mounted: Chance | None = None  # in the wilderness
