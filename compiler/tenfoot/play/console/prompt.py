"""The interactive prompt. The transcript scrolls, while the map and the party stay just above the prompt."""

import shutil
from collections.abc import Iterator
from itertools import zip_longest

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import StyleAndTextTuples

from tenfoot.play.console import battle_panel, country_panel, map_panel, panels, routes
from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.help import VERB_HELP, VERBS
from tenfoot.play.console.parse import split_verb
from tenfoot.play.console.playtest import LINE_ERRORS, Playtest
from tenfoot.play.console.referee_verbs import REFEREE_VERBS
from tenfoot.syntax.findings import ContentError
from tenfoot.syntax.safe_text import display_width, printable
from tenfoot_engine.game.commands import PurchaseEquipment
from tenfoot_engine.game.view.records import PlayerView
from tenfoot_engine.model.overland import WILDERNESS

_MENU_ROWS = 6
_MIN_MAP_ROWS, _MAX_MAP_ROWS = 6, 15  # of the map
_MIN_MAP_COLUMNS = 15
_TRANSCRIPT_ROWS = 10  # kept free for the transcript, above the map
_GUTTER = 3  # columns between the map and the party
_GLYPH_STYLES = {"@": "bold ansiyellow", "#": "ansibrightblack", "*": "ansiyellow", "^": "ansired", ".": ""}
_GLYPH_STYLES |= dict.fromkeys("0123456789!", "bold ansired")
# By mode: console verbs that do not correspond to a single engine command.
_CONSOLE_VERBS = {
    "town": ["prices"],
    "exploring": ["explore"],
    "encounter": ["attack", "fight"],
    "battle": ["attack", "fight", "shoot"],
}


class CommandCompleter(Completer):
    def __init__(self, playtest: Playtest) -> None:
        self._playtest = playtest

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed, session = document.text_before_cursor.rpartition(";")[2].lstrip(), self._playtest.session
        for text, meaning in (
            _complete_phrase(session, typed) if " " in typed else _complete_verb(session, typed.lower())
        ).items():
            yield Completion(printable(text), -len(typed), display_meta=meaning)


def _complete_verb(session: ConsoleSession, typed: str) -> dict[str, str]:
    verbs = [*_CONSOLE_VERBS.get(session.state.mode, ()), *session.chooser.legal_verbs(), *VERBS["The table"]]
    return {verb: VERB_HELP[verb] for verb in verbs if verb.startswith(typed)}


def _complete_phrase(session: ConsoleSession, typed: str) -> dict[str, str]:
    verb, text = split_verb(typed)
    if verb == "ref":
        return {f"ref {word}": form.usage for word, form in REFEREE_VERBS.items() if word.startswith(text)}
    book, with_actor = session.state.book, "by" in text.lower().split()
    phrases = {}
    for action, phrase, _ in session.chooser.legal_matches(verb, text):
        price = ""
        if isinstance(action, PurchaseEquipment):
            price = f"{book.items[action.item_ids[0]].cost} {book.rules.standard_coin}"
        phrases[phrase.to_text(with_actor)] = price
    if verb == "go" and (place := session.view().place):
        phrases |= {f"go {name}": "" for name in routes.landmarks(place) if name.lower().startswith(text.lower())}
    return phrases


def render_panel(session: ConsoleSession) -> StyleAndTextTuples:
    view, (columns, rows) = session.view(), shutil.get_terminal_size()
    height = max(_MIN_MAP_ROWS, min(_MAX_MAP_ROWS, rows - _MENU_ROWS - _TRANSCRIPT_ROWS))
    heading = printable(f"── {panels.heading(view, session.state.book.rules)} ")[: columns - 1]
    colour = "ansired" if view.encounter else ""
    return [
        ("ansibrightblack", heading + "─" * (columns - 1 - display_width(heading)) + "\n"),
        *_map_beside_party(view, columns - 1, height),
        *(
            (colour, printable(line)[: 2 * columns] + "\n")
            for line in panels.surroundings(view, session.state.book.rules.standard_coin)
        ),
        ("bold ansicyan", f"{view.mode.replace('_', ' ')}> "),
    ]


def _map_beside_party(view: PlayerView, width: int, height: int) -> StyleAndTextTuples:
    party = [printable(line) for line in panels.roster(view)]
    if len(party) > height:
        party[height - 1 :] = [f"... and {len(party) - height + 1} more: see `party`"]
    map_width = max(_MIN_MAP_COLUMNS, width - max(map(display_width, party)) - _GUTTER)
    drawn = map_panel.draw(view.place, map_width, height) if view.place else []
    if view.country and (view.place is None or view.place.dungeon.id == WILDERNESS):
        drawn = country_panel.draw(view.country, map_width, height)
    if view.encounter and view.encounter.grid:
        drawn = battle_panel.draw(view, view.encounter.grid, map_width, height)
    indent = max(map(len, drawn)) + _GUTTER if drawn else 0
    text: StyleAndTextTuples = []
    for row, member in zip_longest(drawn, party, fillvalue=""):
        text += [(_GLYPH_STYLES.get(glyph, "bold ansicyan"), glyph) for glyph in row.ljust(indent)]
        text.append(("ansibrightblack" if member.endswith(" dead") else "", member + "\n"))
    return text


def run_prompt(playtest: Playtest) -> None:
    prompt: PromptSession[str] = PromptSession(
        completer=CommandCompleter(playtest), erase_when_done=True, reserve_space_for_menu=_MENU_ROWS
    )
    playtest.session.hint("Tab shows what can be done, and `help` explains.")
    while not playtest.finished:
        try:
            line = prompt.prompt(render_panel(playtest.session))
        except (EOFError, KeyboardInterrupt):
            line = "" if prompt.default_buffer.text else "quit"
        if line.strip():
            playtest.transcript.echo_input(line)
        try:
            playtest.run(line)
        except ContentError as error:
            for each in error.findings:
                playtest.session.refuse(f"{each.span.source.name}:{each.span.line}: {each.message}: {each.help}")
        except LINE_ERRORS as line_error:
            playtest.transcript.say(*str(line_error).split("\n"), colour="yellow")
