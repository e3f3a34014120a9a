"""Playing a script: a command on each line."""

from tenfoot.console import panels
from tenfoot.console.playtest import TROUBLE, Playtest, explain
from tenfoot.diagnostics.findings import ContentError, Finding, Source


def follow(playtest: Playtest, script: Source, strict: bool) -> list[Finding]:
    """Gives the lines that were not understood. With `strict`, the first of those, or the first refusal, ends it."""
    faults: list[Finding] = []
    for number, line in enumerate(script.lines, 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        playtest.transcript.typed(line.strip())
        span, refusals, before = script.span(number, 1, len(line)), playtest.refusals, playtest.game.state.spot
        try:
            playtest.run(line)
        except ContentError as error:
            faults += error.findings
            playtest.transcript.say(*explain(error), colour="yellow")
        except TROUBLE as trouble:
            faults.append(
                Finding("bad-script", explain(trouble)[0], span, "; ".join(map(str.strip, explain(trouble)[1:])))
            )
            playtest.transcript.say(*explain(trouble), colour="yellow")
        if strict and playtest.refusals > refusals:
            faults.append(Finding("bad-script", "this was refused", span, "without --strict, play goes on"))
        if playtest.game.state.spot is not before and playtest.game.state.mode == "exploring":
            playtest.transcript.say(*panels.surroundings(playtest.view()), dim=True)
        if playtest.over or (strict and faults):
            break
    return faults
