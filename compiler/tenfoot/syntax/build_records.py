"""Builds records and models from plain data that is known to fit their schema.

pydantic could do it, but takes several times as long to prepare as a whole `lint` takes to run. It still reads all
that has not been checked, such as modules and saves.
"""

from collections.abc import Callable, Mapping
from dataclasses import MISSING, is_dataclass
from functools import cache, lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, ForwardRef, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

from tenfoot.syntax.models import fields_by_key
from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.record import record

T = TypeVar("T")

NOTATIONS = (Chance, Dice, Duration, Formula)  # written as text, such as `1d6+1`, and not as fields
NUMERIC_NOTATIONS = (Dice, Formula)  # which may be plain numbers too


@record
class BuildProblem:
    """What a schema cannot see: bad notation inside a string, or a field that a pack has unset."""

    path: tuple[str | int, ...]
    bad_notation: str = ""


_Builder = Callable[[Any, tuple[str | int, ...], list[BuildProblem]], Any]


def build(kind: type[T], data: Any, problems: list[BuildProblem]) -> T:
    """The result is of no use if this adds to `problems`."""
    builder = _builder(kind)  # type: ignore[arg-type]
    return builder(data, (), problems) if builder else data  # type: ignore[no-any-return]


@cache
def _builder(kind: Any) -> _Builder | None:
    """None if the data is already what is wanted."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _builder(arguments[0])
    if origin in (Union, UnionType):
        return _union(arguments) if any(map(_builder, arguments)) else None
    if origin in (dict, Mapping):
        return _mapping(int if arguments[0] is int else str, _builder(arguments[1]))
    if origin is tuple and arguments[-1] is not ...:
        return lambda data, _, problems: tuple(build(*each, problems) for each in zip(arguments, data, strict=True))
    if origin in (list, tuple, frozenset):
        return _collection(origin, _builder(arguments[0]))
    if kind in NOTATIONS:
        return _notation(kind)
    if kind is float:
        return lambda data, *_: float(data)
    return _record(kind) if is_dataclass(kind) else None


def _collection(kind: Any, item: _Builder | None) -> _Builder:
    if item is None:
        return lambda data, *_: kind(data)
    return lambda data, path, problems: kind([item(each, (*path, n), problems) for n, each in enumerate(data)])


def _mapping(key: Callable[[Any], object], value: _Builder | None) -> _Builder:
    return lambda data, path, problems: {
        key(name): value(each, (*path, name), problems) if value else each for name, each in data.items()
    }


def _notation(kind: Any) -> _Builder:
    read = lru_cache(maxsize=1024)(kind.parse)

    def parse(data: Any, path: tuple[str | int, ...], problems: list[BuildProblem]) -> Any:
        try:
            return read(str(data))
        except ValueError as error:
            return problems.append(BuildProblem(path, str(error)))

    return parse


def _union(options: tuple[Any, ...]) -> _Builder:
    tests = [(_shape_test(option), _builder(option)) for option in options]

    def first_that_fits(data: Any, path: tuple[str | int, ...], problems: list[BuildProblem]) -> Any:
        found: list[BuildProblem] = []
        for fits, builder in tests:
            if fits(data):
                before = len(found)
                built = builder(data, path, found) if builder else data
                if len(found) == before:
                    return built
        return problems.extend(found or [BuildProblem(path)])

    return first_that_fits


def _shape_test(kind: Any) -> Callable[[Any], bool]:
    origin = get_origin(kind) or kind
    if origin is Annotated:
        return _shape_test(get_args(kind)[0])
    if origin is Literal:
        return get_args(kind).__contains__
    if is_dataclass(kind) and kind not in NOTATIONS:
        keys = fields_by_key(kind).keys()
        return lambda data: type(data) is dict and data.keys() <= keys
    sequences = dict.fromkeys((list, tuple, frozenset), (list,))
    types = sequences | dict.fromkeys(NOTATIONS, (str,)) | dict.fromkeys(NUMERIC_NOTATIONS, (str, int))
    accepted = (types | {Mapping: (dict,), float: (float, int), None: (NoneType,)}).get(origin, (origin,))
    return lambda data: type(data) in accepted


def _record(kind: Any) -> _Builder:
    """Looks at a field when it is first met, since most never are, and some hold their own class."""
    fields = fields_by_key(kind)
    required = {key for key, each in fields.items() if each.default is each.default_factory is MISSING}

    @cache
    def reader(key: str) -> tuple[str, _Builder | None]:
        name = fields[key].name
        hint: Any = get_type_hints(kind)[name] if _is_quoted(fields[key].type) else fields[key].type
        return name, _builder(hint)

    def build_record(data: Any, path: tuple[str | int, ...], problems: list[BuildProblem]) -> Any:
        if not data.keys() >= required:
            return problems.extend(BuildProblem((*path, key)) for key in sorted(required - data.keys()))
        values = {}
        for key, each in data.items():
            name, builder = reader(key)
            values[name] = builder(each, (*path, key), problems) if builder else each
        return kind(**values)

    return build_record


def _is_quoted(hint: Any) -> bool:
    return isinstance(hint, str | ForwardRef) or (
        get_origin(hint) is not Literal and any(map(_is_quoted, get_args(hint)))
    )
