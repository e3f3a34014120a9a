"""State shared during an export: osrlib's ids and coordinates for things in a Module, and what is lost."""

from collections.abc import Iterator
from typing import Any

from tenfoot.formats.losses import ConversionLosses
from tenfoot.formats.osrlib import ids
from tenfoot.output.text.adventure import EnglishRenderer
from tenfoot.srd.catalog.load import load_world
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.geometry import Location, Square
from tenfoot_engine.model.items import Item, MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.story import Requirement, leaves
from tenfoot_engine.model.world import World

Json = dict[str, Any]
_MAX_DICE = 999


class ExportContext:
    def __init__(self, world: World, module: Module, losses: ConversionLosses) -> None:
        self.world, self.module, self.note_loss = world, module, losses.note
        self.english = EnglishRenderer(world, module)
        self.book, self.places = self.english.rulebook, self.english.places
        self.bundled_monsters: dict[str, Monster] = {}  # monsters that osrlib's catalog lacks, by osrlib id
        # corridor squares that must become areas, for triggers to fire on them
        self.trigger_squares: set[Location] = set()
        srd = load_world()
        monsters = [each.id for each in self.book.monsters.values() if each.source or each in module.monsters]
        self._monsters = ids.reverse(ids.MONSTERS) | self._assign_custom_ids(
            monsters, {*all_monsters(srd), *ids.MONSTERS}
        )
        own: list[Item | MagicItem] = [*module.items, *module.magic_items]
        self.bundled_items = {each.id: each for each in own}  # to include in the export; pack items are added when used
        self._from_packs: dict[str, Item | MagicItem] = {e.id: e for e in world.equipment.values() if e.source}
        self._from_packs |= {each.id: each for each in world.magic_items.values() if each.source}
        taken = {*srd.equipment, *srd.magic_items, *ids.ITEMS}
        self._items = ids.reverse(ids.ITEMS) | self._assign_custom_ids([*self.bundled_items, *self._from_packs], taken)
        self._origins = {
            level_key: (min(0, *(x for x, _ in level.floor)), min(0, *(y for _, y in level.floor)))
            for level_key, level in self.places.levels.items()
        }
        self.bundled_monsters |= {self._monsters[monster.id]: monster for monster in module.monsters}
        self.room_squares = {
            level_key: {square for room in level.rooms for square in room.squares}
            for level_key, level in self.places.levels.items()
        }
        self.tested_conditions = {leaf for requirement in _requirements(module) for leaf, _ in leaves(requirement)}

    def monster_id(self, kinds: tuple[str, ...], place: str) -> str:
        if kinds[1:]:
            self.note_loss("monsters that come in several sizes are all of the smallest", place)
        theirs = self._monsters.get(kinds[0], kinds[0])
        if kinds[0] not in self.world.monsters or self.world.monsters[kinds[0]].source:
            self.bundled_monsters[theirs] = self.book.monsters[kinds[0]]
        return theirs

    def item_id(self, item_id: str) -> str:
        if item_id in self._from_packs:
            self.bundled_items[item_id] = self._from_packs[item_id]
        return self._items.get(item_id, item_id)

    def level_number(self, dungeon_id: str, number: int) -> int:
        if (dungeon_id, 0) not in self.places.levels:
            return number
        self.note_loss("levels are numbered from 1, so each is one higher", dungeon_id)
        return number + 1

    def level_fields(self, location: Location) -> Json:
        return {"dungeon_id": location.dungeon, "level_number": self.level_number(location.dungeon, location.level)}

    def cell(self, location: Location) -> Square:
        """Shift a square's coordinates, since osrlib's cannot be negative."""
        (x, y), (left, top) = location.square, self._origins[location.dungeon, location.level]
        return x - left, y - top

    def area_id(self, location: Location) -> str:
        if room := self.places.room_at(location):
            return room.id
        self.trigger_squares.add(location)
        return "corridor-{}-{}".format(*self.cell(location))

    def locate(self, place: str | Location) -> Location:
        return place if isinstance(place, Location) else self.places.rooms[place][0]

    def dice_notation(self, dice: Dice, place: str) -> str:
        """osrlib allows only the standard dice, and no constants, so use the nearest roll."""
        if not (dice.sides in ids.DIE_SIZES and dice.count <= _MAX_DICE):
            sides = min(ids.DIE_SIZES, key=lambda size: abs(size - dice.sides))
            count = min(max(1, dice.count), _MAX_DICE)
            nearest = Dice(count, sides, round(dice.mean / dice.times - Dice(count, sides).mean - 0.25), dice.times)
            self.note_loss(f"{dice} is not a roll that osrlib can make, and becomes {nearest}", place)
            dice = nearest
        return str(dice).replace(" ", "")

    def count_fields(self, dice: Dice, place: str) -> Json:
        return {"count_dice": self.dice_notation(dice, place)} if dice.count else {"count_fixed": max(1, dice.lowest)}

    def fixed_amount(self, dice: Dice, place: str) -> int:
        if dice.count:
            self.note_loss("an amount that is rolled is fixed at its average", place)
        return max(0, round(dice.mean))

    def _assign_custom_ids(self, ours: list[str], taken: set[str]) -> dict[str, str]:
        for each in sorted(taken.intersection(ours)):
            self.note_loss("ids that clash with osrlib's catalog are given a prefix", each)
        return {each: f"own_{each}" if each in taken else each for each in ours}


def _requirements(module: Module) -> Iterator[Requirement | None]:
    for level in module.levels:
        gates = [door.gate for door in level.doors] + [link.gate for link in level.links]
        yield from (gate.requires for gate in gates if gate)
    objectives = [each for quest in module.quests for stage in quest.stages for each in stage.objectives]
    yield from (trigger.provided for trigger in module.triggers)
    yield from (quest.provided for quest in module.quests)
    for objective in objectives:
        yield from (objective.provided, objective.reveal_provided)


def non_empty(**fields: Any) -> Json:
    """The fields that are not empty."""
    return {name: value for name, value in fields.items() if value}


def join_paragraphs(*parts: str) -> str:
    return "\n\n".join(filter(None, parts))
