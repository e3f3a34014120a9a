"""The one list of what is due later."""

from dataclasses import field
from typing import TypeVar

from tenfoot_engine.model.saved import Derived
from tenfoot_engine.model.story import Consequence
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.referee import NEVER

T = TypeVar("T", bound="Task")


@struct
class Task:
    due: int  # the first round in which it may happen


@struct
class DeferredConsequence(Task):
    """It waits for the end of an encounter."""

    source: str
    consequence: Consequence


@struct
class RunningTimer(Task):
    timer: str  # its id


@struct
class Schedule:
    tasks: list[Task] = field(default_factory=list)  # in the order in which they were added
    next_due: Derived[int] = 0  # no task is due before this

    def add(self, task: Task) -> None:
        self.tasks.append(task)
        self.next_due = min(self.next_due, task.due)

    def remove(self, task: Task) -> None:
        self.tasks.remove(task)

    def has_due(self, now: int) -> bool:
        if now < self.next_due:
            return False
        self.next_due = min([task.due for task in self.tasks], default=NEVER)
        return now >= self.next_due

    def take_due(self, kind: type[T], now: int) -> list[T]:
        """Remove and return the tasks of one kind that are due."""
        due = [task for task in self.pending(kind) if task.due <= now]
        for task in due:
            self.tasks.remove(task)
        return due

    def pending(self, kind: type[T]) -> list[T]:
        return [task for task in self.tasks if isinstance(task, kind)]
