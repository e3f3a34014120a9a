"""Times one fight on the installed engine, and prints JSON.

    python benchmarks/fights.py PARTY.yaml "2 bugbears" RUNS

It times what `tenfoot fight --jobs 1` does between loading its files and printing its report: rolling each party,
playing each battle through `Game.execute`, and tallying.
"""

import json
import sys
from time import process_time

from tenfoot.cli.loading import open_content
from tenfoot.simulate.run.arena import build_arena
from tenfoot.simulate.run.batches import RunOptions, run_simulation
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.parties import read_party
from tenfoot.simulate.run.tactics import read_tactic


def main(party: str, monsters: str, runs: str) -> None:
    world, content = open_content(None, [])
    module = build_arena(world, content, monsters, corridor=True, distance=5, surprise=False)
    study = Simulation(
        world, (Experiment(module, read_party(party, world), read_tactic("melee")),), 1, fights_only=True
    )
    started = process_time()
    [[tally]] = run_simulation(study, RunOptions(int(runs), jobs=1)).tallies
    seconds = process_time() - started
    print(json.dumps({"per_s": tally.runs / seconds, "wipe": tally.outcomes["wipe"] / tally.runs}))


if __name__ == "__main__":
    main(*sys.argv[1:])
