"""The one way that content is declared."""

from dataclasses import dataclass, field
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass. The compiler validates it and emits its schema from the annotations alone."""
    return dataclass(frozen=True, slots=True)(cls)
