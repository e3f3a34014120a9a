"""An index of every monster that can appear: stat blocks, their leaders, and creatures conjured by spells."""

from dataclasses import replace

from tenfoot_engine.model.mechanics import Ability, Companions, Mechanics
from tenfoot_engine.model.monsters import AttackRoutine, Leader, Monster, MonsterGroupSpec
from tenfoot_engine.model.world import World


def all_monsters(world: World) -> dict[str, Monster]:
    others = [_leader_stat_block(monster, leader) for monster in world.monsters.values() for leader in monster.leaders]
    others += [creature for spell in world.spells.values() for creature in spell.creatures]
    return world.monsters | {monster.id: monster for monster in others if monster.id not in world.monsters}


def leader_id(monster: Monster, leader: Leader) -> str:
    """Leaders that share a role are distinguished by their Hit Dice."""
    shared = [each.role for each in monster.leaders].count(leader.role) > 1
    return f"{monster.id}_{leader.role}" + (f"_{leader.hit_dice.count}" if shared else "")


def possible_companions(monster: Monster, *, lair: bool) -> list[MonsterGroupSpec]:
    """The leaders and companions that may appear with this monster, wandering or in its lair."""
    leaders = [each for each in monster.leaders if not each.summoned and (lair or each.among is not None)]
    bands = [MonsterGroupSpec((leader_id(monster, each),), each.count) for each in leaders]
    for mechanics in [ability.mechanics for ability in monster.abilities if ability.mechanics]:
        for company in mechanics.company:
            if lair or not company.lair:
                bands += _companion_groups(company)
    return bands


def _companion_groups(company: Companions | None) -> list[MonsterGroupSpec]:
    if company is None:
        return []
    own = [MonsterGroupSpec(company.monsters, company.count)] if company.monsters else []
    return own + _companion_groups(company.otherwise)


def _leader_stat_block(monster: Monster, leader: Leader) -> Monster:
    abilities = [ability for ability in monster.abilities if ability.name not in leader.without]
    if leader.damage:
        abilities.append(Ability("might", "Might", "", "automated", Mechanics(modifiers={"damage": leader.damage})))
    routines, name = monster.routines, f"{monster.name} {leader.role}"
    if leader.deals:
        routines = tuple(
            AttackRoutine(tuple(replace(attack, damage=(leader.deals,)) for attack in each.attacks))
            for each in routines
        )
    return replace(
        monster,
        id=leader_id(monster, leader),
        name=name,
        block=name,
        hit_dice=leader.hit_dice,
        hp=leader.hp,
        average_hp=int(leader.hp.mean),
        routines=routines,
        thac0=leader.thac0,
        saves=leader.saves,
        xp=leader.xp,
        abilities=tuple(abilities),
        leaders=(),
        aliases=(),
        leads=not leader.summoned,
    )
