"""Writes a square hex map with sites, in step with its size: `python benchmarks/wilderness.py 50 > wild.yaml`."""

import random
import sys

TERRAINS = ("clear", "clear", "grasslands", "forest", "hills", "swamp", "mountains")
SITES_IN_A_HEX = 200 / 2500


def wilderness(side, quest=True):
    dice = random.Random(side)
    hexes = [(column, row) for column in range(1, side + 1) for row in range(1, side + 1)]
    places = {(1, 1): "town", (side, side): "crypt"}
    sites = dice.sample([each for each in hexes if each not in places], round(len(hexes) * SITES_IN_A_HEX))
    places |= {at: f"site_{number}" for number, at in enumerate(sites)}
    lines = ["format: 1", "name: Wide country", "party: {levels: 9, size: 6}", "wilderness:"]
    lines += ["  wandering: {table: [1d4 goblins]}", "  map: |"]
    lines += [f"    {c:02}.{r:02} {dice.choice(TERRAINS)} {places.get((c, r), '')}".rstrip() for c, r in hexes]
    kinds = ("{services: [inn, shop]}", "{monsters: 1d4 orcs, treasure: 50 gp}", "{treasure: 20 gp}", "{}")
    lines += ["sites:", *(f"  site_{number}: {kinds[number % len(kinds)]}" for number in range(len(sites)))]
    lines += ["dungeons:", "  crypt:", "    levels:", "      1:", "        map: '@.1.+.2.'", "        wandering: none"]
    lines += ["        rooms: {hall: {at: 1}, vault: {at: 2, treasure: idol}}", "items: {idol: {name: Idol}}"]
    if quest:
        lines += ["quests:", "  main:", "    objectives: {fetch: {when: {entered: town}, if: {has: idol}}}"]
        lines += ["    wins: true", f"    fails: {{after: {12 * side} days}}"]
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    print(wilderness(int(sys.argv[1]), quest="--no-quest" not in sys.argv), end="")
