"""The fields shared by traps on squares, rooms, doors and features."""

from typing import Annotated, Literal

from tenfoot.language.schema.coordinates import Position
from tenfoot.language.schema.fields import Described, Feet, NumberOrText
from tenfoot.syntax.models import Limits, optional_field
from tenfoot_engine.model.verbs import Verb


class Trap(Described):
    """A trap has a chance to spring each time that it is disturbed. It springs only once, unless it `resets`."""

    springs: Literal["enter", "open"] | None = optional_field(
        "What sets the trap off: stepping in (`enter`) or opening something (`open`). On a room, `open` means that it "
        "guards the treasure."
    )
    chance: str | None = optional_field(
        "The chance that the trap springs when disturbed, such as `100%`. The default is 2-in-6."
    )
    damage: NumberOrText | None = optional_field("The damage that the trap does, such as `1d4`.")
    volley: NumberOrText | None = optional_field(
        "How many times the `damage` is rolled, such as `1d6` for a volley of darts."
    )
    fall: Feet = optional_field(
        "How far the victim falls, in feet. Every 10 feet does 1d6 damage, on top of any `damage`.", 0
    )
    inflicts: str | None = optional_field(
        "A state that the trap puts its victim in, and for how long, such as `paralysed for 2d4 turns`."
    )
    kills: bool = optional_field("Whether the trap kills its victim outright.", False)
    effects: list[Verb] = optional_field("Any other effects that the trap has, such as `[drain: 1]`.", [])
    save: str | None = optional_field(
        "The saving throw against the trap's harm: `death`, `wands`, `paralysis`, `breath` or `spells`."
    )
    save_bonus: Annotated[int, Limits(minimum=-20, maximum=20)] = optional_field(
        "A number to add to the saving throw. A negative number makes it harder.", 0
    )
    on_save: Literal["negates", "half"] = optional_field(
        "Whether a successful save avoids all the damage (`negates`) or only `half` of it.", "negates"
    )
    move_to: str | Position | None = optional_field(
        "A room or square that the trap throws the whole party into, whether they save or not."
    )
    affects: Literal["first", "party"] = optional_field(
        "Whether the trap harms only the `first` character, who springs it, or the whole `party`.", "first"
    )
    resets: str | None = optional_field(
        "How long the trap takes to be ready again after it springs, such as `1 turn`. A trap that resets also "
        "springs on passing monsters."
    )
