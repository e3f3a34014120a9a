"""Explains why something can never happen: what it needs, what that needs, and so on to the root."""

from collections import deque
from collections.abc import Iterator
from itertools import islice

from tenfoot.analysis.solver.bounds import Bounds
from tenfoot.analysis.solver.context import Writer
from tenfoot.analysis.solver.delays import limit_key
from tenfoot.analysis.solver.describe import Describer, as_written
from tenfoot.analysis.solver.facts import MONEY, MONEY_SPENT, fact, objective_fact
from tenfoot.analysis.solver.reachability import Reachable
from tenfoot.analysis.solver.safe_steps import RiskyFactsError
from tenfoot.analysis.solver.search_state import LimitError
from tenfoot.analysis.solver.steps import Step
from tenfoot.prose import title_from_id
from tenfoot_engine.game.maps.dungeon_map import Square, places_left
from tenfoot_engine.model.builtin_flags import builtin_flag, is_builtin, split_builtin
from tenfoot_engine.model.dungeon import Door, Feature, Gate, Link, Terrain
from tenfoot_engine.model.geometry import Location
from tenfoot_engine.model.people import Person, Topic, topic_key
from tenfoot_engine.model.record import record
from tenfoot_engine.model.story import (
    ANYTHING,
    TOWN,
    AllOf,
    AnyOf,
    Cleared,
    EventPattern,
    FlagIs,
    FlagValue,
    FlagWithin,
    Has,
    Not,
    Quest,
    QuestIs,
    Requirement,
    Trigger,
    UnderEffect,
    flatten,
)
from tenfoot_engine.story.conditions import as_number, decide, same_value
from tenfoot_engine.story.events import matches
from tenfoot_engine.story.scripts import Script
from tenfoot_engine.story.variables import VariableKind

_MAX_REASONS = 12


@record
class Reason:
    text: str
    record: object  # that the author wrote
    field: str = ""
    reported: bool = False  # another finding reports it
    vague: bool = False  # each part is possible, but never at the right time


Reasons = Iterator[Reason]


