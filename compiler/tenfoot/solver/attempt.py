"""One step tried out, with all that the wiring makes of it. A test holds this to `crawl.wiring`."""

from dataclasses import dataclass, field

from tenfoot.solver.facts import MONEY, Facts, fact
from tenfoot.solver.ground import Ground
from tenfoot.solver.plot import Plot, Script, objectives
from tenfoot_engine.content.dungeon import Room
from tenfoot_engine.content.mechanics import PEACEFUL
from tenfoot_engine.content.story import (
    TOWN,
    Consequence,
    Cue,
    FlagValue,
    Give,
    Has,
    MoveTo,
    Quest,
    QuestState,
    Requirement,
    Set,
    Spawn,
    Trigger,
    WorkDoor,
)
from tenfoot_engine.crawl.atlas import Doorway, Spot
from tenfoot_engine.crawl.requirements import DEEPEST_CASCADE, price, same_value

_RICHES = 1 << 60  # coins: a party with money to hand can pay any price
_MOST_FIGHTS = 50  # in a row, each spawned by the last
_REPEATABLE = ("entered", "entered_level", "used")


@dataclass(frozen=True, slots=True)
class Happening:
    kind: str
    subjects: tuple[str, ...]
    detail: FlagValue | None = None

    def answers(self, cue: Cue | None, subject: str) -> bool:
        if cue is None or cue.kind != self.kind or subject not in cue.subjects:
            return False
        return cue.detail is None or same_value(cue.detail, self.detail)


@dataclass(frozen=True)
class Den:
    """A room whose monsters matter."""

    room: Room
    foes: tuple[str, ...]  # one for each whose defeat is awaited
    hostile: bool  # there is no getting past them without a fight
    arms: Requirement | None  # without which they cannot be harmed


@dataclass
class Setting:
    """What every attempt on one puzzle shares."""

    plot: Plot
    ground: Ground
    party_size: int
    dens: dict[str, Den] = field(default_factory=dict)
    arms: dict[str, Requirement] = field(default_factory=dict)  # by monster
    doorways: dict[str, list[Doorway]] = field(default_factory=dict)  # by id
    fastenings: set[str] = field(default_factory=set)  # the facts about doors that can make a difference
    endless: dict[str, int] = field(default_factory=dict)  # items that never run out, and the most worth carrying


