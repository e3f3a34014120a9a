"""What the behaviours of one run share."""

from tenfoot_engine.bot.combat.policy import CombatPolicy
from tenfoot_engine.bot.goals import Agenda
from tenfoot_engine.bot.memory.discoveries import Discoveries
from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.navigation.doors import DoorOpener
from tenfoot_engine.bot.navigation.terrain import TerrainCrosser
from tenfoot_engine.bot.navigation.walking import Walker
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.requirements import Requirements
from tenfoot_engine.bot.upkeep.equipment import EquipmentPolicy
from tenfoot_engine.bot.upkeep.healing import HealingPolicy
from tenfoot_engine.bot.upkeep.town import TownPolicy
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.story.variables import Variable


class Context:
    def __init__(self, player: Player, tactic: PreparedTactic) -> None:
        self.player = player
        self.tactic = tactic
        self.story = player.view.story_view()
        self.map = KnownMap(player.view)
        self.agenda = Agenda()
        self.discoveries = Discoveries(player, self.map)
        self.metrics = Metrics(player.view)
        self.habits: set[ExploringAction] = set()  # the tactic's lines that hold now, and apply when the chance arises
        self.requirements = Requirements(player, self.story)
        self.doors = DoorOpener(player, self.story, self.map, self.requirements, self.habits)
        self.terrain = TerrainCrosser(player, self.story, self.map)
        self.walker = Walker(player, self.map, self.doors, self.terrain, self.habits)
        self.combat = CombatPolicy(player, tactic, self.metrics)
        self.healing = HealingPolicy(player)
        self.equipment = EquipmentPolicy(player, self.metrics.knowledge)
        self.town = TownPolicy(player, self.healing)
        self.asked_by_people: set[Variable] = set()  # what the topics that it has been refused ask for
        self.going_home = False  # it must, until it is next in town
        self.stranded = False  # it cannot move, and waiting has not helped
        self.tasks_done = 0  # a measure of progress
