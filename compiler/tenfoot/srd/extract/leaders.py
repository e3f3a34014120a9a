"""Derives a leader's stats from the Hit Dice that its page gives in prose."""

from tenfoot.srd.extract.monster_stats import row_for_hit_dice, thac0_for, xp_for
from tenfoot.srd.overrides import LeaderNotes
from tenfoot.srd.parse.stat_cells import HIT_DIE
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import HitDice, Leader
from tenfoot_engine.model.rules import RuleTables


def build_leader(notes: LeaderNotes, follower: HitDice, tables: RuleTables) -> Leader:
    """A leader keeps its followers' special abilities, and so their Hit Dice asterisks."""
    count, _, modifier = (notes.hd or str(follower.count)).partition("+")
    dice = HitDice(int(count), int(modifier or 0), follower.specials)
    return Leader(
        role=notes.role,
        hit_dice=dice,
        hp=notes.hp or Dice(dice.count, HIT_DIE, dice.modifier),
        thac0=thac0_for(tables, dice),
        saves=row_for_hit_dice(tables.saves, dice.count).saves,
        xp=xp_for(tables, dice),
        count=notes.count or Dice.fixed(1),
        damage=notes.damage,
        among=notes.per or notes.among,
        repeats=notes.per is not None,
        deals=notes.deals,
        without=notes.without,
        summoned=notes.summoned,
    )
