"""Describes an adventure's monsters and treasure in the style of a printed module."""

from collections import Counter
from collections.abc import Iterable
from typing import assert_never

from tenfoot.language.implied_items import is_ammunition
from tenfoot.output.text.place_names import PlaceNames
from tenfoot.prose import (
    Mention,
    a_or_an,
    format_amount,
    is_proper,
    joined,
    mid_sentence,
    natural_order,
    plural,
    quantity_of,
    time_span,
    unlinked,
    with_article,
)
from tenfoot_engine.model import treasure
from tenfoot_engine.model.dice import Dice, Duration
from tenfoot_engine.model.dungeon import KeyedNpcParty, RoomMonsters
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monsters import MonsterGroupSpec
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.rulebook import Rulebook

ONE = Dice.fixed(1)


class ContentText:
    def __init__(self, world: World, module: Module, mention: Mention = unlinked) -> None:
        self.module, self.rulebook, self.places = module, Rulebook(world, module), PlaceNames(module, mention)
        self.mention = mention
        self._world = world
        names = [each.name for own in (module.items, module.magic_items, module.monsters) for each in own]
        self._proper_names = set(filter(is_proper, names))

    def time(self, rounds: int) -> str:
        return time_span(rounds, self.rulebook.rounds_in_turn, self._world.rules.time.turns_in_day)

    def duration(self, span: Duration) -> str:
        fixed = not span.amount.count and span.unit == "turn"
        return self.time(self.rulebook.to_rounds(span.amount.lowest, span.unit)) if fixed else str(span)

    def item(self, item_id: str, count: Dice | int = 1) -> str:
        count = Dice.fixed(count) if isinstance(count, int) else count
        if item_id in self.rulebook.coins:
            return f"{format_amount(count)} {item_id}"
        name = natural_order(self.rulebook.name(item_id))
        if count.highest == 1:
            return name
        uncountable = plural(name) == name and not name.endswith("s")
        return f"{format_amount(count)} × {name}" if uncountable else quantity_of(count, name)

    def the_item(self, item_id: str, count: int = 1) -> str:
        one = count == 1 and item_id not in self.rulebook.coins
        return self._with_article(self.item(item_id)) if one else self.item(item_id, count)

    def monster(self, monster_ids: tuple[str, ...]) -> str:
        first, *others = (self.rulebook.monsters[each] for each in monster_ids)
        if any(each.block != first.block for each in others):
            shared = [name for name in first.aliases if all(name in each.aliases for each in others)]
            return natural_order(shared[-1] if shared else first.block)
        return natural_order(first.block if others else first.name)

    def band(self, band: MonsterGroupSpec) -> str:
        name = self.monster(band.monsters)
        phrase = name if name in self._proper_names and band.count == ONE else quantity_of(band.count, name)
        phrase = self.mention(phrase, f"monster-{band.monsters[0]}")
        return f"{phrase} (hp {', '.join(map(str, band.hp))})" if band.hp else phrase

    def adventurers(self, band: KeyedNpcParty) -> str:
        name = self._world.npc_parties[band.party].name
        return f"{name} ({format_amount(band.count)})" if band.count else name

    def residents(self, residents: RoomMonsters) -> str:
        names = {each: mid_sentence(self.rulebook.name(person_kind(each))) for each in residents.people}
        people = [self.mention(name, f"person-{each}") for each, name in names.items()]
        rolls = [f"a roll on {self.table(each)}" for each in residents.tables]
        return joined(
            [*map(self.band, residents.bands), *map(self.adventurers, residents.adventurers), *rolls, *people]
        )

    def table(self, table_id: str) -> str:
        return self.mention(f"“{self.rulebook.tables[table_id].name}”", f"table-{table_id}")

    def lot(self, lot: treasure.Lot) -> str:
        phrase = self._contents(lot)
        if lot.within:
            phrase += f" in {lot.within if lot.within.endswith('s') else a_or_an(lot.within)}"
        return f"{lot.chance} chance of {phrase}" if lot.chance else phrase

    def _item_with_charges(self, item_id: str, count: Dice, charges: Dice | None) -> str:
        magic = self.rulebook.magic_items.get(item_id)
        if charges and count == ONE and magic and is_ammunition(self._world, magic):
            return f"{format_amount(charges)} × {self.item(item_id)}"
        named = self.mention(self.item(item_id, count), f"item-{item_id}")
        return named + (f" ({quantity_of(charges, 'charge')})" if charges else "")

    def _contents(self, lot: treasure.Lot) -> str:
        world = self._world
        match lot:
            case treasure.CoinLot():
                return self.item(lot.coins, lot.count)
            case treasure.ItemLot():
                worth = self.rulebook.items[lot.item].worth if lot.item in self.rulebook.items else None
                return self._item_with_charges(lot.item, lot.count, lot.charges) + self._worth(
                    Dice.fixed(worth) if worth else None, lot.count
                )
            case treasure.ValuableLot():
                return self._valuables(lot) + self._worth(lot.worth, lot.count)
            case treasure.MagicLot():
                kinds = joined((world.magic_tables[each].name for each in lot.magic), "or")
                some = f" (from {kinds})" if len(lot.magic) < len(world.magic_tables) else ""
                return quantity_of(lot.count, "random magic item") + some
            case treasure.TypeLot():
                return f"treasure type {lot.type.upper()}"
            case treasure.UnguardedLot():
                return f"unguarded treasure, as for {world.unguarded_treasure[lot.unguarded].name.lower()}"
            case treasure.TableLot():
                return f"{quantity_of(lot.count, 'roll')} on {self.table(lot.table)}"
            case _:
                assert_never(lot)

    def lots(self, lots: Iterable[treasure.Lot]) -> str:
        phrase = [f"{times} × {each}" if times > 1 else each for each, times in Counter(map(self.lot, lots)).items()]
        return ("; " if any(", " in each for each in phrase) else ", ").join(phrase)

    def _with_article(self, name: str) -> str:
        return mid_sentence(name) if name in self._proper_names else with_article(name)

    def _valuables(self, lot: treasure.ValuableLot) -> str:
        if lot.name:
            return lot.name if lot.count.highest == 1 else f"{format_amount(lot.count)} {lot.name}"
        kind = self._world.valuables[lot.valuables].name.lower()
        return quantity_of(lot.count, kind if plural(kind) != kind else f"piece of {kind}")

    def _worth(self, worth: Dice | None, count: Dice) -> str:
        each = " each" if count.highest > 1 else ""
        return f" ({format_amount(worth)} {self._world.rules.standard_coin}{each})" if worth else ""
