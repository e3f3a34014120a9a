"""The settings within a phrase: how many monsters there are, their hit points, and amounts of treasure."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile
from operator import eq
from statistics import fmean

from tenfoot.analysis.budget.expected_value import ValueEstimator
from tenfoot.language.phrases.entries import WrittenEntry
from tenfoot.language.phrases.grammar import ModifierKind, PhraseEntry
from tenfoot.language.phrases.numbers import NUMBER, parse_amount
from tenfoot.prose import natural_order, plural
from tenfoot.simulate.tune.scaling import FACTORS, scaled_rolls
from tenfoot.simulate.tune.settings import Option, Place, Setting, doublings
from tenfoot.syntax.findings import Edit, Span
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Monster, MonsterGroupSpec
from tenfoot_engine.model.treasure import CoinLot, ValuableLot

_MOST_MONSTERS = 60  # that a group is raised to
_REMOVAL_SIZE = -8  # doublings: far enough that any smaller number is tried first
_HP_FACTORS = tuple(each for each in FACTORS if 1 / 4 <= each <= 2)
_TREASURE_FACTORS = (1 / 50, 1 / 20, 1 / 12, *FACTORS, 0.9, 1.1, 5, 6, 8, 10)

Replacement = tuple[int, int, str]  # of a slice of an entry's text


def monster_settings(
    place: Place, span: Span, entry: PhraseEntry, group: MonsterGroupSpec, kinds: list[Monster], *, is_individual: bool
) -> Iterator[Setting]:
    if "count" in entry.modifiers and len(group.hp) < 2 and not is_individual and group.count.mean > 0:
        counts = [
            each for each in scaled_rolls(group.count) if each.highest <= max(_MOST_MONSTERS, group.count.highest)
        ]
        options = [
            _option(span, doublings(each.mean, group.count.mean), _with_count(entry, kinds[0], each)) for each in counts
        ]
        removal = _option(span, _REMOVAL_SIZE, [(0, len(entry.text), "none")]) if place.room else None
        yield Setting("number", place, entry.text, tuple(options), group.monsters, group.count.mean, removal)
    options = list(_hit_point_options(span, entry, group, kinds))
    written = entry.text if "hp" in entry.modifiers else f"{entry.name}, usual hit points"
    yield Setting("hit points", place, written, tuple(options), group.monsters)


def _with_count(entry: PhraseEntry, kind: Monster, count: Dice) -> list[Replacement]:
    one = natural_order(kind.name).lower()
    replacements = [(*_slice_of(entry, "count"), str(count))]
    if entry.name.lower() in (one, plural(one)) and not entry.counted_after:
        name, start = one if count.highest == 1 else plural(one), entry.text.index(entry.name)
        same = sum(takewhile(bool, map(eq, name, entry.name.lower())))  # these keep their capitals
        replacements.append((start + same, start + len(entry.name), name[same:]))
    return replacements


def _hit_point_options(
    span: Span, entry: PhraseEntry, group: MonsterGroupSpec, kinds: list[Monster]
) -> Iterator[Option]:
    """They stay within what the Hit Dice can roll."""
    usual = group.hp or (max(1, fmean(each.hp.mean for each in kinds)),)
    rolled = [each.hp for each in kinds if each.hp.count] or [Dice(1, 2 * max(map(round, usual)))]
    least, most = max(1, min(each.lowest for each in rolled)), max(each.highest for each in rolled)
    is_written = "hp" in entry.modifiers
    if len(usual) > 1 and not is_written:  # its stat block lists them
        return
    scaled = (tuple(min(max(least, round(each * factor)), most) for each in usual) for factor in _HP_FACTORS)
    for figures in dict.fromkeys(scaled):
        if abs(size := doublings(sum(figures), sum(usual))) < 0.2:
            continue
        if is_written:
            start, end = _slice_of(entry, "hp")
            digits = re.compile(r"\d+").finditer(entry.text, start, end)
            yield _option(span, size, [(*old.span(), str(new)) for old, new in zip(digits, figures, strict=True)])
        else:
            added = _option(span, size, [(len(entry.text), len(entry.text), f" ({figures[0]} hp)")])
            yield replace(added, text=f"{figures[0]} hp")


def treasure_settings(place: Place, span: Span, written: WrittenEntry, estimator: ValueEstimator) -> Iterator[Setting]:
    """Coins change in number, and valuables in price."""
    entry = written.entry
    lots = [each for each in written.meaning if isinstance(each, CoinLot | ValuableLot)]
    modifier: ModifierKind = "price" if "price" in entry.modifiers else "count"
    if not lots or modifier not in entry.modifiers or (modifier == "count" and not isinstance(lots[0], CoinLot)):
        return
    figures = list(re.compile(NUMBER, re.IGNORECASE).finditer(entry.text, *_slice_of(entry, modifier)))
    if len(figures) == 1 and (old := parse_amount(figures[0][0])).mean > 0:
        separator = "," if "," in figures[0][0] else ""  # where there is none, one might split a [list]
        options = [
            _option(span, doublings(new.mean, old.mean), [(*figures[0].span(), _amount(new, separator))])
            for new in scaled_rolls(old, _TREASURE_FACTORS)
        ]
        yield Setting("treasure", place, entry.text, tuple(options), amount=estimator.value_of_treasure(lots).gold)


def _amount(dice: Dice, separator: str) -> str:
    return str(dice) if dice.count else f"{dice.lowest:{separator}}"


def _slice_of(entry: PhraseEntry, modifier: ModifierKind) -> tuple[int, int]:
    """A count comes before any like figure, and the others come after."""
    value = entry.modifiers[modifier]
    found = list(re.finditer(rf"(?<![\d,]){re.escape(value)}(?!\d)", entry.text))
    if not found:
        return entry.text.index(value), entry.text.index(value) + len(value)
    return found[0 if modifier == "count" and not entry.counted_after else -1].span()


def _option(span: Span, size: float, replacements: list[Replacement]) -> Option:
    text = span.covered
    for start, end, new in sorted(replacements, reverse=True):
        text = text[:start] + new + text[end:]
    edits = (
        Edit(span.source.span(span.line, span.column + start, end - start), new) for start, end, new in replacements
    )
    return Option(size, text, tuple(edits))
