"""Whole games of random commands, through the public API."""

import json
import random
from dataclasses import is_dataclass

from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from random_play import any_of, by_kind, next_command
from support import (
    EVERYTHING,
    FUNHOUSE,
    LIVING,
    OVERLAND,
    PEOPLE,
    ROOT,
    SAMPLE,
    THIRTY_ROOMS,
    TINKER,
    document,
    hero,
    play,
)
from tenfoot.api import Session, as_json, commands
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
from tenfoot.play.session.replay import replay
from tenfoot.play.session.saves import StoredGame
from tenfoot.play.session.words import read_words
from tenfoot.syntax.json_records import adapter
from tenfoot_engine.game.save.saved_game import restore, snapshot
from tenfoot_engine.game.view.possible_actions import possible
from tenfoot_engine.game.view.views import player_view, referee_view

WORDS = read_words()
VERSIONS = [
    AdventureVersion.read(path)
    for path in (SAMPLE, EVERYTHING, FUNHOUSE, LIVING, PEOPLE, OVERLAND, TINKER, THIRTY_ROOMS)
]
SCHEMAS = {
    name: json.loads((ROOT / "schemas" / f"{name}.schema.json").read_bytes())
    for name in ("event", "command", "player-view", "save")
}
DERIVED = (
    *("events", "command", "next_expiry", "looked", "news"),
    *("events_heard", "heard_at", "issued", "timer_events", "next_due", "ground", "moved"),
)

games = st.tuples(st.sampled_from(VERSIONS), st.sampled_from(["3@1", "6@3", "6@12"]), st.integers(0, 2**40))


def wander(game, steps):
    """Gives a new game, and its commands one by one, for the caller to execute."""
    version, party, seed = game
    playthrough, dice = Playthrough.begin(version, party, seed, WORDS), random.Random(seed)
    return playthrough, (next_command(playthrough.state, dice) for _ in range(steps))


def picture(thing):
    """All that can change, found by asking each object and not by asking the save. Compiled ones have no `__dict__`."""
    if isinstance(thing, dict):
        return {key: picture(value) for key, value in thing.items() if getattr(value, "drawn", True)}
    if isinstance(thing, list | tuple):
        return [picture(value) for value in thing]
    if (is_dataclass(thing) and not hasattr(thing, "PARAMETERS")) or not type(thing).__module__.startswith(
        "tenfoot_engine"
    ):
        return thing
    if type(thing).__module__.endswith((".dungeon_map", ".adventure", ".rulebook", ".rolls")):
        return type(thing).__name__, getattr(thing, "index", None), getattr(thing, "id", None)
    names = (name for name in dir(thing) if not name.startswith("_") and name not in DERIVED)
    values = {name: getattr(thing, name) for name in names}
    values["used"] = values.get("used") or None  # made when it is first asked for
    return {name: picture(value) for name, value in values.items() if not callable(value)}


def shapes(schema):
    branches = (each for kind in ("Happening", "Rejection") for each in schema["$defs"][kind]["anyOf"])
    found = {}
    for branch in branches:
        found.setdefault(branch["properties"]["code"]["const"], []).append(branch)
    return {code: Draft202012Validator(schema | {"anyOf": each}) for code, each in found.items()}


EVENTS = shapes(SCHEMAS["event"])


@settings(max_examples=20)
@given(games)
def test_nothing_crashes_and_all_that_is_said_fits_its_schema(game):
    playthrough, steps = wander(game, 100)
    for command in steps:
        result = playthrough.execute(command)
        for event in {event.code: event for event in (*result.events, *result.rejections)}.values():
            EVENTS[event.code].validate(as_json(event))
        assert all(reason.text for reason in result.rejections)
    Draft202012Validator(SCHEMAS["player-view"]).validate(as_json(referee_view(playthrough.state).game))
    for command in {type(each): each for each in playthrough.game.log}.values():
        Draft202012Validator(SCHEMAS["command"]).validate(as_json(command))


@settings(max_examples=12)
@given(games)
def test_a_refused_command_changes_nothing_and_neither_does_asking_what_is_possible(game):
    playthrough, steps = wander(game, 60)
    untried, _ = wander(game, 0)
    for command in steps:
        listed = command in possible(playthrough.state)
        accepted = playthrough.execute(command).accepted
        assert accepted or not listed
        if accepted:
            untried.execute(command)
    assert picture(playthrough.state) == picture(untried.state)


@settings(max_examples=15)
@given(games)
def test_a_game_saved_and_loaded_after_every_command_equals_one_never_saved(game):
    steady, steps = wander(game, 80)
    twin, saves = wander(game, 0)[0].game, adapter(StoredGame)
    for command in steps:
        happened = [event.code for event in steady.game.execute(command).events]
        assert [event.code for event in twin.execute(command).events] == happened
        stored = json.loads(saves.dump_json(snapshot(twin.state), exclude_defaults=True))
        twin, lost = restore(twin.state.adventure, saves.validate_python(stored))
        assert (snapshot(twin.state), lost) == (snapshot(steady.state), [])
    assert picture(twin.state) == picture(steady.state)


