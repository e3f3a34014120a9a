"""A creature's derived stats: recomputed when its equipment or conditions change, and read-only otherwise."""

from typing import Final

from tenfoot_engine.model.dice import Chance, Dice
from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import (
    Activity,
    AttackOptions,
    CheckKind,
    Defence,
    Mechanics,
    OnHitEffect,
    OpponentModifier,
    Regeneration,
    ReplaceableStat,
    Stance,
    Stat,
    Trait,
)
from tenfoot_engine.model.targeting import Power
from tenfoot_engine.model.verbs import Detect, Verb
from tenfoot_engine.rules.inventory import ItemInstance
from tenfoot_engine.rules.rolls import PreparedDice

BARE_HANDS: Final = "unarmed"


class Strike:
    """One attack, ready to roll."""

    def __init__(self, name: str, damage: tuple[Dice, ...], to_hit: int, damage_bonus: int) -> None:
        self.name = name
        self.damage = [PreparedDice(dice) for dice in damage]
        self.to_hit = to_hit
        self.damage_bonus = damage_bonus
        self.types: tuple[str, ...] = ()
        self.on_hit_effects: tuple[OnHitEffect, ...] = ()
        self.versus: tuple[OpponentModifier, ...] = ()
        self.options: tuple[AttackOptions, ...] = ()
        self.target_ac: int | None = None  # overrides the target's armour class
        self.slow = False
        self.melee = True
        self.subdues = False  # it is not meant to kill
        self.bane: str | None = None
        self.item: Item | None = None  # the weapon used
        self.piece: ItemInstance | None = None  # set if the weapon is magical

    def multiplied(self, times: int, to_hit: int = 0) -> "Strike":
        """Return a copy with multiplied damage. The original is not changed, because stats are shared."""
        dice = [
            Dice(each.dice.count, each.dice.sides, each.dice.bonus, each.dice.times * times) for each in self.damage
        ]
        copy = Strike(self.name, tuple(dice), self.to_hit + to_hit, self.damage_bonus * times)
        copy.types, copy.on_hit_effects, copy.versus, copy.options = (
            self.types,
            self.on_hit_effects,
            self.versus,
            self.options,
        )
        copy.target_ac, copy.slow, copy.melee, copy.bane = self.target_ac, self.slow, self.melee, self.bane
        copy.item, copy.piece, copy.subdues = self.item, self.piece, self.subdues
        return copy


class AttackSequence:
    """One of a monster's printed routines, ready to roll."""

    def __init__(self, strikes: list[Strike], names: list[str]) -> None:
        self.strikes = strikes
        self.names = names  # of all its printed attacks, since a power may replace one
        self.options: AttackOptions | None = None  # the rules for when it is chosen
        self.range_feet = 0  # its range, if it is a ranged attack


