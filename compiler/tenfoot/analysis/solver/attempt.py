"""One step tried out, with all that the wiring makes of it. A test holds this to `crawl.wiring`."""

from dataclasses import dataclass, field

from tenfoot.analysis.solver.facts import MONEY, Facts, fact
from tenfoot.analysis.solver.story_slice import Plot, Script, objectives
from tenfoot.analysis.solver.zones import Zones
from tenfoot_engine.game.state.dungeon_map import Doorway, Square
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.story import (
    TOWN,
    ChangeDoor,
    Consequence,
    EventPattern,
    FlagValue,
    GiveItem,
    Has,
    MoveTo,
    Objective,
    Quest,
    QuestState,
    Requirement,
    SetFlag,
    SpawnMonsters,
    Trigger,
)
from tenfoot_engine.story.backlog import LASTING, backlog
from tenfoot_engine.story.conditions import MAX_CASCADE_DEPTH, MAX_CASCADE_REPEATS, check_condition, same_value

_RICHES = 1 << 60  # coins: a party with money to hand can pay any price
_MOST_FIGHTS = 50  # in a row, each spawned by the last


@dataclass(frozen=True, slots=True)
class Happening:
    kind: str
    subjects: tuple[str, ...]
    detail: FlagValue | None = None

    def answers(self, cue: EventPattern | None, subject: str) -> bool:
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
    ground: Zones
    party_size: int
    dens: dict[str, Den] = field(default_factory=dict)
    arms: dict[str, Requirement] = field(default_factory=dict)  # by monster
    doorways: dict[str, list[Doorway]] = field(default_factory=dict)  # by id
    fastenings: set[str] = field(default_factory=set)  # the facts about doors that can make a difference
    endless: dict[str, int] = field(default_factory=dict)  # items that never run out, and the most worth carrying


def _tally(quest: Quest, objective: Objective) -> str:
    return fact("tally", f"{quest.id}/{objective.id}")


