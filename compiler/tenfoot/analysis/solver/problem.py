"""An adventure cut down to what affects some goals: zones, and the steps that can be taken in each."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tenfoot.analysis.solver.attempt import Attempt, has_won
from tenfoot.analysis.solver.attempt_cache import AttemptCache
from tenfoot.analysis.solver.context import SolverContext
from tenfoot.analysis.solver.delays import Delay, find_delays
from tenfoot.analysis.solver.facts import LOST, MONEY, Facts, fact, kind_of, subject_of
from tenfoot.analysis.solver.fights import Fights
from tenfoot.analysis.solver.harmful_features import harmful_features
from tenfoot.analysis.solver.interchangeable_doors import dead_ends
from tenfoot.analysis.solver.risk import Risks
from tenfoot.analysis.solver.step_finder import StepFinder
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.story_slice import StorySlice, hears_wrong_answer, is_watched, watched_places
from tenfoot.analysis.solver.supplies import Supplies
from tenfoot.analysis.solver.tested_condition import Test
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot.analysis.solver.zones import Zones
from tenfoot_engine.game.maps.dungeon_map import Doorway, Square
from tenfoot_engine.model.builtin_flags import builtin_flag
from tenfoot_engine.model.dungeon import Feature, Room
from tenfoot_engine.model.mechanics import PEACEFUL
from tenfoot_engine.model.story import ANYTHING, FlagWithin, Has, InPlace, Requirement, leaves
from tenfoot_engine.model.treasure import Lot
from tenfoot_engine.story.conditions import possible_costs
from tenfoot_engine.story.scripts import Script


class Problem:
    """With no goal that wins, the party wins by getting home.

    With `weapons`, it must be able to harm those monsters if it meets them. With `may_flee`, it may run from them.
    If it is `lucky`, it finds every secret door, so nothing need reveal one.
    """

    def __init__(
        self,
        context: SolverContext,
        goals: list[Script],
        weapons: dict[str, Requirement] | None = None,
        may_flee: bool = False,
        lucky: bool = False,
    ) -> None:
        self.context, self._weapons = context, weapons or {}
        self.wins = [each for each in goals if any(each is goal for goal in context.goals)]
        self.story, self.supplies = self._slice(goals, not lucky)
        self.risks = Risks(context, self.story, self.supplies)
        self.risky = self.risks.facts
        self.start: Facts = {}

        piles = [key for key, room in context.rooms.items() if room.restock and self._is_wanted(room.restock.treasure)]
        hoards = [
            each.scene for each in context.squares_with_contents if context.people and self._has_wanted_treasure(each)
        ]
        fights = Fights(context, self.story, self._weapons, piles, hoards)
        delays = find_delays(context, self.story, {*fights.restocked, *piles})
        barriers = [each for each in context.dungeon_map.doorways if self._may_bar(each)]
        self.zones = self._lay_out(fights, delays, barriers)
        self.model = ProblemData(
            context, self.story, self.supplies, self.risks, self.zones, fights, self._weapons, delays, set()
        )
        self._add_changing_facts(fights, delays)
        self._variants: dict[tuple[Step, tuple[int, ...]], Step] = {}
        self.door_needs = {each.index: self._add_door_facts(each) for each in barriers}

        self.steps = defaultdict[int, list[Step]](list)
        for step in StepFinder(self.model, self.door_needs).find():
            self.steps[self.zones.zone(step.square)] += [step, replace(step, flees=True)] if may_flee else [step]
        self.dead_ends = dead_ends(self.model, self.steps, self.watched_rooms)
        self._harmful = harmful_features(context, self.story)
        # Wasting a key can help only where its lack is tested for, or a script would notice it.
        self._waste_may_help = any(
            isinstance(leaf, Has) and (test.listener is not None or not wanted)
            for test in self.story.tests
            for leaf, wanted in leaves(test.condition)
        )
        self.add_risky(set())  # for the gates that take what is risky already

    def add_risky(self, facts: set[str]) -> None:
        """Once spending an item is a choice at one gate, it is at all of them."""
        self.risky |= facts
        self.attempts = AttemptCache()  # some steps record a fact only once it is risky
        gates = [(each.key, each.door.gate) for each in self.context.dungeon_map.doorways if each.door.gate]
        gates += [
            (each.key, each.link.gate) for each in self.context.squares_with_contents if each.link and each.link.gate
        ]
        gates += [(leg.gate_key(), gate) for leg, gate in self.context.leg_gates.items()]
        for key, gate in gates:
            items = [self.supplies.stock_of(cost)[0] for cost in possible_costs(gate.requires)]
            if any(fact("spent", item) in self.risky for item in items):
                self.risky.add(fact("paid", key))

    def attempt(self, step: Step, facts: Facts) -> Attempt:
        attempt = Attempt(self.model, facts, step.square, step.picks, step.flees)
        if not facts.get(LOST) and step.act(attempt):
            attempt.settle()
            if attempt.ajar:
                attempt.let_door_shut()
                attempt.settle()
            attempt.barred |= (step.flees and not attempt.fled) or len(attempt.rolls) < len(step.picks)
            if attempt.repelled and step.verb == "go" and not attempt.carried:
                attempt.square = step.square
        else:
            attempt.barred = True
        if not attempt.reads_victory:
            self.attempts.add(step, facts, [LOST, *attempt.reads], attempt)
        return attempt

    def won(self, facts: Facts) -> bool:
        return has_won(self.wins, self.context, facts)

    def variants(self, step: Step, attempt: Attempt) -> Iterator[Step]:
        """The same step, with each other result of each roll that its own picks left open."""
        origin = step.origin or step
        for made in range(len(step.picks), len(attempt.rolls)):
            for place in range(1, len(attempt.rolls[made].ways)):
                picks = (*step.picks, *[0] * (made - len(step.picks)), place)
                if (origin, picks) not in self._variants:
                    self._variants[origin, picks] = replace(origin, picks=picks, origin=origin, back=None)
                yield self._variants[origin, picks]

    def is_safe(self, attempt: Attempt, facts: Facts) -> bool:
        """Spending is safe once the party has found enough for every gate that takes the item."""
        if attempt.rolls:
            return False
        for name in attempt.changes:
            if name in self.risky or attempt.carried or attempt.last_chance:
                return False
            if kind_of(name) == "spent":
                item = subject_of(name)
                enough = self.supplies.money_wanted if item == MONEY else self.supplies.demand[item]
                if attempt.changes.get(gained := fact("gained", item), facts.get(gained, 0)) < enough:
                    return False
        return True

    def is_useless(self, step: Step) -> bool:
        """Whether any win that takes the step could do without it."""
        if step in self.dead_ends:
            return self.dead_ends[step].empty and not self._waste_may_help
        return step.verb == "use" and isinstance(step.subject, Feature) and step.subject.id in self._harmful

    @cached_property
    def unprovoked_attacks(self) -> frozenset[Step]:
        """On people, or on monsters who are peaceful as written."""

        def is_unprovoked(step: Step) -> bool:
            room = step.subject if step.verb == "fight" and isinstance(step.subject, Room) else None
            if room is None or room.residents is None:
                return step.verb in ("kill", "lose")
            return room.residents.stance in PEACEFUL or bool(room.residents.people) or room.id in self.context.people

        return frozenset(filter(is_unprovoked, (step for steps in self.steps.values() for step in steps)))

    def stays_passable(self, doorway: Doorway) -> bool:
        """Whether a door that has once been passed can always be passed again."""
        gate = doorway.door.gate
        tests = [leaf for leaf, _ in leaves(gate.requires if gate else None)]
        items = [self.supplies.stock_of(each)[0] for each in tests if isinstance(each, Has)]
        facts = {
            fact("open", doorway.door.id),
            *self.door_needs.get(doorway.index, ()),
            *map(self.risks.fact_of, tests),
        }
        facts |= {fact(kind, item) for item in items for kind in ("spent", "stowed")}
        toll = gate is not None and gate.each_time and MONEY in items and self.supplies.money_wanted
        watched = is_watched(self.story, doorway.door) or "leave" in self.story.index.by_action
        return (
            not (toll or watched or any(isinstance(each, InPlace) for each in tests))
            and facts.isdisjoint(self.risky)
            and facts.isdisjoint(self.risks.switches)
        )

    def _slice(self, goals: list[Script], reveals: bool) -> tuple[StorySlice, Supplies]:
        context, gates = self.context, list(self._gates())
        goals = goals + [each.script for each in context.writers_of("monster", self._weapons)]
        story = StorySlice(context, goals, gates, reveals)
        supplies = Supplies(context, story)
        if supplies.money_wanted and not story.has_money:  # the shopping alone costs more than the party starts with
            story = StorySlice(context, goals, [*gates, Test(Has(context.world.rules.standard_coin, 0))], reveals)
            supplies = Supplies(context, story)
        return story, supplies

    def _gates(self) -> Iterator[Test]:
        context = self.context
        yield from map(Test, self._weapons.values())
        if self._weapons:  # a truce matters only with monsters that cannot be fought
            yield from (Test(room.residents.peaceful_if) for room in context.rooms.values() if room.residents)
            yield from (Test(FlagWithin(builtin_flag("standing", each.id), 0, 0)) for each in context.module.factions)
        for doorway in context.dungeon_map.doorways:
            if gate := doorway.door.gate:
                yield Test(gate.requires, once=not gate.each_time)
            if doorway.door.key:
                yield Test(Has(doorway.door.key))
        for square in context.squares_with_contents:
            if square.link and (gate := square.link.gate):
                yield Test(gate.requires, once=not gate.each_time)
        yield from (Test(gate.requires, once=not gate.each_time) for gate in dict.fromkeys(context.leg_gates.values()))
        yield from (Test(kind.gate.requires) for kind in context.terrain_kinds.values() if kind.gate)

    def _has_wanted_treasure(self, square: Square) -> bool:
        return any(self._is_wanted(cache.lots) for cache in square.caches)

    def _is_wanted(self, lots: tuple[Lot, ...]) -> bool:
        best_case = self.context.best_case
        items = any(("item", item) in self.story.variables for item in best_case.items(lots))
        return items or bool(self.supplies.money_wanted and best_case.money(lots))

    def _add_changing_facts(self, fights: Fights, delays: dict[str, Delay]) -> None:
        """Those that both rise and fall."""
        for key, delay in delays.items():
            self.risky |= {fact("running", key), fact("uses", key)}
            self.risky |= {fact("pile", delay.subject.id)} if isinstance(delay.subject, Room) else set()
            self.start |= {fact("running", key): 1} if delay.from_outset else {}
        for fight in (each for own in fights.own.values() for each in own):
            self.risky |= {fact("present", fight.key), fact("sent", fight.key)}
            if (
                fight.roams
                or fight.room.id in fights.possible_rooms
                or len(fights.own[fight.room.id]) > 1
                or self.risks.heeds_place_of_battle
            ):
                self.risky.add(fact("cleared", fight.key))

    def _lay_out(self, fights: Fights, delays: dict[str, Delay], barriers: list[Doorway]) -> Zones:
        context, story = self.context, self.story
        rooms = watched_places(story) | fights.own.keys() | fights.visitors.keys()
        rooms |= {each.subject.id for each in delays.values() if isinstance(each.subject, Room)}
        self.watched_rooms = set(context.rooms) if ANYTHING in rooms else rooms & context.rooms.keys()
        terrain = {
            key
            for key, each in context.dungeon_map.terrain.items()
            if any(map(self.risks.terrain_matters, context.kinds_of(each)))
        }
        return Zones(
            context.areas, {each.index for each in barriers}, self.watched_rooms, terrain, bool(story.index.timers)
        )

    def _may_bar(self, doorway: Doorway) -> bool:
        door, actions = doorway.door, self.context.door_actions(doorway.door.id)
        can_hold = door.gate is not None or door.secret or door.locked or "lock" in actions
        if is_watched(self.story, door):
            return True
        return can_hold and (not door.open or "close" in actions)

    def _add_door_facts(self, doorway: Doorway) -> list[str]:
        """Returns those that must hold before the door can be opened."""
        door, actions = doorway.door, self.context.door_actions(doorway.door.id)
        opened, found, unlocked = fact("open", door.id), fact("found", doorway.key), fact("unlocked", doorway.key)
        needs = [found] if door.secret else []
        if door.locked or "lock" in actions:
            needs.append(unlocked)
        at_outset = {opened: door.open, found: door.open, unlocked: not door.locked}
        undone_by = {opened: "close", found: "hide", unlocked: "lock"}
        for name in (opened, *needs):
            self.model.door_facts.add(name)
            if at_outset[name]:
                self.start[name] = 1
            if at_outset[name] or (undone_by[name] in actions and name not in self.risks.switches):
                self.risky.add(name)
        if is_watched(self.story, door) or (door.riddle and hears_wrong_answer(self.story, door.riddle)):
            self.risky.add(opened)
        items = [self.supplies.stock_of(cost)[0] for cost in possible_costs(door.gate.requires if door.gate else None)]
        if "open" in actions and any(item != MONEY or self.supplies.money_wanted for item in items):
            self.risky.add(opened)  # which spares the party the price
        return needs
