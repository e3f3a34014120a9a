"""A compiled adventure."""

from dataclasses import field

from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import Dungeon, Level, Room, TerrainKind, WanderingMonsters
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.mechanics import Condition
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.options import Options
from tenfoot_engine.model.overland import Overland
from tenfoot_engine.model.overlay import Overlay
from tenfoot_engine.model.people import Deed, Faction, Lore, Person
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import Ending, Flag, Quest, Trigger
from tenfoot_engine.model.tables import WeightedTable


@record
class OutcomeLimit:
    """The allowed range for the rate of one simulation outcome."""

    outcome: str
    least: float | None = None
    most: float | None = None


@record
class BalanceRow:
    size: int
    level: int
    limits: tuple[OutcomeLimit, ...] = ()


@record
class IntendedParty:
    """The party levels and sizes that the adventure is written for, each as (minimum, maximum)."""

    levels: tuple[int, int]
    size: tuple[int, int]


@record
class Town:
    name: str = ""
    description: str = ""
    services: tuple[str, ...] = ()  # free text for the referee
    priest_level: int | None = None  # the temple priest's level, overriding the rules' default
    retainers: Dice | None = None  # how many rolled characters are for hire


@record
class Module:
    name: str
    dungeons: tuple[Dungeon, ...]
    description: str = ""
    author: str = ""
    notes: str = ""  # the background, for the referee
    hooks: tuple[str, ...] = ()
    town: Town = field(default_factory=Town)
    options: Options = field(default_factory=Options)
    audience: IntendedParty | None = None
    monsters: tuple[Monster, ...] = ()
    conditions: tuple[Condition, ...] = ()
    items: tuple[Item, ...] = ()
    magic_items: tuple[MagicItem, ...] = ()
    tables: tuple[WeightedTable, ...] = ()
    triggers: tuple[Trigger, ...] = ()
    quests: tuple[Quest, ...] = ()
    balance: tuple[BalanceRow, ...] = ()
    overlay: Overlay | None = None  # the changes made by its packs, if it uses any
    flags: tuple[Flag, ...] = ()  # those that it declares
    endings: tuple[Ending, ...] = ()
    terrain_kinds: tuple[TerrainKind, ...] = ()  # all that it uses
    people: tuple[Person, ...] = ()
    lore: tuple[Lore, ...] = ()
    factions: tuple[Faction, ...] = ()
    deeds: tuple[Deed, ...] = ()
    overland: Overland | None = None
    cover: str = ""  # the path of a picture, from the adventure's folder

    @property
    def underground(self) -> tuple[Dungeon, ...]:
        """The dungeons that have maps."""
        return tuple(each for each in self.dungeons if not each.outdoors)

    @property
    def levels(self) -> list[Level]:
        """Of every dungeon, and of the outdoors."""
        return [level for dungeon in self.dungeons for level in dungeon.levels]

    @property
    def scripts(self) -> list[Trigger | Quest]:
        return [*self.triggers, *self.quests]

    def wandering_monsters(self) -> list[WanderingMonsters]:
        """Of each level, route and kind of hex that has any."""
        found = [level.wandering for level in self.levels]
        if self.overland is not None:
            kinds = {each.terrain for each in self.overland.hexes}
            found += [each.wandering for each in self.overland.terrains if each.id in kinds]
            found += [self.overland.wandering_on(each) for each in self.overland.routes]
        return list({id(each): each for each in found if each is not None}.values())

    @property
    def sites(self) -> tuple[Room, ...]:
        return next((each.levels[0].rooms for each in self.dungeons if each.outdoors), ())
