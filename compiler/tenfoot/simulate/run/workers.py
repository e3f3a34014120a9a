"""Plays batches in this process, or in several local worker processes."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from multiprocessing.connection import Connection, wait
from typing import Any, Protocol

from tenfoot.simulate.run.experiments import Batch, LostRunsError, Runner, Study
from tenfoot.simulate.run.tally import Tally

_IN_HAND = 2  # so that a worker never waits for its next batch
_MOST_ON_WINDOWS = 60  # Windows cannot wait on many more pipes at once

Claim = Callable[[], list[Tally]]


class Crew(Protocol):
    size: int

    def submit(self, batch: Batch) -> Claim:
        """Returns a function that waits for the batch's tallies, or raises LostRunsError."""

    def close(self) -> None: ...


def local_crew(simulation: Study, jobs: int | None, batches: int) -> Crew:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    size = min(jobs or cores, batches)
    if sys.platform == "win32":
        size = min(size, _MOST_ON_WINDOWS)
    return Alone(simulation) if size == 1 else Pool(simulation, size)


@contextmanager
def on_interrupt(handler: Any) -> Iterator[None]:
    """Temporarily replaces the Ctrl-C handler."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


class Alone:
    size = 1

    def __init__(self, simulation: Study) -> None:
        self._runner = Runner(simulation)

    def submit(self, batch: Batch) -> Claim:
        return lambda: self._runner.play(batch)

    def close(self) -> None:
        """There is nothing to release."""


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, child_pipe = context.Pipe()
        self.playing = context.RawValue("q", 0)  # shared memory, so it is readable after the worker dies
        self.process = context.Process(target=_serve, args=(child_pipe, self.playing), daemon=True)
        self.process.start()
        child_pipe.close()
        self.in_hand = deque[tuple[int, Batch]]()

    def send(self, message: bytes) -> None:
        with suppress(OSError):  # a dead worker is reported when its result is read
            self.pipe.send_bytes(message)

    def answer(self) -> tuple[int, list[Tally] | LostRunsError]:
        ticket, batch = self.in_hand.popleft()
        try:
            return ticket, self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
        number, code = self.playing.value, self.process.exitcode or 0
        held = Batch(batch.experiment, range(number, number + 1)) if number in batch.numbers else batch
        how = f"was killed by signal {-code}" if code < 0 else f"died with exit code {code}"
        raise LostRunsError(held, f"its worker {how}")


class Pool:
    """Unlike the standard library's pools, this can report which run a dead worker was playing."""

    def __init__(self, simulation: Study, size: int) -> None:
        self.size = size
        self._tickets = count()
        self._waiting = deque[tuple[int, Batch]]()
        self._done: dict[int, list[Tally] | LostRunsError] = {}
        self._unsent: bytes | None = pickle.dumps(simulation)
        with on_interrupt(signal.SIG_IGN):  # workers inherit this, so only the parent handles Ctrl-C
            self._workers = [_Worker() for _ in range(size)]

    def submit(self, batch: Batch) -> Claim:
        ticket = next(self._tickets)
        self._waiting.append((ticket, batch))
        return lambda: self._claim(ticket)

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def _claim(self, ticket: int) -> list[Tally]:
        self._deal()
        while ticket not in self._done:
            ready = wait([worker.pipe for worker in self._workers if worker.in_hand])
            self._done.update(worker.answer() for worker in self._workers if worker.pipe in ready)
            self._deal()
        result = self._done.pop(ticket)
        if isinstance(result, LostRunsError):
            raise result
        return result

    def _deal(self) -> None:
        if self._unsent is not None:
            for worker in self._workers:
                worker.send(self._unsent)
            self._unsent = None
        while self._waiting:
            worker = min(self._workers, key=lambda each: len(each.in_hand))
            if len(worker.in_hand) == _IN_HAND:
                return
            worker.in_hand.append(self._waiting.popleft())
            worker.send(pickle.dumps(worker.in_hand[-1][1]))


def _serve(pipe: Connection, current_run: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # where it is not inherited
    with suppress(EOFError, OSError):  # the parent has gone
        runner = Runner(pipe.recv())
        gc.freeze()  # otherwise the collector would scan the whole World repeatedly
        while True:
            try:
                pipe.send(runner.play(pipe.recv(), lambda number: setattr(current_run, "value", number)))
            except LostRunsError as error:
                pipe.send(error)