class Attempt:
    def __init__(self, setting: Setting, facts: Facts, spot: Spot | None) -> None:
        self._setting, self._plot, self._facts = setting, setting.plot, facts
        self.spot = spot
        self.changes: Facts = {}
        self.reads: dict[str, None] = {}
        self.guards: set[str] = set()  # the reads that decided what the wiring did
        self.fleeting: set[str] = set()  # and those of them that were made at a moment which may not come again
        self.happenings: list[Happening] = []
        self.scripts: list[Script] = []  # that fired or ended
        self.rooms: list[str] = []  # entered, if only in passing
        self.tolls: list[Has] = []  # paid in coins, of which no count is kept
        self.carried = False  # the wiring moved the party
        self.barred = False  # it cannot be done, and its changes are void
        self._guarding: Happening | None = None
        self._foes: list[str] | None = None  # while there is an encounter
        self._den: Den | None = None  # whose monsters may be left in peace
        self._deferred: list[Consequence] = []

    def get(self, name: str) -> int:
        self.reads[name] = None
        if self._guarding is not None:
            self.guards.add(name)
            if self._guarding.kind not in _REPEATABLE:
                self.fleeting.add(name)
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

    def count(self, item_id: str) -> int:
        if item_id in self._plot.coins:
            return _RICHES * self.get(fact("able", MONEY))
        return self.get(fact("gained", item_id)) - self.get(fact("spent", item_id))

    def flag(self, key: str) -> FlagValue:
        return self._plot.meanings.get((key, self.get(fact("flag", key))), False)

    def under(self, condition_id: str) -> bool:
        return bool(self.get(fact("able", condition_id)))

    def quest(self, quest_id: str) -> QuestState:
        quest = self._plot.quests[quest_id]
        stage = self._stage(quest)
        return "inactive" if stage < 0 else "active" if stage < len(quest.stages) else "completed"

    def pay(self, owed: list[Has]) -> None:
        for due in owed:
            if due.has in self._plot.coins:
                self.tolls.append(due)
            elif due.has in self._setting.endless:
                self.put(fact("gained", due.has), self.count(due.has) - due.count)
            else:
                self.put(fact("spent", due.has), self.get(fact("spent", due.has)) + due.count)

    def acquire(self, items: dict[str, int]) -> None:
        plot, endless = self._plot, self._setting.endless
        for item, count in items.items():
            held = self.get(name := fact("gained", item)) + count
            if item in endless:
                held = min(held, endless[item])
            elif item not in plot.coveted:  # more than is ever asked for changes nothing
                held = min(held, max(plot.most[item], plot.demand[item]))
            self.put(name, held)
        self.tell("acquired", *(item for item, count in items.items() for _ in range(count)))

    def tell(self, kind: str, *subjects: str, detail: FlagValue | None = None) -> None:
        if heeded := tuple(each for each in subjects if (kind, each) in self._plot.heeding):
            self.happenings.append(Happening(kind, heeded, detail))

    def arrive(self, spot: Spot | None) -> None:
        before, self.spot = self.spot, spot
        if spot is None:
            self.tell("entered", TOWN)
            return
        if before is None or before.dungeon is not spot.dungeon:
            self.tell("entered", spot.dungeon.id)
        if before is None or before.level is not spot.level:
            self.tell("entered_level", spot.dungeon.id, detail=spot.level.number)
        if spot.chamber is not None and (before is None or before.chamber is not spot.chamber):
            self.rooms.append(spot.chamber.id)
            self.tell("entered", spot.chamber.id)
            den = self._setting.dens.get(spot.chamber.id)
            if den is not None and not (den.foes and self.get(fact("cleared", den.room.id))):
                self.barred = self.barred or not (self.armed(den.arms) or self._at_peace(den))
                self._foes, self._den = [], den

    def _at_peace(self, den: Den) -> bool:
        residents = den.room.residents
        if residents is None or residents.stance in PEACEFUL:
            return True
        return residents.peaceful_if is not None and price(residents.peaceful_if, self) is not None

    def armed(self, arms: Requirement | None) -> bool:
        return arms is None or price(arms, self) is not None

    def fight(self, den: Den) -> bool:
        if not (den.foes and self.armed(den.arms) and self.first_time(fact("cleared", den.room.id))):
            return False
        for foe in den.foes:
            self.tell("defeated", foe)
        return True

    def settle(self) -> None:
        """Answer what has happened, and see each fight through."""
        heard = 0
        for _ in range(_MOST_FIGHTS):
            heard = self._cascade(heard)
            if self._foes is None:
                return
            foes, den, self._foes, self._den = self._foes, self._den, None, None
            # With a move waiting, this is the party's one chance at them.
            if den is not None and (den.hostile or any(isinstance(each, MoveTo) for each in self._deferred)):
                self.fight(den)
            for foe in foes:
                self.tell("defeated", foe)

    def _cascade(self, heard: int) -> int:
        depth = 0
        while True:
            told = len(self.happenings)
            for happening in self.happenings[heard:told]:
                self._hear(happening, depth)
            if self._deferred and self._foes is None:
                waiting, self._deferred = self._deferred, []
                self._carry_out(waiting)
            if len(self.happenings) == told:
                return told
            heard, depth = told, depth + 1

    def _hear(self, happening: Happening, depth: int) -> None:
        advanced: set[str] = set()  # the quests of which an objective was met
        for subject in happening.subjects:
            scripts = self._plot.heeding[happening.kind, subject]
            cued = [each for each in scripts if isinstance(each, Trigger) and happening.answers(each.when, subject)]
            for trigger in [each for each in cued if depth < DEEPEST_CASCADE and self._due(each, happening)]:
                self.scripts.append(trigger)
                if not trigger.repeat:
                    self.put(fact("fired", trigger.id), 1)
                self._carry_out(trigger.do)
            for script in scripts:
                if isinstance(script, Quest) and self._advance(script, happening, subject):
                    advanced.add(script.id)
        for quest in self._plot.quests.values() if advanced else ():
            if quest.id in advanced:
                self._end_stage(quest)

    def _due(self, trigger: Trigger, happening: Happening) -> bool:
        if not trigger.repeat and self.get(fact("fired", trigger.id)):
            return False
        return self._satisfy(trigger.provided, happening)

    def _satisfy(self, requirement: Requirement | None, happening: Happening) -> bool:
        self._guarding = happening
        owed = [] if requirement is None else price(requirement, self)
        self._guarding = None
        self.pay(owed or [])
        return owed is not None

    def _stage(self, quest: Quest) -> int:
        """The index of the one in hand, or -1 before the quest starts."""
        return self.get(fact("progress", quest.id)) - (quest.starts is not None)

    def _advance(self, quest: Quest, happening: Happening, subject: str) -> bool:
        """Whether an objective was met."""
        if (
            happening.answers(quest.starts, subject)
            and self._stage(quest) < 0
            and self._satisfy(quest.provided, happening)
        ):
            self.put(fact("progress", quest.id), 1)
        met = False
        for index, stage in enumerate(quest.stages):
            for objective in objectives(stage):
                name = fact("tally", f"{quest.id}/{objective.id}")
                if not happening.answers(objective.when, subject) or self.get(name) >= objective.count:
                    continue
                self._guarding = happening if index or quest.starts else None
                now = self._stage(quest)
                self._guarding = None
                heeded = index <= now < len(quest.stages) if objective.optional else now == index
                if heeded and self._satisfy(objective.provided, happening):
                    self.put(name, self.get(name) + 1)
                    met = met or (self.get(name) == objective.count and not objective.optional)
        return met

    def _end_stage(self, quest: Quest) -> None:
        stage = quest.stages[self._stage(quest)]
        tallies = {fact("tally", f"{quest.id}/{each.id}"): each.count for each in stage.objectives if not each.optional}
        if stage.completion == "all":
            self.guards |= tallies.keys() - self.changes.keys()
            if any([self.get(name) < count for name, count in tallies.items()]):  # noqa: C419 - each must be read
                return
        self.put(fact("progress", quest.id), self.get(fact("progress", quest.id)) + 1)
        rewards = stage.rewards
        if stage is quest.stages[-1]:
            self.scripts.append(quest)
            rewards += quest.rewards
        self._carry_out(rewards)

    def _carry_out(self, consequences: tuple[Consequence, ...] | list[Consequence]) -> None:
        plot = self._plot
        for each in consequences:
            if self._foes is not None and isinstance(each, Spawn | MoveTo):
                self._deferred.append(each)
            elif isinstance(each, Set) and ("flag", each.set) in plot.topics:
                self.put(fact("flag", each.set), plot.code(each.set, each.to))
                self.tell("flag", each.set, detail=each.to)
            elif isinstance(each, Give) and ("acquired", each.give) in plot.topics:
                self.acquire({each.give: each.count.highest * (self._setting.party_size if each.who == "each" else 1)})
            elif isinstance(each, Spawn) and self.spot is not None:
                kinds = each.spawn.monsters
                self.barred = self.barred or not any(self.armed(self._setting.arms.get(kind)) for kind in kinds)
                self._foes = plot.awaited(each.spawn)
            elif isinstance(each, WorkDoor):
                self._work(each)
            elif isinstance(each, MoveTo):
                self.carried = True
                self.arrive(self._setting.ground.find(each.move_to))

    def _work(self, work: WorkDoor) -> None:
        opened = fact("open", work.door)
        for doorway in self._setting.doorways[work.door]:
            found, unlocked = fact("found", doorway.key), fact("unlocked", doorway.key)
            changes = {
                "open": {opened: 1, found: 1},
                "close": {opened: 0},
                "unlock": {unlocked: 1},
                "lock": {unlocked: 0},
                "reveal": {found: 1},
                "hide": {found: self.get(opened)},
            }
            for name, value in changes[work.action].items():
                if name in self._setting.fastenings:
                    self.put(name, value)
