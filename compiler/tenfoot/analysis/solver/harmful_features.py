"""Finds the features that can only do harm. A search for a win never uses them, however many there are."""

from collections import defaultdict

from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.story_slice import StorySlice
from tenfoot.analysis.solver.tested_condition import Test
from tenfoot_engine.model.story import ApplyEffect, FlagIs, Has, Leaf, Quest, RolledBranch, Trigger, leaves
from tenfoot_engine.story.conditions import condition_reads, possible_costs, same_value
from tenfoot_engine.story.consequences import consequence_test, consequence_writes
from tenfoot_engine.story.scripts import Listener, consequences_of
from tenfoot_engine.story.variables import Variable, Write

_SHUTS = ("close", "lock", "hide")
_MAX_DEPTH = 4  # of triggers that are followed, from a flag to a trigger that tests it


def harmful_features(context: SolverContext, story: StorySlice) -> set[str]:
    judge = _HarmChecker(context, story)
    if "use" in story.index.by_action or any(
        e.gate for square in context.squares_with_contents for e in square.features
    ):
        return set()
    features = [(subject, each) for (kind, subject), each in story.index.by_event.items() if kind == "used"]
    return {feature for feature, listeners in features if all(judge.only(each, helps=False) for each in listeners)}


class _HarmChecker:
    """Decides whether a script only harms, or only helps, the party. Answers no when unsure."""

    def __init__(self, context: SolverContext, story: StorySlice) -> None:
        self._context, self._story = context, story
        self._tests = defaultdict[Variable, list[tuple[Leaf, bool, Test]]](list)
        for test in story.tests:
            for leaf, wanted in leaves(test.condition):
                self._tests[condition_reads(leaf)].append((leaf, wanted, test))
        # Otherwise a shut door might help, by making the party pay.
        tests = [each for tests in self._tests.values() for each in tests]
        self._paying_harms = all(wanted for leaf, wanted, _ in tests if isinstance(leaf, Has))
        self._known: dict[tuple[Listener, bool], bool] = {}

    def only(self, listener: Listener, *, helps: bool, depth: int = 0) -> bool:
        """Whether the listener's acting can only help the party, or can only harm it."""
        if (listener, helps) not in self._known:
            self._known[listener, helps] = False  # while it is being worked out, in case it leads back to itself
            self._known[listener, helps] = depth < _MAX_DEPTH and self._judge(listener, helps, depth)
        return self._known[listener, helps]

    def _judge(self, listener: Listener, helps: bool, depth: int) -> bool:
        script = listener.script
        if possible_costs(listener.provided) or listener.role in ("fail", "timer"):
            return False
        if any(
            consequence_test(each) or isinstance(each, RolledBranch | ApplyEffect) for each in consequences_of(script)
        ):
            return False
        if isinstance(script, Quest):
            return helps and script.wins and not self._context.can_be_lost and len(script.stages) == 1
        writes = [write for each in script.do for write in consequence_writes(each)]
        return all(self._write_only(write, helps, depth) for write in writes if write.variable in self._story.variables)

    def _write_only(self, write: Write, helps: bool, depth: int) -> bool:
        kind, subject = write.variable
        # Help that can be undone might be better kept for later.
        if helps and len({repr(each.value) for each in self._context.writers[write.variable]}) > 1:
            return False
        if kind == "door":
            heard = self._story.listens("opened", subject) or self._story.listens("closed", subject)
            return self._paying_harms and not heard and (write.value in _SHUTS) != helps
        if kind != "flag" or write.value is None:
            return False
        listeners = self._story.index.by_event.get(("flag", subject), [])
        # Setting off a harmful trigger might help, by using it up.
        if not all(helps and self.only(each, helps=True, depth=depth + 1) for each in listeners):
            return False
        return all(
            isinstance(leaf, FlagIs)
            and (same_value(leaf.value, write.value) == wanted) == helps
            and self._is_better_met(test, depth)
            for leaf, wanted, test in self._tests[write.variable]
        )

    def _is_better_met(self, test: Test, depth: int) -> bool:
        listener = test.listener
        if listener is None:
            return self._paying_harms or not possible_costs(test.condition)
        when = listener.when
        if isinstance(listener.script, Trigger) and when.kind == "used":
            return len(self._story.index.by_event[when.kind, when.subjects[0]]) == 1  # the party need not use it
        return self.only(listener, helps=True, depth=depth + 1)
