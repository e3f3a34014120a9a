"""`tenfoot generate`."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from tenfoot.cli import options
from tenfoot.cli.output import report_written

_LARGEST_SEED = 2**64 - 1


def generate(
    out: Annotated[Path, typer.Option("--out", "-o", metavar="FILE", help="The YAML to write.")],
    seed: Annotated[
        int, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="The same seed gives the same dungeon.")
    ] = 1,
    depth: Annotated[int, typer.Option(min=1, max=20, metavar="N", help="The number of its first level.")] = 1,
    levels: Annotated[int, typer.Option(min=1, max=12, metavar="N", help="How many levels it has.")] = 1,
    rooms: Annotated[
        int | None, typer.Option(min=4, max=60, metavar="N", help="On each level.", show_default="11 to 15")
    ] = None,
    restock: Annotated[
        int, typer.Option(min=0, max=_LARGEST_SEED, metavar="N", help="Keep the map, and roll other contents.")
    ] = 0,
    party: Annotated[
        str | None,
        typer.Option(
            metavar="PARTY", help="Who it is for, like 4@1, or a YAML file.", show_default="six, by the depth"
        ),
    ] = None,
    wipe: options.Wipe = None,
    victory: options.Victory = None,
    gold: options.Gold = None,
    tune: options.Tune = True,
    packs: options.Packs = None,
    jobs: options.Jobs = None,
    force: options.Overwrite = False,
) -> None:
    """Dig, stock and tune a dungeon, and write it as YAML to edit.

    With no target given, at least 60% of parties should win, and at most 25% be wiped out.

    \b
    Example:
      tenfoot generate --seed 7 --rooms 8 --party 4@2 -o warren.yaml
    """
    from tenfoot.cli.loading import open_packs
    from tenfoot.cli.tuning import read_request, tune_new_file
    from tenfoot.formats.document import as_yaml, with_packs
    from tenfoot.generate.dungeon import DungeonGenerator, GeneratorOptions
    from tenfoot.language.starter import write_with_schemas
    from tenfoot.simulate.run.parties import read_party
    from tenfoot.simulate.tune.targets import USUAL_LIMITS, balance_row
    from tenfoot.syntax.files import require_overwritable

    require_overwritable(out, force)
    world, order = open_packs(packs).world, GeneratorOptions(seed, depth, levels, rooms, restock)
    request = read_request(world, party, (victory, wipe, gold), jobs, tune=tune)
    adventure = DungeonGenerator(world, order).generate()
    size, level = order.party
    if party is not None:
        members = [each for each in read_party(party, world).members if each.hire is None]
        size, level = len(members), sum(each.level for each in members) // len(members)
        adventure["party"] = {"levels": level, "size": size}
    if gold is not None and victory is wipe is None:
        request = replace(request, limits=USUAL_LIMITS + request.limits)
    if tune and (party is None or not Path(party).is_file()):
        adventure["balance"] = [balance_row(f"{size}@{level}", request.limits or USUAL_LIMITS)]
    given = vars(order) | {"party": party, "victory": victory, "wipe": wipe, "gold": gold}
    flags = [f"--{name} {value}" for name, value in given.items() if value or name == "seed"] + ["--no-tune"] * (
        not tune
    )
    remark = f"Made by `tenfoot generate {' '.join(flags)}`."
    write_with_schemas(out, as_yaml(with_packs(adventure, packs or [], out), [remark]))
    report_written([out])
    if tune:
        tune_new_file(out, request)
