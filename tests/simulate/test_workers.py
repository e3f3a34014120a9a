"""Workers, clusters and interruptions."""

import json
import multiprocessing
import os
import signal
import socket
from contextlib import contextmanager

import pytest

from support import SAMPLE
from tenfoot.cli import batch

SIMULATE = ("simulate", SAMPLE, "--party", "6@3", "--format", "json")


@pytest.fixture
def after_the_first_batch(monkeypatch):
    """The progress bar is the one thing that hears of a study while it is being played."""

    def arrange(deed):
        deeds = [deed]

        @contextmanager
        def bar(_total):
            yield lambda _runs: deeds and deeds.pop()()

        monkeypatch.setattr(batch, "progress_bar", bar)

    return arrange


@pytest.fixture
def interruptible():
    """A shell's background jobs ignore Ctrl-C, and the tests may be one."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("jobs", [1, 2])
def test_ctrl_c_reports_the_runs_that_have_finished(tenfoot, after_the_first_batch, interruptible, jobs):
    after_the_first_batch(lambda: signal.raise_signal(signal.SIGINT))
    cut = tenfoot(*SIMULATE, "--runs", 100_000, "--jobs", jobs)
    assert (cut.code, cut.json["complete"], multiprocessing.active_children()) == (130, False, [])
    assert cut.json["balance"] == tenfoot(*SIMULATE, "--runs", cut.json["runs"], "--jobs", 1).json["balance"]


def test_a_dead_worker_is_reported_with_the_run_that_it_held(tenfoot, after_the_first_batch):
    after_the_first_batch(lambda: multiprocessing.active_children()[0].kill())
    cut = tenfoot(*SIMULATE, "--runs", 100_000, "--jobs", 2, "--seed", 7)
    assert (cut.code, cut.json["complete"]) == (70, False)
    assert "of seed 7 was lost: its worker" in cut.err
    flags = cut.err.partition("add: ")[2].split()
    retold = json.loads(tenfoot("simulate", SAMPLE, *flags, "--format", "json").out)
    assert cut.json["runs"] < retold["run"]


def test_a_dask_cluster_gives_the_same_bytes(tenfoot):
    distributed = pytest.importorskip("distributed", reason="the `cluster` extra is not installed")
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(local_directory=os.curdir, **options) as cluster:
        there = tenfoot(*SIMULATE, "--runs", 60, "--scheduler", cluster.scheduler_address)
    assert (there.code, there.out) == (0, tenfoot(*SIMULATE, "--runs", 60, "--jobs", 1).out)


def test_a_scheduler_that_does_not_answer_is_a_usage_error(tenfoot, monkeypatch):
    cluster = pytest.importorskip("tenfoot.simulate.run.cluster", exc_type=ImportError, reason="it needs Dask")
    monkeypatch.setattr(cluster, "_TIMEOUT_SECONDS", 0.2)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        ran = tenfoot(*SIMULATE, "--scheduler", f"tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert (ran.code, "no Dask scheduler answers" in ran.err) == (2, True)
