"""Remembers attempts. What comes of a step depends only on the facts that it reads, and most states agree on those."""

from dataclasses import dataclass, field

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.facts import Facts
from tenfoot.analysis.solver.steps import Step


@dataclass(slots=True)
class _Read:
    """A node of a step's decision tree: the next fact that it reads, and what follows from each value."""

    name: str
    onward: "dict[object, _Read | Attempt]" = field(default_factory=dict)


class AttemptCache:
    def __init__(self) -> None:
        self._trees: dict[object, _Read | Attempt] = {}  # by step

    def find(self, step: Step, facts: Facts) -> Attempt | None:
        node = self._trees.get(step)
        while isinstance(node, _Read):
            node = node.onward.get(facts.get(node.name, 0))
        return node

    def add(self, step: Step, facts: Facts, names: list[str], attempt: Attempt) -> None:
        """`names` are all the facts that it read, in order."""
        key: object = step
        branches = self._trees
        for name in names:
            node = branches.setdefault(key, _Read(name))
            assert isinstance(node, _Read), "the same values lead to the same next read"
            branches, key = node.onward, facts.get(name, 0)
        branches[key] = attempt
