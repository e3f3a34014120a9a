"""Talks to everyone, asks whatever is free, and pays for what it needs."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import LONG_SHOT, TASK, Goal
from tenfoot_engine.bot.needs import known_needs, unmet
from tenfoot_engine.game.commands import AttackPerson, HireRetainer, Rest, Talk
from tenfoot_engine.game.events.encounters import EncounterEnded
from tenfoot_engine.game.events.exploring import RoomEntered
from tenfoot_engine.game.events.items import ItemsAcquired
from tenfoot_engine.game.events.people import FollowerJoined
from tenfoot_engine.game.refusals.people import NothingToSay, TopicRefused
from tenfoot_engine.game.view.people_view import KnownTopic
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.story import Has
from tenfoot_engine.rules.events import Event
from tenfoot_engine.story.conditions import condition_variables
from tenfoot_engine.story.variables import Variable

_IN_TOWN: Final = -1  # as a person's square
_MAX_VISITS: Final = 20  # journeys to one person
_MAX_RETRIES: Final = 4  # of a topic that depends on something hidden
_MAX_REPEATS: Final = 10  # of a topic that can be asked again
_MAX_DAYS_HIRING: Final = 6


class Acquaintance:
    def __init__(self, square: int) -> None:
        self.square = square
        self.visits = 0
        self.talked_at = -1  # a count of discoveries
        self.refused_at = -1  # a count of signs


class Talking(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._people = self.view.people
        self._known: dict[str, Acquaintance] = {}
        self._tries: dict[str, int] = {}  # by topic
        self._tried_at: dict[str, int] = {}  # by topic: a count of discoveries
        self._approved: set[str] = set()  # topics that it will pay for, or ask again, because it is stuck
        self._state = (-1, -1)  # the counts of discoveries and of barriers, when it last looked
        self._stale = True
        self._days_hiring = 0
        self.player.subscribe(self, (RoomEntered, EncounterEnded, ItemsAcquired, FollowerJoined))

    def on_event(self, event: Event) -> None:
        self._stale = True

    def update(self) -> bool:
        state = self.context.discoveries.count, len(self.map.barriers)
        if not self._stale and state == self._state:
            return False
        self._stale, self._state = False, state
        if self._talk_to_those_here():
            self._stale = True
            return True
        self._plan_visits()
        return False

    def in_town(self) -> None:
        while self.view.mode() == "town" and self._talk_to_those_here():
            pass
        self._plan_visits()

    def still_wants(self, goal: Goal) -> bool:
        return self._has_business(goal.subject, self._known[goal.subject], known_needs(self.context))

    def on_arrival(self, goal: Goal) -> None:
        acquaintance, self._stale = self._known[goal.subject], True
        acquaintance.visits += 1
        if acquaintance.square == _IN_TOWN:
            self.context.go_to_town()
        elif goal.subject not in self._people.here():
            acquaintance.refused_at = self.context.discoveries.visible_changes

    def try_harder(self, effort: Effort) -> bool:
        """One topic at a time, so that it pays for no more than it must."""
        if effort != "pay":
            return False
        for person_id in [each for each in self._known if not self._people.is_dead(each)]:
            for topic in self._people.topics(person_id):
                tries = self._tries.get(topic.key, 0)
                if topic.key in self._approved or len(topic.gains) < 2 or tries >= _MAX_REPEATS:
                    continue
                if self.view.mode() == "town":
                    self.context.requirements.buy(topic.requires)
                if self.context.story.believes(topic.requires) is not False:
                    self._approved.add(topic.key)
                    self._stale = True
                    self.in_town()
                    return True
        return self._wait_to_hire()

    def _wait_to_hire(self) -> bool:
        """One who has refused may be asked again the next day."""
        needs = known_needs(self.context)
        wanted = any(_joining(each) in needs for each in self._people.for_hire())
        if self.view.mode() != "town" or not wanted or self._days_hiring >= _MAX_DAYS_HIRING:
            return False
        self._days_hiring += 1
        self.player.send(Rest("day"))
        self.in_town()
        return True

    def _talk_to_those_here(self) -> bool:
        """Returns whether it did anything."""
        people, square = self._people.here(), self.view.square()
        needs = known_needs(self.context) if people else set()
        for person_id in people:
            acquaintance = self._known.setdefault(person_id, Acquaintance(_IN_TOWN))
            acquaintance.square = _IN_TOWN if square is None else square
            if self._has_business(person_id, acquaintance, needs) and self._converse(person_id, acquaintance, needs):
                return True
            if _joining(person_id) in needs and self.player.try_send(HireRetainer(person_id)):
                return True
            if self.context.story.is_objective("flag", builtin_flag("dead", person_id)) and self._attack(person_id):
                return True
        return False

    def _attack(self, person_id: str) -> bool:
        acquaintance = self._known[person_id]
        acquaintance.visits += 1
        return acquaintance.visits <= _MAX_RETRIES and self.player.try_send(AttackPerson(person_id))

    def _converse(self, person_id: str, acquaintance: Acquaintance, needs: set[Variable]) -> bool:
        context, discoveries = self.context, self.context.discoveries
        if not self.player.try_send(Talk(person_id)):
            acquaintance.refused_at = discoveries.visible_changes
            return False
        while topics := self._worth_asking(person_id, needs):
            key = topics[0].key
            self._tries[key] = self._tries.get(key, 0) + 1
            self._approved.discard(key)
            result = self.player.send(topics[0].command)
            self._tried_at[key] = discoveries.count
            context.tasks_done += result.accepted
            if not (result.accepted or isinstance(result.rejections[0], (TopicRefused, NothingToSay))):
                self._tries[key] -= 1
                acquaintance.refused_at = discoveries.visible_changes
                break
        acquaintance.talked_at = discoveries.count
        return True

    def _has_business(self, person_id: str, acquaintance: Acquaintance, needs: set[Variable]) -> bool:
        discoveries, story = self.context.discoveries, self.context.story
        if acquaintance.refused_at == discoveries.visible_changes or self._people.is_dead(person_id):
            return False
        if acquaintance.talked_at < 0 or self._worth_asking(person_id, needs):
            return True
        if acquaintance.talked_at == discoveries.count or ("person", person_id) not in needs:
            return False
        objectives = [each.objective for each in story.objectives() if person_id in each.objective.when.subjects]
        return any(each.when.kind == "talked" and story.believes(each.provided) is not False for each in objectives)

    def _worth_asking(self, person_id: str, needs: set[Variable]) -> list[KnownTopic]:
        return [each for each in self._people.topics(person_id) if self._is_worth_asking(each, needs)]

    def _is_worth_asking(self, topic: KnownTopic, needs: set[Variable]) -> bool:
        belief, tries = self.context.story.believes(topic.requires), self._tries.get(topic.key, 0)
        if belief is False:
            self.context.asked_by_people.update(unmet(self.context, topic.requires))
            return False
        if topic.key in self._approved:
            return True
        if tries and (belief or tries >= _MAX_RETRIES or self._tried_at[topic.key] == self.context.discoveries.count):
            return False
        if topic.is_password and topic.requires is None:
            return False
        if any(self._is_costly(cost) for cost in topic.costs):
            return not topic.gains.isdisjoint(needs)
        return True

    def _is_costly(self, cost: Has) -> bool:
        """Money is, and so is an item that an objective, its feature or a gate asks for too."""
        story = self.context.story
        objectives = [each.objective for each in story.objectives()]
        conditions = [each.provided for each in objectives]
        for used in [each.when for each in objectives if each.when.kind == "used"]:
            conditions += story.feature_requirements(used.subjects[0])
        conditions += [barrier.wants for barrier in self.map.barriers.values()]
        asked = [variable for each in conditions for variable in condition_variables(each)]
        return cost.has in self.view.book.coins or ("item", cost.has) in asked

    def _plan_visits(self) -> None:
        needs = known_needs(self.context) if self._known else set()
        for person_id, acquaintance in self._known.items():
            if self._people.follows(person_id) or acquaintance.visits >= _MAX_VISITS:
                continue
            if self._has_business(person_id, acquaintance, needs):
                sure = all(self.context.story.believes(e.requires) for e in self._worth_asking(person_id, needs))
                for square in self.map.entrances if acquaintance.square == _IN_TOWN else [acquaintance.square]:
                    goal = self.propose(
                        square, TASK if sure and square == acquaintance.square else LONG_SHOT, person_id
                    )
                    goal.in_town = acquaintance.square == _IN_TOWN


def _joining(person_id: str) -> Variable:
    return "flag", builtin_flag("with", person_id)
