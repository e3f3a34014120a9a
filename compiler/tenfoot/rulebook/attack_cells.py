"""The grammar of a stat block's Attacks cell."""

import re
from dataclasses import replace

from tenfoot.rulebook.figures import matched
from tenfoot_engine.content.dice import Dice
from tenfoot_engine.content.monsters import Attack, Routine

_OUTSIDE_BRACKETS = r"(?![^(]*\))"
# Not the `or` of `2 or 4 × weapon`, `talons or beak` or `(1d6 or by weapon)`.
_NEXT_ROUTINE = re.compile(rf"(?<=[)\]a-z]) or (?=\[|\d+ [×x] |[a-z]+$){_OUTSIDE_BRACKETS}")
_NEXT_ATTACK = re.compile(rf",\s*{_OUTSIDE_BRACKETS}")
_ATTACK = r"(?:(?P<head>[a-z]+): )?(?:(?P<count>\d{1,2}(?: (?:or|to) \d{1,2})?) [×x] )?(?P<name>[a-z/' -]+?(?: ?\+\d)?)"
_ATTACK += r"(?: \((?P<harm>.+)\))?"
_EXAMPLE = "2 × claw (1d3 + paralysis), 1 × bite (1d6) or 1 × gaze (charm)"


def routines(text: str, variant: int, hit_dice: int) -> tuple[Routine, ...]:
    """`variant` counts from 0, in a block that has several sizes."""
    if text == "None":
        return ()
    found: list[Routine] = []
    shared: tuple[Attack, ...] = ()
    for part in _NEXT_ROUTINE.split(text.removeprefix("Att ")):
        printed = [matched(_ATTACK, attack, _EXAMPLE) for attack in _NEXT_ATTACK.split(part.strip("[]")) if attack]
        found.append(Routine(shared + tuple(_attack(attack, variant, hit_dice) for attack in printed)))
        # After a named head, `or` offers another attack for that head alone.
        shared = found[-1].attacks[:-1] if printed and printed[-1]["head"] else ()
    return tuple(found)


def _attack(printed: re.Match[str], variant: int, hit_dice: int) -> Attack:
    count = printed["count"] or "1"
    # `5 to 12` is one for each variant; of `2 or 4`, the printed damage goes with the larger.
    times = int(count.split()[0]) + variant if " to " in count else int(count.split()[-1])
    name = f"{printed['head']} {printed['name']}" if printed["head"] else printed["name"]
    harm, _, otherwise = (printed["harm"] or "").partition(" or ")
    if " / " in harm:
        each = harm.split(" / ")
        harm = each[min(variant, len(each) - 1)]
    damage: list[Dice] = []
    riders = []
    for term in filter(None, harm.split(" + ")):
        if term.isdigit() and damage:
            damage[-1] = replace(damage[-1], bonus=damage[-1].bonus + int(term))
        elif not term[0].isdigit() or term.endswith("hull damage"):
            riders.append(term)
        else:
            dice, note = matched(r"(\d[\dd+\-×x ]*?)(?:hp)?(?: ([a-z ]+))?", term, "1d6 + poison").groups()
            rolled = Dice.parse(dice)
            damage.append(replace(rolled, count=rolled.count * hit_dice) if note in ("per HD", "per hd") else rolled)
    return Attack(times, name, tuple(damage), tuple(riders), by_weapon=otherwise.startswith("by weapon"))
