"""A Module combined with a World, prepared once and shared by any number of games."""

from tenfoot_engine.game.state.areas import Areas
from tenfoot_engine.game.state.dungeon_map import DungeonMap
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.story.scripts import ListenerIndex, Script, listeners_of


class Adventure:
    def __init__(self, world: World, module: Module, withheld: tuple[str, ...] = ()) -> None:
        self.module = module
        self.book = Rulebook(world, module, withheld)
        self.dungeon_map = DungeonMap(module.dungeons)
        self.quests = {quest.id: quest for quest in module.quests}
        self.has_goal = any(quest.wins for quest in module.quests)
        scripts: list[Script] = [*module.triggers, *module.quests]
        self.listeners = ListenerIndex([each for script in scripts for each in listeners_of(script)])
        self.watched_items = sorted([subject for kind, subject in self.listeners.by_event if kind == "acquired"])
        self._areas: Areas | None = None

    def areas(self) -> Areas:
        """Built when first needed, as only the simulated party plans routes."""
        if self._areas is None:
            self._areas = Areas(self.dungeon_map)
        return self._areas
