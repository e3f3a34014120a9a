"""The specification of a party member."""

from dataclasses import field

from tenfoot_engine.model.record import record


@record
class Hire:
    """A retainer's terms."""

    fee: int  # in standard coins
    share: int  # of treasure, as a percentage of a character's
    daily: bool = False  # otherwise the fee is for each trip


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
    languages: tuple[str, ...] = ()  # those that INT adds; any others are rolled
    hire: Hire | None = None  # a retainer's
