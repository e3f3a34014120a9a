"""Times the delves of one adventure on the installed engine, and prints JSON.

    python benchmarks/delves.py ADVENTURE PARTY RUNS

It times what `tenfoot simulate --jobs 1` does between loading its files and printing its report, the explorer's
thinking included. Only accepted commands are counted.
"""

import json
import sys
from pathlib import Path
from time import process_time

from tenfoot.adventure.loading import sound_module
from tenfoot.balance.batches import Effort, conduct
from tenfoot.balance.experiments import Experiment, Study
from tenfoot.balance.parties import read_party
from tenfoot.balance.tactics import read_tactic
from tenfoot.catalogs.records import load_world
from tenfoot.convert.opening import read_draft


def main(adventure: str, party: str, runs: str) -> None:
    world = load_world()
    module = sound_module(read_draft(Path(adventure), world))
    study = Study(world, (Experiment(module, read_party(party, world), read_tactic("standard")),), 1)
    started = process_time()
    [[tally]] = conduct(study, Effort(int(runs), jobs=1)).tallies
    seconds = process_time() - started
    print(json.dumps({"per_s": tally.commands / seconds, "wipe": tally.outcomes["wipe"] / tally.runs}))


if __name__ == "__main__":
    main(*sys.argv[1:])
