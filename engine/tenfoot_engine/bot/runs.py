"""Plays one complete adventure or fight."""

from typing import Final

from tenfoot_engine.bot.behaviours.combat import CombatPolicy
from tenfoot_engine.bot.explorer import Explorer
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.run_result import AdventureRecorder, FightRecorder, RunResult
from tenfoot_engine.game.commands import EnterDungeon
from tenfoot_engine.game.events.encounters import Caught, EncounterEnded, EncounterStarted, GroupArrived, SpellsReady
from tenfoot_engine.game.events.exploring import DungeonEntered, FeatureUsed, RoomEntered, TrapFound, TrapSprung
from tenfoot_engine.game.events.items import ItemsAcquired, ItemsLeftBehind, TripTreasureCounted
from tenfoot_engine.game.events.magic import TurningFailed
from tenfoot_engine.game.events.story import JournalAdded, ObjectiveCompleted
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.rules.character_creation import PartyRoller
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import (
    DamageAbsorbed,
    DamageDealt,
    Died,
    Healed,
    ImmuneToEffect,
    LevelledUp,
    LevelsDrained,
    XpAwarded,
)

# Command limits that only a bug should reach. An adventure's limit grows with its map.
_MAX_COMMANDS: Final = 20_000
_EXTRA_COMMANDS_PER_SQUARE: Final = 500

# The few kinds of event that a player acts on or a report counts.
_FIGHT_EVENTS: Final = frozenset[type[Event]](
    (
        Caught,
        EncounterEnded,
        EncounterStarted,
        GroupArrived,
        SpellsReady,
        TurningFailed,
        DamageAbsorbed,
        Healed,
        ImmuneToEffect,
    )
)
_ADVENTURE_EVENTS: Final = _FIGHT_EVENTS | {
    DungeonEntered,
    FeatureUsed,
    TripTreasureCounted,
    ItemsAcquired,
    ItemsLeftBehind,
    JournalAdded,
    ObjectiveCompleted,
    RoomEntered,
    TrapFound,
    TrapSprung,
    DamageDealt,
    Died,
    LevelledUp,
    LevelsDrained,
    XpAwarded,
}


def simulate_adventure(adventure: Adventure, roster: PartyRoller, tactic: PreparedTactic, seed: int) -> RunResult:
    game = Game.new(adventure, roster.roll(seed), seed)
    recorder = AdventureRecorder(game)
    player = Player(game, recorder, _ADVENTURE_EVENTS)
    explorer = Explorer(player, tactic)
    for _ in range(_MAX_COMMANDS + _EXTRA_COMMANDS_PER_SQUARE * len(adventure.dungeon_map.squares)):
        explorer.act()
        if explorer.finished:
            break
        recorder.between_commands()
    run = _finish(player, recorder, explorer.finished, explorer.gave_up or "")
    run.trips = explorer.trips
    if explorer.gave_up is not None:
        run.scene = explorer.gave_up_at
    return run


def simulate_fight(arena: Adventure, roster: PartyRoller, tactic: PreparedTactic, seed: int) -> RunResult:
    """Play the single battle at the arena's entrance."""
    game = Game.new(arena, roster.roll(seed), seed)
    recorder, metrics = FightRecorder(game), Metrics(game.party_view)
    player = Player(game, recorder, _FIGHT_EVENTS)
    combat = CombatPolicy(player, tactic, metrics)
    metrics.start_trip()
    player.send(EnterDungeon(arena.module.dungeons[0].id))
    for _ in range(_MAX_COMMANDS):
        mode = game.party_view.mode()
        if mode == "battle":
            combat.act_in_battle()
        elif mode == "encounter":
            combat.act_in_encounter()
        else:
            return _finish(player, recorder, finished=True, gave_up="outmatched" if combat.escaped else "")
    return _finish(player, recorder, finished=False, gave_up="")


def _finish(player: Player, recorder: FightRecorder, finished: bool, gave_up: str) -> RunResult:
    # The observers refer back to the player. Left to the cycle collector, that doubles the cost of a fight.
    player.observers = []
    recorder.run.battle_rounds = player.battle_rounds
    return recorder.close(finished, gave_up)
