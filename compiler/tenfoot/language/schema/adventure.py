"""The top level of an adventure file."""

from typing import Annotated, Literal

from pydantic import Field

from tenfoot.language.schema.content import Content
from tenfoot.language.schema.fields import Figure, Model, Phrases, about, needed
from tenfoot.language.schema.places import Dungeon
from tenfoot.language.schema.story import Quest, Trigger
from tenfoot_engine.model.options import Options

FORMAT = 1

_USUAL = Options()


class Party(Model):
    """Who an adventure is written for."""

    levels: Figure = about("Such as `1-3`.", 1)
    size: Figure = about("Such as `4-6`.", 6)


class Town(Model):
    """Where the party sets out from, rests and shops."""

    name: str = about("What it is called.", "")
    description: str = about("What it is like.", "")
    services: list[str] = about("What can be had there, in words.", [])
    priest_level: Annotated[int, Field(ge=0, le=36)] | None = about(
        "Of the temple's priest, which decides what the temple can cast. The default is 9, and 0 is no temple."
    )


class Rules(Model):
    """The optional rules."""

    variable_weapon_damage: bool = about("Whether each weapon has its own die.", _USUAL.variable_weapon_damage)
    morale: bool = about("Whether monsters may break and run.", _USUAL.morale)
    encumbrance: Literal["none", "basic", "detailed"] = about(
        "How what is carried slows a character.", _USUAL.encumbrance
    )
    hp_reroll_at_first_level: bool = about(
        "Whether a low first Hit Die is rolled again.", _USUAL.hp_reroll_at_first_level
    )
    thac0_arithmetic: bool = about(
        "Whether the roll needed to hit is not held to the attack matrix's range.", _USUAL.thac0_arithmetic
    )
    formation_width_limit: bool = about("Whether only so many fight abreast.", _USUAL.formation_width_limit)
    xp_award_timing: Literal["on_return", "immediate"] = about(
        "When treasure and monsters earn XP.", _USUAL.xp_award_timing
    )
    individual_initiative: bool = about(
        "Whether each combatant rolls, and not each side.", _USUAL.individual_initiative
    )
    weapon_reload: bool = about("Whether a weapon that reloads fires every other round.", _USUAL.weapon_reload)
    hd5_counts_as_magical: bool = about(
        "Whether mighty monsters can harm what only silver or magic can.", _USUAL.hd5_counts_as_magical
    )
    deprivation_penalties: bool = about("Whether hunger and thirst do harm.", _USUAL.deprivation_penalties)
    aoe_friendly_fire: bool = about("Whether an area effect on a melee catches friends too.", _USUAL.aoe_friendly_fire)
    magic_item_death_save: bool = about(
        "Whether magic items may survive what destroys their owner's gear.", _USUAL.magic_item_death_save
    )
    distance_from_map: bool = about(
        "Whether monsters are met no further off than the map has space for.", _USUAL.distance_from_map
    )


class Bounds(Model):
    """Limits on a share of the runs."""

    min: str | None = about("Such as `60%`.")
    max: str | None = about("Such as `25%`.")


class Balance(Model):
    """A party for `simulate` to run, and the limits that its results should keep."""

    party: str = needed("Size and level, such as `6@2`.")
    victory: Bounds | None = about("The share of runs that win.")
    wipe: Bounds | None = about("The share of runs in which everyone dies.")
    gave_up: Bounds | None = about("The share of runs in which the party turns back for good.")


class Adventure(Content):
    """A Tenfoot adventure."""

    author: str = about("Who wrote it.", "")
    notes: str = about("The background, for the referee's eyes.", "")
    hooks: list[str] = about("Why a party would go.", [])
    party: Party | None = about("Who it is written for.")
    town: Town | None = about("Where the party sets out from.")
    rules: Rules | None = about("The optional rules.")
    packs: Phrases = about("Folders of Markdown and YAML that add to the rules or replace them, in order.", [])
    dungeons: dict[str, Dungeon] = needed("By id.", min_length=1)
    triggers: dict[str, Trigger] = about("By id.", {})
    quests: dict[str, Quest] = about("By id.", {})
    balance: list[Balance] = about("Parties for `simulate` to run, with limits for CI.", [])
