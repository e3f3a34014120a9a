"""The part of a report that is about people, factions, deeds and retainers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tenfoot.prose import first_few
from tenfoot.simulate.run.tally import FATES, Tally
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.rules import FactionRules

PEOPLE_COLUMNS = ("met", "befriended", "killed")
FACTION_COLUMNS = ("final standing", "friendly", "at war")


@dataclass(frozen=True)
class PersonStats:
    """In runs."""

    id: str
    name: str
    met: int
    befriended: int
    killed: int


@dataclass(frozen=True)
class FactionStats:
    id: str
    name: str
    standing: float  # the mean, at the end of a run
    friendly: int  # runs that end so
    at_war: int


@dataclass(frozen=True)
class DeedStats:
    id: str
    name: str
    done: int  # runs


@dataclass(frozen=True)
class RetainerStats:
    """Totals over all runs. Their deaths are in no other figure."""

    served: int
    deaths: int
    left: int
    pay: int  # fees and shares of treasure


def people_stats(module: Module, tally: Tally) -> tuple[PersonStats, ...]:
    return tuple(PersonStats(e.id, e.name, *(tally.people[e.id, fate] for fate in FATES)) for e in module.people)


def faction_stats(module: Module, rules: FactionRules, tally: Tally) -> Iterator[FactionStats]:
    for faction in module.factions:
        runs = {standing: count for (key, standing), count in tally.standings.items() if key == faction.id}
        yield FactionStats(
            faction.id,
            faction.name,
            round(sum(standing * count for standing, count in runs.items()) / tally.runs, 4),
            sum(count for standing, count in runs.items() if standing >= rules.friendly_at),
            sum(count for standing, count in runs.items() if standing <= rules.attack_at),
        )


def deed_stats(module: Module, tally: Tally) -> tuple[DeedStats, ...]:
    return tuple(DeedStats(each.id, each.name, tally.deeds[each.id]) for each in module.deeds)


def retainer_stats(tally: Tally) -> RetainerStats:
    return RetainerStats(*(tally.retainers[name] for name in ("served", "deaths", "left", "pay")))


def person_cells(person: PersonStats, runs: int) -> list[str]:
    return [person.name, *(f"{count / runs:.0%}" for count in (person.met, person.befriended, person.killed))]


def faction_cells(faction: FactionStats, runs: int) -> list[str]:
    return [faction.name, f"{faction.standing:+z.1f}", f"{faction.friendly / runs:.0%}", f"{faction.at_war / runs:.0%}"]


def notes(deeds: Sequence[DeedStats], retainers: RetainerStats, runs: int, coin: str) -> Iterator[str]:
    if deeds:
        yield f"Deeds done: {first_few([f'{each.name} {each.done / runs:.0%}' for each in deeds])}."
    if retainers.served:
        served, deaths, left = (f"{count / runs:.2f}" for count in (retainers.served, retainers.deaths, retainers.left))
        yield (
            f"Retainers in a run: {served} serve, {deaths} die and {left} quit or flee. "
            f"They are paid {retainers.pay / runs:,.0f} {coin}, and their deaths are not among the party's."
        )
