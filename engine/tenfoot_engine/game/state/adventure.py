"""A Module on a World, ready to be played any number of times."""

from tenfoot_engine.game.state.dungeon_map import Atlas
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Cue
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook


class Adventure:
    def __init__(self, world: World, module: Module) -> None:
        self.module = module
        self.book = Rulebook(world, module)
        self.atlas = Atlas(module.dungeons)
        self.quests = {quest.id: quest for quest in module.quests}
        self.has_goal = any(quest.wins for quest in module.quests)
        cues: list[Cue | None] = [trigger.when for trigger in module.triggers]
        for quest in module.quests:
            cues.append(quest.starts)
            cues += [cue for stage in quest.stages for each in stage.objectives for cue in (each.when, each.reveal)]
        self.watched: set[tuple[str, str]] = {(cue.kind, subject) for cue in cues if cue for subject in cue.subjects}
        self.watched_items = sorted([subject for kind, subject in self.watched if kind == "acquired"])
