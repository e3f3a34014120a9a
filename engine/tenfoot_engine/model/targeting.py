"""How effects are targeted: a spell's modes, an item's uses and a monster's powers."""

from typing import Literal

from tenfoot_engine.model.dice import Chance, Dice, Duration
from tenfoot_engine.model.record import record
from tenfoot_engine.model.verbs import CreatureFilter, Verb

TargetKind = Literal["self", "creature", "group", "friends", "square", "door", "wall", "anything"]
Shape = Literal["round", "cone", "line"]
PowerTiming = Literal["turn", "once", "round", "struck", "slain"]


@record
class UsageLimit:
    times: int  # the number of uses allowed
    per: Duration  # the period, measured from the first use


@record
class Use:
    """One way to cast a spell or use an item."""

    id: str  # the mode name used in commands
    aim: TargetKind = "anything"  # the kind of target
    effects: tuple[Verb, ...] = ()  # applied to each target; if empty and there is no `spell`, the referee decides
    purpose: Literal["attack", "heal", "ward", "other"] = "other"  # guides NPCs in choosing what to use
    victims: CreatureFilter | None = None  # limits who is affected; the default is everyone
    feet: int | None = None  # overrides the spell's range; 0 means melee range, from the front rank
    touch: bool = False  # needs an attack roll in battle
    more_targets: int = 0  # extra targets for every `every` caster levels above the first
    every: int = 1  # the caster levels needed for each `more_targets`
    count: Dice | None = None  # how many creatures in a group are affected
    hit_dice: Dice | None = None  # how many Hit Dice of a group are affected, weakest first
    hit_dice_per_level: int = 0  # extra Hit Dice affected per caster level
    span: int = 0  # the depth of the area in feet
    cone: bool = False  # the area starts at the caster
    shape: Shape | None = None  # on a grid; the default is a cone if it starts at the caster, and otherwise round
    across: int = 0  # the width in feet of a line, or of a cone's far end
    before_melee: bool = False  # does not affect creatures that are already in melee
    lasts: Duration | None = None  # overrides the duration of the spell or item kind
    concentration: bool = False  # ends if the user attacks, uses magic or takes damage
    limit: UsageLimit | None = None  # how often it can be used
    spell: str | None = None  # a spell that the item or power casts, instead of the fields above
    level: int | None = None  # the caster level; defaults to the lowest that can cast the spell


@record
class Power(Use):
    """A special action other than an attack. Without `feet` its range is unlimited. `friends` excludes the user."""

    when: PowerTiming = "turn"  # `turn` replaces its attacks; the rest are free: once a battle, each round, and so on
    attack: str | None = None  # the printed attack that this power replaces
    chance: Chance | None = None  # the chance of using it at each opportunity
    opens: bool = False  # the first use ignores `chance`
    together: int = 1  # how many monsters are needed to use it
    given: CreatureFilter | None = None  # used only while a matching opponent is present
    ambush: bool = False  # used only against a surprised party
    by: tuple[str, ...] = ()  # for `struck`: the damage types that trigger it; empty means all
    not_by: tuple[str, ...] = ()  # for `struck`: damage types that do not trigger it
    least_damage: int = 0  # for `struck`: the minimum damage that triggers it
    optional: bool = False  # not used by `fight`, which runs only the named monsters, awake and in their usual state
