"""The wiring that bears on some goals, and which of its facts can do the party harm."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass

from tenfoot.analysis.solver.facts import MONEY, dues, fact, offers_a_choice
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import (
    ChangeDoor,
    Consequence,
    EventPattern,
    FlagIs,
    FlagValue,
    GiveItem,
    Has,
    Leaf,
    MoveTo,
    Objective,
    Quest,
    QuestIs,
    Requirement,
    SetFlag,
    SpawnMonsters,
    Stage,
    Trigger,
    UnderEffect,
    leaves,
)
from tenfoot_engine.story.backlog import LASTING, rivals

Script = Trigger | Quest
Topic = tuple[str, str]  # a kind of cue, or `quest`; and its subject


@dataclass(frozen=True)
class Test:
    """A requirement where it stands."""

    requires: Requirement | None
    once: bool = False  # it is never paid for twice


def objectives(stage: Stage) -> list[Objective]:
    """An optional one changes nothing, unless it consumes something."""
    return [each for each in stage.objectives if not each.optional or dues(each.provided)]


def listeners(script: Script) -> Iterator[tuple[EventPattern, Test]]:
    if isinstance(script, Trigger):
        yield script.when, Test(script.provided, once=not script.repeat)
        return
    if script.starts:
        yield script.starts, Test(script.provided, once=True)
    for stage in script.stages:
        yield from ((each.when, Test(each.provided, once=each.count == 1)) for each in objectives(stage))


def _late_objectives(quest: Quest) -> Iterator[Objective]:
    """Those that can be met by something that happens before their stage begins."""
    for stage in quest.stages[0 if quest.starts else 1 :]:
        yield from (each for each in objectives(stage) if each.when.kind in LASTING)


def consequences(script: Script) -> tuple[Consequence, ...]:
    if isinstance(script, Trigger):
        return script.do
    return (*(each for stage in script.stages for each in stage.rewards), *script.rewards)


def _topic(leaf: Leaf) -> Topic:
    match leaf:
        case Has():
            return "acquired", leaf.has
        case FlagIs():
            return "flag", leaf.flag
        case QuestIs():
            return "quest", leaf.quest
        case UnderEffect():
            return "effect", leaf.effect


def _affects(script: Script) -> Iterator[Topic]:
    if isinstance(script, Quest):
        yield "quest", script.id
    yield from (_topic(due) for _, test in listeners(script) for due in dues(test.requires))
    for each in consequences(script):
        match each:
            case SetFlag():
                yield "flag", each.set
            case GiveItem():
                yield "acquired", each.give
            case SpawnMonsters():
                yield from (("defeated", kind) for kind in each.spawn.monsters)
            case MoveTo() | ChangeDoor():
                yield "ground", ""


class Plot:
    """A fact is *tangled* if more of it is not always better. Only a step that changes such a fact is a real choice.

    Those that plainly are so are found here. The search adds any that turn out to be.
    """

    def __init__(self, module: Module, goals: Iterable[Script], gates: list[Test], coins: Container[str]) -> None:
        self.coins = coins
        self.topics: set[Topic] = set()
        self.scripts = self._bearing_on(module, list(goals), gates)
        self.quests = {each.id: each for each in self.scripts if isinstance(each, Quest)}
        self.heeding: dict[Topic, list[Script]] = {}
        for script in self.scripts:
            for topic in dict.fromkeys((cue.kind, each) for cue, _ in listeners(script) for each in cue.subjects):
                self.heeding.setdefault(topic, []).append(script)
        self._values = defaultdict[str, list[str]](lambda: [repr(False)])
        self.meanings: dict[tuple[str, int], FlagValue] = {}
        # The facts that the party can turn on and off at will.
        self.switches = {fact("able", subject) for kind, subject in self.topics if kind == "effect"}
        self.switches.add(fact("able", MONEY))
        self.tangled: set[str] = set()
        toggles = self._toggles()
        tests = gates + [test for each in self.scripts if id(each) not in toggles for _, test in listeners(each)]
        self.remembered: Counter[Topic] = Counter()  # the most times that an event is worth counting
        held = self._remember_events()
        self._weigh_flags()
        self.most: Counter[str] = Counter()  # of each item, that any one test asks for
        self.demand: Counter[str] = Counter()  # that all of them together consume
        self.takers: Counter[str] = Counter()  # how many tests consume it
        self.coveted: set[str] = set()  # consumed by one test and wanted again: by another, or by the same one
        self._count_items(tests + held)
        stages = [stage for quest in self.quests.values() for stage in quest.stages]
        self.repeats = sum(each.count - 1 for stage in stages for each in objectives(stage))  # that quests ask for
        self._weigh_tests(tests)
        # The wiring takes its due unasked, so it matters how many the party has as it goes by.
        taken = {due.has for test in tests[len(gates) :] for due in dues(test.requires)}
        self.tangled |= {fact("spent", item) for item in taken if self.takers[item] > 1}

    def awaited(self, band: MonsterGroupSpec) -> list[str]:
        """One for each of its monsters whose defeat is listened for, if the dice are kind."""
        kind = next((kind for kind in band.monsters if ("defeated", kind) in self.heeding), None)
        return [kind] * band.count.highest if kind else []

    def code(self, flag: str, value: FlagValue) -> int:
        """The number that stands for a flag's value. They are compared by `repr`, since 1 is not `true`."""
        values = self._values[flag]
        if repr(value) not in values:
            self.meanings[flag, len(values)] = value
            values.append(repr(value))
        return values.index(repr(value))

    def fact_of(self, leaf: Leaf) -> str:
        match leaf:
            case Has():
                return fact("able", MONEY) if leaf.has in self.coins else fact("gained", leaf.has)
            case FlagIs():
                return fact("flag", leaf.flag)
            case QuestIs():
                return fact("progress", leaf.quest)
            case UnderEffect():
                return fact("able", leaf.effect)

    def in_any_order(self, quest: Quest, stage: int, objective: Objective) -> bool:
        """Whether it comes to the same if the objective's event happens before its stage or during it."""
        cue = objective.when
        if cue.kind not in LASTING or objective.provided is not None or rivals(cue, quest, stage):
            return False
        if cue.kind == "flag":
            return objective.count == 1 and fact("flag", cue.subjects[0]) not in self.tangled
        return cue.kind == "defeated" or self.demand.keys().isdisjoint(cue.subjects)

    def _remember_events(self) -> list[Test]:
        """Gives a test for each item that must still be held when a stage begins."""
        held = []
        for quest in self.quests.values():
            for objective in _late_objectives(quest):
                cue = objective.when
                needed = objective.count + sum(each.count for each in rivals(cue, quest, len(quest.stages)))
                self.remembered |= Counter({(str(cue.kind), subject): needed for subject in cue.subjects})
                if cue.kind == "acquired":
                    held += [Test(Has(item, objective.count)) for item in cue.subjects]
        return held

    def _bearing_on(self, module: Module, goals: list[Script], gates: list[Test]) -> list[Script]:
        scripts: list[Script] = [*module.triggers, *module.quests]
        causes = defaultdict[Topic, list[Script]](list)
        for script in scripts:
            for topic in _affects(script):
                causes[topic].append(script)
        self.topics = {_topic(leaf) for gate in gates for leaf, _ in leaves(gate.requires)} | {("ground", "")}
        waiting, kept = goals + [script for topic in self.topics for script in causes[topic]], set[int]()
        while waiting:
            if id(script := waiting.pop()) not in kept:
                kept.add(id(script))
                for cue, test in listeners(script):
                    topics = {(str(cue.kind), each) for each in cue.subjects}
                    for topic in topics.union(_topic(leaf) for leaf, _ in leaves(test.requires)) - self.topics:
                        self.topics.add(topic)
                        waiting += causes[topic]
        return [script for script in scripts if id(script) in kept]

    def _toggles(self) -> set[int]:
        """Pairs of triggers by which a lever turns a flag on and off, with any doors that go with it.

        Turning it off can be undone on the spot, so it is no choice until the party leaves the lever behind.
        """
        writers = Counter(each for script in self.scripts for each in set(map(_written, consequences(script))))
        toggles = set()
        for (kind, _), pair in self.heeding.items():
            if kind != "used" or len(pair) != 2:
                continue
            names = self._toggled(*pair) or self._toggled(*reversed(pair))
            if names and all(writers[each] == 2 and each not in self.heeding for each in names):
                self.switches |= {fact("flag" if what == "flag" else "open", name) for what, name in names}
                toggles |= set(map(id, pair))
        return toggles

    def _toggled(self, on: Script, off: Script) -> list[Topic]:
        if not (isinstance(on, Trigger) and isinstance(off, Trigger) and on.repeat and off.repeat):
            return []
        tests = [_flag_test(on.provided), _flag_test(off.provided)]
        ups, downs = ([each for each in trigger.do if _written(each)] for trigger in (on, off))
        flag = tests[0][0]
        paired = tests == [(flag, False), (flag, True)] and SetFlag(flag, True) in ups
        return list(filter(None, map(_written, ups))) if paired and set(map(_undoing, ups)) == set(downs) else []

    def _weigh_flags(self) -> None:
        """A flag is harmless only if it is always set to one value, and that is not `false`."""
        for each in (each for script in self.scripts for each in consequences(script)):
            if isinstance(each, SetFlag) and self.code(each.set, each.to) != 1:
                self.tangled |= {fact("flag", each.set)} - self.switches

    def _weigh_tests(self, tests: list[Test]) -> None:
        for test in tests:
            # Which way such a test is met decides what it costs, and that matters if the price is wanted elsewhere.
            contested = any(due.has in self.coveted or self.takers[due.has] > 1 for due in dues(test.requires))
            choosy = contested and offers_a_choice(test.requires)
            for leaf, wanted in leaves(test.requires):
                if choosy or wanted != _comes_true(leaf):
                    self.tangled.add(self.fact_of(leaf))

    def _count_items(self, tests: list[Test]) -> None:
        wanted_again = set()
        for test in tests:
            for leaf, wanted in leaves(test.requires):
                if isinstance(leaf, Has) and leaf.has not in self.coins:
                    self.most[leaf.has] = max(self.most[leaf.has], leaf.count)
                    if wanted and leaf.consume:
                        self.demand[leaf.has] += leaf.count
                        self.takers[leaf.has] += 1
                    if not (wanted and leaf.consume and test.once):
                        wanted_again.add(leaf.has)
        self.coveted = wanted_again & self.demand.keys()
        self.tangled |= {fact("spent", item) for item in self.coveted}


def _comes_true(leaf: Leaf) -> bool | None:
    """Whether play makes a test true rather than false. None if it does both."""
    if isinstance(leaf, QuestIs):
        return None if leaf.state == "active" else leaf.state == "completed"
    return not (isinstance(leaf, FlagIs) and leaf.value is False)


def _written(consequence: Consequence) -> Topic | None:
    """None for what the solver need not know of."""
    match consequence:
        case SetFlag():
            return "flag", consequence.set
        case ChangeDoor():
            return "door", consequence.door
        case GiveItem() | SpawnMonsters() | MoveTo():
            return "other", ""
    return None


def _undoing(consequence: Consequence) -> Consequence | None:
    if isinstance(consequence, SetFlag) and consequence.to is True:
        return SetFlag(consequence.set, False)
    if isinstance(consequence, ChangeDoor) and consequence.action == "open":
        return ChangeDoor(consequence.door, "close")
    return None


def _flag_test(requirement: Requirement | None) -> tuple[str, bool | None]:
    """The flag and the value that a requirement asks for, if it asks for nothing else."""
    match list(leaves(requirement)):
        case [(FlagIs(flag=flag, value=bool(value)), wanted)]:
            return flag, value == wanted
    return "", None
