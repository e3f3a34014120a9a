"""Attributes and character classes."""

from dataclasses import field

from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.effects import Ability, Mechanics
from tenfoot_engine.content.record import record


@record
class ScoreBand:
    up_to: int
    mechanics: Mechanics
    notes: dict[str, str] = field(default_factory=dict)  # printed columns that no procedure consults


@record
class Attribute:
    id: str
    name: str
    bands: tuple[ScoreBand, ...]  # rising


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

    percent: int
    scores: dict[str, int] = field(default_factory=dict)


@record
class CharacterClass:
    id: str
    name: str
    page: str
    description: str
    requirements: dict[str, int]
    prime_requisites: tuple[str, ...]
    xp_tiers: tuple[XpTier, ...]
    usable: tuple[str, ...]  # the arms and armour that it may equip
    kit: tuple[tuple[str, ...], ...]  # a shopping list: of each entry, the first item that can be afforded
    languages: tuple[str, ...]
    levels: tuple[ClassLevel, ...]
    abilities: tuple[Ability, ...]
