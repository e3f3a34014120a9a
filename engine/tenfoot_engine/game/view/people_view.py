"""What the players know of the people whom they have met, and of the lore that they have heard.

Players who talk to someone are taken to work out what each topic asks of them, and what they would gain by it.
"""

from typing import Final

from tenfoot_engine.game.commands import Ask, Command, Say
from tenfoot_engine.game.people.conversation import open_topics
from tenfoot_engine.game.people.hiring import for_hire
from tenfoot_engine.game.people.presence import is_resident, people_here
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world.gates import GameCircumstances
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.people import Lore, Topic
from tenfoot_engine.model.story import EventKind
from tenfoot_engine.story.conditions import possible_costs
from tenfoot_engine.story.consequences import consequence_writes
from tenfoot_engine.story.people import holds_flag, stance_by_standing
from tenfoot_engine.story.scripts import consequences_of
from tenfoot_engine.story.variables import Variable

_OF_NO_USE: Final = ("journal", "time", "noise")


def heard_lore(state: State) -> list[Lore]:
    return [each for each in state.adventure.module.lore if holds_flag(GameCircumstances(state), "lore", each.id)]


class KnownTopic:
    def __init__(self, topic: Topic, gains: set[Variable]) -> None:
        self.key = topic.key
        self.command: Command = Say(topic.words[0]) if topic.words else Ask(topic.id)
        self.is_password = bool(topic.words)
        self.repeats = topic.repeat
        self.requires = None if topic.gate is None else topic.gate.requires
        self.costs = possible_costs(self.requires)
        self.gains = gains  # what it, or a topic that it opens, may change


class PeopleView:
    def __init__(self, state: State) -> None:
        self._state = state
        self._adventure = state.adventure
        self._world = GameCircumstances(state)
        self._topics: dict[str, KnownTopic] = {}

    def has_people(self) -> bool:
        return bool(self._adventure.people)

    def has_lore(self) -> bool:
        return bool(self._adventure.lore)

    def here(self) -> list[str]:
        return [each.id for each in people_here(self._state)]

    def follows(self, person_id: str) -> bool:
        return holds_flag(self._world, "with", person_id)

    def is_dead(self, person_id: str) -> bool:
        return holds_flag(self._world, "dead", person_id)

    def for_hire(self) -> list[str]:
        """The cheapest first."""
        terms = for_hire(self._state)
        return sorted(terms, key=lambda each: terms[each].fee)

    def topics(self, person_id: str) -> list[KnownTopic]:
        person = self._adventure.people[person_id]
        for topic in person.topics[::-1] if person.topics and person.topics[0].key not in self._topics else ():
            gains = self._writes("asked", topic.key)
            for child in [each for each in person.topics if each.parent == topic.id]:
                gains |= self._topics[child.key].gains
            self._topics[topic.key] = KnownTopic(topic, gains)
        return [self._topics[each.key] for each in open_topics(self._state, person)]

    def opens_door(self, door_index: int) -> list[Variable]:
        """What would help with it, apart from its gate."""
        door = self._state.dungeon_map.doorways[door_index].door
        lore = "" if door.riddle is None else door.riddle.lore
        return [("door", door.id), ("flag", builtin_flag("lore", lore))]

    def gains_by_clearing(self, room_id: str) -> set[Variable]:
        faction = self._faction_in(room_id)
        gains = self._writes("cleared", room_id) | self._writes("slew", faction)
        gains.add(("room", room_id))
        gains.discard(("flag", builtin_flag("standing", faction)))
        return gains

    def is_friend(self, room_id: str) -> bool:
        """Whether its monsters are of a faction that is friendly, or have among them someone who has been talked to."""
        rules, memories = self._state.book.rules.factions, self._state.people
        talked = any(e.resident and memories.recall(e.id).talked for e in self._adventure.people_at.get(room_id, []))
        return talked or stance_by_standing(self._faction_in(room_id), self._world, rules) == "friendly"

    def meets_friends(self) -> bool:
        encounter = self._state.current_encounter()
        friendly = stance_by_standing(encounter.faction, self._world, self._state.book.rules.factions) == "friendly"
        return friendly or (encounter.home is not None and self.is_friend(encounter.home.id))

    def meets_speakers(self) -> bool:
        """Whether the monsters of the encounter have anything to say."""
        return any(each.topics and is_resident(self._state, each) for each in people_here(self._state))

    def rooms_to_search(self) -> list[str]:
        """Those that the lore that the party has heard points to. A door that it truly reveals needs no search."""
        rooms: list[str] = []
        for lore in heard_lore(self._state):
            doorways = [] if lore.true else self._state.dungeon_map.doorways_by_id.get(lore.reveals, [])
            beside = [square.room for doorway in doorways for square in doorway.adjacent_squares]
            rooms += [lore.points_to] + [room.id for room in beside if room is not None]
        return [each for each in dict.fromkeys(rooms) if each]

    def is_warned_of(self, subject: str) -> bool:
        return any(each.warns == subject for each in heard_lore(self._state))

    def _faction_in(self, room_id: str) -> str:
        residents = self._state.dungeon_map.room(room_id).definition.residents
        return "" if residents is None else residents.faction

    def _writes(self, kind: EventKind, subject: str) -> set[Variable]:
        """With those of the triggers that a flag then sets off, such as the door that some lore reveals."""
        by_event, found = self._adventure.listeners.by_event, set[Variable]()
        listeners = list(by_event.get((kind, subject), []))
        for listener in listeners:
            for does in consequences_of(listener.script) if listener.role == "trigger" else []:
                for variable in [write.variable for write in consequence_writes(does)]:
                    if variable not in found and variable[0] not in _OF_NO_USE:
                        found.add(variable)
                        listeners += by_event.get(("flag", variable[1]), []) if variable[0] == "flag" else []
        return found
