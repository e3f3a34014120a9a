"""The solver's StoryWorld: one step tried out on a set of facts, with all that the story makes of it."""

from dataclasses import dataclass

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import (
    MONEY_GAINED,
    MONEY_SPENT,
    MONEY_STOWED,
    Facts,
    fact,
    objective_fact,
)
from tenfoot.analysis.solver.risk import Risks
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot.analysis.solver.supplies import Supplies
from tenfoot.analysis.solver.zones import Zones
from tenfoot_engine.game.state.dungeon_map import Square
from tenfoot_engine.model.dice import Dice, TimeUnit
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    TOWN,
    Consequence,
    EventKind,
    FlagValue,
    Has,
    Objective,
    Quest,
    QuestState,
    Recipient,
    Requirement,
    Trigger,
)
from tenfoot_engine.story.conditions import check_condition
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.interpreter import Cascade
from tenfoot_engine.story.scripts import Listener, Script
from tenfoot_engine.story.world import DoorChange

_UNLIMITED = 1 << 60
_MAX_FIGHTS = 50  # in a row, each spawned by the last


@dataclass(frozen=True)
class RoomFight:
    """A room whose monsters matter."""

    room: Room
    foes: tuple[str, ...]  # one id for each monster whose defeat is listened for
    forced: bool  # there is no getting past them without a fight
    weapons: Requirement | None  # without which they cannot be harmed


@dataclass
class Model:
    """All that stays the same from one attempt to the next."""

    context: SolverContext
    story: StorySlice
    supplies: Supplies
    risks: Risks
    zones: Zones
    fights: dict[str, RoomFight]  # by room
    weapons: dict[str, Requirement]  # by monster
    door_facts: set[str]  # those that can make a difference


