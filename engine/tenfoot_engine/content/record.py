"""The one way that content is declared."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass. The compiler validates it and emits its schema from the annotations alone."""
    # Left with no docstring, dataclass would spend a third of its time making one.
    documented, cls.__doc__ = cls.__doc__, cls.__name__
    made = dataclass(frozen=True, slots=True)(cls)
    made.__doc__ = documented
    # A plain dict that only the compiler's pydantic reads. Unions of records are told apart by their fields' names.
    made.__pydantic_config__ = {"extra": "forbid"}  # type: ignore[attr-defined]
    return made


@record
class Entry:
    """Something in a catalog."""

    id: str
    name: str
    page: str = field(default="", kw_only=True)  # that it was read from
    overrides: tuple[str, ...] = field(default=(), kw_only=True)  # the errata applied to it, with their reasons
