"""A Module combined with a World, prepared once and shared by any number of games."""

from tenfoot_engine.game.state.dungeon_map import DungeonMap
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import EventPattern
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook


class Adventure:
    def __init__(self, world: World, module: Module) -> None:
        self.module = module
        self.book = Rulebook(world, module)
        self.dungeon_map = DungeonMap(module.dungeons)
        self.quests = {quest.id: quest for quest in module.quests}
        self.has_goal = any(quest.wins for quest in module.quests)
        patterns: list[EventPattern | None] = [trigger.when for trigger in module.triggers]
        for quest in module.quests:
            patterns.append(quest.starts)
            patterns += [
                pattern for stage in quest.stages for each in stage.objectives for pattern in (each.when, each.reveal)
            ]
        self.watched_events: set[tuple[str, str]] = {
            (pattern.kind, subject) for pattern in patterns if pattern for subject in pattern.subjects
        }
        self.watched_items = sorted([subject for kind, subject in self.watched_events if kind == "acquired"])
