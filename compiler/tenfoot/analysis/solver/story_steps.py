"""Lists the steps that only some stories give a reason for: waiting, casting, and setting off effects."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import chain

from tenfoot.analysis.solver import steps
from tenfoot.analysis.solver.effect_sources import scripts_within
from tenfoot.analysis.solver.facts import MONEY
from tenfoot.analysis.solver.steps import Step
from tenfoot.analysis.solver.trial_facts import ProblemData
from tenfoot_engine.game.maps.dungeon_map import Square
from tenfoot_engine.model.dungeon import Room
from tenfoot_engine.model.story import ANYTHING, HasMember, Wearing, Weighted, leaves
from tenfoot_engine.story.conditions import condition_reads

Placer = Callable[[Iterable[Square]], list[Square]]  # picks one of the squares from each zone


class StorySteps:
    def __init__(self, model: ProblemData, one_per_zone: Placer) -> None:
        self._model, self._context, self._story, self._one_per_zone = model, model.context, model.story, one_per_zone

    @cached_property
    def _everywhere(self) -> list[Square]:
        return self._one_per_zone(self._context.dungeon_map.squares)

    def find(self) -> Iterator[Step]:
        yield from chain(
            self._waits(), self._members(), self._arrangements(), self._actions(), self._spells(), self._terrain()
        )
        yield from chain(self._piles(), self._items(), self._monsters())

    def _waits(self) -> Iterator[Step]:
        for key, delay in self._model.delays.items():
            act = steps.wait(key)
            yield from (Step("wait", each, act, delay.subject, things=(key,)) for each in (None, *self._everywhere))

    def _members(self) -> Iterator[Step]:
        tests = {
            leaf for test in self._story.tests for leaf, _ in leaves(test.condition) if isinstance(leaf, HasMember)
        }
        for test in sorted(tests, key=condition_reads):
            yield Step("bring", None, steps.achieve(self._model.risks.fact_of(test), []), test)

    def _arrangements(self) -> Iterator[Step]:
        """What the party wears, and what it puts down, can be changed and changed back."""
        dungeon_map = self._context.dungeon_map
        tests = {
            leaf
            for test in self._story.tests
            for leaf, _ in leaves(test.condition)
            if isinstance(leaf, Wearing | Weighted)
        }
        for test in sorted(tests, key=condition_reads):
            name = self._model.risks.fact_of(test)
            if isinstance(test, Wearing):
                for square in (None, *self._everywhere):
                    yield Step("wear", square, steps.assign(name, 1), test)
                    yield Step("strip", square, steps.assign(name, 0), test)
            else:
                for index in dungeon_map.feature_squares.get(test.weighted, []):
                    yield Step("weigh", dungeon_map.squares[index], steps.assign(name, 1), test)
                    yield Step("unweigh", dungeon_map.squares[index], steps.assign(name, 0), test)

    def _actions(self) -> Iterator[Step]:
        """Those that a trigger stops."""
        for action, triggers in self._story.index.by_action.items():
            for subject in dict.fromkeys(each.before.subject for each in triggers if each.before):
                if action == "rest":
                    act = steps.attempt_action(action, subject)
                    yield from (Step("rest", square, act) for square in (None, *self._everywhere))
                elif action == "turn":
                    yield from (Step("turn", each, steps.attempt_action(action, subject)) for each in self._everywhere)
                elif action == "use" and subject in self._context.obtainable:
                    act = steps.holding(subject, lambda _: False)
                    yield from (Step("try", square, act, things=(subject,)) for square in self._everywhere)

    def _spells(self) -> Iterator[Step]:
        context, index = self._context, self._story.index
        wanted = [spell for kind, spell in index.by_event if kind == "cast"]
        wanted += [each.before.subject for each in index.by_action.get("cast", ()) if each.before]
        others = [each for each in context.effects.spells if each not in wanted][:1] if ANYTHING in wanted else []
        for spell in dict.fromkeys(wanted + others):
            act = steps.attempt_action("cast", spell)
            if spell in context.effects.spells:
                yield from (Step("cast", square, act, things=(spell,)) for square in (None, *self._everywhere))
                continue
            for scroll in context.scrolls_of(spell):
                act = steps.holding(scroll, steps.attempt_action("cast", spell))
                yield from (Step("cast", square, act, things=(spell,)) for square in self._everywhere)

    def _terrain(self) -> Iterator[Step]:
        dungeon_map = self._context.dungeon_map
        for terrain in dungeon_map.terrain.values():
            if any(self._story.listens("stayed_in", kind.id) for kind in self._context.kinds_of(terrain)):
                for square in self._one_per_zone(dungeon_map.terrain_squares[terrain.id]):
                    yield Step("linger", square, steps.linger(terrain), terrain)

    def _piles(self) -> Iterator[Step]:
        best_case = self._context.best_case
        for room in (each.subject for each in self._model.delays.values() if isinstance(each.subject, Room)):
            if lots := room.restock and room.restock.treasure:
                items = {
                    item: count
                    for item, count in best_case.items(lots).items()
                    if ("item", item) in self._story.variables
                }
                act = steps.take_pile(items, best_case.money(lots), room.id)
                centre = self._context.dungeon_map.room_centres[room.id]
                yield Step("take", centre, act, room.restock, things=(*items,) or (MONEY,))

    def _items(self) -> Iterator[Step]:
        """An item's uses are followed. What it does on a hit, or when worn, may happen at any time."""
        context = self._context
        heard = {
            script: items for script, items in context.item_scripts.items() if self._story.listens("invoked", script)
        }
        for item_id in dict.fromkeys(item for items in heard.values() for item in items):
            magic = context.best_case.magic.get(item_id)
            uses = [
                use for use in (magic.enchantment.uses if magic and magic.enchantment else ()) if scripts_within(use)
            ]
            acts = [steps.invoke(item_id, use.effects, context.is_used_up(item_id)) for use in uses]
            others = [
                each for each, items in heard.items() if item_id in items and each not in scripts_within(tuple(uses))
            ]
            acts += [steps.holding(item_id, steps.cause("invoked", each)) for each in others]
            yield from (Step("try", square, act, things=(item_id,)) for act in acts for square in self._everywhere)

    def _monsters(self) -> Iterator[Step]:
        """A monster's effects may happen where it lives. If it has no room, they may anywhere, as may a condition's."""
        context, module = self._context, self._context.module
        if not any(kind == "invoked" for kind, _ in self._story.index.by_event):
            return
        for owner in (*module.monsters, *module.conditions):
            homes = [
                room
                for room in context.rooms.values()
                if room.residents and any(owner.id in each.monsters for each in room.residents.bands)
            ]
            squares = self._one_per_zone(each for room in homes for each in context.squares_of(room.id))
            for script in (each for each in scripts_within(owner) if self._story.listens("invoked", each)):
                yield from (
                    Step("provoke", each, steps.cause("invoked", script), owner) for each in squares or self._everywhere
                )
