"""Which facts are risky: more of them is not always better. Only a step that changes one is a real choice.

Those that are plainly risky are found here. The search adds any others that turn out to be.
"""

from dataclasses import replace
from typing import assert_never

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.facts import LOST, MONEY, MONEY_GAINED, MONEY_STOWED, SET_OUT, fact
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot.analysis.solver.supplies import Supplies
from tenfoot.analysis.solver.tested_condition import Test
from tenfoot_engine.model.builtin_flags import is_builtin, split_builtin
from tenfoot_engine.model.dungeon import TerrainKind
from tenfoot_engine.model.story import (
    AllOf,
    AnyOf,
    ApplyEffect,
    Cleared,
    EventKind,
    FlagIs,
    FlagWithin,
    Has,
    HasMember,
    IfBranch,
    InPlace,
    Leaf,
    Quest,
    QuestIs,
    Requirement,
    RolledBranch,
    TakeItem,
    Trigger,
    UnderEffect,
    Wearing,
    Weighted,
    leaves,
)
from tenfoot_engine.story.conditions import condition_reads, possible_costs
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import is_lasting
from tenfoot_engine.story.quests import earlier_claims
from tenfoot_engine.story.scripts import Listener, Script, consequences_of
from tenfoot_engine.story.variables import Variable

_OF_BATTLE = ("defeated", "cleared", "battle")
_AT_WILL = ("entered", "entered_level", "left", "cast", "used", "talked")  # the party can make these happen again
_OPPOSITES: dict[str, object] = {repr(True): False, repr("open"): "close"}


