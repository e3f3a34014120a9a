"""A monster's figures, from its stat block and what it bears."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Mechanics
from tenfoot_engine.model.monsters import Attack, Monster, Routine
from tenfoot_engine.model.rules import Tables
from tenfoot_engine.rules.derived_stats import AttackSequence, Figures, Strike
from tenfoot_engine.rules.formulas import Reckoner

ANY: Final = "any"  # stands for every attack, or every manner of death


def monster_figures(
    reckoner: Reckoner, monster: Monster, conditions: list[Mechanics], items: dict[str, Item], missile_type: str
) -> Figures:
    borne = [ability.mechanics for ability in monster.abilities if ability.mechanics] + conditions
    figures = reckoner.figures(monster.thac0, monster.saves, borne, monster.hit_dice.count, monster.figures)
    figures.tags += (*monster.tags, monster.id)
    # Underground, a monster that can walk does.
    movement = next((movement for movement in monster.movement if not movement.mode), monster.movement[0])
    figures.set_speed(movement.feet, movement.encounter)
    if monster.ac is None:
        figures.can_defend = figures.has_ac = False
    else:
        figures.set_ac(monster.ac)
    for routine in monster.routines:
        figures.sequences += _sequences(figures, routine, items, missile_type)
    blows = [each for each in figures.sequences if each.strikes and not each.feet]
    if blows:
        figures.routine = next((each for each in blows if each.manner is None), blows[0]).strikes
    figures.intricate = figures.restless or any(map(_complicates_battle, borne))
    return figures


def _complicates_battle(mechanics: Mechanics) -> bool:
    return bool(
        mechanics.powers
        or "flighty" in mechanics.traits
        or mechanics.on_hit
        or mechanics.attacks
        or mechanics.hp_per_attack
        or mechanics.reach
        or mechanics.repertoire
        or mechanics.returns
        or mechanics.initiative == "opening"
        or "initiative" in mechanics.modifiers
        or (mechanics.nerve and mechanics.nerve.morale)
    )


def _sequences(figures: Figures, routine: Routine, items: dict[str, Item], missile_type: str) -> list[AttackSequence]:
    """The routine itself, and any shot that one of its weapons allows."""
    replaced = [power.attack for power in figures.powers]
    sequence = AttackSequence([], [attack.name for attack in routine.attacks])
    volleys: list[AttackSequence] = []
    for attack in routine.attacks:
        strike = _strike(figures, attack)
        if attack.name in replaced or not (strike.damage or strike.riders):
            continue
        sequence.strikes += [strike] * attack.count
        for manner in strike.manners:
            if manner.shoots is not None and (weapon := items[manner.shoots].weapon) is not None:
                shot = Strike(manner.shoots, (weapon.damage,), strike.to_hit, 0)
                shot.melee, shot.types = False, (missile_type,)
                volley = AttackSequence([shot], [])
                volley.manner, volley.feet = manner, max(weapon.ranges, default=0)
                volleys.append(volley)
            elif manner.feet or manner.chance or manner.limit:
                sequence.manner, sequence.feet = manner, manner.feet
                strike.melee = not manner.feet
    attacks_lost = max(0, -figures.bonus("attacks"))
    sequence.strikes = sequence.strikes[attacks_lost:] * (2 if "hasted" in figures.traits else 1)
    return [sequence, *volleys]


def _strike(figures: Figures, attack: Attack) -> Strike:
    strike = Strike(attack.name, attack.damage, figures.bonus("attack"), figures.bonus("damage"))
    strike.versus = figures.versus
    names = (ANY, attack.name, *attack.riders)
    for mechanics in figures.borne:
        strike.riders += tuple([each for each in mechanics.on_hit if each.name in names])
        strike.manners += tuple([each for each in mechanics.attacks if each.name in (ANY, attack.name)])
    for manner in strike.manners:
        strike.types += manner.types
        if manner.target_ac is not None:
            strike.target_ac = manner.target_ac
    return strike.multiplied(figures.damage_times)


def drained(monster: Monster, lost: int, tables: Tables) -> Monster:
    """What a monster is with fewer Hit Dice."""
    dice = replace(monster.hit_dice, count=monster.hit_dice.count - lost)
    attacks_as = dice.count + 1 if dice.modifier > 0 else dice.count
    thac0 = next(row.thac0 for row in tables.attack if row.up_to is None or attacks_as <= row.up_to)
    saves = next(row.saves for row in tables.saves if row.up_to is None or dice.count <= row.up_to)
    worse = {category: max(needed, saves[category]) for category, needed in monster.saves.items()}
    return replace(monster, hit_dice=dice, thac0=max(thac0, monster.thac0), saves=worse)
