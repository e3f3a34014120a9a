"""Commands that only display information."""

from collections.abc import Callable

from tenfoot.play.console import battle_panel, country_panel, map_panel, panels
from tenfoot.play.console.action_phrases import summarise_phrases
from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.help import help_lines
from tenfoot.play.console.matching import best_match, require_match
from tenfoot.play.console.parse import split_verb
from tenfoot_engine.game.view.records import Label, PlayerView, SquareView
from tenfoot_engine.game.world.settlements import current_settlement
from tenfoot_engine.model.overland import WILDERNESS
from tenfoot_engine.model.story import TOWN


def show_map(session: ConsoleSession, view: PlayerView) -> None:
    session.transcript.say(panels.heading(view, session.state.book.rules))
    if view.encounter and view.encounter.grid:
        session.transcript.print_unwrapped(battle_panel.draw(view, view.encounter.grid, session.transcript.width))
        session.hint(battle_panel.LEGEND)
    elif view.country is not None and (view.place is None or view.place.dungeon.id == WILDERNESS):
        if drawn := country_panel.draw(view.country, session.transcript.width):
            session.transcript.print_unwrapped(drawn)
            session.hint(country_panel.LEGEND)
        session.transcript.say(*country_panel.place_lines(view.country), *_ways_on(session, view))
    elif view.place is not None:
        session.transcript.print_unwrapped(map_panel.draw(view.place, session.transcript.width))
        session.hint(map_panel.LEGEND)


def _ways_on(session: ConsoleSession, view: PlayerView) -> list[str]:
    lines = country_panel.way_lines(view.country, session.state.book.rules.time) if view.country else []
    return ["From here:", *(f"  {each}" for each in lines)] if lines and not view.encounter else []


def _show_party(session: ConsoleSession, text: str) -> None:
    members = session.view().party
    wanted = require_match(text, "member", {member.id: member.name for member in members}) if text else None
    for member in (each for each in members if wanted in (None, each.id)):
        session.transcript.say(*panels.character_sheet(member, session.playthrough.narrator))


def _look(session: ConsoleSession, text: str) -> None:
    view = session.view()
    if text:
        things = {str(place): each for place, each in enumerate(_in_sight(session, view))}
        thing = things.get(best_match(text, {key: each.name for key, each in things.items()}) or "")
        session.transcript.say(
            f"{thing.name}. {thing.description}".strip() if thing else "Nothing more is written about that."
        )
        return
    if view.place is None and view.country is not None:
        about = [view.town.description]
    elif view.place is None:
        about = [view.town.description, f"The party can enter: {', '.join(each.name for each in view.dungeons)}."]
    else:
        square = panels.party_square(view.place)
        about = [room.description for room in view.place.rooms if room.id == square.room]
        about += [each.description for each in _labels(square)]
    session.transcript.say(
        panels.heading(view, session.state.book.rules),
        *filter(None, about),
        *panels.surroundings(view, session.state.book.rules.standard_coin),
        *_ways_on(session, view),
    )


def _labels(square: SquareView) -> list[Label]:
    return [each for each in (*square.features, *square.doors.values(), square.link_label) if each]


def _in_sight(session: ConsoleSession, view: PlayerView) -> list[Label]:
    """What can be looked at: the room and its contents, encountered monsters, and the party's identified items."""
    book, things = session.state.book, [Label(each.id, each.name, each.description) for each in view.people]
    if view.place is not None:
        here = panels.party_square(view.place)
        for square in (each for each in view.place.squares if each is here or (here.room and each.room == here.room)):
            things += [each for each in _labels(square) if each.name]
        things += [room for room in view.place.rooms if room.id == here.room]
    groups = session.state.encounter.groups if session.state.encounter else []
    kinds = [foe.kind for group in groups for foe in group.foes]
    for member in session.state.party.members:
        kinds += [*(item.id for item in member.equipped), *member.pack.items]
        kinds += [piece.kind for piece in member.pack.pieces if piece.identified]
    entries = [book.monsters.get(kind) or book.items.get(kind) or book.magic_items.get(kind) for kind in kinds]
    return things + [Label(each.id, each.name, each.description) for each in entries if each]


def _show_journal(session: ConsoleSession, text: str) -> None:
    view, time = session.view(), session.state.book.rules.time
    entries = [f"{panels.format_time(entry.round, time).capitalize()}: {entry.text}" for entry in view.journal]
    session.transcript.say(*(panels.quest_lines(view) + entries or ["The journal is empty."]))


def _show_actions(session: ConsoleSession, text: str) -> None:
    verbs = [split_verb(text)[0]] if text else session.chooser.legal_verbs()
    for verb in verbs or ["do"]:
        phrases = [option.phrase for option in session.chooser.legal_matches(verb, "")]
        session.transcript.say(summarise_phrases(phrases) if phrases else f"There is nothing to {verb} now.")


def _show_prices(session: ConsoleSession, text: str) -> None:
    state, book = session.state, session.state.book
    place = current_settlement(state) or TOWN
    stock, temple = (
        {item.id for item in state.adventure.shops.stock.get(place, [])},
        state.adventure.shops.temples.get(place),
    )
    for kind in dict.fromkeys(item.kind for item in book.items.values() if item.id in stock):
        wares = [item for item in book.items.values() if item.kind == kind and item.id in stock]
        listed = [f"{e.name} ({e.lot}) {e.cost}" if e.lot > 1 else f"{e.name} {e.cost}" for e in wares]
        session.transcript.say(f"{kind.capitalize()}, in {book.rules.standard_coin}: {'; '.join(listed)}.")
    services = [f"{book.name(each.spell)} {each.price:,}" for each in (temple.services if temple else ())]
    session.transcript.say(f"Temple: {'; '.join(services) or 'nothing'}.")


INFO_VERBS: dict[str, Callable[[ConsoleSession, str], None]] = {
    "map": lambda table, _: show_map(table, table.view()),
    "party": _show_party,
    "look": _look,
    "journal": _show_journal,
    "actions": _show_actions,
    "prices": _show_prices,
    "help": lambda table, _: table.transcript.print_unwrapped(help_lines()),
}
