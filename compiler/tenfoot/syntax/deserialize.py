"""Builds records from JSON data that Tenfoot wrote. Skips pydantic: it starts slowly, and the data is already valid."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin, get_type_hints

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.formula import Formula

T = TypeVar("T")
Converter = Callable[[Any], Any]


def from_plain(kind: type[T], plain: Any) -> T:
    return (_converter_for(kind) or _identity)(plain)  # type: ignore[arg-type, no-any-return]


def _identity(plain: Any) -> Any:
    return plain


@cache
def _converter_for(kind: Any) -> Converter | None:
    """None if the JSON value needs no conversion."""
    origin, arguments = get_origin(kind), get_args(kind)
    if kind in (Chance, Dice, Duration, Formula):
        return cache(kind.parse)
    if is_dataclass(kind):
        return lambda plain: _build_record(kind, plain)
    if origin is tuple:
        each = _converter_for(arguments[0])
        return (lambda plain: tuple(map(each, plain))) if each else tuple
    if origin is dict and (value := _converter_for(arguments[1])):
        return lambda plain: {key: value(item) for key, item in plain.items()}
    if origin in (Union, UnionType) and any(map(_converter_for, arguments)):
        return lambda plain: None if plain is None else from_plain(_union_member(arguments, plain), plain)
    return None


def _union_member(options: tuple[Any, ...], plain: Any) -> Any:
    """The records in a union are distinguished by the name of their first field."""
    if isinstance(plain, dict):
        return next((each for each in options if is_dataclass(each) and _first_field(each) in plain), options[0])
    return options[0]


def _first_field(kind: Any) -> str:
    return next(each.name for each in fields(kind) if not each.kw_only)


def _build_record(kind: Any, plain: dict[str, Any]) -> Any:
    converters = _field_converters(kind)
    return kind(**{name: converters[name](value) if name in converters else value for name, value in plain.items()})


@cache
def _field_converters(kind: Any) -> dict[str, Converter]:
    hints = get_type_hints(kind)
    return {field.name: each for field in fields(kind) if (each := _converter_for(hints[field.name]))}
