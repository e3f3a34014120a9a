"""The base class of what a YAML file is read into. Its fields are all that the file's JSON Schema is made from."""

import dataclasses
from typing import Any, ClassVar, Self, dataclass_transform


def optional_field(description: str, default: Any = None, **constraints: Any) -> Any:
    """`constraints` are pydantic's, such as `min_length` and `alias`."""
    return dataclasses.field(default_factory=lambda: default, metadata={"description": description, **constraints})


def required_field(description: str, **constraints: Any) -> Any:
    return dataclasses.field(metadata={"description": description, **constraints})


def internal_field(default: Any = None) -> Any:
    """A field that Tenfoot fills in. The schema does not have it."""
    return dataclasses.field(default_factory=lambda: default, metadata={"internal": True})


class Limits:
    """JSON Schema keywords for a type, as in `Annotated[int, Limits(minimum=1)]`."""

    def __init__(self, **keywords: int) -> None:
        self._keywords = keywords

    def __get_pydantic_json_schema__(self, core_schema: Any, handler: Any) -> Any:
        return handler(core_schema) | self._keywords


@dataclass_transform(kw_only_default=True)
class Model:
    """An instance holds just the fields that were written. The defaults are its class's, and are never changed."""

    __dataclass_fields__: ClassVar[dict[str, dataclasses.Field[Any]]]
    __pydantic_config__: ClassVar = {"extra": "forbid"}

    def __init_subclass__(cls) -> None:
        documented, cls.__doc__ = cls.__doc__, cls.__name__  # dataclass is slow to make one up
        dataclasses.dataclass(init=False, eq=False, repr=False, kw_only=True, match_args=False)(cls)
        cls.__doc__ = documented
        for name in cls.__annotations__:
            if (default := cls.__dataclass_fields__[name].default_factory) is not dataclasses.MISSING:
                setattr(cls, name, default())

    def __init__(self, **written: Any) -> None:
        vars(self).update(written)

    @property
    def written(self) -> dict[str, Any]:
        return vars(self)

    def changed(self, **changes: Any) -> Self:
        return type(self)(**self.written | changes)


def fields_by_key(kind: Any) -> dict[str, dataclasses.Field[Any]]:
    """A model's or a record's fields, by the names that a file gives them."""
    return {each.metadata.get("alias", each.name): each for each in dataclasses.fields(kind)}
