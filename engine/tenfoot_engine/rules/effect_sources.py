"""The source of an effect, and the pending effects that the game layer must resolve."""

from tenfoot_engine.model.geometry import Direction
from tenfoot_engine.model.targeting import Power
from tenfoot_engine.model.verbs import SceneVerb
from tenfoot_engine.rules.creatures import ActiveCondition, Creature, EffectOrigin
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.dice_streams import DiceStream
from tenfoot_engine.rules.referee import NEVER, PendingEffect


class EffectSource:
    """The monster, trap, spell or item that is causing an effect, and the details of this use."""

    def __init__(self, name: str, stream: DiceStream, source: Creature | None = None) -> None:
        self.name = name
        self.stream = stream
        self.source = source
        self.origin: EffectOrigin = "other"
        self.level = 1 if source is None else source.level()
        self.until = NEVER  # the expiry of any condition that has no duration of its own
        self.needs_concentration = False  # whether the source must concentrate to maintain it
        self.save: str | None = None  # the save category that was rolled against it
        self.strike: Strike | None = None  # the attack that triggered it
        self.range_feet = 0  # its range
        self.square: int | None = None  # the targeted square
        self.door: int | None = None
        self.wall: Direction | None = None

    def record_on(self, effect: ActiveCondition) -> ActiveCondition:
        effect.origin, effect.cause, effect.level = self.origin, self.name, self.level
        effect.needs_concentration = self.needs_concentration
        effect.source = self.source if self.needs_concentration or effect.condition.ends_with else None
        return effect


def source_of_condition(effect: ActiveCondition, stream: DiceStream) -> EffectSource:
    """The source for the later effects of an active condition."""
    cause = EffectSource(effect.cause, stream, effect.source)
    cause.origin, cause.level = effect.origin, effect.level
    return cause


class PendingSceneVerb(PendingEffect):
    """A queued verb that affects more than one creature."""

    def __init__(self, verb: SceneVerb, target: Creature, cause: EffectSource) -> None:
        self.verb = verb
        self.target = target
        self.cause = cause


class PendingRetaliation(PendingEffect):
    """A queued power, triggered by a hit or a death."""

    def __init__(self, power: Power, bearer: Creature, attacker: Creature | None, strike: Strike | None) -> None:
        self.power = power
        self.owner = bearer
        self.attacker = attacker  # set only if the attacker is within reach
        self.strike = strike
