"""Lists the steps that are about people: talking, hiring and killing them, and hearing rumours."""

from collections.abc import Iterator
from functools import cached_property
from itertools import chain

from tenfoot.analysis.solver.attempt import Attempt
from tenfoot.analysis.solver.facts import LOST, SET_OUT
from tenfoot.analysis.solver.steps import Act, Step
from tenfoot.analysis.solver.story_steps import Placer
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.people import Lore, Person, Topic
from tenfoot_engine.model.story import TOWN, Has
from tenfoot_engine.story.conditions import check_condition
from tenfoot_engine.story.people import (
    holds_flag,
    is_at_hand,
    is_topic_open,
    join_party,
    leave_party,
    stance_by_standing,
)


class PeopleSteps:
    def __init__(self, model: ProblemData, one_per_zone: Placer) -> None:
        self._model, self._context, self._story, self._one_per_zone = model, model.context, model.story, one_per_zone
        self._squares: dict[str, list[Square | None]] = {}

    @cached_property
    def _everywhere(self) -> list[Square]:
        return self._one_per_zone(self._context.dungeon_map.squares)

    def find(self) -> Iterator[Step]:
        context, story = self._context, self._story
        for lore in context.rumours:
            if story.has_flag("lore", lore.id):
                yield Step("hear", None, _hear(lore), lore, by_chance=len(context.rumours) > 1)
        for person in context.people.values():
            if story.listens("talked", person.id):
                act = self._talk(person)
                yield from (Step("talk", square, act, person) for square in self._places(person))
            yield from chain(self._service(person), self._deaths(person))
        for topic in (each for each in context.topics.values() if each.key in story.topics):
            act = _ask(self._talk(person := context.people[topic.person]), self._is_willing(person), topic)
            yield from (Step("ask", square, act, topic) for square in self._places(person))

    def _places(self, person: Person) -> list[Square | None]:
        """Wherever they may be."""
        if person.id not in self._squares:
            rooms = self._model.fights.possible_rooms.get(person.at, [person.at]) if person.resident else [person.at]
            squares: list[Square | None] = [None] if person.at == TOWN else []
            for room in (each for each in rooms if each != TOWN):
                squares += self._one_per_zone(self._context.squares_of(room))
            if self._context.may_follow(person):
                squares = list(dict.fromkeys([*squares, None, *self._everywhere]))
            self._squares[person.id] = squares
        return self._squares[person.id]

    def _is_willing(self, person: Person) -> Act:
        context, may_follow = self._context, self._context.may_follow(person)
        fight = self._model.fights.keyed(person.at) if person.resident else None

        def act(now: Attempt) -> bool:
            if not now.holds(person.understands):
                return False
            if not person.resident or (may_follow and holds_flag(now, "moved", person.id)):
                estranged = stance_by_standing(person.faction, now, context.world.rules.factions) == "attacks"
                return is_at_hand(person, now) and not estranged
            here = is_at_hand(person, now) if fight is None else fight in now.present()
            return here and now.stance_of(context.rooms[person.at]) not in ("attacks", "hostile")

        return act

    def _talk(self, person: Person) -> Act:
        is_willing = self._is_willing(person)

        def act(now: Attempt) -> bool:
            if not is_willing(now):
                return False
            now.emit("talked", person.id)
            return True

        return act

    def _service(self, person: Person) -> Iterator[Step]:
        context, story = self._context, self._story
        if person.hire is None or not story.has_flag("with", person.id) or person.level > context.party_level:
            return
        fee, is_willing = Has(context.world.rules.standard_coin, person.hire.fee, True), self._is_willing(person)

        def hire(now: Attempt) -> bool:
            if holds_flag(now, "with", person.id) or not (is_willing(now) and now.holds(fee)):
                return False
            now.pay([fee])
            join_party(person.id, now)
            return True

        def dismiss(now: Attempt) -> bool:
            leave_party(person.id, now)
            return bool(now.changes)

        homes = [None] if person.at == TOWN else [None, *self._one_per_zone(context.squares_of(person.at))]
        yield from (Step("hire", square, hire, person) for square in homes)
        # One who may also join of their own accord is not a retainer then, and cannot be sent away.
        flag = builtin_flag("with", person.id)
        if story.may_want(flag, False) and not any(each.value for each in context.writers.get(("flag", flag), ())):
            yield from (Step("dismiss", square, dismiss, person) for square in (None, *self._everywhere))

    def _deaths(self, person: Person) -> Iterator[Step]:
        """Only those that might help. One of a room's monsters dies with the rest."""
        story, follows = self._story, self._context.may_follow(person)
        helps = story.may_want(builtin_flag("dead", person.id), True)
        if follows and (helps or story.may_want(builtin_flag("with", person.id), False)):
            yield from (Step("lose", square, _lose(person), person) for square in self._everywhere)
        if not person.resident and person.at != TOWN and (helps or story.listens("slew", person.faction)):
            squares = self._one_per_zone(self._context.squares_of(person.at))
            yield from (Step("kill", square, _kill(person), person) for square in squares)


def set_out(model: ProblemData, onward: Act) -> Act:
    """Rumours are heard at the outset. That is recorded only if hearing one is a choice."""
    rumours = model.context.rumours
    facts = [model.story.flags.fact_of(builtin_flag("lore", each.id)) for each in rumours]

    def act(now: Attempt) -> bool:
        if not model.risks.facts.isdisjoint(facts):
            if len(rumours) == 1 and not holds_flag(now, "lore", rumours[0].id):
                return False
            now.put(SET_OUT, 1)
        return onward(now)

    return act if rumours else onward


def _hear(lore: Lore) -> Act:
    def act(now: Attempt) -> bool:
        if now.get(SET_OUT) or holds_flag(now, "lore", lore.id):
            return False
        now.set_flag(builtin_flag("lore", lore.id), True)
        return True

    return act


def _ask(talk: Act, is_willing: Act, topic: Topic) -> Act:
    def act(now: Attempt) -> bool:
        if not (is_topic_open(topic, now) and talk(now)):
            return False
        if now.events:
            now.settle()
            if now.carried or now.battles or now.get(LOST) or not is_willing(now):
                return False
        costs = check_condition(topic.gate.requires, now) if topic.gate else []
        if costs is not None:
            now.pay(costs)
            now.emit("asked", topic.key)
        return costs is not None

    return act


def _kill(person: Person) -> Act:
    def act(now: Attempt) -> bool:
        if holds_flag(now, "moved", person.id) or holds_flag(now, "dead", person.id):
            return False
        now.attack(person)
        return True

    return act


def _lose(person: Person) -> Act:
    def act(now: Attempt) -> bool:
        if not holds_flag(now, "with", person.id):
            return False
        now.record_death(person.id)
        return True

    return act
