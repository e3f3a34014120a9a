"""The one way that events and mutable state are declared."""

from dataclasses import MISSING, Field, dataclass, field, fields
from typing import Any, ClassVar, TypeVar, dataclass_transform, get_origin, get_type_hints

T = TypeVar("T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def struct(cls: type[T]) -> type[T]:
    """A mutable dataclass, compared by identity. Its constructor takes just the fields that have no default.

    The native build writes that constructor out before it compiles: see `hatch_build.py`.
    """
    if "PARAMETERS" in vars(cls):
        return cls
    for name, hint in vars(cls).get("__annotations__", {}).items():
        default = vars(cls).get(name, MISSING)
        if isinstance(default, Field):
            default.init = default.init and default.default is default.default_factory is MISSING
        elif default is not MISSING and get_origin(hint) is not ClassVar:
            setattr(cls, name, field(default=default, init=False))
    cls.__doc__ = cls.__doc__ or cls.__name__  # dataclass takes as long to make one up as to do all the rest
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    made.PARAMETERS = tuple(each.name for each in fields(made) if each.init)
    return made  # type: ignore[no-any-return]


def field_types(cls: type) -> dict[str, Any]:
    """Of a struct, in order, with those that it inherits."""
    hints = get_type_hints(cls, include_extras=True)
    return {name: hint for name, hint in hints.items() if get_origin(hint) is not ClassVar}


def parameters(cls: type) -> tuple[str, ...]:
    """The fields that a struct's constructor takes."""
    return tuple(cls.PARAMETERS)  # type: ignore[attr-defined]
