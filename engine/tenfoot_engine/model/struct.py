"""The one way that events and mutable state are declared."""

from collections.abc import Callable
from dataclasses import MISSING, Field, dataclass, field, fields, make_dataclass
from typing import Any, ClassVar, TypeVar, dataclass_transform, get_origin, get_type_hints

T = TypeVar("T")


@dataclass_transform(eq_default=False, field_specifiers=(field,))
def struct(cls: type[T]) -> type[T]:
    """A mutable dataclass, compared by identity. Its constructor takes just the fields that have no default.

    The native build writes that constructor out before it compiles: see `hatch_build.py`.
    """
    if "PARAMETERS" in vars(cls):
        return cls
    hints: dict[str, Any] = cls.__annotations__
    for name, hint in hints.items():
        default = vars(cls).get(name, MISSING)
        if isinstance(default, Field):
            default.init = default.init and default.default is default.default_factory is MISSING
        elif default is not MISSING and get_origin(hint) is not ClassVar:
            setattr(cls, name, field(default=default, init=False))
    cls.__doc__ = cls.__doc__ or cls.__name__  # dataclass takes as long to make one up as to do all the rest
    made: Any = dataclass(slots=True, eq=False, repr=False)(cls)
    made.PARAMETERS = tuple(each.name for each in fields(made) if each.init)
    return made  # type: ignore[no-any-return]


@dataclass_transform(eq_default=False)
def event(code: str, *, secret: bool = False) -> Callable[[type[T]], type[T]]:
    """Declares a subclass of Event. Its annotations are its facts, and its constructor takes them in order."""

    def declare(cls: Any) -> Any:
        cls.code, cls.secret = code, secret
        if "PARAMETERS" not in vars(cls):  # the native build has written its constructor out
            cls.PARAMETERS, cls.__init__ = tuple(cls.__annotations__), _construct_first
        return cls

    return declare


def _construct_first(self: Any, *facts: object, **named: object) -> None:
    """Makes the class's constructor on first use. Making them all would add a tenth to a command's start-up."""
    cls = type(self)
    made: Any = make_dataclass(cls.__name__, cls.PARAMETERS, eq=False, repr=False)
    cls.__init__ = made.__init__
    cls.__init__(self, *facts, **named)


def field_types(cls: type) -> dict[str, Any]:
    """Of a struct or an event, in order, with those that it inherits."""
    hints = get_type_hints(cls, include_extras=True)
    return {name: hint for name, hint in hints.items() if get_origin(hint) is not ClassVar}


def parameters(cls: type) -> tuple[str, ...]:
    """The fields that its constructor takes."""
    return tuple(cls.PARAMETERS)  # type: ignore[attr-defined]
