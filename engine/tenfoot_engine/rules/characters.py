"""Player and non-player characters, and the stats derived from their class, scores and equipment."""

from tenfoot_engine.model.classes import CharacterClass
from tenfoot_engine.model.items import Item, Role
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.monsters import HitDice
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import Figures
from tenfoot_engine.rules.inventory import Goods, Piece
from tenfoot_engine.rules.rulebook import Rulebook
from tenfoot_engine.rules.weapons import arm, worn_mechanics


class Sheet:
    """A character's class, level and scores, without equipment."""

    def __init__(self, book: Rulebook, character_class: CharacterClass, level: int, scores: dict[str, int]) -> None:
        self.character_class = character_class
        self.level = level
        self.scores = scores
        self.row = character_class.levels[level - 1]
        # If two mechanics set the same skill, the later one wins.
        self.mechanics = [Mechanics(skills=book.rules.exploring.skills)]
        for attribute in book.world.attributes.values():
            if attribute.bands:
                bands = [band for band in attribute.bands if scores[attribute.id] <= band.up_to]
                self.mechanics.append((bands[0] if bands else attribute.bands[-1]).mechanics)
        self.mechanics += [ability.mechanics for ability in character_class.abilities if ability.mechanics]
        self.mechanics.append(self.row.mechanics)
        self._cache: dict[tuple[int, ...], tuple[Figures, list[Item]]] = {}

    def plain_figures(self, book: Rulebook, equipped: list[Item], all_mechanics: list[Mechanics]) -> Figures:
        """Stats with no magic items equipped. Cached, as torches and fatigue keep producing the same few sets."""
        key = tuple([id(each) for each in equipped] + [id(each) for each in all_mechanics])
        if key not in self._cache:  # each entry references the keyed objects, so their ids cannot be reused
            self._cache[key] = self.figures(book, equipped, [], 0, all_mechanics), list(equipped)
        return self._cache[key][0]

    def figures(
        self, book: Rulebook, equipped: list[Item], worn: list[Piece], load: int, borne: list[Mechanics]
    ) -> Figures:
        kit: list[tuple[Item, Piece | None]] = [(item, None) for item in equipped]
        kit += [(piece.form, piece) for piece in worn if piece.form is not None]
        borne = borne + [item.worn for item, _ in kit if item.worn is not None]
        for piece in worn:
            borne += worn_mechanics(book, piece)
        sheet = self._altered(book, borne) if borne else self
        stats = book.reckoner.figures(
            sheet.row.thac0, sheet.row.saves, sheet.mechanics + borne, sheet.level, sheet.scores
        )
        stats.scores = sheet.scores
        stats.tags += (*book.rules.creation.tags, *self.character_class.tags, self.character_class.id)
        stats.intricate = bool(stats.powers)
        _set_ac_and_speed(book, stats, kit, load)
        arm(book, stats, kit)
        return stats

    def _altered(self, book: Rulebook, all_mechanics: list[Mechanics]) -> "Sheet":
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
        return Sheet(book, self.character_class, max(1, min(level, len(self.character_class.levels))), scores)


def _set_ac_and_speed(book: Rulebook, stats: Figures, kit: list[tuple[Item, Piece | None]], load: int) -> None:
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
    if book.weighs_kit:
        rows = book.world.tables.loads
        speed = next((row for row in rows if load - stats.carries <= row.up_to), rows[-1]).speed
    stats.set_ac(ac - stats.shield_bonus)
    stats.set_speed(speed, speed // book.rules.battle.pace_divisor)


class Character(Creature):
    spell_book: tuple[str, ...] = ()
    slept: bool = False  # since last preparing spells
    days_unfed: int = 0
    days_dry: int = 0

    def __init__(self, character_id: str, name: str, sheet: Sheet, hp: int, stats: Figures) -> None:
        super().__init__(character_id, sheet.character_class.id, name, hp, stats)
        self.sheet = sheet
        self.xp = sheet.row.xp
        self.equipped: list[Item] = []
        self.pack = Goods()
        self.load = 0  # call `update_load` after changing the pack

    def worn(self) -> list[Piece]:
        return [piece for piece in self.pack.pieces if piece.worn]

    def held(self) -> list[Item]:
        """All equipped weapons and armour, with each magic one as its base item."""
        return self.equipped + [piece.form for piece in self.worn() if piece.form is not None]

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        worn = self.worn()
        if worn or book.weighs_kit:  # not cached: a magic item can change in place, and loads rarely repeat
            return self.sheet.figures(book, self.equipped, worn, self.load, conditions)
        return self.sheet.plain_figures(book, self.equipped, conditions)

    def reweigh(self, book: Rulebook) -> None:
        self.load = book.weight(self.pack)
        if book.weighs_kit:
            self.load += sum([book.burden(item.id) for item in self.equipped])
            if self.has_gear(book):
                self.load += book.rules.exploring.gear_weight
            self.refresh(book)

    def spare_load(self, book: Rulebook) -> int:
        """How much more they could carry. Below 0, they cannot move."""
        return book.most_load + self.figures.carries - self.load

    def has_gear(self, book: Rulebook) -> bool:
        return any(item.kind == "gear" for item in [book.items[each] for each in self.pack.items] + self.equipped)

    def carries(self, book: Rulebook, role: Role) -> bool:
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

    def remains(self) -> Goods | None:
        goods = Goods()
        goods.add(self.pack)
        for item in self.equipped:
            goods.add_item(item.id, 1)
        for piece in goods.pieces:
            piece.worn = piece.stuck = False
        return goods
