"""Generates dungeons at depths 1 to 8, lints and plays each, and counts what the rooms hold.

python benchmarks/generated.py [DUNGEONS] [RUNS]
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import yaml


def tenfoot(*arguments):
    return subprocess.run([sys.executable, "-m", "tenfoot", *map(str, arguments)], capture_output=True, check=False)


def examine(seed, runs, folder):
    path, depth = Path(folder, f"{seed}.yaml"), seed % 8 + 1
    tenfoot(
        "generate", "--seed", seed, "--depth", depth, "--levels", seed // 8 % 3 + 1, "--no-tune", "-o", path
    ).check_returncode()
    counts = Counter(dungeons=1, failed_lint=tenfoot("lint", path, "--strict").returncode != 0)
    report = json.loads(tenfoot("simulate", path, "--runs", runs, "--jobs", 1, "--format", "json").stdout)
    counts.update({outcome: figures["count"] for outcome, figures in report["outcomes"].items()})
    for level in yaml.safe_load(path.read_bytes())["dungeons"]["depths"]["levels"].values():
        for room in level["rooms"].values():
            kind = next((field for field in ("monsters", "trap", "notes") if field in room), "empty")
            counts.update({"rooms": 1, kind: 1, f"{kind} with treasure": "treasure" in room})
    if counts["failed_lint"] or counts["stalled"]:
        print(f"seed {seed}, depth {depth}: {counts['failed_lint']} failed lint, {counts['stalled']} stalled")
    return counts


def main(dungeons=200, runs=10):
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        counts = sum(pool.map(lambda seed: examine(seed, runs, folder), range(dungeons)), Counter())
    print(
        {name: counts[name] for name in ("dungeons", "failed_lint", "victory", "wipe", "gave_up", "stalled", "rooms")}
    )
    for kind in ("empty", "monsters", "notes", "trap"):
        rich = counts[f"{kind} with treasure"] / counts[kind]
        print(f"{kind:9} {counts[kind] / counts['rooms']:6.1%} of rooms, {rich:6.1%} with treasure")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
