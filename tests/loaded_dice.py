"""Makes the engine's rolls fall as a walkthrough says."""

from collections import defaultdict, deque
from contextlib import contextmanager
from unittest.mock import patch

from tenfoot_engine.game.story_world import GameWorld
from tenfoot_engine.model.verbs import Save
from tenfoot_engine.rules.dice_streams import DiceStream


class LoadedDice(DiceStream):
    """Every die shows its highest face, or its lowest."""

    high = True

    def roll_die(self, sides):
        return sides if self.high else 1


class PlannedRolls:
    def __init__(self, referee):
        self.dice = LoadedDice(referee.seed, "story")
        self.results = defaultdict(deque)  # by the identity of what is rolled for
        referee.streams |= {"story": self.dice, "effects": self.dice}
        # No trap springs unasked, and monsters with no stance are friendly.
        referee.streams |= {name: LoadedDice(referee.seed, name) for name in ("exploration", "encounter")}

    def plan(self, rolls):
        for roll in rolls:
            self.results[id(roll.subject)].append(roll.result)

    def take(self, subject):
        waiting = self.results[id(subject)]
        return waiting.popleft() if waiting else 0

    @contextmanager
    def in_force(self):
        passes, apply_effect = GameWorld.passes, GameWorld.apply_effect

        def planned_passes(world, branch):
            self.dice.high = bool(self.take(branch))
            return passes(world, branch)

        def planned_effect(world, does):
            self.dice.high = bool(self.take(does.apply)) != isinstance(does.apply, Save)
            return apply_effect(world, does)

        with patch.object(GameWorld, "passes", planned_passes), patch.object(GameWorld, "apply_effect", planned_effect):
            yield
