"""Lowers what a level's rooms and the sites out of doors both have: monsters, treasure, traps, features and gates."""

from dataclasses import replace
from typing import Literal

from tenfoot.language.lower import traps
from tenfoot.language.lower.features import lower_feature
from tenfoot.language.lower.layout import LevelLayout
from tenfoot.language.lower.room_monsters import lower_residents, lower_restock
from tenfoot.language.lower.room_sides import RoomSide
from tenfoot.language.lower.story import StoryLowerer
from tenfoot.language.phrases import treasure
from tenfoot.language.schema import places as source
from tenfoot.language.schema.traps import Trap as WrittenTrap
from tenfoot.language.scope import Scope
from tenfoot.prose import title_from_id
from tenfoot.syntax.nodes import Node
from tenfoot_engine.model.dungeon import Feature, Gate, Restock, Room, RoomMonsters
from tenfoot_engine.model.traps import Trap


class ContentsBuilder:
    def __init__(
        self, scope: Scope, story: StoryLowerer, sides: dict[str, RoomSide], layout: LevelLayout | None
    ) -> None:
        """Out of doors there is no layout, and tables are rolled on as for the first level."""
        self._scope, self._story, self._sides, self._layout = scope, story, sides, layout
        self._depth = layout.number if layout else 1

    def room(self, room_id: str, room: source.Keyed, at: Node, usual_restock: Restock | None = None) -> Room:
        """Its label and squares are yet to be filled in."""
        residents = lower_residents(self._scope, self._story, room, at, self._depth, self._sides.get(room_id))
        bands = residents.bands if residents else ()
        return Room(
            id=room_id,
            name=room.name or title_from_id(room_id),
            label="",
            squares=(),
            centre=(0, 0),
            description=room.description.strip(),
            residents=residents,
            treasure=treasure.parse_treasure(self._scope, room.treasure, at / "treasure", bands, self._depth),
            trap=self.trap(room.trap, at / "trap", room.trap.springs or "enter") if room.trap else None,
            notes=room.notes.strip(),
            restock=self._restock(room, residents, at / "restock", usual_restock),
            read_aloud=room.read_aloud.strip(),
        )

    def feature(self, feature_id: str, feature: source.SiteFeature, at: Node) -> Feature:
        trap = self.trap(feature.trap, at / "trap", feature.trap.springs or "open") if feature.trap else None
        return lower_feature(self._scope, self._story, feature_id, feature, at, trap, self._depth)

    def trap(self, trap: WrittenTrap, at: Node, springs: Literal["enter", "open"]) -> Trap:
        to = None if trap.move_to is None else self._story.place(trap.move_to, at / "move_to", self._layout, "room")
        return traps.lower_trap(self._scope, trap, at, springs, to)

    def gate(self, gated: source.Gated, owner: Node, name: str) -> Gate | None:
        at = owner / name
        if gated.requires is None:
            self._scope.warn_no_effect(at, ("each_time", "refusal", "success"), "`requires`")
            return None
        requirement = self._story.requirement(gated.requires, at / "requires")
        gate = Gate(requirement, gated.each_time, gated.refusal.strip(), gated.success.strip())
        return self._scope.record_entry_origin(gate, owner, name)

    def _restock(
        self, room: source.Keyed, residents: RoomMonsters | None, at: Node, usual: Restock | None
    ) -> Restock | None:
        restock = usual if residents else None
        if room.restock is not None:
            restock = lower_restock(self._scope, room.restock, at, self._depth)
        if restock is None or restock.bands or restock.treasure:
            return restock
        if residents and residents.bands:
            return replace(restock, bands=residents.bands)
        if room.restock and not (room.restock.monsters or room.restock.treasure or at.dropped):
            self._scope.error("missing-field", at, "this does not say what comes", "add `monsters` or `treasure`")
        return None
