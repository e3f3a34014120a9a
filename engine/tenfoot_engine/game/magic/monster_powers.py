"""Monster powers: breath, gazes, auras, calls for help and reactions to being hit."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import PowerUsed
from tenfoot_engine.game.magic.casting import Casting, apply_magic, range_of
from tenfoot_engine.game.magic.targeting import MagicTargets, can_affect
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.spells import Spell
from tenfoot_engine.model.targeting import Power, PowerTiming, Use
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.effect_sources import PendingRetaliation
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.rulebook import UNLIMITED
from tenfoot_engine.rules.target_filters import matches_filter
from tenfoot_engine.rules.use_limits import count_use, has_uses_left, times_used


def use_automatic_powers(state: State, encounter: Encounter, moments: tuple[PowerTiming, ...]) -> None:
    """Use both sides' automatic powers. A once-per-battle power fires once for all creatures of a kind."""
    if not _anyone_has_powers(state, encounter):
        return
    for bearer in state.party.living_with_allies() + encounter.foes_fighting():
        for power in bearer.stats.powers:
            if power.when not in moments or not bearer.can_act:
                continue
            key = f"{bearer.id if power.aim == 'self' else bearer.kind}:{power.id}"
            if (
                key not in encounter.powers_used
                and (casting := _plan_power(state, encounter, bearer, power)) is not None
            ):
                if power.when == "once":
                    encounter.powers_used.add(key)
                _roll_and_use(state, casting, power)


def _anyone_has_powers(state: State, encounter: Encounter) -> bool:
    """A quick test that may give a false positive."""
    for member in state.party.members:
        if member.stats.powers:
            return True
    for group in encounter.groups:
        for foe in group.foes:
            if foe.stats.powers:
                return True
    return bool(state.party.allies)


def try_use_power(state: State, encounter: Encounter, bearer: Creature, closed_from: int = 0) -> Power | None:
    """Use the first worthwhile power, if any. Skips those that were already in range before the monster closed."""
    for power in bearer.stats.powers:
        if power.when != "turn" or (closed_from and _reaches(state, bearer, power, closed_from)):
            continue
        casting = _plan_power(state, encounter, bearer, power)
        if casting is not None and _roll_and_use(state, casting, power):
            return power
    return None


def use_triggered_power(state: State, encounter: Encounter, retaliation: PendingRetaliation) -> None:
    """Use a power triggered by a hit or a death. A single-target reaction to a hit needs the attacker in reach."""
    power, attacker = retaliation.power, retaliation.attacker
    if power.when == "struck" and power.aim == "creature":
        casting = None if attacker is None else _plan_power(state, encounter, retaliation.owner, power, attacker)
    else:
        casting = _plan_power(state, encounter, retaliation.owner, power)
    if casting is not None:
        casting.strike = retaliation.strike
        _roll_and_use(state, casting, power)


def acts_for_team(encounter: Encounter, foe: Creature, together: int) -> bool:
    """For an action that takes `together` creatures, whether this one acts: one does per that many able members."""
    if together <= 1:
        return True
    group = encounter.group_of(foe)
    able = [foe] if group is None else [each for each in group.foes if each.can_act]
    return foe in able and (able.index(foe) + 1) * together <= len(able)


def _roll_and_use(state: State, casting: Casting, power: Power) -> bool:
    referee, bearer = state.referee, casting.caster
    certain = power.opens and not times_used(referee, bearer.use_counts(), power.id)
    if not (certain or power.chance is None or roll_chance(power.chance, referee.stream("monster_action")).passed):
        return False
    if power.limit is not None or power.opens:
        count_use(referee, bearer.use_counts(), power.id, power.limit)
    if (
        power.when == "turn"
        or power.purpose == "attack"
        or (power.when != "round" and casting.aim.monster_group is not None)
    ):
        referee.emit(PowerUsed(bearer, power.id))
    apply_magic(state, casting)
    return True


def _plan_power(
    state: State, encounter: Encounter, bearer: Creature, power: Power, target: Creature | None = None
) -> Casting | None:
    """None if it cannot be used now, or would be wasted."""
    if not _available(state, encounter, bearer, power):
        return None
    own = encounter.group_of(bearer)
    monster_group = own or encounter.nearest_group()
    if monster_group is None:
        return None
    opponents = [foe for foe in monster_group.foes if foe.alive] if own is None else state.party.living_with_allies()
    if power.given is not None and not any(matches_filter(each, power.given, bearer) for each in opponents):
        return None
    spell, use, level = _as_cast(state, bearer, power)
    hostile = use.aim in ("creature", "group")
    if use.aim == "friends":
        side = state.party.living_with_allies() if own is None else own.foes
        targets = [each for each in side if each.alive and each is not bearer]
    elif not hostile:
        targets = [bearer]
    elif target is not None:
        targets = [target]
    elif _reaches(state, bearer, power, battlefield_of(state).distance(state, bearer, monster_group)):
        targets = _possible_targets(state, bearer, power, monster_group, opponents)
    else:
        return None
    fitting = [each for each in targets if can_affect(each, use, bearer)]
    if not fitting:
        return None
    if use.aim == "creature":
        targets = [state.referee.stream("monster_action").pick(fitting)]
    return Casting(bearer, use, level, MagicTargets(targets, monster_group if hostile else None), spell)


def _available(state: State, encounter: Encounter, bearer: Creature, power: Power) -> bool:
    if (power.optional and encounter.no_optional_powers) or (power.ambush and not encounter.party_surprised):
        return False
    if power.limit is not None and not has_uses_left(state.referee, bearer.use_counts(), power.id, power.limit):
        return False
    return acts_for_team(encounter, bearer, power.together)


def _as_cast(state: State, bearer: Creature, power: Power) -> tuple[Spell | None, Use, int]:
    """The spell that a power casts (if any), the use to apply, and the caster level."""
    spell = state.book.world.spells.get(power.spell or "")
    return spell, power if spell is None else spell.uses[0], power.level or bearer.level()


def _reaches(state: State, bearer: Creature, power: Power, distance: int) -> bool:
    return distance <= _range_of_power(state, bearer, power)


def _range_of_power(state: State, bearer: Creature, power: Power) -> int:
    spell, use, level = _as_cast(state, bearer, power)
    feet = use.span if use.cone else use.feet
    if spell is not None:
        feet = range_of(spell, use, level)
    return UNLIMITED if feet is None or use.aim not in ("creature", "group") else max(feet, state.book.reach)


def _possible_targets(
    state: State, bearer: Creature, power: Power, group: Group, opponents: list[Creature]
) -> list[Creature]:
    """An area power can target any opponent. Other powers target those that a blow or a shot could."""
    field, feet, use = battlefield_of(state), _range_of_power(state, bearer, power), _as_cast(state, bearer, power)[1]
    if use.aim == "group" and use.feet != 0:
        return field.in_sight(state, bearer, opponents, feet)
    return field.targets(state, bearer, group, feet)
