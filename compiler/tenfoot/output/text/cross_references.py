"""Finds which parts of an adventure affect which, for a book's cross-references."""

from collections.abc import Collection, Iterable, Iterator
from functools import cached_property

from tenfoot.output.text.place_names import PlaceNames
from tenfoot.prose import Mention, with_article
from tenfoot_engine.model import story
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import EventKind, EventPattern, FlagIs, Requirement, Trigger
from tenfoot_engine.story.conditions import condition_reads, decide_by_flags, same_value
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import event_reads, may_cause
from tenfoot_engine.story.scripts import Script, consequences_of
from tenfoot_engine.story.variables import Variable, Write


class CrossReferences:
    def __init__(self, module: Module, places: PlaceNames, mention: Mention) -> None:
        self._module, self._places, self._mention = module, places, mention
        self._writers: dict[Variable, list[tuple[Trigger, object]]] = {}
        for trigger in module.triggers:
            for write in (write for each in story.flatten(trigger.do) for write in consequence_writes(each)):
                self._writers.setdefault(write.variable, []).append((trigger, write.value))

    def _triggers_that_write(self, variable: Variable, wanted: object) -> list[Trigger]:
        writers = self._writers.get(variable, ())
        return list(dict.fromkeys(each for each, value in writers if value is None or same_value(value, wanted)))

    def scripts_that_end(self, ending_id: str) -> list[Script]:
        return [script for script, each in self._all_consequences() if each == story.EndGame(ending_id)]

    def may_join(self, person_id: str) -> bool:
        return any(each == story.JoinParty(person_id) for _, each in self._all_consequences())

    def timed_changes(self, room_id: str, things: Collection[str]) -> list[Trigger]:
        """The timetable's triggers that change a room's monsters, or the doors and terrain with these ids."""
        variables: list[Variable] = [("room", room_id), *(("door", each) for each in things)]
        variables += [("terrain", each) for each in things]
        found = (trigger for each in variables for trigger, _ in self._writers.get(each, ()))
        return [each for each in dict.fromkeys(found) if is_on_timetable(each.when)]

    def kinds_of(self, terrain_id: str) -> list[str]:
        """Those that it can be changed to."""
        changes = (each for _, each in self._all_consequences() if isinstance(each, story.ChangeTerrain))
        return [each.becomes for each in changes if each.terrain == terrain_id]

    def _all_consequences(self) -> Iterator[tuple[Script, story.Consequence]]:
        return ((script, each) for script in self._module.scripts for each in consequences_of(script))

    def openers(self, door_id: str) -> list[Trigger]:
        return self._triggers_that_write(("door", door_id), "open")

    def places_that_set(self, test: FlagIs) -> list[str]:
        """Where the book has the triggers that change its flag."""
        triggers = [each for each, _ in self._writers.get(condition_reads(test), ())]
        return list(dict.fromkeys(filter(None, map(self.entry_of, triggers))))

    def entry_of(self, trigger: Trigger) -> str:
        """Names the entry in which the book has it: a room by its number, a person, or an event."""
        places = self._places
        if home := self.home_of(trigger):
            at = places.features[home[1]][0][0] if home[0] == "used" else places.rooms[home[1]][0]
            return self._mention(places.short_name(at), places.anchor(at))
        if trigger.origin == "topic":
            person = next(each for each in self._module.people if trigger.when.subjects[0].startswith(f"{each.id}/"))
            return self._mention(person.name, f"person-{person.id}")
        if trigger.origin != "trigger":
            return ""
        if is_on_timetable(trigger.when):
            return self._mention("the timetable", "timetable")
        return self._mention(f"“{trigger.name or 'Events'}”", f"event-{trigger.id}" if trigger.name else "events")

    def home_of(self, trigger: Trigger) -> tuple[EventKind, str] | None:
        """The feature or room in whose entry it is printed, as the event of using or entering that."""
        when, provided = trigger.when, trigger.provided
        if trigger.origin not in ("trigger", "feature") or is_on_timetable(when):
            return None
        if when.kind == "used":
            return "used", when.subjects[0]
        if trigger.before and trigger.before.action == "use" and trigger.before.subject in self._places.features:
            return "used", trigger.before.subject
        named = [when.subjects[0]] if when.kind in ("entered", "left", "cleared") else []
        tests = provided.all if isinstance(provided, story.AllOf) else (provided,)
        named += [when.within or "", *(each.place for each in tests if isinstance(each, story.InPlace))]
        return next((("entered", each) for each in named if each in self._places.rooms), None)

    @cached_property
    def _gates(self) -> dict[Variable, dict[str, Requirement]]:
        """The ways that test each variable, by their names."""
        places = self._places
        doors = [found[0][1] for found in places.doors.values() if found]
        ways = [(places.door(each.id), each.gate.requires) for each in doors if each.gate]
        ways += [
            (f"{with_article(link.name or link.kind)} in {places.place(at)}", link.gate.requires)
            for at, link in places.links
            if link.gate
        ]
        return _by_variable(ways)

    @cached_property
    def _truces(self) -> dict[Variable, dict[str, Requirement]]:
        keyed = [(room.id, room.residents) for _, room in self._places.rooms.values() if room.residents]
        return _by_variable((self._places.place(key), each.peaceful_if) for key, each in keyed if each.peaceful_if)

    @cached_property
    def _listeners(self) -> dict[Variable, list[Trigger]]:
        found: dict[Variable, list[Trigger]] = {}
        for trigger in self._module.triggers:
            for variable in event_reads(trigger.when):
                found.setdefault(variable, []).append(trigger)
        return found

    def gates_on(self, write: Write) -> list[tuple[str, bool | None]]:
        """Each way that tests the flag, and whether this opens it, shuts it, or does not settle that."""
        return [(way, _holds_after(test, write)) for way, test in self._gates.get(write.variable, {}).items()]

    def truces_on(self, write: Write) -> list[tuple[str, bool | None]]:
        """Likewise, each room whose monsters may be peaceful."""
        return [(room, _holds_after(test, write)) for room, test in self._truces.get(write.variable, {}).items()]

    def triggers_on(self, write: Write) -> list[Trigger]:
        return [each for each in self._listeners.get(write.variable, ()) if may_cause(write, each.when)]

    def is_unique(self, kinds: tuple[str, ...]) -> bool:
        """Whether just one such monster can be met."""
        module, places = self._module, self._places
        keyed = [band for _, room in places.rooms.values() if room.residents for band in room.residents.bands]
        rows = [row for table in module.tables for row in table.rows]
        rows += [row for each in module.wandering_monsters() for row in each.rows]
        others = [band for row in rows if not row.home for band in row.bands]
        others += [band for _, room in places.rooms.values() if room.restock for band in room.restock.bands]
        spawned = any(("monster", kind) in self._writers for kind in kinds)
        if spawned or any(set(kinds) & set(band.monsters) for band in others):
            return False
        return sum(band.count.highest for band in keyed if set(kinds) & set(band.monsters)) == 1


def is_on_timetable(pattern: EventPattern | None) -> bool:
    """Whether it is a time from the start of the adventure."""
    return pattern is not None and pattern.timer is not None and pattern.timer.since is None


def _by_variable(named: Iterable[tuple[str, Requirement]]) -> dict[Variable, dict[str, Requirement]]:
    found: dict[Variable, dict[str, Requirement]] = {}
    for name, condition in named:
        for test, _ in story.leaves(condition):
            found.setdefault(condition_reads(test), {})[name] = condition
    return found


def _holds_after(condition: Requirement, write: Write) -> bool | None:
    """None if that depends on something else."""
    return decide_by_flags(condition, {write.variable[1]: write.value})
