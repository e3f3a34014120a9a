"""The `record` decorator, used to declare all content types."""

from dataclasses import MISSING, FrozenInstanceError, dataclass, field, fields
from itertools import repeat
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def record(cls: type[T]) -> type[T]:
    """A frozen dataclass. The compiler validates it and emits its schema from the annotations alone."""
    # dataclass compiles each method that it adds, and a docstring too. That would be most of a command's start-up.
    documented, cls.__doc__ = cls.__doc__, cls.__name__
    made: Any = dataclass(init=False, slots=True, eq=False, repr=False)(cls)
    names = [each.name for each in fields(made)]
    values = attrgetter("__class__", *names)
    made.__doc__ = documented
    made.__init__, made.__setattr__, made.__delattr__ = _construct_first, _refuse_change, _refuse_change
    made.__getstate__, made.__setstate__ = lambda self: {name: getattr(self, name) for name in names}, _set_state
    made.__eq__ = lambda self, other: type(other) is made and values(self) == values(other)
    made.__hash__ = lambda self: hash(values(self))
    made.__repr__ = lambda self: f"{made.__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in names)})"
    # Read only by the compiler's pydantic, which tells the records in a union apart by their field names.
    made.__pydantic_config__ = {"extra": "forbid"}
    return made  # type: ignore[no-any-return]


def _construct_first(self: Any, *values: object, **named: object) -> None:
    """Compiles the class's constructor on first use. Many classes are never used."""
    cls = type(self)
    scope: dict[str, Any] = {"_MISSING": MISSING}
    parameters: dict[bool, list[str]] = {False: [], True: []}  # by whether they are keyword-only
    lines = []
    for each in fields(cls):
        name, value, default = each.name, each.name, ""
        if each.default_factory is not MISSING:
            value, default = f"_make_{name}() if {name} is _MISSING else {name}", "=_MISSING"
        elif each.default is not MISSING:
            default = f"=_usual_{name}"
        scope |= {f"_usual_{name}": each.default, f"_make_{name}": each.default_factory}
        scope[f"_set_{name}"] = getattr(cls, name).__set__
        parameters[each.kw_only is True].append(name + default)
        lines.append(f"_set_{name}(self, {value})")
    signature = ["self", *parameters[False], *(["*", *parameters[True]] if parameters[True] else [])]
    exec(f"def __init__({', '.join(signature)}): {'; '.join(lines) or 'pass'}", scope)
    cls.__init__ = scope["__init__"]
    cls.__init__(self, *values, **named)


def _refuse_change(self: object, name: str, *_: object) -> None:
    raise FrozenInstanceError(f"cannot change `{name}`")


def _set_state(self: Any, values: dict[str, object]) -> None:
    any(map(object.__setattr__, repeat(self), values, values.values()))  # a loop is much slower


@record
class CatalogEntry:
    """The base class of catalog entries."""

    id: str  # unique within its catalog
    name: str  # as printed
    page: str = field(default="", kw_only=True)  # the page that it was read from
    source: str = field(default="", kw_only=True)  # the pack that defined it
    overrides: tuple[str, ...] = field(default=(), kw_only=True)  # the errata applied to it, with their reasons
