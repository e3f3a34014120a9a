"""Derives a monster's THAC0, XP, saves and treasure from the rules tables."""

from collections.abc import Sequence
from typing import TypeVar

from tenfoot.srd.parse.stat_cells import ParsedTreasure
from tenfoot.syntax.names import slug
from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.monsters import HitDice, MonsterTreasure
from tenfoot_engine.model.rules import AttackRow, RuleTables, SaveRow
from tenfoot_engine.model.treasure import TreasureType

Row = TypeVar("Row", AttackRow, SaveRow)


def row_for_hit_dice(rows: Sequence[Row], hit_dice: int) -> Row:
    return next((row for row in rows if row.up_to is None or hit_dice <= row.up_to), rows[-1])


def thac0_for(tables: RuleTables, hit_dice: HitDice) -> int:
    """A monster with bonus hit points attacks as one Hit Die higher."""
    return row_for_hit_dice(tables.attack, max(1, hit_dice.count + (hit_dice.modifier > 0))).thac0


def xp_for(tables: RuleTables, hit_dice: HitDice) -> int:
    """A monster with a hit point penalty uses the next lower row."""
    rank = (hit_dice.count - (hit_dice.modifier < 0), hit_dice.modifier != 0)
    row = next((row for row in reversed(tables.xp) if (row.hit_dice, row.with_bonus) <= rank), tables.xp[0])
    extra = max(0, hit_dice.count - tables.xp[-1].hit_dice) * tables.xp_per_extra_die
    return row.base + extra + hit_dice.specials * (row.per_special + extra)


def saves_for(tables: RuleTables, classes: dict[str, CharacterClass], save_as: str) -> dict[str, int] | None:
    """The saves for `NH`, `6` or `Cleric 1`. None if there is no such class or level."""
    class_name, _, level = save_as.rpartition(" ")
    if not class_name:
        return row_for_hit_dice(tables.saves, 0 if level == "NH" else int(level)).saves
    found = classes.get(slug(class_name))
    return found.levels[int(level) - 1].saves if found and 0 < int(level) <= len(found.levels) else None


def monster_treasure(treasure: ParsedTreasure, types: dict[str, TreasureType]) -> MonsterTreasure:
    """Hoards stay in the lair, and the other types are carried."""
    carried = [letter for letter in treasure.letters if types[letter].kind != "hoard"]
    lair = [letter for letter in treasure.letters if letter not in carried] + treasure.lair_letters
    return MonsterTreasure(tuple(carried), tuple(lair), treasure.extra, treasure.other)
