"""A monster's derived stats, from its stat block, abilities and conditions."""

from dataclasses import replace
from typing import Final

from tenfoot_engine.model.items import Item
from tenfoot_engine.model.mechanics import Form, Mechanics
from tenfoot_engine.model.monsters import Attack, AttackRoutine, Monster
from tenfoot_engine.model.rules import BattleRules, RuleTables
from tenfoot_engine.rules.derived_stats import AttackSequence, DerivedStats, Strike
from tenfoot_engine.rules.formulas import FormulaEvaluator

ANY: Final = "any"  # matches every attack, or every manner of death


def derive_monster_stats(
    evaluator: FormulaEvaluator,
    monster: Monster,
    conditions: list[Mechanics],
    items: dict[str, Item],
    rules: BattleRules,
) -> DerivedStats:
    all_mechanics = [ability.mechanics for ability in monster.abilities if ability.mechanics] + conditions
    stats = evaluator.derive_stats(monster.thac0, monster.saves, all_mechanics, monster.hit_dice.count, monster.figures)
    stats.tags += (*monster.tags, monster.id)
    # In a dungeon, use the walking speed if the monster has one.
    movement = next((movement for movement in monster.movement if not movement.mode), monster.movement[0])
    stats.set_speed(movement.feet, movement.encounter)
    if rules.flight and any(rules.flight in each.mode for each in monster.movement):
        stats.traits += ("flies",)
    if monster.ac is None:
        stats.can_defend = stats.has_ac = False
    else:
        stats.set_ac(monster.ac)
    for routine in monster.routines:
        stats.sequences += _sequences(stats, routine, items, rules.missile_type)
    melee_sequences = [each for each in stats.sequences if each.strikes and not each.range_feet]
    if melee_sequences:
        stats.routine = next((each for each in melee_sequences if each.options is None), melee_sequences[0]).strikes
    complicated = stats.has_round_effects or bool(monster.conduct)
    stats.has_special_actions = complicated or any(map(_complicates_battle, all_mechanics))
    return stats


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
        or mechanics.reforms
        or mechanics.lair_prize
        or mechanics.initiative == "opening"
        or "initiative" in mechanics.modifiers
        or (mechanics.nerve and mechanics.nerve.morale)
    )


def _sequences(
    stats: DerivedStats, routine: AttackRoutine, items: dict[str, Item], missile_type: str
) -> list[AttackSequence]:
    """The routine itself, plus a ranged alternative for each of its attacks that can use a missile weapon."""
    replaced = [power.attack for power in stats.powers]
    sequence = AttackSequence([], [attack.name for attack in routine.attacks])
    volleys: list[AttackSequence] = []
    for attack in routine.attacks:
        strike = _strike(stats, attack)
        if attack.name in replaced or not (strike.damage or strike.on_hit_effects):
            continue
        sequence.strikes += [strike] * attack.count
        for options in strike.options:
            if options.shoots is not None and (weapon := items[options.shoots].weapon) is not None:
                shot = Strike(options.shoots, (weapon.damage,), strike.to_hit, 0)
                shot.melee, shot.types = False, (missile_type,)
                volley = AttackSequence([shot], [])
                volley.options, volley.range_feet = options, max(weapon.ranges, default=0)
                volleys.append(volley)
            elif options.feet or options.chance or options.limit:
                sequence.options, sequence.range_feet = options, options.feet
                strike.melee = not options.feet
    attacks_lost = max(0, -stats.bonus("attacks"))
    sequence.strikes = sequence.strikes[attacks_lost:] * (2 if "hasted" in stats.traits else 1)
    return [sequence, *volleys]


def _strike(stats: DerivedStats, attack: Attack) -> Strike:
    strike = Strike(attack.name, attack.damage, stats.bonus("attack"), stats.bonus("damage"))
    strike.versus = stats.versus
    names = (ANY, attack.name, *attack.riders)
    for mechanics in stats.all_mechanics:
        strike.on_hit_effects += tuple([each for each in mechanics.on_hit if each.name in names])
        strike.options += tuple([each for each in mechanics.attacks if each.name in (ANY, attack.name)])
    for options in strike.options:
        strike.types += options.types
        if options.target_ac is not None:
            strike.target_ac = options.target_ac
    return strike.multiplied(stats.damage_multiplier)


def borrowed_form(all_mechanics: list[Mechanics]) -> Form | None:
    """The latest, if there are several."""
    return next((each.form for each in all_mechanics[::-1] if each.form is not None), None)


def shapeshifted_stat_block(monster: Monster, shape: Monster, form: Form) -> Monster:
    return replace(
        monster,
        ac=monster.ac if form.own_ac else shape.ac,
        routines=shape.routines,
        movement=shape.movement,
        abilities=monster.abilities + shape.abilities if form.abilities else monster.abilities,
    )


def drained_stat_block(monster: Monster, lost: int, tables: RuleTables) -> Monster:
    """The monster's stat block after losing `lost` Hit Dice."""
    dice = replace(monster.hit_dice, count=monster.hit_dice.count - lost)
    attacks_as = dice.count + 1 if dice.modifier > 0 else dice.count
    thac0 = next(row.thac0 for row in tables.attack if row.up_to is None or attacks_as <= row.up_to)
    saves = next(row.saves for row in tables.saves if row.up_to is None or dice.count <= row.up_to)
    worse = {category: max(needed, saves[category]) for category, needed in monster.saves.items()}
    return replace(monster, hit_dice=dice, thac0=max(thac0, monster.thac0), saves=worse)