class Explainer:
    """`later` is for a point in a play, by which things may have been used up."""

    def __init__(self, reach: Reachable, names: Describer, *, later: bool = False) -> None:
        self._reach, self._names, self._problem, self._later = reach, names, reach.problem, later
        self._steps = [step for steps in reach.problem.steps.values() for step in steps]
        self._kept = set(map(id, reach.problem.story.scripts))
        self._bounds = Bounds(reach)
        self._seen: set[object] = set()

    def of(self, goal: Script | Square | None) -> list[Reason]:
        """None is the town."""
        self._seen.clear()
        reasons = self._script(goal) if isinstance(goal, Trigger | Quest) else self._place([goal])
        told = list(islice(reasons, _MAX_REASONS))
        if told and told[-1].vague and not self._later:
            return self._from_the_furthest(goal) or told
        return told

    def _from_the_furthest(self, goal: Script | Square | None) -> list[Reason]:
        """What is lacking for a party that has got as far as any can."""
        search, path = self._reach.search, self._reach.furthest
        if path.choice is None:
            return []
        try:
            reasons = Explainer(Reachable(search, path), self._names, later=True).of(goal)
        except (LimitError, RiskyFactsError):
            return []
        subject = path.choice.step.subject
        record = subject.gate if isinstance(subject, Door) and subject.gate else subject
        return [Reason(f"to get as far as it can, the party must {self._names.action(path.choice)}", record), *reasons]

    def _first_time(self, subject: object) -> bool:
        fresh = subject not in self._seen
        self._seen.add(subject)
        return fresh

    def _script(self, script: Script) -> Reasons:
        if not self._first_time(id(script)):
            return
        if isinstance(script, Trigger):
            if id(script) in self._reach.scripts and _is_branched(script):
                yield Reason(f"{_title(script)} never takes the branch that is needed", script)
            elif self._reach.most[fact("fired", script.id)]:
                yield Reason(f"{_title(script)} fires only once", script)
            elif script.origin == "topic":
                yield from self._topic(self._problem.context.topics[script.when.subjects[0]])
            else:
                yield from self._event(_title(script), script.when, script.provided)
            return
        if script.fails and self._reach.values[fact("failed", script.id), 1] == self._reach.states:
            yield Reason(f"“{script.name}” has failed", script.fails)
            return
        stage = self._reach.most[fact("progress", script.id)] - (script.starts is not None)
        if script.starts and stage < 0:
            yield from self._event(f"the start of “{script.name}”", script.starts, script.provided)
            return
        for each in script.stages[stage].objectives if stage < len(script.stages) else ():
            tally = self._reach.most[objective_fact("tally", script, each)]
            if not each.optional and tally < each.count:
                if tally:
                    yield Reason(f"“{each.name}” needs {each.count}, and no play gets past {tally}", each, "count")
                else:
                    yield from self._event(f"“{each.name}”", each.when, each.provided)
                return
        yield Reason(f"“{script.name}” cannot be done together with all else that is needed", script)

    def _event(self, subject_text: str, pattern: EventPattern, guard: Requirement | None) -> Reasons:
        details = [each for subject in pattern.subjects for each in self._reach.events.get((pattern.kind, subject), ())]
        if pattern.within and any(matches(pattern, detail) for detail in details) and not guard:
            yield Reason(
                f"{subject_text} waits until {self._names.event(pattern)}, and that happens only elsewhere", pattern
            )
        elif not any(matches(pattern, detail) for detail in details):
            yield Reason(f"{subject_text} waits until {self._names.event(pattern)}", pattern)
            yield from self._cause(pattern)
        elif guard is None:
            yield Reason(
                f"{subject_text} waits until {self._names.event(pattern)}, which happens only before it can count",
                pattern,
                vague=True,
            )
        elif self._bounds.could_hold(guard):
            needs = self._names.requirement(guard)
            yield Reason(
                f"{subject_text} needs {needs} when {self._names.event(pattern)}, and those never come together",
                guard,
                vague=True,
            )
        else:
            yield Reason(f"{subject_text} needs {self._names.requirement(guard)}", guard)
            yield from self._lack(guard)

    def _cause(self, pattern: EventPattern) -> Reasons:
        subject, dungeon_map = pattern.subjects[0], self._problem.context.dungeon_map
        if pattern.kind == "entered" and subject in dungeon_map.room_centres:
            yield from self._place([dungeon_map.room_centres[subject]])
        elif pattern.kind == "entered" and subject == TOWN:
            yield from self._place([None])
        elif pattern.kind == "entered" and (on_route := [e for e in dungeon_map.squares if e.route == subject]):
            yield from self._place([*on_route])
        elif pattern.kind in ("entered", "entered_level"):
            levels = [
                grid
                for (name, number), grid in dungeon_map.levels.items()
                if name == subject and pattern.detail in (None, number)
            ]
            yield from self._place([square for grid in levels for square in grid.values()])
        elif pattern.kind == "acquired":
            yield from self._item(Has(subject), pattern)
        elif pattern.kind == "talked":
            yield from self._person(self._problem.context.people[subject])
        elif pattern.kind == "flag":
            yield from self._flag(subject, pattern.detail, pattern)
        elif pattern.kind == "used":
            feature, square = self._names.features[subject]
            yield Reason(f"{feature.name} is in {self._names.place(square)}", feature)
            if self._reached(square):
                yield from self._feature(feature)
            else:
                yield from self._place([square])
        elif pattern.kind == "defeated":
            yield from self._monster(pattern)
        elif pattern.kind in ("left", "cleared") and subject in dungeon_map.room_centres:
            yield from self._unreached([dungeon_map.room_centres[subject]])
        elif pattern.kind in ("opened", "closed"):
            yield from self._unreached(dungeon_map.doorways_by_id[subject][0].adjacent_squares)
        elif pattern.kind == "quest":
            yield from self._script(self._problem.context.quests[subject])
        elif pattern.timer and pattern.timer.since:
            yield from self._cause(pattern.timer.since)

    def _topic(self, topic: Topic) -> Reasons:
        """Why it is not answered."""
        context, reach, name = self._problem.context, self._reach, f"asking {self._names.people.topic(topic.key)}"
        parent = context.topics[topic_key(topic.person, topic.parent)] if topic.parent else None
        if not topic.repeat and self._bounds.flag_values(builtin_flag("asked", topic.key)) == [True]:
            yield Reason(f"{name} can be done only once", topic)
        elif parent and not reach.most[fact("flag", builtin_flag("asked", parent.key))]:
            yield Reason(f"{name} comes after `{parent.id}`", topic, reported=True)
            yield from self._topic(parent)
        elif reasons := list(self._person(context.people[topic.person])):
            yield from reasons
        elif topic.gate and self._bounds.could_hold(topic.gate.requires):
            needs = self._names.requirement(topic.gate.requires)
            yield Reason(f"{name} needs {needs}, and that is never so when they can be asked", topic.gate, vague=True)
        elif topic.gate:
            yield Reason(f"{name} needs {self._names.requirement(topic.gate.requires)}", topic.gate)
            yield from self._lack(topic.gate.requires)
        else:
            yield Reason(f"{self._names.people.person(topic.person)} is never at hand and willing to talk", topic)

    def _person(self, person: Person) -> Reasons:
        """Why they cannot be talked to, if there is a plain reason."""
        context, name = self._problem.context, self._names.people.person(person.id)
        square = self._problem.zones.find(person.at)
        residents = context.rooms[person.at].residents if person.resident else None
        standings = self._bounds.flag_values(builtin_flag("standing", person.faction)) if person.faction else [0]
        best, rules = max(map(as_number, standings)), context.world.rules.factions
        hostile = residents and residents.stance in ("attacks", "hostile") and best < rules.friendly_at
        if not self._reached(square):
            yield Reason(f"{name} is in {self._names.place(square)}", person, "at")
            yield from self._place([square])
        elif best <= rules.attack_at:
            yield Reason(f"{name} will not talk at a standing of {best}", person, "faction")
        elif residents and hostile and not (residents.peaceful_if and self._bounds.could_hold(residents.peaceful_if)):
            yield Reason(f"{name} always fights, and so never talks", person, "stance")
        elif self._bounds.flag_values(builtin_flag("dead", person.id)) == [True]:
            yield Reason(f"{name} is dead", person)

    def _unreached(self, squares: list[Square]) -> Reasons:
        if not any(map(self._reached, squares)):
            yield from self._place([*squares])

    def _feature(self, feature: Feature) -> Reasons:
        """Why one that the party can reach is not used."""
        stoppers = [
            each for each in self._problem.story.index.by_action.get("use", ()) if id(each) in self._reach.scripts
        ]
        if feature.gate and not self._bounds.could_hold(feature.gate.requires):
            yield Reason(
                f"{feature.name} needs {self._names.requirement(feature.gate.requires)}", feature.gate, "requires"
            )
            yield from self._lack(feature.gate.requires)
        elif feature.limit and self._reach.most[fact("uses", limit_key(feature))]:
            yield Reason(f"{feature.name} has been used up", feature, "limit")
        for trigger in stoppers[:1]:
            yield from self._stopped_by(trigger)

    def _stopped_by(self, trigger: Trigger) -> Reasons:
        yield Reason(f"`{trigger.id}` stops the party", trigger)
        if trigger.provided:
            yield from self._lack(trigger.provided, wanted=False)

    def _monster(self, pattern: EventPattern) -> Reasons:
        name = self._names.monster(pattern.subjects[0])
        places = [
            each for each in self._steps if each.verb in ("fight", "hunt") and set(each.things) & set(pattern.subjects)
        ]
        spawns = self._writers("monster", *pattern.subjects)
        if away := [step for step in places if not self._reached(step.square)]:
            yield Reason(f"{name} is in {self._names.place(away[0].square)}", away[0].subject, "monsters")
            yield from self._place([away[0].square])
        elif spawns and id(spawns[0].script) in self._reach.scripts and not self._later:
            text = f"{name} is spawned only in town, where nothing can be fought"
            yield Reason(text, spawns[0].consequence, reported=True)
        elif spawns:
            yield from self._done_by(f"{name} is spawned", spawns[0])
        else:
            yield Reason(f"no {name} is left" if places else f"no {name} ever appears", pattern, reported=not places)

    def _lack(self, condition: Requirement, wanted: bool = True) -> Reasons:
        """Why a condition is never as it is wanted."""
        match condition:
            case AllOf(all=parts) | AnyOf(any=parts):
                lacking = [part for part in parts if decide(part, self._bounds.always) is (not wanted)]
                for part in lacking if isinstance(condition, AnyOf) == wanted else lacking[:1]:
                    yield from self._lack(part, wanted)
            case Not():
                yield from self._lack(condition.unless, not wanted)
            case FlagWithin(counter=flag) if is_builtin(flag):
                numbers = sorted(map(as_number, self._bounds.flag_values(flag)))
                faction = self._names.people.faction(split_builtin(flag)[1])
                span = " to ".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
                yield Reason(f"standing with {faction} is never other than {span}", condition)
            case FlagIs(flag=flag) if is_builtin(flag) and condition.value != wanted:
                yield Reason(f"by then {self._names.people.state(FlagIs(flag, True))}", condition)
            case FlagIs(flag=flag) if is_builtin(flag):
                yield from self._flag(flag, True, condition)
            case FlagWithin():
                numbers = sorted(map(as_number, self._bounds.flag_values(condition.counter)))
                span = " to ".join(map(str, dict.fromkeys((numbers[0], numbers[-1]))))
                yield Reason(f"`{condition.counter}` gets no further than {span}", condition, reported=True)
                for writer in [e for e in self._writers("flag", condition.counter) if not self._has_run(e.script)][:1]:
                    yield from self._done_by(f"`{condition.counter}` is changed", writer)
            case Cleared():
                yield from self._unreached([self._problem.context.dungeon_map.room_centres[condition.cleared]])
            case FlagIs() if not wanted or condition.value is False:
                yield Reason(f"nothing changes `{condition.flag}` {'back' if self._later else 'from that'}", condition)
            case FlagIs():
                yield from self._flag(condition.flag, condition.value, condition)
            case Has() if self._problem.supplies.stock_of(condition)[0] == MONEY:
                yield self._money(condition)
            case Has():
                yield from self._item(condition, condition)
            case UnderEffect():
                yield from self._effect(condition)
            case QuestIs():
                yield from self._script(self._problem.story.quests[condition.quest])

    def _money(self, asked_at: object) -> Reason:
        most = self._names.money(int(self._bounds.most_money()))
        spent = self._later and self._reach.most[MONEY_SPENT]
        return Reason(
            f"the party {'has at most ' + most + ' left' if spent else 'can have at most ' + most + ' by then'}",
            asked_at,
        )

    def _effect(self, test: UnderEffect) -> Reasons:
        context, name = self._problem.context, f"the effect `{test.effect}`"
        places = [each for each in self._steps if each.verb == "expose" and each.things == (test.effect,)]
        items = [
            item for item in context.effects.items(test.effect) if self._sources(item) or self._writers("item", item)
        ]
        spawns = self._writers("monster", *context.effects.monsters(test.effect))
        if items:
            yield Reason(f"{name} comes from {self._names.item(items[0])}", test)
            yield from self._item(Has(items[0]), test)
        elif places:
            yield Reason(f"{name} can be had in {self._names.place(places[0].square)}", places[0].subject)
            yield from self._place([places[0].square])
        elif spawns:
            yield from self._done_by(f"{name} comes from monsters that are spawned", spawns[0])
        else:
            level = context.party_level
            yield Reason(f"no item, trap or monster here causes {name}, nor can a party of level {level} cast it", test)

    def _sources(self, item_id: str) -> list[Step]:
        return [each for each in self._steps if each.verb in ("take", "buy") and item_id in each.things]

    def _item(self, wanted: Has, asked_at: object) -> Reasons:
        if not self._first_time(("item", wanted.has)):
            return
        name, most = self._names.item(wanted.has), self._reach.most
        sources, gifts = self._sources(wanted.has), self._writers("item", wanted.has)
        untaken = [each for each in sources if not (self._reached(each.square) or self._taken(each))]
        ungiven = [each for each in gifts if not self._has_run(each.script)]
        for_sale = [each for each in self._problem.supplies.for_sale if each.id == wanted.has]
        if untaken:
            source = untaken[0]
            verb = "is sold" if source.verb == "buy" else "lies"
            yield Reason(f"{name} {verb} in {self._names.place(source.square)}", source.subject, "treasure")
            yield from self._place([source.square])
        elif ungiven:
            yield from self._done_by(f"{name} is given", ungiven[0])
        elif for_sale and self._bounds.most_money() < float("inf"):
            yield Reason(f"{name} costs {self._names.money(self._problem.supplies.price(for_sale[0]))}", for_sale[0])
            yield self._money(asked_at)
        elif not (sources or gifts):
            yield Reason(f"{name} is nowhere to be had", asked_at, reported=True)
        elif most[fact("spent", wanted.has)]:
            yield Reason(f"by then {name} has been given up, and there is no more", asked_at)
        else:
            yield Reason(f"there is no more {name} to be had", asked_at)

    def _taken(self, step: Step) -> bool:
        caches = step.square.caches if step.square else []
        return any(self._reach.most[fact("emptied", cache.key)] for cache in caches)

    def _has_run(self, script: Script) -> bool:
        fired_earlier = isinstance(script, Trigger) and self._reach.most[fact("fired", script.id)] > 0
        return fired_earlier or id(script) in self._reach.scripts

    def _flag(self, flag: str, value: FlagValue | None, asked_at: object) -> Reasons:
        writers = self._writers("flag", flag)
        setters = [each for each in writers if value is None or each.value is None or same_value(each.value, value)]
        if not self._first_time(("flag", flag)):
            return
        if setters and is_builtin(flag) and split_builtin(flag)[0] in ("asked", "deed"):
            yield from self._script(setters[0].script)
        elif setters:
            what = self._names.people.change(flag) if is_builtin(flag) else f"`{flag}` is set"
            yield from self._done_by(what, setters[0])
        elif is_builtin(flag):
            untaught = split_builtin(flag)[0] == "lore"
            yield Reason(f"nothing brings it about that {self._names.people.change(flag)}", asked_at, reported=untaught)
        else:
            to = "" if value is None or value is True else f" to `{as_written(value)}`"
            yield Reason(f"nothing sets `{flag}`{to}", asked_at, reported=True)

    def _writers(self, kind: VariableKind, *subjects: str) -> list[Writer]:
        writers = self._problem.context.writers
        return [
            each for subject in subjects for each in writers.get((kind, subject), ()) if id(each.script) in self._kept
        ]

    def _moves(self) -> Iterator[tuple[Writer, int]]:
        """Each consequence that moves the party, with the zone that it moves it to."""
        zones = self._problem.zones
        for writer in self._problem.context.writers_of("place"):
            if isinstance(writer.value, str | Location):
                yield writer, zones.zone(zones.find(writer.value))

    def _done_by(self, what: str, writer: Writer) -> Reasons:
        script = writer.script
        yield Reason(f"{what} by {_title(script)}", writer.consequence)
        yield from self._script(script)

    def _reached(self, square: Square | None) -> bool:
        return self._problem.zones.zone(square) in self._reach.zones

    def _place(self, squares: list[Square | None]) -> Reasons:
        zones, square = self._problem.zones, squares[0] if squares else None
        name, room = self._names.place(square), square and square.room and square.room.definition
        if not squares or not self._first_time(("zone", zones.zone(square))):
            return
        if self._reached(square):
            yield Reason(f"the party cannot leave {name} and come back", room)
            return
        leading = self._leading_to({zones.zone(each) for each in squares})
        barriers = [step for zone in leading for step in leading[zone] if self._reached(step.square)]
        moves = [writer for writer, zone in self._moves() if zone in leading]
        if barriers:
            yield from self._barrier(name, barriers[0])
        elif moves:
            yield from self._done_by(f"the party is sent towards {name}", moves[0])
        else:
            leads = "leads back" if self._later else "leads"
            yield Reason(f"no way {leads} to {name}", room, reported=True)

    def _leading_to(self, zones: set[int]) -> dict[int, list[Step]]:
        """The unreached zones from which these could be reached, nearest first, with the moves into each."""
        moves: dict[int, list[Step]] = {}
        for step in self._steps:
            if step.to is not None or step.verb in ("leave", "travel"):
                moves.setdefault(self._problem.zones.zone(step.to), []).append(step)
        leading, waiting = dict[int, list[Step]](), deque(sorted(zones))
        while waiting:
            if (zone := waiting.popleft()) not in leading and zone not in self._reach.zones:
                leading[zone] = moves.get(zone, [])
                waiting += [self._problem.zones.zone(step.square) for step in leading[zone]]
        return leading

    def _barrier(self, name: str, step: Step) -> Reasons:
        """Why a step towards a place, from where the party can stand, does not take it there."""
        context, subject, terrain = self._problem.context, step.subject, step.to.terrain if step.to else None
        if (
            terrain
            and (gate := context.terrain_kinds[terrain.kind].gate)
            and not self._bounds.could_hold(gate.requires)
        ):
            yield from self._terrain(name, terrain, gate)
            return
        gate = (
            subject.gate if isinstance(subject, Door | Link) else context.leg_gates.get(step.leg) if step.leg else None
        )
        if gate is None:
            yield self._diversion(name, step)
            return
        if not self._first_time(id(gate)):
            return
        way = self._names.way(step)
        beyond, needs = f"{name} lies beyond {way}", self._names.requirement(gate.requires)
        if gate.requires == AnyOf(()) and step.leg:
            yield Reason(f"{beyond}, and the adventure has no boat for that", subject, reported=True)
        elif gate.requires == AnyOf(()):
            yield Reason(f"{beyond}, which is sealed", subject, "sealed", reported=True)
        elif self._bounds.could_hold(gate.requires):
            text = f"{beyond}, which needs {needs}, and that is never so when the party is there"
            yield Reason(text, gate, "requires", reported=True, vague=True)
        else:
            yield Reason(f"{beyond}, which needs {needs}", gate, "requires", reported=True)
            yield from self._lack(gate.requires)
        writers = self._writers("door", subject.id) if isinstance(subject, Door) else []
        for opener in [each for each in writers if each.value == "open"][:1]:
            yield from self._done_by(f"{way} is opened", opener)

    def _terrain(self, name: str, terrain: Terrain, gate: Gate) -> Reasons:
        called = terrain.name or title_from_id(terrain.id)
        needs = "cannot be crossed" if gate.requires == AnyOf(()) else f"needs {self._names.requirement(gate.requires)}"
        yield Reason(f"{name} lies beyond {called}, which {needs}", terrain, reported=True)
        yield from islice(self._lack(gate.requires), 1)
        for writer in self._writers("terrain", terrain.id)[:1]:
            yield from self._done_by(f"{called} is changed", writer)

    def _diversion(self, name: str, step: Step) -> Reason:
        """For a step that no gate bars."""
        index, names = (
            self._problem.story.index,
            {ANYTHING, *places_left(step.square, step.to), getattr(step.subject, "id", "")},
        )
        for trigger in (*index.by_action.get("open", ()), *index.by_action.get("leave", ())):
            if trigger.before and trigger.before.subject in names and id(trigger) in self._reach.scripts:
                return Reason(f"`{trigger.id}` stops the party on the way to {name}", trigger)
        room = step.to.room.id if step.to and step.to.room else ""
        for writer, _ in self._moves():
            script, move = writer.script, writer.consequence
            if isinstance(script, Trigger) and script.when == EventPattern("entered", (room,)):
                by = self._names.place(step.to)
                return Reason(f"the way to {name} is by {by}, and `{script.id}` sends the party elsewhere", move)
        why = "it springs only once" if step.verb == "spring" else "the party is sent elsewhere first"
        return Reason(f"the way to {name} is to {self._names.step(step)}, and {why}", step.subject)


def _title(script: Script) -> str:
    """A trigger that the author did not write as one goes by its owner's id."""
    if isinstance(script, Quest):
        return f"“{script.name}”"
    if script.origin == "topic":
        return "the topic `{1}` of `{0}`".format(*script.when.subjects[0].split("/", 1))
    if script.origin == "captive":
        return "being freed"
    return f"`{script.id if script.origin == 'trigger' else script.id.partition('/')[0]}`"


def _is_branched(trigger: Trigger) -> bool:
    return len(list(flatten(trigger.do))) > len(trigger.do)
