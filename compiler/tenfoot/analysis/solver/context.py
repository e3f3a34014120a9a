"""Data about an adventure that all of its solver problems share."""

from collections import defaultdict
from collections.abc import Container, Iterator
from functools import cached_property

from tenfoot.analysis.solver.best_case import BestCase
from tenfoot.analysis.solver.effect_sources import EffectSources, scripts_within
from tenfoot.analysis.solver.zones import Areas, is_found_only_by_lore
from tenfoot.language.intended_party import intended_party
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.game.maps.monster_routes import MonsterRoutes
from tenfoot_engine.game.maps.overland_map import Leg
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dice import TimeUnit
from tenfoot_engine.model.dungeon import Gate, Terrain, TerrainKind
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.overland import boat_requirement
from tenfoot_engine.model.party import MemberSpec
from tenfoot_engine.model.people import Person
from tenfoot_engine.model.story import (
    AllOf,
    Cleared,
    Consequence,
    FlagIs,
    FlagWithin,
    Not,
    PlaceMonsters,
    Requirement,
    SendMonsters,
)
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.endings import winning_scripts
from tenfoot_engine.story.events import event_reads
from tenfoot_engine.story.scripts import Script, consequences_of, listeners_of
from tenfoot_engine.story.variables import Variable, VariableKind, Write


class Writer:
    """One write, with the consequence and the script that make it."""

    def __init__(self, script: Script, consequence: Consequence, write: Write) -> None:
        self.script, self.consequence, self.value = script, consequence, write.value


