"""Generates an adventure from a seed. The map, locks and levers do not depend on any table or on stocking rolls."""

from dataclasses import dataclass
from typing import Any

from tenfoot.analysis.solver.prospects import Prospects
from tenfoot.formats.document import Fields
from tenfoot.generate import names, shapes
from tenfoot.generate.doors import BARRED, LOCKED, STUCK, bar
from tenfoot.generate.grid import Space
from tenfoot.generate.layout import Floor, apart, centre
from tenfoot.generate.random_choices import Luck
from tenfoot.generate.stocking import Stocker
from tenfoot.prose import the
from tenfoot.srd.catalog.level_tables import at_depth
from tenfoot_engine.model.items import MagicItem
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.story import Has, leaves
from tenfoot_engine.model.world import World

_DUNGEON, _RELIC = "depths", "relic"
_METALS = ("Iron", "Brass", "Bronze", "Copper", "Bone", "Tin", "Black", "Green", "Crooked", "Long")
_LOAN = "You unwrap the weapon that the scholar lent you."
_HIGHEST_NUMBER = 99  # two digits fit the narrowest room
_LEAST_HALL = 27  # squares
_NOTHING = Module("", ())  # for callers that need a Module before there is one


@dataclass(frozen=True)
class Order:
    seed: int
    depth: int
    levels: int = 1
    rooms: int | None = None  # on each level
    restock: int = 0


