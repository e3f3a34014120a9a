"""An index of spell lists and of each class's tradition of magic."""

from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.rules import Tradition
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.dice_streams import DiceStream


class SpellIndex:
    def __init__(self, world: World, withheld: tuple[str, ...] = ()) -> None:
        self._world = world
        self._withheld = withheld  # never among the starting spells
        self._starting_spells: dict[tuple[str, int, tuple[str, ...]], tuple[str, ...]] = {}
        self._lists: dict[tuple[str, int], list[str]] = {}
        for spell in world.spells.values():
            self._lists.setdefault((spell.spell_list, spell.level), []).append(spell.id)
        traditions = {tradition.id: tradition for tradition in world.rules.magic.traditions}
        self.traditions: dict[str, Tradition] = {  # by class
            each.id: traditions[ability.mechanics.casts]
            for each in world.classes.values()
            for ability in each.abilities
            if ability.mechanics and ability.mechanics.casts
        }

    def spells_of_level(self, tradition: Tradition, level: int) -> list[str]:
        return self._lists.get((tradition.spell_list, level), [])

    def random_spells(self, tradition: Tradition, spell_slots: tuple[int, ...], stream: DiceStream) -> list[str]:
        lists = [
            self.spells_of_level(tradition, level) for level, count in enumerate(spell_slots, 1) for _ in range(count)
        ]
        return [stream.pick(each) for each in lists if each]

    def min_caster_level(self, spell: Spell) -> int:
        """The lowest level of caster that can cast it."""
        levels = self._world.classes[spell.spell_list].levels
        return next((row.level for row in levels if slot_count(row.spell_slots, spell.level)), len(levels))

    def starting_spells(self, character_class: CharacterClass, level: int, chosen: tuple[str, ...]) -> tuple[str, ...]:
        """A spell for each slot: the chosen spells, then the tradition's defaults, then the rest in list order."""
        key = character_class.id, level, chosen
        if key not in self._starting_spells:
            self._starting_spells[key] = self._fill_slots(character_class, level, chosen)
        return self._starting_spells[key]

    def _fill_slots(self, character_class: CharacterClass, level: int, chosen: tuple[str, ...]) -> tuple[str, ...]:
        tradition = self.traditions.get(character_class.id)
        if tradition is None:
            return ()
        picks: list[str] = []
        for spell_level, count in enumerate(character_class.levels[level - 1].spell_slots, 1):
            listed = [each for each in self.spells_of_level(tradition, spell_level) if each not in self._withheld]
            wanted = [each for each in chosen if each in listed]
            usual_first = dict.fromkeys([*tradition.usual, *listed])
            rest = [each for each in usual_first if each in listed and each not in wanted]
            picks += (wanted + rest)[:count]
        return tuple(picks)


def slot_count(spell_slots: tuple[int, ...], spell_level: int) -> int:
    return spell_slots[spell_level - 1] if spell_level <= len(spell_slots) else 0
