"""Playing batches on a Dask cluster. This needs the `cluster` extra."""

import pickle
from concurrent.futures import CancelledError
from functools import lru_cache
from importlib.metadata import version
from typing import Any

import distributed

from tenfoot.balance.experiments import Batch, LostRunsError, Runner, Study
from tenfoot.balance.tally import Tally
from tenfoot.balance.workers import Claim
from tenfoot.diagnostics.findings import UsageError

_PATIENCE = 10  # seconds, to connect and for a first worker
_dask: Any = distributed  # which is only partly typed


class Cluster:
    def __init__(self, study: Study, address: str) -> None:
        try:
            self._client = _dask.Client(address, timeout=_PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"no Dask scheduler answers at {address}: {error}") from None
        try:
            self._check_workers(address)
            self.size = sum(self._client.nthreads().values())
            # As a task and not scattered data, so that a worker which joins or restarts can have it too.
            self._study = self._client.submit(bytes, pickle.dumps(study), pure=False)
        except BaseException:
            self.close()
            raise

    def submit(self, batch: Batch) -> Claim:
        future = self._client.submit(_play, self._study, batch, pure=False)

        def claim() -> list[Tally]:
            try:
                tallies: list[Tally] = future.result()
            except _dask.KilledWorker:
                raise LostRunsError(batch, "each worker that took it died") from None
            except (CancelledError, OSError):
                raise LostRunsError(batch, "the scheduler was lost") from None
            return tallies

        return claim

    def close(self) -> None:
        self._client.close()

    def _check_workers(self, address: str) -> None:
        try:
            self._client.wait_for_workers(1, timeout=_PATIENCE)
        except TimeoutError:
            raise UsageError(f"the scheduler at {address} has no workers: start one with `dask worker`") from None
        for worker, found in self._client.run(_edition, on_error="return").items():
            if found != _edition():
                raise UsageError(f"the worker at {worker} does not have Tenfoot {_edition()}: install that there")


def _edition() -> str:
    return version("tenfoot")


def _play(study: bytes, batch: Batch) -> list[Tally]:
    return _runner(study).play(batch)


@lru_cache(maxsize=1)
def _runner(study: bytes) -> Runner:
    return Runner(pickle.loads(study))
