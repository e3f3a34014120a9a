"""Why something can never happen: what it needs, what that needs, and so on to the root."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from tenfoot.analysis.solver.describe import Naming, as_written
from tenfoot.analysis.solver.facts import fact
from tenfoot.analysis.solver.reachability import Reach
from tenfoot.analysis.solver.safe_steps import LimitError, TangleError
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import Script, consequences
from tenfoot_engine.game.state.dungeon_map import Square
from tenfoot_engine.model.dungeon import Door, Link
from tenfoot_engine.model.story import (
    TOWN,
    AllOf,
    AnyOf,
    ChangeDoor,
    Consequence,
    EventPattern,
    FlagIs,
    FlagValue,
    GiveItem,
    Has,
    MoveTo,
    Quest,
    QuestIs,
    Requirement,
    SetFlag,
    SpawnMonsters,
    Trigger,
)
from tenfoot_engine.story.conditions import same_value

T = TypeVar("T")

_LONGEST = 12  # reasons


@dataclass(frozen=True)
class Reason:
    text: str
    record: object  # that the author wrote
    field: str = ""
    reported: bool = False  # another finding tells of it
    vague: bool = False  # each part can be had, only never at the right time


Reasons = Iterator[Reason]


class Chain:
    """`later` is for a point in a play, by which things may have been used up."""

    def __init__(self, reach: Reach, names: Naming, *, later: bool = False) -> None:
        self._reach, self._names, self._puzzle, self._later = reach, names, reach.puzzle, later
        self._steps = [step for steps in reach.puzzle.steps.values() for step in steps]
        self._told: set[object] = set()

    def of(self, goal: Script | Square | None) -> list[Reason]:
        """None is the town."""
        self._told.clear()
        reasons = self._script(goal) if isinstance(goal, Trigger | Quest) else self._place([goal])
        told = list(islice(reasons, _LONGEST))
        if told and told[-1].vague and not self._later:
            return self._from_the_furthest(goal) or told
        return told

    def _from_the_furthest(self, goal: Script | Square | None) -> list[Reason]:
        """What is lacking for a party that has got as far as any can."""
        search, trail = self._reach.search, self._reach.furthest
        if trail.choice is None:
            return []
        try:
            reasons = Chain(Reach(search, trail), self._names, later=True).of(goal)
        except (LimitError, TangleError):
            return []
        subject = trail.choice.step.subject
        record = subject.gate if isinstance(subject, Door) and subject.gate else subject
        return [Reason(f"to get as far as it can, the party must {self._names.deed(trail.choice)}", record), *reasons]

    def _fresh(self, topic: object) -> bool:
        fresh = topic not in self._told
        self._told.add(topic)
        return fresh

    def _script(self, script: Script) -> Reasons:
        if not self._fresh(id(script)):
            return
        if isinstance(script, Trigger):
            if self._reach.most[fact("fired", script.id)]:
                yield Reason(f"`{script.id}` fires only once", script)
            else:
                yield from self._event(f"`{script.id}`", script.when, script.provided)
            return
        stage = self._reach.most[fact("progress", script.id)] - (script.starts is not None)
        if script.starts and stage < 0:
            yield from self._event(f"the start of “{script.name}”", script.starts, script.provided)
            return
        for each in script.stages[stage].objectives if stage < len(script.stages) else ():
            tally = self._reach.most[fact("tally", f"{script.id}/{each.id}")]
            if not each.optional and tally < each.count:
                if tally:
                    yield Reason(f"“{each.name}” needs {each.count}, and no play gets past {tally}", each, "count")
                else:
                    yield from self._event(f"“{each.name}”", each.when, each.provided)
                return
        yield Reason(f"“{script.name}” cannot be done together with all else that is needed", script)

    def _event(self, waiter: str, cue: EventPattern, guard: Requirement | None) -> Reasons:
        heard = [each for each in self._reach.heard if each[0] == cue.kind and each[1] in cue.subjects]
        if not any(cue.detail is None or repr(cue.detail) == detail for _, _, detail in heard):
            yield Reason(f"{waiter} waits until {self._names.cue(cue)}", cue)
            yield from self._cause(cue)
        elif guard is None:
            yield Reason(
                f"{waiter} waits until {self._names.cue(cue)}, which happens only before it can count", cue, vague=True
            )
        elif self._possible(guard):
            needs = self._names.requirement(guard)
            yield Reason(
                f"{waiter} needs {needs} when {self._names.cue(cue)}, and those never come together", guard, vague=True
            )
        else:
            yield Reason(f"{waiter} needs {self._names.requirement(guard)}", guard)
            yield from self._lack(guard)

    def _cause(self, cue: EventPattern) -> Reasons:
        subject, atlas = cue.subjects[0], self._puzzle.site.atlas
        if cue.kind == "entered" and subject in atlas.room_centres:
            yield from self._place([atlas.room_centres[subject]])
        elif cue.kind == "entered" and subject == TOWN:
            yield from self._place([None])
        elif cue.kind in ("entered", "entered_level"):
            levels = [
                grid
                for (name, number), grid in atlas.levels.items()
                if name == subject and cue.detail in (None, number)
            ]
            yield from self._place([spot for grid in levels for spot in grid.values()])
        elif cue.kind == "acquired":
            yield from self._item(Has(subject), cue)
        elif cue.kind == "flag":
            yield from self._flag(subject, cue.detail, cue)
        elif cue.kind == "used":
            feature, spot = self._names.features[subject]
            yield Reason(f"{feature.name} is in {self._names.place(spot)}", feature)
            yield from self._place([spot])
        else:
            yield from self._monster(cue)

    def _monster(self, cue: EventPattern) -> Reasons:
        name = self._names.monster(cue.subjects[0])
        haunts = [
            each for each in self._steps if each.verb in ("fight", "hunt") and set(each.things) & set(cue.subjects)
        ]
        spawns = [
            (script, each)
            for script, each in self._doers(SpawnMonsters)
            if set(each.spawn.monsters) & set(cue.subjects)
        ]
        if away := [step for step in haunts if not self._reached(step.spot)]:
            yield Reason(f"{name} is in {self._names.place(away[0].spot)}", away[0].subject, "monsters")
            yield from self._place([away[0].spot])
        elif spawns and id(spawns[0][0]) in self._reach.scripts and not self._later:
            yield Reason(f"{name} is spawned only in town, where nothing can be fought", spawns[0][1], reported=True)
        elif spawns:
            yield from self._done_by(f"{name} is spawned", *spawns[0])
        else:
            yield Reason(f"no {name} is left" if haunts else f"no {name} ever appears", cue, reported=not haunts)

    def _possible(self, requirement: Requirement) -> bool:
        """Whether each part could be had at some time."""
        reach, plot = self._reach, self._puzzle.plot
        match requirement:
            case AllOf(all=parts):
                return all(map(self._possible, parts))
            case AnyOf(any=parts):
                return any(map(self._possible, parts))
            case Has(has=item) if item not in plot.coins:
                return reach.held[item] >= requirement.count
            case FlagIs(flag=flag, value=value) if value is not False:
                return (fact("flag", flag), plot.code(flag, value)) in reach.values
            case QuestIs(quest=quest, state="completed"):
                return self._puzzle.completed(plot.quests[quest], reach.most)
            case QuestIs(quest=quest, state="active"):
                return plot.quests[quest].starts is None or reach.most[fact("progress", quest)] > 0
        return True

    def _lack(self, requirement: Requirement) -> Reasons:
        match requirement:
            case AllOf(all=parts) | AnyOf(any=parts):
                lacking = [part for part in parts if not self._possible(part)]
                for part in lacking if isinstance(requirement, AnyOf) else lacking[:1]:
                    yield from self._lack(part)
            case Has():
                yield from self._item(requirement, requirement)
            case FlagIs():
                yield from self._flag(requirement.flag, requirement.value, requirement)
            case QuestIs():
                yield from self._script(self._puzzle.plot.quests[requirement.quest])

    def _item(self, wanted: Has, asked_at: object) -> Reasons:
        if not self._fresh(("item", wanted.has)):
            return
        name, most = self._names.item(wanted.has), self._reach.most
        sources = [each for each in self._steps if each.verb in ("take", "buy") and wanted.has in each.things]
        gifts = [(script, each) for script, each in self._doers(GiveItem) if each.give == wanted.has]
        untaken = [each for each in sources if not (self._reached(each.spot) or self._taken(each))]
        ungiven = [(script, each) for script, each in gifts if not self._has_run(script)]
        if untaken:
            source = untaken[0]
            verb = "is sold" if source.verb == "buy" else "lies"
            yield Reason(f"{name} {verb} in {self._names.place(source.spot)}", source.subject, "treasure")
            yield from self._place([source.spot])
        elif ungiven:
            yield from self._done_by(f"{name} is given", *ungiven[0])
        elif not (sources or gifts):
            yield Reason(f"{name} is nowhere to be had", asked_at, reported=True)
        elif most[fact("spent", wanted.has)]:
            yield Reason(f"by then {name} has been given up, and there is no more", asked_at)
        else:
            yield Reason(f"there is no more {name} to be had", asked_at)

    def _taken(self, step: Step) -> bool:
        caches = step.spot.caches if step.spot else []
        return any(self._reach.most[fact("emptied", cache.key)] for cache in caches)

    def _has_run(self, script: Script) -> bool:
        fired_earlier = isinstance(script, Trigger) and self._reach.most[fact("fired", script.id)] > 0
        return fired_earlier or id(script) in self._reach.scripts

    def _flag(self, flag: str, value: FlagValue | None, asked_at: object) -> Reasons:
        setters = [
            (script, each)
            for script, each in self._doers(SetFlag)
            if each.set == flag and (value is None or same_value(each.to, value))
        ]
        if not self._fresh(("flag", flag)):
            return
        if setters:
            yield from self._done_by(f"`{flag}` is set", *setters[0])
        else:
            to = "" if value is None or value is True else f" to `{as_written(value)}`"
            yield Reason(f"nothing sets `{flag}`{to}", asked_at, reported=True)

    def _doers(self, kind: type[T]) -> list[tuple[Script, T]]:
        """Each consequence of one kind, with the trigger or quest that has it."""
        scripts = self._puzzle.plot.scripts
        return [(script, each) for script in scripts for each in consequences(script) if isinstance(each, kind)]

    def _done_by(self, what: str, script: Script, consequence: Consequence) -> Reasons:
        doer = f"`{script.id}`" if isinstance(script, Trigger) else f"“{script.name}”"
        yield Reason(f"{what} by {doer}", consequence)
        yield from self._script(script)

    def _reached(self, spot: Square | None) -> bool:
        return self._puzzle.ground.zone(spot) in self._reach.zones

    def _place(self, spots: list[Square | None]) -> Reasons:
        ground, spot = self._puzzle.ground, spots[0] if spots else None
        name, room = self._names.place(spot), spot and spot.room and spot.room.definition
        if not spots or not self._fresh(("zone", ground.zone(spot))):
            return
        if self._reached(spot):
            yield Reason(f"the party cannot leave {name} and come back", room)
            return
        leading = self._leading_to({ground.zone(each) for each in spots})
        barriers = [step for zone in leading for step in leading[zone] if self._reached(step.spot)]
        sendings = [
            (script, each) for script, each in self._doers(MoveTo) if ground.zone(ground.find(each.move_to)) in leading
        ]
        if barriers:
            yield from self._barrier(name, barriers[0])
        elif sendings:
            yield from self._done_by(f"the party is sent towards {name}", *sendings[0])
        else:
            leads = "leads back" if self._later else "leads"
            yield Reason(f"no way {leads} to {name}", room, reported=True)

    def _leading_to(self, zones: set[int]) -> dict[int, list[Step]]:
        """The unreached zones from which these could be reached, nearest first, with the moves into each."""
        moves: dict[int, list[Step]] = {}
        for step in self._steps:
            if step.to is not None or step.verb == "leave":
                moves.setdefault(self._puzzle.ground.zone(step.to), []).append(step)
        leading, waiting = dict[int, list[Step]](), deque(sorted(zones))
        while waiting:
            if (zone := waiting.popleft()) not in leading and zone not in self._reach.zones:
                leading[zone] = moves.get(zone, [])
                waiting += [self._puzzle.ground.zone(step.spot) for step in leading[zone]]
        return leading

    def _barrier(self, name: str, step: Step) -> Reasons:
        """Why a step towards a place, from where the party can stand, does not take it there."""
        subject = step.subject
        if not isinstance(subject, Door | Link) or (gate := subject.gate) is None:
            yield self._diversion(name, step)
            return
        if not self._fresh(id(gate)):
            return
        way = self._names.way(step)
        beyond, needs = f"{name} lies beyond {way}", self._names.requirement(gate.requires)
        if gate.requires == AnyOf(()):
            yield Reason(f"{beyond}, which is sealed", subject, "sealed", reported=True)
        elif self._possible(gate.requires):
            text = f"{beyond}, which needs {needs}, and that is never so when the party is there"
            yield Reason(text, gate, "requires", reported=True, vague=True)
        else:
            yield Reason(f"{beyond}, which needs {needs}", gate, "requires", reported=True)
            yield from self._lack(gate.requires)
        openers = [(script, each) for script, each in self._doers(ChangeDoor) if each == ChangeDoor(subject.id, "open")]
        if openers and isinstance(subject, Door):
            yield from self._done_by(f"{way} is opened", *openers[0])

    def _diversion(self, name: str, step: Step) -> Reason:
        """For a step that no gate bars."""
        room = step.to.room.id if step.to and step.to.room else ""
        for script, move in self._doers(MoveTo):
            if isinstance(script, Trigger) and script.when == EventPattern("entered", (room,)):
                by = self._names.place(step.to)
                return Reason(f"the way to {name} is by {by}, and `{script.id}` sends the party elsewhere", move)
        why = "it springs only once" if step.verb == "spring" else "the party is sent elsewhere first"
        return Reason(f"the way to {name} is to {self._names.step(step)}, and {why}", step.subject)
