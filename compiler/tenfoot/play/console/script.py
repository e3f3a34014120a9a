"""Runs a script with one command per line."""

from collections.abc import Iterator
from itertools import pairwise

from tenfoot.play.console import panels
from tenfoot.play.console.playtest import LINE_ERRORS, Playtest
from tenfoot.syntax.findings import ContentError, Finding, Source, Span


def run_script(playtest: Playtest, script: Source, strict: bool) -> Iterator[Finding]:
    """Yield a finding for each line not understood. With `strict`, refusals count too, and the first one stops it."""
    lines = [(number, line) for number, line in enumerate(script.lines, 1) if line.strip()[:1] not in ("", "#")]
    for (number, line), (_, following) in pairwise([*lines, (0, "")]):
        findings = _run(playtest, line, script.span(number, 1, len(line)), strict, following)
        yield from findings
        if playtest.finished or (strict and findings):
            return


def _run(playtest: Playtest, line: str, span: Span, strict: bool, following: str) -> list[Finding]:
    """A line that fits several actions is no fault if the `following` one picks among them."""
    before = playtest.session.state.square
    playtest.transcript.echo_input(line.strip())
    try:
        playtest.run(line)
    except ContentError as error:
        return error.findings
    except LINE_ERRORS as line_error:
        message, *options = map(str.strip, str(line_error).split("\n"))
        if playtest.choice_for(following) is not None:
            playtest.transcript.say(message, *options)
            return []
        return [Finding("bad-script", message, span, "; ".join(options))]
    session = playtest.session
    if session.state.square is not before and session.state.mode == "exploring":
        playtest.transcript.say(*panels.surroundings(session.view(), session.state.book.rules.standard_coin), dim=True)
    if strict and session.refused:
        return [Finding("bad-script", "this was refused", span, "without --strict, play goes on")]
    return []
