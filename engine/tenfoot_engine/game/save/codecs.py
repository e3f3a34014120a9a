"""For each type that state may have: how it becomes plain data, how it is read back, and what type that data has."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, reduce
from operator import or_
from types import NoneType, UnionType
from typing import Annotated, Any, Union, get_args, get_origin

from tenfoot_engine.game.save.references import REFERENCES, MissingError, SaveContext
from tenfoot_engine.model.struct import field_types, parameters
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.referee import NEVER

# Makes the type of a struct's plain data from the struct, the types of its fields, and those that are required.
MakeType = Callable[[type, dict[str, Any], tuple[str, ...]], Any]


@dataclass(frozen=True)
class Codec:
    """`dump` and `load` are also given what the same place holds in a new game, if it holds anything."""

    dump: Callable[[Any, SaveContext, Any], Any]
    load: Callable[[Any, SaveContext, Any], Any]
    plain_type: Callable[[MakeType], Any]


@cache
def codec_for(kind: Any) -> Codec:
    origin, arguments = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _annotated(arguments[0], arguments[1:])
    if origin in (Union, UnionType) and NoneType in arguments:
        return _optional(codec_for(reduce(or_, [each for each in arguments if each is not NoneType])))
    if origin is dict:
        return _mapping(codec_for(arguments[0]), codec_for(arguments[1]))
    if origin is tuple and arguments[-1] is not ...:
        return Codec(lambda value, *_: value, lambda data, *_: tuple(data), lambda _: kind)
    if origin in (list, set, tuple):
        return _collection(origin, codec_for(arguments[0]))
    if kind in REFERENCES:
        return _reference(kind)
    if hasattr(kind, "PARAMETERS"):
        return _struct(kind)
    return Codec(lambda value, *_: value, lambda data, *_: data, lambda _: kind)  # a scalar, or a frozen record


def _annotated(kind: Any, marks: tuple[str, ...]) -> Codec:
    match marks:
        case (*inner, "changes"):
            return _changes(codec_for(Annotated[kind, *inner] if inner else kind))
        case ("round",):
            return Codec(
                lambda value, *_: None if value == NEVER else value,
                lambda data, *_: NEVER if data is None else data,
                lambda _: int | None,
            )
        case ("square set",):
            return _square_set()
        case ("by door",):
            return _by_door(codec_for(get_args(kind)[0]))
        case ("dice",):
            return _dice_streams()
        case _:
            return _reference(marks[0])


def _reference(kind: object) -> Codec:
    reference = REFERENCES[kind]
    return Codec(
        lambda value, context, _: reference.name(value, context),
        lambda name, context, _: context.find(reference, name),
        lambda _: str,
    )


def _optional(inner: Codec) -> Codec:
    def load(data: Any, context: SaveContext, new: Any) -> Any:
        try:
            return None if data is None else inner.load(data, context, new)
        except MissingError:
            return None

    return Codec(
        lambda value, context, new: None if value is None else inner.dump(value, context, new),
        load,
        lambda make: inner.plain_type(make) | None,
    )


def _surviving(load: Callable[[Any], Any], items: Iterable[Any]) -> list[Any]:
    """Without those that name something which the adventure no longer has."""
    loaded = []
    for each in items:
        try:
            loaded.append(load(each))
        except MissingError:
            continue
    return loaded


def _collection(kind: type, inner: Codec) -> Codec:
    order = sorted if kind is set else list  # so that equal games have equal saves
    return Codec(
        lambda value, context, _: order([inner.dump(each, context, None) for each in value]),
        lambda data, context, _: kind(_surviving(lambda each: inner.load(each, context, None), data)),
        lambda make: list[inner.plain_type(make)],  # type: ignore[misc]
    )


def _mapping(keys: Codec, values: Codec) -> Codec:
    """Entries that a new game has, and the save does not, are kept."""

    def load(data: dict[str, Any], context: SaveContext, new: dict[Any, Any] | None) -> dict[Any, Any]:
        pairs = _surviving(lambda key: (keys.load(key, context, None), values.load(data[key], context, None)), data)
        return (new or {}) | dict(pairs)

    return Codec(
        lambda value, context, _: {
            keys.dump(k, context, None): values.dump(v, context, None) for k, v in value.items()
        },
        load,
        lambda make: dict[str, values.plain_type(make)],  # type: ignore[misc]
    )


def _changes(inner: Codec) -> Codec:
    def dump(value: Any, context: SaveContext, new: Any) -> dict[str, Any]:
        before = inner.dump(new, context, None)
        return {key: each for key, each in inner.dump(value, context, None).items() if each != before.get(key)}

    return Codec(dump, inner.load, inner.plain_type)


def _by_door(inner: Codec) -> Codec:
    mapping = _mapping(_reference("doors"), inner)
    return Codec(
        lambda value, context, _: mapping.dump(dict(enumerate(value)), context, None),
        lambda data, context, new: list(mapping.load(data, context, dict(enumerate(new))).values()),
        mapping.plain_type,
    )


def _square_set() -> Codec:
    squares = _collection(list, _reference("squares"))

    def load(data: list[str], context: SaveContext, new: list[bool]) -> list[bool]:
        for index in squares.load(data, context, None):
            new[index] = True
        return new

    def dump(value: list[bool], context: SaveContext, _: Any) -> Any:
        return squares.dump([index for index, marked in enumerate(value) if marked], context, None)

    return Codec(dump, load, squares.plain_type)


def _dice_streams() -> Codec:
    """By how many bytes each has given."""

    def load(data: dict[str, int], context: SaveContext, new: dict[str, DiceStream]) -> dict[str, DiceStream]:
        seed = next(iter(new.values())).seed
        for name, drawn in data.items():
            new.setdefault(name, DiceStream(seed, name)).seek(drawn)
        return new

    return Codec(
        lambda value, *_: {name: stream.drawn for name, stream in sorted(value.items()) if stream.drawn},
        load,
        lambda _: dict[str, int],
    )


def _is_derived(kind: Any) -> bool:
    return get_origin(kind) is Annotated and "derived" in get_args(kind)[1:]


@cache
def _saved_fields(cls: type) -> dict[str, Codec]:
    return {name: codec_for(kind) for name, kind in field_types(cls).items() if not _is_derived(kind)}


@cache
def _derived_parameters(cls: type) -> dict[str, type]:
    types = field_types(cls)
    return {name: get_args(types[name])[0] for name in parameters(cls) if _is_derived(types[name])}


def _required(cls: type) -> tuple[str, ...]:
    return tuple(name for name in parameters(cls) if name in _saved_fields(cls))


def _struct(base: type) -> Codec:
    """A struct's subclasses are told apart by the fields that they require."""
    subclasses: list[type] = base.__subclasses__()
    # A dataclass with slots is a copy of its class, and the original may not have been collected yet.
    kinds = [each for each in subclasses if "PARAMETERS" in vars(each)] or [base]

    def dump(value: Any, context: SaveContext, new: Any) -> dict[str, Any]:
        cls: type = type(value)
        fields = _saved_fields(cls).items()
        return {name: codec.dump(getattr(value, name), context, getattr(new, name, None)) for name, codec in fields}

    def load(data: dict[str, Any], context: SaveContext, new: Any) -> Any:
        cls = next(each for each in kinds if data.keys() >= set(_required(each)))
        fields, made = _saved_fields(cls), new
        if made is None:
            arguments = {name: fields[name].load(data[name], context, None) for name in _required(cls)}
            made = cls(**arguments, **{name: context.given[kind] for name, kind in _derived_parameters(cls).items()})
        for name, codec in fields.items():
            if name in data and (new is not None or name not in parameters(cls)):
                context.owner = made
                setattr(made, name, codec.load(data[name], context, getattr(made, name)))
        context.loaded.append(made)
        return made

    def plain_type(make: MakeType) -> Any:
        types = [{name: codec.plain_type(make) for name, codec in _saved_fields(each).items()} for each in kinds]
        return reduce(or_, [make(each, fields, _required(each)) for each, fields in zip(kinds, types, strict=True)])

    return Codec(dump, load, plain_type)
