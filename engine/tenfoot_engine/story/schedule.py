"""The one list of what is due later."""

from dataclasses import field
from typing import TypeVar

from tenfoot_engine.model.story import Consequence
from tenfoot_engine.model.struct import struct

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
class Schedule:
    tasks: list[Task] = field(default_factory=list)  # in the order in which they were added

    def add(self, task: Task) -> None:
        self.tasks.append(task)

    def remove(self, task: Task) -> None:
        self.tasks.remove(task)

    def take_due(self, kind: type[T], now: int) -> list[T]:
        """Remove and return the tasks of one kind that are due."""
        due = [task for task in self.pending(kind) if task.due <= now]
        for task in due:
            self.tasks.remove(task)
        return due

    def pending(self, kind: type[T]) -> list[T]:
        return [task for task in self.tasks if isinstance(task, kind)]
