"""The SRD's procedure for stocking a room, on whichever tables the World has."""

from dataclasses import replace
from typing import Any

from tenfoot.formats.document import Fields, one_or_list
from tenfoot.generate.phrase_writer import PhraseWriter
from tenfoot.generate.random_choices import Rng
from tenfoot.prose import sentences
from tenfoot.srd.catalog.level_tables import DROPS, table_for_depth, tables_at_depth, wandering_rows, within_depth
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.tables import TableRow
from tenfoot_engine.model.traps import Trap
from tenfoot_engine.model.treasure import CoinLot, Lot, TableLot, TypeLot, UnguardedLot
from tenfoot_engine.model.verbs import ONE, Damage
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.referee import Referee
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.treasure import TreasureRoller

ROOM_TRAPS, TREASURE_TRAPS, SPECIALS = "room_traps", "treasure_traps", "specials"


TALKING_TAG = "person"


class RoomStocker:
    """Stocks one level. Each room has its own dice stream, so that no room's contents depend on another's."""

    def __init__(self, world: World, module: Module, depth: int, seed: int) -> None:
        self._world, self._depth, self._seed = world, max(depth, 1), seed
        self.tables = tables_at_depth(world.weighted_tables | {table.id: table for table in module.tables}, depth)
        self._book = Rulebook(world, replace(module, tables=tuple(self.tables.values())))
        self.phrase_writer = PhraseWriter(self._book)
        # Stocking cannot place NPC parties, so those rows are left out.
        self._monster_rows = tuple(
            row for row in wandering_rows(world, self.tables, depth) if row.bands and within_depth(row, depth)
        )
        self.placed_monsters: list[str] = []  # monster ids

    def roll_contents(self, room: str) -> tuple[str, Fields]:
        """Roll a room's contents. Returns the kind, such as `trap`, and the room's YAML fields."""
        rng = Rng(self._seed, f"contents of {room}")
        odds = self._world.stocking
        kind = rng.weighted({key: each.weight for key, each in odds.items()})
        has_treasure = rng.happens(odds[kind].treasure)
        row = self._roll_row(kind, has_treasure, rng)
        fields: dict[str, Any] = {}
        owners = [(rng.pick(band.monsters), max(1, rng.stream.roll_total(band.count))) for band in row.bands]
        self.placed_monsters += [monster_id for monster_id, _ in owners]
        fields["monsters"] = one_or_list([self.phrase_writer.monsters(*each) for each in owners])
        treasure = self._roll_treasure(row.lots, rng)
        if has_treasure:
            hoard = self._roll_treasure(self._hoard([key for key, _ in owners]), rng)
            treasure += hoard or self._roll_treasure(self._unguarded(), rng)
        fields["treasure"] = one_or_list(treasure)
        if row.trap:
            fields["trap"] = self.phrase_writer.trap(row.trap if treasure else replace(row.trap, springs="enter"))
        return kind, Fields(None, fields, notes=sentences(row.name, row.text))

    def roll_garrison(self, rng: Rng, rooms: int) -> tuple[Monster, list[str]] | None:
        """One kind of monster, a kind that talks if there is any, and a phrase for each room's group of them."""
        bands = [row.bands[0] for row in self._monster_rows]
        bands = [each for each in bands if TALKING_TAG in self._book.monsters[each.monsters[0]].tags] or bands
        if not bands:
            return None
        band = rng.pick(bands)
        self.placed_monsters.append(key := band.monsters[0])
        counts = [max(1, rng.stream.roll_total(band.count)) for _ in range(rooms)]
        return self._book.monsters[key], [self.phrase_writer.monsters(key, count) for count in sorted(counts)]

    def _roll_row(self, kind: str, has_treasure: bool, rng: Rng) -> TableRow:
        """In a room with treasure, half of all traps are treasure traps."""
        if kind == "monster" and self._monster_rows:
            return rng.stream.pick_row(self._monster_rows)
        if kind == "special":
            return self._roll_on_table(SPECIALS, rng) or TableRow(
                1, text="Something strange, of the referee's devising."
            )
        if kind != "trap":
            return TableRow(1)
        on_treasure = self._roll_on_table(TREASURE_TRAPS, rng) if has_treasure and rng.one_in(2) else None
        row = on_treasure or self._roll_on_table(ROOM_TRAPS, rng) or TableRow(1, trap=self._pit())
        trap = row.trap or Trap("enter")
        trap = replace(trap, name=trap.name or row.name, description=trap.description or row.text)
        if not trap.effects:  # write it as a note, so that nobody assumes the engine runs it
            text = sentences(trap.name, trap.description or "the referee says what it does")
            return replace(row, name="A trap for the referee to run", text=text, trap=None)
        return replace(row, name="", text="", trap=replace(trap, springs="open") if on_treasure else trap)

    def _roll_on_table(self, table: str, rng: Rng) -> TableRow | None:
        return rng.stream.pick_row(self.tables[table].rows) if table in self.tables else None

    def _pit(self) -> Trap:
        rules = self._world.rules.exploring
        return Trap("enter", (Damage(rules.fall_damage, (rules.fall_type,)),), name="Pit")

    def _hoard(self, owners: list[str]) -> tuple[Lot, ...]:
        holdings = [self._book.monsters[each].treasure for each in owners]
        coin = self._world.rules.standard_coin
        extras = [CoinLot(coin, Dice.fixed(each.lair_extra)) for each in holdings if each.lair_extra]
        return (*(TypeLot(type_id) for each in holdings for type_id in each.lair), *extras)

    def _unguarded(self) -> tuple[Lot, ...]:
        if DROPS in self.tables:
            return (TableLot(DROPS, ONE),)
        table = table_for_depth(self._world.unguarded_treasure.values(), self._depth)
        return (UnguardedLot(table.id),) if table else ()

    def _roll_treasure(self, lots: tuple[Lot, ...], rng: Rng) -> list[str]:
        return self.phrase_writer.treasure(TreasureRoller(Referee(self._book, 0), rng.stream, self._depth).roll(lots))
