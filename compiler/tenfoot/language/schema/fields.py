"""A base class and types shared by the source models."""

from typing import Annotated

from tenfoot.syntax.models import Limits, Model, optional_field


class Described(Model):
    name: str | None = optional_field("The name to show for it in play and in the book.")
    description: str = optional_field("What the party sees when it finds this.", "")


Phrases = str | list[str]
NumberOrText = int | str
Count = Annotated[int, Limits(minimum=1, maximum=1000)]
Amount = Annotated[int, Limits(minimum=0, maximum=1_000_000)]
Feet = Annotated[int, Limits(minimum=0, maximum=10_000)]
Signed = Annotated[int, Limits(minimum=-100_000, maximum=100_000)]
Weight = Annotated[int, Limits(minimum=1, maximum=1_000_000)]
