"""Crossing terrain: what each kind costs, and taking off the armour that it would punish."""

from typing import Final

from tenfoot_engine.bot.memory.known_map import KnownMap
from tenfoot_engine.bot.player import Player
from tenfoot_engine.game.commands import EquipItem, UnequipItem
from tenfoot_engine.game.view.story_view import StoryView
from tenfoot_engine.model.story import Requirement, Wearing, leaves
from tenfoot_engine.model.verbs import Conditional, Damage, Drain, Slay
from tenfoot_engine.rules.target_filters import worn_among

_HARMFUL: Final = 300  # steps that the party will walk to go round it


class TerrainCrosser:
    def __init__(self, player: Player, story: StoryView, known_map: KnownMap) -> None:
        self._player = player
        self._view = player.view
        self._story = story
        self._map = known_map
        self._taken_off: list[tuple[str, str]] = []  # by whom, and what
        self._undressed_at = -1  # the square beside the gate that it was taken off for

    def note(self, square: int) -> None:
        kind = self._view.terrain(square)
        if kind is not None and kind.id not in self._map.terrain_costs:
            harmful = any(isinstance(each, (Damage, Slay, Drain)) for each in self._story.terrain_effects(kind))
            self._map.terrain_costs[kind.id] = kind.cost - 1 + (_HARMFUL if harmful else 0)

    def is_harmful(self, square: int) -> bool:
        kind = self._view.terrain(square) if self._map.has_borders else None
        return kind is not None and self._map.terrain_costs.get(kind.id, 0) >= _HARMFUL

    def needs_care(self, square: int) -> bool:
        return bool(self._taken_off or self._unsafe_armour(square))

    def dress_for(self, square: int) -> None:
        """Call before stepping to a square, and again on standing there."""
        view, unsafe = self._view, self._unsafe_armour(square)
        if view.mode() != "exploring":
            return
        self._take_off(unsafe)
        is_at_gate = view.here() == self._undressed_at and square != view.here()
        if self._taken_off and not (unsafe or self._unsafe_armour(view.here()) or is_at_gate):
            for member_id, item_id in self._taken_off:
                self._player.send(EquipItem(member_id, item_id))
            self._taken_off = []

    def undress_for(self, gate: Requirement | None) -> bool:
        """Take off whatever a gate forbids. Returns whether anything came off."""
        before = len(self._taken_off)
        self._take_off(_forbidden_wear(gate))
        if len(self._taken_off) > before:
            self._undressed_at, self._map.has_borders = self._view.here(), True
        return len(self._taken_off) > before

    def _take_off(self, item_ids: tuple[str, ...]) -> None:
        for member in self._view.party.able() if item_ids else []:
            for item_id in worn_among(member, item_ids):
                if self._player.try_send(UnequipItem(member.id, item_id)):
                    self._taken_off.append((member.id, item_id))

    def _unsafe_armour(self, square: int) -> tuple[str, ...]:
        kind = self._view.terrain(square)
        verbs = [] if kind is None else self._story.terrain_effects(kind)
        return _forbidden_wear(None if kind is None or kind.gate is None else kind.gate.requires) + tuple(
            [item for each in verbs if isinstance(each, Conditional) and each.only for item in each.only.wearing]
        )


def _forbidden_wear(gate: Requirement | None) -> tuple[str, ...]:
    return tuple(
        [item for test, wanted in leaves(gate) if isinstance(test, Wearing) and not wanted for item in test.wearing]
    )
