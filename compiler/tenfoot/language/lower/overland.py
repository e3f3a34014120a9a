"""Lowers routes, the wilderness and sites."""

import re
from collections.abc import Collection
from dataclasses import replace
from itertools import starmap
from typing import get_args

from tenfoot.language.lower.adventure_map import site_square
from tenfoot.language.lower.contents import ContentsBuilder
from tenfoot.language.lower.coordinate_map import ensure_list
from tenfoot.language.lower.hex_map import HexMapReader
from tenfoot.language.lower.overland_terrain import OverlandTerrains
from tenfoot.language.lower.turns import parse_turns
from tenfoot.language.schema import overland as source
from tenfoot.language.schema.adventure import Adventure
from tenfoot.language.scope import Scope
from tenfoot.prose import mid_sentence, title_from_id
from tenfoot.syntax.names import did_you_mean
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.dungeon import Dungeon, Feature, Level, Room
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overland import WILDERNESS, Amenity, HexPosition, Overland, Route, Settlement, hex_label
from tenfoot_engine.model.story import TOWN

_SCALE = re.compile(r"([1-9][0-9]{0,2}) ?(?:miles?|mi)?", re.IGNORECASE)


class OverlandBuilder:
    def __init__(self, scope: Scope, contents: ContentsBuilder, adventure: Adventure, root: Node) -> None:
        rules = scope.world.rules.overland
        if rules is None:
            span = root.key_span(next(each for each in ("routes", "wilderness", "sites") if each in root.keys))
            raise scope.findings.fatal("bad-value", span, "these rules have no overland travel", "use `travel:`")
        self._scope, self._contents, self._adventure, self._root, self._rules = scope, contents, adventure, root, rules
        self._terrains = OverlandTerrains(scope, rules, adventure.wilderness, root / "wilderness")

    def add_to(self, module: Module) -> Module:
        adventure, root, wilderness = self._adventure, self._root, self._adventure.wilderness
        entered = [each for each in module.dungeons if any(level.entrance for level in each.levels)]
        places = dict.fromkeys([TOWN, *(each.id for each in entered), *adventure.sites])
        hex_map = HexMapReader(self._scope, self._terrains, places, root / "wilderness" / "map")
        if wilderness is not None:
            hex_map.read(wilderness.map)
        routes = [each for key, written in adventure.routes.items() if (each := self._route(key, written, places))]
        joined = {*hex_map.placed, *(end for each in routes for end in (each.start, each.end))}
        routes += [route for each in entered if (route := self._quiet_route(each, each.id in joined))]
        overland = Overland(
            routes=tuple(routes),
            hexes=tuple(hex_map.hexes.values()),
            tracks=tuple(hex_map.tracks),
            scale=self._scale(wilderness.scale, root / "wilderness" / "scale") if wilderness else 0,
            settlements=tuple(filter(None, starmap(_settlement, adventure.sites.items()))),
            sells=self._sells(),
            hidden=self._hidden(),
            terrains=tuple(self._terrains.used.values()),
        )
        dungeons = (*(replace(each, travel=0) for each in module.dungeons), self._outdoors(hex_map.placed))
        return replace(module, dungeons=dungeons, overland=self._scope.record_origin(overland, root))

    def _outdoors(self, positions: dict[str, HexPosition]) -> Dungeon:
        rooms, features = list[Room](), list[Feature]()
        scope, owner, wilderness = self._scope, self._root / "sites", self._adventure.wilderness
        for number, (key, site) in enumerate(self._adventure.sites.items(), 1):
            square = site_square(number)
            label = hex_label(positions[key]) if key in positions else f"S{number}"
            room = replace(self._contents.room(key, site, owner / key), label=label, squares=(square,), centre=square)
            rooms.append(scope.record_entry_origin(room, owner, key))
            for name, written in site.features.items():
                feature = self._contents.feature(name, written, owner / key / "features" / name)
                features.append(
                    scope.record_entry_origin(replace(feature, square=square), owner / key / "features", name)
                )
        floor = tuple(room.centre for room in rooms)
        return Dungeon(
            WILDERNESS,
            (wilderness and wilderness.name) or "The wilderness",
            (Level(1, floor, rooms=tuple(rooms), features=tuple(features), lit=True),),
            description=wilderness.description.strip() if wilderness else "",
            notes=wilderness.notes.strip() if wilderness else "",
            outdoors=True,
        )

    def _route(self, key: str, written: source.Route, places: Collection[str]) -> Route | None:
        scope, owner = self._scope, self._root / "routes"
        at, terrain = owner / key, self._terrains.resolve(written.terrain, owner / key / "terrain")
        ends = [self._is_end(written.from_, at / "from", places), self._is_end(written.to, at / "to", places)]
        if written.takes is None and written.miles is None and not at.dropped:
            scope.error("missing-field", at, "this does not say how far it is", "add `takes: 1 day`, or `miles: 24`")
        elif written.takes is not None and written.miles is not None:
            scope.error("bad-value", at / "miles", "a route has `takes` or `miles`, not both", "remove one")
        elif written.miles is None:
            scope.warn_no_effect(at, ("road",), "`miles`")
        if all(ends) and written.from_ == written.to:
            scope.error("bad-value", at / "to", "this ends where it starts", "name another place")
        usual = terrain.wandering or self._terrains.usual_wandering(terrain.id)
        wandering = self._terrains.wandering(written.wandering, at / "wandering", usual) if written.wandering else None
        route = Route(
            key,
            written.name or title_from_id(key),
            written.from_,
            written.to,
            terrain.id,
            turns=parse_turns(scope, written.takes, at / "takes") if written.takes is not None else 0,
            miles=written.miles or 0,
            road=written.road,
            one_way=written.one_way,
            gate=self._contents.gate(written, owner, key),
            wandering=wandering,
            quiet=written.wandering is not None and wandering is None,
            description=written.description.strip(),
            notes=written.notes.strip(),
        )
        return scope.record_entry_origin(route, owner, key) if all(ends) else None

    def _is_end(self, name: str, at: Node, places: Collection[str]) -> bool:
        if name in places:
            return bool(self._scope.resolve_kind(name, at, "town", "dungeon", "room"))
        self._scope.note_unknown(name, "place", places)
        if not self._scope.is_declared(name, "dungeon", "room"):
            remedy = did_you_mean(name, places) or "name `town`, a dungeon or a site"
            self._scope.error("unknown-reference", at, f"there is no site or dungeon `{name}`", remedy)
        elif not self._scope.findings.failed:
            remedy = "name a site, or a dungeon whose map has an @"
            self._scope.error("bad-value", at, f"`{name}` has no way in from outside", remedy)
        return False

    def _quiet_route(self, dungeon: Dungeon, joined: bool) -> Route | None:
        """The route from town that a dungeon's `travel:` stands for."""
        owner = self._root / "dungeons"
        if "travel" not in (owner / dungeon.id).keys:
            if joined:
                return None
            if not self._scope.findings.failed and (self._adventure.routes or self._adventure.wilderness):
                message = f"no route or hex has `{dungeon.id}`, so it is taken to be in town"
                remedy = "put it on the map, or give it a route or `travel:`"
                self._scope.findings.warn("doubtful-reading", owner.key_span(dungeon.id), message, remedy)
        terrain, name = self._terrains.get(self._terrains.default), f"The way to {mid_sentence(dungeon.name)}"
        route = Route(f"{dungeon.id}/travel", name, TOWN, dungeon.id, terrain.id, dungeon.travel, quiet=True)
        return self._scope.record_entry_origin(route, owner, dungeon.id)

    def _scale(self, written: int | str, at: Node) -> int:
        if found := _SCALE.fullmatch(str(written).strip()):
            return int(found[1])
        self._scope.error("bad-value", at, f"cannot read `{written}`", "write whole miles, such as `6 miles`")
        return 1

    def _sells(self) -> dict[str, tuple[str, ...]]:
        town, root = self._adventure.town, self._root
        lists = {key: (site.sells, root / "sites" / key / "sells") for key, site in self._adventure.sites.items()}
        lists[TOWN] = town.sells if town else [], root / "town" / "sells"
        return {
            place: tuple(self._scope.resolve_item(name, at / n) for n, name in enumerate(ensure_list(names)))
            for place, (names, at) in lists.items()
            if names
        }

    def _hidden(self) -> dict[str, Chance]:
        found = {}
        for kind, places in (("sites", self._adventure.sites), ("dungeons", self._adventure.dungeons)):
            for key, place in places.items():
                if isinstance(place.hidden, str):
                    found[key] = self._scope.parse_chance(place.hidden, self._root / kind / key / "hidden")
                elif place.hidden:
                    found[key] = self._rules.search
        return {key: chance or self._rules.search for key, chance in found.items()}


