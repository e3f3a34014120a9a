"""Assembles the chapters of the referee's book, in order."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import fields, replace

from tenfoot.language.people_text import hire_terms
from tenfoot.output.book import appendices, monsters
from tenfoot.output.book.mentions import Mentions
from tenfoot.output.book.overland import OverlandChapters, hiding, wares
from tenfoot.output.book.parts import Book, Bullet, Section, paragraphs
from tenfoot.output.book.people import PeopleSections
from tenfoot.output.book.room_key import RoomKey
from tenfoot.output.book.story import StoryText
from tenfoot.output.book.timetables import movements, timetable
from tenfoot.output.maps.level_pages import LevelPage, draw_referee_maps, level_pages
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.output.text.place_names import corridor_anchor
from tenfoot.output.text.tenses import is_statement
from tenfoot.prose import capitalised, id_as_words, joined, sentences
from tenfoot_engine.model.module import Module, Town
from tenfoot_engine.model.options import Options
from tenfoot_engine.model.rules import rolls_against_ac
from tenfoot_engine.model.story import TOWN, Flag
from tenfoot_engine.model.tables import EncounterTable, TableRow, WeightedTable
from tenfoot_engine.model.treasure import TableLot
from tenfoot_engine.model.world import World

_RUMOURS = ("rumours", "rumors")  # ids of the table that is printed with the town
# The text for each option that differs from its default. An option with several values has a text for each.
_OPTIONS: dict[str, str | dict[str, str]] = {
    "variable_weapon_damage": "every weapon does the same damage",
    "morale": "monsters never check morale",
    "encumbrance": {"none": "encumbrance is not tracked", "detailed": "encumbrance is tracked in detail"},
    "hp_reroll_at_first_level": "a low first Hit Die is rolled again",
    "thac0_arithmetic": "the roll needed to hit is THAC0 less AC, even beyond the attack matrix",
    "formation_width_limit": "any number can fight abreast",
    "xp_award_timing": "XP is earned at once, and not on returning to town",
    "individual_initiative": "each combatant rolls for initiative",
    "weapon_reload": "a weapon that must be reloaded fires every other round",
    "hd5_counts_as_magical": "monsters of 5 HD or more can harm what only silver or magic can",
    "deprivation_penalties": "hunger and thirst do harm",
    "aoe_friendly_fire": "an area effect on a melee spares friends",
    "magic_item_death_save": "magic items are destroyed with the rest of their owner’s gear",
    "distance_from_map": "monsters are met as far off as the dice say, whatever the size of the room",
    "battle": "battles are fought on the map, at 5’ a step, with cover and parting blows",
    "noise": "all monsters that are not peaceful come to any noise nearby",
}


def referees_book(world: World, module: Module) -> Book:
    return Book(
        module.name,
        audience(world, module),
        module.author,
        paragraphs(module.description),
        [
            each
            for each in _Chapters(world, module).all()
            if each and (each.prose or each.map or each.sections or each.bullets)
        ],
        dict(draw_referee_maps(world, module)),
        module.cover,
    )


class _Chapters:
    def __init__(self, world: World, module: Module) -> None:
        self._world, self._module, self._mentions = world, module, Mentions()
        self._english = EnglishRenderer(world, module, self._mentions.mark)
        self._story_text = StoryText(self._english)
        self._people = PeopleSections(self._english)
        self._srd_tables: dict[str, EncounterTable] = {}  # the SRD's tables that some level uses
        self._level_table_ids = _single_level_wandering_tables(self._english)

    def all(self) -> Iterator[Section | None]:
        """The appendices hold what the chapters before them have mentioned."""
        module, english = self._module, self._english
        yield Section("Background for the referee", prose=paragraphs(module.notes))
        yield Section("Setting out", sections=list(self._intro_sections()))
        yield Section("Quests", sections=list(map(self._story_text.quests.section, module.quests)))
        yield Section("People", sections=self._people.cast())
        yield Section("Factions and deeds", sections=list(self._people.factions()), kind="wide")
        yield Section("Rumours and lore", sections=list(self._people.lore()), kind="wide", anchor="lore")
        yield Section("By the clock", sections=[*timetable(english), *movements(english)])
        overland = module.overland and OverlandChapters(english, module.overland, self._story_text, self._people)
        yield from overland.chapters() if overland else ()
        yield from map(self._level, level_pages(module))
        yield self._story_text.events()
        yield Section("Endings", sections=self._story_text.endings())
        treasure, outdoors = appendices.treasure_section(english), overland.tables if overland else {}
        tables = [self._table(each) for each in self._appendix_tables() if each.id not in outdoors]
        own = {each.id for each in module.tables}
        tables += (self._table(each) for each in outdoors.values() if each.id in own)
        others = self._other_monsters()  # not those that are only on the SRD's long tables
        tables += (self._table(each) for each in outdoors.values() if each.id not in own)
        tables += (self._table(each, f"Wandering monsters, {each.name.lower()}") for each in self._srd_tables.values())
        yield Section("Tables", sections=[*tables, *self._borrowed_tables(tables)], kind="wide")
        yield treasure
        yield Section(
            "New monsters", sections=_sort_by_title([monsters.monster_section(english, e) for e in module.monsters])
        )
        yield Section("Other monsters", sections=others)
        yield appendices.items_section(english)
        conditions = [*module.conditions, *(each for each in self._world.conditions.values() if each.source)]
        yield Section(
            "New conditions", sections=_sort_by_title([appendices.condition_section(english, e) for e in conditions])
        )
        yield appendices.licence_section()

    def _mentioned(self, kind: str) -> list[str]:
        return [key for prefix, _, key in (each.partition("-") for each in self._mentions.anchors) if prefix == kind]

    def _other_monsters(self) -> list[Section]:
        """The monsters that the adventure uses and does not define."""
        english = self._english
        bands = [band for _, room in english.places.rooms.values() if room.residents for band in room.residents.bands]
        kinds = {*self._mentioned("monster"), *(kind for band in bands for kind in band.monsters)}
        kinds -= {each.id for each in self._module.monsters}
        return _sort_by_title(
            [monsters.monster_section(english, english.rulebook.monsters[kind]) for kind in sorted(kinds)]
        )

    def _table(self, table: WeightedTable | EncounterTable, title: str = "") -> Section:
        kind = "table" if isinstance(table, WeightedTable) else "wandering"
        rows = appendices.random_table(self._english, table.rows)
        return Section(title or table.name, table=rows, anchor=f"{kind}-{table.id}")

    def _borrowed_tables(self, printed: list[Section]) -> Iterator[Section]:
        """Those of packs that are rolled on, and those that they roll on in turn."""
        done = {*_RUMOURS, *(each.anchor.removeprefix("table-") for each in printed)}
        while wanted := [key for key in self._mentioned("table") if key not in done]:
            done.update(wanted)
            yield from (self._table(self._english.rulebook.tables[key]) for key in wanted)

    def _appendix_tables(self) -> list[WeightedTable]:
        """The tables that are not printed with the town or with a level."""
        tables = [each for each in self._module.tables if not any(map(_has_depths, each.rows))]
        return [each for each in tables if each.id not in (*_RUMOURS, *self._level_table_ids)]

    def _intro_sections(self) -> Iterator[Section]:
        module, town, defaults = self._module, self._module.town, Options()
        if module.hooks:
            yield Section("Hooks", bullets=_bullets(module.hooks))
        bullets = _bullets(town.services)
        if town.priest_level != Town().priest_level:
            bullets.append(Bullet("Temple", f"Its priest is of level {town.priest_level}."))
        bullets += wares(self._english, TOWN)
        bullets += self._people.in_place(TOWN)
        if town.retainers:
            terms = hire_terms(self._world.rules.retainers.terms, self._world.rules.standard_coin)
            bullets.append(Bullet("Retainers", f"{town.retainers} of level 1 are for hire, at {terms}."))
        if town.description or bullets:
            yield Section(town.name or "The town", prose=paragraphs(town.description), bullets=bullets)
        if flags := list(map(self._flag, self._english.flags.tracked())):
            yield Section("To keep track of", bullets=flags)
        for table in module.tables:
            if table.id in _RUMOURS:
                yield self._table(table)
        options = {each.name: getattr(module.options, each.name) for each in fields(Options)}
        changed = [
            Bullet("", _option(name, value)) for name, value in options.items() if value != getattr(defaults, name)
        ]
        if module.overlay:
            changed.append(Bullet("Packs", sentences(joined(module.overlay.packs))))
        if changed:
            yield Section("Optional rules", bullets=changed)

    def _flag(self, flag: Flag) -> Bullet:
        flags = self._english.flags
        limits = [f"{word} {each}" for word, each in (("below", flag.least), ("above", flag.most)) if each is not None]
        if flags.is_count(flag):
            start = f"starts at {flag.start or 0}" + (f", and never goes {joined(limits, 'or')}" if limits else "")
        elif isinstance(flag.start, str):
            start = f"starts as “{id_as_words(flag.start)}”"
        elif is_statement(flags.words(flag.id)):
            start = "true at the start" if flag.start else "not true at the start"
        else:
            start = "starts ticked" if flag.start else "starts unticked"
        return Bullet(capitalised(flags.words(flag.id)), sentences(start))

    def _level(self, page: LevelPage) -> Section:
        dungeon, level, first = page.dungeon, page.level, page.level is page.dungeon.levels[0]
        town = self._english.places.place("town")
        bullets = list(hiding(self._english, dungeon.id)) if first else []
        if first and dungeon.travel:
            bullets.append(
                Bullet(
                    "Travel",
                    f"{self._english.time(dungeon.travel * self._english.rulebook.rounds_in_turn)} from {town}.",
                )
            )
        if level.lit:
            bullets.append(Bullet("Light", "No torch is needed."))
        bullets += [Bullet("Referee", each) for each in paragraphs(dungeon.notes if first else "", level.notes)]
        wandering, table = level.wandering, None
        if wandering is None:
            bullets.append(Bullet("Wandering monsters", "None."))
        else:
            every = "turn" if wandering.every == 1 else f"{wandering.every} turns"
            standard = next((e for e in self._world.encounter_tables.values() if e.rows == wandering.rows), None)
            shared = next((each for each in self._appendix_tables() if each.rows == wandering.rows), None)
            if standard:
                self._srd_tables[standard.id] = standard
                see = ", on " + self._english.mention(
                    f"the table for {standard.name.lower()}", f"wandering-{standard.id}"
                )
            elif shared:
                see = f", on {self._english.table(shared.id)}"
            else:
                table = appendices.random_table(
                    self._english, [replace(row, lots=()) for row in wandering.rows], "Wandering monsters"
                )
                see = ""
            bullets.append(Bullet("Wandering monsters", f"{wandering.chance} every {every}{see}."))
        prose = paragraphs(dungeon.description if first else "", level.description)
        key = RoomKey(self._english, self._story_text, self._people, dungeon.id, level)
        rooms, bullets = key.sections(), bullets + key.corridor_terrain()
        return Section(
            page.title,
            prose=prose,
            bullets=bullets,
            table=table,
            map=page.stem,
            sections=rooms,
            kind="level",
            anchor=corridor_anchor(dungeon.id, level.number, ""),
        )


def _has_depths(row: TableRow) -> bool:
    """A table with depth-limited rows is printed for each level that rolls on it, not in the appendix."""
    return row.min_depth > 1 or row.max_depth is not None


def _single_level_wandering_tables(english: EnglishRenderer) -> set[str]:
    """The tables used only as the wandering monster table of a single level, route or terrain."""
    tables, levels = english.module.tables, english.places.levels.values()
    uses = Counter(table.id for table in tables for e in english.module.wandering_monsters() if e.rows == table.rows)
    rooms = [room for level in levels for room in level.rooms]
    lots = [lot for room in rooms for lot in room.treasure]
    lots += [lot for level in levels for feature in level.features for lot in feature.treasure]
    lots += [lot for table in tables for row in table.rows for lot in row.lots]
    rolled_on = {lot.table for lot in lots if isinstance(lot, TableLot)}
    rolled_on.update(table for room in rooms if room.residents for table in room.residents.tables)
    return {table for table, count in uses.items() if count == 1} - rolled_on


def _option(name: str, value: str | bool) -> str:
    words = _OPTIONS[name]
    return sentences(words if isinstance(words, str) else words[str(value)])


def _sort_by_title(sections: list[Section]) -> list[Section]:
    return sorted(sections, key=lambda each: each.title.casefold())


def _bullets(texts: Sequence[str]) -> list[Bullet]:
    return [Bullet("", " ".join(text.split())) for text in texts]


def audience(world: World, module: Module) -> str:
    kind = "A B/X adventure" if rolls_against_ac(world.rules) else "An adventure"
    if (party := module.audience) is None:
        return kind
    size, levels = ("–".join(map(str, dict.fromkeys(each))) for each in (party.size, party.levels))
    characters = "character" if size == "1" else "characters"
    return f"{kind} for {size} {characters} of {'levels' if '–' in levels else 'level'} {levels}"
