"""The maps of every level, and their file names."""

from collections.abc import Iterator
from dataclasses import dataclass

from tenfoot.output.maps.captions import captioned
from tenfoot.output.maps.plan import plan_of
from tenfoot.output.maps.secrets import as_players_see, in_plain_sight
from tenfoot.output.maps.shapes import Sheet
from tenfoot.output.maps.sheet import titled
from tenfoot.output.text.passages import Passages
from tenfoot.output.text.place_names import Gazetteer
from tenfoot.syntax.names import words_of
from tenfoot_engine.model.dungeon import Dungeon, Level
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World

_LONGEST_STEM = 60


@dataclass(frozen=True)
class Leaf:
    """A level, with the title and file name under which it is published."""

    stem: str  # file name without its extension, safe on any system
    title: str
    dungeon: Dungeon
    level: Level


def leaves(module: Module) -> list[Leaf]:
    found: dict[str, Leaf] = {}
    for number, dungeon in enumerate(module.dungeons, 1):
        words = [word.strip("+-") for word in words_of(dungeon.id.replace("-", " "))]
        name = "-".join(words)[:_LONGEST_STEM] or "dungeon"
        for level in dungeon.levels:
            stem = f"{name}-{level.number}"
            while stem in found:
                stem += f"-{number}"
            found[stem] = Leaf(stem, level_title(dungeon, level), dungeon, level)
    return list(found.values())


def level_title(dungeon: Dungeon, level: Level) -> str:
    title = f"{dungeon.name}, level {level.number}" if len(dungeon.levels) > 1 else dungeon.name
    return f"{title}: {level.name}" if level.name else title


def referees_sheet(world: World, places: Gazetteer, page: Leaf) -> Sheet:
    level = page.level

    def is_here(location: Location) -> bool:
        return (location.dungeon, location.level) == (page.dungeon.id, level.number)

    ways = [(at.square, f"to {places.briefly(link.to, at)}") for at, link in places.links if is_here(at)]
    landings = [
        (link.to.square, f"from {places.briefly(start, link.to)}") for start, link in places.one_way if is_here(link.to)
    ]
    plan = plan_of(level, landings=[square for square, _ in landings])
    return titled(captioned(plan, Passages(level), ways + landings), page.title, world.rules.exploring.square_feet)


def sheets(world: World, module: Module) -> Iterator[tuple[str, Sheet]]:
    """The referee's and the players' map of each level, with their file stems."""
    shown, places = in_plain_sight(module), Gazetteer(module)
    for page in leaves(module):
        yield page.stem, referees_sheet(world, places, page)
        seen = as_players_see(page.level, shown[page.dungeon.id, page.level.number])
        plan = plan_of(seen, keyed=False)
        yield f"{page.stem}-players", titled(plan, level_title(page.dungeon, seen), world.rules.exploring.square_feet)
