"""Times one fight on the installed engine, and prints JSON.

    python benchmarks/fights.py PARTY.yaml "2 bugbears" RUNS

It times what `tenfoot fight --jobs 1` does between loading its files and printing its report: rolling each party,
playing each battle through `Game.execute`, and tallying.
"""

import json
import sys
from time import process_time

from tenfoot.balance import batches, parties
from tenfoot.balance.arena import arena
from tenfoot.catalogs.records import load_world


def main(party: str, monsters: str, runs: str) -> None:
    world = load_world()
    module = arena(world, monsters, corridor=True, distance=5, surprise=False)
    members, tactic = parties.read_party(party, world).members, parties.read_tactic("melee")
    experiment = batches.Experiment(world, module, members, tactic, seed=1, is_fight=True)
    started = process_time()
    tally = batches.run(experiment, int(runs), jobs=1, progress=lambda _: None)
    seconds = process_time() - started
    print(json.dumps({"fights_per_s": tally.runs / seconds, "wipe": tally.outcomes["wipe"] / tally.runs}))


if __name__ == "__main__":
    main(*sys.argv[1:])
