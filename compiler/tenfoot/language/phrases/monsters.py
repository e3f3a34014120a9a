"""Phrases for monsters: `2d4 goblins`, `kobolds (9)`, `1 ogre (25 hp) and 2-8 orcs`, `basic adventurers`."""

import re
from dataclasses import dataclass, field

from tenfoot.language.phrases.entries import (
    ONE,
    TABLE_ROLL,
    WrittenEntry,
    call_or_report,
    check_modifiers,
    entry_count,
    is_none_entry,
    iter_phrases,
)
from tenfoot.language.phrases.grammar import PhraseEntry, PhraseError, PhraseParser
from tenfoot.language.schema.fields import Phrases
from tenfoot.language.scope import Scope
from tenfoot.language.table_rolls import add_level_table, check_table_rows
from tenfoot.syntax.findings import Finding
from tenfoot.syntax.names import NameIndex
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.dungeon import KeyedNpcParty
from tenfoot_engine.model.monsters import MonsterGroupSpec

MAX_MONSTERS = 1_000  # in one encounter

_JOINERS = "with|led by|accompanied by|guarded by|escorted by|riding|mounted on"
_SIZED = re.compile(r"(\d+)[- ]?(?:hd|headed) (.+)", re.IGNORECASE)


@dataclass
class Encounter:
    bands: list[MonsterGroupSpec] = field(default_factory=list)
    parties: list[KeyedNpcParty] = field(default_factory=list)
    tables: list[str] = field(default_factory=list)  # each is rolled on once

    def __len__(self) -> int:
        return len(self.bands) + len(self.parties) + len(self.tables)


def parse_encounter(scope: Scope, phrases: Phrases, at: Node, depth: int | None = None) -> Encounter:
    """`depth` is the room's level, or None outside a room. Only a room can roll on a table for its monsters."""
    reader = MonsterReader(scope)
    for text, node in iter_phrases(scope, phrases, at):
        for entry in reader.parser.parse(text):
            call_or_report(scope, node, None, reader.add, entry, node, depth)
    found = reader.encounter
    most = sum(band.count.highest for band in found.bands)
    most += sum(party.count.highest for party in found.parties if party.count)
    most += sum(_max_monsters_per_row(scope, table) for table in found.tables)
    if most > MAX_MONSTERS:
        message = f"these could come to {most:,} monsters, and the most allowed together is {MAX_MONSTERS:,}"
        scope.error("too-large", at, message, "use fewer")
    return found


def _max_monsters_per_row(scope: Scope, table_id: str) -> int:
    rows = scope.level_tables[table_id].rows if table_id in scope.level_tables else ()
    return max((sum(band.count.highest for band in row.bands) for row in rows), default=0)


