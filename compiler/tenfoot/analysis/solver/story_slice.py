"""The triggers and quests that can affect some goals, found from what each of their parts reads and writes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tenfoot.analysis.solver.context import SolverContext
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.story import EventKind, FlagValue, Has, Quest, Requirement, leaves
from tenfoot_engine.story.conditions import condition_reads, possible_costs
from tenfoot_engine.story.consequences import ENCOUNTER, consequence_reads
from tenfoot_engine.story.events import LASTING, event_reads
from tenfoot_engine.story.quests import earlier_claims
from tenfoot_engine.story.scripts import Listener, ListenerIndex, Script, consequences_of, listeners_of
from tenfoot_engine.story.topics import Topic


@dataclass(frozen=True)
class Test:
    """A condition where it is tested."""

    condition: Requirement | None
    once: bool = False  # it is never paid for twice
    listener: Listener | None = None  # None for a gate, or anything else that the party chooses to try


def _matters(listener: Listener) -> bool:
    """Revealing an objective, or meeting an optional one, changes nothing unless it consumes something."""
    aside = listener.role == "reveal" or (listener.objective is not None and listener.objective.optional)
    return not aside or bool(possible_costs(listener.provided))


def _listeners(script: Script) -> list[Listener]:
    listeners = listeners_of(script)
    # Once an objective is met, it can no longer be revealed.
    needed = {id(each.objective) for each in listeners if _matters(each)}
    return [each for each in listeners if _matters(each) or (each.role == "count" and id(each.objective) in needed)]


def _condition_topics(condition: Requirement | None) -> list[Topic]:
    return [condition_reads(leaf) for leaf, _ in leaves(condition)]


class StorySlice:
    def __init__(self, context: SolverContext, goals: Iterable[Script], gates: list[Test]) -> None:
        self._context = context
        self.topics: set[Topic] = set()
        self._listeners = {id(script): _listeners(script) for script in context.scripts}
        self.scripts = self._select(goals, gates)
        self.quests = {each.id: each for each in self.scripts if isinstance(each, Quest)}
        self.listeners = [each for script in self.scripts for each in self._listeners[id(script)]]
        self.index = ListenerIndex(self.listeners)
        self.effects = sorted(subject for kind, subject in self.topics if kind == "effect")
        self.has_money = ("item", context.world.rules.standard_coin) in self.topics
        self.tests = gates + [Test(each.provided, each.acts_once(), each) for each in self.listeners]
        self.tests += [Test(Has(item)) for effect in self.effects for item in context.effects.items(effect)]
        self.remembered = Counter[tuple[EventKind, str]]()  # the most times that each event is worth counting
        self._remember_events()
        self._flag_codes = defaultdict[str, list[str]](lambda: [repr(False)])
        self.flag_values: dict[tuple[str, int], FlagValue] = {}

    def listens(self, kind: EventKind, subject: str) -> bool:
        return (kind, subject) in self.index.by_event

    def awaited(self, group: MonsterGroupSpec) -> list[str]:
        """One id for each of its monsters whose defeat is listened for, on the best rolls."""
        kind = next((kind for kind in group.monsters if self.listens("defeated", kind)), None)
        return [kind] * group.count.highest if kind else []

    def flag_code(self, flag: str, value: FlagValue) -> int:
        """The number that stands for a flag's value. Values are compared by `repr`, since 1 is not `true`."""
        codes = self._flag_codes[flag]
        if repr(value) not in codes:
            self.flag_values[flag, len(codes)] = value
            codes.append(repr(value))
        return codes.index(repr(value))

    def _select(self, goals: Iterable[Script], gates: list[Test]) -> list[Script]:
        context, causes = self._context, self._causes()
        waiting = [topic for gate in gates for topic in _condition_topics(gate.condition)]
        waiting += [topic for topic in context.writers if topic[0] in ("door", "place")]
        if any(each.repeat and each.when.kind == "defeated" for each in context.module.triggers):
            waiting.append(ENCOUNTER)  # fights that never end would bar the way
        kept = set[int]()

        def keep(scripts: Iterable[Script]) -> None:
            for script in scripts:
                if id(script) not in kept:
                    kept.add(id(script))
                    waiting.extend(self._reads(script))

        keep(goals)
        while waiting:
            if (topic := waiting.pop()) not in self.topics:
                self.topics.add(topic)
                waiting += self._sources(topic)
                keep(causes.get(topic, ()))
        return [script for script in context.scripts if id(script) in kept]

    def _causes(self) -> dict[Topic, list[Script]]:
        causes = {topic: [each.script for each in writers] for topic, writers in self._context.writers.items()}
        for script in self._context.scripts:
            if isinstance(script, Quest):
                causes.setdefault(("quest", script.id), []).append(script)
            for listener in self._listeners[id(script)]:
                for cost in possible_costs(listener.provided):
                    causes.setdefault(condition_reads(cost), []).append(script)
        return causes

    def _reads(self, script: Script) -> Iterator[Topic]:
        for listener in self._listeners[id(script)]:
            yield from event_reads(listener.when)
            yield from _condition_topics(listener.provided)
        for consequence in consequences_of(script):
            yield from consequence_reads(consequence)

    def _sources(self, topic: Topic) -> list[Topic]:
        """The other topics from which money or an effect may come."""
        context, (kind, subject) = self._context, topic
        if kind == "effect":
            items, monsters = context.effects.items(subject), context.effects.monsters(subject)
            return [*(("item", each) for each in items), *(("monster", each) for each in monsters)]
        if kind == "item" and subject in context.best_case.coins:
            gifts = [each for each in context.writers if each[0] == "item" and context.best_case.worth(each[1])]
            npcs = [ENCOUNTER] if any(each.value for each in context.writers.get(ENCOUNTER, ())) else []
            return [*(("item", each) for each in context.best_case.coins), *gifts, *npcs]
        return []

    def _remember_events(self) -> None:
        """Those that happen before a stage begins, and count when it does. An item must still be held by then."""
        for listener in self.listeners:
            quest, objective, when = listener.script, listener.objective, listener.when
            if isinstance(quest, Quest) and objective and when.kind in LASTING and (listener.stage or quest.starts):
                needed = objective.count + sum(each.count for each in earlier_claims(when, quest, len(quest.stages)))
                for subject in when.subjects:
                    self.remembered[when.kind, subject] = max(self.remembered[when.kind, subject], needed)
                    if when.kind == "acquired":
                        self.tests.append(Test(Has(subject, objective.count)))
