"""Times the same fight, and a delve, on each engine in turn, and prints the medians. `nox -s bench` sets it up.

python benchmarks/compare.py NATIVE_PYTHON [PEER_PYTHON PEER_TOOL]
"""

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
PEER = "osrlib 2.0.0"
ROUNDS = 5  # the engines take turns, so that a busy spell on the machine falls on them all


def run(*command: object) -> dict:
    return json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)


def our_fights(python: str, runs: int) -> float:
    return run(python, HERE / "fights.py", HERE / "party.yaml", "2 bugbears", runs)["per_s"]


def our_delves(adventure: Path, python: str, runs: int) -> float:
    return run(python, HERE / "delves.py", adventure, HERE / "delvers.yaml", runs)["per_s"]


def their_fights(python: str, tool: str) -> float:
    cases = Path(tool).parents[1] / "cases" / "fights.json"
    result = run(python, tool, "fight", cases, "--runs", 500, "--only", "bugbears")
    return result["scenarios"]["bugbears"]["fights_per_s"]


def their_delves(python: str, tool: str) -> float:
    return run(python, tool, "delve", minimod(tool), "--runs", 50)["commands_per_s"]


def minimod(tool: str) -> Path:
    return Path(tool).parents[1] / "data" / "osrlib-adventures" / "minimod.json"


def race(title: str, plain: Callable[[], float], native: Callable[[], float], peer: Callable[[], float] | None) -> None:
    engines = {"Tenfoot, plain": plain, "Tenfoot, native": native} | ({PEER: peer} if peer else {})
    rounds = [{name: time() for name, time in engines.items()} for _ in range(ROUNDS)]
    rates = {name: median(each[name] for each in rounds) for name in engines}
    print(f"{title:26}{'per CPU second':>15}{'beside osrlib' if peer else '':>15}")
    for name, rate in rates.items():
        print(f"  {name:24}{rate:>15,.0f}{f'{rate / rates[PEER]:.1f}×' if peer else '':>15}")


def main(native: str, *peer: str) -> None:
    adventure = minimod(peer[1]) if peer else HERE.parent / "adventures" / "drowned-bell.yaml"
    for title, ours, theirs, runs in (
        ("Fights", our_fights, their_fights, 10_000),
        (f"Commands, {adventure.stem}", partial(our_delves, adventure), their_delves, 300),
    ):
        timed_peer = partial(theirs, *peer) if peer else None
        race(title, partial(ours, sys.executable, runs), partial(ours, native, 4 * runs), timed_peer)
    if not peer:
        print("osrlib was not timed: that needs Python 3.14 and its timing tool.")


if __name__ == "__main__":
    main(*sys.argv[1:])
