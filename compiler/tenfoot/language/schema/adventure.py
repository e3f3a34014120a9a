"""The top level of an adventure file."""

from typing import Annotated, Literal

from tenfoot.language.schema.content import Content
from tenfoot.language.schema.fields import NumberOrText, Phrases
from tenfoot.language.schema.overland import PRIEST_HELP, SELLS_HELP, Route, Site, Wilderness
from tenfoot.language.schema.people import Deed, Faction, Lore, Person
from tenfoot.language.schema.places import Dungeon, TerrainKind
from tenfoot.language.schema.story import Consequence, Ending, Flag, Quest, Trigger
from tenfoot.syntax.models import Limits, Model, internal_field, optional_field, required_field
from tenfoot_engine.model.options import Options

FORMAT = 1

_DEFAULTS = Options()


class Party(Model):
    """The party of characters that an adventure is written for."""

    levels: NumberOrText = optional_field("The character levels that the adventure suits, such as `1-3`.", 1)
    size: NumberOrText = optional_field("The number of characters that the adventure suits, such as `4-6`.", 6)


class Town(Model):
    """The place where the party starts, rests and shops."""

    name: str = optional_field("The town's name.", "")
    description: str = optional_field("What the town is like.", "")
    services: list[str] = optional_field(
        "What the town offers, in your own words. This is printed in the book and does not affect play.", []
    )
    priest_level: Annotated[int, Limits(minimum=0, maximum=36)] | None = optional_field(PRIEST_HELP)
    sells: Phrases = optional_field(SELLS_HELP, [])
    retainers: NumberOrText | None = optional_field(
        "How many randomly rolled first-level retainers are for hire, such as `1d4`."
    )


class Rules(Model):
    """The optional rules. List only the ones that you want to change."""

    variable_weapon_damage: bool = optional_field(
        "Whether each weapon has its own damage die. If not, all the party's weapons do 1d6.",
        _DEFAULTS.variable_weapon_damage,
    )
    morale: bool = optional_field("Whether monsters check morale, and may run away when they fail.", _DEFAULTS.morale)
    encumbrance: Literal["none", "basic", "detailed"] = optional_field(
        "How a load slows a character. `basic` weighs only treasure, `detailed` weighs equipment too, and `none` "
        "weighs nothing.",
        _DEFAULTS.encumbrance,
    )
    hp_reroll_at_first_level: bool = optional_field(
        "Whether a character's first Hit Die is rolled again until it shows 3 or more.",
        _DEFAULTS.hp_reroll_at_first_level,
    )
    thac0_arithmetic: bool = optional_field(
        "Whether the roll needed to hit can be below 2 or above 20, which are the limits of the attack matrix.",
        _DEFAULTS.thac0_arithmetic,
    )
    formation_width_limit: bool = optional_field(
        "Whether only a limited number can fight side by side. If not, everyone fights at once.",
        _DEFAULTS.formation_width_limit,
    )
    xp_award_timing: Literal["on_return", "immediate"] = optional_field(
        "When XP for treasure and monsters is awarded: `on_return` from the trip, or straight away with `immediate`.",
        _DEFAULTS.xp_award_timing,
    )
    individual_initiative: bool = optional_field(
        "Whether everyone in a battle rolls their own initiative, instead of one roll for each side.",
        _DEFAULTS.individual_initiative,
    )
    weapon_reload: bool = optional_field(
        "Whether a weapon that must be reloaded, such as a crossbow, shoots only every other round.",
        _DEFAULTS.weapon_reload,
    )
    hd5_counts_as_magical: bool = optional_field(
        "Whether a creature that only silver or magic can harm is also harmed by others like it, and by monsters of 5 "
        "HD or more.",
        _DEFAULTS.hd5_counts_as_magical,
    )
    deprivation_penalties: bool = optional_field(
        "Whether hunger and thirst harm the characters. This is on by default if the adventure has routes or a hex "
        "map.",
        _DEFAULTS.deprivation_penalties,
    )
    aoe_friendly_fire: bool = optional_field(
        "Whether an area effect aimed into a melee, such as a fire ball, also catches the caster's side.",
        _DEFAULTS.aoe_friendly_fire,
    )
    magic_item_death_save: bool = optional_field(
        "Whether magic items have a chance to survive something that destroys their owner's gear.",
        _DEFAULTS.magic_item_death_save,
    )
    distance_from_map: bool = optional_field(
        "Whether the distance at which monsters are met is limited by the space on the map.",
        _DEFAULTS.distance_from_map,
    )
    noise: bool = optional_field(
        "Whether the monsters in every room can notice the party from a distance, as if each room had `listens: true`.",
        _DEFAULTS.noise,
    )
    battle: Literal["ranks", "grid"] = optional_field(
        "How battles are fought. With `ranks`, two lines face each other; with `grid`, everyone moves on the map in "
        "5-foot steps.",
        _DEFAULTS.battle,
    )


