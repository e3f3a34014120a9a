"""The figures that a world defines by formula, in fixed steps: scores, modifiers, figures, bonuses."""

from graphlib import TopologicalSorter
from typing import Final

from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.derived_stats import Figures

LEVEL: Final = "level"  # a monster's is its Hit Dice
SCORE: Final = "score"
USUAL: Final = "usual"
# What a check may use besides. They rest on the bonuses, and so come after them.
IN_CHECKS: Final = ("ac", "ac_bonus", "thac0")


def modifier_name(attribute_id: str) -> str:
    return f"{attribute_id}_mod"


def in_order(figures: dict[str, Formula]) -> list[str]:
    """Each after those that it uses. Raises CycleError."""
    uses = {name: [each for each in formula.names() if each in figures] for name, formula in figures.items()}
    return list(TopologicalSorter(uses).static_order())


class Reckoner:
    def __init__(self, world: World) -> None:
        rules, battle = world.rules, world.rules.battle
        self._rules = rules
        self._ordinary = {attribute: int(rules.creation.scores.mean) for attribute in world.attributes}
        self._modifiers = {key: each.modifier for key, each in world.attributes.items() if each.modifier is not None}
        self._order = in_order(rules.figures)
        own_checks = any(check.against or check.bonus for check in (battle.attack, battle.save, battle.morale))
        self._house_rules = own_checks or battle.attack.automatic or battle.attack.critical is not None
        self._needed = own_checks or bool(rules.figures or rules.bonuses or battle.soak)

    def figures(
        self, thac0: int, saves: dict[str, int], borne: list[Mechanics], level: int, given: dict[str, int]
    ) -> Figures:
        """`given` holds its scores, and any figures that it has outright. A score that it lacks is an average one."""
        if not self._needed:
            figures = Figures(thac0, saves, borne)
        else:
            values, rounding = self._values(borne, level, given), self._rules.rounding
            bonuses = {stat: formula.value(values, rounding) for stat, formula in self._rules.bonuses.items()}
            figures = Figures(thac0, saves, [*borne, Mechanics(modifiers=bonuses)])
            figures.values = values
        figures.house_ruled = self._house_rules or bool(figures.advantage or figures.disadvantage)
        return figures

    def _values(self, borne: list[Mechanics], level: int, given: dict[str, int]) -> dict[str, int]:
        values, rounding = self._ordinary | {LEVEL: level} | given, self._rules.rounding
        for attribute, modifier in self._modifiers.items():
            values[modifier_name(attribute)] = modifier.value({SCORE: values[attribute]}, rounding)
        for name in self._order:
            base = given[name] if name in given else self._rules.figures[name].value(values, rounding)
            values[name] = base + sum([mechanics.adds.get(name, 0) for mechanics in borne])
        return values
