"""The monsters' part of a round."""

from tenfoot_engine.game.battle import attack_routines
from tenfoot_engine.game.battle.morale import check_morale, rout_turned_groups, split_off_immobile
from tenfoot_engine.game.battle.npc_tactics import resolve_npc_magic, shoot_npc_missiles
from tenfoot_engine.game.events.encounters import GroupMoved
from tenfoot_engine.game.magic.casting import Casting
from tenfoot_engine.game.magic.monster_powers import try_use_power, use_automatic_powers
from tenfoot_engine.game.magic.pending_effects import resolve_pending
from tenfoot_engine.game.state.encounter import Encounter, Group
from tenfoot_engine.game.state.game_state import State
from tenfoot_engine.game.world import area_effects
from tenfoot_engine.rules.attacks import attack, retreat_attack_bonus
from tenfoot_engine.rules.creatures import Creature
from tenfoot_engine.rules.target_filters import melee_blocked


def monsters_act(state: State, encounter: Encounter, magic: list[Casting], party_retreating: bool) -> None:
    check_morale(state, encounter)
    busy = (
        _resolve_powers_and_spells(state, encounter, magic) if encounter.needs_full_rules else []
    )  # have already acted
    front: list[Creature] = []
    charging: list[Creature] = []
    closed_from: dict[str, int] = {}  # by id: the starting distance of each that reached melee this round
    for group in encounter.groups:
        if group.gone or group.fled_in_round:
            continue
        if encounter.needs_full_rules:
            busy += shoot_npc_missiles(state, encounter, group, busy, party_retreating)
            if group.distance > state.book.reach:
                if attack_routines.rush_into_melee(state, encounter, group):
                    charging += group.foes
                busy += _act_at_range(state, encounter, group, busy, party_retreating)
        distance = group.distance
        if distance > state.book.reach:
            _close_distance(state, encounter, group, busy)
            if group.distance > state.book.reach:
                continue
        for foe in group.foes:
            if len(front) >= encounter.abreast:
                break
            if foe.can_act:
                front.append(foe)
                if distance > group.distance:
                    closed_from[foe.id] = distance
    if encounter.needs_full_rules:
        ready = [foe for foe in front if foe not in busy]
        _full_melee(state, encounter, ready, charging, closed_from, party_retreating)
    elif front:
        _simple_melee(state, encounter, front, party_retreating)


def _resolve_powers_and_spells(state: State, encounter: Encounter, magic: list[Casting]) -> list[Creature]:
    """Resolve automatic powers and effects, then spells. Returns the monsters that have used their action."""
    resolve_pending(state)
    use_automatic_powers(state, encounter, ("once", "round"))
    attack_routines.apply_hold_effects(state)
    attack_routines.attack_own_side(state, encounter.foes_fighting())
    busy = resolve_npc_magic(state, encounter, magic)
    resolve_pending(state)
    rout_turned_groups(state, encounter)
    return busy


def _act_at_range(
    state: State, encounter: Encounter, group: Group, busy: list[Creature], party_retreating: bool
) -> list[Creature]:
    """The front rank may use a power, and any monster may shoot. Returns those that acted."""
    if group.distance <= state.book.reach:
        return []
    able = [foe for foe in group.foes if foe.can_act and foe.stats.can_attack and foe not in busy]
    acted: list[Creature] = []
    for place, foe in enumerate(able):
        if place < encounter.abreast and try_use_power(state, encounter, foe) is not None:
            acted.append(foe)
        elif any(each.range_feet for each in foe.stats.sequences):
            target = _pick_target(state, encounter, foe, melee=False)
            if target is not None:
                bonus = retreat_attack_bonus(state.book, target) if party_retreating else 0
                if attack_routines.try_missile_attack(state, encounter, foe, target, group.distance, bonus):
                    acted.append(foe)
    return acted


def _close_distance(state: State, encounter: Encounter, group: Group, busy: list[Creature]) -> None:
    acted = set(busy)
    paces = [foe.stats.combat_speed for foe in group.foes if foe.can_act and foe.stats.can_move and foe not in acted]
    if any(paces):
        if encounter.needs_full_rules:
            split_off_immobile(state, encounter, group)
        group.distance = max(state.book.reach, group.distance - max(paces))
        state.referee.tell(GroupMoved(group, group.head_count(), group.distance))
        if state.dungeons.zones and group.distance == state.book.reach:
            encounter.needs_full_rules = True
            area_effects.apply_zones(state, state.here(), list(group.foes))


def _simple_melee(state: State, encounter: Encounter, front: list[Creature], party_retreating: bool) -> None:
    """Fast path. Each monster uses its whole routine on one of the rank as it stood before any attacks."""
    rank = state.party.front_rank_targets(encounter.abreast)
    if not rank:
        return
    referee, choices = state.referee, state.referee.stream("monster_action")
    for foe in front:
        target = rank[choices.roll_die(len(rank)) - 1]
        bonus = retreat_attack_bonus(state.book, target) if party_retreating else 0
        for strike in foe.stats.routine:
            if target.can_act:
                attack(referee, foe, target, strike, bonus)


def _full_melee(
    state: State,
    encounter: Encounter,
    front: list[Creature],
    charging: list[Creature],
    closed_from: dict[str, int],
    party_retreating: bool,
) -> None:
    """Like `_simple_melee`, but handles wards, powers and alternative routines."""
    for foe, target in [(foe, _pick_target(state, encounter, foe, melee=True)) for foe in front]:
        if foe.can_act and foe.stats.can_attack:
            bonus = retreat_attack_bonus(state.book, target) if party_retreating and target is not None else 0
            attack_routines.take_melee_turn(
                state, encounter, foe, target, bonus, foe in charging, closed_from.get(foe.id, 0)
            )
    resolve_pending(state)


def _pick_target(state: State, encounter: Encounter, foe: Creature, melee: bool) -> Creature | None:
    rank = state.party.front_rank_targets(encounter.abreast, "sees_unseen" in foe.stats.traits)
    if encounter.party_surprised:  # there has been no time to put anyone at the rear
        rank += [each for each in state.party.followers() if each not in rank and each.can_act]
    rank = [each for each in rank if not (melee and melee_blocked(foe, each))]
    return state.referee.stream("monster_action").pick(rank) if rank else None
