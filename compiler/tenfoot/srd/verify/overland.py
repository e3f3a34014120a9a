"""Checks the overland rules in `overrides/rules.yaml` against the pages that give them in prose."""

import re
from collections.abc import Iterable, Mapping

from tenfoot.srd.edition import SrdEdition
from tenfoot.srd.parse.pages import Section
from tenfoot.srd.parse.prose_quantities import quantities_in
from tenfoot_engine.model.wilderness import OverlandTerrainRule
from tenfoot_engine.model.world import World

_LAND, _WATER, _PURSUIT = "Wilderness Adventuring", "Waterborne Adventuring", "Evasion and Pursuit"
_BASIS = "overrides/rules.yaml"


def check_overland_rules(edition: SrdEdition, world: World) -> None:
    if (rules := world.rules.overland) is None:
        return
    land = [each for each in rules.kinds if each.water is None]
    _check_list(edition, "Terrain Modifiers", {each: f"{each.slower}%" if each.slower else None for each in land})
    _check_list(edition, "Losing Direction", {each: each.lost for each in land})
    _check_list(edition, "Chance by Terrain", {each: each.encounter_chance for each in land})
    afloat = [each for each in rules.kinds if each.water is not None]
    stated: list[tuple[str, str, Iterable[object]]] = [
        (_LAND, "Overland Travel", [rules.feet_to_miles]),
        (_LAND, "Terrain Modifiers", [f"{rules.road_faster}%"]),
        (_LAND, "Forced March", [f"{rules.forced_march_faster}%"]),
        (_LAND, "Resting", [f"{rules.days_between_rests} day"]),
        (_LAND, "Foraging", [rules.forage, rules.foraged]),
        (_LAND, "Hunting", [rules.hunt]),
        (_LAND, "Wandering Monsters", [rules.distance, rules.distance_if_surprised]),
        (_WATER, "Wandering Monsters", [each.encounter_chance for each in afloat]),
        (_WATER, "Losing Direction", [each.lost for each in afloat if each.lost]),
        (_PURSUIT, "Evasion Modifiers", [f"{rules.evasion_by_speed}%", f"{rules.least_evasion}%"]),
        (_PURSUIT, "Pursuit", [f"{rules.caught.probability:.0%}"]),
    ]
    for title, heading, figures in stated:
        section = _section(edition, title, heading)
        for figure in map(str, figures):
            if not quantities_in(figure) <= quantities_in(section.plain_text()):
                edition.check(title, heading, section.heading, "other figures", figure, _BASIS)
    for kind in (each for each in rules.kinds if each.encounter_column not in world.terrains):
        if not edition.failed_entries:
            raise edition.report_missing(f"the column `{kind.encounter_column}` of wilderness encounters")


def _check_list(edition: SrdEdition, heading: str, figures: Mapping[OverlandTerrainRule, object]) -> None:
    """Each bullet is labelled with the kinds of terrain that it is about."""
    section = _section(edition, _LAND, heading)
    bullets = {name: each for each in section.bullets for name in each.split_label()[0].lower().split(", ")}
    for kind, figure in figures.items():
        bullet = next((bullets[name] for name in (kind.id, *kind.aliases) if name in bullets), None)
        printed = re.search(r"\d+-in-\d+|\d+%", str(bullet or ""))
        at = bullet or section.heading
        edition.check(heading, kind.name, at, printed[0] if printed else "nothing", str(figure or "nothing"), _BASIS)


def _section(edition: SrdEdition, title: str, heading: str) -> Section:
    """The last with that heading."""
    page = edition.page_titled(title)
    for section in reversed(page.sections):
        if str(section.heading) == heading:
            return section
    raise edition.report_unreadable(page.heading, f"{title} has no section {heading}", "restore it")
