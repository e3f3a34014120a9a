"""A Module combined with a World, prepared once and shared by any number of games."""

from tenfoot_engine.game.maps.areas import Areas
from tenfoot_engine.game.maps.dungeon_map import DungeonMap
from tenfoot_engine.game.maps.ground import Ground
from tenfoot_engine.game.maps.monster_routes import MonsterRoutes
from tenfoot_engine.game.maps.overland_map import OverlandMap
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.people import Person
from tenfoot_engine.model.story import PlaceMonsters, SendMonsters, Weighted, leaves
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.shops import Shops
from tenfoot_engine.story.endings import winning_scripts
from tenfoot_engine.story.scripts import ListenerIndex, consequences_of, listeners_of


class Adventure:
    def __init__(self, world: World, module: Module, withheld: tuple[str, ...] = ()) -> None:
        self.module = module
        self.book = Rulebook(world, module, withheld)
        self.dungeon_map = DungeonMap(module.dungeons)
        self.overland = None if module.overland is None else OverlandMap(self.book.rules, module, self.dungeon_map)
        self.shops = Shops(self.book, module)
        self.quests = {quest.id: quest for quest in module.quests}
        self.goals = winning_scripts(module)
        self.flags = {flag.id: flag for flag in module.flags}
        self.endings = {ending.id: ending for ending in module.endings}
        self.people = {person.id: person for person in module.people}
        self.people_at: dict[str, list[Person]] = {}
        for person in module.people:
            self.people_at.setdefault(person.at, []).append(person)
        self.lore = {lore.id: lore for lore in module.lore}
        self.rumours = [lore for lore in module.lore if lore.rumour]
        self.factions = {faction.id: faction for faction in module.factions}
        self.deeds = {deed.id: deed for deed in module.deeds}
        self.terrain_kinds = {kind.id: kind for kind in module.terrain_kinds}
        self.routes = MonsterRoutes(self.dungeon_map)
        keyed = {room.id: room.definition.residents for room in self.dungeon_map.inhabited_rooms}
        self.patrols = {room: each.patrol for room, each in keyed.items() if each and each.patrol}
        self.listening = {room for room, each in keyed.items() if each and (each.listens or module.options.noise)}
        conducts = [each.conduct for each in keyed.values() if each] + [e.conduct for e in self.book.monsters.values()]
        self.has_conduct = any(conducts)
        self.listeners = ListenerIndex([each for script in module.scripts for each in listeners_of(script)])
        self.watched_items = sorted([subject for kind, subject in self.listeners.by_event if kind == "acquired"])
        self.own_items = {each.id for each in module.items} | {each.id for each in module.magic_items}
        self.has_weighted_gates = _has_weighted_gates(module)
        kinds = {kind for kind, _ in self.listeners.by_event}
        self.watches_steps = bool(
            kinds & {"left", "opened", "closed"} or {"open", "leave"} & set(self.listeners.by_action)
        )
        self.changes_with_time = bool(kinds & {"time", "stayed_in"} or self.patrols or self.listening)
        self.has_story = bool(kinds)
        self.has_round_effects = "fought_in" in kinds
        self.has_cast_listeners = "cast" in kinds
        self.feature_gates = {each.id: each.gate for level in module.levels for each in level.features if each.gate}
        self.changes_unattended = self.changes_with_time or _refills(module)
        self.grounds: dict[tuple[object, ...], Ground] = {}  # for battles on a grid, by level, open doors and terrain
        self._areas: Areas | None = None

    def areas(self) -> Areas:
        """Built when first needed, as only the simulated party plans routes."""
        if self._areas is None:
            self._areas = Areas(self.dungeon_map)
        return self._areas


def _has_weighted_gates(module: Module) -> bool:
    gates = [door.gate for level in module.levels for door in level.doors]
    gates += [link.gate for level in module.levels for link in level.links]
    return any(isinstance(test, Weighted) for gate in gates if gate for test, _ in leaves(gate.requires))


def _refills(module: Module) -> bool:
    """Whether a room or a feature that the party has emptied can fill again."""
    consequences = [each for script in module.scripts for each in consequences_of(script)]
    return (
        any(room.restock for level in module.levels for room in level.rooms)
        or any(each.limit and each.limit.per for level in module.levels for each in level.features)
        or any(isinstance(each, (PlaceMonsters, SendMonsters)) for each in consequences)
    )
