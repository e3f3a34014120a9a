"""The languages that a character speaks."""

from tenfoot_engine.model.classes import language_id
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.rulebook import Rulebook


def languages_of(book: Rulebook, character: Character, seed: int) -> list[str]:
    """Those of their class, and those that INT adds. Not stored: a fresh stream gives the same ones each time."""
    known = [language_id(each) for each in character.sheet.character_class.languages]
    wanted = len(known) + character.stats.bonus("languages")
    known += [each for each in character.languages if each not in known]
    stream = DiceStream(seed, f"languages:{character.id}")
    while len(known) < wanted and (left := [e for e in book.world.languages.values() if e.id not in known]):
        known.append(left[stream.weighted_index([each.weight for each in left])].id)
    return known
