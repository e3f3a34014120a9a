"""Runs a script with one command per line."""

from collections.abc import Iterator

from tenfoot.play.console import panels
from tenfoot.play.console.playtest import LINE_ERRORS, Playtest
from tenfoot.syntax.findings import ContentError, Finding, Source, Span


def run_script(playtest: Playtest, script: Source, strict: bool) -> Iterator[Finding]:
    """Yield a finding for each line not understood. With `strict`, refusals count too, and the first one stops it."""
    for number, line in enumerate(script.lines, 1):
        if line.strip() and not line.lstrip().startswith("#"):
            findings = _run(playtest, line, script.span(number, 1, len(line)), strict)
            yield from findings
            if playtest.finished or (strict and findings):
                return


def _run(playtest: Playtest, line: str, span: Span, strict: bool) -> list[Finding]:
    before = playtest.session.state.square
    playtest.transcript.echo_input(line.strip())
    try:
        playtest.run(line)
    except ContentError as error:
        return error.findings
    except LINE_ERRORS as line_error:
        message, *options = map(str.strip, str(line_error).split("\n"))
        return [Finding("bad-script", message, span, "; ".join(options))]
    session = playtest.session
    if session.state.square is not before and session.state.mode == "exploring":
        playtest.transcript.say(*panels.surroundings(session.view()), dim=True)
    if strict and session.refused:
        return [Finding("bad-script", "this was refused", span, "without --strict, play goes on")]
    return []
