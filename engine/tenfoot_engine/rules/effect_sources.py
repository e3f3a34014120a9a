"""What effects come of, and what they leave for a game to finish."""

from tenfoot_engine.model.targeting import Power
from tenfoot_engine.model.verbs import SceneVerb
from tenfoot_engine.rules.creatures import Creature, Effect, Origin
from tenfoot_engine.rules.derived_stats import Strike
from tenfoot_engine.rules.dice_streams import Stream
from tenfoot_engine.rules.referee import NEVER, Sequel


class Cause:
    """A monster, a trap, a spell or an item, at work."""

    def __init__(self, name: str, stream: Stream, source: Creature | None = None) -> None:
        self.name = name
        self.stream = stream
        self.source = source
        self.origin: Origin = "other"
        self.level = 1 if source is None else source.level()
        self.until = NEVER  # the end of a condition that gives no span of its own
        self.kept = False  # whether the source must concentrate to keep it up
        self.save: str | None = None  # the category that was rolled against it
        self.strike: Strike | None = None  # that provoked it
        self.feet = 0  # its range
        self.square: int | None = None  # that it was aimed at
        self.door: int | None = None

    def stamp(self, effect: Effect) -> Effect:
        effect.origin, effect.cause, effect.level = self.origin, self.name, self.level
        effect.kept = self.kept
        effect.source = self.source if self.kept or effect.condition.ends_with else None
        return effect


def cause_of(effect: Effect, stream: Stream) -> Cause:
    """For what a condition goes on to do."""
    cause = Cause(effect.cause, stream, effect.source)
    cause.origin, cause.level = effect.origin, effect.level
    return cause


class Staging(Sequel):
    """A verb that acts on the scene."""

    def __init__(self, verb: SceneVerb, target: Creature, cause: Cause) -> None:
        self.verb = verb
        self.target = target
        self.cause = cause


class Provocation(Sequel):
    """A power that answers a blow or a death."""

    def __init__(self, power: Power, bearer: Creature, attacker: Creature | None, strike: Strike | None) -> None:
        self.power = power
        self.bearer = bearer
        self.attacker = attacker  # if they are within its reach
        self.strike = strike
