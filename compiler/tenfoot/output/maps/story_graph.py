"""How the parts of a story depend on each other, worked out from what each reads and writes."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.prose import title_from_id
from tenfoot_engine.model.builtin_flags import is_builtin, split_builtin
from tenfoot_engine.model.dungeon import Gate, Riddle
from tenfoot_engine.model.people import Deed, Faction, Person, topic_key
from tenfoot_engine.model.story import AddToFlag, Ending, FlagIs, FlagWithin, Has, Quest, Requirement, Trigger, leaves
from tenfoot_engine.model.treasure import ItemLot
from tenfoot_engine.story.conditions import condition_reads
from tenfoot_engine.story.consequences import consequence_test, consequence_writes
from tenfoot_engine.story.events import event_reads
from tenfoot_engine.story.scripts import Script, consequences_of, listeners_of
from tenfoot_engine.story.variables import Variable

_NAMED_FOR_OWNER = ("feature", "deed", "lore", "faction", "ending")  # origins
_BUILTIN_KINDS = {"lore": "lore", "asked": "topic", "deed": "deed", "standing": "faction"}  # any other is a person's


class StoryNode(NamedTuple):
    kind: str
    id: str


class StoryGraph:
    def __init__(self, english: EnglishRenderer) -> None:
        self._english, self._module = english, english.module
        self._own_items = {each.id for each in (*self._module.items, *self._module.magic_items)}
        self._topics = {topic.key: topic for person in self._module.people for topic in person.topics}
        self.edges: dict[tuple[StoryNode, StoryNode], bool] = {}  # with whether the first helps the second to happen
        for script in self._module.scripts:
            self._add_script(script)
        self._add_places()
        self._add_people()

    def title(self, node: StoryNode) -> str:
        english, module, places = self._english, self._module, self._english.places
        match node.kind:
            case "topic":
                return self._topics[node.id].ask
            case "lore":
                return next(each.text + " (false)" * (not each.true) for each in module.lore if each.id == node.id)
            case "door":
                return places.door(node.id)
            case "room":
                return places.place(node.id)
            case "feature":
                return places.feature(node.id)
            case "terrain":
                return english.terrain(node.id) if node.id in places.terrain else english.terrain_kinds[node.id].name
            case "item" | "monster":
                return english.rulebook.name(node.id)
            case "flag":
                return english.flags.title(node.id).strip("“”")
        return self._names.get(node) or title_from_id(node.id)

    @cached_property
    def _names(self) -> dict[StoryNode, str]:
        module = self._module
        named: dict[str, Sequence[Person | Faction | Deed | Quest | Ending | Trigger]] = {
            "person": module.people,
            "faction": module.factions,
            "deed": module.deeds,
            "quest": module.quests,
            "ending": module.endings,
            "event": module.triggers,
        }
        return {StoryNode(kind, each.id): each.name for kind, entries in named.items() for each in entries}

    def _join(self, start: StoryNode | None, end: StoryNode | None, helps: bool = True) -> None:
        if start and end and start != end:
            self.edges.setdefault((start, end), helps)

    def _node_of(self, variable: Variable) -> StoryNode | None:
        """None for what is not worth drawing, such as money or the town."""
        kind, subject = variable
        if kind == "flag" and is_builtin(subject):
            builtin, subject = split_builtin(subject)
            if builtin == "found":
                return self._node_of(("place", subject))
            return StoryNode(_BUILTIN_KINDS.get(builtin, "person"), subject)
        if kind == "place":
            return StoryNode("room", subject) if subject in self._english.places.rooms else None
        if kind == "item" and subject not in self._own_items:
            return None
        drawn = ("flag", "item", "quest", "door", "feature", "monster", "room", "terrain", "person", "ending")
        return StoryNode(kind, subject) if kind in drawn else None

    def _owner(self, script: Script) -> StoryNode:
        if isinstance(script, Quest):
            return StoryNode("quest", script.id)
        if script.origin in ("topic", "terrain"):
            return StoryNode(script.origin, script.when.subjects[0])
        if script.origin == "riddle":
            owner, kind = script.when.subjects[0].rsplit("/", 1)
            return StoryNode(kind, owner)
        if script.origin == "captive":
            return StoryNode("person", script.id.rsplit("/", 2)[0])
        if script.origin in _NAMED_FOR_OWNER:
            return StoryNode(script.origin, script.id.rpartition("/")[0])
        return StoryNode("event", script.id if script.origin == "trigger" else script.id.partition("/")[0])

    def _add_needs(self, condition: Requirement | None, owner: StoryNode | None, helps: bool = True) -> None:
        for test, wanted in leaves(condition):
            absent = isinstance(test, FlagIs) and (test.value is False) != (split_builtin(test.flag)[0] == "dead")
            absent |= isinstance(test, FlagWithin) and test.at_least is None
            self._join(self._node_of(condition_reads(test)), owner, (wanted != absent) == helps)

    def _add_script(self, script: Script) -> None:
        owner = self._owner(script)
        for listener in listeners_of(script):
            self._add_needs(listener.provided, owner, listener.role != "fail")
            for variable in event_reads(listener.when):
                self._join(self._node_of(variable), owner, listener.role != "fail")
        for does in consequences_of(script):
            self._add_needs(consequence_test(does), owner)
            lowers = isinstance(does, AddToFlag) and does.by < 0
            for variable, value in consequence_writes(does):
                harms = lowers or value is False or value in ("close", "lock", "hide")
                is_war = isinstance(script, Trigger) and script.origin == "faction"
                self._join(owner, None if variable[0] == "monster" else self._node_of(variable), not (harms or is_war))

    def _add_places(self) -> None:
        places = self._english.places
        for door in (found[0][1] for found in places.doors.values() if found):
            self._add_barrier(StoryNode("door", door.id), door.gate, door.riddle)
            self._add_needs(Has(door.key) if door.key else None, StoryNode("door", door.id))
        for _, link in places.links:
            self._add_barrier(StoryNode("link", link.id), link.gate, None)
        for _, feature in (found[0] for found in places.features.values()):
            self._add_barrier(StoryNode("feature", feature.id), feature.gate, feature.riddle)
        for _, room in places.rooms.values():
            self._add_needs(room.residents.peaceful_if if room.residents else None, StoryNode("room", room.id))
        drawn = {node for edge in self.edges for node in edge}
        holders = [(StoryNode("room", key), room.treasure) for key, (_, room) in places.rooms.items()]
        holders += [(StoryNode("feature", key), found[0][1].treasure) for key, found in places.features.items()]
        for holder, lots in holders:
            for item in (StoryNode("item", lot.item) for lot in lots if isinstance(lot, ItemLot)):
                self._join(holder, item if item in drawn else None)
        for door_id, found in places.doors.items():
            for location, door in found if StoryNode("door", door_id) in drawn else ():
                beside = [places.room_at(replace(location, square=each)) for edge in door.edges for each in edge]
                for side in (StoryNode("room", each.id) for each in beside if each):
                    self._join(StoryNode("door", door_id), side if side in drawn else None)

    def _add_barrier(self, node: StoryNode, gate: Gate | None, riddle: Riddle | None) -> None:
        self._add_needs(gate.requires if gate else None, node)
        self._join(StoryNode("lore", riddle.lore) if riddle and riddle.lore else None, node)

    def _add_people(self) -> None:
        """A topic is drawn only if it depends on something, or something on it."""
        for topic in self._topics.values():
            self._add_needs(topic.gate.requires if topic.gate else None, StoryNode("topic", topic.key))
        drawn = {node for edge in self.edges for node in edge}
        for topic in reversed(self._topics.values()):
            parent = StoryNode("topic", topic_key(topic.person, topic.parent))
            if (node := StoryNode("topic", topic.key)) in drawn:
                self._join(parent if topic.parent else StoryNode("person", topic.person), node)
                drawn |= {parent, StoryNode("person", topic.person)}
        for quest in self._module.quests:
            self._join(
                giver if (giver := StoryNode("person", quest.giver)) in self._names else None,
                StoryNode("quest", quest.id),
            )
        for person in self._module.people:
            if person.faction and StoryNode("person", person.id) in drawn:
                self._join(StoryNode("faction", person.faction), StoryNode("person", person.id))
