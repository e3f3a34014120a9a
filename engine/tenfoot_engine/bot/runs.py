"""Plays one complete adventure or fight."""

from typing import Final

from tenfoot_engine.bot.combat.policy import CombatPolicy
from tenfoot_engine.bot.explorer import Explorer
from tenfoot_engine.bot.metrics import Metrics
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import PreparedTactic
from tenfoot_engine.bot.run_result import AdventureRecorder, FightRecorder, RunResult
from tenfoot_engine.game.commands import EnterDungeon
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.rules.character_creation import PartyRoller

# Command limits that only a bug should reach. An adventure's limit grows with its map.
_MAX_COMMANDS: Final = 20_000
_EXTRA_COMMANDS_PER_SQUARE: Final = 500


def simulate_adventure(adventure: Adventure, roster: PartyRoller, tactic: PreparedTactic, seed: int) -> RunResult:
    game = Game.new(adventure, roster.roll(seed), seed)
    player = Player(game)
    recorder = AdventureRecorder(game, player)
    explorer = Explorer(player, tactic)
    for _ in range(_MAX_COMMANDS + _EXTRA_COMMANDS_PER_SQUARE * len(adventure.dungeon_map.squares)):
        explorer.act()
        if explorer.finished:
            break
        recorder.between_commands()
    explorer.close()
    run = _finish(player, recorder, explorer.finished, explorer.gave_up or "")
    run.trips = explorer.trips
    if explorer.gave_up is not None:
        run.scene = explorer.gave_up_at
    return run


def simulate_fight(arena: Adventure, roster: PartyRoller, tactic: PreparedTactic, seed: int) -> RunResult:
    """Play the single battle at the arena's entrance."""
    game = Game.new(arena, roster.roll(seed), seed)
    player = Player(game)
    recorder, metrics = FightRecorder(game, player), Metrics(game.party_view)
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
    player.disconnect()
    return recorder.close(finished, gave_up)
