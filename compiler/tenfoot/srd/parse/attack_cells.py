"""The grammar of a stat block's Attacks cell, and of the Damage cell that older books print beside it.

attacks = routine {"or" routine}
routine = attack {("," | "and" | "/") attack} | count "(" routine ")"
attack  = [head ":"] [count ["×"]] [name] ["(" [bonus ","] damage ")" | damage]
damage  = term {"+" term} ["or by weapon"]
term    = dice | range | "by weapon" | effect
"""

import re
from dataclasses import replace

from tenfoot.srd.parse.cell_values import parse_dice_or_range, require_match
from tenfoot_engine.model.dice import Dice
from tenfoot_engine.model.monsters import Attack, AttackRoutine
from tenfoot_engine.model.record import record

_DEFAULT_WEAPON_DAMAGE = Dice(1, 6)
_OUTSIDE_BRACKETS = r"(?![^(]*\))"
# Not the `or` of `2 or 4 × weapon`, `talons or beak (1d2)` or `(1d6 or by weapon)`.
_NEXT_ROUTINE = re.compile(
    rf"(?:(?<=[)\]]),? or |(?<=[a-z]),? or (?=\[|\d+ |[a-z ]+$)|(?<=\d) or (?=[a-z]))"
    rf"(?!by weapon$){_OUTSIDE_BRACKETS}"
)
_NEXT_ATTACK = re.compile(
    rf"(?:[,;] ?(?:and )?|(?<=\)) ?(?:and |[/&+] ?)| (?:and|&|\+) (?=\d+ )"
    rf"| ?/ ?(?![a-z/]+ \(\d[^()]*\)(?:$|,| or))){_OUTSIDE_BRACKETS}"
)
_ROLL = r"(?:\d*d\d+|\d+)(?: ?[-+×x] ?\d+(?![\dd]))*"
_ATTACK = (
    r"(?:(?P<head>[a-z]+): )?(?:(?P<count>\d{1,2}(?: (?:or|to) \d{1,2})?)(?: ?[×x](?= |[a-z]{3}) ?| |$))?"
    r"(?P<name>[a-z][a-z/' -]*?(?: ?\+\d(?= \())?)?(?: [×x] ?(?P<times>\d{1,2}))?"
    rf"(?: ?\((?P<damage_text>.+)\)|:? (?P<bare>(?:{_ROLL}|by weapon).*))?(?: (?:\+|plus) (?P<rider>[a-z ]+))?"
)
_BY_WEAPON = r"(?:(?:by|as|per) )?weapon(?: type)?"
_EXAMPLE = "2 × claw (1d3 + paralysis), 1 × bite (1d6) or 1 × gaze (charm)"


@record
class RawAttack:
    """An attack whose damage text is not yet parsed."""

    count: int
    name: str
    damage_text: str = ""
    rider: str = ""
    bonus: int | None = None  # total to-hit bonus
    head: str = ""


def parse_routines(text: str, variant: int, hit_dice: int, damage: str = "") -> tuple[AttackRoutine, ...]:
    """`variant` is the zero-based index of the monster, in a block with several sizes."""
    printed = _split_routines(text, variant)
    if damage:
        printed = _with_damage(printed, damage.lower())
    return tuple(
        AttackRoutine(tuple(_build_attack(each, variant, hit_dice) for each in routine)) for routine in printed
    )


def parse_attack_bonuses(text: str) -> dict[str, int]:
    """To-hit bonuses by attack name, where the cell gives them: `claw (+2, 1d4)`."""
    return {each.name: each.bonus for routine in _split_routines(text, 0) for each in routine if each.bonus is not None}


def _split_routines(text: str, variant: int) -> list[list[RawAttack]]:
    text = text.removeprefix("Att ").lower()
    if text in ("none", "nil", "0", "-"):
        return []
    # Labyrinth Lord gives the number, and then lists them: `3 (2 claws, bite)`.
    listed = re.fullmatch(r"(\d{1,2})(?: or \d+)? \(((?:\d{1,2} )?[a-z][^()]*)\)", text)
    if listed and not re.search(r"\dd\d|\d-\d|by weapon|^d\d", listed[2]):
        inner = _split_routines(listed[2], variant)
        return [[replace(inner[0][0], count=int(listed[1]))]] if list(map(len, inner)) == [1] else inner
    found: list[list[RawAttack]] = []
    shared: list[RawAttack] = []
    for part in _NEXT_ROUTINE.split(text):
        attacks = [_parse_raw_attack(each, variant) for each in _NEXT_ATTACK.split(part.strip("[]")) if each]
        found.append(shared + [each for attack in attacks for each in _split_slashed_attacks(attack)])
        # After a named head, `or` offers another attack for that head alone.
        shared = found[-1][:-1] if attacks and attacks[-1].head else []
    return found


def _parse_raw_attack(text: str, variant: int) -> RawAttack:
    found = require_match(_ATTACK, text.strip(), _EXAMPLE)
    count = found["count"] or found["times"] or "1"
    # `5 to 12` is one for each variant; of `2 or 4`, the printed damage goes with the larger.
    times = int(count.split()[0]) + variant if " to " in count else int(count.split()[-1])
    name = " ".join(filter(None, (found["head"], found["name"] or "attack")))
    damage_text, bonus = found["damage_text"] or found["bare"] or "", None
    if to_hit := re.match(r"([-+]\d{1,2})(?: to hit)?(?:[,;] ?|$)", damage_text):
        damage_text, bonus = damage_text[to_hit.end() :], int(to_hit[1])
    name = "weapon" if re.fullmatch(_BY_WEAPON, name) else name
    return RawAttack(times, name, damage_text, found["rider"] or "", bonus, found["head"] or "")


