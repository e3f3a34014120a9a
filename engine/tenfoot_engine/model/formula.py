"""Formulas over a creature's stats, such as `10 + level / 2`. They are parsed and evaluated, never run as code."""

import ast
import math
import operator
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache
from typing import Literal

from tenfoot_engine.model.dice import MAX_NUMBER
from tenfoot_engine.model.record import record

Rounding = Literal["down", "up", "nearest", "towards_zero"]
TARGET = "target"

_MAX_LENGTH = 200
_MAX_EXPONENT = 64
_SYNTAX_HELP = "a formula has whole numbers, names, + - * / **, min and max, like `10 + level / 2`"
_OPERATOR_ALIASES = str.maketrans({"×": "*", "÷": "/", "−": "-", "–": "-", "^": "**"})
_ROUNDINGS: dict[Rounding, Callable[[Fraction], int]] = {
    "down": math.floor,
    "up": math.ceil,
    "nearest": lambda exact: math.floor(exact + Fraction(1, 2)),
    "towards_zero": math.trunc,
}


def _divide(left: Fraction, right: Fraction) -> Fraction:
    """Division by zero gives 0, so that a stat of 0 cannot crash a game."""
    return left / right if right else Fraction(0)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    return base.limit_denominator(MAX_NUMBER) ** max(0, min(int(exponent), _MAX_EXPONENT))


_OPERATORS: dict[type[ast.AST], Callable[[Fraction, Fraction], Fraction]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divide,
    ast.Pow: _power,
}


@record
class Formula:
    text: str

    @staticmethod
    def parse(text: str) -> "Formula":
        if len(text) > _MAX_LENGTH:
            raise ValueError(f"a formula has no more than {_MAX_LENGTH} characters")
        formula = Formula(" ".join(text.split()))
        formula.variables()  # raises if it is malformed
        return formula

    def variables(self) -> list[str]:
        """The variables that the formula uses. An opponent's are written `target.NAME`."""
        found: dict[str, int] = {}
        _evaluate(_parse_tree(self.text), lambda name: found.setdefault(name, 1))
        return list(found)

    def evaluate(self, stats: Mapping[str, int], rounding: Rounding, target: Mapping[str, int] | None = None) -> int:
        """Only the final result is rounded. A missing variable is 0."""

        def look_up(name: str) -> int:
            owner, _, figure = name.rpartition(".")
            return ((target or {}) if owner else stats).get(figure, 0)

        return _ROUNDINGS[rounding](_evaluate(_parse_tree(self.text), look_up))

    def __str__(self) -> str:
        return self.text


@cache
def _parse_tree(text: str) -> ast.expr:
    try:
        return ast.parse(text.lower().translate(_OPERATOR_ALIASES), mode="eval").body
    except (SyntaxError, ValueError):
        raise ValueError(_SYNTAX_HELP) from None


def _evaluate(node: ast.expr, look_up: Callable[[str], int]) -> Fraction:
    match node:
        case ast.Constant(value=int(number)) if not isinstance(number, bool) and number <= MAX_NUMBER:
            return Fraction(number)
        case ast.Name(id=name):
            return Fraction(look_up(name))
        case ast.Attribute(value=ast.Name(id=owner), attr=name) if owner == TARGET:
            return Fraction(look_up(f"{owner}.{name}"))
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=inner):
            return -_evaluate(inner, look_up) if isinstance(sign, ast.USub) else _evaluate(inner, look_up)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            result = _OPERATORS[type(op)](_evaluate(left, look_up), _evaluate(right, look_up))
            return max(Fraction(-MAX_NUMBER), min(result, Fraction(MAX_NUMBER)))
        case ast.Call(func=ast.Name(id="min" | "max" as which), args=[_, _, *_] as parts, keywords=[]):
            return (min if which == "min" else max)(_evaluate(part, look_up) for part in parts)
    raise ValueError(_SYNTAX_HELP)
