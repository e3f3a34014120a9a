"""The optional rules, which each adventure chooses for itself."""

from typing import Literal

from tenfoot_engine.model.record import record


@record
class Options:
    variable_weapon_damage: bool = True  # each weapon has its own die
    morale: bool = True  # monsters check morale and may flee
    encumbrance: Literal["none", "basic", "detailed"] = "basic"  # how carried weight slows a character
    hp_reroll_at_first_level: bool = False  # a low first Hit Die is rolled again
    thac0_arithmetic: bool = False  # the roll needed to hit is not limited to the attack matrix's range
    formation_width_limit: bool = True  # limits how many can fight in the front rank
    xp_award_timing: Literal["on_return", "immediate"] = "on_return"  # when treasure and monsters earn XP
    individual_initiative: bool = False  # initiative is rolled per combatant instead of per side
    weapon_reload: bool = False  # a weapon that reloads fires every other round
    hd5_counts_as_magical: bool = False  # monsters with high Hit Dice can harm those hit only by silver or magic
    deprivation_penalties: bool = False  # hunger and thirst cause penalties and damage
    aoe_friendly_fire: bool = True  # an area effect aimed into a melee also hits allies
    magic_item_death_save: bool = True  # magic items get a save when their owner's gear is destroyed
    distance_from_map: bool = True  # encounter distance is limited by the space on the map
    noise: bool = False  # every room's monsters listen
    battle: Literal["ranks", "grid"] = "ranks"  # two lines at a distance, or each creature in its place on the map
