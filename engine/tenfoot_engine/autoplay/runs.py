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
from tenfoot_engine.rules.goods import Goods
from tenfoot_engine.rules.messages import XP_AWARDED

Outcome = Literal["victory", "wipe", "gave_up", "stalled"]

# Caps that only a fault of ours should reach. A delve's grows with its map.
_MOST_COMMANDS: Final = 20_000
_MORE_FOR_EACH_SQUARE: Final = 500


class Run:
    def __init__(self) -> None:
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
        self.spells: set[str] = set()  # that its foes had


class _Scribe(Observer):
    """Fills in a Run. Unlike the party, it may look behind the referee's screen."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._away = False
        self._paid = 0  # in the smallest coin
        self.run = Run()

    def notice(self, event: Event) -> None:
        run, message, values, state = self.run, event.message, event.values, self._game.state
        if message is messages.ROOM_ENTERED:
            run.rooms.add(cast(str, values[0]))
        elif message is messages.ENCOUNTER_STARTED or message is messages.GROUP_ARRIVED:
            run.monsters.update([kind for kind in cast(list[str], values[0]) if kind in state.book.monsters])
        elif message is messages.SPELLS_READY:
            run.spells.update(cast(list[str], values[1]))
        elif message is messages.DUNGEON_ENTERED:
            self._away = True
        elif message is messages.HAUL_COUNTED:
            self._away = False
            run.gold += cast(int, values[0])
        elif message is XP_AWARDED:
            run.xp += cast(int, values[2])
        elif message is messages.ITEMS_ACQUIRED:
            goods = cast(Goods, values[0])
            run.items.update(goods.kinds())
            # Coins granted on a trip are counted when they come home.
            if values[2] == "grant" and not self._away:
                self._paid += state.book.coin_value(goods)

    def finish(self, player: Player, finished: bool, gave_up: str) -> Run:
        run, state = self.run, self._game.state
        if finished:
            run.outcome = "wipe" if state.mode == "game_over" else "gave_up" if gave_up else "victory"
        run.reason = gave_up
        run.gold += self._paid // state.book.standard_value
        run.deaths = [member.death for member in state.party.members if member.death is not None]
        run.last_scene = state.referee.scene
        run.commands = len(self._game.log)
        run.battle_rounds = player.battle_rounds
        # The minds refer back to the player. Left to the cycle collector, that doubles the cost of a fight.
        player.minds = []
        return run


def delve(adventure: Adventure, roster: Roster, tactic: Tactic, seed: int) -> Run:
    game = Game(adventure, roster.roll(seed), seed)
    scribe = _Scribe(game)
    player = Player(game, scribe)
    explorer = Explorer(player, tactic)
    for _ in range(_MOST_COMMANDS + _MORE_FOR_EACH_SQUARE * len(adventure.atlas.spots)):
        explorer.act()
        if explorer.finished:
            break
    scribe.run.trips = explorer.trips
    return scribe.finish(player, explorer.finished, explorer.gave_up)


def fight(arena: Adventure, roster: Roster, tactic: Tactic, seed: int) -> Run:
    """Play the one battle that waits at the arena's entrance."""
    game = Game(arena, roster.roll(seed), seed)
    scribe = _Scribe(game)
    player = Player(game, scribe)
    captain = Captain(player, tactic)
    player.send(EnterDungeon(arena.module.dungeons[0].id))
    for _ in range(_MOST_COMMANDS):
        mode = game.window.mode()
        if mode == "battle":
            captain.fight()
        elif mode == "encounter":
            captain.meet()
        else:
            return scribe.finish(player, True, "outmatched" if captain.escaped else "")
    return scribe.finish(player, False, "")
