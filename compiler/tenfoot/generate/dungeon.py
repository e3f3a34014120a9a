"""Generates an adventure from a seed. The map, locks and levers do not depend on any table or on stocking rolls."""

from dataclasses import dataclass
from typing import Any

from tenfoot.analysis.solver.best_case import BestCase
from tenfoot.formats.document import Fields
from tenfoot.generate import names, shapes
from tenfoot.generate.doors import LOCKED, PORTCULLIS, STUCK, place_doors
from tenfoot.generate.grid import Space
from tenfoot.generate.layout import GeneratedLevel, centre, chebyshev_distance
from tenfoot.generate.living_parts import add_faction, pick_features
from tenfoot.generate.random_choices import Rng
from tenfoot.generate.stocking import RoomStocker
from tenfoot.prose import with_article
from tenfoot.srd.catalog.level_tables import tables_at_depth
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Has, leaves
from tenfoot_engine.model.world import World

_DUNGEON, _RELIC = "depths", "relic"
_KEY_ADJECTIVES = ("Iron", "Brass", "Bronze", "Copper", "Bone", "Tin", "Black", "Green", "Crooked", "Long")
_LOAN_MESSAGE = "You unwrap the weapon that the scholar lent you."
_MAX_ROOM_NUMBER = 99  # two digits fit the narrowest room
_PARTY_SIZE = 6
_MIN_HALL_SIZE = 27  # squares
_EMPTY_MODULE = Module("", ())  # for callers that need a Module before there is one


@dataclass(frozen=True)
class GeneratorOptions:
    seed: int
    depth: int
    levels: int = 1
    rooms: int | None = None  # on each level
    restock: int = 0

    @property
    def party_levels(self) -> tuple[int, int]:
        return self.depth, self.depth + self.levels + 1

    @property
    def party(self) -> tuple[int, int]:
        """The size and level of the party that it is chiefly for."""
        return _PARTY_SIZE, sum(self.party_levels) // 2


