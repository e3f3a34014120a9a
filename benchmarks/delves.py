"""Times the delves of one adventure on the installed engine, and prints JSON.

    python benchmarks/delves.py ADVENTURE PARTY RUNS

It times what `tenfoot simulate --jobs 1` does between loading its files and printing its report, the explorer's
thinking included. Only accepted commands are counted.
"""

import json
import sys
from pathlib import Path
from time import process_time

from tenfoot.language.load import require_valid_module
from tenfoot.project.open import read_draft
from tenfoot.simulate.run.batches import RunOptions, run_simulation
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.parties import read_party
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world


def main(adventure: str, party: str, runs: str) -> None:
    world = load_world()
    module = require_valid_module(read_draft(Path(adventure), world))
    study = Simulation(world, (Experiment(module, read_party(party, world), read_tactic("standard")),), 1)
    started = process_time()
    [[tally]] = run_simulation(study, RunOptions(int(runs), jobs=1)).tallies
    seconds = process_time() - started
    print(json.dumps({"per_s": tally.commands / seconds, "wipe": tally.outcomes["wipe"] / tally.runs}))


if __name__ == "__main__":
    main(*sys.argv[1:])
