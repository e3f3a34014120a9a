"""What every problem that is posed of one adventure shares."""

from collections.abc import Container, Iterator

from tenfoot.analysis.solver.best_case import BestCase
from tenfoot.analysis.solver.effect_sources import EffectSources
from tenfoot.analysis.solver.zones import Areas
from tenfoot.language.lower.parties import intended_party
from tenfoot_engine.game.state.dungeon_map import Square
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Consequence, Requirement
from tenfoot_engine.model.world import World
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads
from tenfoot_engine.story.scripts import Script, consequences_of, listeners_of
from tenfoot_engine.story.topics import Topic, TopicKind, Write


class Writer:
    """One write, with the consequence and the script that make it."""

    def __init__(self, script: Script, consequence: Consequence, write: Write) -> None:
        self.script, self.consequence, self.value = script, consequence, write.value


class SolverContext:
    def __init__(self, world: World, module: Module) -> None:
        self.world, self.module = world, module
        self.areas, self.best_case = Areas(module), BestCase(world, module)
        self.dungeon_map = self.areas.dungeon_map
        self.rooms = {room.id: room for each in module.dungeons for level in each.levels for room in level.rooms}
        self.furnished = [each for each in self.dungeon_map.squares if each.caches or each.link or each.trap]

        # The largest and most experienced party that the author names.
        parties = [intended_party(module), *((row.size, row.level) for row in module.balance)]
        if module.audience:
            parties.append((module.audience.size[1], module.audience.levels[1]))
        self.party_size, self.party_level = max(size for size, _ in parties), max(level for _, level in parties)
        self.purse = self.party_size * world.rules.creation.money.highest * self.best_case.standard_coin
        self.effects = EffectSources(world, module, self.best_case, self.party_level)

        self.scripts: list[Script] = [*module.triggers, *module.quests]
        self.writers: dict[Topic, list[Writer]] = {}
        for script in self.scripts:
            for consequence in consequences_of(script):
                for write in consequence_writes(consequence):
                    self.writers.setdefault(write.topic, []).append(Writer(script, consequence, write))

    def writers_of(self, kind: TopicKind, subjects: Container[str] | None = None) -> Iterator[Writer]:
        for (each, subject), writers in self.writers.items():
            if each == kind and (subjects is None or subject in subjects):
                yield from writers

    def door_actions(self, door_id: str) -> set[object]:
        return {writer.value for writer in self.writers.get(("door", door_id), ())}

    def squares_of(self, room_id: str) -> list[Square]:
        room = self.dungeon_map.room_centres[room_id].room
        return room.squares if room else []

    def weapons_needed(self) -> dict[str, Requirement]:
        """For each monster that takes a special weapon to harm, and is keyed, spawned or hunted."""
        keyed = [room.residents for room in self.rooms.values() if room.residents]
        kinds = [kind for each in keyed for group in self.best_case.groups(each) for kind in group.monsters]
        awaited = [
            topic for script in self.scripts for each in listeners_of(script) for topic in event_reads(each.when)
        ]
        kinds += [subject for kind, subject in (*self.writers, *awaited) if kind == "monster"]
        return {kind: weapons for kind in kinds if (weapons := self.best_case.weapons_needed(kind))}
