"""Words a monster's conduct for the referee."""

from typing import get_args

from tenfoot.prose import joined
from tenfoot_engine.model.tactics import NO_LIMIT, ConductRule, MonsterAction, MonsterFraction, MonsterGuard

_ACTIONS: dict[MonsterAction, str] = {
    "attack": "attack",
    "attack_weakest": "go for whoever has the fewest hit points",
    "keep_at_range": "keep their distance and shoot",
    "guard_chief": "stay by their chief",
    "hold": "stand their ground",
    "ambush": "lie in ambush until the party is close",
    "flee": "flee",
}
_STATES = {
    "alone": ("alone", "not alone"),
    "led": ("their chief stands", "their chief is down"),
    "in_melee": ("in melee", "not in melee"),
}
_MEASURES = {
    "own_hp": "left with {} of their hit points",
    "alive": "{} of them are standing",
    "friends_left": "{} others are standing",
    "foes": "facing {} foes",
    "distance": "{} feet away",
    "round": "the battle has had {} rounds",
}


def describe_conduct(conduct: tuple[ConductRule, ...]) -> str:
    """Such as `they flee if alone; otherwise they keep their distance and shoot`."""
    lines = [
        f"they {_ACTIONS[rule.action]}" + (f" if {joined(map(_guard, rule.guards))}" if rule.guards else "")
        for rule in conduct
    ]
    return "; otherwise ".join(lines)


def _guard(guard: MonsterGuard) -> str:
    if guard.gauge in _STATES:
        return _STATES[guard.gauge][not guard.least]
    bound = guard.least if guard.most == NO_LIMIT else guard.most
    inclusive = bound == round(bound, 8)
    figure = f"{bound:.0%}" if guard.gauge in get_args(MonsterFraction) else f"{round(bound)}"
    if guard.least == guard.most:
        return _MEASURES[guard.gauge].format(figure)
    words = ("over", "at least") if guard.most == NO_LIMIT else ("under", "at most")
    return _MEASURES[guard.gauge].format(f"{words[inclusive]} {figure}")
