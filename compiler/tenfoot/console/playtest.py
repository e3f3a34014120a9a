"""Carrying out typed lines."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tenfoot.console import panels
from tenfoot.console.choosing import Chooser, UnclearError
from tenfoot.console.help import MEANINGS, SYNONYMS, help_lines
from tenfoot.console.phrasing import Phraser, summary
from tenfoot.console.refereeing import pick, read_referee
from tenfoot.console.rounds import round_of
from tenfoot.console.transcript import Transcript
from tenfoot.console.walking import Walker
from tenfoot.diagnostics.findings import ContentError, UsageError
from tenfoot.playing.playthrough import Edition, Playthrough, Result
from tenfoot.playing.wire import parse_command
from tenfoot.playing.words import Words
from tenfoot.reading.names import did_you_mean, words_of
from tenfoot_engine.crawl import commands as c
from tenfoot_engine.crawl import messages
from tenfoot_engine.crawl.views.possible import objections
from tenfoot_engine.crawl.views.records import PlayerView
from tenfoot_engine.crawl.views.showing import player_view, referee_view

_LONGEST_LINE = 10_000
_LONGEST_FIGHT = 100  # rounds, before `fight` hands back
_MOST_STRIKES = 30  # of a tinder box, for one `light`
_FOR_EVERYONE = ("attack", "close", "hold", "withdraw", "retreat")


@dataclass
class Setting:
    adventure: Path | None  # None, for a save that is played by itself
    words: Words
    accept_drift: bool
    saves_at_the_end: bool
    secrets: bool  # show the referee's events and map


class Playtest:
    def __init__(self, game: Playthrough, setting: Setting, transcript: Transcript) -> None:
        self.setting, self.transcript = setting, transcript
        self.over = False
        self.refusals = 0
        self.save_file: Path | None = None
        self._seat(game)

    def _seat(self, game: Playthrough) -> None:
        self.game, self._saved_at = game, 0
        self._walker = Walker(game, self._send, self._halt)
        self._orders: dict[str, c.BattleDeclaration] = {}
        self._refereeing = self._halted = False
        self.__dict__.pop("chooser", None)
        if game.lost:
            self.transcript.say(f"No longer in the adventure, and so dropped: {', '.join(game.lost)}.", colour="yellow")

    @cached_property
    def chooser(self) -> Chooser:
        return Chooser(self.game)

    @property
    def would_lose_play(self) -> bool:
        ended = self.game.state.mode in ("victory", "game_over")
        return len(self.game.game.log) > self._saved_at and not (ended or self.setting.saves_at_the_end)

    def view(self) -> PlayerView:
        return referee_view(self.game.state).game if self.setting.secrets else player_view(self.game.state)

    def run(self, line: str) -> None:
        """Raises UnclearError. After a refusal or an interrupted walk, the rest of the line is dropped."""
        if len(line) > _LONGEST_LINE:
            raise UnclearError(f"That line is over {_LONGEST_LINE:,} characters long.")
        if line.lstrip().startswith("{"):
            self._send(_from_json(line))
            return
        refusals, self._halted = self.refusals, False
        for command in [line] if line.lower().split()[:2] in (["ref", "journal"], ["ref", "note"]) else line.split(";"):
            if command.strip() and self.refusals == refusals and not (self.over or self._halted):
                self._run(*self.split(command))

    def split(self, command: str) -> tuple[str, str]:
        """The verb and the rest. `Thief: listen` is `listen by Thief`."""
        actor, colon, order = command.partition(":")
        if colon and actor.split() and actor.split()[0].lower() not in (*MEANINGS, *SYNONYMS):
            command = f"{order} by {actor}"
        word, rest = [*command.split(None, 1), "", ""][:2]
        verb, _, implied = SYNONYMS.get(word.lower(), word.lower()).partition(" ")
        return verb, f"{implied} {rest}".strip()

    def _run(self, verb: str, rest: str) -> None:
        own: dict[str, Callable[[str], object]] = {
            "go": self._walker.go,
            "explore": self._explore,
            "fight": self._fight,
            "ref": self._referee,
            "map": lambda _: self._map(self.view()),
            "party": self._party,
            "look": self._look,
            "journal": self._journal,
            "actions": self._actions,
            "save": self._save,
            "load": self._load,
            "help": lambda _: self.transcript.verbatim(help_lines()),
            "quit": lambda _: setattr(self, "over", True),
        }
        mode = self.game.state.mode
        if verb not in MEANINGS:
            raise UnclearError(
                f"There is no command `{verb}`. {did_you_mean(verb, MEANINGS).capitalize() or '`help` lists them.'}"
            )
        if verb in own:
            own[verb](rest)
        elif (verb, mode) == ("flee", "battle") or (verb, mode) == ("wait", "battle"):
            self._run("retreat" if verb == "flee" else "hold", rest)
        elif verb in _FOR_EVERYONE and (verb != "close" or mode in ("encounter", "battle")):
            self._for_everyone(verb, rest)
        elif (verb, rest.lower()) == ("sell", "all"):
            pieces = [piece for member in self.game.state.party.members for piece in member.pack.pieces]
            self._send(
                c.SellTreasure(
                    tuple(piece.id for piece in pieces if piece.kind in self.game.state.book.world.valuables)
                )
            )
        elif mode != "exploring" or self.chooser.fitting(verb, rest) or self._walker.approach(verb, rest):
            self._act(verb, rest)

    def _send(self, command: c.Command) -> Result:
        result = self.game.execute(command)
        self.transcript.events(result.events, self.setting.secrets or self._refereeing)
        self._refuse([each.text for each in result.rejections])
        if result.accepted:
            self.__dict__.pop("chooser", None)
            if isinstance(command, c.ResolveBattleRound) or self.game.state.mode != "battle":
                self._orders = {}
        return result

    def _refuse(self, reasons: list[str]) -> None:
        self.refusals += bool(reasons)
        self.transcript.say(*dict.fromkeys(reasons), colour="yellow")

    def _halt(self) -> None:
        self._halted = True
        if self.game.state.mode == "exploring":
            self.transcript.say("The party stops.", dim=True)

    def _explore(self, rest: str) -> None:
        if not self._walker.explore():
            self.transcript.say(
                "The party has seen all that it can reach here. `explore` again tries the shut doors anew."
            )

    def _act(self, verb: str, rest: str) -> None:
        action, state = self.chooser.choose(verb, rest), self.game.state
        if isinstance(action, c.LightSource):
            for _ in range(_MOST_STRIKES):
                if messages.LIGHT_FAILED.code not in [event.code for event in self._send(action).events]:
                    break
        elif isinstance(action, c.Command):
            self._send(action)
        elif reasons := objections(state, action):
            self._refuse([each.text for each in self.game.tell(reasons)])
        else:
            self._orders[action.character_id] = action
            order = Phraser(state, self.game.narrator).phrase(action).words()
            if len(self._orders) == len(state.party.able()):
                self._send(round_of(state, self._orders, "hold", None))
            else:
                self.transcript.say(f"Ordered: {order}. `attack` or `hold` plays the round.", dim=True)

    def _for_everyone(self, verb: str, rest: str) -> None:
        state = self.game.state
        if state.mode == "encounter" and verb in ("hold", "withdraw", "retreat"):
            self._send(c.Wait() if verb == "hold" else c.Evade())
        elif state.mode != "battle" and not (self._send(c.EngageBattle()).accepted and self._in_battle()):
            return
        elif not rest:
            self._orders = {} if verb in ("withdraw", "retreat") else self._orders
            self._send(round_of(state, self._orders, verb, None))
        elif verb in ("attack", "close") and (group_id := self._group_named(rest)):
            self._send(round_of(state, self._orders, verb, group_id))
        else:
            self._act(verb, rest)

    def _in_battle(self) -> bool:
        return self.game.state.mode == "battle"

    def _group_named(self, text: str) -> str | None:
        groups = [group for group in self.game.state.meeting().groups if not group.gone]
        named = {f"{each.id}/{foe.id}": f"{foe.label} {each.name}" for each in groups for foe in each.foes}
        try:
            return pick(" ".join(word for word in words_of(text) if word not in ("the", "on")), "foe", named).partition(
                "/"
            )[0]
        except UnclearError:
            return None

    def _fight(self, rest: str) -> None:
        refusals = self.refusals
        for _ in range(_LONGEST_FIGHT):
            self._for_everyone("attack", rest if not self._in_battle() or self._group_named(rest) else "")
            if not self._in_battle() or self.refusals > refusals:
                return
        self.transcript.say(f"After {_LONGEST_FIGHT} rounds, the battle goes on.", dim=True)

    def _referee(self, rest: str) -> None:
        if rest.lower() == "view":
            view = referee_view(self.game.state)
            self._map(view.game)
            self.transcript.say(*panels.secrets(view))
            return
        commands, self._refereeing = read_referee(self.game, rest), True
        try:
            for command in commands:
                self._send(command)
        finally:
            self._refereeing = False

    def _map(self, view: PlayerView) -> None:
        self.transcript.say(panels.heading(view, self.game.state.book.rules.time))
        if view.place is not None:
            self.transcript.verbatim(panels.draw_map(view.place))
            self.transcript.say(panels.LEGEND, dim=True)

    def _party(self, rest: str) -> None:
        members = self.view().party
        wanted = rest and pick(rest, "member", {member.id: member.name for member in members})
        for member in (each for each in members if wanted in ("", each.id)):
            self.transcript.say(*panels.sheet(member, self.game.narrator))

    def _look(self, rest: str) -> None:
        view = self.view()
        if view.place is None:
            about = [view.town.description, f"The party can enter: {', '.join(each.name for each in view.dungeons)}."]
        else:
            square = panels.here(view.place)
            about = [room.description for room in view.place.rooms if room.id == square.room]
            about += [feature.description for feature in square.features]
        self.transcript.say(
            panels.heading(view, self.game.state.book.rules.time), *filter(None, about), *panels.surroundings(view)
        )

    def _journal(self, rest: str) -> None:
        view, time = self.view(), self.game.state.book.rules.time
        entries = [f"{panels.when(entry.round, time).capitalize()}: {entry.text}" for entry in view.journal]
        self.transcript.say(*(panels.quests(view) + entries or ["The journal is empty."]))

    def _actions(self, rest: str) -> None:
        for verb in [self.split(rest)[0]] if rest else self.chooser.verbs():
            phrases = [phrase for _, phrase in self.chooser.fitting(verb, "")]
            self.transcript.say(summary(phrases) if phrases else f"There is nothing to {verb} now.")

    def _save(self, rest: str) -> None:
        path, force = self._file("save", rest, "--force")
        self.save(path, force)

    def save(self, path: Path, force: bool) -> None:
        self.game.save(path, force)
        self.save_file, self._saved_at = path, len(self.game.game.log)
        self.transcript.say(f"Saved to {path}.", dim=True)

    def _load(self, rest: str) -> None:
        """The adventure is read again, so that an author can edit it and carry on."""
        (path, drift), setting = self._file("load", rest, "--accept-drift"), self.setting
        edition = Edition.read(setting.adventure) if setting.adventure else None
        self._seat(Playthrough.resume(path, edition, drift or setting.accept_drift, setting.words))
        self.save_file = path
        self.transcript.say(f"Loaded {path}.", dim=True)

    def _file(self, verb: str, rest: str, flag: str) -> tuple[Path, bool]:
        name = rest.removesuffix(flag).removeprefix(flag).strip().strip("\"'")
        if "\0" in name or not (name or self.save_file):
            raise UnclearError(f"Name a file: `{verb} game.json`.")
        return Path(name).expanduser() if name else self.save_file or Path(), flag in rest


def _from_json(line: str) -> c.Command:
    try:
        return parse_command(json.loads(line))
    except (ValueError, RecursionError) as error:
        raise UnclearError(f"That is not a command: {error}") from None


TROUBLE = (UnclearError, UsageError, ContentError)


def explain(trouble: Exception) -> list[str]:
    """Why a line came to nothing. None of these ends a playtest."""
    if isinstance(trouble, ContentError):
        return [f"{each.span.source.name}:{each.span.line}: {each.message}: {each.help}" for each in trouble.findings]
    return str(trouble).split("\n")
