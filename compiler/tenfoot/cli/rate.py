"""`tenfoot rate`."""

from dataclasses import asdict
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo_json, progress_bar, show


def rate(
    monsters: options.Monsters,
    size: Annotated[int, typer.Option(min=1, max=50, metavar="N", help="How many characters fight them.")] = 4,
    tactic: options.Tactic = "reckless",
    adventure: options.MonstersFrom = None,
    packs: options.Packs = None,
    runs: Annotated[
        int, typer.Option(min=20, max=1_000_000, metavar="N", help="Fights at each level. More narrow the interval.")
    ] = 400,
    seed: options.Seed = 1,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Find the party level at which monsters are a fair fight: one that is won half of the time.

    \b
    Examples:
      tenfoot rate troll
      tenfoot rate "1 ogre and 4 orcs" --size 6 --runs 100
    """
    from tenfoot.cli.loading import open_content
    from tenfoot.simulate.rate.rating import Rater
    from tenfoot.simulate.rate.terminal import rating_report
    from tenfoot.simulate.run.arena import read_monsters
    from tenfoot.simulate.run.tactics import read_tactic
    from tenfoot.srd.catalog.load import load_world

    world, content = open_content(adventure, packs)
    groups, played = read_monsters(world, content, monsters), read_tactic(tactic)
    with progress_bar(None) as advance:
        rater = Rater(load_world(), content, groups, played, size, seed, advance)
        rating = rater.rate(runs)
    reports = rater.reports(runs)
    if output_format is Format.JSON:
        fights = [
            {"party": each.party, "groups": matchup.groups, "runs": each.runs}
            | {"outcomes": {name: asdict(rate) for name, rate in each.outcomes.items()}}
            for matchup, each in reports.items()
        ]
        unmodelled = dict.fromkeys(entry for each in reports.values() for entry in each.unmodelled)
        terms = {"monsters": monsters, "size": size, "tactic": played.name, "seed": seed}
        terms["assumes_magic_weapons"] = rater.assumes_magic_weapons
        echo_json(terms | asdict(rating) | {"fights": fights, "unmodelled": [asdict(each) for each in unmodelled]})
    else:
        show(rating_report(monsters, size, rating, reports, is_armed=rater.assumes_magic_weapons))
