"""A Module on a World, ready to be played any number of times."""

from tenfoot_engine.content.module import Module
from tenfoot_engine.content.story import Cue
from tenfoot_engine.content.world import World
from tenfoot_engine.crawl.atlas import Atlas
from tenfoot_engine.rules.rulebook import Rulebook


class Adventure:
    def __init__(self, world: World, module: Module) -> None:
        self.module = module
        self.book = Rulebook(world, module.monsters, module.items)
        self.atlas = Atlas(module.dungeons)
        self.quests = {quest.id: quest for quest in module.quests}
        self.has_goal = any(quest.wins for quest in module.quests)
        cues: list[Cue] = [trigger.when for trigger in module.triggers]
        for quest in module.quests:
            cues += [objective.when for objective in quest.objectives] + ([quest.starts] if quest.starts else [])
        self.watched: set[tuple[str, str]] = {(cue.kind, subject) for cue in cues for subject in cue.subjects}
