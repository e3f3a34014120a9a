"""Times whole commands, start-up included, and prints the medians. `nox -s bench` sets it up.

python benchmarks/commands.py [PEER_PYTHON]
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

from megadungeon import crowd, megadungeon, puzzle_box
from wilderness import wilderness

ROOT = Path(__file__).parents[1]
PUBLISHED = ROOT.parent / "shared" / "data" / "published-srd"
TENFOOT = (sys.executable, "-m", "tenfoot")
ROUNDS = 5


def measure(command: tuple[object, ...]) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    started = perf_counter()
    process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return perf_counter() - started, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main(scratch: Path, peer: str = "") -> None:
    commands = {"osrlib starts": (peer, "-c", "import osrlib.crawl.session")} if peer else {}
    commands["catalog monsters troll"] = (*TENFOOT, "catalog", "monsters", "troll")
    commands["lint, the sample"] = (*TENFOOT, "lint", ROOT / "adventures" / "drowned-bell.yaml")
    for rooms in (100, 1000, 2000, 4000):
        (scratch / f"{rooms}.yaml").write_text(megadungeon(rooms), "utf-8")
        commands[f"lint, {rooms:,} rooms"] = (*TENFOOT, "lint", "--strict", scratch / f"{rooms}.yaml")
    for rooms in (100, 1000, 10_000):
        (scratch / f"box-{rooms}.yaml").write_text(puzzle_box(rooms), "utf-8")
        commands[f"solve, {rooms:,} rooms"] = (*TENFOOT, "solve", scratch / f"box-{rooms}.yaml")
    (scratch / "crowd.yaml").write_text(crowd(100), "utf-8")
    commands["solve, 100 rooms, nobody"] = (*TENFOOT, "solve", scratch / "100.yaml")
    commands["solve, 100 rooms, 100 people"] = (*TENFOOT, "solve", scratch / "crowd.yaml")
    for side in (25, 50, 100):
        (path := scratch / f"wild-{side}.yaml").write_text(wilderness(side), "utf-8")
        (tour := scratch / f"tour-{side}.yaml").write_text(wilderness(side, quest=False), "utf-8")
        commands[f"lint, {side * side:,} hexes"] = (*TENFOOT, "lint", path)
        commands[f"solve, {side * side:,} hexes"] = (*TENFOOT, "solve", path)
        commands[f"simulate, {side * side:,} hexes"] = (*TENFOOT, "simulate", tour, "--runs", 4, "--jobs", 1)
    commands["srd build, our edition"] = (*TENFOOT, "srd", "build", "--out", scratch / "ours")
    if PUBLISHED.is_dir():
        commands["srd build, published"] = (*TENFOOT, "srd", "build", "--srd", PUBLISHED, "--out", scratch / "theirs")
    rounds = [{name: measure(command) for name, command in commands.items()} for _ in range(ROUNDS)]
    print(f"{'Whole commands':32}{'seconds':>8}{'MB':>6}")
    for name in commands:
        seconds, megabytes = (median(each[name][figure] for each in rounds) for figure in (0, 1))
        print(f"{name:32}{seconds:>8.2f}{megabytes:>6.0f}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder), *sys.argv[1:])
