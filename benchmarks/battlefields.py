"""Plays the same fights in ranks and on the grid, and prints their results and the cost of a round.

    python benchmarks/battlefields.py FIGHTS.json [RUNS]

FIGHTS.json has `scenarios`, each with a `party`, a `monster`, a `count`, a `space` and a `distance_feet`. Some larger
fights from a distance are added, with the standard tactic. Times are of the processor, and the best of three.
"""

import json
import sys
import tempfile
from pathlib import Path
from time import process_time

from tenfoot.cli.loading import open_content
from tenfoot.simulate.run.arena import build_arena
from tenfoot.simulate.run.batches import RunOptions, run_simulation
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.parties import read_party
from tenfoot.simulate.run.tactics import read_tactic

WORLD, CONTENT = open_content(None, [])
FROM_AFAR = [("6 goblins", "6@1"), ("20 orcs", "6@4"), ("2 ogres", "6@2"), ("1 red dragon", "6@9")]


def measure(monsters, party, tactic, runs, **arena):
    experiment = Experiment(build_arena(WORLD, CONTENT, monsters, **arena), party, read_tactic(tactic))
    study, times = Simulation(WORLD, (experiment,), 1, fights_only=True), []
    for _ in range(3):
        started = process_time()
        [[tally]] = run_simulation(study, RunOptions(runs, jobs=1)).tallies
        times.append(process_time() - started)
    deaths = sum(count * times_seen for count, times_seen in tally.deaths.items()) / runs
    return tally.outcomes["wipe"] / runs, deaths, 1e6 * min(times) / tally.battle_rounds


def compare(name, monsters, party, tactic, runs, **arena):
    ranks, grid = (measure(monsters, party, tactic, runs, grid=each, **arena) for each in (False, True))
    figures = (f"{ranks[0]:.3f} {grid[0]:.3f}", f"{ranks[1]:.2f} {grid[1]:.2f}", f"{ranks[2]:6.1f} {grid[2]:6.1f}")
    print(f"{name:18} wipe {figures[0]}  deaths {figures[1]}  µs a round {figures[2]}  ×{grid[2] / ranks[2]:.1f}")


def party_of(scenario):
    members = [
        {key: each[key] for key in ("class", "level", "scores", "hp")}
        | {"equip": list(filter(None, (each["armour"], each["shield"] and "Shield", each["weapon"])))}
        for each in scenario["party"]
    ]
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "party.yaml").write_text(json.dumps({"members": members}))
        return read_party(str(Path(folder, "party.yaml")), WORLD)


def main(path, runs="4000"):
    for each in json.loads(Path(path).read_text())["scenarios"]:
        arena = {"corridor": each["space"] == "corridor", "distance": each["distance_feet"], "surprise": False}
        compare(each["name"], f"{each['count']} {each['monster']}", party_of(each), "melee", int(runs), **arena)
    for monsters, party in FROM_AFAR:
        arena = {"corridor": False, "distance": None, "surprise": True}
        compare(monsters, monsters, read_party(party, WORLD), "standard", int(runs) // 4, **arena)


if __name__ == "__main__":
    main(*sys.argv[1:])
