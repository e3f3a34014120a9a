"""Playing at a terminal: the story scrolls by, and the map and the party stay above the prompt."""

import shutil
from collections.abc import Iterator
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples

from tenfoot.console import journeys, panels
from tenfoot.console.help import MEANINGS, VERBS
from tenfoot.console.playtest import TROUBLE, Playtest, explain
from tenfoot.console.refereeing import FORMS
from tenfoot.diagnostics.render import printable

_MENU_ROWS = 6
_TALLEST_MAP = 15
_INKS = {"@": "bold ansiyellow", "#": "ansibrightblack", "*": "ansiyellow", "^": "ansired", ".": ""}
_ALSO = {"exploring": ["explore"], "encounter": ["attack", "fight"], "battle": ["attack", "fight"]}


class Possibilities(Completer):
    def __init__(self, playtest: Playtest) -> None:
        self._playtest = playtest

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.rpartition(";")[2].lstrip()
        for text, meaning in self._phrases(typed).items() if " " in typed else self._verbs(typed.lower()).items():
            yield Completion(printable(text), -len(typed), display_meta=meaning)

    def _verbs(self, typed: str) -> dict[str, str]:
        verbs = [*_ALSO.get(self._playtest.game.state.mode, ()), *self._playtest.chooser.verbs(), *VERBS["The table"]]
        return {verb: MEANINGS[verb] for verb in verbs if verb.startswith(typed)}

    def _phrases(self, typed: str) -> dict[str, str]:
        verb, rest = self._playtest.split(typed)
        if verb == "ref":
            return {f"ref {word}": form.usage for word, form in FORMS.items() if word.startswith(rest)}
        with_actor = "by" in rest.lower().split()
        phrases = [phrase.words(with_actor) for _, phrase in self._playtest.chooser.fitting(verb, rest)]
        if verb == "go" and (place := self._playtest.view().place):
            phrases += [f"go {name}" for name in journeys.landmarks(place) if name.lower().startswith(rest.lower())]
        return dict.fromkeys(phrases, "")


def panel(playtest: Playtest) -> StyleAndTextTuples:
    view, (columns, rows) = playtest.view(), shutil.get_terminal_size()
    party, nearby = [printable(line) for line in panels.roster(view)], panels.surroundings(view)
    height = max(5, min(_TALLEST_MAP, rows - _MENU_ROWS - 10))
    width = max(15, columns - max(map(len, party)) - 4)
    drawn = panels.draw_map(view.place, width, height) if view.place else []
    indent = max(map(len, drawn), default=-3) + 3
    heading = printable(f"── {panels.heading(view, playtest.game.state.book.rules.time)} ")
    text: StyleAndTextTuples = [("ansibrightblack", heading.ljust(columns - 1, "─")[: columns - 1] + "\n")]
    for row, member in zip_longest(drawn, party[: max(height, len(drawn), 8)], fillvalue=""):
        text += [(_INKS.get(glyph, "bold ansicyan"), glyph) for glyph in row.ljust(indent)]
        text.append(("ansibrightblack" if member.endswith(" dead") else "", member + "\n"))
    text += [("ansired" if view.encounter else "", printable(line)[: 2 * columns] + "\n") for line in nearby]
    return [*text, ("bold ansicyan", f"{view.mode.replace('_', ' ')}> ")]


def converse(playtest: Playtest) -> None:
    prompt: PromptSession[str] = PromptSession(
        completer=Possibilities(playtest),
        erase_when_done=True,
        reserve_space_for_menu=_MENU_ROWS,
        complete_while_typing=True,
    )
    playtest.transcript.say("Tab shows what can be done, and `help` explains.", dim=True)
    warned = False
    while True:
        try:
            line = prompt.prompt(panel(playtest))
        except (EOFError, KeyboardInterrupt):
            line = "" if prompt.default_buffer.text else "quit"
        if line.strip():
            playtest.transcript.typed(line)
        try:
            playtest.run(line)
        except TROUBLE as trouble:
            playtest.transcript.say(*explain(trouble), colour="yellow")
        if playtest.over and (warned or not playtest.would_lose_play):
            return
        if warned := playtest.over:
            playtest.over = False
            playtest.transcript.say(
                "The game is not saved. `save FILE` keeps it, and `quit` again does not.", colour="yellow"
            )
