"""The story's timers."""

from typing import Final

from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.state.story import history_key
from tenfoot_engine.model.story import EventPattern
from tenfoot_engine.story.schedule import RunningTimer

MAX_TIMER_EVENTS: Final = 500  # from timers that repeat, for one command; later ones are skipped


def start_timer(state: State, pattern: EventPattern, since: int) -> None:
    """One that is running is left alone."""
    timer_id = pattern.subjects[0]
    if all(task.timer != timer_id for task in state.schedule.pending(RunningTimer)):
        _schedule(state, RunningTimer(since + _roll_delay(state, pattern), timer_id))


def start_game_timers(state: State) -> None:
    """Those that run from the start. In a restored game, only an edit can have left any to start."""
    timers = state.adventure.listeners.timers
    for task in state.schedule.pending(RunningTimer):
        if task.timer not in timers:
            state.schedule.remove(task)
    for timer_id, pattern in timers.items():
        timer = pattern.timer
        if timer is not None and timer.since is None:
            if timer.repeats:
                start_timer(state, pattern, state.referee.round)
            elif not state.story.history.get(history_key("time", timer_id)):
                start_timer(state, pattern, 0)


def elapse_timers(state: State) -> None:
    """Signal those that are due, in the order in which they ran out."""
    referee, schedule = state.referee, state.schedule
    while running := schedule.pending(RunningTimer):
        first = min(running, key=lambda task: task.due)
        if first.due > referee.round:
            referee.next_expiry = min(referee.next_expiry, first.due)
            return
        schedule.remove(first)
        pattern = state.adventure.listeners.timers[first.timer]
        if pattern.timer is not None and pattern.timer.repeats:
            state.timer_events += 1
            skipped = state.timer_events > MAX_TIMER_EVENTS
            start_timer(state, pattern, referee.round if skipped else first.due)
            if skipped:
                continue
        state.signal("time", first.timer)


def _roll_delay(state: State, pattern: EventPattern) -> int:
    assert pattern.timer is not None
    delay = pattern.timer.delay
    return max(1, state.book.to_rounds(state.referee.stream("timers").roll_total(delay.amount), delay.unit))


def _schedule(state: State, task: RunningTimer) -> None:
    state.schedule.add(task)
    state.referee.next_expiry = min(state.referee.next_expiry, task.due)
