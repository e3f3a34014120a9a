"""The source of an effect, and the pending effects that the game layer must resolve."""

from tenfoot_engine.model.targeting import Power
from tenfoot_engine.model.verbs import SceneVerb
from tenfoot_engine.rules.creatures import Creature, Effect, Origin
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.referee import NEVER, Sequel


class Cause:
    """The monster, trap, spell or item that is causing an effect, and the details of this use."""

    def __init__(self, name: str, stream: Stream, source: Creature | None = None) -> None:
        self.name = name
        self.stream = stream
        self.source = source
        self.origin: Origin = "other"
        self.level = 1 if source is None else source.level()
        self.until = NEVER  # the expiry of any condition that has no duration of its own
        self.kept = False  # whether the source must concentrate to maintain it
        self.save: str | None = None  # the save category that was rolled against it
        self.strike: Strike | None = None  # the attack that triggered it
        self.feet = 0  # its range
        self.square: int | None = None  # the targeted square
        self.door: int | None = None

    def stamp(self, effect: Effect) -> Effect:
        effect.origin, effect.cause, effect.level = self.origin, self.name, self.level
        effect.kept = self.kept
        effect.source = self.source if self.kept or effect.condition.ends_with else None
        return effect


def cause_of(effect: Effect, stream: Stream) -> Cause:
    """The source for the later effects of an active condition."""
    cause = Cause(effect.cause, stream, effect.source)
    cause.origin, cause.level = effect.origin, effect.level
    return cause


class Staging(Sequel):
    """A queued verb that affects more than one creature."""

    def __init__(self, verb: SceneVerb, target: Creature, cause: Cause) -> None:
        self.verb = verb
        self.target = target
        self.cause = cause


class Provocation(Sequel):
    """A queued power, triggered by a hit or a death."""

    def __init__(self, power: Power, bearer: Creature, attacker: Creature | None, strike: Strike | None) -> None:
        self.power = power
        self.bearer = bearer
        self.attacker = attacker  # set only if the attacker is within reach
        self.strike = strike
