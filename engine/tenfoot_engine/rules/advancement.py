"""Hit points, experience and levels."""

from tenfoot_engine.content.classes import CharacterClass
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character, Sheet
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.streams import Stream


def roll_hit_points(character_class: CharacterClass, level: int, bonus: int, stream: Stream, rerolled: int = 0) -> int:
    """What reaching `level` adds: at least 1 for each new die, and any flat gain with no bonus."""
    now = character_class.levels[level - 1].hp
    dice, flat = now.count, now.bonus
    if level > 1:
        before = character_class.levels[level - 2].hp
        dice, flat = dice - before.count, flat - before.bonus
    for _ in range(dice):
        face = stream.die(now.sides)
        while face <= rerolled < now.sides:
            face = stream.die(now.sides)
        flat += max(1, face + bonus)
    return flat


def award_xp(referee: Referee, character: Character, award: int) -> None:
    """One award raises a character one level at most."""
    sheet = character.sheet
    levels = sheet.character_class.levels
    total = character.xp + award * (100 + _xp_percent(sheet)) // 100
    if sheet.level + 1 < len(levels):
        total = min(total, levels[sheet.level + 1].xp - 1)
    referee.tell(messages.XP_AWARDED, character, award, total - character.xp)
    character.xp = total
    if sheet.level < len(levels) and total >= levels[sheet.level].xp:
        _level_up(referee, character)


def _xp_percent(sheet: Sheet) -> int:
    for tier in sheet.character_class.xp_tiers:
        if all(sheet.scores[attribute] >= least for attribute, least in tier.scores.items()):
            return tier.percent
    return 0


def _level_up(referee: Referee, character: Character) -> None:
    character_class, level = character.sheet.character_class, character.sheet.level + 1
    bonus = character.figures.bonus("hit_points")
    gain = roll_hit_points(character_class, level, bonus, referee.stream("advancement"))
    character.sheet = Sheet(referee.book, character_class, level, character.sheet.scores)
    character.max_hp += gain
    character.hp += gain if character.alive else 0
    character.refresh(referee.book)
    referee.tell(messages.LEVELLED_UP, character, level, gain)
