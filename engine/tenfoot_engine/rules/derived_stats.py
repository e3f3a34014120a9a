"""A creature's derived figures: worked out when its kit or conditions change, and only read in between."""

from typing import Final

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import (
    Activity,
    Contest,
    Defence,
    Figure,
    Manner,
    Mechanics,
    Regeneration,
    Rider,
    Stance,
    Stat,
    Trait,
    Versus,
)
from tenfoot_engine.model.targeting import Power
from tenfoot_engine.model.verbs import Detect, Verb
from tenfoot_engine.rules.inventory import Piece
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
        self.riders: tuple[Rider, ...] = ()
        self.versus: tuple[Versus, ...] = ()
        self.manners: tuple[Manner, ...] = ()
        self.target_ac: int | None = None  # if not the target's own
        self.slow = False
        self.melee = True
        self.bane: str | None = None
        self.item: Item | None = None  # the weapon that deals it
        self.piece: Piece | None = None  # if that is a magic one

    def multiplied(self, times: int, to_hit: int = 0) -> "Strike":
        """A copy, since figures are shared."""
        dice = [Dice(cup.dice.count, cup.dice.sides, cup.dice.bonus, cup.dice.times * times) for cup in self.damage]
        blow = Strike(self.name, tuple(dice), self.to_hit + to_hit, self.damage_bonus * times)
        blow.types, blow.riders, blow.versus, blow.manners = self.types, self.riders, self.versus, self.manners
        blow.target_ac, blow.slow, blow.melee, blow.bane = self.target_ac, self.slow, self.melee, self.bane
        blow.item, blow.piece = self.item, self.piece
        return blow


class AttackSequence:
    """One of a monster's printed routines, ready to roll."""

    def __init__(self, strikes: list[Strike], names: list[str]) -> None:
        self.strikes = strikes
        self.names = names  # of all that it prints, since a power may stand for one
        self.manner: Manner | None = None  # that says when it is chosen
        self.feet = 0  # its range, if it is made from afar


