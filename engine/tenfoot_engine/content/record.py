"""The one way that content is declared."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass. The compiler validates it and emits its schema from the annotations alone."""
    made = dataclass(frozen=True, slots=True)(cls)
    # A plain dict that only the compiler's pydantic reads. Unions of records are told apart by their fields' names.
    made.__pydantic_config__ = {"extra": "forbid"}  # type: ignore[attr-defined]
    return made