class Attempt:
    def __init__(self, setting: Setting, facts: Facts, spot: Square | None) -> None:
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
        self._guarding = False
        self._only_chance = False  # what is being guarded cannot be tried again
        self._repeats = 0  # of triggers, in this cascade
        self._foes: list[str] | None = None  # while there is an encounter
        self._den: Den | None = None  # whose monsters are met once the triggers have acted
        self._deferred: list[Consequence] = []

    def get(self, name: str) -> int:
        self.reads[name] = None
        if self._guarding:
            self.guards.add(name)
            if self._only_chance:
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

    def times(self, kind: str, subject: str) -> int:
        return self.get(fact("happened", f"{kind}:{subject}"))

    def is_met(self, quest: Quest, objective: Objective) -> bool:
        return self.get(_tally(quest, objective)) >= objective.count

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

    def arrive(self, spot: Square | None) -> None:
        before, self.spot = self.spot, spot
        if spot is None or before is None or before.room is not spot.room:
            self._den = None
        if spot is None:
            self.tell("entered", TOWN)
            return
        if before is None or before.dungeon is not spot.dungeon:
            self.tell("entered", spot.dungeon.id)
        if before is None or before.level is not spot.level:
            self.tell("entered_level", spot.dungeon.id, detail=spot.level.number)
        if spot.room is not None and (before is None or before.room is not spot.room):
            self.rooms.append(spot.room.id)
            self.tell("entered", spot.room.id)
            self._den = self._setting.dens.get(spot.room.id)

    def _meet(self, den: Den) -> None:
        won = any(isinstance(script, Quest) and script.wins for script in self.scripts)
        if not (won or self.may_rob(den) or self.armed(den.arms) or self._at_peace(den)):
            self.barred = True
        elif den.hostile:
            self.fight(den)

    def may_rob(self, den: Den) -> bool:
        """Its monsters would have to be fought first, which is a step of its own if their defeat matters."""
        return bool(self.get(fact("cleared", den.room.id))) if den.foes else self.armed(den.arms)

    def _at_peace(self, den: Den) -> bool:
        residents = den.room.residents
        if residents is None or residents.stance in PEACEFUL:
            return True
        return residents.peaceful_if is not None and check_condition(residents.peaceful_if, self) is not None

    def armed(self, arms: Requirement | None) -> bool:
        return arms is None or check_condition(arms, self) is not None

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
            if self._foes is not None:
                foes, self._foes = self._foes, None
                for foe in foes:
                    self.tell("defeated", foe)
            elif self._den is not None:
                den, self._den = self._den, None
                self._meet(den)
            else:
                return

    def _cascade(self, heard: int) -> int:
        depth = self._repeats = 0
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
            if depth < MAX_CASCADE_DEPTH and self._repeats < MAX_CASCADE_REPEATS:
                cued = [each for each in scripts if isinstance(each, Trigger) and happening.answers(each.when, subject)]
                self._fire([each for each in cued if self._due(each, happening, depth)])
            for script in scripts:
                if isinstance(script, Quest) and self._advance(script, happening, subject):
                    advanced.add(script.id)
            if most := self._plot.remembered[happening.kind, subject]:
                name = fact("happened", f"{happening.kind}:{subject}")
                self.put(name, min(most, self.get(name) + 1))
        for quest in self._plot.quests.values() if advanced else ():
            while quest.id in advanced and self._end_stage(quest):
                pass

    def _fire(self, triggers: list[Trigger]) -> None:
        for trigger in triggers:
            self.scripts.append(trigger)
            if not trigger.repeat:
                self.put(fact("fired", trigger.id), 1)
            self._carry_out(trigger.do)

    def _due(self, trigger: Trigger, happening: Happening, depth: int) -> bool:
        if self._repeats >= MAX_CASCADE_REPEATS or (not trigger.repeat and self.get(fact("fired", trigger.id))):
            return False
        met = self._satisfy(trigger.provided, happening.kind)
        self._repeats += met and trigger.repeat and depth > 0
        return met

    def _satisfy(self, requirement: Requirement | None, kind: str) -> bool:
        self._guarding, self._only_chance = True, kind in LASTING
        owed = [] if requirement is None else check_condition(requirement, self)
        self._guarding = False
        self.pay(owed or [])
        return owed is not None

    def _stage(self, quest: Quest) -> int:
        """The index of the one in hand, or -1 before the quest starts."""
        return self.get(fact("progress", quest.id)) - (quest.starts is not None)

    def _advance(self, quest: Quest, happening: Happening, subject: str) -> bool:
        """Whether an objective was met."""
        met, cued = False, happening.answers(quest.starts, subject) and self._stage(quest) < 0
        if cued and self._satisfy(quest.provided, happening.kind):
            self.put(fact("progress", quest.id), 1)
            met = self._credit_backlog(quest, 0)
        for index, stage in enumerate(quest.stages):
            for objective in objectives(stage):
                if not happening.answers(objective.when, subject) or self.is_met(quest, objective):
                    continue
                self._guarding = index > 0 or quest.starts is not None
                self._only_chance = happening.kind in LASTING and not self._plot.in_any_order(quest, index, objective)
                now = self._stage(quest)
                self._guarding = False
                if index <= now < len(quest.stages) if objective.optional else now == index:
                    met |= self._credit(quest, objective, 1)
        return met

    def _credit_backlog(self, quest: Quest, index: int) -> bool:
        met = False
        for objective in objectives(quest.stages[index]):
            self._guarding, self._only_chance = True, not self._plot.in_any_order(quest, index, objective)
            times = backlog(objective.when, quest, index, self)
            self._guarding = False
            met |= self._credit(quest, objective, times)
        return met

    def _credit(self, quest: Quest, objective: Objective, times: int) -> bool:
        """Whether that meets an objective that the stage needs."""
        for _ in range(times):
            if self._satisfy(objective.provided, objective.when.kind):
                self.put(_tally(quest, objective), self.get(_tally(quest, objective)) + 1)
                if self.is_met(quest, objective):
                    return not objective.optional
        return False

    def _end_stage(self, quest: Quest) -> bool:
        """If it is over. Gives whether an objective of the next stage is met at once."""
        index = self._stage(quest)
        stage = quest.stages[index]
        tallies = {_tally(quest, each): each.count for each in stage.objectives if not each.optional}
        if stage.completion == "all":
            self.guards |= tallies.keys() - self.changes.keys()
            if any([self.get(name) < count for name, count in tallies.items()]):  # noqa: C419 - each must be read
                return False
        self.put(fact("progress", quest.id), self.get(fact("progress", quest.id)) + 1)
        rewards = stage.rewards
        if stage is quest.stages[-1]:
            self.scripts.append(quest)
            rewards += quest.rewards
        self._carry_out(rewards)
        return stage is not quest.stages[-1] and self._credit_backlog(quest, index + 1)

    def _carry_out(self, consequences: tuple[Consequence, ...] | list[Consequence]) -> None:
        plot = self._plot
        for each in consequences:
            if self._foes is not None and isinstance(each, SpawnMonsters | MoveTo):
                self._deferred.append(each)
            elif isinstance(each, SetFlag) and ("flag", each.set) in plot.topics:
                self.put(fact("flag", each.set), plot.code(each.set, each.to))
                self.tell("flag", each.set, detail=each.to)
            elif isinstance(each, GiveItem) and ("acquired", each.give) in plot.topics:
                self.acquire({each.give: each.count.highest * (self._setting.party_size if each.who == "each" else 1)})
            elif isinstance(each, SpawnMonsters) and self.spot is not None:
                kinds = each.spawn.monsters
                self.barred = self.barred or not any(self.armed(self._setting.arms.get(kind)) for kind in kinds)
                self._foes = plot.awaited(each.spawn)
            elif isinstance(each, ChangeDoor):
                self._work(each)
            elif isinstance(each, MoveTo):
                self.carried = True
                self.arrive(self._setting.ground.find(each.move_to))

    def _work(self, work: ChangeDoor) -> None:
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
