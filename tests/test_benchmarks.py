"""The benchmarks reach past the public API, and so can be broken by any change. Nothing here is timed."""

import json
import subprocess
import sys

import pytest

from support import ROOT, SAMPLE


@pytest.mark.parametrize(
    "arguments", [("fights.py", "party.yaml", "2 bugbears", "200"), ("delves.py", SAMPLE, "delvers.yaml", "10")]
)
def test_a_benchmark_plays_its_runs(arguments):
    ran = subprocess.run([sys.executable, *arguments], cwd=ROOT / "benchmarks", capture_output=True, check=True)
    assert 0 <= json.loads(ran.stdout)["wipe"] < 1
