"""The interactive prompt. The transcript scrolls, while the map and the party stay just above the prompt."""

import shutil
from collections.abc import Iterator
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples

from tenfoot.play.console import map_panel, panels, routes
from tenfoot.play.console.help import MEANINGS, VERBS
from tenfoot.play.console.parse import split
from tenfoot.play.console.playtest import TROUBLE, Playtest
from tenfoot.play.console.referee_verbs import FORMS
from tenfoot.play.console.session import Table
from tenfoot.syntax.findings import ContentError
from tenfoot.syntax.findings_text import cells, printable
from tenfoot_engine.game.commands import PurchaseEquipment
from tenfoot_engine.game.view.records import PlayerView

_MENU_ROWS = 6
_FEWEST_ROWS, _MOST_ROWS = 6, 15  # of the map
_FEWEST_COLUMNS = 15
_STORY_ROWS = 10  # kept free for the transcript, above the map
_GUTTER = 3  # columns between the map and the party
_INKS = {"@": "bold ansiyellow", "#": "ansibrightblack", "*": "ansiyellow", "^": "ansired", ".": ""}
# By mode: console verbs that do not correspond to a single engine command.
_ALSO = {
    "town": ["prices"],
    "exploring": ["explore"],
    "encounter": ["attack", "fight"],
    "battle": ["attack", "fight", "shoot"],
}


class Possibilities(Completer):
    def __init__(self, playtest: Playtest) -> None:
        self._playtest = playtest

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, session = document.text_before_cursor.rpartition(";")[2].lstrip(), self._playtest.table
        for text, meaning in (_phrases(session, typed) if " " in typed else _verbs(session, typed.lower())).items():
            yield Completion(printable(text), -len(typed), display_meta=meaning)


def _verbs(session: Table, typed: str) -> dict[str, str]:
    verbs = [*_ALSO.get(session.state.mode, ()), *session.chooser.verbs(), *VERBS["The table"]]
    return {verb: MEANINGS[verb] for verb in verbs if verb.startswith(typed)}


def _phrases(session: Table, typed: str) -> dict[str, str]:
    verb, text = split(typed)
    if verb == "ref":
        return {f"ref {word}": form.usage for word, form in FORMS.items() if word.startswith(text)}
    book, with_actor = session.state.book, "by" in text.lower().split()
    phrases = {}
    for action, phrase, _ in session.chooser.fitting(verb, text):
        price = ""
        if isinstance(action, PurchaseEquipment):
            price = f"{book.items[action.item_ids[0]].cost} {book.rules.standard_coin}"
        phrases[phrase.words(with_actor)] = price
    if verb == "go" and (place := session.view().place):
        phrases |= {f"go {name}": "" for name in routes.landmarks(place) if name.lower().startswith(text.lower())}
    return phrases


def panel(session: Table) -> StyleAndTextTuples:
    view, (columns, rows) = session.view(), shutil.get_terminal_size()
    height = max(_FEWEST_ROWS, min(_MOST_ROWS, rows - _MENU_ROWS - _STORY_ROWS))
    heading = printable(f"── {panels.heading(view, session.state.book.rules.time)} ")[: columns - 1]
    colour = "ansired" if view.encounter else ""
    return [
        ("ansibrightblack", heading + "─" * (columns - 1 - cells(heading)) + "\n"),
        *_map_beside_party(view, columns - 1, height),
        *((colour, printable(line)[: 2 * columns] + "\n") for line in panels.surroundings(view)),
        ("bold ansicyan", f"{view.mode.replace('_', ' ')}> "),
    ]


def _map_beside_party(view: PlayerView, width: int, height: int) -> StyleAndTextTuples:
    party = [printable(line) for line in panels.roster(view)]
    if len(party) > height:
        party[height - 1 :] = [f"... and {len(party) - height + 1} more: see `party`"]
    map_width = max(_FEWEST_COLUMNS, width - max(map(cells, party)) - _GUTTER)
    drawn = map_panel.draw(view.place, map_width, height) if view.place else []
    indent = max(map(len, drawn)) + _GUTTER if drawn else 0
    text: StyleAndTextTuples = []
    for row, member in zip_longest(drawn, party, fillvalue=""):
        text += [(_INKS.get(glyph, "bold ansicyan"), glyph) for glyph in row.ljust(indent)]
        text.append(("ansibrightblack" if member.endswith(" dead") else "", member + "\n"))
    return text


def converse(playtest: Playtest) -> None:
    prompt: PromptSession[str] = PromptSession(
        completer=Possibilities(playtest), erase_when_done=True, reserve_space_for_menu=_MENU_ROWS
    )
    playtest.table.hint("Tab shows what can be done, and `help` explains.")
    while not playtest.over:
        try:
            line = prompt.prompt(panel(playtest.table))
        except (EOFError, KeyboardInterrupt):
            line = "" if prompt.default_buffer.text else "quit"
        if line.strip():
            playtest.transcript.typed(line)
        try:
            playtest.run(line)
        except ContentError as error:
            for each in error.findings:
                playtest.table.refuse(f"{each.span.source.name}:{each.span.line}: {each.message}: {each.help}")
        except TROUBLE as line_error:
            playtest.transcript.say(*str(line_error).split("\n"), colour="yellow")