class Bounds(Model):
    """Limits on the percentage of simulated games that may end in a certain way."""

    min: str | None = optional_field("The lowest percentage that you will accept, such as `60%`.")
    max: str | None = optional_field("The highest percentage that you will accept, such as `25%`.")


class Balance(Model):
    """A party for `tenfoot simulate` to play, and the limits that its results should stay within."""

    party: str = required_field("The party's size and level. For example, `6@2` is six characters of level 2.")
    victory: Bounds | None = optional_field("Limits on how often the party wins, such as `{min: 60%}`.")
    defeat: Bounds | None = optional_field(
        "Limits on how often the party loses through an ending or a failed quest, such as `{max: 20%}`."
    )
    wipe: Bounds | None = optional_field("Limits on how often the whole party dies, such as `{max: 10%}`.")
    gave_up: Bounds | None = optional_field(
        "Limits on how often the party gives up and turns back for good, such as `{max: 20%}`."
    )


class Adventure(Content):
    """A Tenfoot adventure."""

    author: str = optional_field("Who wrote the adventure.", "")
    cover: str = optional_field(
        "The file name of a picture for the book's cover. The picture must be in the adventure's folder.", ""
    )
    notes: str = optional_field("The background to the adventure. Only the referee sees it.", "")
    hooks: list[str] = optional_field("Reasons for a party to go on the adventure.", [])
    party: Party | None = optional_field("The size and levels of the party that the adventure is written for.")
    town: Town | None = optional_field("The town where the party starts, rests and shops.")
    rules: Rules | None = optional_field(
        "The optional rules that you want to change, such as `{encumbrance: detailed}`."
    )
    packs: Phrases = optional_field(
        "The packs to use, in order, such as `[../fen]`. A pack is a folder of Markdown and YAML files that add to "
        "the rules or replace them.",
        [],
    )
    dungeons: dict[str, Dungeon] = optional_field(
        "The adventure's dungeons. You need at least one, unless you have `sites`.", {}
    )
    routes: dict[str, Route] = optional_field("The fixed routes that join the town, dungeons and sites.", {})
    wilderness: Wilderness | None = optional_field("A hex map of the country that the party can travel through.")
    sites: dict[str, Site] = optional_field("Places out of doors, such as a village or a ring of stones.", {})
    triggers: dict[str, Trigger] = optional_field(
        'Rules of the form "when this happens, do that", which make the adventure respond to the party.', {}
    )
    quests: dict[str, Quest] = optional_field(
        "The tasks that the party is set. Finishing one can win the adventure.", {}
    )
    endings: dict[str, Ending] = optional_field("The ways in which the adventure can end, in victory or defeat.", {})
    flags: dict[str, Flag] = optional_field(
        "Facts and counts that the game remembers. List a flag here only to give it a name, a starting value or "
        "limits.",
        {},
    )
    terrain: dict[str, TerrainKind] = optional_field(
        "Your own kinds of dungeon terrain. Any level can use one of them as a terrain's `kind`.", {}
    )
    people: dict[str, Person] = optional_field("The non-player characters that the party can meet.", {})
    lore: dict[str, Lore] = optional_field("The facts and rumours that the party can learn.", {})
    factions: dict[str, Faction] = optional_field("The groups that the party can befriend or anger.", {})
    deeds: dict[str, Deed] = optional_field(
        "Things that the party can be remembered for, which may change its standing with factions.", {}
    )
    embedded: dict[str, Consequence] = internal_field({})  # filled in by `embedded.py`
    balance: list[Balance] = optional_field(
        "Parties for `tenfoot simulate` to play, each with limits on its results. The command fails if a result is "
        "outside its limit, so you can use it as an automatic check.",
        [],
    )