@settings(max_examples=8)
@given(games)
def test_a_replay_equals_the_save(tmp_path_factory, game):
    path = tmp_path_factory.mktemp("saves") / "game.json"
    playthrough, dice = wander(game, 0)[0], random.Random(game[2])
    told = []
    for _ in range(3):
        results = [playthrough.execute(next_command(playthrough.state, dice)) for _ in range(30)]
        told += [result for result in results if result.accepted]
        playthrough.save(path)
        playthrough = Playthrough.resume(path, game[0], False, WORDS)
    retold = [(again, again.execute(command)) for again, command in replay(path, WORDS)]
    assert [result for _, result in retold] == told
    assert picture(retold[-1][0].state) == picture(playthrough.state)


@settings(max_examples=12)
@given(games)
def test_the_players_are_shown_no_secret(game):
    playthrough, steps = wander((*game[:2], game[2] + 10**12), 80)
    state = playthrough.state
    for command in steps:
        result = playthrough.execute(command)
        view = player_view(state)
        public = [event for event in result.events if not event.secret]
        shown = json.dumps(as_json([view, public]), ensure_ascii=False)
        pieces = [piece for member in state.party.members for piece in member.pack.pieces if piece.magic]
        known = {piece.kind for piece in pieces if piece.identified}
        # Whatever this command identified may have been used up by it.
        known |= {event.facts["item"] for event in public if event.code in ("items.identified", "items.consumed")}
        known |= {piece.kind for pile in state.dungeons.piles.values() for piece in pile.pieces if piece.identified}
        secrets = [str(state.referee.seed), "charges", '"secret_door"', "grate_raised"]
        secrets += [f'"{piece.kind}"' for piece in pieces if piece.kind not in known]
        assert [secret for secret in secrets if secret in shown] == []
        for square in view.place.squares if view.place else ():
            spot = state.dungeon_map.levels[view.place.dungeon.id, view.place.level][square.x, square.y]
            assert state.dungeons.seen[spot.index]
            assert set(square.ways) == {
                way.direction for way in spot.ways if way.door < 0 or state.dungeons.doors[way.door].known
            }


@settings(max_examples=15)
@given(st.integers(0, 2**40))
def test_what_is_hidden_makes_no_difference_to_what_the_players_see_or_can_do(tmp_path_factory, seed):
    def dungeon(hidden):
        rooms = {"hall": {"at": 1, "treasure": "potion of poison" if hidden else "potion of healing"}}
        features = {"lever": {"at": "L"} | ({"trap": {"kills": True, "chance": "0%"}} if hidden else {})}
        written = document("@.1L$.." if hidden else "@.1L", rooms=rooms, features=features)
        written["triggers"] = {"t": {"when": {"used": "lever"}, "do": [{"set": "pulled", "to": int(hidden)}]}}
        path = tmp_path_factory.mktemp("twins") / "crypt.yaml"
        path.write_text(json.dumps(written))
        return Session(path, party="3@1", seed=seed)

    bare, secretive, dice = dungeon(False), dungeon(True), random.Random(seed)
    revealing = (commands.Search, commands.InspectTreasure, commands.UseItem, commands.LightSource, commands.CastSpell)
    revealing += (commands.Throw,)
    command = commands.EnterDungeon("crypt")
    for _ in range(25):
        heard = [[event for event in each.execute(command).events if not event.secret] for each in (bare, secretive)]
        choices = bare.possible()
        assert (heard[0], bare.view(), choices) == (heard[1], secretive.view(), secretive.possible())
        command = any_of(by_kind([each for each in choices if not isinstance(each, revealing)]), dice)


@given(st.integers(0, 2**40), st.integers(1, 6), st.sampled_from(["goblin", "bandit", "ogre"]))
@settings(max_examples=25)
def test_a_longer_fight_does_not_change_a_later_hoard(seed, idle_rounds, monster):
    rooms = {"vault": {"at": 1, "treasure": ["type A", "3 random magic items"]}}

    def hoard(rounds):
        session = play("@1", [hero()], seed, rooms=rooms, rules={"encumbrance": "none"}).battle(monster, 3)
        session.then(*[session.round("hold")] * rounds).fight().walk("e").do(commands.TakeTreasure("room:vault"))
        return picture(session.told("items.acquired")[-1]["goods"])

    assert hoard(0) == hoard(idle_rounds)


def test_a_save_fits_its_schema(tmp_path):
    playthrough, steps = wander((VERSIONS[2], "6@3", 1), 60)
    for command in steps:
        playthrough.execute(command)
    playthrough.save(tmp_path / "game.json")
    assert Draft202012Validator(SCHEMAS["save"]).is_valid(json.loads((tmp_path / "game.json").read_bytes()))
