"""The specification of a party member."""

from dataclasses import field

from tenfoot_engine.model.record import record


@record
class MemberSpec:
    """One party member. Anything not given is rolled for each game."""

    class_id: str | None = None
    level: int = 1
    name: str | None = None
    scores: dict[str, int] = field(default_factory=dict)
    hp: int | None = None
    equip: tuple[str, ...] | None = None
    spells: tuple[str, ...] = ()  # preferred spells, for the spell book and for memorising
    alignment: str | None = None