class DungeonGenerator:
    def __init__(self, world: World, options: GeneratorOptions) -> None:
        self._world, self._options = world, options
        self._contents_seed = (options.restock << 64) + options.seed
        self._name_picker = names.NamePicker(Rng(self._contents_seed, "names"))
        self._items: dict[str, Fields] = {}
        self._triggers: dict[str, Fields] = {}
        self._factions: dict[str, Fields] = {}
        self._last_room_number = 0

    def generate(self) -> Fields:
        options, titles = self._options, names.NamePicker(Rng(self._options.seed, "titles"))
        tables = tables_at_depth(self._world.weighted_tables, options.depth)
        name, blurb = titles.draw(tables, names.DUNGEONS, "The Depths")
        relic, looks = titles.draw(tables, names.RELICS, "Relic")
        last = options.depth + options.levels - 1
        levels = {str(depth): self._generate_level(depth, last) for depth in range(options.depth, last + 1)}
        worth = f"{250 * last} {self._world.rules.standard_coin}"
        key = self._unused_item_id(_RELIC)
        self._items[key] = Fields(None, name=relic, description=looks, weight=50, worth=worth)
        objectives = {
            "find": Fields(None, name=f"Find {with_article(relic.lower())}", when={"acquired": key}),
            "return": Fields(None, {"name": "Bring it home", "when": {"entered": "town"}, "if": {"has": key}}),
        }
        return Fields(
            None,
            format=1,
            name=name,
            description=blurb,
            hooks=[f"A scholar in town wants {with_article(relic.lower())}, and knows that it lies on level {last}."],
            party={"levels": "{}-{}".format(*options.party_levels), "size": _PARTY_SIZE},
            items=self._items,
            factions=self._factions,
            dungeons={_DUNGEON: Fields(None, name=name, travel="6 turns", levels=levels)},
            triggers=self._triggers,
            quests={"recovery": Fields(None, name=relic, objectives=objectives, wins=True)},
        )

    def _generate_level(self, depth: int, last: int) -> Fields:
        options, rng = self._options, Rng(self._options.seed, f"layout of level {depth}")
        floor = GeneratedLevel(rng, options.rooms or rng.between(11, 15), "@" if depth == options.depth else "<")
        goal = floor.add_stairs(">") if depth < last else floor.rooms_farthest_first()[0]
        barriers = place_doors(floor, goal, rng)
        if self._last_room_number + len(floor.rooms) > _MAX_ROOM_NUMBER:
            self._last_room_number = 0
        stocker = RoomStocker(self._world, _EMPTY_MODULE, depth, self._contents_seed)
        ids, rooms = {}, {}
        for room in floor.rooms:
            self._last_room_number += 1
            ids[room] = f"room_{depth}_{self._last_room_number}"
            name, description = self._name_picker.draw(stocker.tables, *_name_table_for(room))
            fields = {"at": self._last_room_number, "name": name, "description": description}
            rooms[ids[room]] = Fields(None, fields | stocker.roll_contents(ids[room])[1])
            _write_number(floor, room, self._last_room_number)
        doors: dict[str, Fields] = {}
        features: dict[str, Fields] = {}
        if STUCK in floor.grid.glyphs.values():
            doors[f"stuck_doors_{depth}"] = Fields(None, at=STUCK, stuck=True)
        for barrier in barriers:
            add_barrier = self._add_locked_door if barrier.glyph == LOCKED else self._add_portcullis
            add_barrier(depth, ids[barrier.unlock_room], doors, features)
        if depth == last:
            features["plinth"] = Fields(None, at=ids[goal], name="Plinth", treasure=self._unused_item_id(_RELIC))
        living = Rng(self._contents_seed, f"living parts of level {depth}")
        places = {ids[room]: centre(room.squares) for room in floor.rooms[1:]}
        self._factions |= add_faction(self._world, stocker, rooms, places, depth, living)
        features |= pick_features(rooms, depth, living)
        self._lend_needed_weapons(stocker)
        return Fields(None, map=floor.grid.render(), rooms=rooms, doors=doors, features=features)

    def _add_locked_door(self, depth: int, room: str, doors: dict[str, Fields], features: dict[str, Fields]) -> None:
        metal, key = (
            _KEY_ADJECTIVES[(self._options.seed + depth) % len(_KEY_ADJECTIVES)],
            self._unused_item_id(f"key_{depth}"),
        )
        self._items[key] = Fields(None, name=f"{metal} key")
        doors[f"locked_door_{depth}"] = Fields(None, at=LOCKED, key=key)
        features[f"key_hook_{depth}"] = Fields(None, at=room, name="Hook in the wall", treasure=key)

    def _add_portcullis(self, depth: int, room: str, doors: dict[str, Fields], features: dict[str, Fields]) -> None:
        door, lever = f"portcullis_{depth}", f"lever_{depth}"
        doors[door] = Fields(None, at=PORTCULLIS, name="Portcullis", kind="portcullis", sealed=True)
        features[lever] = Fields(None, at=room, name="Lever", description="Its chain runs up into the ceiling.")
        then: list[dict[str, Any]] = [{"open": door}, {"journal": "Far off, a portcullis rattles up."}]
        self._triggers[f"raise_{door}"] = Fields(None, when={"used": lever}, do=then)

    def _lend_needed_weapons(self, stocker: RoomStocker) -> None:
        """Lend a magic weapon if a placed monster needs one that the town does not sell."""
        available = BestCase(self._world, _EMPTY_MODULE)
        swords = self._world.rules.magic.swords.kind
        for needed in filter(None, map(available.weapons_needed, stocker.placed_monsters)):
            ids = [leaf.has for leaf, _ in leaves(needed) if isinstance(leaf, Has) and leaf.has in available.magic]
            usable = [key for key in ids if _is_uncursed(available.magic[key])]
            if not usable or any(f"lend_{key}" in self._triggers for key in usable):
                continue
            plainest = min(usable, key=lambda key: (available.magic[key].kind != swords, len(key), key))
            then = [{"give": stocker.phrase_writer.item(plainest)}, {"journal": _LOAN_MESSAGE}]
            self._triggers[f"lend_{plainest}"] = Fields(None, when={"entered": _DUNGEON}, do=then)

    def _unused_item_id(self, item_id: str) -> str:
        """An unused item id, since a pack may already have `item_id`."""
        taken = item_id in self._world.equipment or item_id in self._world.magic_items
        return self._unused_item_id(f"lost_{item_id}") if taken else item_id


def _is_uncursed(weapon: MagicItem) -> bool:
    does = weapon.enchantment
    return does is not None and not does.cursed and does.plus >= 0


def _name_table_for(room: Space) -> tuple[str, str]:
    """The table to draw the room's name from, and its default name."""
    if room.shape is shapes.cave:
        return names.CAVES, "Cave"
    return (names.HALLS, "Hall") if len(room.squares) >= _MIN_HALL_SIZE else (names.ROOMS, "Chamber")


def _write_number(floor: GeneratedLevel, room: Space, number: int) -> None:
    """Draw the room's number as near its centre as the digits fit."""
    digits, middle = str(number), centre(room.squares)
    rows = [[(x + place, y) for place in range(len(digits))] for x, y in room.squares]
    clear = [row for row in rows if all(each in room.squares and floor.grid.glyphs[each] == "." for each in row)]
    for square, digit in zip(min(clear, key=lambda row: chebyshev_distance(row[0], middle)), digits, strict=True):
        floor.grid.dig([square], digit)
