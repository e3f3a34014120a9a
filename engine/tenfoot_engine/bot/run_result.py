"""Records the result of a run. Unlike the party, recorders may read hidden game state."""

from typing import Literal, cast

from tenfoot_engine.bot.player import Observer
from tenfoot_engine.game import messages
from tenfoot_engine.game.game import Game
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.creatures import Death
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.inventory import Goods
from tenfoot_engine.rules.messages import DAMAGE_DEALT, DIED, HEALED, LEVELLED_UP, LEVELS_DRAINED, XP_AWARDED

Outcome = Literal["victory", "wipe", "gave_up", "stalled"]


class RunResult:
    def __init__(self, game: Game) -> None:
        self.outcome: Outcome = "stalled"
        self.reason = ""  # for giving up
        self.scene = ""  # where the party was wiped out or gave up
        self.party: list[Character] = game.state.party.members  # in its final state
        self.log = game.log
        self.deaths: list[Death] = []  # includes members who were later raised
        self.levelled: set[str] = set()  # ids of members who gained a level
        self.hp_lost: dict[str, int] = {}  # by scene
        self.gold = 0  # brought to town or awarded there
        self.gold_left_behind = 0  # found but not carried away
        self.xp = 0  # summed over the party
        self.days = 0  # including a partial day
        self.trips = 0
        self.battle_rounds = 0
        self.rooms: set[str] = set()
        self.caches = game.state.dungeons.emptied
        self.objectives = game.state.story.met
        self.monsters: set[str] = set()
        self.items: set[str] = set()
        self.spells: set[str] = set()  # spells that foes had memorised

    @property
    def commands(self) -> int:
        return len(self.log)


class FightRecorder(Observer):
    def __init__(self, game: Game) -> None:
        self._game = game
        self.run = RunResult(game)

    def on_event(self, event: Event) -> None:
        message, values = event.message, event.values
        if message is messages.ENCOUNTER_STARTED or message is messages.GROUP_ARRIVED:
            monsters = self._game.state.book.monsters
            self.run.monsters.update([kind for kind in cast(list[str], values[0]) if kind in monsters])
        elif message is messages.SPELLS_READY:
            self.run.spells.update(cast(list[str], values[1]))

    def close(self, finished: bool, gave_up: str) -> RunResult:
        run, state = self.run, self._game.state
        if finished and state.mode == "game_over":
            run.outcome = "wipe"
        elif finished:
            run.outcome = "gave_up" if gave_up else "victory"
        run.reason, run.scene = gave_up, state.referee.scene
        run.deaths += [each.death for each in run.party if each.death is not None and each.death not in run.deaths]
        return run


class AdventureRecorder(FightRecorder):
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._hp = [member.hp for member in self.run.party]
        self._scene = ""  # where damage is being taken; fleeing or a chute may end the command elsewhere
        self._on_trip = False
        self._paid = 0  # in the smallest coin

    def on_event(self, event: Event) -> None:
        run, message, values, state = self.run, event.message, event.values, self._game.state
        if message is DAMAGE_DEALT or message is DIED or message is HEALED or message is LEVELS_DRAINED:
            if values[0] in run.party:
                self._count_hp_lost()
        elif message is messages.ROOM_ENTERED:
            self._scene = cast(str, values[0])
            run.rooms.add(self._scene)
        elif message is messages.ENCOUNTER_ENDED:
            self._scene = ""
        elif message is messages.DUNGEON_ENTERED:
            self._on_trip = True
        elif message is messages.HAUL_COUNTED:
            self._on_trip = False
            run.gold += cast(int, values[0])
        elif message is XP_AWARDED:
            run.xp += cast(int, values[2])
        elif message is LEVELLED_UP:
            run.levelled.add(cast(Character, values[0]).id)
            self._count_hp_lost()
        elif message is messages.ITEMS_ACQUIRED:
            goods = cast(Goods, values[0])
            run.items.update(goods.kinds())
            # Coins granted on a trip are counted when they come home.
            if values[2] == "grant" and not self._on_trip:
                self._paid += state.book.coin_value(goods)
        else:
            if message is messages.ENCOUNTER_STARTED:
                self._scene = state.referee.scene
            super().on_event(event)

    def between_commands(self) -> None:
        if self._game.state.encounter is None:
            self._scene = ""

    def close(self, finished: bool, gave_up: str) -> RunResult:
        run, state = super().close(finished, gave_up), self._game.state
        run.gold += self._paid // state.book.standard_coin_value
        lying = sum([state.book.value(pile) for pile in state.dungeons.piles.values()])
        run.gold_left_behind = lying // state.book.standard_coin_value
        run.days = state.referee.round // state.book.rounds_in_day + 1
        return run

    def _count_hp_lost(self) -> None:
        run, scene = self.run, self._scene or self._game.state.referee.scene
        for place in range(len(run.party)):
            member = run.party[place]
            if member.hp < self._hp[place]:
                run.hp_lost[scene] = run.hp_lost.get(scene, 0) + self._hp[place] - member.hp
                if member.death is not None:
                    run.deaths.append(member.death)
            self._hp[place] = member.hp
