"""Playing a script: a command on each line."""

from collections.abc import Iterator

from tenfoot.play.console import panels
from tenfoot.play.console.playtest import TROUBLE, Playtest
from tenfoot.syntax.findings import ContentError, Finding, Source, Span


def follow(playtest: Playtest, script: Source, strict: bool) -> Iterator[Finding]:
    """Gives each line that is not understood. With `strict`, a refusal counts too, and the first of either ends it."""
    for number, line in enumerate(script.lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            faults = _run(playtest, line, script.span(number, 1, len(line)), strict)
            yield from faults
            if playtest.over or (strict and faults):
                return


def _run(playtest: Playtest, line: str, span: Span, strict: bool) -> list[Finding]:
    before = playtest.table.state.spot
    playtest.transcript.typed(line.strip())
    try:
        playtest.run(line)
    except ContentError as error:
        return error.findings
    except TROUBLE as trouble:
        message, *options = map(str.strip, str(trouble).split("\n"))
        return [Finding("bad-script", message, span, "; ".join(options))]
    table = playtest.table
    if table.state.spot is not before and table.state.mode == "exploring":
        playtest.transcript.say(*panels.surroundings(table.view()), dim=True)
    if strict and table.refused:
        return [Finding("bad-script", "this was refused", span, "without --strict, play goes on")]
    return []
