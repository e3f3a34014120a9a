"""Default mechanics implied by an attack's name or rider (on-hit effect): a crossbow has range, and poison kills."""

from collections.abc import Container, Iterable, Iterator
from dataclasses import replace

from tenfoot.srd.catalog.names import equipment_names
from tenfoot.syntax.names import slug
from tenfoot_engine.model.mechanics import Ability, AttackOptions, Mechanics, OnHitEffect
from tenfoot_engine.model.monsters import AttackRoutine, Monster
from tenfoot_engine.model.world import World

# The riders that mean the same in every stat block, mapped to their catalog names.
_RIDERS = {"poison": "poison", "venom": "poison", "paralysis": "paralysis", "paralyzation": "paralysis"}
_RIDERS |= {"petrification": "petrification", "energy drain": "energy drain", "level drain": "energy drain"}
_RIDER_TEXTS = {
    "poison": "Whoever is hit saves versus poison or dies.",
    "paralysis": "Whoever is hit saves versus paralysis or is paralysed for 2d4 turns.",
    "petrification": "Whoever is hit saves versus petrification or is turned to stone.",
    "energy drain": "Whoever is hit loses a level.",
}
_MISSILES = {"bow": "short bow", "arrow": "short bow", "crossbow bolt": "crossbow", "quarrel": "crossbow"}
_MISSILES |= {"dart": "dagger", "sling stone": "sling"}


def default_rider_ability(world: World, rider: str) -> Ability | None:
    """The catalog's most common version of the rider, or the simpler one on a tie."""
    name = _RIDERS.get(rider)
    found = [each for each in _riders(world) if each.name == name]
    if not name or not found:
        return None
    usual = max(found, key=lambda each: (found.count(each), -len(repr(each))))
    mechanics = Mechanics(on_hit=(replace(usual, name=rider),))
    return Ability(slug(rider), rider.capitalize(), _RIDER_TEXTS[name], "automated", mechanics)


def _riders(world: World) -> Iterator[OnHitEffect]:
    for monster in world.monsters.values():
        for ability in monster.abilities:
            yield from ability.mechanics.on_hit if ability.mechanics else ()


def missile_attacks(world: World, monster: Monster, abilities: Iterable[Ability]) -> dict[str, AttackOptions]:
    """The monster's missile attacks by name, except those that an ability already describes."""
    described = {options.name for each in abilities if each.mechanics for options in each.mechanics.attacks}
    names = dict.fromkeys(attack.name for routine in monster.routines for attack in routine.attacks)
    ranges = {name: _range(world, name) for name in names if name not in described}
    return {
        name: AttackOptions(name, feet, types=(world.rules.battle.missile_type,))
        for name, feet in ranges.items()
        if feet
    }


def _range(world: World, attack: str) -> int:
    """0 if it is not a missile attack. A melee weapon such as a spear counts only if described as thrown."""
    words, names = attack.partition("+")[0].split(), equipment_names(world)
    for start in range(len(words)):
        name = " ".join(words[start:])
        missile = _MISSILES.get(name.removesuffix("s"))
        item = world.equipment.get(names.find(missile or name) or "")
        if item and item.weapon:
            thrown = missile or not item.weapon.melee or words[0] in ("thrown", "hurled")
            return max(item.weapon.ranges, default=0) if thrown else 0
    return 0


def split_melee_and_missile(
    routines: tuple[AttackRoutine, ...], missile_names: Container[str]
) -> tuple[AttackRoutine, ...]:
    """Split each routine that has both melee and missile attacks, since they cannot be made in one round."""
    parts = (
        tuple(attack for attack in routine.attacks if (attack.name in missile_names) == shot)
        for routine in routines
        for shot in (False, True)
    )
    return tuple(AttackRoutine(attacks) for attacks in parts if attacks)
