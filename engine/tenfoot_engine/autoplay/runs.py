"""One whole play of an adventure or a fight, and what came of it."""

from typing import Final, Literal, cast

from tenfoot_engine.autoplay.explorer import Explorer
from tenfoot_engine.autoplay.fighting import Captain
from tenfoot_engine.autoplay.player import Observer, Player
from tenfoot_engine.content.players import Tactic
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.adventure import Adventure
from tenfoot_engine.crawl.commands import EnterDungeon
from tenfoot_engine.crawl.game import Game
from tenfoot_engine.rules.creation import Roster
from tenfoot_engine.rules.creatures import Death
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.messages import XP_AWARDED

Outcome = Literal["victory", "wipe", "gave_up", "stalled"]

# Caps that only a fault of ours should reach. A delve's grows with its map.
_MOST_COMMANDS: Final = 20_000
_MORE_FOR_EACH_SQUARE: Final = 500


class Run(Observer):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.outcome: Outcome = "stalled"
        self.reason = ""  # for giving up
        self.deaths: list[Death] = []
        self.last_scene = ""
        self.gold = 0  # brought home or paid there
        self.xp = 0  # summed over the party
        self.trips = 0
        self.commands = 0
        self.battle_rounds = 0
        self.rooms: set[str] = set()
        self.monsters: set[str] = set()
        self.items: set[str] = set()
        self.adventurers: set[str] = set()

    def notice(self, event: Event) -> None:
        message, values, state = event.message, event.values, self._game.state
        if message is messages.ROOM_ENTERED:
            self.rooms.add(cast(str, values[0]))
        elif message is messages.ENCOUNTER_STARTED:
            self.monsters.update(cast(list[str], values[0]))
        elif message is messages.ADVENTURERS_PASSED:
            self.adventurers.add(cast(str, values[0]))
        elif message is messages.ADVENTURE_AWARDED:
            self.gold += cast(int, values[0])
        elif message is XP_AWARDED:
            self.xp += cast(int, values[2])
        elif message is messages.ITEMS_ACQUIRED:
            self.items.update(cast(list[str], values[0]))
            # Coins granted on a trip are counted when they come home.
            if values[3] == "grant" and state.mode in ("town", "victory"):
                coins, book = cast(dict[str, int], values[2]), state.book
                self.gold += sum([book.coins[name] * count for name, count in coins.items()]) // book.standard_value

    def finish(self, player: Player, outcome: Outcome) -> "Run":
        state = self._game.state
        self.outcome = "wipe" if state.mode == "game_over" else outcome
        self.deaths = [member.death for member in state.party.members if member.death is not None]
        self.last_scene = state.referee.scene
        self.commands = len(self._game.log)
        self.battle_rounds = player.battle_rounds
        return self


def delve(adventure: Adventure, roster: Roster, tactic: Tactic, seed: int) -> Run:
    game = Game(adventure, roster.roll(seed), seed)
    run = Run(game)
    player = Player(game, run)
    explorer = Explorer(player, tactic)
    for _ in range(_MOST_COMMANDS + _MORE_FOR_EACH_SQUARE * len(adventure.atlas.spots)):
        explorer.act()
        if explorer.finished:
            run.reason, run.trips = explorer.gave_up, explorer.trips
            return run.finish(player, "gave_up" if explorer.gave_up else "victory")
    return run.finish(player, "stalled")


def fight(arena: Adventure, roster: Roster, tactic: Tactic, seed: int) -> Run:
    """Play the one battle that waits at the arena's entrance."""
    game = Game(arena, roster.roll(seed), seed)
    run = Run(game)
    player = Player(game, run)
    captain = Captain(player, tactic)
    player.send(EnterDungeon(arena.module.dungeons[0].id))
    for _ in range(_MOST_COMMANDS):
        mode = game.view.mode()
        if mode == "battle":
            captain.fight()
        elif mode == "encounter":
            captain.meet()
        elif captain.escaped:
            run.reason = "outmatched"
            return run.finish(player, "gave_up")
        else:
            return run.finish(player, "victory")
    return run.finish(player, "stalled")
