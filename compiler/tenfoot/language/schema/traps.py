"""The fields shared by traps on squares, rooms, doors and features."""

from typing import Annotated, Literal

from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Described, Feet, NumberOrText
from tenfoot.syntax.models import Limits, optional_field
from tenfoot_engine.model.verbs import Verb


class Trap(Described):
    """It may spring each time that it is disturbed, and does so only once unless it `resets`."""

    springs: Literal["enter", "open"] | None = optional_field(
        "On stepping in, or on opening. On a room, `open` is its treasure."
    )
    chance: str | None = optional_field("Of springing, such as `100%`. The default is 2-in-6.")
    damage: NumberOrText | None = optional_field("Dice, such as `1d4`.")
    volley: NumberOrText | None = optional_field("How many times the damage is rolled, such as `1d6` for darts.")
    fall: Feet = optional_field("Feet fallen. Each 10 do 1d6, on top of any `damage`.", 0)
    inflicts: str | None = optional_field("A condition and its span, such as `paralysed for 2d4 turns`.")
    kills: bool = optional_field("Whether it kills outright.", False)
    effects: list[Verb] = optional_field("Anything else that it does, in the effect vocabulary.", [])
    save: str | None = optional_field("A save against the harm: death, wands, paralysis, breath or spells.")
    save_bonus: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field("Added to the save.", 0)
    on_save: Literal["negates", "half"] = optional_field("Whether a save avoids all the damage, or half.", "negates")
    move_to: str | Position | None = optional_field("A room or a square that it throws the whole party into.")
    affects: Literal["first", "party"] = optional_field("The `first` to spring it, or the whole `party`.", "first")
    resets: str | None = optional_field("When it is armed again, such as `1 turn`. Passing monsters spring it too.")
