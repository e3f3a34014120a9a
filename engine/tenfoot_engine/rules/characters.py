"""Characters, the party's or not, and the figures that their class, scores and kit give them."""

from tenfoot_engine.content.classes import CharacterClass
from tenfoot_engine.content.effects import Mechanics, Stat
from tenfoot_engine.content.items import Item, Role
from tenfoot_engine.content.monsters import HitDice
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.figures import BARE_HANDS, Figures, Strike
from tenfoot_engine.rules.goods import Goods, Piece
from tenfoot_engine.rules.rulebook import Rulebook


class Sheet:
    """What a character is at one level, kit aside."""

    def __init__(self, book: Rulebook, character_class: CharacterClass, level: int, scores: dict[str, int]) -> None:
        self.character_class = character_class
        self.level = level
        self.scores = scores
        self.row = character_class.levels[level - 1]
        # Where two give the same skill, the later wins.
        self.mechanics = [Mechanics(skills=book.rules.exploring.skills)]
        for attribute in book.world.attributes.values():
            bands = [band for band in attribute.bands if scores[attribute.id] <= band.up_to]
            self.mechanics.append((bands[0] if bands else attribute.bands[-1]).mechanics)
        self.mechanics += [ability.mechanics for ability in character_class.abilities if ability.mechanics]
        self.mechanics.append(self.row.mechanics)

    def figures(
        self, book: Rulebook, equipped: list[Item], worn: list[Piece], load: int, borne: list[Mechanics]
    ) -> Figures:
        borne = self.mechanics + borne
        for piece in worn:
            if mechanics := piece.enchantment.worn:
                borne.append(mechanics)
        figures = Figures(self.row.thac0, self.row.saves, borne)
        kit: list[tuple[Item, Piece | None]] = [(item, None) for item in equipped]
        kit += [(piece.form, piece) for piece in worn if piece.form is not None]
        _armour(book, figures, kit, load)
        _arm(book, figures, kit)
        return figures


def _armour(book: Rulebook, figures: Figures, kit: list[tuple[Item, Piece | None]], load: int) -> None:
    ac, speed = book.rules.creation.unarmoured_ac, book.world.tables.speed
    for item, piece in kit:
        if armour := item.armour:
            plus = 0 if piece is None else piece.enchantment.plus
            if armour.ac is None:
                figures.shield_bonus += armour.bonus + plus
            else:
                ac = armour.ac - plus
            if piece is not None:
                figures.wards += (piece,)
            if book.options.encumbrance == "basic":
                speed = min(speed, armour.speed or speed)
    if book.weighs_kit:
        rows = book.world.tables.loads
        speed = next((row for row in rows if load <= row.up_to), rows[-1]).speed
    figures.ac = ac - figures.shield_bonus - figures.bonus("ac")
    figures.set_speed(speed, speed // book.rules.battle.pace_divisor)


def _arm(book: Rulebook, figures: Figures, kit: list[tuple[Item, Piece | None]]) -> None:
    best = figures.wielded[BARE_HANDS] = Strike(
        BARE_HANDS, (book.rules.battle.unarmed,), *_bonuses(figures, "melee_attack", "melee_damage")
    )
    most = 0.0
    for item, piece in kit:
        if weapon := item.weapon:
            handle = item.id if piece is None else piece.id
            strike = figures.wielded[handle] = weapon_strike(book, figures, item, piece, melee=True)
            strike.melee = weapon.melee
            # Until it is known for what it is, an enchanted weapon is taken to be a little better than a plain one.
            worth = weapon.damage.mean + (0 if piece is None else piece.enchantment.plus if piece.identified else 1)
            if weapon.melee and worth > most:
                figures.favoured, best, most = handle, strike, worth
    if figures.can_attack:
        figures.routine = [best]


def _bonuses(figures: Figures, to_hit: Stat, damage: Stat | None) -> tuple[int, int]:
    return figures.bonus("attack") + figures.bonus(to_hit), figures.bonus("damage") + (
        figures.bonus(damage) if damage else 0
    )


def weapon_strike(book: Rulebook, figures: Figures, item: Item, piece: Piece | None, melee: bool) -> Strike:
    weapon = item.weapon
    assert weapon is not None
    dice = weapon.damage if book.options.variable_weapon_damage else book.rules.battle.flat_damage
    to_hit, damage = (
        _bonuses(figures, "melee_attack", "melee_damage") if melee else _bonuses(figures, "missile_attack", None)
    )
    plus = 0 if piece is None else piece.enchantment.plus
    strike = Strike(item.id, (dice,), to_hit + plus, damage + plus)
    strike.types = weapon.types if piece is None else (*weapon.types, book.rules.magic.damage_type)
    strike.slow, strike.melee, strike.bane = weapon.slow, melee, weapon.bane
    strike.item, strike.piece = item, piece
    return strike


class Character(Creature):
    spell_book: tuple[str, ...] = ()
    slept: bool = False  # since last preparing spells
    days_unfed: int = 0
    days_dry: int = 0

    def __init__(self, character_id: str, name: str, sheet: Sheet, hp: int, figures: Figures) -> None:
        super().__init__(character_id, sheet.character_class.id, name, hp, figures)
        self.sheet = sheet
        self.xp = sheet.row.xp
        self.equipped: list[Item] = []
        self.pack = Goods()
        self.load = 0  # whoever changes the pack calls `reweigh`

    def worn(self) -> list[Piece]:
        return [piece for piece in self.pack.pieces if piece.worn]

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        return self.sheet.figures(book, self.equipped, self.worn(), self.load, conditions)

    def reweigh(self, book: Rulebook) -> None:
        self.load = book.weight(self.pack)
        if book.weighs_kit:
            self.load += sum([book.burden(item.id) for item in self.equipped])
            self.load += book.rules.exploring.gear_weight if self.has_gear(book) else 0
            self.refresh(book)

    def has_gear(self, book: Rulebook) -> bool:
        return any(item.kind == "gear" for item in [book.items[each] for each in self.pack.items] + self.equipped)

    def carries(self, book: Rulebook, role: Role) -> bool:
        return any(role in book.items[item_id].roles for item_id in self.pack.items)

    def hit_dice(self) -> HitDice:
        return HitDice(self.sheet.level)

    def tags(self, book: Rulebook) -> tuple[str, ...]:
        return book.rules.creation.tags

    def bounty(self, book: Rulebook) -> int:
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
