"""What the behaviours of one run share."""

from typing import Final

from tenfoot_engine.bot.combat.policy import CombatPolicy
from tenfoot_engine.bot.goals import Agenda
from tenfoot_engine.bot.memory.discoveries import Discoveries
from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.navigation.doors import DoorOpener
from tenfoot_engine.bot.navigation.journeys import Traveller
from tenfoot_engine.bot.navigation.terrain import TerrainCrosser
from tenfoot_engine.bot.navigation.walking import Walker
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.requirements import Requirements
from tenfoot_engine.bot.upkeep.equipment import EquipmentPolicy
from tenfoot_engine.bot.upkeep.healing import HealingPolicy
from tenfoot_engine.bot.upkeep.town import TownPolicy
from tenfoot_engine.game.commands.player import TravelToTown
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.story.variables import Variable

_TRAVEL_TO_TOWN: Final = TravelToTown()


class Context:
    def __init__(self, player: Player, tactic: PreparedTactic) -> None:
        self.player = player
        self.tactic = tactic
        self.story = player.view.story_view()
        self.map = KnownMap(player.view)
        self.agenda = Agenda()
        self.discoveries = Discoveries(player, self.map)
        self.metrics = Metrics(player.view)
        self.active_actions: set[ExploringAction] = (
            set()
        )  # the tactic's lines that hold now, and apply when the chance arises
        self.requirements = Requirements(player, self.story)
        self.terrain = TerrainCrosser(player, self.story, self.map)
        self.doors = DoorOpener(player, self.story, self.map, self.requirements, self.terrain, self.active_actions)
        self.walker = Walker(player, self.map, self.doors, self.terrain, self.active_actions)
        self.combat = CombatPolicy(player, tactic, self.metrics)
        self.healing = HealingPolicy(player)
        self.equipment = EquipmentPolicy(player, self.metrics.knowledge)
        self.town = TownPolicy(player, self.healing)
        overland = player.view.overland
        self.traveller = (
            None
            if overland is None
            else Traveller(player, overland, self.story, self.map, self.agenda, self.requirements)
        )
        self.stopping_over = False  # it has business to do at a settlement
        self.asked_by_people: set[Variable] = set()  # what the topics that it has been refused ask for
        self.weighted_squares: set[int] = set()  # squares where it has put things down to hold a gate open
        self.going_home = False  # it must, until it is next in town
        self.stranded = False  # it cannot move, and waiting has not helped
        self.tasks_done = 0  # a measure of progress

    def progress(self) -> int:
        return self.tasks_done + self.discoveries.count + self.map.squares_seen

    def leave(self) -> bool:
        """From the way out of a dungeon, or from anywhere out of doors. Returns whether it got away."""
        if self.traveller is not None:
            return self.traveller.proceed(self.going_home, self.tasks_done + self.discoveries.count)
        self.player.send(_TRAVEL_TO_TOWN)
        return self.player.view.mode() == "town"

    def go_to_town(self) -> bool:
        """Returns whether it has set out."""
        if self.traveller is None:
            return self.player.try_send(_TRAVEL_TO_TOWN)
        self.traveller.must_reach_town = True
        return self.leave()

    def rounds_each_way(self, dungeon_id: str) -> int:
        view = self.player.view
        if self.traveller is None:
            return view.rounds_from_town(dungeon_id)
        return self.traveller.round_trip() * view.book.rounds_in_turn // 2