class Risks:
    def __init__(self, context: SolverContext, story: StorySlice, supplies: Supplies) -> None:
        self._context, self._story, self._supplies = context, story, supplies
        self.switches = {fact("effect", each) for each in story.effects}  # the party can turn these on and off at will
        self.heeds_place_of_battle = any(each.when.within and each.when.kind in _OF_BATTLE for each in story.listeners)
        self._limited = {
            each.id for square in context.squares_with_contents for each in square.features if each.limit or each.gate
        }
        self.facts = {fact("spent", item) for item in supplies.contested}
        self.facts |= {fact("gained", item) for item in supplies.endless}
        toggles = self._find_toggles()
        self._add_flags()
        self._add_endings()
        self._add_people()
        inflicted = {fact("effect", effect) for kind, effect in context.writers if kind == "effect"}
        self.facts |= inflicted & self.switches  # the party does not choose when the story inflicts one
        self._add_terrain()
        self.switches |= {fact("outfit", name) for kind, name in story.variables if kind == "outfit"}
        self.facts |= {fact("disarmed", name) for kind, name in context.writers if kind == "trap"}
        for test in story.tests:
            if test.listener not in toggles:
                self._add_test(test)

    def fact_of(self, test: Leaf) -> str:
        match test:
            case Has():
                return fact("gained", self._supplies.stock_of(test)[0])
            case FlagIs() | FlagWithin():
                return self._story.flags.fact_of(condition_reads(test)[1])
            case HasMember():
                return fact("member", condition_reads(test)[1])
            case Wearing():
                return fact("outfit", condition_reads(test)[1])
            case Weighted():
                return fact("weight", condition_reads(test)[1])
            case Cleared():
                return fact("cleared", test.cleared)
            case InPlace():
                return ""  # each step has its place, so that is no fact
            case QuestIs():
                return fact("progress", test.quest)
            case UnderEffect():
                return fact("effect", test.effect)
            case _:
                assert_never(test)

    def is_only_chance(self, listener: Listener) -> bool:
        """Whether its event may come at the wrong time for it, and then never again."""
        when, quest, objective = listener.when, listener.script, listener.objective
        if when.kind in _AT_WILL:
            return when.kind == "used" and when.subjects[0] in self._limited
        if (
            not (objective and isinstance(quest, Quest) and is_lasting(when))
            or listener.provided
            or when.kind == "quest"
        ):
            return True
        # Otherwise the backlog credits the objective, unless the result has been lost by then.
        if earlier_claims(when, quest, listener.stage):
            return True
        if when.kind == "flag":
            return objective.count > 1 or self._story.flags.fact_of(when.subjects[0]) in self.facts
        return when.kind == "acquired" and not self._supplies.demand.keys().isdisjoint(when.subjects)

    def _add_flags(self) -> None:
        """A flag is safe only if it is always set to one value, and that is not `false`."""
        for (kind, flag), writers in self._context.writers.items():
            if kind == "flag" and (kind, flag) in self._story.variables:
                values, listeners = (
                    {repr(each.value) for each in writers},
                    self._story.index.by_event.get((kind, flag), ()),
                )
                if flag in self._story.flags.counters:
                    risky = any(each.when.detail is not None or not each.acts_once() for each in listeners)
                else:
                    risky = len(values) > 1 or bool(values & {repr(False), repr(None)})
                if risky or (
                    flag in self._context.flags
                    and self._context.flags[flag].start is not None
                    and flag not in self._story.flags.counters
                ):
                    self.facts |= {self._story.flags.fact_of(flag)} - self.switches

    def _add_people(self) -> None:
        """A death is always a choice. So is what happens only once, if it matters where or how often it is heard."""
        self.facts.add(SET_OUT)
        for kind, flag in self._story.variables:
            if kind == "flag" and is_builtin(flag):
                listeners = self._story.index.by_event.get((kind, flag), ())
                particular = any(each.when.within or _asks_place(each.provided) for each in listeners)
                if particular or split_builtin(flag)[0] == "dead":
                    self.facts.add(self._story.flags.fact_of(flag))

    def _add_endings(self) -> None:
        """Which comes first matters, so winning is a choice too."""
        context = self._context
        self.facts |= {LOST, *(fact("ending", each) for each in context.endings)}
        self.facts |= {fact("failed", each.id) for each in context.quests.values() if each.fails}
        self.facts |= {
            fact("progress", e.id) for e in context.quests.values() if e.fails or (e.wins and context.endings)
        }

    def terrain_matters(self, kind: TerrainKind) -> bool:
        listens = self._story.listens
        return kind.gate is not None or listens("stepped_into", kind.id) or listens("stayed_in", kind.id)

    def _add_terrain(self) -> None:
        """It is safe only to clear a barrier for good."""
        for terrain in self._context.dungeon_map.terrain.values():
            first, *later = self._context.kinds_of(terrain)
            changes = {each.value for each in self._context.writers.get(("terrain", terrain.id), ())}
            if (
                len(changes) > 1
                or any(map(self.terrain_matters, later))
                or self.terrain_matters(replace(first, gate=None))
            ):
                self.facts.add(fact("terrain", terrain.id))

    def _add_test(self, test: Test) -> None:
        supplies = self._supplies
        items = [supplies.stock_of(cost)[0] for cost in possible_costs(test.condition)]
        shared = [item for item in items if item != MONEY and supplies.takers[item] > 1]
        # A script takes what it consumes unasked, so it matters how many the party has as it goes by.
        self.facts.update(fact("spent", item) for item in shared if test.listener)
        # How such a test is met decides what it costs, which matters if that is wanted elsewhere.
        wanted_elsewhere = (
            shared or supplies.contested.intersection(items) or (MONEY in items and supplies.money_wanted)
        )
        cost_varies = wanted_elsewhere and _offers_a_choice(test.condition)
        for leaf, wanted in leaves(test.condition):
            if isinstance(leaf, Has) and supplies.stock_of(leaf)[0] == MONEY:
                # Best-case money would always meet the test, where a real party might be poorer.
                if not wanted or (test.listener and test.listener.when.kind != "used") or cost_varies:
                    self.facts.add(MONEY_STOWED)
                if not wanted:
                    self.facts.add(MONEY_GAINED)
            elif (
                cost_varies
                or wanted != _comes_true(leaf)
                or (isinstance(leaf, FlagIs) and leaf.flag in self._story.flags.counters)
            ):
                self.facts.add(self.fact_of(leaf))

    def _find_toggles(self) -> set[Listener]:
        """Pairs of triggers by which a lever turns a flag on and off, with any doors that go with it.

        Turning it off can be undone on the spot, so it is no choice until the party leaves the lever behind.
        """
        toggles = set()
        for (kind, feature), pair in self._story.index.by_event.items():
            if kind == "used" and len(pair) == 2 and feature not in self._limited:
                variables = self._toggled(*pair) or self._toggled(*reversed(pair))
                if variables and all(map(self._is_private, variables)):
                    self.switches |= {fact("flag" if what == "flag" else "open", name) for what, name in variables}
                    toggles.update(pair)
        return toggles

    def _is_private(self, variable: Variable) -> bool:
        """Only the two triggers write it, and nothing listens for it."""
        writers = {id(each.script) for each in self._context.writers[variable]}
        kinds: tuple[EventKind, ...] = ("flag",) if variable[0] == "flag" else ("opened", "closed")
        return (
            len(writers) == 2
            and variable[1] not in self._context.flags
            and not any(self._story.listens(kind, variable[1]) for kind in kinds)
        )

    def _toggled(self, on: Listener, off: Listener) -> list[Variable]:
        if not all(isinstance(each.script, Trigger) and each.script.repeat for each in (on, off)):
            return []
        if any(each.role != "trigger" or each.when.within or _has_branches(each.script) for each in (on, off)):
            return []
        flag, value = _sole_flag_test(on.provided)
        ups, downs = self._writes(on), self._writes(off)
        paired = value is False and _sole_flag_test(off.provided) == (flag, True) and ups.get(("flag", flag)) is True
        undone = downs == {variable: _OPPOSITES.get(repr(value), ...) for variable, value in ups.items()}
        return list(ups) if paired and undone else []

    def _writes(self, listener: Listener) -> dict[Variable, object]:
        assert isinstance(listener.script, Trigger)
        writes = [write for each in listener.script.do for write in consequence_writes(each)]
        return {write.variable: write.value for write in writes if write.variable in self._story.variables}


def _comes_true(test: Leaf) -> bool | None:
    """Whether play makes the test true rather than false. None if it does both."""
    if isinstance(test, QuestIs):
        return None if test.state in ("active", "failed") else test.state == "completed"
    if isinstance(test, FlagWithin):
        return True if test.at_most is None else None
    return not (isinstance(test, FlagIs) and test.value is False)


def _asks_place(condition: Requirement | None) -> bool:
    return any(isinstance(leaf, InPlace) for leaf, _ in leaves(condition))


def _has_branches(script: Script) -> bool:
    return any(isinstance(each, IfBranch | RolledBranch | ApplyEffect | TakeItem) for each in consequences_of(script))


def _offers_a_choice(condition: Requirement | None) -> bool:
    if isinstance(condition, AllOf):
        return any(map(_offers_a_choice, condition.all))
    return isinstance(condition, AnyOf) and len(condition.any) > 1 and bool(possible_costs(condition))


def _sole_flag_test(condition: Requirement | None) -> tuple[str, bool | None]:
    """The flag and the value that a condition asks for, if it asks for nothing else."""
    match list(leaves(condition)):
        case [(FlagIs(flag=flag, value=bool(value)), wanted)]:
            return flag, value == wanted
    return "", None
