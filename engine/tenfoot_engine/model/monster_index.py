"""An index of every monster that can appear: stat blocks, their leaders, and creatures conjured by spells."""

from dataclasses import replace

from tenfoot_engine.model.mechanics import Ability, Company, Mechanics
from tenfoot_engine.model.monsters import Band, Leader, Monster, Routine
from tenfoot_engine.model.world import World


def bestiary(world: World) -> dict[str, Monster]:
    others = [_promoted(monster, leader) for monster in world.monsters.values() for leader in monster.leaders]
    others += [creature for spell in world.spells.values() for creature in spell.creatures]
    return world.monsters | {monster.id: monster for monster in others if monster.id not in world.monsters}


def leader_id(monster: Monster, leader: Leader) -> str:
    """Leaders that share a role are distinguished by their Hit Dice."""
    shared = [each.role for each in monster.leaders].count(leader.role) > 1
    return f"{monster.id}_{leader.role}" + (f"_{leader.hit_dice.count}" if shared else "")


def followers(monster: Monster, *, lair: bool) -> list[Band]:
    """The leaders and companions that may appear with this monster, wandering or in its lair."""
    leaders = [each for each in monster.leaders if not each.summoned and (lair or each.among is not None)]
    bands = [Band((leader_id(monster, each),), each.count) for each in leaders]
    for mechanics in [ability.mechanics for ability in monster.abilities if ability.mechanics]:
        for company in mechanics.company:
            if lair or not company.lair:
                bands += _bands(company)
    return bands


def _bands(company: Company | None) -> list[Band]:
    if company is None:
        return []
    own = [Band(company.monsters, company.count)] if company.monsters else []
    return own + _bands(company.otherwise)


def _promoted(monster: Monster, leader: Leader) -> Monster:
    abilities = [ability for ability in monster.abilities if ability.name not in leader.without]
    if leader.damage:
        abilities.append(Ability("might", "Might", "", "automated", Mechanics(modifiers={"damage": leader.damage})))
    routines, name = monster.routines, f"{monster.name} {leader.role}"
    if leader.deals:
        routines = tuple(
            Routine(tuple(replace(attack, damage=(leader.deals,)) for attack in each.attacks)) for each in routines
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
