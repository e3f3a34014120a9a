"""Player characters and the figures that their class, scores and kit give them."""

from tenfoot_engine.content.classes import CharacterClass
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.effects import Mechanics
from tenfoot_engine.content.items import Item, Role, Weapon
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.figures import BARE_HANDS, Figures, Strike
from tenfoot_engine.rules.goods import Goods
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

    def figures(self, book: Rulebook, equipped: list[Item], conditions: list[Mechanics]) -> Figures:
        figures = Figures(self.row.thac0, self.row.saves, book.world.tables.speed, self.mechanics + conditions)
        ac = book.rules.creation.unarmoured_ac
        fists = Weapon(book.rules.battle.unarmed, melee=True)
        figures.wielded[BARE_HANDS] = _strike(figures, BARE_HANDS, fists, fists.damage)
        best = 0.0
        for item in equipped:
            if armour := item.armour:
                ac = ac if armour.ac is None else armour.ac
                figures.shield_bonus += armour.bonus
                if book.options.encumbrance != "none":
                    figures.speed = min(figures.speed, armour.speed or figures.speed)
            if weapon := item.weapon:
                damage = weapon.damage if book.options.variable_weapon_damage else book.rules.battle.flat_damage
                figures.wielded[item.id] = _strike(figures, item.id, weapon, damage)
                if weapon.melee and weapon.damage.mean > best:
                    figures.favoured, best = item.id, weapon.damage.mean
        figures.ac = ac - figures.shield_bonus - figures.bonus("ac")
        figures.pace = figures.speed // book.rules.battle.pace_divisor
        return figures


def _strike(figures: Figures, name: str, weapon: Weapon, damage: Dice) -> Strike:
    to_hit = figures.bonus("attack") + figures.bonus("melee_attack")
    strike = Strike(name, (damage,), to_hit, figures.bonus("damage") + figures.bonus("melee_damage"))
    strike.types = weapon.types
    strike.slow = weapon.slow
    strike.melee = weapon.melee
    return strike


class Character(Creature):
    def __init__(self, character_id: str, name: str, sheet: Sheet, hp: int, figures: Figures) -> None:
        super().__init__(character_id, sheet.character_class.id, hp, figures)
        self.name = name
        self.sheet = sheet
        self.xp = sheet.row.xp
        self.equipped: list[Item] = []
        self.pack = Goods()
        self.load = 0  # the pack's weight; whoever changes the pack calls `reweigh`

    def derive(self, book: Rulebook, conditions: list[Mechanics]) -> Figures:
        return self.sheet.figures(book, self.equipped, conditions)

    def reweigh(self, book: Rulebook) -> None:
        self.load = book.weight(self.pack)

    def carries(self, book: Rulebook, role: Role) -> bool:
        return any(role in book.items[item_id].roles for item_id in self.pack.items)