class DerivedStats:
    """Not changed after `derive_stats` returns, apart from its caches, so identical creatures can share one."""

    def __init__(
        self, thac0: int, saves: dict[str, int], all_mechanics: list[Mechanics], only_numbers: set[int]
    ) -> None:
        """`only_numbers` has the `id` of mechanics that are known to hold nothing but modifiers and skills."""
        self.all_mechanics = all_mechanics  # for properties that are needed too rarely to be precomputed here
        self.thac0 = thac0
        self.saves = saves
        self.scores: dict[str, int] = {}
        self.formula_values: dict[str, int] = {}  # the variables available to formulas
        self.speed = 0  # feet in an exploring turn, or a round of running
        self.combat_speed = 0  # feet in a round of battle
        self.ac = 0
        self.missile_ac = 0
        self.shield_bonus = 0
        self.can_act = True
        self.can_move = True
        self.can_defend = True
        self.can_attack = True
        self.has_ac = True
        self.armoured = False
        self.untargetable = False  # invisible or out of reach
        self.causes_darkness = False
        self.has_special_defences = False  # attacks on it may be deflected, reduced or retaliated against
        self.has_round_effects = False  # it has effects at the end of each round
        self.has_special_actions = False  # it does more in battle than make plain attacks
        self.uses_house_rules = False  # its checks use formulas, advantage or other house rules
        self.advantage: tuple[CheckKind, ...] = ()
        self.disadvantage: tuple[CheckKind, ...] = ()
        self.prevented: tuple[Activity, ...] = ()
        self.traits: tuple[Trait, ...] = ()
        self.tags: tuple[str, ...] = ()
        self.magic_armour: tuple[ItemInstance, ...] = ()  # identified when the wearer is attacked
        self.modifiers: dict[Stat, int] = {}
        self.skills: dict[str, Chance] = {}
        self.immune: tuple[str, ...] = ()
        self.harmed_only_by: tuple[str, ...] = ()
        self.scarred_by: tuple[str, ...] = ()
        self.defences: tuple[Defence, ...] = ()
        self.versus: tuple[OpponentModifier, ...] = ()
        self.powers: tuple[Power, ...] = ()
        self.each_round: tuple[Verb, ...] = ()
        self.senses: tuple[Detect, ...] = ()
        self.regenerates: Regeneration | None = None
        self.alignment: str | None = None  # overrides the creature's own alignment
        self.damage_multiplier = 1
        self.extra_weapon_damage: Dice | None = None
        self.extra_capacity = 0
        self.long_reach = 0
        self.shapeshifted = False
        self.light = 0
        self.flame = False
        self.infravision = 0
        self.surprises: Chance | None = None
        self.surprised: Chance | None = None
        self.initiative = 0  # 1 always wins initiative and -1 always loses it
        self.stance: Stance | None = None
        self.routine: list[Strike] = []  # the usual attacks of one round, for a monster or an NPC
        self.sequences: list[AttackSequence] = []  # all the routines that a monster can choose from
        self.weapon_strikes: dict[str, Strike] = {}  # a character's attacks, by weapon id
        self.best_melee_weapon: str | None = None  # the key in `weapon_strikes` of the best melee weapon
        self._skill_probabilities: dict[str, float] = {}
        self._missile_strikes: dict[str, Strike] = {}
        self._at_least: list[tuple[ReplaceableStat, int]] = []
        for mechanics in all_mechanics:
            self._add_numbers(mechanics)
            if id(mechanics) not in only_numbers:
                self._add_properties(mechanics)
        self._set_flags()

    def _set_flags(self) -> None:
        """Precompute flags for the properties that are checked on every step or attack."""
        if self.prevented:
            self.can_act = "acting" not in self.prevented
            self.can_move = "moving" not in self.prevented
            self.can_defend = "defending" not in self.prevented
            self.can_attack = "attacking" not in self.prevented and "seeing" not in self.prevented
        if self.traits:
            self.untargetable = "unseen" in self.traits or "out_of_reach" in self.traits
            self.causes_darkness = "dark" in self.traits or "utterly_dark" in self.traits
        self.has_round_effects = bool(self.each_round or self.regenerates)
        self.has_special_defences = self.has_round_effects or "decoy" in self.traits
        if self.immune or self.harmed_only_by or self.defences or self.scarred_by or self.versus or self.powers:
            self.has_special_defences = True
        if self._at_least:
            self.thac0 = min([self.thac0, *self._replacements("thac0")])

    def bonus(self, stat: Stat) -> int:
        return self.modifiers.get(stat, 0)

    def skill_probability(self, skill: str) -> float:
        if skill not in self._skill_probabilities:
            self._skill_probabilities[skill] = self.skills[skill].probability
        return self._skill_probabilities[skill]

    def missile_strikes(self) -> dict[str, Strike]:
        """A cache, by weapon id, filled as each is first shot."""
        return self._missile_strikes

    def set_ac(self, ac: int) -> None:
        ac -= self.bonus("ac")
        self.ac, self.missile_ac = ac - self.bonus("melee_ac"), ac
        if self._at_least:
            self.ac = min([self.ac, *self._replacements("ac")])
            self.missile_ac = min([ac, *self._replacements("ac"), *self._replacements("missile_ac")])

    def set_speed(self, speed: int, pace: int) -> None:
        for given in self._replacements("speed") if self._at_least else []:
            if given > speed > 0:
                speed, pace = given, given * pace // speed
        if "hasted" in self.traits:
            speed, pace = speed * 2, pace * 2
        if "slowed" in self.traits:
            speed, pace = speed // 2, pace // 2
        self.speed, self.combat_speed = speed, pace

    def _replacements(self, figure: ReplaceableStat) -> list[int]:
        """The replacement values that its mechanics give for a stat. Each applies only if it is better."""
        return [amount for each, amount in self._at_least if each == figure]

    def _add_numbers(self, mechanics: Mechanics) -> None:
        if modifiers := mechanics.modifiers:
            for stat, amount in modifiers.items():
                self.modifiers[stat] = self.modifiers.get(stat, 0) + amount
        if skills := mechanics.skills:
            self.skills.update(skills)

    def _add_properties(self, mechanics: Mechanics) -> None:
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
        self.extra_capacity += mechanics.carries
        # Damage multipliers from two sources do not stack.
        self.damage_multiplier = max(self.damage_multiplier, mechanics.damage_times)
        self.light = max(self.light, mechanics.light)
        self.long_reach = max(self.long_reach, mechanics.long_reach)
        self.shapeshifted = self.shapeshifted or mechanics.form is not None
        self.infravision = max(self.infravision, mechanics.dark_sight)
        self.flame = self.flame or mechanics.flame
        self.extra_weapon_damage = mechanics.empowers or self.extra_weapon_damage
        self.regenerates = mechanics.regenerates or self.regenerates
        self.alignment = mechanics.alignment or self.alignment
        self.surprises = mechanics.surprises or self.surprises
        self.surprised = mechanics.surprised or self.surprised
        self.stance = mechanics.stance or self.stance
        if mechanics.initiative in ("first", "last"):
            self.initiative = 1 if mechanics.initiative == "first" else -1
