"""Prints the CPU time of a delve beside that of release 1.0.0. `nox -s bench` sets it up.

    python benchmarks/against_release.py BUILD PYTHON RELEASED_PYTHON RELEASED_ARCHIVE

Both play the release's adventures through `tenfoot simulate`. The time of a single run is taken off, as start-up.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

DELVES = (("nobody-told-the-bees", "6@2", 200), ("drowned-bell.yaml", "6@1", 800))
ROUNDS = 3  # the versions take turns, so that a busy spell on the machine falls on both


def cpu_seconds(python: str, adventure: Path, party: str, runs: int) -> float:
    tenfoot = Path(shutil.which(python) or python).with_name("tenfoot")
    options = ("--party", party, "--tactic", "reckless", "--runs", str(runs), "--jobs", "1", "--format", "json")
    before = os.times()
    done = subprocess.run([tenfoot, "simulate", adventure, *options], capture_output=True, check=False)
    if not done.stdout:  # exit 1 with a report is only a missed `balance:` limit
        sys.exit(done.stderr.decode())
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def delve_seconds(python: str, adventure: Path, party: str, runs: int) -> float:
    return (cpu_seconds(python, adventure, party, runs + 1) - cpu_seconds(python, adventure, party, 1)) / runs


def compare(build: str, python: str, released: str, adventures: Path) -> None:
    print(f"{f'Reckless delves, {build}':34}{'ms':>8}{'in 1.0.0':>10}{'ratio':>8}")
    for name, party, runs in DELVES:
        delve = adventures / name, party, runs
        rounds = [(delve_seconds(python, *delve), delve_seconds(released, *delve)) for _ in range(ROUNDS)]
        now, then = map(median, zip(*rounds, strict=True))
        print(f"  {f'{Path(name).stem} {party}':32}{now * 1000:>8.2f}{then * 1000:>10.2f}{now / then:>8.2f}")


def main(build: str, python: str, released: str, archive: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        shutil.unpack_archive(archive, folder)
        compare(build, python, released, Path(folder) / "tenfoot" / "adventures")


if __name__ == "__main__":
    main(*sys.argv[1:])
