"""The optional rules, which each adventure chooses for itself."""

from typing import Literal

from tenfoot_engine.model.record import record


@record
class Options:
    variable_weapon_damage: bool = True  # each weapon has its own die
    morale: bool = True  # monsters may break and run
    encumbrance: Literal["none", "basic", "detailed"] = "basic"  # how what is carried slows a character
    hp_reroll_at_first_level: bool = False  # a low first Hit Die is rolled again
    thac0_arithmetic: bool = False  # the roll needed to hit is not held to the attack matrix's range
    formation_width_limit: bool = True  # only so many fight abreast
    xp_award_timing: Literal["on_return", "immediate"] = "on_return"  # when treasure and monsters earn XP
    individual_initiative: bool = False  # each combatant rolls, and not each side
    weapon_reload: bool = False  # a weapon that reloads fires every other round
    hd5_counts_as_magical: bool = False  # mighty monsters can harm what only silver or magic can
    deprivation_penalties: bool = False  # hunger and thirst do harm
    aoe_friendly_fire: bool = True  # an area effect on a melee catches friends too
    magic_item_death_save: bool = True  # magic items may survive what destroys their owner's gear
    distance_from_map: bool = True  # monsters are met no further off than the map has space for
