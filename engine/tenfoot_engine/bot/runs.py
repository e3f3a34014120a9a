"""Plays one complete adventure or fight."""

from typing import Final

from tenfoot_engine.bot.behaviours.combat import Captain
from tenfoot_engine.bot.explorer import Explorer
from tenfoot_engine.bot.metrics import Gauges
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.prepared_tactic import Playbook
from tenfoot_engine.bot.run_result import DelveRecorder, FightRecorder, Run
from tenfoot_engine.game import messages
from tenfoot_engine.game.commands import EnterDungeon
from tenfoot_engine.game.game import Game
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.rules import messages as rulings
from tenfoot_engine.rules.character_creation import Roster
from tenfoot_engine.rules.events import Message

# Command limits that only a bug should reach. An adventure's limit grows with its map.
_MOST_COMMANDS: Final = 20_000
_MORE_FOR_EACH_SQUARE: Final = 500

# The few kinds of event that a player acts on or a report counts.
_OF_A_FIGHT: Final = frozenset[Message](
    (
        messages.CAUGHT,
        messages.ENCOUNTER_ENDED,
        messages.ENCOUNTER_STARTED,
        messages.GROUP_ARRIVED,
        messages.SPELLS_READY,
        messages.TURNING_FAILED,
        rulings.DAMAGE_ABSORBED,
        rulings.HEALED,
        rulings.SHRUGGED_OFF,
    )
)
_OF_A_DELVE: Final = _OF_A_FIGHT | {
    messages.DUNGEON_ENTERED,
    messages.FEATURE_USED,
    messages.HAUL_COUNTED,
    messages.ITEMS_ACQUIRED,
    messages.ITEMS_LEFT_BEHIND,
    messages.JOURNAL_ADDED,
    messages.OBJECTIVE_COMPLETED,
    messages.ROOM_ENTERED,
    messages.TRAP_FOUND,
    messages.TRAP_SPRUNG,
    rulings.DAMAGE_DEALT,
    rulings.DIED,
    rulings.LEVELLED_UP,
    rulings.LEVELS_DRAINED,
    rulings.XP_AWARDED,
}


def delve(adventure: Adventure, roster: Roster, tactic: Playbook, seed: int) -> Run:
    game = Game(adventure, roster.roll(seed), seed)
    recorder = DelveRecorder(game)
    player = Player(game, recorder, _OF_A_DELVE)
    explorer = Explorer(player, tactic)
    for _ in range(_MOST_COMMANDS + _MORE_FOR_EACH_SQUARE * len(adventure.atlas.spots)):
        explorer.act()
        if explorer.finished:
            break
        recorder.between_commands()
    run = _finish(player, recorder, explorer.finished, explorer.gave_up or "")
    run.trips = explorer.trips
    if explorer.gave_up is not None:
        run.scene = explorer.gave_up_at
    return run


def fight(arena: Adventure, roster: Roster, tactic: Playbook, seed: int) -> Run:
    """Play the single battle at the arena's entrance."""
    game = Game(arena, roster.roll(seed), seed)
    recorder, metrics = FightRecorder(game), Gauges(game.window)
    player = Player(game, recorder, _OF_A_FIGHT)
    combat = Captain(player, tactic, metrics)
    metrics.set_out()
    player.send(EnterDungeon(arena.module.dungeons[0].id))
    for _ in range(_MOST_COMMANDS):
        mode = game.window.mode()
        if mode == "battle":
            combat.fight()
        elif mode == "encounter":
            combat.meet()
        else:
            return _finish(player, recorder, finished=True, gave_up="outmatched" if combat.escaped else "")
    return _finish(player, recorder, finished=False, gave_up="")


def _finish(player: Player, recorder: FightRecorder, finished: bool, gave_up: str) -> Run:
    # The observers refer back to the player. Left to the cycle collector, that doubles the cost of a fight.
    player.observers = []
    recorder.run.battle_rounds = player.battle_rounds
    return recorder.close(finished, gave_up)