class Figures:
    """Never changed once made, so creatures that are alike can share one."""

    def __init__(self, thac0: int, saves: dict[str, int], borne: list[Mechanics]) -> None:
        self.borne = borne  # for what is asked too seldom to be summed here
        self.thac0 = thac0
        self.saves = saves
        self.scores: dict[str, int] = {}
        self.values: dict[str, int] = {}  # what formulas know of it
        self.speed = 0  # feet in an exploring turn, or a round of running
        self.pace = 0  # feet in a round of battle
        self.ac = 0
        self.missile_ac = 0
        self.shield_bonus = 0
        self.can_act = True
        self.can_move = True
        self.can_defend = True
        self.can_attack = True
        self.has_ac = True
        self.armoured = False
        self.unseen = False  # or otherwise out of reach
        self.dark = False
        self.guarded = False  # a blow at it may be turned aside, lessened or answered
        self.restless = False  # something happens to it as each round ends
        self.intricate = False  # it does more in a battle than trade blows
        self.house_ruled = False  # its checks are more than a plain roll against the usual number
        self.advantage: tuple[Contest, ...] = ()
        self.disadvantage: tuple[Contest, ...] = ()
        self.prevented: tuple[Activity, ...] = ()
        self.traits: tuple[Trait, ...] = ()
        self.tags: tuple[str, ...] = ()
        self.magic_armour: tuple[Piece, ...] = ()  # which shows what it is when it is struck at
        self.modifiers: dict[Stat, int] = {}
        self.skills: dict[str, Chance] = {}
        self.immune: tuple[str, ...] = ()
        self.harmed_only_by: tuple[str, ...] = ()
        self.scarred_by: tuple[str, ...] = ()
        self.defences: tuple[Defence, ...] = ()
        self.versus: tuple[Versus, ...] = ()
        self.powers: tuple[Power, ...] = ()
        self.each_round: tuple[Verb, ...] = ()
        self.senses: tuple[Detect, ...] = ()
        self.regenerates: Regeneration | None = None
        self.alignment: str | None = None  # if not its own
        self.damage_times = 1
        self.empowers: Dice | None = None
        self.carries = 0
        self.light = 0
        self.flame = False
        self.dark_sight = 0
        self.surprises: Chance | None = None
        self.surprised: Chance | None = None
        self.initiative = 0  # 1 always wins it and -1 always loses it
        self.stance: Stance | None = None
        self.routine: list[Strike] = []  # the usual attacks of one round, for a monster or an NPC
        self.sequences: list[AttackSequence] = []  # all that a monster may choose from
        self.wielded: dict[str, Strike] = {}  # a character's, by weapon
        self.favoured: str | None = None  # the best of those at close quarters
        self._odds: dict[str, float] = {}
        self._at_least: list[tuple[Figure, int]] = []
        for mechanics in borne:
            self._add(mechanics)
        self._set_flags()

    def _set_flags(self) -> None:
        """What is asked at every step or blow gets a flag of its own."""
        if self.prevented:
            self.can_act = "acting" not in self.prevented
            self.can_move = "moving" not in self.prevented
            self.can_defend = "defending" not in self.prevented
            self.can_attack = "attacking" not in self.prevented and "seeing" not in self.prevented
        if self.traits:
            self.unseen = "unseen" in self.traits or "out_of_reach" in self.traits
            self.dark = "dark" in self.traits or "utterly_dark" in self.traits
        self.restless = bool(self.each_round or self.regenerates)
        self.guarded = self.restless or "decoy" in self.traits
        if self.immune or self.harmed_only_by or self.defences or self.scarred_by or self.versus or self.powers:
            self.guarded = True
        self.thac0 = min([self.thac0, *self._offered("thac0")])

    def bonus(self, stat: Stat) -> int:
        return self.modifiers.get(stat, 0)

    def odds(self, skill: str) -> float:
        if skill not in self._odds:
            self._odds[skill] = self.skills[skill].odds
        return self._odds[skill]

    def set_ac(self, ac: int) -> None:
        ac -= self.bonus("ac")
        self.ac = min([ac - self.bonus("melee_ac"), *self._offered("ac")])
        self.missile_ac = min([ac, *self._offered("ac"), *self._offered("missile_ac")])

    def set_speed(self, speed: int, pace: int) -> None:
        for given in self._offered("speed"):
            if given > speed > 0:
                speed, pace = given, given * pace // speed
        if "hasted" in self.traits:
            speed, pace = speed * 2, pace * 2
        if "slowed" in self.traits:
            speed, pace = speed // 2, pace // 2
        self.speed, self.pace = speed, pace

    def _offered(self, figure: Figure) -> list[int]:
        """What its mechanics offer in place of a figure. Each counts only if it is better."""
        return [amount for each, amount in self._at_least if each == figure]

    def _add(self, mechanics: Mechanics) -> None:
        for stat, amount in mechanics.modifiers.items():
            self.modifiers[stat] = self.bonus(stat) + amount
        for skill, chance in mechanics.skills.items():
            self.skills[skill] = chance
        for category, amount in mechanics.save_bonuses.items():
            self.saves = self.saves | {category: self.saves[category] - amount}
        self._at_least += mechanics.at_least.items()
        self.advantage += mechanics.advantage
        self.disadvantage += mechanics.disadvantage
        self.prevented += mechanics.prevents
        self.traits += mechanics.traits
        self.tags += mechanics.tags
        self.immune += mechanics.immune
        self.harmed_only_by += mechanics.harmed_only_by
        self.scarred_by += mechanics.scarred_by
        self.defences += mechanics.defences
        self.versus += mechanics.versus
        self.powers += mechanics.powers
        self.each_round += mechanics.each_round
        self.senses += mechanics.senses
        self.carries += mechanics.carries
        # Strength from two sources does not add up.
        self.damage_times = max(self.damage_times, mechanics.damage_times)
        self.light = max(self.light, mechanics.light)
        self.dark_sight = max(self.dark_sight, mechanics.dark_sight)
        self.flame = self.flame or mechanics.flame
        self.empowers = mechanics.empowers or self.empowers
        self.regenerates = mechanics.regenerates or self.regenerates
        self.alignment = mechanics.alignment or self.alignment
        self.surprises = mechanics.surprises or self.surprises
        self.surprised = mechanics.surprised or self.surprised
        self.stance = mechanics.stance or self.stance
        if mechanics.initiative in ("first", "last"):
            self.initiative = 1 if mechanics.initiative == "first" else -1
