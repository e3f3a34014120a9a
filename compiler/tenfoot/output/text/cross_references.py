"""What in an adventure bears on what, for a book's cross-references."""

from collections.abc import Iterator

from tenfoot.output.text.place_names import PlaceNames
from tenfoot.prose import id_as_words, with_article
from tenfoot_engine.model import story
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import FlagIs, Requirement, Trigger


class CrossReferences:
    def __init__(self, module: Module, places: PlaceNames) -> None:
        self._module, self._places = module, places

    def openers(self, door_id: str) -> list[Trigger]:
        return [each for each in self._module.triggers if story.ChangeDoor(door_id, "open") in each.do]

    def places_that_set(self, test: FlagIs) -> list[str]:
        """Where the book has the triggers that make it so: rooms by their numbers, and events by their names."""
        places, labels = self._places, []
        for trigger in self._module.triggers:
            kind, subject = trigger.when.kind, trigger.when.subjects[0]
            if story.SetFlag(test.flag, test.value) not in trigger.do:
                continue
            if kind == "used":
                labels.append(places.short_name(places.features[subject][0][0]))
            elif kind == "entered" and subject in places.rooms:
                labels.append(places.short_name(places.rooms[subject][0]))
            else:
                labels.append(f"the event “{trigger_name(trigger)}”")
        return list(dict.fromkeys(labels))

    def gates_on(self, setting: story.SetFlag) -> list[tuple[str, bool | None]]:
        """Each way that tests the flag, and whether this opens it, shuts it, or does not settle that."""
        places = self._places
        doors = [found[0][1] for found in places.doors.values() if found]
        ways = {
            places.door(each.id): each.gate.requires
            for each in doors
            if each.gate and _mentions(each.gate.requires, setting)
        }
        for at, link in places.links:
            if link.gate and _mentions(link.gate.requires, setting):
                ways[f"{with_article(link.name or link.kind)} in {places.place(at)}"] = link.gate.requires
        return [(way, _verdict(requires, setting)) for way, requires in ways.items()]

    def truces_on(self, setting: story.SetFlag) -> Iterator[tuple[str, bool | None]]:
        """Likewise, each room whose monsters may be peaceful."""
        for _, room in self._places.rooms.values():
            if room.residents and room.residents.peaceful_if and _mentions(room.residents.peaceful_if, setting):
                yield self._places.place(room.id), _verdict(room.residents.peaceful_if, setting)

    def triggers_on(self, setting: story.SetFlag) -> list[Trigger]:
        cues = story.EventPattern("flag", (setting.set,)), story.EventPattern("flag", (setting.set,), setting.to)
        return [each for each in self._module.triggers if each.when in cues]

    def is_unique(self, kinds: tuple[str, ...]) -> bool:
        """Whether just one such monster can be met."""
        module, places = self._module, self._places
        keyed = [band for _, room in places.rooms.values() if room.residents for band in room.residents.bands]
        rows = [row for table in module.tables for row in table.rows]
        rows += [row for level in places.levels.values() if level.wandering for row in level.wandering.rows]
        others = [band for row in rows for band in row.bands]
        others += [does.spawn for each in module.triggers for does in each.do if isinstance(does, story.SpawnMonsters)]
        if any(set(kinds) & set(band.monsters) for band in others):
            return False
        return sum(band.count.highest for band in keyed if set(kinds) & set(band.monsters)) == 1


def trigger_name(trigger: Trigger) -> str:
    return trigger.name or id_as_words(trigger.id).capitalize()


def _mentions(requirement: Requirement, setting: story.SetFlag) -> bool:
    return any(isinstance(leaf, FlagIs) and leaf.flag == setting.set for leaf, _ in story.leaves(requirement))


def _verdict(requirement: Requirement, setting: story.SetFlag) -> bool | None:
    """Whether it holds once the flag is set. None, if that depends on something else."""
    match requirement:
        case FlagIs(flag=setting.set):
            return requirement.value == setting.to
        case story.Not():
            verdict = _verdict(requirement.unless, setting)
            return None if verdict is None else not verdict
        case story.AllOf(all=parts) | story.AnyOf(any=parts):
            verdicts, decisive = {_verdict(part, setting) for part in parts}, isinstance(requirement, story.AnyOf)
            if decisive in verdicts:
                return decisive
            return None if None in verdicts else not decisive
    return None
