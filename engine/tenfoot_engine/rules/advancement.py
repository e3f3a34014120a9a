"""Hit points, experience and levels."""

from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.verbs import Drain
from tenfoot_engine.rules.characters import Character, CharacterSheet
from tenfoot_engine.rules.creatures import Creature, MonsterInstance
from tenfoot_engine.rules.damage import kill_creature
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rule_events import LevelledUp, LevelsDrained, XpAwarded
from tenfoot_engine.rules.spell_lists import slot_count


def roll_hit_points(
    character_class: CharacterClass, level: int, bonus: int, stream: DiceStream, rerolled: int = 0
) -> int:
    """The hit points gained on reaching `level`: at least 1 per new die, plus any flat gain, which gets no bonus.

    Die results up to `rerolled` are rolled again.
    """
    now = character_class.levels[level - 1].hp
    dice, gain = now.count, now.bonus
    if level > 1:
        before = character_class.levels[level - 2].hp
        dice, gain = dice - before.count, gain - before.bonus
    for _ in range(dice):
        face = stream.roll_die(now.sides)
        while face <= rerolled < now.sides:
            face = stream.roll_die(now.sides)
        gain += max(1, face + bonus)
    return gain


def award_xp(referee: Referee, character: Character, award: int) -> None:
    """One award raises a character one level at most."""
    sheet = character.sheet
    levels = sheet.character_class.levels
    gained = award * (100 + _xp_percent(sheet)) // 100
    if character.service is not None:
        gained = gained * referee.book.rules.retainers.xp_percent // 100
    total = character.xp + gained
    if sheet.level + 1 < len(levels):
        total = min(total, levels[sheet.level + 1].xp - 1)
    referee.emit(XpAwarded(character, award, total - character.xp))
    character.xp = total
    if sheet.level < len(levels) and total >= levels[sheet.level].xp:
        _level_up(referee, character)


def _xp_percent(sheet: CharacterSheet) -> int:
    for tier in sheet.character_class.xp_tiers:
        if all(sheet.scores[attribute] >= least for attribute, least in tier.scores.items()):
            return tier.percent
    return 0


def _level_up(referee: Referee, character: Character) -> None:
    character_class, level = character.sheet.character_class, character.sheet.level + 1
    bonus = character.stats.bonus("hit_points")
    gain = roll_hit_points(character_class, level, bonus, referee.stream("advancement"))
    character.sheet = CharacterSheet(referee.book, character_class, level, character.sheet.scores)
    character.max_hp += gain
    if character.alive:
        character.hp += gain
    character.refresh_stats(referee.book)
    referee.emit(LevelledUp(character, level, gain))


def drain_levels(referee: Referee, target: Creature, verb: Drain, cause: str) -> None:
    """Each level lost removes a new roll of its Hit Die. The target dies only if it loses its last level."""
    level, stream = target.hit_dice().count, referee.stream("advancement")
    left = max(0, level - max(0, verb.drain))
    referee.emit(LevelsDrained(target, level - left, left))
    if not left:
        kill_creature(referee, target, cause, "drain")
        return
    lost = 0
    if isinstance(target, Character):
        character_class, bonus = target.sheet.character_class, target.stats.bonus("hit_points")
        lost = sum([roll_hit_points(character_class, each, bonus, stream) for each in range(level, left, -1)])
        _lower_level(referee, target, left)
        if verb.midway and left < level:
            target.xp = (target.xp + character_class.levels[left].xp) // 2
    elif isinstance(target, MonsterInstance):
        sides = target.monster.hp.sides or target.monster.hp.lowest // target.monster.hit_dice.count
        lost = sum([stream.roll_die(max(1, sides)) for _ in range(level - left)])
        target.drained += level - left
    target.max_hp, target.hp = max(1, target.max_hp - lost), max(1, target.hp - lost)
    target.refresh_stats(referee.book)


def _lower_level(referee: Referee, character: Character, level: int) -> None:
    """Spells that no longer have a slot are forgotten, the newest first."""
    sheet = character.sheet = CharacterSheet(
        referee.book, character.sheet.character_class, level, character.sheet.scores
    )
    character.xp = sheet.level_row.xp
    memorised, character.memorised = character.memorised, ()
    filled: list[int] = []  # the level of each slot
    for spell_id, reverse in memorised:
        spell_level = referee.book.world.spells[spell_id].level
        if filled.count(spell_level) < slot_count(sheet.level_row.spell_slots, spell_level):
            filled.append(spell_level)
            character.memorised += ((spell_id, reverse),)
