"""The ways in which effects are aimed: a spell's modes, an item's uses and a monster's powers."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import Verb, Victims

Target = Literal["self", "creature", "group", "friends", "square", "door", "anything"]
Moment = Literal["turn", "once", "round", "struck", "slain"]


@record
class Allowance:
    times: int  # that it may be used
    per: Duration  # counted from the first of them


@record
class Use:
    """One way to cast a spell or work an item."""

    id: str  # the mode that commands name
    aim: Target = "anything"  # what it is cast at
    effects: tuple[Verb, ...] = ()  # on each target; with none, and no `spell`, it is left to the referee
    purpose: Literal["attack", "heal", "ward", "other"] = "other"  # by which NPCs choose
    victims: Victims | None = None  # if not everyone
    feet: int | None = None  # its range, if not the spell's; 0 is from the front rank, within reach
    touch: bool = False  # in battle, it takes a roll to hit
    more_targets: int = 0  # creatures, for each `every` levels past the first
    every: int = 1  # levels
    count: Dice | None = None  # how many of a group it takes
    hit_dice: Dice | None = None  # how many Hit Dice of a group it takes, weakest first
    hit_dice_per_level: int = 0  # likewise, for each of the caster's levels
    span: int = 0  # how many feet deep an area is
    cone: bool = False  # the area starts at the caster
    before_melee: bool = False  # it passes over those who are already in one
    lasts: Duration | None = None  # if not as long as its spell or its kind of item
    concentration: bool = False  # it ends if its user attacks, works magic or is hurt
    limit: Allowance | None = None  # on an item or a power
    spell: str | None = None  # that an item or a power casts, in place of all the above
    level: int | None = None  # that it is cast at, if not the lowest that can


@record
class Power(Use):
    """What a creature does besides striking. With no `feet`, any distance will do. Its `friends` are the others."""

    when: Moment = "turn"  # in place of its attacks; or unbidden, once a battle, each round, when struck or when slain
    attack: str | None = None  # the printed attack that it stands for
    chance: Chance | None = None  # of its use, each time that it could be used
    opens: bool = False  # the first use is certain
    together: int = 1  # how many it takes
    given: Victims | None = None  # it is used only while such an opponent is there
    ambush: bool = False  # it is used only on a surprised party
    by: tuple[str, ...] = ()  # when struck: the damage types that provoke it, if not all
    not_by: tuple[str, ...] = ()  # when struck: those that do not
    least_damage: int = 0  # when struck: how hard
    optional: bool = False  # `fight` leaves it out, as it fields what is named, awake and as it usually is
