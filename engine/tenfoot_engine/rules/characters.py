"""Player and non-player characters, and the stats derived from their class, scores and equipment."""

from dataclasses import field, replace

from tenfoot_engine.model.classes import Attribute, CharacterClass, ClassLevel
from tenfoot_engine.model.items import Item, ItemRole
from tenfoot_engine.model.mechanics import Form, Mechanics
from tenfoot_engine.model.monsters import HitDice
from tenfoot_engine.model.saved import (
    Derived,
)
from tenfoot_engine.model.struct import struct
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import BARE_HANDS, DerivedStats
from tenfoot_engine.rules.inventory import Goods, ItemInstance
from tenfoot_engine.rules.monster_stats import borrowed_form
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.weapons import add_weapon_strikes, worn_mechanics


@struct
class CharacterSheet:
    """A character's class, level and scores, without equipment."""

    book: Derived[Rulebook]
    character_class: CharacterClass
    level: int
    scores: dict[str, int]
    level_row: Derived[ClassLevel] = field(init=False)
    mechanics: Derived[list[Mechanics]] = field(init=False)
    _cache: Derived[dict[tuple[int, ...], tuple[DerivedStats, list[Item]]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        book, character_class, scores = self.book, self.character_class, self.scores
        self.level_row = character_class.levels[self.level - 1]
        # If two mechanics set the same skill, the later one wins.
        self.mechanics = [book.evaluator.common_skills]
        for attribute in book.world.attributes.values():
            if attribute.bands:
                self.mechanics.append(_band_mechanics(attribute, scores[attribute.id]))
        self.mechanics += [ability.mechanics for ability in character_class.abilities if ability.mechanics]
        self.mechanics.append(self.level_row.mechanics)

    def cached_stats(self, book: Rulebook, equipped: list[Item], all_mechanics: list[Mechanics]) -> DerivedStats:
        """Stats with no magic items equipped. Cached, as torches and fatigue keep producing the same few sets."""
        key = tuple([id(each) for each in equipped] + [id(each) for each in all_mechanics])
        if key not in self._cache:  # each entry references the keyed objects, so their ids cannot be reused
            self._cache[key] = self.derive_stats(book, equipped, [], 0, all_mechanics), list(equipped)
        return self._cache[key][0]

    def derive_stats(
        self,
        book: Rulebook,
        equipped: list[Item],
        worn: list[ItemInstance],
        load: int,
        extra_mechanics: list[Mechanics],
    ) -> DerivedStats:
        kit: list[tuple[Item, ItemInstance | None]] = [(item, None) for item in equipped]
        kit += [(piece.base_item, piece) for piece in worn if piece.base_item is not None]
        extra_mechanics = extra_mechanics + [item.worn for item, _ in kit if item.worn is not None]
        for piece in worn:
            extra_mechanics += worn_mechanics(book, piece)
        if extra_mechanics and (form := borrowed_form(extra_mechanics)) is not None and form.abilities:
            extra_mechanics += [each.mechanics for each in book.monsters[form.monster].abilities if each.mechanics]
        sheet = self._with_temporary_changes(book, extra_mechanics) if extra_mechanics else self
        stats = book.evaluator.derive_stats(
            sheet.level_row.thac0, sheet.level_row.saves, sheet.mechanics + extra_mechanics, sheet.level, sheet.scores
        )
        stats.scores = sheet.scores
        stats.tags += (*book.rules.creation.tags, *self.character_class.tags, self.character_class.id)
        stats.has_special_actions = bool(stats.powers)
        _set_ac_and_speed(book, stats, kit, load)
        add_weapon_strikes(book, stats, kit)
        if stats.shapeshifted and (form := borrowed_form(extra_mechanics)) is not None:
            _take_form(book, stats, form)
        return stats

    def _with_temporary_changes(self, book: Rulebook, all_mechanics: list[Mechanics]) -> "CharacterSheet":
        """This sheet with temporary changes to level and scores applied."""
        level, scores = self.level, self.scores
        for mechanics in all_mechanics:
            level += mechanics.levels
            if mechanics.scores:
                scores = scores | mechanics.scores
        for mechanics in all_mechanics:
            for attribute, amount in mechanics.saps.items():
                scores = scores | {attribute: scores[attribute] - amount}
        if level == self.level and scores is self.scores:
            return self
        return CharacterSheet(book, self.character_class, max(1, min(level, len(self.character_class.levels))), scores)


def _band_mechanics(attribute: Attribute, score: int) -> Mechanics:
    for band in attribute.bands:
        if score <= band.up_to:
            return band.mechanics
    return attribute.bands[-1].mechanics


def _set_ac_and_speed(
    book: Rulebook, stats: DerivedStats, kit: list[tuple[Item, ItemInstance | None]], load: int
) -> None:
    ac, speed = book.rules.creation.unarmoured_ac, book.world.tables.speed
    for item, piece in kit:
        if armour := item.armour:
            plus = 0 if piece is None else piece.plus
            if armour.ac is None:
                stats.shield_bonus += armour.bonus + plus
            else:
                ac, stats.armoured = armour.ac - plus, True
            if piece is not None:
                stats.magic_armour += (piece,)
            if book.options.encumbrance == "basic":
                speed = min(speed, armour.speed or speed)
    for piece in stats.magic_armour:
        if piece.enchantment.ac is not None:
            ac, stats.shield_bonus = piece.enchantment.ac, 0
    if book.detailed_encumbrance:
        rows = book.world.tables.loads
        speed = next((row for row in rows if load - stats.extra_capacity <= row.up_to), rows[-1]).speed
    stats.set_ac(ac - stats.shield_bonus)
    stats.set_speed(speed, speed // book.rules.battle.pace_divisor)


def _take_form(book: Rulebook, stats: DerivedStats, form: Form) -> None:
    """Its natural attacks take the place of all weapons."""
    monster = book.monsters[form.monster]
    shape = book.base_stats(monster if form.abilities else replace(monster, id=f"{monster.id}:form", abilities=()))
    if not form.own_ac:
        stats.shield_bonus = 0
        stats.set_ac(shape.ac)
    stats.set_speed(shape.speed, shape.combat_speed)
    if "flies" in shape.traits:
        stats.traits += ("flies",)
    stats.routine = shape.routine or [stats.weapon_strikes[BARE_HANDS]]
    stats.weapon_strikes, stats.best_melee_weapon = {BARE_HANDS: stats.routine[0]}, None


@struct
class Character(Creature):
    sheet: CharacterSheet = field(kw_only=True)
    xp: int = field(kw_only=True)
    equipped: list[Item] = field(default_factory=list)
    pack: Goods = field(default_factory=Goods)
    load: Derived[int] = 0  # call `update_load` after changing the pack
    spell_book: tuple[str, ...] = ()
    slept: bool = False  # since last preparing spells
    days_unfed: int = 0
    days_dry: int = 0
    languages: tuple[str, ...] = ()  # those of its additional ones that were chosen, and not left to a roll

    def equipped_magic_items(self) -> list[ItemInstance]:
        return [piece for piece in self.pack.pieces if piece.worn]

    def weapons_and_armour(self) -> list[Item]:
        """All equipped weapons and armour, with each magic one as its base item."""
        return self.equipped + [piece.base_item for piece in self.equipped_magic_items() if piece.base_item is not None]

    def derive_stats(self, book: Rulebook, conditions: list[Mechanics]) -> DerivedStats:
        worn = self.equipped_magic_items()
        if worn or book.detailed_encumbrance:  # not cached: a magic item can change in place, and loads rarely repeat
            return self.sheet.derive_stats(book, self.equipped, worn, self.load, conditions)
        return self.sheet.cached_stats(book, self.equipped, conditions)

    def update_load(self, book: Rulebook) -> None:
        self.load = book.weight(self.pack)
        if book.detailed_encumbrance:
            self.load += sum([book.item_weight(item.id) for item in self.equipped])
            if self.has_gear(book):
                self.load += book.rules.exploring.gear_weight
            self.refresh_stats(book)

    def spare_capacity(self, book: Rulebook) -> int:
        """How much more they could carry. Below 0, they cannot move."""
        return book.max_load + self.stats.extra_capacity - self.load

    def has_gear(self, book: Rulebook) -> bool:
        return any(item.kind == "gear" for item in [book.items[each] for each in self.pack.items] + self.equipped)

    def has_item_with_role(self, book: Rulebook, role: ItemRole) -> bool:
        for item_id in self.pack.items:  # noqa: SIM110 - a hot path, where a generator is too slow
            if item_id in book.roles and role in book.roles[item_id]:
                return True
        return False

    def hit_dice(self) -> HitDice:
        return HitDice(self.sheet.level)

    def level(self) -> int:
        return self.sheet.level

    def xp_value(self, book: Rulebook) -> int:
        rows = [row for row in book.world.tables.xp if row.hit_dice + row.with_bonus <= self.sheet.level]
        return rows[-1].base

    def body_loot(self) -> Goods | None:
        goods = Goods()
        goods.add(self.pack)
        for item in self.equipped:
            goods.add_item(item.id, 1)
        for piece in goods.pieces:
            piece.worn = piece.stuck = False
        return goods
