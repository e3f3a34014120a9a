"""Playing batches on a Dask cluster. This needs the `cluster` extra."""

import pickle
from concurrent.futures import CancelledError
from functools import cache, lru_cache
from hashlib import sha256
from importlib.metadata import version
from pathlib import Path
from typing import Any

import distributed

import tenfoot_engine
from tenfoot.simulate.run.experiments import Batch, BatchRunner, LostRunsError, Simulation
from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.run.workers import PendingBatch
from tenfoot.syntax.findings import UsageError

_TIMEOUT_SECONDS = 10  # seconds to wait for a connection, or for a first worker
_dask: Any = distributed  # which is only partly typed


class DaskPool:
    def __init__(self, simulation: Simulation, address: str) -> None:
        try:
            self._client = _dask.Client(address, timeout=_TIMEOUT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
        try:
            self._check_workers(address)
            self._check_versions(address)
            self.size = sum(self._client.nthreads().values())
            # Sent as a task, not as scattered data, so that a worker that joins or restarts can get it too.
            self._simulation = self._client.submit(bytes, pickle.dumps(simulation), pure=False)
        except BaseException:
            self.close()
            raise

    def submit(self, batch: Batch) -> PendingBatch:
        future = self._client.submit(_play, self._simulation, batch, pure=False)

        def claim() -> list[Tally]:
            try:
                while not self._finishes_in_time(future):
                    if not self._has_workers():
                        raise LostRunsError(batch, "the cluster has no workers left")
                tallies: list[Tally] = future.result()
            except _dask.KilledWorker:
                raise LostRunsError(batch, "each worker that took it died") from None
            except (CancelledError, OSError):
                raise LostRunsError(batch, "the scheduler was lost") from None
            return tallies

        return claim

    def close(self) -> None:
        self._client.close()

    def _finishes_in_time(self, future: Any) -> bool:
        try:
            future.exception(timeout=_TIMEOUT_SECONDS)
        except TimeoutError:
            return False
        return True

    def _has_workers(self) -> bool:
        try:
            self._client.wait_for_workers(1, timeout=_TIMEOUT_SECONDS)
        except TimeoutError:
            return False
        return True

    def _check_workers(self, address: str) -> None:
        if not self._has_workers():
            raise UsageError(f"the scheduler at {address} has no workers: start one with `dask worker`")

    def _check_versions(self, address: str) -> None:
        versions = self._client.get_versions(check=False)
        ours = versions["client"]["packages"]["distributed"]
        for place, found in {address: versions["scheduler"], **versions["workers"]}.items():
            if (theirs := found["packages"]["distributed"]) != ours:
                raise UsageError(f"{place} has Dask {theirs}, and this machine has {ours}: install one version on both")
        try:
            builds = {f"the scheduler at {address}": self._client.run_on_scheduler(_build_id)}
        except (ImportError, AttributeError):  # it has no Tenfoot, or one without this function
            builds = {f"the scheduler at {address}": ""}
        builds |= {f"the worker at {at}": each for at, each in self._client.run(_build_id, on_error="return").items()}
        for place, found in builds.items():
            if found != _build_id():
                raise UsageError(f"{place} does not have Tenfoot {_build_id()}: install that there")


@cache
def _build_id() -> str:
    """The version plus a hash of the engine's and this package's source, since two commits may share a version."""
    digest = sha256()
    for folder in (Path(tenfoot_engine.__file__).parent, Path(__file__).parents[1]):
        for path in sorted(folder.rglob("*.py"), key=lambda each: each.as_posix()):
            digest.update(path.read_text("utf-8").encode())
    return f"{version('tenfoot')} ({digest.hexdigest()[:8]})"


def _play(simulation: bytes, batch: Batch) -> list[Tally]:
    return _runner(simulation).play(batch)


@lru_cache(maxsize=1)
def _runner(simulation: bytes) -> BatchRunner:
    return BatchRunner(pickle.loads(simulation))
