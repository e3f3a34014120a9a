"""A room's fight, played by itself against the party that the adventure is for."""

from pathlib import Path

from tenfoot.editor.projects import Snapshot
from tenfoot.editor.symbols import Mention
from tenfoot.language.includes import Unsaved
from tenfoot.simulate.report.simulation_result import build_result
from tenfoot.simulate.run.arena import arena_for_room
from tenfoot.simulate.run.batches import RunOptions, run_simulation
from tenfoot.simulate.run.experiments import Experiment, Simulation
from tenfoot.simulate.run.parties import parties_for
from tenfoot.simulate.run.tactics import read_tactic
from tenfoot.srd.catalog.load import load_world
from tenfoot.syntax.findings import UsageError
from tenfoot_engine.model.dungeon import Room

RUNS = 500


def rooms_with_fights(snapshot: Snapshot) -> list[tuple[Mention, Room]]:
    module = snapshot.draft.module
    levels = [level for dungeon in (module.dungeons if module else ()) for level in dungeon.levels]
    rooms = {("room", room.id): room for level in levels for room in level.rooms if room.residents}
    declared = (each for each in snapshot.symbols.mentions if each.role == "declaration")
    return [(each, rooms[each.symbol]) for each in declared if each.symbol in rooms]


def what_is_fought(snapshot: Snapshot, room: Room) -> object:
    """A result holds for as long as this stays equal."""
    module = snapshot.draft.module
    return module and (arena_for_room(snapshot.draft.world, module, room), module.balance, module.audience)


def play_fight(entry: Path, unsaved: Unsaved, room_id: str) -> str:
    """The result in a line. Raises UsageError if it cannot be played."""
    snapshot = Snapshot(entry, unsaved)
    module = snapshot.draft.module
    room = next((room for _, room in rooms_with_fights(snapshot) if room.id == room_id), None)
    if module is None or room is None or snapshot.draft.findings.failed:
        raise UsageError("fix the errors first")
    party, _ = parties_for(module, None)[0]
    experiment = Experiment(arena_for_room(snapshot.draft.world, module, room), party, read_tactic("standard"))
    simulation = Simulation(load_world(), (experiment,), seed=1, fights_only=True)
    results = run_simulation(simulation, RunOptions(RUNS, jobs=1))
    if results.error:
        raise results.error
    report = build_result(simulation, results).reports[0]
    wipes = report.outcomes["wipe"].rate
    return f"{party.label}: {report.deaths.mean:.2f} deaths a fight, and {wipes:.0%} wiped out, over {RUNS} fights"
