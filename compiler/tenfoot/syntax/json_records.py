"""The engine's records as JSON. They are plain dataclasses, so pydantic is applied from outside."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import core_schema

from tenfoot.syntax.build_records import NOTATIONS, NUMERIC_NOTATIONS

T = TypeVar("T")


def _serialize_as_text(notation: Any) -> None:
    """Make pydantic read and write the type as notation, such as `1d6+1`, instead of as fields."""
    text: core_schema.CoreSchema = core_schema.str_schema()
    if notation in NUMERIC_NOTATIONS:
        text = core_schema.union_schema([text, core_schema.int_schema(strict=True)])
    as_text = core_schema.to_string_ser_schema(when_used="always")
    schema = core_schema.no_info_after_validator_function(
        lambda each: notation.parse(str(each)), text, serialization=as_text
    )
    notation.__get_pydantic_core_schema__ = staticmethod(lambda _source, _handler: schema)


for _notation in NOTATIONS:
    _serialize_as_text(_notation)


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def adapter(kind: type[T]) -> TypeAdapter[T]:
    return _adapter(kind)  # type: ignore[arg-type]


def to_plain(kind: type[T], value: T) -> Any:
    return adapter(kind).dump_python(value, mode="json", exclude_defaults=True)


def from_plain(kind: type[T], plain: Any) -> T:
    return adapter(kind).validate_python(plain)
