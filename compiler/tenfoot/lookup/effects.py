"""What spells, items, conditions and traps do, in words. The catalog's cards and the book both use it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, assert_never

from tenfoot.lookup import notation
from tenfoot.prose import counted, joined, plain, sentences, several, spoken
from tenfoot_engine.content import verbs
from tenfoot_engine.content.dice import Chance, Dice, Duration
from tenfoot_engine.content.items import Enchantment
from tenfoot_engine.content.mechanics import Mechanics
from tenfoot_engine.content.uses import Power, Use

_AIMS = {
    "self": "on oneself",
    "creature": "on one creature",
    "group": "on a group",
    "friends": "on friends",
    "square": "on a square",
    "door": "on a door",
    "anything": "",
}
_MOMENTS = {"turn": "", "once": "once a battle", "round": "each round", "struck": "when struck", "slain": "when slain"}


class Effects:
    def __init__(self, name: Callable[[str], str], condition_name: Callable[[str], str]) -> None:
        """Both are given an id. `name` is for monsters, spells and items."""
        self._name, self._condition_name = name, condition_name

    def listed(self, effects: Iterable[verbs.Verb]) -> str:
        return joined(map(self._verb, effects)) or "nothing"

    def mechanics(self, does: Mechanics) -> str:
        """What the commonest fields mean. The rest read well enough as they are written."""
        return sentences(
            f"immune to: {joined(map(plain, does.immune))}" if does.immune else "",
            f"harmed only by {joined(does.harmed_only_by, 'or')}" if does.harmed_only_by else "",
            *(f"on a hit ({each.name}): {self.listed(each.effects)}" for each in does.on_hit),
            *map(self.use, does.powers),
            f"each round: {self.listed(does.each_round)}" if does.each_round else "",
            f"after a battle: {self.listed(does.after_battle)}" if does.after_battle else "",
            f"when it ends: {self.listed(does.on_end)}" if does.on_end else "",
            f"for whoever enters: {self.listed(does.on_enter)}" if does.on_enter else "",
            _as_written(does, but="immune harmed_only_by on_hit powers each_round after_battle on_end on_enter"),
        )

    def enchantment(self, does: Enchantment) -> str:
        return sentences(
            f"magic, {does.plus:+}" if does.plus else "magic",
            *(f"{bane.plus:+} against {self._victims(bane.against)}" for bane in does.banes),
            "cursed" if does.cursed else "",
            "" if does.ac is None else f"AC becomes {notation.armour_class(does.ac)}",
            f"while worn: {self.mechanics(does.worn)}" if does.worn else "",
            f"on putting it on: {self.listed(does.on_wear)}" if does.on_wear else "",
            f"on a hit: {self.listed(does.on_hit)}" if does.on_hit else "",
            *map(self.use, does.uses),
            "it has no charges to spend" if does.tireless else "",
            _as_written(does, but="forms plus banes cursed ac worn on_wear on_hit uses tireless"),
        )

    def use(self, use: Use) -> str:
        """Such as `blast (on a group, in a cone 60’ long): 6d6 damage`."""
        if use.spell:
            does = f"as the spell {self._name(use.spell)}" + (f", cast at level {use.level}" if use.level else "")
        else:
            does = self.listed(use.effects) if use.effects else "left to the referee"
        terms = ", ".join(filter(None, [*self._targets(use), *_limits(use), *self._occasion(use)]))
        return f"{plain(use.id)} ({terms}): {does}" if terms else f"{plain(use.id)}: {does}"

    def _targets(self, use: Use) -> Iterator[str]:
        yield _AIMS[use.aim]
        if use.more_targets:
            yield f"and {use.more_targets} more for every {several(use.every, 'level')} past the first"
        if use.count:
            yield f"up to {use.count} of them"
        if use.hit_dice:
            yield f"up to {use.hit_dice} Hit Dice"
        if use.hit_dice_per_level:
            yield f"up to {use.hit_dice_per_level} HD a level"
        if use.span:
            yield f"in a cone {use.span}’ long" if use.cone else f"in an area {use.span}’ deep"
        if use.victims:
            yield f"only {self._victims(use.victims)}"
        if use.before_melee:
            yield "not those in melee"

    def _occasion(self, use: Use) -> Iterator[str]:
        if not isinstance(use, Power):
            return
        yield _MOMENTS[use.when]
        if use.chance:
            yield f"on a {use.chance} chance"
        if use.given:
            yield f"while facing {self._victims(use.given)}"
        yield _as_written(use, but=" ".join([*(each.name for each in fields(Use)), "when chance given optional"]))

    def _victims(self, who: verbs.Victims) -> str:
        kinds = joined(map(plain, who.tagged), "or")
        traits = [
            _hit_dice(who.least_hit_dice, who.most_hit_dice),
            f"not {joined(map(plain, who.untagged), 'or')}" if who.untagged else "",
            self._conditions(who.under),
            f"not {self._conditions(who.not_under)}" if who.not_under else "",
            f"carrying {self._name(who.carrying).lower()}" if who.carrying else "",
            {True: "in armour", False: "out of armour", None: ""}[who.armoured],
            "badly hurt" if who.bloodied else "",
            "of another alignment" if who.alien else "",
        ]
        that_are = joined(filter(None, traits))
        noun = f"{kinds} creatures" if kinds else "creatures"
        return f"{noun} that are {that_are}" if that_are else noun

    def _conditions(self, condition_ids: Iterable[str]) -> str:
        return joined((self._condition_name(each).lower() for each in condition_ids), "or")

    def _verb(self, verb: verbs.Verb) -> str:
        match verb:
            case verbs.Damage():
                volley = f"{several(verb.hits, 'hit')} of " if verb.hits else ""
                types = f" ({', '.join(verb.types)})" if verb.types else ""
                return f"{volley}{verb.damage} damage{types}" + (f" per {plain(verb.per)}" if verb.per else "")
            case verbs.Heal():
                return f"{verb.heal} hit points healed"
            case verbs.Drain():
                return f"{counted(verb.drain, 'level')} drained"
            case verbs.Inflict(inflict=condition) | verbs.Sway(sway=condition):
                return self._conditions([condition]) + (f" for {verb.lasts}" if verb.lasts else "")
            case verbs.Cure():
                return f"no longer {self._conditions(verb.cure)}"
            case verbs.Slay():
                return "death" if verb.slay in ("trap", "death") else f"death by {plain(verb.slay)}"
            case verbs.Revive():
                return "brought back to life" if verb.revive == "any" else f"{plain(verb.revive)} undone"
            case verbs.Lift():
                return "curses lifted"
            case verbs.Ruin():
                return f"{plain(verb.ruin)} ruined"
            case verbs.Save():
                return self._save(verb)
            case verbs.Maybe():
                odds = f"a {verb.chance} chance of " if verb.chance else ""
                whom = f"for {self._victims(verb.only)}, " if verb.only else ""
                otherwise = f" (or else {self.listed(verb.otherwise)})" if verb.otherwise else ""
                return f"{whom}{odds}{self.listed(verb.then)}{otherwise}"
            case verbs.Pick():
                results = "; ".join(f"up to {each.up_to}, {self.listed(each.effects)}" for each in verb.results)
                return f"roll {verb.roll} ({results})"
            case verbs.Itself():
                return f"for the source itself, {self.listed(verb.itself)}"
            case verbs.Summon():
                kinds = joined((several(verb.count, spoken(self._name(each))) for each in verb.summon), "or")
                return f"{kinds} summoned" + (" per level" if verb.for_each_level else "")
            case verbs.Attract():
                return f"a {verb.attract} chance of drawing a wandering monster"
            case verbs.Detect():
                return f"detects {plain(verb.detect)}" + (f" within {verb.feet}’" if verb.feet else "")
            case verbs.Dispel():
                return f"spells end, with a {verb.dispel} chance to survive for each level that their caster is higher"
            case verbs.Linger():
                return f"{self._conditions([verb.linger])} lies on the square"
            case verbs.Seal():
                return "the door is sealed" + (", except to the party" if verb.passable else "")
            case verbs.Unbar():
                return "the door opens"
            case _:
                assert_never(verb)

    def _save(self, verb: verbs.Save) -> str:
        save = f"save versus {verb.save}" + (f" at {verb.modifier:+}" if verb.modifier else "")
        halved = [each for each in verb.failed if verb.halves and isinstance(each, verbs.Damage)]
        avoided = [each for each in verb.failed if each not in halved]
        if halved:
            text = f"{self.listed(halved)}; {save} for half"
            text += f", and if it fails, {self.listed(avoided)}" if avoided else ""
        elif avoided:
            text = f"{save}, or {self.listed(avoided)}"
        else:
            text = save
        return f"{text} (if it is made, {self.listed(verb.passed)})" if verb.passed else text


def _limits(use: Use) -> Iterator[str]:
    if use.feet is not None:
        yield f"range {use.feet}’" if use.feet else "within reach"
    if use.touch:
        yield "by touch"
    if use.lasts:
        yield f"for {use.lasts}"
    if use.concentration:
        yield "while concentrating"
    if use.limit:
        yield f"{counted(use.limit.times, 'use')} in {use.limit.per}"


def _hit_dice(least: float, most: float | None) -> str:
    def printed(figure: float) -> str:
        return f"{int(figure)}+1" if figure % 1 else f"{figure:g}"  # a bonus counts as a half

    if most is None:
        return f"of at least {printed(least)} HD" if least else ""
    if not least:
        return f"of at most {printed(most)} HD"
    return f"of {printed(least)} HD" if least == most else f"of {printed(least)} to {printed(most)} HD"


def _as_written(record: Any, but: str) -> str:
    """Its fields that are not at their defaults, but for those named."""
    rest = {name: each for name, each in _plain(record).items() if name not in but.split()}
    return notation.brief(rest).replace("_", " ")


def _plain(value: Any) -> Any:
    """As `to_plain` gives it, without waiting for pydantic to load."""
    if isinstance(value, Chance | Dice | Duration):
        return str(value)
    if is_dataclass(value):
        given = ((each, getattr(value, each.name)) for each in fields(value))
        return {each.name: _plain(part) for each, part in given if part != each.default}
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items()}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
