"""A World prepared for play, with an adventure's options and additions. Shared by all games of that adventure."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.model.items import Item, ItemRole, MagicItem
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import all_monsters
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.overlay import apply_overlay
from tenfoot_engine.model.people import person_kind
from tenfoot_engine.model.rules import ItemKind
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.derived_stats import DerivedStats
from tenfoot_engine.rules.formulas import FormulaEvaluator
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.monster_stats import borrowed_form, derive_monster_stats, shapeshifted_stat_block
from tenfoot_engine.rules.rolls import PreparedCheck, PreparedDice
from tenfoot_engine.rules.spell_lists import SpellIndex

UNLIMITED: Final = 1 << 40
NPC: Final = "npc"  # the `kind` of every NPC, which hides its class from the players


class Rulebook:
    def __init__(self, world: World, module: Module, withheld: tuple[str, ...] = ()) -> None:
        world = apply_overlay(world, module.overlay)
        rules, options = world.rules, module.options
        self.world = world
        self.rules = rules
        self.options = options
        self.withheld = withheld  # spells and items that a simulated party must do without
        self.monsters = all_monsters(world) | {monster.id: monster for monster in module.monsters}
        self.monsters |= {each.monster.id: each.monster for each in module.people if each.monster is not None}
        self.people = {person_kind(each.id): each for each in module.people}  # by their creature's kind
        self.conditions = world.conditions | {condition.id: condition for condition in module.conditions}
        self.items = world.equipment | {item.id: item for item in module.items}
        self.magic_items = world.magic_items | {item.id: item for item in module.magic_items}
        self.tables = world.weighted_tables | {table.id: table for table in module.tables}
        priced = [item for item in self.items.values() if item.cost is not None]
        self.for_sale = sorted([item for item in priced if item.id not in withheld], key=_cost)
        self.spell_index = SpellIndex(world, withheld)
        self.evaluator = FormulaEvaluator(world)
        self.coins = world.tables.coins
        self.standard_coin_value = self.coins[rules.standard_coin]
        # Values used on every step or attack are copied here, where compiled code reads them fastest.
        unclamped = replace(rules.battle.attack, needs_at_least=None, needs_at_most=None)
        self.attack = PreparedCheck(unclamped if options.thac0_arithmetic else rules.battle.attack)
        self.save = PreparedCheck(rules.battle.save)
        self.morale = PreparedCheck(rules.battle.morale)
        self.initiative = PreparedDice(rules.battle.initiative)
        self.reaction = PreparedDice(rules.encounters.reaction)
        self.damage_reduction = rules.battle.soak
        self.min_damage = rules.battle.least_damage
        self.individual_initiative = options.individual_initiative
        self.stalemate_rounds = rules.battle.stalemate_rounds
        self.rest_every = rules.exploring.rest_every
        self.on_grid = options.battle == "grid"
        self.reach = rules.battle.reach
        self.rounds_in_turn = rules.time.rounds_in_turn
        self.rounds_in_day = rules.time.rounds_in_turn * rules.time.turns_in_day
        self.square_feet = rules.exploring.square_feet
        self.familiar_pace = rules.exploring.familiar_pace
        self.max_load = UNLIMITED if options.encumbrance == "none" else rules.exploring.most_load
        self.detailed_encumbrance = options.encumbrance == "detailed"
        self.light_fuels = {item.id: item.light.burns for item in self.items.values() if item.light}  # by item id
        self.has_treats = any(item.on_thrown for item in self.items.values())
        self.sold = {item.id for item in self.for_sale}
        self.torches = [item for item in self.for_sale if self.light_fuels.get(item.id) == item.id]  # need no fuel
        self.cheapest = {role: item for item in self.for_sale[::-1] for role in item.roles}
        self.roles = {item.id: item.roles for item in self.items.values() if item.roles}
        self._item_weights = {item.id: _counted_weight(item, self.detailed_encumbrance) for item in self.items.values()}
        self._base_stats: dict[str, DerivedStats] = {}
        self._stats_by_condition: dict[tuple[str, str], DerivedStats] = {}

    def base_stats(self, monster: Monster) -> DerivedStats:
        """The stats of a monster with no conditions."""
        stats = self._base_stats.get(monster.id)
        if stats is None:
            stats = self._base_stats[monster.id] = self.stats_with_conditions(monster, [])
        return stats

    def stats_with_condition(self, monster: Monster, condition_id: str) -> DerivedStats:
        """Cached, since one spell often gives many monsters of one kind the same condition."""
        key = monster.id, condition_id
        if key not in self._stats_by_condition:
            self._stats_by_condition[key] = self.stats_with_conditions(
                monster, [self.conditions[condition_id].mechanics]
            )
        return self._stats_by_condition[key]

    def stats_with_conditions(self, monster: Monster, conditions: list[Mechanics]) -> DerivedStats:
        if (form := borrowed_form(conditions)) is not None:
            monster = shapeshifted_stat_block(monster, self.monsters[form.monster], form)
        return derive_monster_stats(self.evaluator, monster, conditions, self.items, self.rules.battle)

    def to_rounds(self, count: int, unit: str) -> int:
        if unit == "round":
            return count
        return count * (self.rounds_in_day if unit == "day" else self.rounds_in_turn)

    def halve_damage(self, damage: int) -> int:
        return (damage + 1) // 2 if self.rules.rounding in ("up", "nearest") else damage // 2

    def name(self, kind: str) -> str:
        """The display name of a monster, an NPC, a spell, an item or any other source of an effect."""
        world = self.world
        if kind == NPC:
            return self.rules.adventurers.name
        if kind in self.people:
            return self.people[kind].name
        entry = self.monsters.get(kind) or world.spells.get(kind) or self.magic_items.get(kind) or self.items.get(kind)
        return entry.name if entry else kind.replace("_", " ").capitalize()

    def kind_of(self, item: MagicItem) -> ItemKind:
        return self.rules.magic.item_kinds[item.kind]

    def handling(self, piece: ItemInstance) -> str:
        """How a magic item is used, such as `drunk` or `worn`. Empty for a non-magical valuable."""
        return "" if piece.magic is None else self.kind_of(piece.magic).handling

    def label(self, piece: ItemInstance) -> str:
        """The item's name as shown to the players."""
        magic, form = piece.magic, piece.base_item
        if magic is None:
            return piece.name or (self.items.get(piece.kind) or self.world.valuables[piece.kind]).name
        if not piece.identified:
            return self.kind_of(magic).guise.replace("{}", form.name if form else magic.kind.capitalize())
        return f"{magic.name} ({form.name})" if form and len(piece.enchantment.forms) > 1 else magic.name

    def items_with_role(self, goods: Goods, role: ItemRole) -> list[Item]:
        """The items in `goods` that have this role, cheapest first."""
        return sorted([self.items[each] for each in goods.items if role in self.items[each].roles], key=_cost)

    def coin_value(self, goods: Goods) -> int:
        """The value of the coins, in the smallest denomination."""
        value = 0
        for denomination, count in goods.coins.items():
            value += self.coins[denomination] * count
        return value

    def value(self, goods: Goods) -> int:
        """The value of the coins and valuables, in the smallest denomination."""
        value = self.coin_value(goods)
        for piece in goods.pieces:
            value += (piece.worth or 0) * self.standard_coin_value
        return value

    def item_weight(self, item_id: str) -> int:
        return self._item_weights[item_id]

    def weight(self, goods: Goods) -> int:
        weight = 0
        for count in goods.coins.values():
            weight += count
        for piece in goods.pieces:
            weight += piece.weight
        for item_id, count in goods.items.items():
            weight += self._item_weights[item_id] * count
        return weight

    def true_weight(self, goods: Goods) -> int:
        """With the weapons and armour that encumbrance may leave out."""
        items = sum([self.items[item_id].weight * count for item_id, count in goods.items.items()])
        return items + sum(goods.coins.values()) + sum([piece.weight for piece in goods.pieces])


def _counted_weight(item: Item, weighs_kit: bool) -> int:
    """Treasure always has weight. Detailed encumbrance adds weapons and armour; other gear has one flat weight."""
    return item.weight if item.kind == "treasure" or (weighs_kit and item.kind != "gear") else 0


def _cost(item: Item) -> int:
    return item.cost or 0