class SolverContext:
    def __init__(self, world: World, module: Module) -> None:
        self.world, self.module = world, module
        self.areas, self.best_case = Areas(world.rules, module), BestCase(world, module)
        self.dungeon_map, self.overland = self.areas.dungeon_map, self.areas.overland
        self.rooms = {room.id: room for each in module.dungeons for level in each.levels for room in level.rooms}
        self.squares_with_contents = [
            each for each in self.dungeon_map.squares if each.caches or each.link or each.trap
        ]

        # The largest and most experienced party that the author names.
        parties = [intended_party(module), *((row.size, row.level) for row in module.balance)]
        if module.audience:
            parties.append((module.audience.size[1], module.audience.levels[1]))
        self.party_size, self.party_level = max(size for size, _ in parties), max(level for _, level in parties)
        self.head_count = min(size for size, _ in parties)  # for what is asked of each member
        self.purse = self.party_size * world.rules.creation.money.highest * self.best_case.standard_coin
        self.effects = EffectSources(world, module, self.best_case, self.party_level)

        self.scripts = module.scripts
        self.goals = winning_scripts(module)
        self.quests = {quest.id: quest for quest in module.quests}
        self.flags = {flag.id: flag for flag in module.flags}
        self.endings = {ending.id: ending for ending in module.endings}
        self.people = {person.id: person for person in module.people}
        self.topics = {topic.key: topic for person in module.people for topic in person.topics}
        self.rumours = [lore for lore in module.lore if lore.rumour]
        self.terrain_kinds = {kind.id: kind for kind in module.terrain_kinds}
        self.can_be_lost = bool(module.endings) or any(quest.fails for quest in module.quests)
        self.routes = MonsterRoutes(self.dungeon_map)
        self.writers: dict[Variable, list[Writer]] = {}
        for script in self.scripts:
            for consequence in consequences_of(script):
                for write in consequence_writes(consequence):
                    self.writers.setdefault(write.variable, []).append(Writer(script, consequence, write))

    def writers_of(self, kind: VariableKind, subjects: Container[str] | None = None) -> Iterator[Writer]:
        for (each, subject), writers in self.writers.items():
            if each == kind and (subjects is None or subject in subjects):
                yield from writers

    def may_follow(self, person: Person) -> bool:
        return person.hire is not None or ("flag", builtin_flag("with", person.id)) in self.writers

    def talk_condition(self, person: Person) -> Requirement:
        """All that decides whether they can be talked to, but for where they are. It is for analysis, not testing."""
        residents = self.rooms[person.at].residents if person.resident else None
        alive = Not(Cleared(person.id)) if person.is_group else FlagIs(builtin_flag("dead", person.id), False)
        parts = [alive, person.understands, residents.peaceful_if if residents else None]
        parts += [FlagWithin(builtin_flag("standing", person.faction), 0, 0)] if person.faction else []
        return AllOf(tuple(each for each in parts if each is not None))

    @cached_property
    def leg_gates(self) -> dict[Leg, Gate]:
        """All that each leg asks for: its route's gate, a boat, and the lore of a place that no search can find."""
        gates: dict[Leg, Gate] = {}
        for leg in self.areas.legs:
            needs = (
                [boat_requirement(self.module.items, water)] if leg.kind != "follow" and (water := leg.water()) else []
            )
            if self.overland and leg.kind in ("step", "set_out") and is_found_only_by_lore(self.overland, leg.leads_to):
                needs.append(FlagIs(builtin_flag("found", leg.leads_to), True))
            if needs:
                needs += [leg.gate.requires] if leg.gate else []
                gates[leg] = Gate(
                    needs[0] if len(needs) == 1 else AllOf(tuple(needs)), bool(leg.gate and leg.gate.each_time)
                )
            elif leg.gate:
                gates[leg] = leg.gate
        return gates

    def door_actions(self, door_id: str) -> set[object]:
        return {writer.value for writer in self.writers.get(("door", door_id), ())}

    def kinds_of(self, terrain: Terrain) -> list[TerrainKind]:
        """All that it may ever be, starting with what it is at the outset."""
        later = [str(writer.value) for writer in self.writers.get(("terrain", terrain.id), ())]
        return [self.terrain_kinds[kind] for kind in dict.fromkeys([terrain.kind, *later])]

    def to_rounds(self, amount: int, unit: TimeUnit) -> int:
        time = self.world.rules.time
        return (
            max(0, amount)
            * {"round": 1, "turn": time.rounds_in_turn, "day": time.rounds_in_turn * time.turns_in_day}[unit]
        )

    @cached_property
    def obtainable(self) -> list[str]:
        """The items that treasure lists, or that the story gives."""
        lots = [lot for square in self.squares_with_contents for cache in square.caches for lot in cache.lots]
        lots += [lot for room in self.rooms.values() if room.restock for lot in room.restock.treasure]
        return list(
            dict.fromkeys([*self.best_case.items(lots), *(item for kind, item in self.writers if kind == "item")])
        )

    @cached_property
    def homes(self) -> dict[str, list[str]]:
        """For each monster, the rooms that a trigger adds it to, or that it lives in and is sent to or from."""
        groups = defaultdict[str, list[MonsterGroupSpec]](list)
        for does in (each.consequence for each in self.writers_of("room")):
            if isinstance(does, PlaceMonsters):
                groups[does.room].append(does.place_monsters)
            elif isinstance(does, SendMonsters):
                groups[does.send] += []
                groups[does.to] += []
        found: dict[str, list[str]] = {}
        for room in map(self.rooms.__getitem__, groups):
            keyed = self.best_case.groups(room.residents) if room.residents else []
            for group in (*keyed, *groups[room.id], *(room.restock.bands if room.restock else ())):
                for kind in group.monsters:
                    found.setdefault(kind, []).append(room.id)
        return found

    @cached_property
    def item_scripts(self) -> dict[str, list[str]]:
        """For each script that an item can set off, that item."""
        items: list[Item | MagicItem] = [*self.module.items, *self.module.magic_items]
        found: dict[str, list[str]] = {}
        for item in items if any(each.origin == "effect" for each in self.module.triggers) else ():
            for script in scripts_within(item):
                found.setdefault(script, []).append(item.id)
        return found

    def scrolls_of(self, spell_id: str) -> list[str]:
        """The items to be had that are inscribed with it."""
        magic = [self.best_case.magic[each] for each in self.obtainable if each in self.best_case.magic]
        return [each.id for each in magic if each.enchantment and spell_id in each.enchantment.inscribed]

    def is_used_up(self, item_id: str) -> bool:
        """By one use, as a potion is."""
        magic = self.best_case.magic.get(item_id)
        return magic is not None and self._rulebook.kind_of(magic).handling in ("drunk", "read")

    @cached_property
    def _rulebook(self) -> Rulebook:
        return Rulebook(self.world, self.module)

    @cached_property
    def usual_party(self) -> list[Character]:
        """The party that odds are given for."""
        size, level = intended_party(self.module)
        return PartyRoller(self._rulebook, (MemberSpec(level=level),) * size).roll(0)

    def squares_of(self, room_id: str) -> list[Square]:
        room = self.dungeon_map.room_centres[room_id].room
        return room.squares if room else []

    def weapons_needed(self) -> dict[str, Requirement]:
        """For each monster that takes a special weapon to harm, and is keyed, spawned or hunted."""
        keyed = [room.residents for room in self.rooms.values() if room.residents]
        kinds = [kind for each in keyed for group in self.best_case.groups(each) for kind in group.monsters]
        awaited = [
            variable for script in self.scripts for each in listeners_of(script) for variable in event_reads(each.when)
        ]
        kinds += [subject for kind, subject in (*self.writers, *awaited) if kind == "monster"]
        return {kind: weapons for kind in kinds if (weapons := self.best_case.weapons_needed(kind))}
