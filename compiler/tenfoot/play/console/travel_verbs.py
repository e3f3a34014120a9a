"""Reads where the player wants to travel, and goes there."""

import re

from tenfoot.play.console.console_session import ConsoleSession
from tenfoot.play.console.country_panel import way_lines
from tenfoot.play.console.matching import best_match, require_match
from tenfoot.play.console.parse import InputError
from tenfoot.prose import id_as_words
from tenfoot_engine.game import commands as c
from tenfoot_engine.game.maps.overland_map import index_of
from tenfoot_engine.game.view.records import CountryView
from tenfoot_engine.game.view.views import player_view
from tenfoot_engine.model.overland import COMPASS

_ORDER = re.compile(r"(?:to )?(?P<to>.*?)(?: ?\b(?:by|along|via) (?P<by>.+))?", re.IGNORECASE)
_FORCED = re.compile(r"\b(?:by )?forced(?: march)?\b", re.IGNORECASE)
_HEX = re.compile(r"(?:hex )?(\d{4}|\d+\.\d+)", re.IGNORECASE)
_BEARINGS = {name: each for each in COMPASS for name in (each.replace("-", ""), "".join(e[0] for e in each.split("-")))}


def travel(session: ConsoleSession, text: str) -> None:
    country = player_view(session.state).country
    if country is None:
        raise InputError("This adventure has no routes or hexes: `enter` sets out from town, and `home` goes back.")
    forced = bool(_FORCED.search(text))
    order = _ORDER.fullmatch(" ".join(_FORCED.sub("", text).split()))
    assert order is not None
    routes = {way.route.id: way for way in country.ways if way.route}
    names = {key: way.route.name for key, way in routes.items() if way.route}
    route = require_match(order["by"], "route from here called", names) if order["by"] else None
    if order["to"]:
        destination = _destination(country, order["to"])
    elif route:
        destination = routes[route].to
    elif session.heading_for:
        destination = session.heading_for
    else:
        raise InputError("\n  ".join(["Travel where? From here:", *way_lines(country, session.state.book.rules.time)]))
    session.heading_for = destination
    if not session.send(c.Travel(destination, route, forced)).accepted:
        return
    if session.state.overland().place_at.get(index_of(session.state.square)) == destination or _is_in(
        session, destination
    ):
        session.heading_for = ""
    else:
        session.interrupted = True
        if session.state.mode in ("town", "exploring"):
            session.hint("The party stops. `travel` goes on.")


def _is_in(session: ConsoleSession, label: str) -> bool:
    return session.state.square is not None and session.state.square.name == label


def _destination(country: CountryView, text: str) -> str:
    if found := _HEX.fullmatch(text):
        return found[1]
    if bearing := _BEARINGS.get(re.sub("[ -]", "", text.lower())):
        for way in country.ways:
            if way.bearing == bearing:
                return way.to
        raise InputError(f"The map has no hex to the {bearing} of here.")
    places = {each.id: each.name or each.id for each in country.places}
    by_route = {way.to: way.route.name for way in country.ways[::-1] if way.route}
    named = best_match(text, places) or best_match(text, {key: id_as_words(key) for key in places})
    return named or best_match(text, by_route) or require_match(text, "place", places)
