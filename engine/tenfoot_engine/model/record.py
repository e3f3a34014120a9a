"""The `record` decorator, used to declare all content types."""

from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass. The compiler validates it and emits its schema from the annotations alone."""
    # dataclass compiles each method that it adds, and a docstring too. Sharing them halves the engine's start-up.
    documented, cls.__doc__ = cls.__doc__, cls.__name__
    made: Any = dataclass(frozen=True, slots=True, eq=False, repr=False)(cls)
    names = [each.name for each in fields(made)]
    values = attrgetter("__class__", *names)
    made.__doc__ = documented
    made.__eq__ = lambda self, other: type(other) is made and values(self) == values(other)
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = lambda self: f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    # Read only by the compiler's pydantic, which tells the records in a union apart by their field names.
    made.__pydantic_config__ = {"extra": "forbid"}
    return made  # type: ignore[no-any-return]


@record
class CatalogEntry:
    """The base class of catalog entries."""

    id: str  # unique within its catalog
    name: str  # as printed
    page: str = field(default="", kw_only=True)  # the page that it was read from
    source: str = field(default="", kw_only=True)  # the pack that defined it
    overrides: tuple[str, ...] = field(default=(), kw_only=True)  # the errata applied to it, with their reasons
