"""Goes back to a gate or a lock when there is a reason to think that it will now open."""

from typing import Final

from tenfoot_engine.bot.behaviours.base import Behaviour, Effort
from tenfoot_engine.bot.context import Context
from tenfoot_engine.bot.goals import ERRAND, LONG_SHOT, STAIRS, TASK
from tenfoot_engine.bot.memory.known_map import Barrier
from tenfoot_engine.game.events.items import ItemsAcquired, Recruited
from tenfoot_engine.game.view.party_view import NO_DOOR
from tenfoot_engine.rules.events import Event
from tenfoot_engine.rules.rule_events import LevelledUp

# What a barrier adds to a route: nothing if the party has what it wants, and more the weaker the reason.
_AFTER_VISIBLE_CHANGE: Final = TASK - STAIRS - 60  # worth 60 steps more than the stairs
_AFTER_ANY_DISCOVERY: Final = TASK - LONG_SHOT
_TOLL: Final = TASK - ERRAND


class Barriers(Behaviour):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._discoveries = context.discoveries
        self._count = 0
        self._visible_changes = 0
        self._items_changed = False
        self._forced = False  # on this trip, it has tried them all for a way home
        self._retried_at = -1  # a count of discoveries
        self._doors_seen: set[int] = set()
        self._judged: Barrier | None = None  # the latest that has been weighed against what the party carries
        self.player.subscribe(self, (ItemsAcquired, LevelledUp, Recruited))

    def on_square_seen(self, square: int) -> None:
        """A toll is paid only when every free way has been tried."""
        story = self.context.story
        for way in self.view.ways(square):
            if way.door != NO_DOOR and way.door not in self._doors_seen:
                self._doors_seen.add(way.door)
                wants = story.gate_requirement(way)
                if wants is not None and story.costs_money(wants) and not self.view.is_open(way):
                    barrier = Barrier(square, True, wants, story.believes(wants))
                    barrier.cost = barrier.least_cost = _TOLL
                    self.map.add_barrier(way.door, barrier)

    def on_event(self, event: Event) -> None:
        if isinstance(event, ItemsAcquired):
            self._items_changed = True
        else:
            for barrier in self.map.barriers.values():  # a thief may try each lock again
                if not barrier.gated:
                    self._lower(barrier, _AFTER_ANY_DISCOVERY)

    def update(self) -> bool:
        discoveries, barriers = self._discoveries, self.map.barriers
        count, visible_changes = discoveries.count, discoveries.visible_changes + discoveries.uses
        if barriers:
            if visible_changes != self._visible_changes:
                self._lower_all(_AFTER_VISIBLE_CHANGE)
            elif count != self._count:
                for barrier in barriers.values():
                    if barrier.belief is None:
                        self._lower(barrier, _AFTER_ANY_DISCOVERY)
            latest = next(reversed(barriers.values()))
            if self._items_changed or visible_changes != self._visible_changes:
                for barrier in barriers.values():
                    self._reprice(barrier)
            elif latest is not self._judged and self.context.requirements.can_give_effect(latest.wants, True):
                self._lower(latest, _AFTER_ANY_DISCOVERY)
            self._judged = latest
        self._count, self._visible_changes, self._items_changed = count, visible_changes, False
        return False

    def in_town(self) -> None:
        context, self._forced = self.context, False
        for barrier in self.map.barriers.values():
            if barrier.gated:
                context.requirements.buy(barrier.wants)
            if barrier.riddle:
                self._lower(barrier, _AFTER_ANY_DISCOVERY)
        self.update()

    def try_harder(self, effort: Effort) -> bool:
        if effort == "escape" and not self._forced:
            self._forced = True
            return self._lower_all(_AFTER_ANY_DISCOVERY)
        if effort == "wait" or effort == "wait_long":
            self.update()
        if effort == "pay" and self.view.mode() == "town":
            return self._prepare_magic()
        if effort == "search" and self._retried_at != self._discoveries.count:  # something may have changed unseen
            self._retried_at = self._discoveries.count
            return self._lower_all(_AFTER_ANY_DISCOVERY)
        return False

    def start_trip(self, dungeon_id: str) -> None:
        knock = bool(self.map.barriers) and bool(self.context.doors.opening_magic())
        for key, barrier in self.map.barriers.items():
            self._reprice(barrier)
            if knock and not barrier.gated and not self.context.doors.has_tried_magic(key):
                self._lower(barrier, 0)

    def _prepare_magic(self) -> bool:
        """Have a caster memorise a spell that opens one of them."""
        context = self.context
        for key, barrier in self.map.barriers.items():
            effects = context.requirements.missing_effects(barrier.wants)
            knock = not (barrier.gated or context.doors.has_tried_magic(key))
            if not barrier.spell_prepared and (effects or knock) and context.town.plan_spell(effects):
                barrier.spell_prepared = True
                return self._lower(barrier, 0)
        return False

    def _reprice(self, barrier: Barrier) -> None:
        if barrier.cost == 0 or barrier.wants is None:
            return
        requirements, belief = self.context.requirements, self.context.story.believes(barrier.wants)
        if (belief != barrier.belief and belief is not False) or requirements.can_give_effect(barrier.wants):
            self._lower(barrier, 0)
        elif requirements.can_give_effect(barrier.wants, by_guessing=True):
            self._lower(barrier, _AFTER_ANY_DISCOVERY)

    def _lower_all(self, cost: int) -> bool:
        return any([self._lower(barrier, cost) for barrier in self.map.barriers.values()])  # noqa: C419 - all must run

    def _lower(self, barrier: Barrier, cost: int) -> bool:
        cost = max(cost, barrier.least_cost)
        if cost >= barrier.cost:
            return False
        barrier.cost = cost
        self.context.agenda.reconsider()
        return True
