"""Plays random commands on adventures that use every kind, and reloads each game from its save on the way.

    python tests/stress_play.py COMMANDS [FIRST_SEED]

A reloaded twin must do all that the game which was never saved does. It prints each fault with its game's seed.
"""

import faulthandler
import json
import random
import sys
import traceback
from collections import Counter

from random_play import by_kind, next_command
from support import BEES, CINDER_STAIR, EVERYTHING, FUNHOUSE, LIVING, OVERLAND, PEOPLE, THIRTY_ROOMS, TINKER
from tenfoot.play.session.playthrough import AdventureVersion, Playthrough
from tenfoot.play.session.saves import StoredGame
from tenfoot.play.session.words import read_words
from tenfoot.syntax.json_records import adapter
from tenfoot_engine.game.commands.base import ENDED
from tenfoot_engine.game.save.saved_game import restore, snapshot
from tenfoot_engine.game.view.possible_actions import candidates
from tenfoot_engine.game.view.views import referee_view

ADVENTURES = (EVERYTHING, FUNHOUSE, LIVING, PEOPLE, OVERLAND, THIRTY_ROOMS, THIRTY_ROOMS, TINKER, CINDER_STAIR, BEES)
MAX_COMMANDS_IN_A_GAME = 500
RELIST_EVERY = 8  # listing what might be done takes far longer than doing it
RELOAD_EVERY = 50
HANG_SECONDS = 120


def reloaded(game):
    saves = adapter(StoredGame)
    stored = json.loads(saves.dump_json(snapshot(game.state), exclude_defaults=True))
    again, lost = restore(game.state.adventure, saves.validate_python(stored))
    assert not lost
    return again


def play(version, words, seed, counts):
    dice = random.Random(seed)
    party = dice.choice(["3@1", "6@3", "4@5"])
    playthrough = Playthrough.begin(version, party, seed, words)
    twin = reloaded(playthrough.game)
    state, listed_for, kinds = playthrough.state, None, None
    for number in range(1, MAX_COMMANDS_IN_A_GAME + 1):
        if listed_for != (listed_for := (state.mode, state.square, number // RELIST_EVERY)):
            kinds = by_kind(candidates(state))
        command = next_command(state, dice, kinds)
        counts["commands"] += 1
        result = playthrough.execute(command)  # which also words each event
        counts["accepted"] += result.accepted
        assert [each.code for each in twin.execute(command).events] == [each.code for each in result.events], command
        if number % RELOAD_EVERY == 0:
            twin = reloaded(twin)
            counts["reloads"] += 1
            assert snapshot(twin.state) == snapshot(state)
            referee_view(state)
        if state.mode in ENDED:
            return


def main(commands, seed=0):
    versions, words, counts = [AdventureVersion.read(path) for path in ADVENTURES], read_words(), Counter()
    while counts["commands"] < commands:
        seed += 1
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        try:
            play(versions[seed % len(versions)], words, seed, counts)
        except Exception:
            counts["faults"] += 1
            print(f"seed {seed}, {ADVENTURES[seed % len(versions)].stem}:", traceback.format_exc(-3), flush=True)
        counts["games"] += 1
    print(dict(counts))
    return bool(counts["faults"])


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
