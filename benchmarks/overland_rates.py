"""Measures getting lost, encounters and evasion in each terrain, through the CLI."""

import json
import subprocess
import sys
import tempfile
from math import sqrt
from pathlib import Path

DAYS = 10_000
# The SRD's chances in 6 of getting lost and of an encounter.
TERRAINS = {
    "clear": (1, 1), "grasslands": (1, 1), "settled": (0, 1), "city": (0, 1), "barren": (2, 2), "hills": (2, 2),
    "forest": (2, 2), "desert": (3, 2), "mountains": (2, 3), "jungle": (3, 3), "swamp": (3, 3), "river": (0, 2),
    "lake": (2, 2), "sea": (2, 2),
}  # fmt: skip
TACTIC = {"like": "standard", "meeting": ["leave"]}


def adventure(terrain):
    """A long march among harmless, hostile things, in groups of three sizes."""
    drawn = [f"0101 {terrain} town", *(f"01{row:02} {terrain}" for row in range(2, 20)), f"0120 {terrain} end"]
    return {
        "format": 1,
        "name": terrain,
        "rules": {"deprivation_penalties": False},
        "town": {"sells": "lifeboat"},
        "monsters": {"pest": {"like": "kobold", "hp": 1, "abilities": {"Cross": {"does": {"stance": "hostile"}}}}},
        "wilderness": {"scale": 24, "map": "\n".join(drawn), "wandering": {"table": ["2 pests", "6 pests", "9 pests"]}},
        "sites": {"end": {}},
        "people": {"ann": {"at": "town", "topics": {"boat": {"do": [{"give": "lifeboat"}]}}}},
    }


def measure(folder, terrain):
    (folder / "a.yaml").write_text(json.dumps(adventure(terrain)), "utf-8")
    (folder / "t.yaml").write_text(json.dumps(TACTIC), "utf-8")
    runs, seed = 40, list(TERRAINS).index(terrain) + 1  # or like terrains would be one sample
    while True:
        options = ["--party", "6@9", "--tactic", folder / "t.yaml", "--runs", str(runs), "--format", "json"]
        options += ["--seed", str(seed)]
        ran = subprocess.run(
            [sys.executable, "-m", "tenfoot", "simulate", folder / "a.yaml", *options], capture_output=True, check=True
        )
        [found] = json.loads(ran.stdout)["journey"]["terrains"]
        if (days := found["lost"]["made"] or found["encounters"]["made"]) >= DAYS:
            return found
        runs = runs * DAYS * 11 // (days * 10)


def cell(checks, expected):
    """The rate, what it should be, and how many standard errors lie between them."""
    rate = checks["passed"] / checks["made"]
    errors = (rate - expected) / sqrt(expected * (1 - expected) / checks["made"])
    return f"{rate:.1%} of {checks['made']:,} ({expected:.1%}, {errors:+.1f})"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name, (lost, met) in TERRAINS.items():
            stats = measure(Path(scratch), name)
            cells = [f"lost {cell(stats['lost'], lost / 6) if lost else stats['lost']['passed']}"]
            cells += [f"met {cell(stats['encounters'], met / 6)}"]
            cells += [f"evaded {cell(each, each['percent'] / 100)}" for each in stats["evasion"]]
            print(f"{name}: {'; '.join(cells)}")
