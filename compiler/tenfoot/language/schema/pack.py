"""A pack: everything an adventure can add to the catalogs, plus attributes, classes, spells and rules."""

from typing import Annotated, Literal

from pydantic import Field

from tenfoot.language.schema.content import Content, OwnAbility
from tenfoot.language.schema.fields import Amount, Figure, Model, Phrases, Signed, about
from tenfoot_engine.model.classes import ScoreBand, XpTier
from tenfoot_engine.model.dice import Chance
from tenfoot_engine.model.formula import Formula
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.rules import Rules, Tables
from tenfoot_engine.model.targeting import Use

HIGHEST_LEVEL = 36

ByLevel = Figure | Annotated[list[Figure], Field(min_length=1, max_length=HIGHEST_LEVEL)]


class Attribute(Model):
    """A score that every character rolls."""

    name: str | None = about("What it is called.")
    modifier: Formula | None = about("Such as `(score - 10) / 2`. Other formulas know it as `ID_mod`.")
    bands: list[ScoreBand] = about("What each range of scores gives, from the lowest up.", [])


class CharacterClass(Model):
    """What goes by level is a formula of `level`, or a list with an entry for each."""

    like: str | None = about("The class that it is based on.")
    name: str | None = about("What it is called.")
    description: str | None = about("Who they are.")
    levels: Annotated[int, Field(ge=1, le=HIGHEST_LEVEL)] | None = about("The highest.")
    hit_die: str | None = about("Such as `d8`. With `d8+4`, the 4 is had once.")
    hit_dice: list[str] | None = about("All that is rolled by each level, such as `[1d8, 2d8, 2d8+2]`.")
    xp: ByLevel | None = about("To reach a level, unless the rules have a `level_curve`.")
    thac0: ByLevel | None = about("By level.")
    saves: dict[str, ByLevel] = about("By category, and by level.", {})
    spell_slots: list[list[Amount]] | None = about("For each level, how many spells of each of theirs.")
    casts: str | None = about("A tradition, such as `divine`, if it has no spells of its own.")
    gains: list[Mechanics] | None = about("For each level, what a character of that level has.")
    requirements: str | dict[str, Signed] | None = about("The least of some scores, such as `{con: 9}`.")
    prime_requisites: Phrases | None = about("The attributes that matter most to it.")
    xp_tiers: list[XpTier] | None = about("What high or low scores do to awards, best first.")
    armour: Phrases | None = about("A list, or words such as `Leather, no shields`. Any, if left out.")
    weapons: Phrases | None = about("A list, or words such as `Any blunt weapons`. Any, if left out.")
    kit: list[Phrases] | None = about("A shopping list: of each entry, the first that can be afforded.")
    languages: Phrases | None = about("That it speaks.")
    tags: list[str] | None = about("That spells and monsters single out.")
    abilities: dict[str, str | OwnAbility] = about("By name: text for the referee, or what it does.", {})


class Reversal(Model):
    """A spell's reversed form."""

    name: str = about("What it is called.", "")
    description: str = about("What the referee reads.", "")
    uses: list[Use] = about("What it does in play.", [])


class Spell(Model):
    """With no `uses`, it is left to the referee."""

    like: str | None = about("The spell that it is based on.")
    name: str | None = about("What it is called.")
    class_: str | None = about("Whose list it is on.", alias="class")
    level: Annotated[int, Field(ge=1, le=9)] | None = about("From 1 to 9.")
    duration: str | None = about("Such as `Instant` or `6 turns +1 per level`.")
    range: Figure | None = about("Such as `Touch` or `120'`.")
    description: str | None = about("What the referee reads.")
    uses: list[Use] = about("Its modes, the usual one first.", [])
    reversed: Reversal | None = about("Its reversed form.")
    flavour: bool = about("Whether it cannot change a delve.", False)


class Contents(Model):
    """One result of stocking a room."""

    weight: Amount = about("How likely it is, beside the others.", 0)
    treasure: Chance | None = about("That such a room has some.")


class Earlier(Model):
    """Some of what the SRD and earlier packs have, by name. With `all`, none of that kind is left."""

    attributes: Phrases = about("Names, or `all`.", [])
    classes: Phrases = about("Names, or `all`.", [])
    conditions: Phrases = about("Names, or `all`.", [])
    items: Phrases = about("Names, or `all`.", [])
    monsters: Phrases = about("Names, or `all`.", [])
    spells: Phrases = about("Names, or `all`.", [])
    tables: Phrases = about("Ids, or `all`.", [])


class Replaces(Earlier):
    """What this pack takes the place of. With `all`, none of that kind is left; with `any`, those that it lacks are."""

    rules: Phrases = about("What an earlier pack has set, such as `battle.attack` or `words`; or `all`.", [])


class Pack(Content):
    """Content and rules for several adventures to share. This may be any YAML file in the pack's folder."""

    format: Literal[1] = about("The version of the language.", 1)
    name: str = about("The folder's, if left out.", "")
    replaces: Replaces | Literal["all", "any"] | None = about("Anything else that is already there is a clash.")
    removes: Earlier | None = about("What it does away with, and puts nothing in the place of.")
    attributes: dict[str, Attribute] = about("By id.", {})
    classes: dict[str, CharacterClass] = about("By id.", {})
    spells: dict[str, Spell] = about("By id.", {})
    rules: Rules | None = about("Only what differs. `tenfoot catalog rules` shows them all.")
    rule_tables: Tables | None = about("Only what differs. `tenfoot catalog tables` shows them all.")
    stocking: dict[Literal["empty", "monster", "special", "trap"], Contents] = about(
        "The odds of a room's contents.", {}
    )
    words: dict[Literal["terms", "events", "refusals"], dict[str, str | dict[str, str]]] = about(
        "Lines of the game's wording.", {}
    )
