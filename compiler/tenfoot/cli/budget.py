"""`tenfoot budget`."""

from dataclasses import asdict

from tenfoot.cli import options
from tenfoot.cli.output import Format, FormatOption, echo_json, show


def budget(
    adventure: options.Adventure,
    party: options.Party = None,
    packs: options.Packs = None,
    output_format: FormatOption = Format.TEXT,
) -> None:
    """Work out the gold, XP and magic that an adventure holds, without playing it.

    \b
    Examples:
      tenfoot budget my-dungeon
      tenfoot budget my-dungeon --party 4@2 --format json
    """
    from tenfoot.analysis.budget import advice, report, terminal
    from tenfoot.cli.loading import open_adventure
    from tenfoot.simulate.run.parties import parties_for, read_party

    draft, module = open_adventure(adventure, packs)
    world = draft.world
    players, _ = parties_for(module, None if party is None else read_party(party, world))[0]
    found = report.compute_budget(world, module, players.label, players.members)
    if output_format is Format.JSON:
        echo_json(asdict(found) | {"advice": advice.budget_advice(found)})
    else:
        show(terminal.render_budget(found))
