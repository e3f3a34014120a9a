"""Evaluating a world's stat formulas, in a fixed order: scores, modifiers, custom stats (`figures`), bonuses."""

from dataclasses import replace
from graphlib import TopologicalSorter
from typing import Final

from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.derived_stats import DerivedStats

LEVEL: Final = "level"  # for a monster, its Hit Dice
SCORE: Final = "score"
USUAL: Final = "usual"
# Extra variables for check formulas only. They depend on the bonuses, so they are computed last.
CHECK_VARIABLES: Final = ("ac", "ac_bonus", "thac0")
_NOTHING: Final = Mechanics()


def modifier_name(attribute_id: str) -> str:
    return f"{attribute_id}_mod"


def dependency_order(stats: dict[str, Formula]) -> list[str]:
    """Sort custom stats so that each follows its dependencies. Raises CycleError."""
    uses = {name: [each for each in formula.variables() if each in stats] for name, formula in stats.items()}
    return list(TopologicalSorter(uses).static_order())


class FormulaEvaluator:
    def __init__(self, world: World) -> None:
        rules, battle = world.rules, world.rules.battle
        self._rules = rules
        self._average_scores = {attribute: int(rules.creation.scores.mean) for attribute in world.attributes}
        self._modifiers = {key: each.modifier for key, each in world.attributes.items() if each.modifier is not None}
        self._order = dependency_order(rules.figures)
        own_checks = any(check.against or check.bonus for check in (battle.attack, battle.save, battle.morale))
        self._house_rules = own_checks or battle.attack.automatic or battle.attack.critical is not None
        self._has_formulas = own_checks or bool(rules.figures or rules.bonuses or battle.soak)
        self.common_skills = Mechanics(skills=rules.exploring.skills)
        usual = [self.common_skills, *[band.mechanics for each in world.attributes.values() for band in each.bands]]
        usual += [row.mechanics for each in world.classes.values() for row in each.levels]
        self._world = world  # keeps the mechanics alive, so that the `id()`s in `_only_numbers` stay valid
        self._only_numbers = {id(each) for each in usual if replace(each, modifiers={}, skills={}) == _NOTHING}

    def derive_stats(
        self, thac0: int, saves: dict[str, int], all_mechanics: list[Mechanics], level: int, given: dict[str, int]
    ) -> DerivedStats:
        """`given` holds the creature's scores and any fixed custom stats. A missing score defaults to the average."""
        if not self._has_formulas:
            stats = DerivedStats(thac0, saves, all_mechanics, self._only_numbers)
        else:
            values, rounding = self._values(all_mechanics, level, given), self._rules.rounding
            bonuses = {stat: formula.evaluate(values, rounding) for stat, formula in self._rules.bonuses.items()}
            stats = DerivedStats(thac0, saves, [*all_mechanics, Mechanics(modifiers=bonuses)], self._only_numbers)
            stats.formula_values = values
        stats.uses_house_rules = self._house_rules or bool(stats.advantage or stats.disadvantage)
        return stats

    def _values(self, all_mechanics: list[Mechanics], level: int, given: dict[str, int]) -> dict[str, int]:
        values, rounding = self._average_scores | {LEVEL: level} | given, self._rules.rounding
        for attribute, modifier in self._modifiers.items():
            values[modifier_name(attribute)] = modifier.evaluate({SCORE: values[attribute]}, rounding)
        for name in self._order:
            base = given[name] if name in given else self._rules.figures[name].evaluate(values, rounding)
            values[name] = base + sum([mechanics.adds.get(name, 0) for mechanics in all_mechanics])
        return values
