"""Base classes, field helpers and types shared by the source models."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field


class Model(BaseModel):
    # Strict, so that a model accepts no more than its schema does.
    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, defer_build=True)


def optional_field(description: str, default: Any = None, **constraints: Any) -> Any:
    return Field(default, description=description, **constraints)


def required_field(description: str, **constraints: Any) -> Any:
    return Field(description=description, **constraints)


class Described(Model):
    name: str | None = optional_field("What it is called.")
    description: str = optional_field("What the party finds.", "")


Phrases = str | list[str]
NumberOrText = int | str
Count = Annotated[int, Field(ge=1, le=1000)]
Amount = Annotated[int, Field(ge=0, le=1_000_000)]
Feet = Annotated[int, Field(ge=0, le=10_000)]
Signed = Annotated[int, Field(ge=-100_000, le=100_000)]
Weight = Annotated[int, Field(ge=1, le=1_000_000)]