class Generator:
    def __init__(self, world: World, options: Order) -> None:
        self._world, self._order = world, options
        self._contents_seed = (options.restock << 64) + options.seed
        self._namer = names.Namer(Luck(self._contents_seed, "names"))
        self._items: dict[str, Fields] = {}
        self._triggers: dict[str, Fields] = {}
        self._numbered = 0

    def adventure(self) -> Fields:
        options, titles = self._order, names.Namer(Luck(self._order.seed, "titles"))
        tables = at_depth(self._world.weighted_tables, options.depth)
        name, blurb = titles.draw(tables, names.DUNGEONS, "The Depths")
        relic, looks = titles.draw(tables, names.RELICS, "Relic")
        last = options.depth + options.levels - 1
        levels = {str(depth): self._level(depth, last) for depth in range(options.depth, last + 1)}
        worth = f"{250 * last} {self._world.rules.standard_coin}"
        key = self._free(_RELIC)
        self._items[key] = Fields(None, name=relic, description=looks, weight=50, worth=worth)
        objectives = {
            "find": Fields(None, name=f"Find {the(relic.lower())}", when={"acquired": key}),
            "return": Fields(None, {"name": "Bring it home", "when": {"entered": "town"}, "if": {"has": key}}),
        }
        return Fields(
            None,
            format=1,
            name=name,
            description=blurb,
            hooks=[f"A scholar in town wants {the(relic.lower())}, and knows that it lies on level {last}."],
            party={"levels": f"{options.depth}-{last + 2}", "size": 6},
            items=self._items,
            dungeons={_DUNGEON: Fields(None, name=name, travel="6 turns", levels=levels)},
            triggers=self._triggers,
            quests={"recovery": Fields(None, name=relic, objectives=objectives, wins=True)},
        )

    def _level(self, depth: int, last: int) -> Fields:
        options, rng = self._order, Luck(self._order.seed, f"layout of level {depth}")
        floor = Floor(rng, options.rooms or rng.between(11, 15), "@" if depth == options.depth else "<")
        goal = floor.add_stairs(">") if depth < last else floor.farthest_first()[0]
        barriers = bar(floor, goal, rng)
        if self._numbered + len(floor.rooms) > _HIGHEST_NUMBER:
            self._numbered = 0
        stocker = Stocker(self._world, _NOTHING, depth, self._contents_seed)
        ids, rooms = {}, {}
        for room in floor.rooms:
            self._numbered += 1
            ids[room] = f"room_{depth}_{self._numbered}"
            name, description = self._namer.draw(stocker.tables, *_sort_of(room))
            fields = {"at": self._numbered, "name": name, "description": description}
            rooms[ids[room]] = Fields(None, fields | stocker.contents(ids[room])[1])
            _write_number(floor, room, self._numbered)
        doors: dict[str, Fields] = {}
        features: dict[str, Fields] = {}
        if STUCK in floor.rock.glyphs.values():
            doors[f"stuck_doors_{depth}"] = Fields(None, at=STUCK, stuck=True)
        for barrier in barriers:
            add_barrier = self._lock if barrier.glyph == LOCKED else self._portcullis
            add_barrier(depth, ids[barrier.answer], doors, features)
        if depth == last:
            features["plinth"] = Fields(None, at=ids[goal], name="Plinth", treasure=self._free(_RELIC))
        self._lend_arms(stocker)
        return Fields(None, map=floor.rock.drawing(), rooms=rooms, doors=doors, features=features)

    def _lock(self, depth: int, room: str, doors: dict[str, Fields], features: dict[str, Fields]) -> None:
        metal, key = _METALS[(self._order.seed + depth) % len(_METALS)], self._free(f"key_{depth}")
        self._items[key] = Fields(None, name=f"{metal} key")
        doors[f"locked_door_{depth}"] = Fields(None, at=LOCKED, key=key)
        features[f"key_hook_{depth}"] = Fields(None, at=room, name="Hook in the wall", treasure=key)

    def _portcullis(self, depth: int, room: str, doors: dict[str, Fields], features: dict[str, Fields]) -> None:
        door, lever = f"portcullis_{depth}", f"lever_{depth}"
        doors[door] = Fields(None, at=BARRED, name="Portcullis", sealed=True)
        features[lever] = Fields(None, at=room, name="Lever", description="Its chain runs up into the ceiling.")
        then: list[dict[str, Any]] = [{"open": door}, {"journal": "Far off, a portcullis rattles up."}]
        self._triggers[f"raise_{door}"] = Fields(None, when={"used": lever}, do=then)

    def _lend_arms(self, stocker: Stocker) -> None:
        """Lend a magic weapon if a placed monster needs one that the town does not sell."""
        available = Prospects(self._world, _NOTHING)
        swords = self._world.rules.magic.swords.kind
        for needed in filter(None, map(available.arms, stocker.placed)):
            ids = [leaf.has for leaf, _ in leaves(needed) if isinstance(leaf, Has) and leaf.has in available.magic]
            usable = [key for key in ids if _is_sound(available.magic[key])]
            if not usable or any(f"lend_{key}" in self._triggers for key in usable):
                continue
            plainest = min(usable, key=lambda key: (available.magic[key].kind != swords, len(key), key))
            then = [{"give": stocker.describer.item(plainest)}, {"journal": _LOAN}]
            self._triggers[f"lend_{plainest}"] = Fields(None, when={"entered": _DUNGEON}, do=then)

    def _free(self, item_id: str) -> str:
        """An unused item id, since a pack may already have `item_id`."""
        taken = item_id in self._world.equipment or item_id in self._world.magic_items
        return self._free(f"lost_{item_id}") if taken else item_id


def _is_sound(weapon: MagicItem) -> bool:
    does = weapon.enchantment
    return does is not None and not does.cursed and does.plus >= 0


def _sort_of(room: Space) -> tuple[str, str]:
    """The table to draw the room's name from, and its default name."""
    if room.shape is shapes.cave:
        return names.CAVES, "Cave"
    return (names.HALLS, "Hall") if len(room.squares) >= _LEAST_HALL else (names.ROOMS, "Chamber")


def _write_number(floor: Floor, room: Space, number: int) -> None:
    """Draw the room's number as near its centre as the digits fit."""
    digits, middle = str(number), centre(room.squares)
    rows = [[(x + place, y) for place in range(len(digits))] for x, y in room.squares]
    clear = [row for row in rows if all(each in room.squares and floor.rock.glyphs[each] == "." for each in row)]
    for square, digit in zip(min(clear, key=lambda row: apart(row[0], middle)), digits, strict=True):
        floor.rock.dig([square], digit)
