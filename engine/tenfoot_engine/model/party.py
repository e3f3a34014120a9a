"""Who plays."""

from dataclasses import field

from tenfoot_engine.model.record import record


@record
class Member:
    """One place in a party. What is not given is rolled afresh for each game."""

    class_id: str | None = None
    level: int = 1
    name: str | None = None
    scores: dict[str, int] = field(default_factory=dict)
    hp: int | None = None
    equip: tuple[str, ...] | None = None
    spells: tuple[str, ...] = ()  # chosen first, for the book and for memory
    alignment: str | None = None
