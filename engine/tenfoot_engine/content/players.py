"""Who plays, and how."""

from dataclasses import field

from tenfoot_engine.content.record import record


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


@record
class Tactic:
    """When an automatic party turns back. Shares run from 0 to 1."""

    name: str  # as `--tactic` takes it
    go_home_below: float  # of the hit points that it set out with
    give_up_below: float  # of its members
    searches_rooms: bool  # for a secret door in the middle of each blank wall
    retreats: bool  # from a foe that it cannot hurt
    talks: bool  # leaves peaceable monsters alone
