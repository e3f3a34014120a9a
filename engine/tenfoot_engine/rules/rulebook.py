"""A World prepared for play, with an adventure's options and additions. Shared by all games of that adventure."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.model.items import Item, MagicItem, Role
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.module import Module
from tenfoot_engine.model.monster_index import bestiary
from tenfoot_engine.model.monsters import Monster
from tenfoot_engine.model.overlay import overlaid
from tenfoot_engine.model.rules import ItemKind
from tenfoot_engine.model.world import World
from tenfoot_engine.rules.derived_stats import Figures
from tenfoot_engine.rules.formulas import Reckoner
from tenfoot_engine.rules.inventory import Goods, Piece
from tenfoot_engine.rules.monster_stats import monster_figures
from tenfoot_engine.rules.rolls import Cup, Trial
from tenfoot_engine.rules.spell_lists import Lore

UNLIMITED: Final = 1 << 40
NPC: Final = "npc"  # the `kind` of every NPC, which hides its class from the players


class Rulebook:
    def __init__(self, world: World, module: Module) -> None:
        world = overlaid(world, module.overlay)
        rules, options = world.rules, module.options
        self.world = world
        self.rules = rules
        self.options = options
        self.monsters = bestiary(world) | {monster.id: monster for monster in module.monsters}
        self.conditions = world.conditions | {condition.id: condition for condition in module.conditions}
        self.items = world.equipment | {item.id: item for item in module.items}
        self.magic_items = world.magic_items | {item.id: item for item in module.magic_items}
        self.tables = world.weighted_tables | {table.id: table for table in module.tables}
        self.for_sale = sorted([item for item in self.items.values() if item.cost is not None], key=_cost)
        self.lore = Lore(world)
        needed = {service: self.lore.least_level(world.spells[service.spell]) for service in rules.temple}
        chosen = module.town.priest_level
        self.priest_level = max([rules.priest_level, *needed.values()]) if chosen is None else chosen
        self.temple = [service for service in rules.temple if needed[service] <= self.priest_level]
        self.reckoner = Reckoner(world)
        self.coins = world.tables.coins
        self.standard_value = self.coins[rules.standard_coin]
        # Values used on every step or attack are copied here, where compiled code reads them fastest.
        unclamped = replace(rules.battle.attack, needs_at_least=None, needs_at_most=None)
        self.attack = Trial(unclamped if options.thac0_arithmetic else rules.battle.attack)
        self.save = Trial(rules.battle.save)
        self.morale = Trial(rules.battle.morale)
        self.initiative = Cup(rules.battle.initiative)
        self.reaction = Cup(rules.encounters.reaction)
        self.soak = rules.battle.soak
        self.least_damage = rules.battle.least_damage
        self.reach = rules.battle.reach
        self.rounds_in_turn = rules.time.rounds_in_turn
        self.rounds_in_day = rules.time.rounds_in_turn * rules.time.turns_in_day
        self.square_feet = rules.exploring.square_feet
        self.familiar_pace = rules.exploring.familiar_pace
        self.most_load = UNLIMITED if options.encumbrance == "none" else rules.exploring.most_load
        self.weighs_kit = options.encumbrance == "detailed"
        self.lights = {item.id: item.light.burns for item in self.items.values() if item.light}  # item id to fuel id
        self.roles = {item.id: item.roles for item in self.items.values() if item.roles}
        self._burdens = {item.id: _burden(item, self.weighs_kit) for item in self.items.values()}
        self._figures: dict[str, Figures] = {}
        self._afflicted: dict[tuple[str, str], Figures] = {}

    def figures(self, monster: Monster) -> Figures:
        """The stats of a monster with no conditions."""
        stats = self._figures.get(monster.id)
        if stats is None:
            stats = self._figures[monster.id] = self.figures_under(monster, [])
        return stats

    def figures_under_one(self, monster: Monster, condition_id: str) -> Figures:
        """Cached, since one spell often gives many monsters of one kind the same condition."""
        key = monster.id, condition_id
        if key not in self._afflicted:
            self._afflicted[key] = self.figures_under(monster, [self.conditions[condition_id].mechanics])
        return self._afflicted[key]

    def figures_under(self, monster: Monster, conditions: list[Mechanics]) -> Figures:
        return monster_figures(self.reckoner, monster, conditions, self.items, self.rules.battle.missile_type)

    def rounds(self, count: int, unit: str) -> int:
        if unit == "round":
            return count
        return count * (self.rounds_in_day if unit == "day" else self.rounds_in_turn)

    def half(self, damage: int) -> int:
        return (damage + 1) // 2 if self.rules.rounding in ("up", "nearest") else damage // 2

    def name(self, kind: str) -> str:
        """The display name of a monster, an NPC, a spell, an item or any other source of an effect."""
        world = self.world
        if kind == NPC:
            return self.rules.adventurers.name
        entry = self.monsters.get(kind) or world.spells.get(kind) or self.magic_items.get(kind) or self.items.get(kind)
        return entry.name if entry else kind.replace("_", " ").capitalize()

    def kind_of(self, item: MagicItem) -> ItemKind:
        return self.rules.magic.item_kinds[item.kind]

    def handling(self, piece: Piece) -> str:
        """How a magic item is used, such as `drunk` or `worn`. Empty for a non-magical valuable."""
        return "" if piece.magic is None else self.kind_of(piece.magic).handling

    def label(self, piece: Piece) -> str:
        """The item's name as shown to the players."""
        magic, form = piece.magic, piece.form
        if magic is None:
            return piece.name or (self.items.get(piece.kind) or self.world.valuables[piece.kind]).name
        if not piece.identified:
            return self.kind_of(magic).guise.replace("{}", form.name if form else magic.kind.capitalize())
        return f"{magic.name} ({form.name})" if form and len(piece.enchantment.forms) > 1 else magic.name

    def with_role(self, goods: Goods, role: Role) -> list[Item]:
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
            value += (piece.worth or 0) * self.standard_value
        return value

    def burden(self, item_id: str) -> int:
        return self._burdens[item_id]

    def weight(self, goods: Goods) -> int:
        weight = 0
        for count in goods.coins.values():
            weight += count
        for piece in goods.pieces:
            weight += piece.weight
        for item_id, count in goods.items.items():
            weight += self.burden(item_id) * count
        return weight


def _burden(item: Item, weighs_kit: bool) -> int:
    """Treasure always has weight. Detailed encumbrance adds weapons and armour; other gear has one flat weight."""
    return item.weight if item.kind == "treasure" or (weighs_kit and item.kind != "gear") else 0


def _cost(item: Item) -> int:
    return item.cost or 0
