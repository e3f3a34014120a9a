"""The base of all events and refusals. Each has a code and named facts; the engine forms no sentence."""

from typing import Any, ClassVar

from tenfoot_engine.model.struct import field_types, parameters


class Named:
    """Something in play that an event can be about."""

    __slots__ = ()
    id: str


class Event:
    code: ClassVar[str] = ""
    secret: ClassVar[bool] = False  # for the referee only
    caused_by: str | None = None  # the trigger or quest whose command caused it

    @property
    def values(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in parameters(type(self))}

    @property
    def facts(self) -> dict[str, object]:
        """With each creature, group, item or trap as its id."""
        return {name: _by_id(value) for name, value in self.values.items()}

    def __repr__(self) -> str:
        return f"{self.code} {self.facts}"


class Refusal(Event):
    """A reason why something cannot be done."""


class RefusalError(Exception):
    """Raised before any die is rolled or anything changes."""

    def __init__(self, *reasons: Event) -> None:
        super().__init__(reasons[0].code)
        self.reasons: list[Event] = list(reasons)


def fact_types(kind: type[Event]) -> dict[str, Any]:
    types = field_types(kind)
    return {name: types[name] for name in parameters(kind)}


def _by_id(value: object) -> object:
    if isinstance(value, list):
        return [_by_id(each) for each in value]
    return value.id if isinstance(value, Named) else value
