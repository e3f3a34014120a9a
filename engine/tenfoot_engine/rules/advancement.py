"""Hit points, experience and levels."""

from tenfoot_engine.content.classes import CharacterClass
from tenfoot_engine.content.verbs import Drain
from tenfoot_engine.rules import messages
from tenfoot_engine.rules.characters import Character, Sheet
from tenfoot_engine.rules.creatures import Creature, Foe
from tenfoot_engine.rules.harm import slay
from tenfoot_engine.rules.lore import slots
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


def drain(referee: Referee, target: Creature, verb: Drain, cause: str) -> None:
    """Each level takes a fresh roll of its Hit Die with it. Only losing the last one kills."""
    level, stream = target.hit_dice().count, referee.stream("advancement")
    left = max(0, level - max(0, verb.drain))
    referee.tell(messages.LEVELS_DRAINED, target, level - left, left)
    if not left:
        slay(referee, target, cause, "drain")
        return
    lost = 0
    if isinstance(target, Character):
        played, bonus = target.sheet.character_class, target.figures.bonus("hit_points")
        lost = sum([roll_hit_points(played, each, bonus, stream) for each in range(level, left, -1)])
        _demote(referee, target, left)
        target.xp = (target.xp + played.levels[left].xp) // 2 if verb.midway and left < level else target.xp
    elif isinstance(target, Foe):
        sides = target.monster.hp.sides or target.monster.hp.lowest // target.monster.hit_dice.count
        lost = sum([stream.die(max(1, sides)) for _ in range(level - left)])
        target.drained += level - left
    target.max_hp, target.hp = max(1, target.max_hp - lost), max(1, target.hp - lost)
    target.refresh(referee.book)


def _demote(referee: Referee, character: Character, level: int) -> None:
    """Spells that no longer have a slot are forgotten, the newest first."""
    sheet = character.sheet = Sheet(referee.book, character.sheet.character_class, level, character.sheet.scores)
    character.xp = sheet.row.xp
    levels = [referee.book.world.spells[spell_id].level for spell_id, _ in character.memorised]
    kept = [n for n in range(len(levels)) if levels[:n].count(levels[n]) < slots(sheet.row.spell_slots, levels[n])]
    character.memorised = tuple([character.memorised[n] for n in kept])