def _split_slashed_attacks(attack: RawAttack) -> list[RawAttack]:
    """Split `claw/claw/bite (1d3/1d3/1d6)` into separate attacks."""
    damage_texts = re.split(r"(?<=\S)/(?=\S)", attack.damage_text)
    return [attack] if len(damage_texts) == 1 else _pair_with_damage([replace(attack, damage_text="")], damage_texts)


def _with_damage(routines: list[list[RawAttack]], damage: str) -> list[list[RawAttack]]:
    if not routines:
        return []
    if any(each.damage_text[:1].isdigit() for routine in routines for each in routine):
        raise ValueError("damage is given twice: keep it with the attacks, or under its own label")
    choices = re.split(rf",? or (?!{_BY_WEAPON}){_OUTSIDE_BRACKETS}", damage)
    damage_texts = [re.split(rf"(?: ?/ ?|[,;] ?(?=\d)){_OUTSIDE_BRACKETS}", choice) for choice in choices]
    if len(damage_texts) == 1 and len(damage_texts[0]) == len(routines):
        damage_texts = [[damage_text] for damage_text in damage_texts[0]]
    elif len(damage_texts) == 1 and len(damage_texts[0]) == sum(map(len, routines)):
        left = iter(damage_texts[0])
        damage_texts = [[next(left) for _ in routine] for routine in routines]
    elif len(damage_texts) == 1:
        damage_texts *= len(routines)
    elif len(routines) == 1:
        routines = routines * len(damage_texts)
    if len(damage_texts) != len(routines):
        raise ValueError(f"there are {len(routines)} ways to attack, and damage for {len(damage_texts)}")
    return [_pair_with_damage(routine, each) for routine, each in zip(routines, damage_texts, strict=True)]


def _pair_with_damage(attacks: list[RawAttack], damage_texts: list[str]) -> list[RawAttack]:
    """There may be one damage entry for all attacks, one per kind of attack, or one per single attack."""
    if len(damage_texts) == 1:
        damage_texts = damage_texts * len(attacks)
    if len(damage_texts) != len(attacks):
        attacks = [replace(each, count=1, name=name) for each in attacks for name in each.name.split("/") * each.count]
    if len(damage_texts) != len(attacks):
        raise ValueError(f"there are {len(attacks)} attacks, and {len(damage_texts)} figures of damage")
    return [
        replace(each, damage_text=" + ".join(filter(None, (damage_text, each.damage_text))))
        for each, damage_text in zip(attacks, damage_texts, strict=True)
    ]


def _build_attack(printed: RawAttack, variant: int, hit_dice: int) -> Attack:
    damage_text, name = printed.damage_text or ("by weapon" if printed.name == "weapon" else ""), printed.name
    # A parenthesis gives either the dice for a range, `3-10 (1d8+2)`, or the weapon, `1-6 (spear)`.
    damage_text = re.sub(rf"\d+-\d+ \(({_ROLL})\)", r"\1", damage_text)
    damage_text = re.sub(rf" \((or {_BY_WEAPON}[^()]*)\)", r" \1", damage_text)
    if parenthesis := re.search(r" \(([a-z][a-z' -]*(?: ?\+\d)?)\)", damage_text):
        damage_text, name = (
            damage_text.replace(parenthesis[0], ""),
            parenthesis[1] if name in ("attack", "weapon") else name,
        )
    damage_text, _, otherwise = damage_text.partition(" or ")
    if " / " in damage_text:
        each = damage_text.split(" / ")
        damage_text = each[min(variant, len(each) - 1)]
    by_weapon = bool(re.match(_BY_WEAPON, otherwise))
    damage: list[Dice] = []
    riders = []
    terms = re.split(r" \+ | ?\+ ?(?=[a-z]{2}|\d*d\d)| plus | and (?=[a-z]+$)|[,;] ", damage_text)
    for term in filter(None, [*terms, printed.rider]):
        if weapon := re.fullmatch(rf"{_BY_WEAPON}(?: ?([-+]) ?(\d+))?(?: each)?", term):
            by_weapon = True
            damage.append(replace(_DEFAULT_WEAPON_DAMAGE, bonus=int(weapon[1] + weapon[2]) if weapon[1] else 0))
        elif term.isdigit() and damage:
            damage[-1] = replace(damage[-1], bonus=damage[-1].bonus + int(term))
        elif not re.match(r"d?\d", term) or term.endswith("hull damage"):
            riders.append(term)
        else:
            dice, note = require_match(rf"({_ROLL})(?: ?hp)?(?: ([a-z ]+))?", term, "1d6 + poison").groups()
            rolled = parse_dice_or_range(dice)
            damage.append(replace(rolled, count=rolled.count * hit_dice) if note == "per hd" else rolled)
    return Attack(
        printed.count, "weapon" if by_weapon and name == "attack" else name, tuple(damage), tuple(riders), by_weapon
    )
