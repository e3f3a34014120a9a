"""The maps of the wilderness and of the routes, for the referee and for the players."""

from collections.abc import Iterator

from tenfoot.output.maps.hex_map import draw_hexes
from tenfoot.output.maps.overland_symbols import MapPlace
from tenfoot.output.maps.shapes import Drawing
from tenfoot.prose import counted, journey_time
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overland import Overland, Route
from tenfoot_engine.model.rules import TimeRules
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.world import World

HEXES, ROUTES = "wilderness", "routes"  # the stems of their files


def overland_stems(module: Module) -> list[str]:
    overland = module.overland
    written = overland is not None and any("/" not in each.id for each in overland.routes)
    return [HEXES] * bool(overland and overland.hexes) + [ROUTES] * written


def draw_overland(world: World, module: Module, *, players: bool) -> Iterator[tuple[str, Drawing]]:
    """The players' maps leave out what is hidden."""
    if (overland := module.overland) is None:
        return
    places = {key: each for key, each in _places(module, overland).items() if not (players and key in overland.hidden)}
    title, stems = next(each.name for each in module.dungeons if each.outdoors), overland_stems(module)
    if HEXES in stems:
        yield HEXES, draw_hexes(overland, places, title)
    routes = [
        (
            each,
            route_length(each, world.rules.time)
            + (f", {overland.terrain(each.terrain).name.lower()}" * ("/" not in each.id)),
        )
        for each in overland.routes
        if each.start in places and each.end in places
    ]
    if ROUTES in stems and routes:
        from tenfoot.output.maps.route_map import draw_routes  # noqa: PLC0415 - Graphviz is slow to load

        yield ROUTES, draw_routes(routes, places, "Routes")


def route_length(route: Route, time: TimeRules) -> str:
    return counted(route.miles, "mile") if route.miles else journey_time(route.turns, time.turns_in_day)


def _places(module: Module, overland: Overland) -> dict[str, MapPlace]:
    settled = {each.site for each in overland.settlements if each.services}
    places = {TOWN: MapPlace(module.town.name or "Town", "Town")}
    places |= {each.id: MapPlace(each.name, "Dungeon") for each in module.underground}
    places |= {each.id: MapPlace(each.name, "Settlement" if each.id in settled else "Site") for each in module.sites}
    return places | {key: MapPlace(places[key].name, "Hidden") for key in overland.hidden}
