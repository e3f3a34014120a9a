"""Builds a class's level table from lists or formulas. Defaults come from its base class, or the monster tables."""

import re
from dataclasses import replace

from tenfoot.language.lower.effects import lower_effects
from tenfoot.language.packs.rule_checks import check_names
from tenfoot.language.schema import pack as source
from tenfoot.language.scope import Scope
from tenfoot.srd.extract.monster_stats import row_for_hit_dice
from tenfoot.srd.parse.cell_values import PAIR_SUM
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.classes import CharacterClass, ClassLevel
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.rules import Rules
from tenfoot_engine.rules.formulas import LEVEL

_DEFAULT_LEVELS = 10
_DEFAULT_HIT_DIE = 6


def with_level_curve(rules: Rules, character_class: CharacterClass) -> CharacterClass:
    """Apply the rules' XP curve, if there is one. Level 1 always needs 0 XP, whatever the curve gives."""
    curve = rules.level_curve
    if curve is None:
        return character_class
    first, *rest = character_class.levels
    levels = (first, *(replace(row, xp=curve.evaluate({LEVEL: row.level}, rules.rounding)) for row in rest))
    return character_class if levels == character_class.levels else replace(character_class, levels=levels)


class Progression:
    def __init__(self, scope: Scope, written: source.CharacterClass, base: tuple[ClassLevel, ...], at: Node) -> None:
        self._scope, self._written, self._base_levels, self._at = scope, written, base, at
        lists = [each for each in (written.xp, written.hit_dice, written.thac0) if isinstance(each, list)]
        self._count = written.levels or next((len(each) for each in (*lists, base) if each), _DEFAULT_LEVELS)

    def levels(self) -> tuple[ClassLevel, ...]:
        scope, written, at = self._scope, self._written, self._at
        self._check_xp()
        xp, thac0 = self._values_by_level(written.xp, at / "xp"), self._values_by_level(written.thac0, at / "thac0")
        saves = {
            scope.resolve_save(key, at / "saves" / key): self._values_by_level(each, at / "saves" / key)
            for key, each in written.saves.items()
        }
        hp, gains = self._hit_dice(), lower_effects(scope, tuple(written.gains or ()), at / "gains")
        slots = [tuple(row) for row in written.spell_slots or ()]
        rows = []
        for index in range(self._count):
            default = self._default_level(index + 1)
            row = replace(
                default,
                xp=xp[index] if xp and index else default.xp,
                hp=hp[index] if hp else default.hp,
                thac0=thac0[index] if thac0 else default.thac0,
                saves=default.saves | {save: values[index] for save, values in saves.items() if values},
                mechanics=gains[min(index, len(gains) - 1)] if gains else default.mechanics,
                spell_slots=slots[min(index, len(slots) - 1)] if slots else default.spell_slots,
            )
            rows.append(row)
        return tuple(rows)

    def _default_level(self, level: int) -> ClassLevel:
        base, tables = self._base_levels, self._scope.world.tables
        if base:
            row = base[min(level, len(base)) - 1]
            step = base[-1].xp - base[-2].xp if len(base) > 1 else 1
            return replace(row, level=level, xp=row.xp + (level - row.level) * step)
        thac0, saves = row_for_hit_dice(tables.attack, level).thac0, row_for_hit_dice(tables.saves, level).saves
        return ClassLevel(level, level - 1, Dice(level, _DEFAULT_HIT_DIE), thac0, saves, Mechanics())

    def _check_xp(self) -> None:
        scope, written, at = self._scope, self._written, self._at
        if scope.world.rules.level_curve and written.xp is not None:
            remedy = "remove one or the other"
            scope.findings.warn(
                "no-effect", at.key_span("xp"), "the rules' `level_curve` takes the place of this", remedy
            )
        elif not (scope.world.rules.level_curve or written.xp or written.like or at.dropped) and self._count > 1:
            remedy = "give it `xp`, such as `1000 * 2 ** (level - 1)`, or give the rules a `level_curve`"
            scope.error("missing-field", at, "nothing says what each level costs", remedy)

    def _values_by_level(self, written: source.ByLevel | None, at: Node) -> list[int]:
        """One value per level. Empty if the field is absent or invalid."""
        scope = self._scope
        if isinstance(written, list):
            values = [self._parse_number(str(each), at / index) for index, each in enumerate(written)]
            return values if self._check_one_per_level(len(values), at) else []
        if written is None or not (formula := scope.parse_with(Formula.parse, written, at)):
            return []
        check_names(formula, [LEVEL], at.span, scope.findings)
        return [formula.evaluate({LEVEL: index + 1}, scope.world.rules.rounding) for index in range(self._count)]

    def _parse_number(self, text: str, at: Node) -> int:
        found = re.fullmatch(r"(-?\d[\d,]{0,11})(?: ?\[([-+]?\d\d?)\])?", text)
        if not found:
            self._scope.error("bad-value", at, f"`{text}` is not a number", "write it like `1500` or `17 [+2]`")
            return 0
        number = int(found[1].replace(",", ""))
        if found[2] and number + int(found[2]) != PAIR_SUM:
            message = f"THAC0 {number} goes with [{PAIR_SUM - number:+}], and not [{found[2]}]"
            remedy = f"correct one; {number} is the one that is played"
            self._scope.findings.warn("stat-mismatch", at.span, message, remedy)
        return number

    def _check_one_per_level(self, count: int, at: Node) -> bool:
        if count != self._count and not at.dropped:
            message = f"there are {count} of these, and {self._count} levels"
            self._scope.error("bad-value", at, message, "give one for each level")
        return count == self._count

    def _hit_dice(self) -> list[Dice]:
        scope, written, at = self._scope, self._written, self._at
        die = scope.parse_with(_hit_dice, written.hit_die, at / "hit_die") if written.hit_die else None
        if not written.hit_dice:
            return [replace(die, count=die.count * (index + 1)) for index in range(self._count)] if die else []
        rolled: list[Dice] = []
        for index, text in enumerate(written.hit_dice):
            cell = at / "hit_dice" / index
            dice = scope.parse_with(_hit_dice, text, cell) or Dice(index + 1, _DEFAULT_HIT_DIE)
            if die and dice.sides != die.sides:
                message = f"this is printed as d{dice.sides}, but the class's Hit Dice are d{die.sides}"
                scope.findings.warn("stat-mismatch", cell.span, message, "make the two agree")
            if rolled and dice.count < rolled[-1].count:
                remedy = "give all that have been rolled"
                scope.error("bad-value", cell, "this is fewer dice than the level before", remedy)
            rolled.append(dice)
        return rolled if self._check_one_per_level(len(rolled), at / "hit_dice") else []


def _hit_dice(text: str) -> Dice:
    dice = Dice.parse(text.rstrip("*† "))
    if not 1 <= dice.count <= source.HIGHEST_LEVEL or dice.highest != dice.count * dice.sides + dice.bonus:
        raise ValueError("write it like `d8` or `9d6+2`")
    return dice
