"""A game in play."""

from tenfoot_engine.game.commands import Command, MoveParty, WalkParty
from tenfoot_engine.game.dispatch import dry_run_command, run_command
from tenfoot_engine.game.explore.walking import interrupts_walk, next_command, take_quiet_steps
from tenfoot_engine.game.people.hiring import prepare_retainers
from tenfoot_engine.game.state.adventure import Adventure
from tenfoot_engine.game.state.game_state import State, new_state
from tenfoot_engine.game.state.signal import StorySignal
from tenfoot_engine.game.story_world import hear_rumours, run_story, run_story_midway
from tenfoot_engine.game.view.party_view import PartyView
from tenfoot_engine.game.world.before_triggers import before_command
from tenfoot_engine.game.world.marching import start_patrols
from tenfoot_engine.game.world.timers import start_game_timers
from tenfoot_engine.rules.characters import Character
from tenfoot_engine.rules.events import Event, RefusalError


class Result:
    def __init__(self, events: list[Event], rejections: list[Event], issued: list[Command]) -> None:
        self.accepted = not rejections
        self.events = events
        self.rejections = rejections
        self.issued = issued  # commands that triggers and quests issued in response

    def was_intercepted(self) -> bool:
        """Whether a `before` trigger acted in place of the command."""
        return bool(self.events) and isinstance(first := self.events[0], StorySignal) and first.signal == "replaced"

    def took_effect(self) -> bool:
        return self.accepted and not self.was_intercepted()


class WalkResult(Result):
    def __init__(self) -> None:
        super().__init__([], [], [])
        self.steps = 0  # how many were taken
        self.last_events: list[Event] = []  # of the step that ended it; those before are routine


class Game:
    """The same adventure, party, seed and accepted commands always give the same game."""

    def __init__(self, state: State) -> None:
        self.state = state
        self.party_view = PartyView(self.state)
        self.log: list[Command] = []
        adventure = state.adventure
        if adventure.listeners.by_action:
            state.find_before_trigger = before_command
        if adventure.changes_with_time or adventure.overland is not None:
            state.run_story = run_story_midway
        start_game_timers(state)
        start_patrols(state)

    @staticmethod
    def new(adventure: Adventure, party: list[Character], seed: int) -> "Game":
        game = Game(new_state(adventure, party, seed))
        prepare_retainers(game.state)
        if adventure.rumours:
            hear_rumours(game.state)
        return game

    def execute(self, command: Command) -> Result:
        """Run a command, and let the world settle in the order that `docs/architecture.md` gives.

        A refused command rolls no dice, takes no time and changes no state.
        """
        if type(command) is WalkParty:
            return self._walk(command)
        state = self.state
        events: list[Event] = []
        state.referee.events, state.events_heard, state.heard_at, state.timer_events = events, 0, state.square, 0
        try:
            run_command(state, command)
        except RefusalError as refusal:
            return Result([], refusal.reasons, [])
        self.log.append(command)
        if state.residents_waiting or state.adventure.has_story or state.schedule.tasks or state.people.loyalty_due:
            run_story(state)
        issued = state.issued
        if issued:
            state.issued = []
        return Result(events, [], issued or [])

    def _walk(self, walk: WalkParty) -> Result:
        state, directions, result = self.state, walk.directions, WalkResult()
        if state.mode != "exploring":
            return Result([], dry_run_command(state, walk), [])
        while True:
            state.referee.events = result.events
            result.steps = take_quiet_steps(state, directions, result.steps, self.log)
            if result.steps == len(directions):
                return result
            way, unrested = state.here().way(directions[result.steps]), state.party.turns_unrested
            familiar = way is not None and state.dungeons.walked[way.to]
            command = next_command(state, directions[result.steps])
            done = self.execute(command)
            if not done.accepted:
                return result if result.events else done
            result.events += done.events
            result.issued += done.issued
            replaced = done.was_intercepted()
            result.steps += type(command) is MoveParty and not replaced
            if replaced or interrupts_walk(state, done.events, familiar, unrested):
                result.last_events = done.events
                return result
