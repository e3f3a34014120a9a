"""A whole book, in order."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from tenfoot.prose import joined, plain, sentences, several
from tenfoot.publish.book import appendices, monsters
from tenfoot.publish.book.key import Key
from tenfoot.publish.book.parts import Point, Section, paragraphs
from tenfoot.publish.book.plot import Plot
from tenfoot.publish.english import English
from tenfoot.publish.maps.folio import Leaf, leaves
from tenfoot_engine.content.items import Item, MagicItem
from tenfoot_engine.content.module import Audience, Module
from tenfoot_engine.content.options import Options
from tenfoot_engine.content.rules import rolls_against_ac
from tenfoot_engine.content.tables import EncounterTable, TableRow
from tenfoot_engine.content.world import World


class Book:
    def __init__(self, world: World, module: Module) -> None:
        self._world, self._module, self._english = world, module, English(world, module)
        self._plot = Plot(self._english)
        self._standard: dict[str, EncounterTable] = {}  # the SRD's tables that some level uses
        self.title, self.author = module.name, module.author
        self.audience = _audience(
            module.audience, "A B/X adventure" if rolls_against_ac(world.rules) else "An adventure"
        )
        self.blurb = paragraphs(module.description)
        self.chapters = [each for each in self._chapters() if each and (each.prose or each.map or each.sections)]

    def _chapters(self) -> Iterator[Section | None]:
        module, english = self._module, self._english
        yield Section("Setting out", sections=list(self._setting_out()))
        yield Section("Quests", sections=list(map(self._plot.quest, module.quests)))
        yield from map(self._level, leaves(module))
        yield Section("Events", sections=list(map(self._plot.trigger, module.triggers)))
        tables = [(each.name, each.rows) for each in module.tables if not any(map(_has_depths, each.rows))]
        tables += [(f"Wandering monsters, {each.name.lower()}", each.rows) for each in self._standard.values()]
        rolled = [Section(name, table=appendices.rolled_table(english, rows)) for name, rows in tables]
        yield Section("Tables", sections=rolled, kind="wide")
        yield appendices.treasure(english)
        yield Section("New monsters", sections=[monsters.entry(english, each) for each in module.monsters])
        items: list[Item | MagicItem] = [*module.items, *module.magic_items, *appendices.pack_items(english)]
        yield Section("New items", sections=[appendices.item(english, each) for each in items])
        conditions = [*module.conditions, *(each for each in self._world.conditions.values() if each.source)]
        yield Section("New conditions", sections=[appendices.condition(english, e) for e in conditions])
        yield Section("Other monsters", sections=self._other_monsters())
        yield appendices.licence()

    def _other_monsters(self) -> list[Section]:
        """Those in the key that are not the author's own."""
        english = self._english
        bands = [band for _, room in english.places.rooms.values() if room.residents for band in room.residents.bands]
        kinds = {kind for band in bands for kind in band.monsters} - {each.id for each in self._module.monsters}
        entries = [monsters.entry(english, english.book.monsters[kind]) for kind in kinds]
        return sorted(entries, key=lambda each: each.title)

    def _setting_out(self) -> Iterator[Section]:
        module, town, usual = self._module, self._module.town, Options()
        if module.hooks:
            yield Section("Hooks", points=_bullets(module.hooks))
        if town.description or town.services:
            yield Section(town.name or "The town", prose=paragraphs(town.description), points=_bullets(town.services))
        options = {each.name: getattr(module.options, each.name) for each in fields(Options)}
        changed = [
            Point(_rule_name(name), sentences({True: "on", False: "off"}.get(value) or plain(value)))
            for name, value in options.items()
            if value != getattr(usual, name)
        ]
        if module.overlay:
            changed.append(Point("Packs", sentences(joined(module.overlay.packs))))
        if changed:
            yield Section("Optional rules", points=changed)

    def _level(self, leaf: Leaf) -> Section:
        dungeon, level, first = leaf.dungeon, leaf.level, leaf.level is leaf.dungeon.levels[0]
        town = self._english.places.place("town")
        points = []
        if first and dungeon.travel:
            points.append(Point("Travel", f"{several(dungeon.travel, 'turn')} from {town}."))
        if level.lit:
            points.append(Point("Light", "The party can see without one."))
        points += [Point("Referee", each) for each in paragraphs(level.notes)]
        wandering, table = level.wandering, None
        if wandering is None:
            points.append(Point("Wandering monsters", "None."))
        else:
            every = "turn" if wandering.every == 1 else f"{wandering.every} turns"
            standard = next((e for e in self._world.encounter_tables.values() if e.rows == wandering.rows), None)
            if standard:
                self._standard[standard.id] = standard
            else:
                table = appendices.rolled_table(self._english, [replace(row, lots=()) for row in wandering.rows])
            see = f", from the table for {standard.name.lower()} at the back" if standard else ""
            points.append(Point("Wandering monsters", f"A {wandering.chance} chance every {every}{see}."))
        prose = paragraphs(dungeon.description if first else "", level.description)
        rooms = Key(self._english, self._plot, leaf).sections()
        return Section(leaf.title, prose=prose, points=points, table=table, map=leaf, sections=rooms, kind="level")


def _has_depths(row: TableRow) -> bool:
    """A table of such rows is printed for each level that rolls on it, and not as a whole."""
    return row.min_depth > 1 or row.max_depth is not None


def _rule_name(field: str) -> str:
    return re.sub(r"(?i)\b(hp|xp|hd5|thac0|aoe)\b", lambda found: found[0].upper(), plain(field).capitalize())


def _bullets(texts: Sequence[str]) -> list[Point]:
    return [Point("", " ".join(text.split())) for text in texts]


def _audience(audience: Audience | None, kind: str) -> str:
    if audience is None:
        return kind
    size, levels = ("–".join(map(str, dict.fromkeys(each))) for each in (audience.size, audience.levels))
    characters = "character" if size == "1" else "characters"
    return f"{kind} for {size} {characters} of {'levels' if '–' in levels else 'level'} {levels}"
