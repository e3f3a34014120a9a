"""Coins and prices."""

import re
from fractions import Fraction

from tenfoot.language.phrases.entries import parse_dice
from tenfoot.language.phrases.grammar import METALS, PhraseError
from tenfoot.language.phrases.numbers import NUMBER, NumberPattern
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.world import World

_METAL = re.compile(rf"(?:loose )?(?:pieces? of )?({METALS})(?: pieces?| coins?)?", re.IGNORECASE)
_SUM = NumberPattern(rf"({NUMBER}) ?((?:{METALS})(?: pieces?| coins?)?|(?!and\b)[a-z][a-z.]*)?")


def denomination(world: World, name: str) -> str | None:
    """The coin id for a name such as `gp`, `g.p.`, `gps` or `gold pieces`."""
    metal = _METAL.fullmatch(name)
    short = (f"{metal[1][0]}p" if metal else name.replace(".", "")).lower()
    return next((each for each in (short, short.removesuffix("s")) if each in world.tables.coins), None)


def parse_prices(world: World, text: str) -> list[Dice]:
    """Prices in the standard coin. In `10, 50 and 100 gp`, the last denomination applies to all."""
    sums, values, standard = _SUM.fitted_to(text).findall(text), world.tables.coins, world.rules.standard_coin
    found = []
    for figure, name in sums:
        coin = denomination(world, name or sums[-1][1])
        if coin is None:
            raise PhraseError(f"`{text}` does not say which coin", f"write it like `1200 {standard}`")
        count, rate = parse_dice(figure), Fraction(values[coin], values[standard])
        if rate != 1 and (count.count or (count.lowest * rate).denominator != 1):
            raise PhraseError(f"`{text}` is not a whole number of {standard}", f"give it in {standard}")
        found.append(count if rate == 1 else Dice.fixed(int(count.lowest * rate)))
    return found
