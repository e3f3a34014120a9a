"""Getting through a door, a link or a border that does not simply let the party by."""

from typing import Final

from tenfoot_engine.bot.memory.known_map import Barrier, KnownMap, entry_key, exit_key, link_key
from tenfoot_engine.bot.navigation.terrain import TerrainCrosser
from tenfoot_engine.bot.player import Player
from tenfoot_engine.bot.requirements import Requirements
from tenfoot_engine.bot.usable_magic import UsableMagic, party_magic
from tenfoot_engine.game.commands import ForceDoor, OpenDoor, PickLock, UseStairs, WedgeDoor
from tenfoot_engine.game.commands.player import GuessRiddle
from tenfoot_engine.game.events.exploring import DoorStayedStuck
from tenfoot_engine.game.refusals.exploring import DoorGateRefused, DoorStuck, LinkGateRefused, RiddleAsked
from tenfoot_engine.game.refusals.general import ActionBlocked
from tenfoot_engine.game.view.party_view import Way
from tenfoot_engine.game.view.story_view import StoryView
from tenfoot_engine.model.skills import FORCE_DOORS, PICK_LOCKS
from tenfoot_engine.model.story import Requirement, UnderEffect, leaves
from tenfoot_engine.model.tactics import ExploringAction
from tenfoot_engine.rules.skills import best_at

_USE_STAIRS: Final = UseStairs()


class DoorOpener:
    def __init__(
        self,
        player: Player,
        story: StoryView,
        known_map: KnownMap,
        requirements: Requirements,
        crosser: TerrainCrosser,
        active_actions: set[ExploringAction],
    ) -> None:
        self._player = player
        self._view = player.view
        self._story = story
        self._map = known_map
        self._requirements = requirements
        self._crosser = crosser
        self._active_actions = active_actions
        self._spell_tried: set[int] = set()  # doors; the magic may have unlimited uses

    def try_door(self, way: Way) -> bool:
        """Make one attempt. If there is nothing left to try, record the barrier and return False."""
        player, members, here = self._player, self._view.party.members, self._view.here()
        result = player.send(OpenDoor(way.direction))
        stuck = not result.accepted and isinstance(result.rejections[0], DoorStuck)
        for strongest in best_at(FORCE_DOORS, members)[:1] if stuck else []:
            result = player.send(ForceDoor(way.direction, strongest.id))
        riddle = not result.accepted and isinstance(result.rejections[0], RiddleAsked)
        if riddle and self._pick(way):
            return True
        if riddle:
            result = player.send(GuessRiddle())
        undisturbed = self._view.mode() == "exploring" and self._view.here() == here
        held = any(isinstance(each, DoorStayedStuck) for each in result.events)
        if result.accepted and (
            held or self._view.is_open(way) or not (undisturbed or riddle or result.was_intercepted())
        ):
            self._map.barriers.pop(way.door, None)
            if self._view.is_open(way) and (stuck or _wears_off(self._story.gate_requirement(way))):
                self._spike(way, here)
            return True
        gated = riddle or result.accepted or isinstance(result.rejections[0], (DoorGateRefused, ActionBlocked))
        wants = self._story.gate_requirement(way) if gated else self._story.lock_requirement(way)
        if self._give_effect(way.door, wants) if gated else self._pick(way) or self._open_by_magic(way):
            return True
        barrier = Barrier(here, gated, wants, self._story.believes(wants))
        barrier.riddle = riddle
        self._map.add_barrier(way.door, barrier)
        return False

    def try_border(self, way: Way) -> None:
        """After a step has been refused by terrain, or by a trigger that keeps the party in."""
        view, area_of, here = self._view, self._map.areas.area_of, self._view.here()
        if view.party.immobile_member(view.book) is not None:
            return
        kind = view.terrain(way.to)
        barred = kind is not None and kind.gate is not None and self._story.believes(kind.gate.requires) is not True
        wants = next(iter(self._story.requirements_to_allow("leave", view.scene(here))), None)
        key = exit_key(area_of[here])
        if not self._story.may_stop("leave") or barred:
            key, wants = entry_key(area_of[way.to]), None if kind is None or kind.gate is None else kind.gate.requires
        if not self._give_effect(key, wants):
            self._map.has_borders = True
            self._map.add_barrier(key, Barrier(here, True, wants, self._story.believes(wants)))

    def try_link(self) -> bool:
        """Returns whether the party took it."""
        here, known_map = self._view.here(), self._map
        wants = self._story.link_requirement(here)
        result = self._player.send(_USE_STAIRS)
        while not result.accepted and isinstance(result.rejections[0], LinkGateRefused):
            if not self._give_effect(link_key(here), wants):
                known_map.add_barrier(link_key(here), Barrier(here, True, wants, self._story.believes(wants)))
                return False
            result = self._player.send(_USE_STAIRS)
        if result.took_effect():
            known_map.barriers.pop(link_key(here), None)
        elif result.accepted or isinstance(result.rejections[0], ActionBlocked):
            known_map.add_barrier(link_key(here), Barrier(here, True, None, None))
        return result.took_effect()

    def needs_care(self, way: Way) -> bool:
        """Whether the door has refused the party before."""
        return way.door in self._map.barriers

    def has_tried_magic(self, door: int) -> bool:
        return door in self._spell_tried

    def opening_magic(self) -> list[UsableMagic]:
        book, able = self._view.book, self._view.party.able()
        options = party_magic(book, able)
        return [each for each in options if each.opens_doors]

    def _give_effect(self, key: int, wants: Requirement | None) -> bool:
        """Unknown potions are drunk only on coming back to a gate, when there is nothing safer to do."""
        if self._crosser.undress_for(wants):
            return True
        return self._requirements.give_effect(wants, by_guessing=key in self._map.barriers)

    def _spike(self, way: Way, here: int) -> None:
        if "spike_doors" in self._active_actions and self._view.mode() == "exploring" and self._view.here() == here:
            self._player.send(WedgeDoor(way.direction))

    def _pick(self, way: Way) -> bool:
        thieves = best_at(PICK_LOCKS, self._view.party.members)
        return any(self._player.try_send(PickLock(way.direction, thief.id)) for thief in thieves)

    def _open_by_magic(self, way: Way) -> bool:
        for option in [] if way.door in self._spell_tried else self.opening_magic():
            if self._player.try_send(option.command((way.direction,))):
                self._spell_tried.add(way.door)
                return True
        return False


def _wears_off(condition: Requirement | None) -> bool:
    return any(wanted and isinstance(test, UnderEffect) for test, wanted in leaves(condition))