class Attempt:
    def __init__(self, model: Model, facts: Facts, square: Square | None, flees: bool = False) -> None:
        self._model, self._story, self._supplies, self._facts = model, model.story, model.supplies, facts
        self._flees = flees  # from the monsters that it would otherwise have to fight
        self.square = square
        self.changes: Facts = {}
        self.reads: dict[str, None] = {}
        self.guards: set[str] = set()  # the reads that decided what the story did
        self.last_chance: set[str] = set()  # those of them that were made at a moment which may not come again
        self.events: list[StoryEvent] = []
        self.scripts: list[Script] = []  # that fired or ended
        self.rooms: list[str] = []  # entered, if only in passing
        self.tolls: list[Has] = []  # paid in coins
        self.fled: list[str] = []  # the monsters that it ran from
        self.repelled = False  # those were a room's own, and it went back out
        self.carried = False  # the story moved the party
        self.barred = False  # it cannot be done, and its changes are void
        self._listener: Listener | None = None
        self._events_taken = 0
        self._new_money = 0  # that has come in during this step, and so cannot have been put aside
        self._loot = 0  # that spawned NPCs carry, to be picked up at the end
        self._foes: list[str] | None = None  # while there is an encounter
        self._residents: RoomFight | None = None  # met once the triggers have acted
        self._deferred: list[tuple[str, Consequence]] = []

    def get(self, name: str) -> int:
        if self._listener is not None:
            self.guards.add(name)
            if self._model.risks.is_only_chance(self._listener):
                self.last_chance.add(name)
        return self._peek(name)

    def _peek(self, name: str) -> int:
        """A read that is not a guard."""
        self.reads[name] = None
        return self.changes.get(name, self._facts.get(name, 0))

    def put(self, name: str, value: int) -> None:
        self.reads[name] = None
        if value == self._facts.get(name, 0):
            self.changes.pop(name, None)
        else:
            self.changes[name] = value

    def first_time(self, name: str) -> bool:
        fresh = not self.get(name)
        self.put(name, 1)
        return fresh

    def emit(self, kind: EventKind, *subjects: str, detail: FlagValue | None = None) -> None:
        if heard := [each for each in subjects if self._story.listens(kind, each)]:
            self.events.append(StoryEvent(kind, heard, detail))

    def settle(self) -> None:
        """As in a game, the end of each fight starts a new cascade."""
        for _ in range(_MAX_FIGHTS):
            if self._events_taken < len(self.events) or self._deferred or self._residents:
                Cascade(self._story.index, self).settle(self.take_events())
            if self._foes is None:
                break
            foes, self._foes = self._foes, None
            for foe in foes:
                self.emit("defeated", foe)
        else:
            self.barred = self.barred or not self._has_won()  # the fights never end
        self.gain_money(self._loot)

    # What the party does

    def arrive(self, square: Square | None) -> None:
        before, self.square = self.square, square
        if square is None or before is None or before.room is not square.room:
            self._residents = None
        if square is None:
            self.emit("entered", TOWN)
            return
        if before is None or before.dungeon is not square.dungeon:
            self.emit("entered", square.dungeon.id)
        if before is None or before.level is not square.level:
            self.emit("entered_level", square.dungeon.id, detail=square.level.number)
        if square.room is not None and (before is None or before.room is not square.room):
            self.rooms.append(square.room.id)
            self.emit("entered", square.room.id)
            self._residents = self._model.fights.get(square.room.id)

    def acquire(self, items: dict[str, int]) -> None:
        for item, count in items.items():
            held, cap = self.get(name := fact("gained", item)) + count, self._supplies.cap(item)
            self.put(name, held if cap is None else min(held, cap))
        self.emit("acquired", *(item for item, count in items.items() for _ in range(count)))

    def gain_money(self, amount: int) -> None:
        self._new_money += amount
        if amount and (wanted := self._supplies.money_wanted):
            self.put(MONEY_GAINED, min(wanted, self.get(MONEY_GAINED) + amount))

    def spend_money(self, amount: int) -> None:
        self._new_money = max(0, self._new_money - amount)
        if self._supplies.money_wanted and not (self._supplies.spending_repeats and self.has_enough_money()):
            self.put(MONEY_SPENT, self.get(MONEY_SPENT) + amount)

    def has_enough_money(self) -> bool:
        """For all that the party could ever want."""
        wanted = self._supplies.money_wanted
        return not wanted or self.get(MONEY_GAINED) >= wanted

    def holds(self, condition: Requirement | None) -> bool:
        return check_condition(condition, self) is not None

    def may_rob(self, fight: RoomFight) -> bool:
        """The monsters would have to be fought first, which is a step of its own if their defeat matters."""
        return bool(self.get(fact("cleared", fight.room.id))) if fight.foes else self.holds(fight.weapons)

    def fight(self, fight: RoomFight) -> bool:
        if not (fight.foes and self.holds(fight.weapons) and self.first_time(fact("cleared", fight.room.id))):
            return False
        self._foes = list(fight.foes)
        return True

    # What a condition asks

    def coin_value(self, item_id: str) -> int:
        return self._model.context.best_case.coins.get(item_id, 0)

    def money(self) -> int:
        if MONEY_STOWED in self._model.risks.facts and self.get(MONEY_STOWED):
            return self._new_money
        if self.has_enough_money():
            return _UNLIMITED
        return self._model.context.purse + self.get(MONEY_GAINED) - self.get(MONEY_SPENT)

    def count(self, item_id: str) -> int:
        return self.get(fact("gained", item_id)) - self.get(fact("spent", item_id))

    def flag(self, name: str) -> FlagValue:
        return self._story.flag_values.get((name, self.get(fact("flag", name))), False)

    def under_effect(self, condition_id: str) -> bool:
        return bool(self.get(fact("effect", condition_id)))

    def quest_state(self, quest_id: str) -> QuestState:
        quest = self._story.quests[quest_id]
        stage = self.get(fact("progress", quest_id)) - (quest.starts is not None)
        return "inactive" if stage < 0 else "active" if stage < len(quest.stages) else "completed"

    # The cascade

    def take_events(self) -> list[StoryEvent]:
        start, self._events_taken = self._events_taken, len(self.events)
        return self.events[start:]

    def in_encounter(self) -> bool:
        return self._foes is not None

    def defer(self, source: str, consequence: Consequence) -> None:
        self._deferred.append((source, consequence))

    def take_deferred(self) -> list[tuple[str, Consequence]]:
        waiting, self._deferred = self._deferred, []
        return waiting

    def meet_residents(self) -> bool:
        fight = self._residents
        if fight is None or self.in_encounter():
            return False
        self._residents = None
        if not (self._has_won() or self.may_rob(fight) or self.holds(fight.weapons) or self._at_peace(fight.room)):
            self.barred = True
        elif fight.forced and self._flees and not self.may_rob(fight):
            self.fled += fight.foes[:1]
            self.repelled = True
        elif fight.forced:
            self.fight(fight)
        return True

    def _has_won(self) -> bool:
        return any(isinstance(script, Quest) and script.wins for script in self.scripts)

    def _at_peace(self, room: Room) -> bool:
        residents = room.residents
        if residents is None or residents.stance in PEACEFUL:
            return True
        return residents.peaceful_if is not None and self.holds(residents.peaceful_if)

    def act_for(self, source: str) -> None:
        """Only a game records who did what."""

    def test_for(self, listener: Listener | None) -> None:
        self._listener = listener

    def report_refusal(self, trigger: Trigger) -> None:
        """There are no players to tell."""

    def report_cascade_stopped(self, trigger: Trigger) -> None:
        """There is no referee to tell."""

    # Progress

    def has_fired(self, trigger: Trigger) -> bool:
        return bool(self.get(fact("fired", trigger.id)))

    def mark_fired(self, trigger: Trigger) -> None:
        self.scripts.append(trigger)
        if not trigger.repeat:
            self.put(fact("fired", trigger.id), 1)

    def stage(self, quest: Quest) -> int:
        # A stage that is open from the outset is not waited for.
        waited_for = self._listener is not None and (self._listener.stage or quest.starts)
        return (self.get if waited_for else self._peek)(fact("progress", quest.id)) - (quest.starts is not None)

    def begin_stage(self, quest: Quest, index: int) -> None:
        self.put(fact("progress", quest.id), index + (quest.starts is not None))
        if index == len(quest.stages):
            self.scripts.append(quest)

    def is_known(self, quest: Quest, objective: Objective) -> bool:
        return not objective.hidden or bool(self.get(objective_fact("known", quest, objective)))

    def reveal(self, quest: Quest, objective: Objective) -> None:
        self.put(objective_fact("known", quest, objective), 1)

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return self.get(objective_fact("tally", quest, objective)) >= objective.count

    def count_towards(self, quest: Quest, objective: Objective) -> int:
        name = objective_fact("tally", quest, objective)
        self.put(name, tally := self.get(name) + 1)
        return tally

    def mark_met(self, quest: Quest, objective: Objective) -> None:
        """Its tally says that it is met. Whether that ends the stage depends on the other tallies."""
        stage = quest.stages[self.stage(quest)]
        if stage.completion == "all" and not objective.optional:
            others = {objective_fact("tally", quest, each) for each in stage.objectives if not each.optional}
            self.guards |= others - self.changes.keys()

    def times(self, kind: EventKind, subject: str) -> int:
        return self.get(fact("happened", f"{kind}:{subject}"))

    def record(self, kind: EventKind, subject: str) -> None:
        if most := self._story.remembered[kind, subject]:
            self.put(fact("happened", f"{kind}:{subject}"), min(most, self.times(kind, subject) + 1))

    # What a consequence does

    def roll(self, dice: Dice) -> int:
        return max(0, dice.highest)

    def pay(self, costs: list[Has]) -> None:
        for cost in costs:
            if value := self.coin_value(cost.has):
                self.tolls.append(cost)
                self.spend_money(cost.count * value)
            elif cost.has in self._supplies.endless:
                self.put(fact("gained", cost.has), self.count(cost.has) - cost.count)
            else:
                self.put(fact("spent", cost.has), self.get(fact("spent", cost.has)) + cost.count)

    def set_flag(self, name: str, value: FlagValue) -> None:
        if ("flag", name) in self._story.topics:
            self.put(fact("flag", name), self._story.flag_code(name, value))
            self.emit("flag", name, detail=value)

    def give_item(self, item_id: str, count: int, who: Recipient, charges: int | None) -> None:
        self.gain_money(self._model.context.best_case.worth(item_id) * count * self._recipients(who))
        for _ in range(self._recipients(who)) if ("item", item_id) in self._story.topics else ():
            self.acquire({item_id: count})

    def give_coins(self, denomination: str, count: int, who: Recipient) -> None:
        self.gain_money(self.coin_value(denomination) * count * self._recipients(who))

    def _recipients(self, who: Recipient) -> int:
        return self._model.context.party_size if who == "each" else 1

    def spawn_monsters(self, group: MonsterGroupSpec, distance: int | None) -> None:
        if self.square is None:
            return
        model = self._model
        self.barred |= not any(self.holds(model.weapons.get(kind)) for kind in group.monsters)
        for effect in self._story.effects:
            if not set(group.monsters).isdisjoint(model.context.effects.monsters(effect)):
                self.put(fact("source", effect), 1)
        foes = self._story.awaited(group)
        self.fled += foes[:1] if self._flees else []
        self._foes = [] if self._flees else foes

    def spawn_npc_party(self, party_id: str, count: Dice | None, distance: int | None) -> None:
        if self.square is not None:
            self._loot += self._model.context.best_case.carried_money((), npc_parties=1)
            self._foes = []

    def set_door(self, door_id: str, change: DoorChange) -> None:
        opened, found = fact("open", door_id), change.open or change.found
        if found is False and opened in self._model.door_facts:
            found = bool(self.get(opened))  # an open door cannot be hidden
        for doorway in self._model.context.dungeon_map.doorways_by_id.get(door_id, ()):
            changes = {
                opened: change.open,
                fact("unlocked", doorway.key): change.unlocked,
                fact("found", doorway.key): found,
            }
            for name, value in changes.items():
                if value is not None and name in self._model.door_facts:
                    self.put(name, int(value))

    def move_party(self, place: str | Location) -> None:
        self.carried = True
        self.arrive(self._model.zones.find(place))

    def award_xp(self, amount: int, who: Recipient) -> None:
        """No condition reads XP."""

    def pass_time(self, amount: int, unit: TimeUnit) -> None:
        """No condition reads the time."""

    def write_journal(self, text: str) -> None:
        """No condition reads the journal."""
