"""The chapters on the wilderness, the routes and the sites."""

from collections.abc import Iterator
from dataclasses import replace

from tenfoot.analysis.budget.journeys import quickest_journeys
from tenfoot.output.book.parts import Bullet, Section, Table, paragraphs
from tenfoot.output.book.people import PeopleSections
from tenfoot.output.book.room_key import RoomKey, gate_notes
from tenfoot.output.book.story import StoryText
from tenfoot.output.maps.overland_pages import HEXES, ROUTES, overland_stems, route_length
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.prose import capitalised, joined, mid_sentence, sentences
from tenfoot_engine.game.maps.dungeon_map import DungeonMap
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.model.dungeon import WanderingMonsters
from tenfoot_engine.model.overland import Overland, Route, hex_label
from tenfoot_engine.model.story import TOWN
from tenfoot_engine.model.tables import WeightedTable

_RATES = (120, 90, 60)  # feet in a turn: unarmoured, in leather and in metal


class OverlandChapters:
    def __init__(self, english: EnglishRenderer, overland: Overland, story: StoryText, people: PeopleSections) -> None:
        self._english, self._overland, self._story, self._people = english, overland, story, people
        self._module, self._time = english.module, english.rulebook.rules.time
        self._outdoors = next(each for each in self._module.dungeons if each.outdoors)
        self._map = OverlandMap(english.rulebook.rules, self._module, DungeonMap(self._module.dungeons))
        self.tables: dict[str, WeightedTable] = {}  # those that the chapters refer to, by id

    def chapters(self) -> Iterator[Section]:
        stems, outdoors = overland_stems(self._module), self._outdoors
        if HEXES in stems:
            parts = [self._terrain(), self._rules(), *self._travel_times(), *self._named_hexes()]
            notes = [Bullet("Referee", each) for each in paragraphs(outdoors.notes)]
            yield Section(
                outdoors.name,
                prose=paragraphs(outdoors.description),
                bullets=notes,
                map=HEXES,
                sections=parts,
                kind="wide",
            )
        routes = list(map(self._route, self._overland.routes))
        yield Section("Routes", map=ROUTES if ROUTES in stems else "", sections=routes)
        key = RoomKey(self._english, self._story, self._people, outdoors.id, outdoors.levels[0])
        sites = [self._site(site.id, each) for site, each in zip(self._module.sites, key.sections(), strict=True)]
        yield Section("Sites", sections=sites)

    def _terrain(self) -> Section:
        kinds, rows = {each.terrain for each in self._overland.hexes}, []
        for each in (each for each in self._overland.terrains if each.id in kinds):
            miles = [f"{feet / self._map.rules.feet_to_miles * (100 - each.slower) / 100:.0f}" for feet in _RATES]
            met = self._wandering(each.wandering, each.name) if each.wandering else "None"
            rows.append((each.name, "By boat" if each.water else " / ".join(miles), str(each.lost or "Never"), met))
        pace = f"Miles a day at {' / '.join(f'{feet}’' for feet in _RATES)}"
        return Section("Terrain", table=Table(("Terrain", pace, "Lost", "Wandering monsters"), rows))

    def _rules(self) -> Section:
        rules, tracks = self._map.rules, {each.kind for each in self._overland.tracks}
        bullets = [
            Bullet(
                "Each day",
                f"Check for getting lost and for wandering monsters, who are met {rules.distance} yards off.",
            ),
            Bullet("Lost", "The party veers one side of a hex to the left or the right for the rest of the day."),
            Bullet("Foraging", f"A {rules.forage} chance each day of food for {rules.foraged}."),
            Bullet("Rest", f"One day after every {rules.days_between_rests}, and after a forced march."),
        ]
        if tracks:
            quicker = f" A road is {rules.road_faster}% quicker than clear ground." * ("road" in tracks)
            bullets.append(
                Bullet(capitalised(joined(f"{e}s" for e in sorted(tracks))), f"No party gets lost along one.{quicker}")
            )
        return Section("Travel", bullets=bullets)

    def _travel_times(self) -> Iterator[Section]:
        by_rate = [{each.place: each for each in quickest_journeys(self._map, feet)} for feet in _RATES]
        hexes = {place: hex_label(each.position) for each in self._overland.hexes for place in each.places}
        rows = [
            (
                self._english.mention(each.name, f"room-{place}")
                + " (by water)" * each.by_water
                + " (hidden)" * (place in self._overland.hidden),
                hexes.get(place, ""),
                *(f"{found[place].turns / self._time.turns_in_day:.1f}" for found in by_rate),
            )
            for place, each in by_rate[0].items()
        ]
        if rows:
            headers = ("To", "Hex", *(f"At {feet}’" for feet in _RATES))
            yield Section(f"Days from {self._english.places.place(TOWN)}", table=Table(headers, rows, len(_RATES)))

    def _named_hexes(self) -> Iterator[Section]:
        if named := [Bullet(hex_label(each.position), each.name) for each in self._overland.hexes if each.name]:
            yield Section("Landmarks", bullets=named)

    def _route(self, route: Route) -> Section:
        place, terrain = self._english.places.place, self._overland.terrain(route.terrain)
        way = f"{'one way, ' * route.one_way}from {place(route.start)} to {place(route.end)}"
        bullets = [Bullet("", sentences(f"{way}: {route_length(route, self._time)}{' by road' * route.road}"))]
        if not route.quiet or route.miles:
            bullets.append(Bullet("Terrain", sentences(terrain.name)))
        if route.gate:
            bullets.append(Bullet("", sentences(*gate_notes(self._english, route.gate))))
        wandering = self._overland.wandering_on(route)
        met = wandering and self._wandering(wandering, terrain.name if route.wandering is None else route.name)
        bullets.append(Bullet("Wandering monsters", f"{met or 'None'}."))
        bullets += [Bullet("Referee", each) for each in paragraphs(route.notes)]
        return Section(route.name, prose=paragraphs(route.description), bullets=bullets, anchor=f"route-{route.id}")

    def _wandering(self, wandering: WanderingMonsters, owner: str) -> str:
        table = next((each for each in self.tables.values() if each.rows == wandering.rows), None)
        if table is None:
            own = next((each for each in self._module.tables if each.rows == wandering.rows), None)
            key, name = (own.id, own.name) if own else (f"overland/{len(self.tables)}", owner)
            table = self.tables[key] = WeightedTable(key, f"Encounters: {mid_sentence(name)}", wandering.rows)
        return f"{wandering.chance} each day, on {self._english.mention(f'“{table.name}”', f'table-{table.id}')}"

    def _site(self, site_id: str, keyed: Section) -> Section:
        first = [*hiding(self._english, site_id), *self._services(site_id), *wares(self._english, site_id)]
        return replace(keyed, bullets=[*first, *keyed.bullets])

    def _services(self, site_id: str) -> Iterator[Bullet]:
        if settlement := self._map.settlements.get(site_id):
            priest = f"its priest is of level {settlement.priest_level}" if settlement.priest_level else ""
            yield Bullet("Services", sentences(joined(settlement.services), priest, *settlement.others))


def wares(english: EnglishRenderer, place: str) -> Iterator[Bullet]:
    overland, book = english.module.overland, english.rulebook
    if overland and place in overland.sells:
        items = [book.items[each] for each in overland.sells[place]]
        yield Bullet(
            "For sale", sentences(joined(f"{e.name.lower()} ({e.cost:,} {book.rules.standard_coin})" for e in items))
        )


def hiding(english: EnglishRenderer, place: str) -> Iterator[Bullet]:
    module = english.module
    if chance := module.overland and module.overland.hidden.get(place):
        lore = [english.people.lore(each.id) for each in module.lore if each.reveals == place and each.true]
        search = f"a day’s search finds it on a {chance}" if chance.needed else "no search finds it"
        yield Bullet(
            "Hidden", sentences(search, f"a party that has heard {joined(lore, 'or')} knows the way" * bool(lore))
        )
