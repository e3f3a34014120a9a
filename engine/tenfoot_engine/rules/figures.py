"""A creature's derived figures: worked out when its kit or conditions change, and only read in between."""

from typing import Final

from tenfoot_engine.content.dice import Chance, Dice
from tenfoot_engine.content.effects import Activity, Mechanics, Rider, Stance, Stat, Trait, Verb
from tenfoot_engine.content.items import Item
from tenfoot_engine.content.monsters import Attack, Monster
from tenfoot_engine.rules.goods import Piece
from tenfoot_engine.rules.rolls import Cup

BARE_HANDS: Final = "unarmed"


class Strike:
    """One attack, ready to roll."""

    def __init__(self, name: str, damage: tuple[Dice, ...], to_hit: int, damage_bonus: int) -> None:
        self.name = name
        self.damage = [Cup(dice) for dice in damage]
        self.to_hit = to_hit
        self.damage_bonus = damage_bonus
        self.types: tuple[str, ...] = ()
        self.on_hit: tuple[Verb, ...] = ()
        self.slow = False
        self.melee = True
        self.bane: str | None = None
        self.item: Item | None = None  # the weapon that deals it
        self.piece: Piece | None = None  # if that is a magic one


class Figures:
    """Never changed once made, so creatures that are alike can share one."""

    def __init__(self, thac0: int, saves: dict[str, int], borne: list[Mechanics]) -> None:
        self.thac0 = thac0
        self.saves = saves
        self.speed = 0  # feet in an exploring turn, or a round of running
        self.pace = 0  # feet in a round of battle
        self.ac = 0
        self.shield_bonus = 0
        self.can_act = True
        self.can_move = True
        self.can_defend = True
        self.can_attack = True
        self.has_ac = True
        self.unseen = False
        self.dark = False
        self.prevented: tuple[Activity, ...] = ()
        self.traits: tuple[Trait, ...] = ()
        self.wards: tuple[Piece, ...] = ()  # magic armour, which shows what it is when it is struck at
        self.modifiers: dict[Stat, int] = {}
        self.skills: dict[str, Chance] = {}
        self.immune: tuple[str, ...] = ()
        self.harmed_only_by: tuple[str, ...] = ()
        self.light = 0
        self.flame = False
        self.dark_sight = 0
        self.surprises: Chance | None = None
        self.initiative = 0  # 1 always wins it and -1 always loses it
        self.stance: Stance | None = None
        self.riders: tuple[Rider, ...] = ()
        self.routine: list[Strike] = []  # the attacks of one round, for a monster or an NPC
        self.wielded: dict[str, Strike] = {}  # a character's, by weapon
        self.favoured: str | None = None  # the best of those at close quarters
        for mechanics in borne:
            self._bear(mechanics)
        self._unpack()

    def _unpack(self) -> None:
        """What is asked at every step or blow gets a flag of its own."""
        if self.prevented:
            self.can_act = "acting" not in self.prevented
            self.can_move = "moving" not in self.prevented
            self.can_defend = "defending" not in self.prevented
            self.can_attack = "attacking" not in self.prevented and "seeing" not in self.prevented
        if self.traits:
            self.unseen = "unseen" in self.traits
            self.dark = "dark" in self.traits or "utterly_dark" in self.traits

    def bonus(self, stat: Stat) -> int:
        return self.modifiers.get(stat, 0)

    def set_speed(self, speed: int, pace: int) -> None:
        slowed = "slowed" in self.traits
        self.speed, self.pace = (speed // 2, pace // 2) if slowed else (speed, pace)

    def _bear(self, mechanics: Mechanics) -> None:
        for stat, amount in mechanics.modifiers.items():
            self.modifiers[stat] = self.bonus(stat) + amount
        for skill, chance in mechanics.skills.items():
            self.skills[skill] = chance
        self.prevented += mechanics.prevents
        self.traits += mechanics.traits
        self.immune += mechanics.immune
        self.harmed_only_by += mechanics.harmed_only_by
        self.riders += mechanics.on_hit
        self.light = max(self.light, mechanics.light)
        self.flame = self.flame or mechanics.flame
        self.dark_sight = max(self.dark_sight, mechanics.dark_sight)
        self.surprises = mechanics.surprises or self.surprises
        self.stance = mechanics.stance or self.stance
        if mechanics.initiative:
            self.initiative = 1 if mechanics.initiative == "first" else -1


def monster_figures(monster: Monster, conditions: list[Mechanics]) -> Figures:
    abilities = [ability.mechanics for ability in monster.abilities if ability.mechanics]
    # Underground, a monster that can walk does.
    movement = next((movement for movement in monster.movement if not movement.mode), monster.movement[0])
    figures = Figures(monster.thac0, monster.saves, abilities + conditions)
    figures.set_speed(movement.feet, movement.encounter)
    if monster.ac is None:
        figures.can_defend = figures.has_ac = False
    else:
        figures.ac = monster.ac - figures.bonus("ac")
    for routine in monster.routines if figures.can_attack else ():
        for attack in routine.attacks:
            strike = _natural_strike(figures, attack)
            if strike.damage or strike.on_hit:
                figures.routine += [strike] * attack.count
        if figures.routine:
            break
    return figures


def _natural_strike(figures: Figures, attack: Attack) -> Strike:
    strike = Strike(attack.name, attack.damage, figures.bonus("attack"), figures.bonus("damage"))
    for rider in figures.riders:
        if rider.name in attack.riders:
            strike.on_hit += rider.effects
    return strike
