"""The triggers and quests that can affect some goals, found from what each of their parts reads and writes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.flag_codes import FlagCodes
from tenfoot.analysis.solver.people_slice import people_sources, people_tests, topic_reads, topics_by_variable
from tenfoot.analysis.solver.tested_condition import Test
from tenfoot_engine.model.builtin_flags import BuiltinFlagKind, builtin_flag
from tenfoot_engine.model.dungeon import Door, Feature, FeatureLimit, Riddle
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import Topic
from tenfoot_engine.model.story import (
    ANYTHING,
    ApplyEffect,
    Consequence,
    EmbeddedScript,
    EventKind,
    FlagIs,
    Has,
    IfBranch,
    InPlace,
    Not,
    Quest,
    SendMonsters,
    Trigger,
    flatten,
    leaves,
)
from tenfoot_engine.model.verbs import RunScript, Slay, Verb, flatten_verbs
from tenfoot_engine.story.conditions import condition_reads, condition_variables, possible_costs
from tenfoot_engine.story.consequences import ENCOUNTER, consequence_reads, consequence_test, consequence_writes
from tenfoot_engine.story.events import event_reads, is_lasting, matches
from tenfoot_engine.story.quests import earlier_claims
from tenfoot_engine.story.scripts import Listener, ListenerIndex, Script, consequences_of, listeners_of
from tenfoot_engine.story.variables import Variable

_ALWAYS_MATTER = ("door", "place", "ending")
_ON_THE_WAY = ("open", "leave", "use", "take")  # actions that the solver takes for other reasons


def _matters(listener: Listener) -> bool:
    """Revealing an objective, or meeting an optional one, changes nothing unless it consumes something."""
    aside = listener.role == "reveal" or (listener.objective is not None and listener.objective.optional)
    return not aside or bool(possible_costs(listener.provided))


def _listeners(script: Script) -> list[Listener]:
    listeners = listeners_of(script)
    # Once an objective is met, it can no longer be revealed.
    needed = {id(each.objective) for each in listeners if _matters(each)}
    if isinstance(script, Quest):  # the first stands for the quest in `_tests_of`
        needed.add(id(script.stages[0].objectives[0]))
    return [each for each in listeners if _matters(each) or (each.role == "count" and id(each.objective) in needed)]


def _tests_of(listener: Listener) -> Iterator[Test]:
    """A branch or a block matters both when its condition holds and when it does not."""
    script = listener.script
    if isinstance(script, Trigger) and script.before and script.before.block:
        yield Test(Not(script.provided) if script.provided else None)
        return
    yield Test(listener.provided, listener.acts_once(), listener)
    first = listener.role == "trigger" or (
        isinstance(script, Quest) and listener.objective is script.stages[0].objectives[0] and listener.role == "count"
    )
    once = isinstance(script, Quest) or not script.repeat
    for condition in filter(None, map(consequence_test, consequences_of(script) if first else ())):
        yield from (Test(each, once, listener) for each in (condition, Not(condition)))


class StorySlice:
    def __init__(self, context: SolverContext, goals: Iterable[Script], gates: list[Test], reveals: bool) -> None:
        """Unless `reveals`, what only reveals a secret door is left out."""
        self._context, self._reveals = context, reveals
        self.variables: set[Variable] = set()
        self._listeners = {id(script): _listeners(script) for script in context.scripts}
        self.gated_features: dict[str, Test] = {}  # those whose use, or whose price, matters
        self.topics: dict[str, Topic] = {}  # likewise, by key
        self.scripts = self._select(goals, gates)
        gates = [*gates, *self.gated_features.values(), *people_tests(context, self.variables, self.topics.values())]
        self.quests = {each.id: each for each in self.scripts if isinstance(each, Quest)}
        self.listeners = [each for script in self.scripts for each in self._listeners[id(script)]]
        self.index = ListenerIndex(self.listeners)
        self.effects = sorted(subject for kind, subject in self.variables if kind == "effect")
        self.has_money = ("item", context.world.rules.standard_coin) in self.variables
        self.tests = gates + [test for each in self.listeners for test in _tests_of(each)]
        self.tests += [Test(Has(item)) for effect in self.effects for item in context.effects.items(effect)]
        self.tests += self._items_used()
        self.remembered = Counter[tuple[EventKind, str]]()  # the most times that each event is worth counting
        self._remember_events()
        self.flags = FlagCodes(context, self.listeners, [test.condition for test in self.tests])
        self._mattering: dict[int, bool] = {}

    def listens(self, kind: EventKind, subject: str) -> bool:
        return (kind, subject) in self.index.by_event

    def has_flag(self, kind: BuiltinFlagKind, subject: str) -> bool:
        """Whether it can make a difference."""
        return ("flag", builtin_flag(kind, subject)) in self.variables

    def may_want(self, flag: str, value: bool) -> bool:
        """Whether the party might gain by it. Failing a quest that nothing asks about is no gain."""
        for each in self.index.by_event.get(("flag", flag), ()):
            if matches(each.when, value) and (each.role != "fail" or ("quest", each.script.id) in self.variables):
                return True
        return (flag, value) in self._wanted_values

    @cached_property
    def _wanted_values(self) -> set[tuple[str, bool]]:
        tests = [each for test in self.tests for each in leaves(test.condition)]
        return {(leaf.flag, bool(leaf.value) == wanted) for leaf, wanted in tests if isinstance(leaf, FlagIs)}

    def awaited(self, group: MonsterGroupSpec) -> list[str]:
        """One id for each of its monsters whose defeat is listened for, on the best rolls."""
        kind = next((kind for kind in group.monsters if self.listens("defeated", kind)), None)
        return [kind] * group.count.highest if kind else []

    def matters(self, part: Consequence | Verb, scripts: tuple[EmbeddedScript, ...] = ()) -> bool:
        """Whether anything in a consequence or an effect can make a difference. If not, it need not be rolled for."""
        if id(part) not in self._mattering:
            if isinstance(part, Consequence):
                found = any(self._matters_itself(each) for each in flatten([part]))
            else:
                ids = {each.script for each in flatten_verbs([part]) if isinstance(each, RunScript)}
                whole = ApplyEffect(part, scripts=tuple(each for each in scripts if each.id in ids))
                found = any(map(self._matters_itself, flatten([whole]))) or any(
                    self.listens("invoked", each) for each in ids
                )
            self._mattering[id(part)] = found
        return self._mattering[id(part)]

    def _matters_itself(self, does: Consequence) -> bool:
        variables = [*(write.variable for write in consequence_writes(does)), *consequence_reads(does)]
        return isinstance(does, IfBranch) or not self.variables.isdisjoint(variables) or kills_everyone(does)

    def _select(self, goals: Iterable[Script], gates: list[Test]) -> list[Script]:
        context, causes, features = self._context, self._causes(), self._features_by_variable()
        topics = topics_by_variable(context)
        waiting = [variable for gate in gates for variable in condition_variables(gate.condition)]
        waiting += [variable for variable in context.writers if self._always_matters(variable)]
        terrain = context.dungeon_map.terrain.values()
        waiting += [("terrain", each.id) for each in terrain if any(kind.gate for kind in context.kinds_of(each))]
        if any(each.repeat and each.when.kind in ("defeated", "battle") for each in context.module.triggers):
            waiting.append(ENCOUNTER)  # fights that never end would bar the way
        kept = set[int]()

        def keep(scripts: Iterable[Script]) -> None:
            for script in scripts:
                if id(script) not in kept:
                    kept.add(id(script))
                    waiting.extend(self._reads(script))

        keep(goals)
        keep(
            each
            for each in context.module.triggers
            if (each.before and each.before.action in _ON_THE_WAY) or any(map(kills_everyone, flatten(each.do)))
        )
        keep(context.goals if context.can_be_lost else ())  # an ending counts only if it comes before victory
        while waiting:
            if (variable := waiting.pop()) not in self.variables:
                self.variables.add(variable)
                waiting += self._sources(variable)
                for feature in features.get(variable, ()):
                    waiting += self._add_feature(feature)
                for topic in topics.get(variable, ()):
                    self.topics[topic.key] = topic
                    waiting += topic_reads(topic)
                waiting += people_sources(context, variable)
                keep(causes.get(variable, ()))
        return [script for script in context.scripts if id(script) in kept]

    def _always_matters(self, variable: Variable) -> bool:
        only_revealed = variable[0] == "door" and self._context.door_actions(variable[1]) == {"reveal"}
        return variable[0] in _ALWAYS_MATTER and (self._reveals or not only_revealed)

    def _features_by_variable(self) -> dict[Variable, list[Feature]]:
        """Those with a gate, by what makes them matter: their use, or what that costs."""
        found = defaultdict[Variable, list[Feature]](list)
        for feature in (each for square in self._context.squares_with_contents for each in square.features):
            if feature.gate:
                costs = map(condition_reads, possible_costs(feature.gate.requires))
                variables: list[Variable] = [("feature", feature.id), *costs]
                variables += [("script", feature.riddle.id)] if feature.riddle else []
                for variable in variables:
                    found[variable].append(feature)
        return found

    def _add_feature(self, feature: Feature) -> list[Variable]:
        """Returns what its gate reads."""
        requires = feature.gate.requires if feature.gate else None
        squares = sum(
            each.id == feature.id for square in self._context.squares_with_contents for each in square.features
        )
        self.gated_features[feature.id] = Test(requires, once=feature.limit == FeatureLimit() and squares == 1)
        return condition_variables(requires)

    def _causes(self) -> dict[Variable, list[Script]]:
        causes = {variable: [each.script for each in writers] for variable, writers in self._context.writers.items()}
        for script in self._context.scripts:
            if isinstance(script, Trigger) and script.before and script.before.action == "cast":
                causes.setdefault(("spell", ""), []).append(script)
            if isinstance(script, Quest):
                causes.setdefault(("quest", script.id), []).append(script)
            conditions = [listener.provided for listener in self._listeners[id(script)]]
            for condition in (*conditions, *map(consequence_test, consequences_of(script))):
                for cost in possible_costs(condition):
                    causes.setdefault(condition_reads(cost), []).append(script)
        return causes

    def _reads(self, script: Script) -> Iterator[Variable]:
        for listener in self._listeners[id(script)]:
            yield from event_reads(listener.when)
            yield from condition_variables(listener.provided)
        for consequence in consequences_of(script):
            yield from consequence_reads(consequence)
        yield from (("item", each) for each in self._item_stopped(script))
        if isinstance(script, Trigger) and script.before and script.before.action == "use":
            features = (each.id for square in self._context.squares_with_contents for each in square.features)
            yield from (("feature", each) for each in features if script.before.subject in (ANYTHING, each))
        if any(each.when.kind == "battle" for each in self._listeners[id(script)]):
            yield from (each for each in self._context.writers if each[0] == "room")
            yield from (("flag", builtin_flag("standing", each.id)) for each in self._context.module.factions)

    def _sources(self, variable: Variable) -> list[Variable]:
        """The other variables from which money, an effect or a fight may come."""
        context, (kind, subject) = self._context, variable
        if kind == "monster":
            return [("room", each) for each in context.homes.get(subject, ())]
        if kind == "room":  # its monsters may be fought where they are sent, or with those that are sent to them
            sends = [
                each.consequence for each in context.writers_of("room") if isinstance(each.consequence, SendMonsters)
            ]
            return [
                ("room", room) for each in sends if subject in (each.send, each.to) for room in (each.send, each.to)
            ]
        if kind == "terrain":
            terrain = context.dungeon_map.terrain.values()
            return [
                ("terrain", each.id) for each in terrain if any(one.id == subject for one in context.kinds_of(each))
            ]
        if kind in ("script", "spell"):
            items = context.item_scripts.get(subject) or context.scrolls_of(subject)
            return [(kind, ""), *(("item", each) for each in items)]
        if kind == "effect":
            items, monsters = context.effects.items(subject), context.effects.monsters(subject)
            return [*(("item", each) for each in items), *(("monster", each) for each in monsters)]
        if kind == "item" and subject in context.best_case.coins:
            gifts = [each for each in context.writers if each[0] == "item" and context.best_case.worth(each[1])]
            npcs = [ENCOUNTER] if any(each.value for each in context.writers.get(ENCOUNTER, ())) else []
            return [*(("item", each) for each in context.best_case.coins), *gifts, *npcs]
        return []

    def _items_used(self) -> list[Test]:
        """Those that set off a script, cast a spell or are named by a `before` trigger."""
        context, heard = self._context, self.index.by_event
        items = [item for kind, each in heard if kind == "invoked" for item in context.item_scripts.get(each, ())]
        items += [item for kind, each in heard if kind == "cast" for item in context.scrolls_of(each)]
        tests = [Test(Has(item, consume=context.is_used_up(item))) for item in items]
        return tests + [
            Test(Has(item)) for trigger in self.index.by_action.get("use", ()) for item in self._item_stopped(trigger)
        ]

    def _item_stopped(self, script: Script) -> list[str]:
        before = script.before if isinstance(script, Trigger) else None
        return (
            [before.subject] if before and before.action == "use" and before.subject in self._context.obtainable else []
        )

    def _remember_events(self) -> None:
        """Those that happen before a stage begins, and count when it does. An item must still be held by then."""
        for listener in self.listeners:
            quest, objective, when = listener.script, listener.objective, listener.when
            if isinstance(quest, Quest) and objective and is_lasting(when) and (listener.stage or quest.starts):
                needed = objective.count + sum(each.count for each in earlier_claims(when, quest, len(quest.stages)))
                for subject in when.subjects:
                    self.remembered[when.kind, subject] = max(self.remembered[when.kind, subject], needed)
                    if when.kind == "acquired":
                        self.tests.append(Test(Has(subject, objective.count)))


def kills_everyone(does: Consequence) -> bool:
    return isinstance(does, ApplyEffect) and isinstance(does.apply, Slay) and does.who in ("each", "party")


def is_watched(story: StorySlice, door: Door) -> bool:
    """Whether anything listens for it to open or close, or may stop it from being opened."""
    stopped = any(
        each.before and each.before.subject in (ANYTHING, door.id) for each in story.index.by_action.get("open", ())
    )
    return stopped or story.listens("opened", door.id) or story.listens("closed", door.id)


def watched_places(story: StorySlice) -> set[str]:
    """Those where it matters that the party enters, leaves or is. ANYTHING stands for all."""
    places = {place for kind, place in story.index.by_event if kind in ("entered", "left")}
    places |= {each.when.within for each in story.listeners if each.when.within}
    places |= {each.before.subject for each in story.index.by_action.get("leave", ()) if each.before}
    return places | {
        leaf.place for test in story.tests for leaf, _ in leaves(test.condition) if isinstance(leaf, InPlace)
    }


def hears_wrong_answer(story: StorySlice, riddle: Riddle) -> bool:
    return any(each.when.detail is False for each in story.index.by_event.get(("answered", riddle.id), ()))
