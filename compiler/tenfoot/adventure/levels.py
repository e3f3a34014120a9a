"""Lowers a level's rooms, doors, links, traps, features and wandering monsters."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from tenfoot.adventure import phrases, source
from tenfoot.adventure.drawing import ENTRANCE, SECRET_DOOR
from tenfoot.adventure.layout import Layout
from tenfoot.adventure.scope import Scope
from tenfoot.adventure.wiring import Wiring, title
from tenfoot.reading.nodes import Node
from tenfoot_engine.content.dice import Chance, Dice, Duration
from tenfoot_engine.content.dungeon import (
    Door,
    Feature,
    FloorTrap,
    Gate,
    Level,
    Link,
    Location,
    Residents,
    Room,
    Trap,
    Wandering,
)
from tenfoot_engine.content.effects import Damage, Inflict, Save, Slay, Verb
from tenfoot_engine.content.monsters import EncounterRow


def turns(scope: Scope, text: str, at: Node) -> int:
    duration = scope.parsed(Duration.parse, text, at)
    if duration is None:
        return 1
    if duration.amount.count or duration.unit == "round":
        scope.error("bad-value", at, "this must be a fixed number of turns or days", "such as `6 turns`")
    return duration.amount.lowest * (scope.world.rules.time.turns_in_day if duration.unit == "day" else 1)


class LevelBuilder:
    def __init__(self, scope: Scope, wiring: Wiring, layout: Layout, places: dict[str, Location]) -> None:
        """`places` has the location of every room and link in the adventure."""
        self._scope = scope
        self._wiring = wiring
        self._layout = layout
        self._places = places
        self._level = layout.level
        self._at = layout.at

    def build(self) -> Level:
        layout = self._layout
        return Level(
            number=layout.number,
            floor=tuple(layout.drawing.glyphs),
            entrance=next(iter(layout.drawing.squares.get(ENTRANCE, ())), None),
            rooms=tuple(self._room(key, room, self._at / "rooms" / key) for key, room in self._level.rooms.items()),
            doors=tuple(self._doors()),
            links=(*layout.stairs, *self._links()),
            features=tuple(self._features()),
            traps=tuple(self._floor_traps()),
            wandering=self._wandering(self._at / "wandering"),
        )

    def _room(self, room_id: str, room: source.Room, at: Node) -> Room:
        centre, squares = self._layout.rooms.get(room_id, ((0, 0), []))
        bands = phrases.bands(self._scope, room.monsters, at / "monsters")
        return Room(
            id=room_id,
            name=room.name or title(room_id),
            label=room.label or str(room.at).lstrip("0") or "0",
            squares=tuple(squares),
            centre=centre,
            description=room.description.strip(),
            residents=Residents(bands, room.stance, room.aware) if bands else None,
            treasure=phrases.lots(self._scope, room.treasure, at / "treasure", bands),
            trap=self._trap(room.trap, at / "trap", room.trap.springs or "enter") if room.trap else None,
        )

    def _doors(self) -> Iterator[Door]:
        lettered = {door.at: self._door(key, door, self._at / "doors" / key) for key, door in self._level.doors.items()}
        for glyph, squares in self._layout.doors():
            place = f"{self._layout.dungeon_id}/{self._layout.number}/{squares[0][0]},{squares[0][1]}"
            door = lettered.get(glyph) or Door(place, (), secret=glyph == SECRET_DOOR)
            yield replace(door, edges=self._layout.drawing.edges(squares), squares=tuple(squares))

    def _door(self, door_id: str, door: source.Door, at: Node) -> Door:
        return Door(
            id=door_id,
            edges=(),
            secret=door.secret,
            stuck=door.stuck,
            locked=door.locked if "locked" in door.model_fields_set else door.key is not None,
            key=door.key and self._scope.item(door.key, at / "key"),
            gate=self._gate(door, at),
            trap=self._trap(door.trap, at / "trap", "open") if door.trap else None,
        )

    def _links(self) -> Iterator[Link]:
        for link_id, link in self._level.links.items():
            at = self._at / "links" / link_id
            self._scope.kind_of(link.to, at / "to", "room", "link")
            gate = self._gate(link, at)
            if to := self._places.get(link.to):
                yield from (Link(link_id, link.kind, square, to, gate) for square in self._layout.squares(link.at))

    def _gate(self, gated: source.Gated, at: Node) -> Gate | None:
        if gated.requires is None:
            return None
        requirement = self._wiring.requirement(gated.requires, at / "requires")
        return Gate(requirement, gated.each_time, gated.refusal.strip(), gated.success.strip())

    def _features(self) -> Iterator[Feature]:
        for feature_id, feature in self._level.features.items():
            at, name = self._at / "features" / feature_id, feature.name or title(feature_id)
            treasure = phrases.lots(self._scope, feature.treasure, at / "treasure")
            trap = self._trap(feature.trap, at / "trap", "open") if feature.trap else None
            for square in self._layout.squares(feature.at):
                yield Feature(feature_id, name, square, feature.description.strip(), treasure, trap)

    def _floor_traps(self) -> Iterator[FloorTrap]:
        for trap_id, written in self._level.traps.items():
            trap = self._trap(written, self._at / "traps" / trap_id, "enter")
            yield from (FloorTrap(trap_id, square, trap) for square in self._layout.squares(written.at))

    def _trap(self, trap: source.Trap, at: Node, springs: Literal["enter", "open"]) -> Trap:
        scope, rules = self._scope, self._scope.world.rules
        harm: list[Verb] = []
        if trap.damage and (dice := scope.parsed(Dice.parse, trap.damage, at / "damage")):
            harm.append(Damage(dice))
        if squares := trap.fall // rules.exploring.square_feet:
            harm.append(Damage(replace(rules.exploring.fall_damage, count=squares * rules.exploring.fall_damage.count)))
        if trap.inflicts:
            harm.append(self._affliction(trap.inflicts, at / "inflicts"))
        if trap.kills:
            harm.append(Slay("trap"))
        if not (harm or trap.damage or trap.move_to) and len(at.keys) == len(trap.model_fields_set):
            remedy = "give it `damage`, `kills`, `inflicts`, `move_to`, or a `fall` of 10 feet or more"
            scope.error("missing-field", at, "this trap does nothing", remedy)
        if trap.save:
            names = {name: save.id for save in rules.saves for name in (save.id, *save.aliases)}
            harm = [Save(scope.choice("save", trap.save, at / "save", names), failed=tuple(harm))]
        if trap.move_to is not None:
            scope.kind_of(trap.move_to, at / "move_to", "room")
        return Trap(springs, tuple(harm), trap.affects, trap.move_to)

    def _affliction(self, text: str, at: Node) -> Inflict:
        name, *span = re.split(r"\s+for\s+", text.strip(), maxsplit=1)
        condition = self._scope.choice("condition", name, at, {key: key for key in self._scope.world.conditions})
        if not span:
            self._scope.error("bad-value", at, "this does not say how long it lasts", f"such as `{name} for 2d4 turns`")
        return Inflict(condition, self._scope.parsed(Duration.parse, span[0], at) if span else None)

    def _wandering(self, at: Node) -> Wandering | None:
        scope, written, usual = self._scope, self._level.wandering, self._scope.world.rules.exploring
        if written == "none":
            return None
        rows = tuple(
            EncounterRow(row.weight, phrases.bands(scope, row.monsters, at / "table" / index / "monsters"))
            for index, row in enumerate(written.table or ())
        )
        for index in (index for index, row in enumerate(rows) if not row.bands):
            scope.error("bad-value", at / "table" / index, "this row has no monsters", "name some, or remove it")
        by_depth = sorted(scope.world.encounter_tables.values(), key=lambda table: table.from_level)
        usual_table = [table for table in by_depth if table.from_level <= max(self._layout.number, 1)][-1]
        chance = scope.parsed(Chance.parse, written.chance, at / "chance") if written.chance else None
        every = turns(scope, written.every, at / "every") if written.every else usual.wandering_every
        return Wandering(chance or usual.wandering_chance, max(1, every), rows or usual_table.rows)
