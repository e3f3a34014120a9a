"""Guesses from a tally which settings matter most, so that runs are spent on those."""

from collections import Counter

from tenfoot.simulate.run.tally import Tally
from tenfoot.simulate.tune.settings import Setting

_DEATHS_PER_ENDING = 3  # what a wipe, or a party that gives up, counts for
_HP_PER_DEATH = 15
_WEIGHTS = {"number": 1, "hit points": 0.45, "wandering": 0.8, "trap": 0.6}
_POTION_SHARE = 0.02  # of all losses
_UNPLACED_SHARE = 0.3  # of the deaths by a table's monsters, which may have been met elsewhere


def blame(settings: list[Setting], tally: Tally) -> list[float]:
    """For each setting, the losses that it may account for. For treasure, the gold that it may yield in a run."""
    losses = Counter[str]()
    for scene in tally.hp_lost_at:
        losses[scene] = tally.hp_lost_at[scene] // _HP_PER_DEATH + tally.deaths_at[scene] + 1
    for scene, runs in [*tally.wipes_at.items(), *((scene, runs) for (_, scene), runs in tally.reasons.items())]:
        losses[scene] += _DEATHS_PER_ENDING * runs
    monsters = {key for each in settings for key in each.monsters} | tally.monsters.keys()
    other_deaths = sum(deaths for cause, deaths in tally.causes.items() if cause not in monsters)

    def of(setting: Setting) -> float:
        place = setting.place
        reached = max((tally.rooms[each] for each in place.scenes), default=0) / tally.runs
        if setting.kind == "treasure":
            return setting.amount * reached
        if setting.kind == "potion":
            return _POTION_SHARE * losses.total() * reached
        here: float = sum(losses[each] for each in place.scenes)
        killed = sum(tally.causes[each] for each in setting.monsters)
        if setting.monsters and not place.room:
            here = _UNPLACED_SHARE * killed
        elif setting.monsters:  # others may share the room, and these may have killed where they were called to
            here = (here + min(_DEATHS_PER_ENDING * killed + 1, 2 * here + killed)) / 2
        elif setting.kind == "trap":
            here = min(here, _DEATHS_PER_ENDING * other_deaths + 1)
        return _WEIGHTS[setting.kind] * here

    return [of(each) for each in settings]
