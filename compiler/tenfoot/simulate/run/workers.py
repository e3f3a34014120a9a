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

from tenfoot.simulate.run.experiments import Batch, BatchRunner, LostRunsError, Simulation
from tenfoot.simulate.run.tally import Tally

_BATCHES_PER_WORKER = 2  # so that a worker never waits for its next batch
_MAX_WORKERS_ON_WINDOWS = 60  # Windows cannot wait on many more pipes at once

PendingBatch = Callable[[], list[Tally]]


class WorkerPool(Protocol):
    size: int

    def submit(self, batch: Batch) -> PendingBatch:
        """Returns a function that waits for the batch's tallies, or raises LostRunsError."""

    def close(self) -> None: ...


def create_local_pool(simulation: Simulation, jobs: int | None, batches: int) -> WorkerPool:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    size = min(jobs or cores, batches)
    if sys.platform == "win32":
        size = min(size, _MAX_WORKERS_ON_WINDOWS)
    return InProcessPool(simulation) if size == 1 else ProcessPool(simulation, size)


@contextmanager
def interrupt_handler(handler: Any) -> Iterator[None]:
    """Temporarily replaces the Ctrl-C handler."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    previous = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, previous)


class InProcessPool:
    size = 1

    def __init__(self, simulation: Simulation) -> None:
        self._runner = BatchRunner(simulation)

    def submit(self, batch: Batch) -> PendingBatch:
        return lambda: self._runner.play(batch)

    def close(self) -> None:
        """There is nothing to release."""


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, child_pipe = context.Pipe()
        self.current_run = context.RawValue("q", 0)  # shared memory, so it is readable after the worker dies
        self.process = context.Process(target=_worker_main, args=(child_pipe, self.current_run), daemon=True)
        self.process.start()
        child_pipe.close()
        self.assigned = deque[tuple[int, Batch]]()

    def send(self, message: bytes) -> None:
        with suppress(OSError):  # a dead worker is reported when its result is read
            self.pipe.send_bytes(message)

    def receive(self) -> tuple[int, list[Tally] | LostRunsError]:
        ticket, batch = self.assigned.popleft()
        try:
            return ticket, self.pipe.recv()
        except (EOFError, OSError):
            self.process.join()
        number, code = self.current_run.value, self.process.exitcode or 0
        held = Batch(batch.experiment, range(number, number + 1)) if number in batch.numbers else batch
        how = f"was killed by signal {-code}" if code < 0 else f"died with exit code {code}"
        raise LostRunsError(held, f"its worker {how}")


class ProcessPool:
    """Unlike the standard library's pools, this can report which run a dead worker was playing."""

    def __init__(self, simulation: Simulation, size: int) -> None:
        self.size = size
        self._tickets = count()
        self._waiting = deque[tuple[int, Batch]]()
        self._done: dict[int, list[Tally] | LostRunsError] = {}
        self._unsent_simulation: bytes | None = pickle.dumps(simulation)
        with interrupt_handler(signal.SIG_IGN):  # workers inherit this, so only the parent handles Ctrl-C
            self._workers = [_Worker() for _ in range(size)]

    def submit(self, batch: Batch) -> PendingBatch:
        ticket = next(self._tickets)
        self._waiting.append((ticket, batch))
        return lambda: self._wait_for(ticket)

    def close(self) -> None:
        for worker in self._workers:
            worker.process.kill()
        for worker in self._workers:
            worker.process.join()
            worker.pipe.close()

    def _wait_for(self, ticket: int) -> list[Tally]:
        self._dispatch()
        while ticket not in self._done:
            ready = wait([worker.pipe for worker in self._workers if worker.assigned])
            self._done.update(worker.receive() for worker in self._workers if worker.pipe in ready)
            self._dispatch()
        result = self._done.pop(ticket)
        if isinstance(result, LostRunsError):
            raise result
        return result

    def _dispatch(self) -> None:
        if self._unsent_simulation is not None:
            for worker in self._workers:
                worker.send(self._unsent_simulation)
            self._unsent_simulation = None
        while self._waiting:
            worker = min(self._workers, key=lambda each: len(each.assigned))
            if len(worker.assigned) == _BATCHES_PER_WORKER:
                return
            worker.assigned.append(self._waiting.popleft())
            worker.send(pickle.dumps(worker.assigned[-1][1]))


def _worker_main(pipe: Connection, current_run: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # where it is not inherited
    with suppress(EOFError, OSError):  # the parent has gone
        runner = BatchRunner(pipe.recv())
        gc.freeze()  # otherwise the collector would scan the whole World repeatedly
        while True:
            try:
                pipe.send(runner.play(pipe.recv(), lambda number: setattr(current_run, "value", number)))
            except LostRunsError as error:
                pipe.send(error)
