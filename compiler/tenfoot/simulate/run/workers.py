"""Plays batches in this process, or in several local worker processes."""

import gc
import multiprocessing
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Protocol

from tenfoot.simulate.run.experiments import Batch, BatchRunner, LostRunsError, Simulation
from tenfoot.simulate.run.tally import Tally

_MAX_WORKERS_ON_WINDOWS = 61  # ProcessPoolExecutor allows no more there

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


class ProcessPool:
    """Workers are spawned and never forked, so that they behave alike on every system."""

    def __init__(self, simulation: Simulation, size: int) -> None:
        self.size = size
        context = multiprocessing.get_context("spawn")
        # In shared memory, or each worker would have to finish starting before the next could begin.
        pickled = context.RawArray("c", pickle.dumps(simulation))
        self._playing = context.RawArray("q", size)  # the run that each worker is playing, or 0
        self._closing = context.RawValue("b", False)
        shared = pickled, self._playing, context.Value("i", 0), self._closing
        self._executor = ProcessPoolExecutor(size, context, _start_worker, shared)

    def submit(self, batch: Batch) -> PendingBatch:
        try:
            with interrupt_handler(signal.SIG_IGN):  # a new worker inherits this, so only the parent handles Ctrl-C
                future = self._executor.submit(_play, batch)
        except BrokenProcessPool:
            raise self._lost(batch) from None

        def wait() -> list[Tally]:
            try:
                return future.result()
            except BrokenProcessPool:
                raise self._lost(batch) from None

        return wait

    def close(self) -> None:
        self._closing.value = True
        self._executor.shutdown(cancel_futures=True)

    def _lost(self, batch: Batch) -> LostRunsError:
        self.close()  # which ends the other workers, and they clear their slots as they go
        number = min(filter(None, self._playing), default=0)
        return LostRunsError(Batch(batch.experiment, range(number, number + 1)) if number else batch, "its worker died")


_play_in_worker: Callable[[Batch], list[Tally]]


def _play(batch: Batch) -> list[Tally]:
    return _play_in_worker(batch)


def _start_worker(pickled: Any, playing: Any, started: Any, closing: Any) -> None:
    global _play_in_worker
    with started.get_lock():
        slot, started.value = started.value, started.value + 1

    def leave(*_: object) -> None:
        playing[slot] = 0
        os._exit(0)

    def on_start(number: int) -> None:
        if closing.value:
            raise CancelledError
        playing[slot] = number

    def play(batch: Batch) -> list[Tally]:
        try:
            return runner.play(batch, on_start)
        finally:
            playing[slot] = 0

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            leave()

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # where it is not inherited
    signal.signal(signal.SIGTERM, leave)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    runner, _play_in_worker = BatchRunner(pickle.loads(pickled.raw)), play
    gc.freeze()  # otherwise the collector would scan the whole World repeatedly
