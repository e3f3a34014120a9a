"""Tunes generated dungeons and the shipped adventures to a band of wipes, and judges each on 2,000 fresh runs.

python benchmarks/tuning.py tune [DUNGEONS]
python benchmarks/tuning.py generate [DUNGEONS]     judges what `generate` makes with no options
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

BANDS = ((10, 20), (5, 15), (20, 30))
FRESH_SEED = 9001


def tenfoot(*arguments):
    done = subprocess.run([sys.executable, "-m", "tenfoot", *map(str, arguments)], capture_output=True, check=False)
    return json.loads(done.stdout) if "json" in arguments else done.returncode


def judge(path, runs, *options):
    report = tenfoot("simulate", path, *options, "--runs", runs, "--seed", FRESH_SEED, "--format", "json")
    return {name: each["rate"] for name, each in report["outcomes"].items()}


def tune(folder, dungeons=10):
    tries = [(path, path.stem, (), BANDS[0]) for path in sorted(Path("adventures").iterdir())]
    for seed in range(1, dungeons + 1):
        depth = 1 + seed % 2
        tenfoot("generate", "--seed", seed, "--depth", depth, "--no-tune", "-o", path := folder / f"{seed}.yaml")
        tries.append((path, f"seed {seed}", ("--party", f"6@{depth}"), BANDS[seed % len(BANDS)]))
    results = []
    for path, name, party, (low, high) in tries:
        out = folder / f"tuned {name}"
        report = tenfoot("tune", path, *party, "--wipe", f"{low}%-{high}%", "-o", out, "--format", "json")
        (limit,) = report["limits"]
        wipe = judge(out, 2000, "--party", limit["party"])["wipe"]
        is_met = low <= 100 * wipe <= high and tenfoot("lint", out, "--strict") == 0
        results.append((is_met, len(report["edits"]), report["delves"]))
        print(f"{name:22} {low}-{high}: {limit['before']['value']:.1%} to {wipe:.1%}", *results[-1], flush=True)
    met, edits, delves = zip(*results, strict=True)
    print(f"{sum(met)} of {len(met)} met; edits: median {median(edits)}, most {max(edits)}")
    print(f"delves: median {median(delves)}, most {max(delves)}")


def generate(folder, dungeons=20):
    for seed in range(1, dungeons + 1):
        tenfoot("generate", "--seed", seed, "-o", path := folder / f"{seed}.yaml")
        rates = judge(path, 500)
        print(f"seed {seed}: {rates['victory']:.1%} win, {rates['wipe']:.1%} wiped out", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        {"tune": tune, "generate": generate}[sys.argv[1]](Path(scratch), *map(int, sys.argv[2:]))
