"""Times the same fight on each engine in turn, and prints the medians. `nox -s bench` sets it up.

python benchmarks/compare.py NATIVE_PYTHON [PEER_PYTHON PEER_TOOL]
"""

import json
import subprocess
import sys
from pathlib import Path
from statistics import median

HERE = Path(__file__).parent
ROUNDS = 5  # the engines take turns, so that a busy spell on the machine falls on them all


def run(*command: object) -> dict:
    return json.loads(subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True).stdout)


def ours(python: str, fights: int) -> tuple[float, float]:
    result = run(python, HERE / "fights.py", HERE / "party.yaml", "2 bugbears", fights)
    return result["fights_per_s"], result["wipe"]


def theirs(python: str, tool: str) -> tuple[float, float]:
    cases = Path(tool).parents[1] / "cases" / "fights.json"
    result = run(python, tool, "fight", cases, "--runs", 500, "--only", "bugbears")["scenarios"]["bugbears"]
    return result["fights_per_s"], result["wipe"]["mean"]


def main(native: str, *peer: str) -> None:
    engines = {"Tenfoot, plain": lambda: ours(sys.executable, 10_000), "Tenfoot, native": lambda: ours(native, 40_000)}
    if peer:
        engines["osrlib 2.0.0"] = lambda: theirs(*peer)
    rounds = [{name: time() for name, time in engines.items()} for _ in range(ROUNDS)]
    rates = {name: median(each[name][0] for each in rounds) for name in engines}
    print(f"{'Two bugbears':16}{'fights per CPU second':>23}{'wipes':>8}{'beside osrlib' if peer else '':>15}")
    for name, rate in rates.items():
        ratio = f"{rate / rates['osrlib 2.0.0']:.1f}×" if peer else ""
        print(f"{name:16}{rate:>23,.0f}{rounds[0][name][1]:>8.1%}{ratio:>15}")
    if not peer:
        print("osrlib was not timed: that needs Python 3.14 and its timing tool.")


if __name__ == "__main__":
    main(*sys.argv[1:])
