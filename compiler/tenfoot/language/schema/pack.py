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
    """An ability score that every character rolls, such as Strength or Luck."""

    name: str | None = optional_field("The attribute's name.")
    modifier: Formula | None = optional_field(
        "A formula for the score's modifier, such as `(score - 10) / 2`. Other formulas can use it as the attribute's "
        "id followed by `_mod`, such as `luck_mod`."
    )
    bands: list[ScoreBand] = optional_field(
        "The bonuses and penalties for each range of scores, starting with the lowest range.", []
    )


class CharacterClass(Model):
    """A character class. Numbers that change with level can be a formula that uses `level`, or a list with one entry
    for each level.
    """

    like: str | None = optional_field("A class to copy, such as `fighter`. Add only the fields that differ.")
    name: str | None = optional_field("The name of the class.")
    description: str | None = optional_field("What characters of this class are like.")
    levels: Annotated[int, Limits(minimum=1, maximum=HIGHEST_LEVEL)] | None = optional_field(
        "The highest level that the class can reach."
    )
    hit_die: str | None = optional_field(
        "The die rolled for hit points at each level, such as `d8`. With `d8+4`, the 4 is added only once."
    )
    hit_dice: list[str] | None = optional_field(
        "The total Hit Dice that a character has at each level, such as `[1d8, 2d8, 2d8+2]`."
    )
    xp: ByLevel | None = optional_field(
        "The XP needed to reach each level, as a list or a formula. It is ignored if the rules have a `level_curve`."
    )
    thac0: ByLevel | None = optional_field(
        "The roll needed to hit armour class 0 at each level, as a list or a formula."
    )
    saves: dict[str, ByLevel] = optional_field(
        "Each kind of saving throw, with a list or a formula for its number at each level, such as `{death: 13 - "
        "level}`.",
        {},
    )
    spell_slots: list[list[Amount]] | None = optional_field(
        "How many spells of each spell level a character has, with one list for each class level, such as `[[1], [2], "
        "[2, 1]]`."
    )
    casts: str | None = optional_field(
        "The tradition of magic that the class casts, such as `divine`, if it has no spell list of its own."
    )
    gains: list[Mechanics] | None = optional_field(
        "The skills and bonuses that a character has at each level, with one entry for each level. Each entry "
        "replaces the one before."
    )
    requirements: str | dict[str, Signed] | None = optional_field(
        "The lowest ability scores that a character of this class can have, such as `{con: 9}`."
    )
    prime_requisites: Phrases | None = optional_field("The attributes that matter most to the class, such as `str`.")
    xp_tiers: list[XpTier] | None = optional_field(
        "The XP bonuses and penalties for high or low scores, with the best first."
    )
    armour: Phrases | None = optional_field(
        "The armour that the class can use, as a list or in words such as `Leather, no shields`. If you leave it out, "
        "any is allowed."
    )
    weapons: Phrases | None = optional_field(
        "The weapons that the class can use, as a list or in words such as `Any blunt weapons`. If you leave it out, "
        "any are allowed."
    )
    kit: list[Phrases] | None = optional_field(
        "A new character's shopping list. Where an entry lists several choices, they buy the first that they can "
        "afford."
    )
    languages: Phrases | None = optional_field("The languages that characters of this class speak.")
    tags: list[str] | None = optional_field(
        "The kinds of creature that these characters count as, for spells and monsters that single some out, such as "
        "`[person]`."
    )
    abilities: dict[str, str | OwnAbility] = optional_field(
        "Special abilities, each under its name. Write text for the referee, or add `does` to have Tenfoot play the "
        "ability.",
        {},
    )


class Reversal(Model):
    """A spell's reversed form."""

    name: str = optional_field("The name of the reversed spell.", "")
    description: str = optional_field("The reversed spell's description, for the referee to read.", "")
    uses: list[Use] = optional_field(
        "What the reversed spell does in play, with one entry for each way to cast it.", []
    )


