"""The part of a report that is about travel out of doors."""

from collections.abc import Iterator
from dataclasses import dataclass

from tenfoot.prose import joined
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.statistics import Rate
from tenfoot_engine.game.maps.overland_map import terrain_scene
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.overland import Overland, OverlandTerrain

TERRAIN_COLUMNS = ("days checked", "lost", "encounters", "evaded")


@dataclass(frozen=True)
class Checks:
    """Over all runs."""

    made: int
    passed: int


@dataclass(frozen=True)
class EvasionStats:
    percent: int  # the chance that the rules gave
    made: int
    passed: int


@dataclass(frozen=True)
class TerrainStats:
    id: str
    name: str
    lost: Checks
    encounters: Checks
    evasion: tuple[EvasionStats, ...]


@dataclass(frozen=True)
class JourneyStats:
    days: float  # in a run, on average: on the way, in camp or in flight
    deaths: int  # on routes and in hexes, over all runs
    wipes: int
    deaths_at_sites: int
    lost: Rate  # runs in which the party lost its way at least once
    days_lost: float  # in a run, on average
    terrains: tuple[TerrainStats, ...]


def open_country(overland: Overland) -> dict[str, str]:
    """The name of each route and each kind of hex, by its scene."""
    kinds = {each.terrain for each in overland.hexes}
    hexes = {terrain_scene(each.id): f"{each.name} hexes" for each in overland.terrains if each.id in kinds}
    return {each.id: each.name for each in overland.routes} | hexes


def journey_stats(module: Module, tally: Tally) -> JourneyStats | None:
    if (overland := module.overland) is None:
        return None
    scenes, sites = open_country(overland), [room.id for room in module.sites]
    return JourneyStats(
        days=round(sum(hours * runs for hours, runs in tally.journey_hours.items()) / 24 / tally.runs, 4),
        deaths=sum(tally.deaths_at[each] for each in scenes),
        wipes=sum(tally.wipes_at[each] for each in scenes),
        deaths_at_sites=sum(tally.deaths_at[each] for each in sites),
        lost=Rate.of(tally.runs_lost, tally.runs),
        days_lost=round(sum(n for key, n in tally.checks_passed.items() if key[0] == "lost") / tally.runs, 4),
        terrains=tuple(
            _terrain(e, tally) for e in overland.terrains if any(key[1] == e.id for key in tally.checks_made)
        ),
    )


def _terrain(terrain: OverlandTerrain, tally: Tally) -> TerrainStats:
    made, passed = tally.checks_made, tally.checks_passed
    lost, met = (Checks(made[kind, terrain.id, 0], passed[kind, terrain.id, 0]) for kind in ("lost", "encounters"))
    evasions = sorted(key for key in made if key[:2] == ("evasion", terrain.id))
    return TerrainStats(
        terrain.id, terrain.name, lost, met, tuple(EvasionStats(e[2], made[e], passed[e]) for e in evasions)
    )


def terrain_cells(terrain: TerrainStats) -> list[str]:
    evasion = Checks(sum(each.made for each in terrain.evasion), sum(each.passed for each in terrain.evasion))
    rates = [f"{e.passed / e.made:.0%}" if e.made else "-" for e in (terrain.lost, terrain.encounters, evasion)]
    return [terrain.name, f"{max(terrain.lost.made, terrain.encounters.made):,}", *rates]


def journey_notes(journey: JourneyStats, days: float, deaths: float, runs: int) -> Iterator[str]:
    """`days` and `deaths` are the means for a whole run."""
    on_the_way, at_sites = journey.deaths / runs, journey.deaths_at_sites / runs
    yield f"The journey takes {journey.days:.1f} of a run's {days:.1f} days."
    parts = [f"{on_the_way:.2f} on the way", *[f"{at_sites:.2f} at sites"] * bool(at_sites)]
    parts.append(f"{max(0, deaths - on_the_way - at_sites):.2f} underground or in town")
    yield f"Deaths in a run: {joined(parts)}. {journey.wipes / runs:.1%} of parties are wiped out on the way."
    if any(each.lost.made for each in journey.terrains):
        yield f"{journey.lost.rate:.0%} of parties lose their way, which costs {journey.days_lost:.1f} days in a run."