def _settlement(key: str, site: source.Site) -> Settlement | None:
    """The site's services, or None. `priest_level` implies a temple."""
    named = {each.lower() for each in site.services} | ({"temple"} if site.priest_level else set())
    played = tuple(each for each in get_args(Amenity) if each in named)
    others = tuple(each for each in site.services if each.lower() not in played)
    return Settlement(key, played, site.priest_level, others) if played or others else None


def with_transport(scope: Scope, module: Module) -> Module:
    """The mounts and boats that it names become its items, with a price only if some place sells them."""
    sold = {each for items in module.overland.sells.values() for each in items} if module.overland else set()
    named = [
        each if each.id in sold else scope.record_origin(replace(each, cost=None), scope.origin_of(each))
        for each in scope.named_transport.values()
    ]
    items = {each.id: each for each in (*scope.world.equipment.values(), *module.items, *named)}
    for place, listed in module.overland.sells.items() if module.overland else ():
        at = scope.origin_of(module.overland) / ("town" if place == TOWN else "sites")
        for n in (n for n, key in enumerate(listed) if key and (key not in items or items[key].cost is None)):
            node = (at if place == TOWN else at / place) / "sells" / n
            scope.error("bad-value", node, "this has no price", "list only mounts, boats, and items with a `cost`")
    return replace(module, items=(*module.items, *named))
