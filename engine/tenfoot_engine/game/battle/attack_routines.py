"""Monster attacks beyond the basic routine: choosing between routines, charging and holding victims."""

from tenfoot_engine.game.battlefield.choice import battlefield_of
from tenfoot_engine.game.events.encounters import GroupRushed
from tenfoot_engine.game.magic.monster_powers import acts_for_team, try_use_power
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.model.mechanics import AttackOptions, Hold
from tenfoot_engine.rules.arithmetic import divide_up
from tenfoot_engine.rules.attacks import attack
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.derived_stats import AttackSequence, Strike
from tenfoot_engine.rules.effect_sources import EffectSource
from tenfoot_engine.rules.effects import apply_effects
from tenfoot_engine.rules.rolls import roll_chance
from tenfoot_engine.rules.target_filters import matches_filter
from tenfoot_engine.rules.use_limits import count_use, has_uses_left


def take_melee_turn(
    state: State,
    encounter: Encounter,
    foe: Creature,
    target: Creature | None,
    bonus: int,
    charging: bool,
    closed_from: int = 0,
) -> None:
    """Take a monster's melee turn. With no valid target, it can still use a power."""
    strikes = foe.stats.routine
    if not charging and (power := try_use_power(state, encounter, foe, closed_from)) is not None:
        strikes = next((each.strikes for each in foe.stats.sequences if power.attack in each.names), [])
    elif not charging and (sequence := _choose_routine(state, foe, feet=0)) is not None:
        strikes = sequence.strikes
    if target is not None and "melee" not in foe.stats.prevented:
        _make_attacks(state, encounter, foe, target, _usable_strikes(state, foe, strikes), bonus, charging)


def try_missile_attack(
    state: State, encounter: Encounter, foe: Creature, target: Creature, feet: int, bonus: int
) -> bool:
    """Make a missile attack. Returns False if the monster has none with that range."""
    sequence = _choose_routine(state, foe, feet)
    if sequence is not None:
        _make_attacks(state, encounter, foe, target, sequence.strikes, bonus, charging=False)
    return sequence is not None


def rush_into_melee(state: State, encounter: Encounter, group: Group) -> bool:
    """Move the group straight into melee, if it has an ability that allows it. Returns True for a charge."""
    foe = next((each for each in group.foes if each.can_act and each.stats.can_move and each.stats.can_attack), None)
    field = battlefield_of(state)
    if foe is None:
        return False
    manners = [options for strike in foe.stats.routine for options in strike.options]
    charges = not foe.rounds_attacked and any(0 < each.charge <= group.distance <= foe.stats.speed for each in manners)
    swoops = encounter.party_surprised and any(each.swoop for each in manners)
    leaps = any(group.distance <= each.reach for each in foe.stats.all_mechanics)
    if (charges or swoops or leaps) and field.can_reach(state, foe, group):
        state.referee.emit(GroupRushed(group, group.head_count()))
        field.rush(state, encounter, group)
    return charges


def apply_hold_effects(state: State) -> None:
    referee = state.referee
    for victim in state.all_creatures():
        for effect in victim.effects:
            holder = effect.source
            if holder is not None and holder.can_act and effect.condition.ends_with == "source":
                for hold in _holds(holder):
                    apply_effects(
                        referee, hold.each_round, victim, EffectSource(holder.kind, referee.combat_stream, holder)
                    )


def attack_own_side(state: State, side: list[Creature]) -> None:
    for creature in side:
        if "turncoat" not in creature.stats.traits or not creature.can_act:
            continue
        if allies := [each for each in side if each.can_act and each is not creature]:
            target = state.referee.stream("monster_action").pick(allies)
            for strike in creature.stats.routine:
                if target.can_act:
                    attack(state.referee, creature, target, strike, 0)


def _holds(holder: Creature) -> list[Hold]:
    return [each.holds for each in holder.stats.all_mechanics if each.holds is not None]


def _choose_routine(state: State, foe: Creature, feet: int) -> AttackSequence | None:
    """The first special routine whose range, use limit and chance allow it now. `feet` is 0 in melee."""
    referee = state.referee
    for sequence in foe.stats.sequences:
        options = sequence.options
        if (
            options is None
            or not sequence.strikes
            or not (0 < feet <= sequence.range_feet or feet == sequence.range_feet)
        ):
            continue
        if options.limit is not None and not has_uses_left(referee, foe.use_counts(), options.name, options.limit):
            continue
        if options.chance is None or roll_chance(options.chance, referee.stream("monster_action")).passed:
            if options.limit is not None:
                count_use(referee, foe.use_counts(), options.name, options.limit)
            return sequence
    return None


def _usable_strikes(state: State, foe: Creature, strikes: list[Strike]) -> list[Strike]:
    """Drop the attacks that are disabled by wounds or are holding a victim."""
    for mechanics in foe.stats.all_mechanics:
        if mechanics.hp_per_attack > 0:
            strikes = strikes[: divide_up(foe.hp, mechanics.hp_per_attack)]
    for hold in _holds(foe):
        effects = [effect for each in state.all_creatures() for effect in each.effects if effect.source is foe]
        held = len([effect for effect in effects if effect.condition.ends_with == "source"])
        for name in hold.instead_of:
            busy = [place for place, strike in enumerate(strikes) if strike.name == name][:held]
            strikes = [strike for place, strike in enumerate(strikes) if place not in busy]
    return strikes


def _make_attacks(
    state: State,
    encounter: Encounter,
    foe: Creature,
    target: Creature,
    strikes: list[Strike],
    bonus: int,
    charging: bool,
) -> None:
    landed: list[str] = []
    for strike in strikes:
        standing = target.can_act or (target.alive and state.party.includes(foe))  # allies finish off the helpless
        if not (foe.can_act and standing):
            continue
        if strike.options and not all(acts_for_team(encounter, foe, each.together) for each in strike.options):
            continue
        final_strike, to_hit = strike, bonus
        for options in strike.options:
            if _earns_bonus(options, foe, target, landed):
                to_hit += options.to_hit
            if (options.charge and charging) or (options.swoop and encounter.party_surprised):
                final_strike = strike.multiplied(options.times)
        if attack(state.referee, foe, target, final_strike, to_hit, landed.count(strike.name)):
            landed.append(strike.name)
    if strikes:
        foe.rounds_attacked += 1


def _earns_bonus(options: AttackOptions, foe: Creature, target: Creature, landed: list[str]) -> bool:
    if (options.opening and foe.rounds_attacked) or (options.after is not None and options.after not in landed):
        return False
    return matches_filter(target, options.against, foe)
