"""A pack: everything an adventure can add to the catalogs, plus attributes, classes, spells and rules."""

from typing import Annotated, Literal

from tenfoot.language.schema.content import Content, OwnAbility
from tenfoot.language.schema.fields import Amount, NumberOrText, Phrases, Signed
from tenfoot.syntax.models import Limits, Model, optional_field
from tenfoot_engine.model.classes import ScoreBand, XpTier
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.rules import Rules, RuleTables
from tenfoot_engine.model.targeting import Use

HIGHEST_LEVEL = 36

ByLevel = NumberOrText | Annotated[list[NumberOrText], Limits(minItems=1, maxItems=HIGHEST_LEVEL)]


class Attribute(Model):
    """A score that every character rolls."""

    name: str | None = optional_field("What it is called.")
    modifier: Formula | None = optional_field("Such as `(score - 10) / 2`. Other formulas know it as `ID_mod`.")
    bands: list[ScoreBand] = optional_field("What each range of scores gives, from the lowest up.", [])


class CharacterClass(Model):
    """What goes by level is a formula of `level`, or a list with an entry for each."""

    like: str | None = optional_field("The class that it is based on.")
    name: str | None = optional_field("What it is called.")
    description: str | None = optional_field("Who they are.")
    levels: Annotated[int, Limits(minimum=1, maximum=HIGHEST_LEVEL)] | None = optional_field("The highest.")
    hit_die: str | None = optional_field("Such as `d8`. With `d8+4`, the 4 is had once.")
    hit_dice: list[str] | None = optional_field("All that is rolled by each level, such as `[1d8, 2d8, 2d8+2]`.")
    xp: ByLevel | None = optional_field("To reach a level, unless the rules have a `level_curve`.")
    thac0: ByLevel | None = optional_field("By level.")
    saves: dict[str, ByLevel] = optional_field("By category, and by level.", {})
    spell_slots: list[list[Amount]] | None = optional_field("For each level, how many spells of each of theirs.")
    casts: str | None = optional_field("A tradition, such as `divine`, if it has no spells of its own.")
    gains: list[Mechanics] | None = optional_field("For each level, what a character of that level has.")
    requirements: str | dict[str, Signed] | None = optional_field("The least of some scores, such as `{con: 9}`.")
    prime_requisites: Phrases | None = optional_field("The attributes that matter most to it.")
    xp_tiers: list[XpTier] | None = optional_field("What high or low scores do to awards, best first.")
    armour: Phrases | None = optional_field("A list, or words such as `Leather, no shields`. Any, if left out.")
    weapons: Phrases | None = optional_field("A list, or words such as `Any blunt weapons`. Any, if left out.")
    kit: list[Phrases] | None = optional_field("A shopping list: of each entry, the first that can be afforded.")
    languages: Phrases | None = optional_field("That it speaks.")
    tags: list[str] | None = optional_field("That spells and monsters single out.")
    abilities: dict[str, str | OwnAbility] = optional_field("By name: text for the referee, or what it does.", {})


class Reversal(Model):
    """A spell's reversed form."""

    name: str = optional_field("What it is called.", "")
    description: str = optional_field("What the referee reads.", "")
    uses: list[Use] = optional_field("What it does in play.", [])


class Spell(Model):
    """With no `uses`, it is left to the referee."""

    like: str | None = optional_field("The spell that it is based on.")
    name: str | None = optional_field("What it is called.")
    class_: str | None = optional_field("Whose list it is on.", alias="class")
    level: Annotated[int, Limits(minimum=1, maximum=9)] | None = optional_field("From 1 to 9.")
    duration: str | None = optional_field("Such as `Instant` or `6 turns +1 per level`.")
    range: NumberOrText | None = optional_field("Such as `Touch` or `120'`.")
    description: str | None = optional_field("What the referee reads.")
    uses: list[Use] = optional_field("Its modes, the usual one first.", [])
    reversed: Reversal | None = optional_field("Its reversed form.")
    flavour: bool = optional_field("Whether it cannot change a delve.", False)


class Contents(Model):
    """One result of stocking a room."""

    weight: Amount = optional_field("How likely it is, beside the others.", 0)
    treasure: Chance | None = optional_field("That such a room has some.")


class Earlier(Model):
    """Some of what the SRD and earlier packs have, by name. With `all`, none of that kind is left."""

    attributes: Phrases = optional_field("Names, or `all`.", [])
    classes: Phrases = optional_field("Names, or `all`.", [])
    conditions: Phrases = optional_field("Names, or `all`.", [])
    items: Phrases = optional_field("Names, or `all`.", [])
    monsters: Phrases = optional_field("Names, or `all`.", [])
    spells: Phrases = optional_field("Names, or `all`.", [])
    tables: Phrases = optional_field("Ids, or `all`.", [])


class Replaces(Earlier):
    """What this pack takes the place of. With `all`, none of that kind is left; with `any`, those that it lacks are."""

    rules: Phrases = optional_field("What an earlier pack has set, such as `battle.attack` or `words`; or `all`.", [])


class Pack(Content):
    """Content and rules for several adventures to share. This may be any YAML file in the pack's folder."""

    format: Literal[1] = optional_field("The version of the language.", 1)
    name: str = optional_field("The folder's, if left out.", "")
    replaces: Replaces | Literal["all", "any"] | None = optional_field(
        "Anything else that is already there is a clash."
    )
    removes: Earlier | None = optional_field("What it does away with, and puts nothing in the place of.")
    attributes: dict[str, Attribute] = optional_field("By id.", {})
    classes: dict[str, CharacterClass] = optional_field("By id.", {})
    spells: dict[str, Spell] = optional_field("By id.", {})
    rules: Rules | None = optional_field("Only what differs. `tenfoot catalog rules` shows them all.")
    rule_tables: RuleTables | None = optional_field("Only what differs. `tenfoot catalog tables` shows them all.")
    stocking: dict[Literal["empty", "monster", "special", "trap"], Contents] = optional_field(
        "The odds of a room's contents.", {}
    )
    words: dict[Literal["terms", "events", "refusals"], dict[str, str | dict[str, str]]] = optional_field(
        "Lines of the game's wording.", {}
    )
