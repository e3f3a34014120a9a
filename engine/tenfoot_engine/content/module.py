"""A compiled adventure."""

from tenfoot_engine.content.dungeon import Dungeon
from tenfoot_engine.content.items import Item
from tenfoot_engine.content.monsters import Monster
from tenfoot_engine.content.record import record
from tenfoot_engine.content.story import Quest, Trigger


@record
class Limit:
    """Bounds on the rate of one outcome of play."""

    outcome: str
    least: float | None = None
    most: float | None = None


@record
class BalanceRow:
    size: int
    level: int
    limits: tuple[Limit, ...] = ()


@record
class Audience:
    """The parties that the adventure is written for, as lowest and highest."""

    levels: tuple[int, int]
    size: tuple[int, int]


@record
class Module:
    name: str
    dungeons: tuple[Dungeon, ...]
    description: str = ""
    hooks: tuple[str, ...] = ()
    town: str = ""
    audience: Audience | None = None
    monsters: tuple[Monster, ...] = ()
    items: tuple[Item, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    quests: tuple[Quest, ...] = ()
    balance: tuple[BalanceRow, ...] = ()