class Spell(Model):
    """A spell of your own. If it has no `uses`, what it does is left to the referee."""

    like: str | None = optional_field("A spell to copy, such as `sleep`. Add only the fields that differ.")
    name: str | None = optional_field("The spell's name.")
    class_: str | None = optional_field("The class whose spell list this is on, such as `magic-user`.", alias="class")
    level: Annotated[int, Limits(minimum=1, maximum=9)] | None = optional_field("The spell's level, from 1 to 9.")
    duration: str | None = optional_field("How long the spell lasts, such as `Instant` or `6 turns +1 per level`.")
    range: NumberOrText | None = optional_field("How far the spell reaches, such as `Touch` or `120'`.")
    description: str | None = optional_field("The spell's description, for the referee to read.")
    uses: list[Use] = optional_field(
        "What the spell does in play, with one entry for each way to cast it. Put the usual one first.", []
    )
    reversed: Reversal | None = optional_field("The spell's reversed form, if it has one.")
    flavour: bool = optional_field(
        "Whether the spell makes no difference in play, so that reports need not mention it.", False
    )


class Contents(Model):
    """The odds for one kind of room, when rooms are stocked at random."""

    weight: Amount = optional_field(
        "How likely this kind of room is. A weight of 2 comes up twice as often as a weight of 1.", 0
    )
    treasure: Chance | None = optional_field("The chance that this kind of room has treasure, such as `1-in-6`.")


class Earlier(Model):
    """Things from the standard rules or earlier packs, listed by name. Writing `all` leaves none of that kind."""

    attributes: Phrases = optional_field("The names of the earlier attributes, or `all` for every one.", [])
    classes: Phrases = optional_field("The names of the earlier classes, or `all` for every one.", [])
    conditions: Phrases = optional_field(
        "The names of the earlier conditions (states such as asleep), or `all` for every one.", []
    )
    items: Phrases = optional_field("The names of the earlier items, or `all` for every one.", [])
    monsters: Phrases = optional_field("The names of the earlier monsters, or `all` for every one.", [])
    spells: Phrases = optional_field("The names of the earlier spells, or `all` for every one.", [])
    tables: Phrases = optional_field("The ids of the earlier tables, or `all` for every one.", [])


class Replaces(Earlier):
    """The earlier things that this pack replaces. `all` leaves none of the earlier ones of that kind, and `any` keeps
    those that the pack has no version of.
    """

    rules: Phrases = optional_field(
        "The rules set by an earlier pack that this one may change, such as `battle.attack` or `words`. Write `all` "
        "for every one.",
        [],
    )


class Pack(Content):
    """Homebrew and rules for several adventures to share. Any YAML file in the pack's folder can have these fields."""

    format: Literal[1] = optional_field("The version of Tenfoot's file format.", 1)
    name: str = optional_field("The pack's name. If you leave it out, the folder's name is used.", "")
    replaces: Replaces | Literal["all", "any"] | None = optional_field(
        "What this pack replaces in the standard rules or earlier packs, such as `{monsters: [goblin]}`. It is an "
        "error to reuse a name that this does not cover."
    )
    removes: Earlier | None = optional_field(
        "What this pack takes away with nothing in its place, such as `{spells: [sleep]}`."
    )
    attributes: dict[str, Attribute] = optional_field(
        "The ability scores that this pack adds, which every character rolls.", {}
    )
    classes: dict[str, CharacterClass] = optional_field("The character classes that this pack adds.", {})
    spells: dict[str, Spell] = optional_field("The spells that this pack adds.", {})
    rules: Rules | None = optional_field(
        "Your changes to the rules. Write only what differs; `tenfoot catalog rules` shows everything that you can "
        "change."
    )
    rule_tables: RuleTables | None = optional_field(
        "Your changes to the rules' tables. Write only what differs; `tenfoot catalog tables` shows them all."
    )
    stocking: dict[Literal["empty", "monster", "special", "trap"], Contents] = optional_field(
        "The odds of what a room contains when it is stocked at random.", {}
    )
    words: dict[Literal["terms", "events", "refusals"], dict[str, str | dict[str, str]]] = optional_field(
        "Your changes to the sentences that the game says during play.", {}
    )
