"""Plays many runs over many adventures, parties and tactics, and lists any that stall. Exits 1 if one does.

    python benchmarks/stalls.py RUNS [ADVENTURE...]

It plays the shipped adventures, those given, and 40 generated ones. Other tools' files are imported first.
"""

import json
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).parents[1]
GENERATED = 40
SWEEP = ("--levels", "1,4", "--sizes", "3,6", "--tactics", "all")
ROWS = 16  # in that sweep


def tenfoot(*arguments: object) -> bytes:
    return subprocess.run(
        [sys.executable, "-m", "tenfoot", *map(str, arguments)], capture_output=True, check=True
    ).stdout


def main(runs: str, *given: str) -> int:
    adventures, outcomes = sorted((ROOT / "adventures").iterdir()), Counter()
    with tempfile.TemporaryDirectory() as folder:
        for path in map(Path, given):
            adventures.append(Path(folder, f"{path.stem}.yaml") if path.suffix == ".json" else path)
            if path.suffix == ".json":
                tenfoot("import", path, "--no-tune", "-o", adventures[-1])
        for seed in range(GENERATED):
            adventures.append(Path(folder, f"generated-{seed}.yaml"))
            tenfoot(
                "generate",
                "--seed",
                seed,
                "--depth",
                1 + seed % 4,
                "--levels",
                1 + seed % 2,
                "--no-tune",
                "-o",
                adventures[-1],
            )
        each = -(-int(runs) // (ROWS * len(adventures)))
        for path in adventures:
            for report in json.loads(tenfoot("simulate", path, *SWEEP, "--runs", each, "--format", "json"))["balance"]:
                outcomes.update({name: rate["count"] for name, rate in report["outcomes"].items()})
                for example in (each for each in report["examples"] if each["kind"] == "stalled"):
                    print(f"{path.name} --party {report['party']} --tactic {report['tactic']} --trace {example['run']}")
    print(f"{outcomes.total():,} runs of {len(adventures)} adventures: {dict(outcomes)}")
    return int(outcomes["stalled"] > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