class MonsterReader:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._parties: NameIndex[str] = NameIndex()
        for party in scope.world.npc_parties.values():
            self._parties.add(party.id, party.id, party.name)
        self.parser = PhraseParser(scope.world.tables.coins, self.is_known_name, _JOINERS)
        self.encounter = Encounter()

    def is_known_name(self, name: str) -> bool:
        sized = _SIZED.fullmatch(name)
        return bool(self._scope.monster_names.find(sized[2] if sized else name) or self._parties.find(name))

    def add(self, entry: PhraseEntry, at: Node, depth: int | None) -> None:
        scope = self._scope
        if scope.monster_names.find(entry.name):
            self.encounter.bands.append(self._read_group(entry, at))
        elif party := self._parties.find(entry.name):
            check_modifiers(entry, "an NPC party", "count")
            self.encounter.parties.append(
                KeyedNpcParty(party, entry_count(entry) if "count" in entry.modifiers else None)
            )
        elif roll := TABLE_ROLL.fullmatch(entry.name):
            check_modifiers(entry, "a roll", "count")
            if depth is None:
                raise PhraseError(f"`{entry.text}` cannot stand here", "only a room can roll for its monsters")
            if (count := entry_count(entry)).count:
                raise PhraseError(f"a room cannot be stocked with `{entry.text}`", "give a fixed number of rolls")
            check_table_rows(scope, roll[1], at, "monsters", depth)
            self.encounter.tables += [add_level_table(scope, roll[1], depth)] * count.lowest
        elif not is_none_entry(entry):
            self.encounter.bands.append(
                MonsterGroupSpec((), ONE)
            )  # so that an error here is not also reported as an empty room
            self.encounter.bands[-1] = self._read_group(entry, at)

    def _read_group(self, entry: PhraseEntry, at: Node) -> MonsterGroupSpec:
        scope, count = self._scope, entry_count(entry)
        check_modifiers(entry, "monsters", "count", "hp", "hit_dice")
        if entry.container:
            raise PhraseError(f"monsters cannot be kept in `{entry.container}`", "move that to `notes:`")
        if count.highest < 1:
            raise PhraseError(f"`{entry.text}` comes to no monsters", "use at least 1", "bad-dice")
        if not entry.name:
            raise PhraseError(f"`{entry.text}` names no monster", "write it like `3 goblins`", "unknown-monster")
        hit_points = tuple(map(int, re.findall(r"\d+", entry.modifiers.get("hp", ""))))
        if len(hit_points) > 1 and not entry.has_count:
            count = Dice.fixed(len(hit_points))
        if len(hit_points) > 1 and (count.count or count.lowest != len(hit_points)):
            message = f"`{entry.text}` gives hit points for {len(hit_points)} monsters, and there are {count}"
            raise PhraseError(message, "give one figure for each, or one for all")
        if hit_points and not 1 <= min(hit_points) <= max(hit_points) <= 10_000:
            raise PhraseError("hit points run from 1 to 10,000", "correct them", part=entry.modifiers["hp"])
        ids = self._variants(entry, at)
        if ids and not entry.has_count and len(hit_points) < 2:
            self._check_plural(entry, ids[0], at)
        group = MonsterGroupSpec(ids, count, hit_points or scope.listed_hp.get(" ".join(ids), ()))
        scope.record_origin(WrittenEntry(entry, [group]), at)
        return scope.record_origin(group, at)

    def _variants(self, entry: PhraseEntry, at: Node) -> tuple[str, ...]:
        """Hit Dice pick one size of a monster that comes in several."""
        scope, name, size = self._scope, entry.name, entry.modifiers.get("hit_dice")
        if not scope.monster_names.find(name) and (sized := _SIZED.fullmatch(name)):
            size, name = sized.groups()
        aside = re.fullmatch(r"(.+?) ?\((.+)\)", name)
        if aside and not scope.monster_names.find(name) and scope.monster_names.find(aside[1]):
            remedy = "put remarks in `notes:`, and other figures in a monster of your own, with `like:`"
            raise PhraseError(f"`{aside[2]}` is not a count, hit points or Hit Dice", remedy, part=aside[2])
        ids = scope.resolve_monster(name, at)
        if size is None or not all(each in scope.monsters for each in ids):
            return ids
        fitting = tuple(each for each in ids if scope.monsters[each].hit_dice.count == int(size))
        if ids and not fitting:
            raise PhraseError(f"no `{name}` has {size} Hit Dice", "define one under `monsters:`, with `like:`")
        return fitting

    def _check_plural(self, entry: PhraseEntry, monster_id: str, at: Node) -> None:
        kind = self._scope.monsters.get(monster_id)
        if not kind or re.search(r"s\b", f"{kind.id} {kind.name}"):
            return
        if sized := re.fullmatch(r"(.+s) ?\((\d+)\)", entry.name):
            name, figure = sized.groups()
            remedy = f"write `{figure} {name}` for a count, or `2 {name} ({figure} HD)` for a size"
            raise PhraseError(f"the {figure} in `{entry.name}` may be how many there are, or their Hit Dice", remedy)
        if entry.name.endswith("s"):
            message = f"`{entry.name}` has no number, so there is one"
            remedy = f"say how many, as in `{kind.appearing or 3} {entry.name}`"
            self._scope.findings.add(Finding("uncounted-monsters", message, at.span, remedy, "advice"))
