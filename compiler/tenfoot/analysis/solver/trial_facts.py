"""Facts with uncommitted changes, and queries on them."""

from collections.abc import Sequence
from dataclasses import dataclass

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.delays import Delay
from tenfoot.analysis.solver.facts import MONEY_GAINED, MONEY_SPENT, MONEY_STOWED, Facts, fact
from tenfoot.analysis.solver.fights import Fights, RoomFight
from tenfoot.analysis.solver.risk import Risks
from tenfoot.analysis.solver.rolls import Roll
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot.analysis.solver.supplies import Supplies
from tenfoot.analysis.solver.zones import Zones
from tenfoot_engine.game.maps.dungeon_map import Square, places_of
from tenfoot_engine.model.dungeon import Terrain, TerrainKind
from tenfoot_engine.model.story import EventKind, FlagValue, Has, HasMember, QuestState, Requirement, Wearing, Weighted
from tenfoot_engine.story.conditions import check_condition, condition_reads
from tenfoot_engine.story.events import StoryEvent
from tenfoot_engine.story.scripts import Listener

_UNLIMITED = 1 << 60


@dataclass
class ProblemData:
    """All that stays the same from one attempt to the next."""

    context: SolverContext
    story: StorySlice
    supplies: Supplies
    risks: Risks
    zones: Zones
    fights: Fights
    weapons: dict[str, Requirement]  # by monster
    delays: dict[str, Delay]
    door_facts: set[str]  # those that can make a difference


class TrialFacts:
    """`picks` are the results of its first rolls, each as a place among those that can come up. The rest are 0."""

    def __init__(self, model: ProblemData, facts: Facts, square: Square | None, picks: tuple[int, ...]) -> None:
        self._model, self._story, self._supplies, self._facts = model, model.story, model.supplies, facts
        self._picks = picks
        self.square = square
        self.changes: Facts = {}
        self.reads: dict[str, None] = {}
        self.guards: set[str] = set()  # the reads that decided what the story did
        self.last_chance: set[str] = set()  # those of them that were made at a moment which may not come again
        self.events: list[StoryEvent] = []
        self.rolls: list[Roll] = []
        self.started: list[str] = []  # delays
        self.tolls: list[Has] = []  # paid in coins
        self.barred = False  # it cannot be done, and its changes are void
        self._listener: Listener | None = None
        self._branching = False
        self._new_money = 0  # that has come in during this step, and so cannot have been put aside

    def get(self, name: str) -> int:
        if self._listener is not None or self._branching:
            self.guards.add(name)
            if self._listener is None or self._model.risks.is_only_chance(self._listener):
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
            self.events[-1].places = self.places()

    def pick(self, subject: object, odds: Sequence[float | None]) -> int:
        """Which of a roll's results comes up in this attempt. Problem tries the others."""
        ways = tuple(result for result, each in enumerate(odds) if each != 0)
        if len(ways) > 1:
            made = len(self.rolls)
            place = self._picks[made] if made < len(self._picks) else 0
            self.barred |= place >= len(ways)
            result = ways[min(place, len(ways) - 1)]
            self.rolls.append(Roll(subject, ways, result, odds[result]))
            return result
        return ways[0]

    def start_delay(self, key: str) -> None:
        if key in self._model.delays and self.first_time(fact("running", key)):
            self.started.append(key)

    def attribute_reads_to(self, listener: Listener | None) -> None:
        self._listener = listener

    def test_branch(self, testing: bool) -> None:
        self._branching = testing

    # What the party has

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

    def pay(self, costs: list[Has]) -> None:
        for cost in costs:
            if value := self.coin_value(cost.has):
                self.tolls.append(cost)
                self.spend_money(cost.count * value)
            elif cost.has in self._supplies.endless:
                self.put(fact("gained", cost.has), self.count(cost.has) - cost.count)
            else:
                self.put(fact("spent", cost.has), self.get(fact("spent", cost.has)) + cost.count)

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
        return self._story.flags.decode(name, self.get(self._story.flags.fact_of(name)))

    def under_effect(self, condition_id: str) -> bool:
        return bool(self.get(fact("effect", condition_id)))

    def quest_state(self, quest_id: str) -> QuestState:
        quest = self._model.context.quests[quest_id]
        if quest.fails and self.get(fact("failed", quest_id)):
            return "failed"
        stage = self.get(fact("progress", quest_id)) - (quest.starts is not None)
        return "inactive" if stage < 0 else "active" if stage < len(quest.stages) else "completed"

    def has_member(self, test: HasMember) -> bool:
        return bool(self.get(fact("member", condition_reads(test)[1])))

    def head_count(self) -> int:
        return self._model.context.head_count

    def is_wearing(self, test: Wearing) -> bool:
        return bool(self.get(fact("outfit", condition_reads(test)[1])))

    def is_weighted(self, test: Weighted) -> bool:
        return bool(self.get(fact("weight", condition_reads(test)[1])))

    def is_cleared(self, room_id: str) -> bool:
        return not any(map(self.groups_alive, self._model.fights.own.get(room_id, ())))

    def places(self) -> tuple[str, ...]:
        return places_of(self.square)

    def holds(self, condition: Requirement | None) -> bool:
        return check_condition(condition, self) is not None

    def groups_alive(self, fight: RoomFight) -> int:
        """How many copies of this group are alive."""
        return 1 - self.get(fact("cleared", fight.key)) if fight.keyed else self.get(fact("present", fight.key))

    def terrain_kind(self, terrain: Terrain) -> TerrainKind:
        kinds = self._model.context.kinds_of(terrain)
        return kinds[self.get(fact("terrain", terrain.id)) if kinds[1:] else 0]
