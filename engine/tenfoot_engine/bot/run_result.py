"""Records the result of a run. Unlike the party, recorders may read hidden game state."""

from typing import Literal

from tenfoot_engine.bot.journey_result import JourneyResult
from tenfoot_engine.bot.people_result import PeopleResult, RetainerRecorder
from tenfoot_engine.bot.player import Observer, Player
from tenfoot_engine.game.events.encounters import (
    AlarmRaised,
    EncounterEnded,
    EncounterStarted,
    GroupArrived,
    RoundStarted,
    SpellsReady,
)
from tenfoot_engine.game.events.exploring import DungeonEntered, RoomEntered
from tenfoot_engine.game.events.items import ItemsAcquired, Recruited, TripTreasureCounted
from tenfoot_engine.game.events.overland import HexEntered, RouteEntered
from tenfoot_engine.game.game import Game
from tenfoot_engine.rules.creatures import Creature, Death
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import DamageDealt, Died, Healed, LevelledUp, LevelsDrained, XpAwarded

Outcome = Literal["victory", "defeat", "wipe", "gave_up", "stalled"]


class RunResult:
    def __init__(self, game: Game) -> None:
        self.outcome: Outcome = "stalled"
        self.reason = ""  # for giving up
        self.scene = ""  # where the party was wiped out or gave up
        # Every character who took part, recruits last, in their final state. Retainers are counted apart.
        self.party = [each for each in game.state.party.members if each.service is None]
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
        self.objectives: list[tuple[str, str]] = []  # those met, by quest
        self.ending = ""
        self.failed: list[str] = []  # quests
        self.alarms: dict[str, int] = {}  # by room: the deaths in that room since it was first raised
        self.people: PeopleResult | None = None  # if there are any, or factions, deeds or retainers
        self.journey: JourneyResult | None = None  # if there are routes or hexes
        self.monsters: set[str] = set()
        self.items: set[str] = set()
        self.spells: set[str] = set()  # spells that foes had memorised

    @property
    def commands(self) -> int:
        return len(self.log)


class FightRecorder(Observer):
    def __init__(self, game: Game, player: Player) -> None:
        self._game = game
        self.run = RunResult(game)
        self._retainers: RetainerRecorder | None = None
        player.subscribe(self, (RoundStarted, EncounterStarted, GroupArrived, SpellsReady))
        if game.state.has_retainers or game.state.people.applicants or game.state.adventure.people:
            self._retainers = RetainerRecorder(game, player)

    def on_event(self, event: Event) -> None:
        if isinstance(event, RoundStarted):
            self.run.battle_rounds += 1
        elif isinstance(event, (EncounterStarted, GroupArrived)):
            monsters = self._game.state.book.monsters
            self.run.monsters.update([kind for kind in event.monsters if kind in monsters])
        elif isinstance(event, SpellsReady):
            self.run.spells.update(event.spells)

    def close(self, finished: bool, gave_up: str) -> RunResult:
        run, state = self.run, self._game.state
        if finished and state.mode == "game_over":
            run.outcome = "wipe"
        elif finished and state.mode == "defeat":
            run.outcome = "defeat"
        elif finished:
            run.outcome = "gave_up" if gave_up else "victory"
        if self._retainers is not None or state.adventure.factions or state.adventure.deeds:
            run.people = PeopleResult(self._game, self._retainers)
        run.reason, run.scene = gave_up, state.referee.scene
        run.deaths += [each.death for each in run.party if each.death is not None and each.death not in run.deaths]
        return run


class AdventureRecorder(FightRecorder):
    def __init__(self, game: Game, player: Player) -> None:
        super().__init__(game, player)
        player.subscribe(self, (DamageDealt, Died, Healed, LevelsDrained, LevelledUp, XpAwarded, Recruited))
        player.subscribe(
            self, (RoomEntered, DungeonEntered, EncounterEnded, TripTreasureCounted, ItemsAcquired, AlarmRaised)
        )
        if game.state.adventure.overland is not None:
            self.run.journey = JourneyResult(player)
            player.subscribe(self, (RouteEntered, HexEntered))
        self._hp: dict[Creature, int] = {member: member.hp for member in self.run.party}
        self._scene = ""  # where damage is being taken; fleeing or a chute may end the command elsewhere
        self._on_trip = False
        self._paid = 0  # in the smallest coin

    def on_event(self, event: Event) -> None:
        run, state = self.run, self._game.state
        if isinstance(event, (DamageDealt, Died, Healed, LevelsDrained)):
            if event.target in self._hp:
                self._count_hp_lost(event.target)
        elif isinstance(event, RoundStarted):
            run.battle_rounds += 1
        elif isinstance(event, AlarmRaised):
            run.alarms.setdefault(event.room, 0)
        elif isinstance(event, Recruited):
            run.party = [*run.party, state.party.member(event.character.id)]
            self._hp[event.character] = event.character.hp
        elif isinstance(event, RoomEntered):
            self._scene = event.room
            run.rooms.add(self._scene)
        elif isinstance(event, EncounterEnded):
            self._scene = ""
        elif isinstance(event, (DungeonEntered, RouteEntered, HexEntered)):
            self._on_trip = True
        elif isinstance(event, TripTreasureCounted):
            self._on_trip = False
            run.gold += event.worth
        elif isinstance(event, XpAwarded):
            run.xp += event.gained if event.character.service is None else 0
        elif isinstance(event, LevelledUp) and event.character.service is None:
            run.levelled.add(event.character.id)
            self._count_hp_lost(event.character)
        elif isinstance(event, ItemsAcquired):
            goods = event.goods
            run.items.update(goods.kinds())
            # Coins granted on a trip are counted when they come home.
            if event.origin == "grant" and not self._on_trip:
                self._paid += state.book.coin_value(goods)
        else:
            if isinstance(event, EncounterStarted):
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
        run.objectives = [
            (quest, each) for quest, progress in state.story.quests.items() for each in sorted(progress.met)
        ]
        run.ending = state.story.ending
        run.failed = [quest for quest, progress in state.story.quests.items() if progress.state == "failed"]
        run.days = state.referee.round // state.book.rounds_in_day + 1
        return run

    def _count_hp_lost(self, member: Creature) -> None:
        run, lost = self.run, self._hp.get(member, 0) - member.hp
        if lost > 0:
            scene = self._scene or self._game.state.referee.scene
            run.hp_lost[scene] = run.hp_lost.get(scene, 0) + lost
            if member.death is not None:
                run.deaths.append(member.death)
                if member.death.scene in run.alarms:
                    run.alarms[member.death.scene] += 1
        self._hp[member] = member.hp
