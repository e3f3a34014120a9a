"""Finds which parts of an adventure affect which, for a book's cross-references."""

from collections.abc import Iterator

from tenfoot.output.text.place_names import PlaceNames
from tenfoot.prose import id_as_words, with_article
from tenfoot_engine.model import story
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import FlagIs, Requirement, Trigger
from tenfoot_engine.story.conditions import condition_reads, decide_by_flags, same_value
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.events import may_cause
from tenfoot_engine.story.scripts import Script, consequences_of
from tenfoot_engine.story.variables import Variable, Write


class CrossReferences:
    def __init__(self, module: Module, places: PlaceNames) -> None:
        self._module, self._places = module, places
        self._writers: dict[Variable, list[tuple[Trigger, object]]] = {}
        for trigger in module.triggers:
            for write in (write for each in story.flatten(trigger.do) for write in consequence_writes(each)):
                self._writers.setdefault(write.variable, []).append((trigger, write.value))

    def _triggers_that_write(self, variable: Variable, wanted: object) -> list[Trigger]:
        writers = self._writers.get(variable, ())
        return list(dict.fromkeys(each for each, value in writers if value is None or same_value(value, wanted)))

    def scripts_that_end(self, ending_id: str) -> list[Script]:
        return [script for script, each in self._all_consequences() if each == story.EndGame(ending_id)]

    def kinds_of(self, terrain_id: str) -> list[str]:
        """Those that it can be changed to."""
        changes = (each for _, each in self._all_consequences() if isinstance(each, story.ChangeTerrain))
        return [each.becomes for each in changes if each.terrain == terrain_id]

    def _all_consequences(self) -> Iterator[tuple[Script, story.Consequence]]:
        scripts: list[Script] = [*self._module.triggers, *self._module.quests]
        return ((script, each) for script in scripts for each in consequences_of(script))

    def openers(self, door_id: str) -> list[Trigger]:
        return self._triggers_that_write(("door", door_id), "open")

    def places_that_set(self, test: FlagIs) -> list[str]:
        """Where the book has the triggers that make it so: rooms by their numbers, and events by their names."""
        places, labels = self._places, []
        for trigger in self._triggers_that_write(condition_reads(test), test.value):
            kind, subject = trigger.when.kind, trigger.when.subjects[0]
            if kind == "used":
                labels.append(places.short_name(places.features[subject][0][0]))
            elif kind == "entered" and subject in places.rooms:
                labels.append(places.short_name(places.rooms[subject][0]))
            elif trigger.origin == "topic":
                labels.append(next(each.name for each in self._module.people if subject.startswith(f"{each.id}/")))
            elif trigger.origin == "trigger":
                labels.append(f"the event “{trigger_name(trigger)}”")
        return list(dict.fromkeys(labels))

    def gates_on(self, write: Write) -> list[tuple[str, bool | None]]:
        """Each way that tests the flag, and whether this opens it, shuts it, or does not settle that."""
        places = self._places
        doors = [found[0][1] for found in places.doors.values() if found]
        ways = {
            places.door(each.id): each.gate.requires
            for each in doors
            if each.gate and _reads(each.gate.requires, write)
        }
        for at, link in places.links:
            if link.gate and _reads(link.gate.requires, write):
                ways[f"{with_article(link.name or link.kind)} in {places.place(at)}"] = link.gate.requires
        return [(way, _holds_after(requires, write)) for way, requires in ways.items()]

    def truces_on(self, write: Write) -> Iterator[tuple[str, bool | None]]:
        """Likewise, each room whose monsters may be peaceful."""
        for _, room in self._places.rooms.values():
            if room.residents and room.residents.peaceful_if and _reads(room.residents.peaceful_if, write):
                yield self._places.place(room.id), _holds_after(room.residents.peaceful_if, write)

    def triggers_on(self, write: Write) -> list[Trigger]:
        return [each for each in self._module.triggers if may_cause(write, each.when)]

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


def trigger_name(trigger: Trigger) -> str:
    return trigger.name or id_as_words(trigger.id).capitalize()


def _reads(condition: Requirement, write: Write) -> bool:
    return any(condition_reads(test) == write.variable for test, _ in story.leaves(condition))


def _holds_after(condition: Requirement, write: Write) -> bool | None:
    """None if that depends on something else."""
    return decide_by_flags(condition, {write.variable[1]: write.value})
